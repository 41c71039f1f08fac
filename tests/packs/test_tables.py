from collections import Counter
from textwrap import dedent

import pytest

from townforge import api
from townforge.errors import UserError
from townforge.packs.check import check_pack
from townforge.packs.ladder import every_beat
from townforge.packs.pack import SHIPPED, STORY_TABLES, read_pack, settings
from townforge.packs.shapes import every_shape, shape_of
from townforge.prose.tokens import names_in
from townforge.yamlfile import read_yaml


@pytest.fixture
def folder(tmp_path):
    def write(text, name="mine.yaml"):
        (tmp_path / name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return tmp_path

    return write


def problems(folder):
    return [(problem.line, problem.message) for problem in check_pack(read_pack("frontier", [folder]))]


@pytest.mark.parametrize("setting", settings())
def test_the_shipped_tables_have_no_fault(setting):
    assert check_pack(read_pack(setting, games=None)) == []


def test_every_shape_is_found_by_its_tables_name():
    assert {table: shape_of(table) for table in every_shape()} == every_shape()


def test_a_shipped_story_holds_only_the_tables_that_are_read_late():
    paths = list(SHIPPED.glob("*/stories/*/*.yaml"))
    assert paths
    assert {name for path in paths for name in read_yaml(path).value} == set(STORY_TABLES)


def test_a_bare_list_is_a_table_named_after_its_file(folder):
    assert set(api.roll("Bad Omens", 30, seed=1, tables=folder("- crow\n- No\n", "Bad Omens.YML"))) == {"crow", "No"}


def test_weights_and_dice_ranges_set_the_odds(folder):
    tables = folder("""
        heavy: [{text: a, weight: 3}, b]
        bell: {dice: 2d6, rows: [{roll: 7, text: seven}, {roll: "2-6,8-12", text: other}]}
        both: [$heavy $bell]
        """)
    words = Counter(" ".join(api.roll("both", 3000, seed=1, tables=tables)).split())
    assert (words["a"], words["seven"]) == (pytest.approx(2250, abs=90), pytest.approx(500, abs=80))


def test_a_deck_deals_every_row_before_any_repeats(folder):
    rolls = api.roll("deck", 6, seed=1, tables=folder("deck: {repeats: false, rows: [a, b, c]}"))
    assert sorted(rolls[:3]) == sorted(rolls[3:]) == ["a", "b", "c"]
    with pytest.raises(UserError, match="too few"):
        api.roll("npc_free_dice", 7, unique=True)


def test_a_folder_adds_to_a_table_or_replaces_it(folder):
    added = api.roll("surnames", 50, seed=1, tables=folder("surnames: [{text: Zed, weight: 300}]"))
    assert "Zed" in added
    assert len(set(added)) > 1
    assert set(api.roll("surnames", 20, tables=folder("surnames: {replace: true, rows: [Zed]}"))) == {"Zed"}


def test_a_row_with_roles_is_rolled_with_people_in_it(folder):
    (line,) = api.roll("fall", tables=folder("fall: {roles: [a], rows: ['$a.they [falls|fall] before $visitors.']}"))
    assert line in ("He falls before the Dogs.", "She falls before the Dogs.")


def test_check_reports_every_kind_of_fault_at_once_by_line(folder):
    found = problems(
        folder("""
        one: [$two]
        two: [$one]
        three: [$surname]
        four:
          dice: d6
          rows:
            - {roll: 1-3, text: a}
            - {roll: 3-4, text: b}
        beats:
          - id: x-start
            rung: pride
            cast: {debtor: {}}
            text: $debter owes.
            shows: Little.
            leaves: [debtor fears steward]
          - id: x-orphan
            rung: murder
            because: a envies b
            text: So.
            shows: So.
        five: [{txet: a}]
        """)
    )
    expected = [
        (2, "for ever"),
        (3, "Did you mean $surnames"),
        (8, "No row covers a roll of 5-6"),
        (8, "Two rows claim a roll of 3"),
        (13, "Did you mean $debtor"),
        (15, "Nothing leads on from"),
        (18, "Nothing leads to"),
        (21, "'text' is missing"),
        (21, "Did you mean text"),
    ]
    assert len(found) == len(expected)
    for (line, message), (wanted_line, words) in zip(found, expected, strict=True):
        assert (line, words in message) == (wanted_line, True), message


def test_a_role_that_only_some_paths_supply_is_refused(folder):
    ((line, message),) = problems(
        folder("""
        beats:
          - id: water-mine
            rung: murder
            because: friend water-parches holder
            text: $nobody_cast did it.
            shows: So.
        """)
    )
    assert (line, "$nobody_cast is not a role" in message) == (5, True)


def test_references_cannot_nest_or_swell_without_limit(folder):
    with pytest.raises(UserError, match="deep"):
        api.roll("t0", tables=folder("".join(f"t{n}: [$t{n + 1}]\n" for n in range(200)) + "t200: [end]"))
    with pytest.raises(UserError, match="pieces"):
        api.roll("t0", tables=folder("".join(f"t{n}: [$t{n + 1} $t{n + 1}]\n" for n in range(40)) + "t40: [end]"))


def test_a_beat_of_ones_own_reaches_a_town_under_its_own_role_names(folder):
    tables = folder("""
        beats:
          - id: my-killing
            rung: murder
            because: witch water-parches dry
            kills: witch
            text: $dry struck $witch down.
            shows: A grave.
        """)
    town = api.forge(1, tables=tables, beats=["my-killing"])
    cast = town.troubles[0].plot.cast
    assert town.troubles[0].stages[-1].text == f"${cast['holder']} struck ${cast['friend']} down."
    assert not town.people[cast["friend"]].alive


def test_no_table_can_make_a_romance_for_a_child_or_between_kin(folder):
    for cast in ("{a: {age: [12, 16]}, b: {}}", "{a: {}, b: {is: sibling of a}}"):
        tables = folder(f"""
            beats:
              - {{id: my-love, rung: murder, because: x water-parches y, cast: {cast}, ties: a loves b,
                 text: t, shows: s}}
            """)
        with pytest.raises(UserError, match="No chain"):
            api.forge(1, tables=tables, beats=["my-love"])


@pytest.mark.parametrize("setting", settings())
def test_a_secret_place_is_named_in_a_part_of_its_beat_that_is_always_printed(setting):
    secrets = [
        (beat, name)
        for beat in every_beat(read_pack(setting)).values()
        for name, place in beat.places.items()
        if place.secret
    ]
    assert secrets
    for beat, name in secrets:
        clue = [text for clue in beat.clues[:1] for text in (clue.at, clue.find)]
        assert name in names_in(beat.text, beat.shows, *clue), beat.id
