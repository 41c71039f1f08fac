import re
from collections import Counter
from itertools import pairwise

import pytest

from townforge.errors import UserError
from townforge.forge.towns.order import TownOrder
from townforge.forge.towns.town import forge_town
from townforge.model import kin
from townforge.model.trouble import RUNGS
from townforge.packs.beats import Beat
from townforge.packs.ladder import every_beat
from townforge.packs.load import load_pack
from townforge.packs.pack import settings
from townforge.packs.rows import Entry, Row
from townforge.packs.setting import Trade
from townforge.prose.tokens import names_in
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
    beats = every_beat(pack)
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
    towns = (forge(seed, stage="priesthood", story=beat.story) for seed in range(100))
    town = next(town for town in towns if town.troubles[0].plot.steps[-1].beat == beat.id)
    assert pack.by_id("topics", Row)[beat.topics[0]].text in town.topics


@pytest.mark.parametrize(
    ("ends", "forecast"), [("sin", "sin. End."), ("priesthood", "sin. doctrine. priesthood. End.")]
)
def test_a_forecast_runs_as_far_as_the_first_beat_that_says_how_things_end(tmp_path, ends, forecast):
    lines = [
        f"- {{id: {rung}, rung: {rung}, text: $steward., shows: So., looming: {rung}."
        + (", because: steward fears sheriff" if rung != "pride" else "")
        + (", aftermath: End." if rung == ends else "")
        + (", leaves: steward fears sheriff}" if rung != "murder" else "}")
        for rung in RUNGS
    ]
    (tmp_path / "beats.yaml").write_text("replace: true\nrows:\n" + "\n".join(lines))
    town = forge_town(load_pack(folders=[tmp_path]), TownOrder("elm", stage="pride"))
    assert town.troubles[0].if_nobody_comes == forecast


@pytest.mark.parametrize("setting", settings())
def test_a_forecast_names_nobody_whom_the_account_has_not(setting):
    pack, with_names = load_pack(setting), 0
    for seed in range(200):
        town = forge_town(pack, TownOrder(f"ahead-{seed}", stage=RUNGS[seed % len(RUNGS)]))
        named = set(names_in(town.troubles[0].if_nobody_comes)) & set(town.people)
        with_names += bool(named)
        assert named <= set(town.principals()), [step.beat for step in town.troubles[0].plot.steps]
    assert with_names > 150


def test_no_principal_has_the_name_that_the_town_bears(pack):
    plain = forge_town(pack, TownOrder("namesake", name="Elm"))
    given = plain.people[plain.principals()[0]].given
    town = forge_town(pack, TownOrder("namesake", name=f"{given}'s Grove"))
    assert given not in [town.people[who].given for who in town.principals()]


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
