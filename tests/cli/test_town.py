import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from townforge import api
from townforge.render import pdf


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_one_command_makes_a_town_and_says_where_and_from_what_seed(cli):
    ran = cli("town")
    (folder,) = Path("output").iterdir()
    assert (ran.code, ran.err) == (0, "")
    assert all(str(folder / name) in ran.out for name in ("town.yaml", "gm.md", "gm.pdf", "players.md", "players.pdf"))
    seed = ran.out.partition("Seed: ")[2].split()[0]
    assert api.forge(seed).plain() == api.load(folder).plain()


def test_render_makes_the_same_handouts_from_the_file_alone(cli):
    cli("town", "--name", "Elm", "--format", "md,html", "--format", "JSON")
    Path("copy").mkdir()
    Path("copy/town.yaml").write_bytes(Path("output/elm/town.yaml").read_bytes())
    assert cli("render", "copy/town.yaml", "--format", "md,html,json").code == 0
    assert contents("copy") == contents("output/elm")


def test_two_files_in_one_folder_do_not_share_handouts(cli):
    for name in ("a.yaml", "a.yml", "town.yaml"):
        Path(name).write_text(f"name: Same\nnotes: {name}")
    cli("render", "a.yaml", "a.yml", "town.yaml", "--format", "md")
    cli("render", "a.yaml", "a.yml", "--format", "md", "--out", "site")
    assert len(list(Path().rglob("gm.md"))) == 5


def test_the_same_seed_gives_the_same_bytes_in_separate_processes(tmp_path):
    for number in "12":
        command = [sys.executable, "-m", "townforge", "town", "--seed", "elm", "--troubles", "2", "--stage", "murder"]
        command += ["--format", "md,html,pdf,json", "--out", tmp_path / number]
        subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": number}, check=True, capture_output=True)
    first, second = contents(tmp_path / "1"), contents(tmp_path / "2")
    assert len(first) > 10
    assert [name for name in first if first[name] != second[name]] == []


def test_many_towns_get_a_folder_each_whatever_the_jobs(cli):
    for jobs in "12":
        assert (
            cli(
                "town", "-n", 24, "--name", "Elm", "--seed", "s", "--format", "json", "--jobs", jobs, "--out", jobs
            ).code
            == 0
        )
    assert len(list(Path("1").iterdir())) == 24
    assert contents("1") == contents("2")
    assert json.loads(Path("1/elm-3/town.json").read_bytes())["seed"] == "s-3"


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["town", "--stage", "murdre"], "Did you mean murder?"),
        (["town", "--format", "pfd"], "Did you mean pdf?"),
        (["town", "--paper", "legal"], "letter, a4"),
        (["town", "--size", "huge"], "large"),
        (["town", "--setting", "frontir"], "Did you mean frontier?"),
        (["town", "--avoid", "fyre"], "Did you mean fire?"),
        (["town", "--troubles", "0"], "1 to 4"),
        (["town", "--name", " "], "printable"),
        (["town", "--challenge", "cats"], "show judgments"),
        (["town", "--tables", "nowhere"], "no such folder"),
        (["town", "--stag", "sin"], "--stage"),
        (["town", "Candlewick"], "--name"),
        (["render", "missing.yaml"], "missing.yaml: Cannot read"),
        (["roll", "surname"], "Did you mean surnames?"),
    ],
)
def test_bad_input_gets_a_message_and_writes_nothing(cli, args, message):
    ran = cli(*args)
    assert (bool(ran.code), ran.out, list(Path().iterdir())) == (True, "", [])
    assert message in ran.err


def test_an_output_folder_that_cannot_be_made_is_explained(cli):
    Path("output").write_text("a file")
    ran = cli("town", "--format", "md")
    assert (ran.code, "Cannot write" in ran.err) == (1, True)


@pytest.mark.parametrize(("asked", "code"), [([], 0), (["--format", "md,pdf"], 1)])
def test_without_pango_the_other_formats_are_still_written(cli, monkeypatch, asked, code):
    monkeypatch.setattr(pdf, "_import_weasyprint", lambda: None)
    ran = cli("town", "--name", "Elm", *asked)
    assert (ran.code, len(ran.err.splitlines()), "Pango" in ran.err) == (code, 2, True)
    assert {"gm.md", "gm.html", "players.html"} <= {path.name for path in Path("output/elm").iterdir()}


def test_open_shows_the_gms_handout(cli, monkeypatch):
    opened = []
    monkeypatch.setattr("typer.launch", opened.append)
    cli("town", "--name", "Elm", "--format", "md,html", "--open")
    assert opened == [str(Path("output/elm/gm.html").resolve())]


def test_a_change_remakes_the_handouts_that_are_there_on_the_same_paper(cli):
    cli("town", "--name", "Elm", "--seed", "s", "--format", "html", "--paper", "a4")
    assert "PERSON.want" in cli("reroll", "output/elm").out
    assert "Name the part" in cli("reroll", "output/elm", "--onward").err
    assert cli("rename", "output/elm", "sheriff", "Zed Quux").code == 0
    page = Path("output/elm/gm.html").read_text(encoding="utf-8")
    assert ("Zed Quux" in page, "size: a4" in page, Path("output/elm/gm.md").exists()) == (True, True, False)


def test_after_takes_several_towns_as_a_shell_gives_them(cli):
    for name in "ab":
        cli("town", "--name", name, "--format", "json")
    assert (
        cli("town", "--name", "c", "--format", "json", "--after", "output/a/town.yaml", "output/b/town.yaml").code == 0
    )
    assert " b" in json.loads(Path("output/c/town.json").read_bytes())["thread"]


def test_the_tables_can_be_listed_shown_checked_and_audited(cli):
    assert "surnames" in cli("tables", "list").out
    assert " 16.67%  3  4d6" in cli("tables", "show", "npc free dice").out
    assert cli("tables", "check").out.startswith("No faults")
    assert "Dead ends: 0" in cli("tables", "audit", "--count", 10, "--story", "water").out
    assert len(cli("roll", "manners", "-n", 5).out.splitlines()) == 5


def test_every_command_has_help_with_examples(cli):
    def commands(*group):
        listed = cli(*group, "--help").out.partition("Commands:\n")[2].partition("\n\n")[0]
        return [(*group, line.split()[0]) for line in listed.splitlines()]

    found = [*commands(), *commands("tables"), *commands("play")]
    assert len(found) > 20
    assert [command for command in found if "Examples:\n    townforge " not in cli(*command, "--help").out] == []
    assert cli("--version").out.startswith("townforge 0.")


def test_the_next_town_keeps_the_campaigns_setting_and_avoided_topics(cli, tmp_path):
    cli("town", "--name", "One", "--seed", "elm", "--setting", "marches", "--avoid", "fire", "--format", "md")
    assert cli("town", "--name", "Two", "--seed", "ash", "--after", "output/one", "--format", "md").code == 0
    town = api.load(tmp_path / "output/two")
    assert (town.setting, town.avoid) == ("marches", ["fire"])
    assert api.forge("ash", name="Two", after=[api.load(tmp_path / "output/one")]) == town
