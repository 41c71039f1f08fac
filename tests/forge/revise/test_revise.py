import re

import pytest

from townforge import api
from townforge.chance import Chance
from townforge.errors import UserError
from townforge.forge.revise.parts import parts_of, reroll
from townforge.forge.revise.rename import rename
from townforge.forge.revise.revision import Reviser
from townforge.forge.revise.rungs import advance
from townforge.forge.towns.fingerprints import edited
from townforge.model.trouble import RUNGS
from townforge.packs.load import load_pack
from townforge.render.files import render_files
from townforge.render.handout import Style
from townforge.saves.editing import update


def handouts(town):
    return "".join(content.decode() for content in render_files(town, Style(("md", "json"))).files.values())


def beats(town, index=0):
    return [stage.beat for stage in town.troubles[index].stages]


def with_person(town, who, **changes):
    return town.but(people=town.people | {who: town.people[who].but(**changes)})


def with_stage(town, height, **changes):
    stages = list(town.troubles[0].stages)
    stages[height] = stages[height].but(**changes)
    return town.but(troubles=[town.troubles[0].but(stages=stages), *town.troubles[1:]])


def test_renaming_reaches_every_sentence_map_and_block(forge):
    town = forge(stage="priesthood")
    who = town.troubles[0].cult.sorcerer
    renamed = rename(town, who, "Zed Quux", "they").town
    assert not re.search(rf"\b{town.people[who].given}\b", handouts(renamed), re.IGNORECASE)
    assert (renamed.people["zed"].pronouns, renamed.troubles[0].cult.sorcerer) == ("they", "zed")
    assert list(edited(renamed)) == [("people", "zed", "name")]


def test_renaming_will_leaves_the_word_will_alone(forge):
    town = forge()
    town = rename(town, town.principals()[0], "Will Hope").town
    town = town.but(notes="Will $will go? Will Hope has no Hope of Mercy.")
    renamed = rename(town, "will", "Silas").town
    assert renamed.teller().plain(renamed.notes) == "Will Silas go? Silas Hope has no Hope of Mercy."


def test_a_name_already_in_town_is_refused(forge):
    town = forge()
    one, other = town.principals()[:2]
    with pytest.raises(UserError, match="already called"):
        rename(town, one, town.people[other].given)


@pytest.mark.parametrize(
    ("part", "fields"),
    [
        ("name", {"name"}),
        ("arrival", {"arrival"}),
        ("map", {"ground"}),
        ("stats", {"npcs"}),
        ("Steward.Manner", {"people"}),
        ("steward.wants", {"people"}),
    ],
)
def test_a_small_reroll_changes_its_part_alone_and_says_so(forge, pack, part, fields):
    town = forge(stage="sin")
    for _ in range(4):
        revision = reroll(Reviser(town, pack), part)
        before, after = town.plain(), revision.town.plain()
        assert {key for key in after if after[key] != before.get(key)} - {"rolled", "rerolls"} == fields
        assert len(revision.changes) == 1
        town = revision.town


@pytest.mark.parametrize("height", range(len(RUNGS)))
def test_a_rung_is_replaced_between_its_neighbours_and_what_hung_on_it_follows(forge, pack, height):
    for seed in range(4):
        town = forge(seed, stage="murder")
        after = reroll(Reviser(town, pack), RUNGS[height]).town
        assert [a != b for a, b in zip(beats(town), beats(after), strict=True)] == [n == height for n in range(5)]
        assert after.troubles[0].stages[:height] == town.troubles[0].stages[:height]
        assert (after.name, after.ground, after.npcs) == (town.name, town.ground, town.npcs)
        (victim,) = (tie.to for tie in after.ties if tie.kind == "killed")
        assert [who for who, each in after.people.items() if not each.alive and each.home] == [victim]
        cast = set(after.troubles[0].plot.cast.values())
        assert {who for who, each in after.people.items() if each.wants} == {
            who for who in cast if after.people[who].alive
        }
        assert not list(after.faults())


def test_a_rung_that_nothing_else_fits_offers_onward(tmp_path):
    rows = [("p", "pride", None, "fears"), ("s1", "sin", "fears", "envies"), ("s2", "sin", "fears", "blames")]
    rows += [("d1", "doctrine", "envies", "uses"), ("d2", "doctrine", "blames", "uses")]
    rows += [("c", "priesthood", "uses", "doubts"), ("m", "murder", "doubts", None)]
    lines = [
        f"  - {{id: {name}, rung: {rung}, text: $steward {name}., shows: So."
        + (f", because: steward {cause} sheriff" if cause else "")
        + (f", leaves: steward {leaves} sheriff}}" if leaves else "}")
        for name, rung, cause, leaves in rows
    ]
    (tmp_path / "beats.yaml").write_text("replace: true\nrows:\n" + "\n".join(lines))
    town = api.forge(1, stage="doctrine", tables=tmp_path, beats=["s1"])
    reviser = Reviser(town, load_pack(folders=[tmp_path]))
    with pytest.raises(UserError, match="--onward"):
        reroll(reviser, "sin")
    assert beats(reroll(reviser, "sin", onward=True).town) == ["p", "s2", "d2"]


def test_a_whole_trouble_becomes_another_story(forge, pack):
    town = forge(stage="sin")
    after = reroll(Reviser(town, pack), "trouble").town
    assert beats(after)[0].partition("-")[0] != beats(town)[0].partition("-")[0]
    assert len(beats(after)) == 2


@pytest.mark.parametrize("change", [{"text": "My own words."}, {"keep": True}])
def test_an_edited_or_kept_rung_needs_force(forge, pack, change):
    town = with_stage(forge(stage="doctrine"), 1, **change)
    for part in ("sin", "trouble"):
        with pytest.raises(UserError, match="--force"):
            reroll(Reviser(town, pack), part)
    assert beats(reroll(Reviser(town, pack, force=True), "sin").town)[1] != beats(town)[1]


def test_an_edited_want_outlives_the_rung_that_it_hung_on(forge, pack):
    town = forge(stage="doctrine")
    steward = town.troubles[0].plot.cast["steward"]
    town = with_person(town, steward, wants="A pony.")
    for _ in range(2):
        revision = reroll(Reviser(town, pack), "doctrine")
        town = revision.town
        assert town.people[steward].wants == "A pony."
        assert revision.kept == [f"{town.people[steward].given}'s want"]


def test_time_passes_as_the_forecast_said(forge, pack):
    town, whole = forge(stage="pride"), forge(stage="murder")
    for _ in RUNGS[1:]:
        town = advance(Reviser(town, pack), 0).town
    tell, told = town.teller().plain, whole.teller().plain
    assert [tell(each.text) for each in town.troubles[0].stages] == [
        told(each.text) for each in whole.troubles[0].stages
    ]
    assert {who: each.alive for who, each in town.people.items()} == {
        who: each.alive for who, each in whole.people.items()
    }
    with pytest.raises(UserError, match="last rung"):
        advance(Reviser(town, pack), 0)


def test_time_does_not_make_the_dead_act(forge, pack):
    town = forge(stage="pride", story="water")
    town = with_person(town, town.troubles[0].plot.cast["tail"], alive=False)
    with pytest.raises(UserError, match="left alive"):
        advance(Reviser(town, pack), 0)


@pytest.mark.parametrize("seed", range(10))
def test_any_run_of_edits_and_rerolls_keeps_comments_and_edits_and_renders(pack, tmp_path, seed):
    chance = Chance(str(seed))

    def draw(choices):
        return chance.pick(list(choices))

    path = api.save(api.forge(seed, troubles=draw([1, 2])), tmp_path)
    comments, own = [], []
    for step in range(5):
        lines = path.read_text(encoding="utf-8").splitlines()
        at = draw(index for index, line in enumerate(lines) if re.match(r" *(- )?[a-z_]+: ?(>-|\S*|\{.*\})$", line))
        comments += [f"# above {step}", f"# beside {step}"]
        lines[at : at + 1] = [comments[-2], f"{lines[at]}  {comments[-1]}"]
        path.write_text("\n".join(lines), encoding="utf-8")
        town = api.load(path)
        who = draw(town.principals())
        own.append(f'Mine: #{step}, "quoted".')
        fields = ("wants", "hides", "manner", "notes", "excuse")
        field = draw(name for name in fields if getattr(town.people[who], name) not in own)
        update(path, town, with_person(town, who, **{field: own[-1]}))
        town = api.load(path)
        action = draw(["rename", "advance", *(part.replace("PERSON", who) for part in parts_of(town))])
        try:
            if action == "rename":
                revision = rename(town, who, f"Näme{step} O'Test", draw(["he", "they"]))
            else:
                revision = (
                    advance(Reviser(town, pack), 0) if action == "advance" else reroll(Reviser(town, pack), action)
                )
        except UserError as error:
            assert re.search("Nothing was changed|last rung|is dead", str(error))
            continue
        update(path, town, revision.town)
        assert (api.load(path).summary, api.load(path).spare_names) == (town.summary, town.spare_names)
    text, printed = path.read_text(encoding="utf-8"), handouts(api.load(path))
    assert all(comment in text for comment in comments)
    assert all(line.replace('"', '\\"') in printed for line in own)


@pytest.mark.parametrize("seed", range(8))
def test_no_bystander_still_asks_about_a_trouble_that_was_rerolled_away(forge, pack, seed):
    town = forge(seed, stage="doctrine")
    writer, *others = (who for who, person in town.people.items() if person.asks)
    after = reroll(Reviser(with_person(town, writer, asks="A word of my own."), pack), "trouble").town
    assert after.people[writer].asks == "A word of my own."
    assert others and all(after.people[who].asks != town.people[who].asks for who in others)
