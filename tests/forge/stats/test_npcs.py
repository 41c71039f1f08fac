from collections import Counter
from math import sqrt

import pytest

from townforge.chance import Chance
from townforge.forge.roller import Roller
from townforge.forge.stats.blocks import roll_batch
from townforge.forge.stats.fleshing import cued_by
from townforge.forge.stats.npcs import forge_npcs, stat_town, with_stats
from townforge.model import kin
from townforge.packs.dogs import Cued, Gear
from townforge.packs.pack import Pack
from townforge.packs.rows import Row
from townforge.prose.tokens import names_in
from townforge.rules.pools import read_pool

STAT_LINES = ["4322", "4332", "4432", "5432", "5532", "4443", "5443", "5543", "6543", "6554"]
TRAIT_DICE = ["2d4", "1d4", "1d6", "1d8", "1d10", "2d6", "2d8", "2d10"]
FREE_DICE = ["2d4", "2d6", "4d6", "1d8", "2d8", "1d10"]


def assert_even(counts, outcomes):
    total, share = counts.total(), 1 / len(outcomes)
    assert set(counts) == set(outcomes)
    assert all(abs(counts[each] - total * share) < 4 * sqrt(total * share * (1 - share)) for each in outcomes)


def test_sixty_thousand_blocks_match_the_odds(pack):
    roller = Roller(pack, Chance("odds"))
    lines, traits, bonds, free, highest = (Counter() for _ in range(5))
    for _ in range(10_000):
        batch = roll_batch(roller)
        free.update(batch.free_dice)
        for block in batch.blocks:
            stats = block.stats
            line = "".join(map(str, sorted(stats.values(), reverse=True)))
            lines[line] += 1
            traits.update(trait.dice for trait in block.traits)
            bonds.update(bond.dice for bond in block.relationships if bond.name != "Blood")
            if line[0] != line[1]:
                highest[max(stats, key=stats.get)] += 1
    assert [each.total() for each in (lines, traits, bonds, free)] == [60_000, 240_000, 120_000, 30_000]
    assert_even(lines, STAT_LINES)
    assert_even(traits, TRAIT_DICE)
    assert_even(bonds, [*TRAIT_DICE, "3d6", "3d8"])
    assert_even(free, FREE_DICE)
    assert_even(highest, ["acuity", "body", "heart", "will"])


def test_more_batches_leave_the_first_as_it_was(pack):
    assert forge_npcs(pack, "a", batches=3).batches[0] == forge_npcs(pack, "a").batches[0]
    assert forge_npcs(pack, "b").batches != forge_npcs(pack, "a").batches


def test_there_are_two_hundred_traits_and_one_for_every_trade_and_manner(pack):
    tables = ("npc_traits", "npc_trade_traits", "npc_manner_traits")
    assert len({row.text for table in tables for row in pack.rows(table, Row)}) >= 200
    for table, traits in (("trades", "npc_trade_traits"), ("manners", "npc_manner_traits")):
        texts = [row.text for row in pack.rows(table, Row) if row.suits(30, row.pronouns)]
        assert len(texts) > 100
        assert [text for text in texts if not any(map(cued_by(text), pack.rows(traits, Cued)))] == []


def test_named_people_have_fitting_traits_and_rightly_rated_things(pack):
    by_trade, by_manner = (
        {row.text: row for row in pack.rows(f"npc_{kind}_traits", Cued)} for kind in ("trade", "manner")
    )
    gear = {row.text: row for table in ("npc_tools", "npc_belongings") for row in pack.rows(table, Gear)}
    dice = {"plain": [6], "excellent": [6, 6], "big": [8], "excellent-big": [8, 8], "poor": [4]}
    blocks = [block for batch in forge_npcs(pack, "a", batches=30, named=True).batches for block in batch.blocks]
    assert len(blocks) == 180
    for block in blocks:
        work, _, manner = block.about.partition(". ")
        assert cued_by(work)(by_trade[block.traits[0].name])
        assert block.traits[1].name not in by_manner or cued_by(manner)(by_manner[block.traits[1].name])
        assert len({each.name for each in block.traits + block.relationships} - {""}) == 7
        assert block.belongings
        for thing in block.belongings:
            assert list(read_pool(thing.dice)) == dice[gear[thing.name].quality] + [4] * gear[thing.name].gun


def test_groups_sorcerers_and_the_possessed_follow_their_rules(pack):
    plain = forge_npcs(pack, "a", batches=40)
    for batch, base in zip(
        forge_npcs(pack, "a", batches=40, sorcerer=True, possessed=True, group=5).batches, plain.batches, strict=True
    ):
        sorcerer, possessed, group = batch.blocks[0].demon, batch.blocks[1].demon, batch.blocks[-1]
        assert sorcerer.sorcerer
        assert len(read_pool(sorcerer.dice)) == 4
        count = len(read_pool(possessed.dice))
        assert len(set(possessed.manifestations)) == len({power.name for power in possessed.powers}) == count
        assert sum(group.stats.values()) == sum(base.blocks[-1].stats.values()) + 8
        assert len({trait.name for trait in group.traits[4:]} - {""}) == 4


def test_a_town_with_a_cult_comes_statted_and_an_earlier_one_does_not(forge):
    possessed = 0
    for seed in range(15):
        town = forge(seed, stage="priesthood")
        cult = town.troubles[0].cult
        assert town.people[cult.sorcerer].stats.demon.sorcerer
        assert cult.stats.members == len(cult.people)
        assert sum(cult.stats.stats.values()) == (
            sum(town.people[cult.sorcerer].stats.stats.values()) + 2 * (len(cult.people) - 1)
        )
        assert all(town.people[who].stats.demon.powers for who in cult.possessed)
        assert not list(town.faults())
        possessed += len(cult.possessed)
    assert possessed
    early = forge(stage="doctrine")
    assert len(early.npcs.blocks) == 6
    assert not any(person.stats for person in early.people.values())


def test_only_what_is_missing_is_filled(pack, forge):
    town = forge(stage="priesthood")
    assert with_stats(town, Roller(pack, Chance("other"))) == town
    who = town.troubles[0].cult.sorcerer
    bare = town.people[who].stats.but(demon=None)
    after = with_stats(
        town.but(people=town.people | {who: town.people[who].but(stats=bare)}), Roller(pack, Chance("b"))
    )
    assert after.people[who].stats.demon.sorcerer
    assert after.people[who].stats.but(demon=None) == bare


@pytest.mark.parametrize("seed", range(5))
def test_relationships_come_from_the_graph(pack, forge, seed):
    town = stat_town(pack, "a", forge(seed, stage="murder"), everyone=True)
    graph = town.graph()
    for who, person in town.people.items():
        assert bool(person.stats) == person.alive
        if person.alive:
            near = {*graph.successors(who), *graph.predecessors(who), *kin.siblings(graph, who)}
            named = set(names_in(*(bond.name for bond in person.stats.relationships))) - {who}
            assert named <= near
            assert len(named) == min(2, len(near))


def test_a_setting_without_dice_borrows_them_and_leaves_traits_blank(pack, forge):
    bare = Pack("bare", {name: table for name, table in pack.tables.items() if not name.startswith("npc_")})
    town = forge(stage="sin").but(npcs=None)
    assert with_stats(town, Roller(bare, Chance("a"))) == town
    blocks = [person.stats for person in stat_town(bare, "a", town).people.values() if person.stats]
    assert len(blocks) >= 3
    assert all([trait.name for trait in block.traits] == [""] * 4 for block in blocks)
