import re
from collections import Counter
from itertools import pairwise

import pytest

from townforge.errors import UserError
from townforge.forge.audit import audit, pairs
from townforge.forge.proofread import slips
from townforge.forge.towns.order import TownOrder
from townforge.forge.towns.town import forge_town
from townforge.model import kin
from townforge.model.trouble import RUNGS
from townforge.packs.beats import Beat
from townforge.packs.load import load_pack
from townforge.packs.pack import settings
from townforge.packs.rows import Entry, Row
from townforge.packs.setting import Trade
from townforge.record import prose_in


def check_families(town, trades):
    graph, people = town.graph(), town.people
    assert len({person.given for person in people.values()}) == len(people)
    offices = [person.office for person in people.values() if person.office]
    assert len(offices) == len(set(offices)) == 2
    for who, person in people.items():
        assert len(person.parents) <= 2
        assert all(16 <= people[parent].age - person.age <= 60 for parent in person.parents), who
        for spouse in person.spouses:
            assert person.age >= 18
            assert who in people[spouse].spouses
            assert person.pronouns == "he" or sum(people[each].alive for each in person.spouses) <= 1, who
            assert not kin.share_blood(graph, who, spouse)
        if person.alive and person.age < 14:
            assert any(other.home == person.home and other.age >= 16 for other in people.values()), who
        if person.trade in trades and trades[person.trade].ages:
            assert trades[person.trade].suits(person.age, person.pronouns), who
    for tie in town.ties:
        if tie.romantic:
            assert min(people[tie.source].age, people[tie.to].age) >= 18
            assert not kin.share_blood(graph, tie.source, tie.to)


def check_story(town):
    graph, people, principals = town.graph(), town.people, town.principals()
    assert not list(town.faults())
    for who in principals:
        person = people[who]
        assert any(graph.has_edge(who, other) or graph.has_edge(other, who) for other in principals) or (
            kin.close_kin(graph, who).keys() & set(principals)
        ), who
        assert all([person.wants, person.hides, person.manner]) if person.alive else not person.wants, who
    for field in ("claim", "summons", "excuse"):
        assert any(getattr(people[who], field) for who in principals), field
    for trouble in town.troubles:
        for below, above in pairwise(trouble.stages):
            assert set(below.mentions) & set(above.mentions) & set(people), above.beat
        assert all([trouble.demons, trouble.if_nobody_comes, trouble.questions])
        assert sum(len(stage.clues) for stage in trouble.stages) >= 3
    tell = town.teller().plain
    assert not [text for text in map(tell, prose_in(town).values()) if re.search(r"\$[a-z]|\|", text)]


@pytest.mark.parametrize("setting", settings())
@pytest.mark.parametrize("troubles", [1, 2, 4])
def test_every_town_is_whole(setting, troubles):
    pack = load_pack(setting)
    trades = {trade.text: trade for trade in pack.rows("trades", Trade)}
    for seed in range({1: 300, 2: 50, 4: 8}[troubles]):
        town = forge_town(pack, TownOrder(str(seed), troubles=troubles))
        assert len(town.troubles) == troubles
        check_families(town, trades)
        check_story(town)


def test_a_second_trouble_is_another_story_that_shares_a_person(forge):
    for seed in range(40):
        town = forge(seed, troubles=2)
        first, second = ({who for stage in each.stages for who in stage.mentions} for each in town.troubles)
        assert first & second & set(town.people), seed
        assert len({each.stages[0].beat.partition("-")[0] for each in town.troubles}) == 2


@pytest.mark.parametrize("stage", RUNGS)
def test_a_town_stops_at_its_stage_and_forecasts_the_rest(forge, stage):
    town = forge(stage=stage.upper())
    (trouble,) = town.troubles
    assert [each.stage for each in trouble.stages] == list(RUNGS[: RUNGS.index(stage) + 1])
    assert len(trouble.plot.steps) == len(RUNGS)
    assert any(tie.kind == "killed" for tie in town.ties) == (stage == "murder")


def test_most_towns_have_reached_doctrine_and_few_share_a_name(forge):
    towns = [forge(seed) for seed in range(200)]
    reached = Counter(len(town.troubles[0].stages) for town in towns)
    assert len(reached) == len(RUNGS)
    assert reached[3] + reached[4] + reached[5] > 130
    assert len({town.name for town in towns}) >= 194


@pytest.mark.parametrize("setting", settings())
def test_avoiding_every_topic_still_makes_towns_with_none_even_in_the_forecast(setting):
    pack = load_pack(setting, avoid=["all"])
    beats = pack.unfiltered().by_id("beats", Beat)
    for seed in range(20):
        town = forge_town(pack, TownOrder(str(seed), troubles=2))
        assert not town.topics
        assert not [step for each in town.troubles for step in each.plot.steps if beats[step.beat].topics]


def test_a_stack_of_towns_uses_every_story_and_beat_before_any_again(forge, pack):
    firsts = [forge(f"stack-{number}").troubles[0].stages[0].beat for number in range(1, 57)]
    assert len({beat.partition("-")[0] for beat in firsts[:14]}) == 14
    assert len(set(firsts)) == 56


def test_the_topics_of_the_forecast_are_listed_too(forge, pack):
    beat = next(beat for beat in pack.rows("beats", Beat) if beat.rung == "murder" and beat.topics)
    towns = (forge(seed, stage="pride", story=beat.story) for seed in range(100))
    town = next(town for town in towns if town.troubles[0].plot.steps[-1].beat == beat.id)
    assert pack.by_id("topics", Row)[beat.topics[0]].text in town.topics


def test_an_unknown_topic_is_refused():
    with pytest.raises(UserError, match="Did you mean suicide"):
        load_pack(avoid=["fire,suicid"])


def test_the_frontier_has_a_years_worth_of_rows(pack):
    beats = pack.rows("beats", Beat)
    assert min(Counter(beat.rung for beat in beats).values()) >= 40
    assert {theme for beat in beats for theme in beat.themes} == set(pack.by_id("themes", Row))
    sizes = {name: len(pack.rows(name, Entry)) for name in pack.tables}
    assert sizes["he_names"] + sizes["she_names"] >= 500
    assert all(
        sizes[name] >= least for name, least in {"surnames": 300, "livings": 20, "trades": 80, "manners": 200}.items()
    )


@pytest.mark.parametrize("setting", settings())
def test_the_audit_finds_nothing_wrong_with_the_shipped_tables(setting):
    report = audit(load_pack(setting), 300, "audit")
    assert (dict(report.dead_ends), report.slips, report.thin_facts) == ({}, {}, [])
    assert sum(times for _, times in report.uses["beats"]) == 300 * len(RUNGS)


def test_the_audit_finds_a_dead_end_a_slip_and_an_unreached_row(tmp_path):
    (tmp_path / "beats.yaml").write_text(
        "- {id: water-never, rung: murder, because: a water-parches b, text: t, shows: s,\n"
        "   cast: {c: {is: parent of a, age: [5, 6]}}}\n"
        "- {id: water-sloppy, rung: murder, because: a water-parches b, text: $a.they has a axe., shows: s}\n"
    )
    pack = load_pack(folders=[tmp_path])
    report = audit(pack, 120, "audit", "water")
    assert report.dead_ends
    assert all(chain.endswith("water-never") for chain in report.dead_ends)
    assert set(report.slips) == {"water-sloppy text, a/an", "water-sloppy text, verb agreement"}
    assert ("water-never", 0) in report.uses["beats"]


def test_every_pair_of_a_story_can_be_printed(pack):
    found = list(pairs(pack, "pairs", "water"))
    assert len(found) == 64
    assert all([each.beat for each in town.troubles[0].stages[-2:]] == [a.id, b.id] for a, b, town in found)


@pytest.mark.parametrize("text", ["an cow", "the the cow", "It fell. then", "so she have", "in the a barn", "so , on"])
def test_each_kind_of_slip_is_caught(text):
    assert len(list(slips(text))) == 1
