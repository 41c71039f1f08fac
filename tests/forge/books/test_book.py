from itertools import pairwise

import pytest

from townforge.errors import UserError
from townforge.forge.books.book import GAMES, forge_book
from townforge.forge.books.circuit import forge_circuit, stages_along
from townforge.forge.towns.campaign import beats_of
from townforge.model.people import Person
from townforge.model.town import Town
from townforge.model.trouble import RUNGS
from townforge.packs.load import load_pack
from townforge.packs.pack import read_pack


@pytest.fixture(scope="module")
def campaign(pack):
    return forge_book(pack, "elm")


def test_twelve_towns_repeat_no_beat_name_principal_road_or_question(campaign):
    towns, chapters = [visit.town for visit in campaign.visits], campaign.book.chapters
    for things in (
        [beat for town in towns for beat in beats_of(town)],
        [town.name for town in towns],
        [town.people[who].name for town in towns for who in town.principals()],
        [chapter.road for chapter in chapters],
        [question for chapter in chapters for question in chapter.questions],
    ):
        assert len(set(things)) == len(things) >= 12


def test_each_town_stops_where_the_arc_says(pack, campaign):
    assert [visit.town.troubles[0].stages[-1].stage for visit in campaign.visits] == stages_along(pack, 12)


@pytest.mark.parametrize("towns", [4, 5, 6, 12, 13, 50, 500])
def test_the_road_darkens_with_relief_between(pack, towns):
    heights = [RUNGS.index(stage) for stage in stages_along(pack, towns)]
    half = towns // 2
    assert len(heights) == towns
    assert sum(heights[:half]) < sum(heights[-half:])
    assert RUNGS[heights[-1]] == "murder"
    assert any(after < before for before, after in pairwise(heights))


def test_a_thread_links_each_town_to_the_one_before(campaign):
    assert not campaign.visits[0].town.thread
    for last, visit in pairwise(campaign.visits):
        assert last.town.name in visit.town.teller().plain(visit.town.thread)


def test_each_chapter_has_a_vision_of_its_own_town_and_finished_questions(campaign):
    for visit in campaign.visits:
        assert visit.encounter.town == visit.town.name
        assert len(visit.chapter.questions) >= 3
        assert "$" not in " ".join([visit.chapter.road, *visit.chapter.questions])


def test_names_that_must_repeat_do_so_as_far_apart_as_they_can(tmp_path):
    (tmp_path / "names.yaml").write_text("town_names: {replace: true, rows: [Ash, Birch, Cedar]}")
    names = [town.name for town in forge_circuit(read_pack("frontier", [tmp_path], GAMES), "elm", 7)]
    assert sorted(names[:3]) == ["Ash", "Birch", "Cedar"]
    assert names[3:] == names[:4]


def test_a_town_written_by_hand_gets_a_chapter_and_is_otherwise_left_alone(pack, forge):
    own = Town(name="Hatch", people={"amos": Person(name="Amos Pruitt")})
    first, second = forge_book(pack, "elm", towns=[forge("oak"), own]).visits
    assert first.town == forge("oak")
    assert second.town.but(thread="").plain() == own.plain()
    assert "Amos" in second.town.teller().plain(second.town.thread)
    assert second.encounter is None
    assert second.chapter.questions


def test_a_setting_without_the_dice_tables_has_no_rules_or_spares():
    pack = load_pack(games=GAMES)
    del pack.tables["npc_stats"]
    campaign = forge_book(pack, "elm", towns=1)
    assert (campaign.book.rules, campaign.book.npcs, campaign.npcs) == (False, "", None)


@pytest.mark.parametrize("towns", [0, -1, 1001, []])
def test_the_number_of_towns_has_limits(pack, towns):
    with pytest.raises(UserError, match="1 to 1,000 towns"):
        forge_book(pack, "elm", towns=towns)
