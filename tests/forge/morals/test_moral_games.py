import re
from collections import Counter
from itertools import combinations

import pytest

from townforge.errors import UserError
from townforge.forge.morals.congregation import forge_congregation
from townforge.forge.morals.dilemma import forge_dilemma
from townforge.forge.morals.virtue_test import forge_virtue_test
from townforge.forge.towns.order import TownOrder
from townforge.forge.towns.town import forge_town
from townforge.model.town import Town
from townforge.packs.load import load_pack
from townforge.packs.morals import SceneRow, SituationRow, TraitRow, ValueRow
from townforge.packs.rows import Entry
from townforge.prose.tokens import names_in
from townforge.render.files import render_files
from townforge.render.handout import Style
from townforge.saves.store import as_yaml, load, save

FORGES = [forge_congregation, forge_dilemma, forge_virtue_test]
FRONTIER_WORDS = re.compile(r"\b(?:Dogs|Steward|[Ss]heriff|Territory|of Life|meetinghouse|dollars?|guns?|rifles?)\b")
SHORT = Town(name="Elm", people={"ann": {"name": "Ann Roe", "wants": "Peace."}, "cy": {"name": "Cy Ash"}})


@pytest.fixture(scope="module")
def towns(forge):
    return [forge(f"morals-{stage}", stage=stage) for stage in ("pride", "sin", "doctrine", "priesthood", "murder")]


@pytest.mark.parametrize(
    "table",
    [
        *("dilemma_situations", "virtue_test_scenes", "congregation_reasons", "congregation_ties"),
        *("congregation_blessings", "congregation_opposed_vices", "congregation_secret_vices"),
    ],
)
def test_the_main_tables_have_sixty_different_rows(pack, table):
    assert len({row.headline for row in pack.rows(table, Entry)}) >= 60


@pytest.mark.parametrize("make", FORGES)
def test_a_game_is_saved_and_read_back_unchanged(pack, towns, make, tmp_path):
    for town in (None, SHORT, *towns):
        thing = make(pack, "elm", town=town)
        assert load(save(thing, tmp_path)) == thing
        assert as_yaml(make(pack, "elm", town=town)) == as_yaml(thing) != as_yaml(make(pack, "ash", town=town))


@pytest.mark.parametrize("make", FORGES)
def test_an_empty_town_is_refused_with_a_cure(pack, make):
    with pytest.raises(UserError, match="Add some under 'people'"):
        make(pack, "elm", town=Town(name="Elm"))


@pytest.mark.parametrize("make", FORGES)
def test_avoided_topics_stay_out(pack, towns, make):
    careful = pack.avoiding(["all"])
    assert not any(make(careful, str(seed), town=town).topics for seed in range(4) for town in (None, *towns))


def test_every_legal_list_has_at_least_eight_situations(pack):
    """Ten values must put eight pairs within these groups, and each such pair has a situation of its own."""
    groups = [
        ["blood-ties", "state-law", "religious-morals", "materialism", "friendship", "truth"],
        ["comradeship", "religious-law", "self-preservation", "justice", "chivalry", "blood-loyalties"],
        ["honour", "personal-preference", "patriotism", "deitic-authority", "survival", "individual-rights"],
        ["cultural-morals", "personal-respect", "destiny", "hierarchical-authority", "morality"],
    ]
    assert sorted(value for group in groups for value in group) == sorted(pack.by_id("values", ValueRow))
    leading = [{row.one[0], row.other[0]} for row in pack.rows("dilemma_situations", SituationRow)]
    assert all(set(pair) in leading for group in groups for pair in combinations(group, 2))


def test_situations_name_only_known_values(pack):
    rows = [*pack.rows("dilemma_situations", SituationRow), *pack.rows("dilemma_town_situations", SituationRow)]
    assert {value for row in rows for value in (*row.one, *row.other)} == set(pack.by_id("values", ValueRow))


def test_a_character_faces_six_different_dilemmas_between_their_own_values(pack):
    for seed in range(40):
        [character] = forge_dilemma(pack, str(seed)).characters
        assert len({each.title for each in character.dilemmas}) == 6
        assert all(len(each.values) >= 2 and set(each.values) <= set(character.values) for each in character.dilemmas)


def test_each_living_principal_has_a_dilemma_that_names_a_neighbour(pack, towns):
    for town in (SHORT, *towns):
        made = forge_dilemma(pack, "elm", town=town)
        assert [each.who for each in made.characters] == town.principals()
        for character in made.characters:
            assert len(character.dilemmas) == town.people[character.who].alive
            for situation in character.dilemmas:
                assert set(names_in(situation.text)) & set(town.people) - {character.who}


def test_a_tie_gives_the_dilemma_and_a_child_gets_a_childs(pack):
    people = SHORT.people | {"bo": {"name": "Bo Roe", "age": 9, "wants": "A pony."}}
    town = Town(name="Elm", people=people, ties=[{"from": "ann", "to": "cy", "kind": "fears"}])
    ann, bo = forge_dilemma(pack, "elm", town=town).characters
    assert ann.dilemmas[0].text.startswith("$ann is afraid of $cy.full")
    assert bo.dilemmas[0].title in ("Little ears", "The broken pane")


def test_members_share_no_row_and_hold_no_clashing_traits(pack):
    tables = ("congregation_blessings", "congregation_opposed_vices", "congregation_secret_vices")
    about = {row.text: row.about for table in tables for row in pack.rows(table, TraitRow)}
    members = forge_congregation(pack, "elm", members=20).members
    for member, left in zip(members, [*members[1:], members[0]], strict=True):
        traits = (member.blessing, member.opposed_vice, member.secret_vice)
        assert len({about[trait.name] for trait in traits}) == 3
        assert all(member.who in names_in(trait.scene) for trait in traits)
        assert names_in(member.left) == [left.who]
    assert len({member.first_sin for member in members}) == len({member.joined for member in members}) == 20


def test_a_towns_members_are_living_bystanders_and_never_their_own_npcs(pack, towns):
    for town in towns:
        group = forge_congregation(pack, "elm", town=town)
        circle = {member.who for member in group.members}
        assert circle & set(town.people)
        assert circle.isdisjoint([*town.principals(), *(npc.who for npc in (*group.helpful, *group.hostile))])
        assert all(person.alive and not person.hides for person in group.people.values())


def test_married_members_are_introduced_as_such(pack):
    people = {"ann": {"name": "Ann Roe", "pronouns": "she", "spouses": ["cy"]}, "cy": {"name": "Cy Roe"}}
    group = forge_congregation(pack, "elm", town=Town(name="Elm", people=people), members=2)
    assert any("$ann is my wife" in member.left for member in group.members)


def test_every_grade_of_every_stirring_has_four_scenes(pack):
    counts = Counter((row.stirs, row.difficulty) for row in pack.rows("virtue_test_scenes", SceneRow))
    assert len(counts) == 15
    assert min(counts.values()) >= 4
    assert len({scene.title for scene in forge_virtue_test(pack, "elm", scenes=4).scenes}) == 60


def test_one_virtue_brings_only_its_own_scenes(pack):
    made = forge_virtue_test(pack, "elm", virtues=["Self Control"], difficulties=[4, 2])
    assert [virtue.name for virtue in made.virtues] == ["Self-Control"]
    assert [(scene.stirs, scene.difficulty) for scene in made.scenes] == [("rage", 2), ("rage", 4)]


def test_a_towns_dilemmas_come_with_every_rung_in_full_and_every_secret(pack, towns):
    for town in towns:
        made, tell = forge_dilemma(pack, "elm", town=town), town.teller().plain
        for trouble, told in zip(town.troubles, made.troubles, strict=True):
            rungs = [tell(f"{stage.text} {stage.shows}").split() for stage in trouble.stages]
            assert [line.split() for line in made.teller().plain(told).splitlines()] == rungs
        assert all(bool(each.hides) == bool(town.people[each.who].hides) for each in made.characters)


def test_a_dilemma_suits_the_rung_that_the_trouble_has_reached(pack):
    def titles(rung):
        ties, troubles = [{"from": "ann", "to": "cy", "kind": "pities"}], [{"stages": [{"stage": rung, "text": "x"}]}]
        town = Town(name="Elm", people=SHORT.people | {"di": {"name": "Di Fenn"}}, ties=ties, troubles=troubles)
        made = (forge_dilemma(pack, str(seed), town=town, situations=3) for seed in range(10))
        return {situation.title for each in made for situation in each.characters[0].dilemmas}

    assert "More than pity" in titles("pride") - titles("murder")
    assert "Better forgotten" in titles("murder") - titles("pride")
    assert titles("murder") <= {row.title for row in pack.rows("dilemma_town_situations", SituationRow)}


def test_a_congregation_hears_only_rumours_that_it_can_follow(pack, towns):
    for town in towns:
        group = forge_congregation(pack, "elm", town=town)
        assert len(group.rumours) == 3
        assert all(set(names_in(rumour.text)) & set(group.people) for rumour in group.rumours)
    written = Town(name="Elm", people=SHORT.people, rumours=["The well is dry."])
    assert forge_congregation(pack, "elm", town=written).rumours[0].true == "The well is dry."


def test_nobody_is_given_clashing_parts(pack, towns):
    for town in towns:
        group = forge_congregation(pack, "elm", town=town)
        traits = [trait for each in group.members for trait in (each.blessing, each.opposed_vice, each.secret_vice)]
        assert {npc.who for npc in group.helpful}.isdisjoint(names_in(*(trait.scene for trait in traits)))
        made = forge_virtue_test(pack, "elm", town=town)
        parts = Counter(who for scene in made.scenes for who in names_in(scene.text) if who in made.people)
        assert sum(times > 1 for times in parts.values()) <= 1


@pytest.mark.parametrize("make", FORGES)
def test_the_marches_have_their_own_officers_and_no_frontier_word(make):
    marches = load_pack("marches", games=None)
    village = forge_town(marches, TownOrder("elm", stage="murder"))
    made = [make(marches, str(seed), town=town) for seed in range(6) for town in (None, village)]
    assert not any(fault for thing in made for fault in thing.faults())
    pages = [page.decode() for thing in made for page in render_files(thing, Style.of("md")).files.values()]
    assert not FRONTIER_WORDS.findall(" ".join(pages))
    assert {person.office for thing in made for person in thing.people.values()} <= {"", "priest", "reeve"}
