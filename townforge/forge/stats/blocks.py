"""The dice of stat blocks: proto-NPCs, groups, sorcerers and the possessed."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from townforge.chance import Chance
from townforge.errors import UserError
from townforge.forge.roller import Roller
from townforge.model.stats import MOST_LISTED, MOST_STAT, Batch, Block, Demon, Power, Rated
from townforge.packs.dogs import Number, PowerRow, Rating, StatLine
from townforge.packs.load import DEFAULT_SETTING
from townforge.packs.pack import Pack, read_pack
from townforge.packs.rows import Row
from townforge.prose.tokens import capitalise
from townforge.rules.pools import STATS, read_pool

LENT_TABLES = (
    *("npc_stats", "npc_trait_dice", "npc_relationship_dice", "npc_free_dice", "npc_blood", "npc_numbers"),
    *("npc_possessed_dice", "npc_sorcerer_dice", "npc_powers", "npc_manifestations", "belonging_dice"),
)


def with_dice(pack: Pack) -> Pack:
    """A setting with no dice of its own borrows the default setting's, but none of its traits."""
    if all(name in pack.tables for name in LENT_TABLES):
        return pack
    lender = read_pack(DEFAULT_SETTING).tables
    return Pack(pack.setting, {name: lender[name] for name in LENT_TABLES} | pack.tables, pack.avoid)


def number(pack: Pack, name: str) -> int:
    for row in pack.rows("npc_numbers", Number):
        if row.id == name:
            return row.number
    raise UserError(f"The table 'npc_numbers' has no row with the id '{name}'. Add one, or leave out 'replace'.")


def fresh(roller: Roller, table: str) -> str:
    """A row that this roller has not given before; or a blank, when there is none."""
    row = roller.draw(table, Row)
    return roller.expand(row.text) if row else ""


def spread_dice(count: int, chance: Chance) -> Counter[str]:
    return Counter(chance.pick(STATS) for _ in range(count))


@lru_cache(maxsize=1_000)
def _rated(dice: str, name: str = "") -> Rated:
    """Records never change, so every blank of one rating can be the same one."""
    return Rated(name=name, dice=dice)


def _blanks(roller: Roller, table: str, count: int) -> list[Rated]:
    return [_rated(roller.roll(table, Rating).text) for _ in range(count)]


def roll_block(roller: Roller) -> Block:
    pack = roller.pack
    dealt = roller.chance.shuffled(map(int, roller.roll("npc_stats", StatLine).text.split()))
    blood = [_rated(row.text, capitalise(row.id)) for row in pack.rows("npc_blood", Rating)]
    return Block(
        **dict(zip(STATS, dealt, strict=True)),
        traits=_blanks(roller, "npc_trait_dice", number(pack, "traits")),
        relationships=blood + _blanks(roller, "npc_relationship_dice", number(pack, "relationships")),
    )


def roll_batch(roller: Roller) -> Batch:
    blocks = [roll_block(roller) for _ in range(number(roller.pack, "blocks"))]
    free = [roller.roll("npc_free_dice", Rating).text for _ in range(number(roller.pack, "free-dice"))]
    return Batch(blocks=blocks, free_dice=free)


def as_group(block: Block, others: Sequence[str], roller: Roller) -> Block:
    """A block with more members. Each adds stat dice, and a trait named by who they are, if known, and their role."""
    more = spread_dice(len(others) * number(roller.pack, "member-dice"), roller.chance)
    roles = [
        blank.but(name=capitalise(", ".join(filter(None, [who, fresh(roller, "npc_group_roles")]))))
        for who, blank in zip(others, _blanks(roller, "npc_trait_dice", len(others)), strict=True)
    ]
    stats = {stat: min(dice + more[stat], MOST_STAT) for stat, dice in block.stats.items()}
    return block.but(**stats, members=len(others) + 1, traits=(block.traits + roles)[:MOST_LISTED])


def roll_demon(roller: Roller, sorcerer: bool, possessed: bool) -> Demon:
    dice = roller.roll("npc_sorcerer_dice" if sorcerer else "npc_possessed_dice", Rating).text
    marks = range(len(read_pool(dice)) if possessed else 0)
    powers = filter(None, (roller.draw("npc_powers", PowerRow) for _ in marks))
    return Demon(
        name=fresh(roller, "npc_demons"),
        dice=dice,
        sorcerer=sorcerer,
        manifestations=list(filter(None, (fresh(roller, "npc_manifestations") for _ in marks))),
        powers=[Power(name=capitalise(row.id), does=roller.expand(row.text)) for row in powers],
    )
