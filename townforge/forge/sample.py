"""Rolls on one table by itself, with made-up people and a made-up town for whatever its rows name."""

from collections.abc import Iterator

from townforge.errors import UserError, one_of
from townforge.forge.roller import Roller
from townforge.forge.towns.folk import Folk
from townforge.forge.towns.ground import found_town
from townforge.forge.towns.order import TownOrder
from townforge.forge.towns.settling import settle
from townforge.forge.towns.town import town_roller
from townforge.packs.pack import Pack
from townforge.packs.rows import Entry, Row
from townforge.packs.setting import Size
from townforge.prose.tokens import Token

MOST_ROLLS = 1_000_000


def roll_table(pack: Pack, name: str, count: int, seed: str, unique: bool = False) -> Iterator[str]:
    name = one_of(name, sorted(pack.tables), "table")
    roles, rows = pack.tables[name].roles, len(pack.rows(name, Entry))
    if not 1 <= count <= MOST_ROLLS:
        raise UserError(f"Roll from 1 to {MOST_ROLLS:,} times, not {count}.")
    if unique and count > rows:
        raise UserError(f"'{name}' has {rows} rows, too few for {count} rolls without a repeat. Ask for fewer.")
    roller = town_roller(pack, seed)
    town = found_town(TownOrder(seed), (roller / "size").roll("sizes", Size), (), roller / "ground")
    teller, scope = town.teller(), {}
    for index in range(count):
        row = roller.deal(name, Entry) if unique else roller.roll(name, Entry)
        if roles:
            folk = _stand_ins(roles, row, roller / index)
            peopled, ids = settle(town, folk, list(folk.people), roller / index)
            teller, scope = (
                peopled.teller(),
                {role: Token(ids[who]) for role, who in zip(roles, folk.people, strict=True)},
            )
        yield str(teller.tell(roller.pieces(row.headline, scope)))


def _stand_ins(roles: list[str], row: Entry, roller: Roller) -> Folk:
    folk = Folk()
    ages, pronouns = (row.ages, row.pronouns) if isinstance(row, Row) else (None, None)
    for role in roles:
        who = folk.invent(roller.chance.between(*ages or (20, 70)), pronouns or roller.chance.pick(("he", "she")))
        folk.change(who, home=f"#{role}")
    return folk
