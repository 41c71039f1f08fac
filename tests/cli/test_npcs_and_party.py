import json
from pathlib import Path

import pytest

MD = ("--format", "md")


def test_a_saved_file_renders_to_the_same_sheets(cli):
    for command, *options in (("npcs", "--named", "--possessed", "--group", "3"), ("party",)):
        assert cli(command, *options, "--seed", "a", "--name", command, "--format", "md,html,json").code == 0
        made = {path: path.read_bytes() for path in Path("output", command).glob(f"{command}.*")}
        assert len(made) == 4
        for path in made:
            if path.suffix != ".yaml":
                path.unlink()
        assert cli("render", f"output/{command}", "--format", "md,html,json").code == 0
        assert {path: path.read_bytes() for path in made} == made


def test_a_large_count_is_shared_between_files(cli):
    cli("npcs", "-n", "130", "--seed", "a", "--format", "json")
    files = sorted(Path("output").glob("*/npcs.json"))
    assert [len(json.loads(path.read_text())["batches"]) for path in files] == [100, 30]


def test_a_block_can_be_written_as_on_paper_and_text_stays_text(cli):
    block = "acuity: 2\n    body: 3\n    heart: 4\n    will: 5\n    traits: [<b>Good</b> shot 2d6]"
    Path("npcs.yaml").write_text(
        f"kind: npcs\nname: Mine\nbatches:\n  blocks:\n    {block}\n    belongings: Gun 1d8 1d4"
    )
    assert cli("render", "npcs.yaml", "--format", "html,json").code == 0
    (read,) = json.loads(Path("npcs.json").read_text())["batches"][0]["blocks"]
    assert read["pools"] == {"talking": "6d6", "physical": "7d6", "fighting": "8d6", "gunfighting": "7d6"}
    assert read["belongings"] == [{"name": "Gun", "dice": "1d8+1d4"}]
    assert "&lt;b&gt;Good&lt;/b&gt; shot" in Path("npcs.html").read_text()


@pytest.mark.parametrize(
    ("trait", "cause"),
    [("Shot 2d7", "not dice"), ("Shot", "has no dice"), ("Shot 1d6 1d4", "mixes sizes"), ("$amos 1d6", "$amos")],
)
def test_a_bad_edit_is_named_by_its_line(cli, trait, cause):
    stats = "".join(f"    {stat}: 3\n" for stat in ("acuity", "body", "heart", "will"))
    Path("npcs.yaml").write_text(
        f"kind: npcs\nname: Mine\nbatches:\n- blocks:\n  -\n{stats}    traits:\n    - {trait}\n"
    )
    ran = cli("render", "npcs.yaml")
    assert ran.code == 1
    assert ran.err.startswith("npcs.yaml:11: ")
    assert cause in ran.err


def test_a_towns_blocks_and_party_are_saved_in_it_and_kept_from_the_players(cli):
    cli("town", "--seed", "elm", "--name", "Elm", "--stage", "sin", *MD)
    saved, gm, players = (Path("output/elm", name) for name in ("town.yaml", "gm.md", "players.md"))
    saved.write_text(saved.read_text() + "# My own note\n")
    public = players.read_text()
    assert cli("npcs", "--town", "output/elm", "--cards", *MD).code == 0
    assert "## Stat blocks" in gm.read_text()
    assert "Steward" in Path("output/elm/cards.md").read_text()
    once = saved.read_text()
    assert "already" in cli("npcs", "--town", "output/elm", *MD).out
    assert saved.read_text() == once
    assert cli("party", "--town", "output/elm", "--seed", "a", "--format", "json").code == 0
    dogs = json.loads(Path("output/dogs-a/party.json").read_text())["dogs"]
    assert len(dogs) == 4
    assert all(dog["tie"] in gm.read_text() for dog in dogs)
    assert "# My own note" in saved.read_text()
    assert players.read_text() == public


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["npcs", "--group", "1"], "2 to 12"),
        (["npcs", "--everyone"], "--town"),
        (["npcs", "--town", "x.yaml", "--group", "0", "-n", "2"], "Leave out --count, --group"),
        (["npcs", "--town", "x.yaml"], "Cannot read"),
        (["party", "-n", "9"], "1 to 8"),
        (["rules", "--format", "json"], "no JSON"),
    ],
)
def test_what_cannot_be_done_is_refused_and_writes_nothing(cli, args, cause):
    ran = cli(*args)
    assert ran.code == 1
    assert cause in ran.err
    assert not Path("output").exists()


def test_a_towns_cards_and_every_format_follow_a_change(cli, tmp_path):
    cli("town", "--name", "Elm", "--seed", "elm", "--format", "md,html")
    cli("npcs", "--town", "output/elm", "--cards", "--format", "md")
    assert cli("rename", "output/elm", "steward", "Zed Quux").code == 0
    folder = tmp_path / "output/elm"
    assert all("Zed Quux" in (folder / name).read_text(encoding="utf-8") for name in ("cards.md", "gm.html"))
    saved = folder / "town.yaml"
    saved.write_text(saved.read_text(encoding="utf-8").replace("Zed Quux", "Yorick Quux"), encoding="utf-8")
    cli("render", "output/elm")
    assert all("Yorick Quux" in (folder / name).read_text(encoding="utf-8") for name in ("cards.md", "gm.html"))
