import pytest

from townforge import api
from townforge.errors import UserError
from townforge.forge.revise.parts import reroll
from townforge.forge.revise.revision import Reviser
from townforge.forge.revise.rungs import advance
from townforge.importers.starter import start_tables
from townforge.packs.load import load_pack
from townforge.packs.pack import settings

OWN = """
offshoots:
  - id: bell-rope
    rung: pride
    beside: ringer {fact} hand
    cast: {{roper: {{trade: roper}}}}
    text: After $ringer slighted $hand, $roper {verb} the rope.
    shows: It frays.
"""


def story_of(trouble):
    return trouble.stages[0].beat.partition("-")[0]


def shared(town):
    first, second = (set(trouble.stages[0].mentions) & set(town.people) for trouble in town.troubles[:2])
    return first & second


@pytest.mark.parametrize("setting", settings())
def test_a_second_trouble_grows_from_the_first_wrong_and_keeps_the_cast_to_nine(setting):
    for seed in range(60):
        town = api.forge(f"beside-{seed}", troubles=2, setting=setting)
        first, second = town.troubles
        assert story_of(first) == story_of(second), seed
        assert shared(town), seed
        assert second.crossing
        assert len(town.principals()) <= 9, seed
        assert not [who for who, person in town.people.items() if "\n" in person.wants]


def test_a_story_with_no_offshoot_gets_another_story_that_shares_a_person(tmp_path):
    start_tables(tmp_path)
    town = api.forge("elm", story="bell", stage="murder", troubles=2, tables=tmp_path)
    first, second = ({who for stage in each.stages for who in stage.mentions} for each in town.troubles)
    assert story_of(town.troubles[1]) != "bell"
    assert first & second & set(town.people)


def test_a_gms_own_offshoot_is_played_by_the_first_troubles_people(tmp_path):
    start_tables(tmp_path)
    (tmp_path / "rope.yaml").write_text(OWN.format(fact="bell-shames", verb="cut"))
    town = api.forge("elm", story="bell", troubles=2, tables=tmp_path)
    cast = town.troubles[0].plot.cast
    assert town.troubles[1].stages[0].text.startswith(f"After ${cast['ringer']} slighted ${cast['hand']}, ")


@pytest.mark.parametrize(
    ("fact", "verb", "message"),
    [
        ("bell-shame", "cut", "rope.yaml:5: No pride beat leaves 'bell-shame'. Did you mean bell-shames"),
        ("bell-shames", "and $belfry cut", r"rope.yaml:7: \$belfry is not a role"),
    ],
)
def test_an_offshoot_that_cannot_grow_is_refused_by_line(tmp_path, fact, verb, message):
    start_tables(tmp_path)
    (tmp_path / "rope.yaml").write_text(OWN.format(fact=fact, verb=verb))
    with pytest.raises(UserError, match=message):
        load_pack(folders=[tmp_path])


def test_rerolling_an_offshoot_gives_another_and_leaves_the_first_trouble_alone(forge, pack):
    town = forge(stage="sin", troubles=2)
    after = reroll(Reviser(town, pack), "trouble-2").town
    assert after.troubles[1].stages[0].beat != town.troubles[1].stages[0].beat
    assert story_of(after.troubles[1]) == story_of(town.troubles[0])
    assert shared(after)
    assert (after.troubles[0], after.arrival) == (town.troubles[0], town.arrival)


@pytest.mark.parametrize("part", ["pride", "trouble"])
def test_an_offshoot_follows_when_the_first_wrong_is_rerolled(forge, pack, part):
    for seed in range(6):
        after = reroll(Reviser(forge(seed, stage="sin", troubles=2, story="charity"), pack), part).town
        first, second = after.troubles
        assert story_of(first) == story_of(second)
        lent = set(second.plot.cast) - {"steward", "sheriff"} & set(first.plot.cast)
        assert lent
        assert all(first.plot.cast[role] == second.plot.cast[role] for role in lent)
        assert not list(after.faults())


def test_a_kept_offshoot_stays_and_the_gm_is_told(forge, pack):
    town = forge(stage="sin", troubles=2)
    town = town.but(troubles=[town.troubles[0], town.troubles[1].but(keep=True)])
    revision = reroll(Reviser(town, pack), "trouble")
    assert revision.town.troubles[1].stages == town.troubles[1].stages
    assert "trouble 2" in revision.kept


def test_an_offshoot_advances_to_its_last_rung_and_no_further(forge, pack):
    town = advance(Reviser(forge(stage="pride", troubles=2), pack), 1).town
    assert [stage.stage for stage in town.troubles[1].stages] == ["pride", "sin"]
    with pytest.raises(UserError, match="its last rung"):
        advance(Reviser(town, pack), 1)
