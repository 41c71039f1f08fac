"""Fills in a block's blanks, to fit a person's trade, manner and place among others."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from townforge.forge.roller import Roller
from townforge.forge.stats.blocks import fresh
from townforge.forge.towns.folk import AGE_IF_UNKNOWN
from townforge.model import kin
from townforge.model.people import Person
from townforge.model.stats import Belonging, Block, Rated
from townforge.model.town import Town
from townforge.packs.dogs import Cued, Gear, Rating
from townforge.packs.pack import Pack
from townforge.packs.rows import Row
from townforge.packs.setting import Word
from townforge.prose.telling import Teller
from townforge.prose.tokens import Token, capitalise, escape
from townforge.record import Record, map_prose

R = TypeVar("R", bound=Record)

_NOT_A_WORD = re.compile(r"\$[\w.]+|[^\w'-]+")


def cued_by(text: str) -> Callable[[Cued], bool]:
    """Whether a row has a cue that starts a word of this text."""
    words = " " + _NOT_A_WORD.sub(" ", text.lower())
    return lambda row: any(f" {cue}" in words for cue in row.cues)


def belonging(row: Gear, roller: Roller) -> Belonging:
    rows = (row.quality, "gun") if row.gun else (row.quality,)
    dice = (roller.pack.choice("belonging_dice", Rating, each, "row of belonging_dice").text for each in rows)
    return Belonging(name=roller.expand(row.text), dice=" ".join(dice))


def named(blanks: Sequence[Rated], names: Iterable[str]) -> list[Rated]:
    """These ratings, with the names written into the blank ones for as long as they last."""
    left = iter(names)
    return [each if each.name else each.but(name=next(left, "")) for each in blanks]


def flesh_out(block: Block, who: str, person: Person, bonds: Sequence[str], roller: Roller) -> Block:
    """One trait comes of the trade and one of the manner. Sharing a roller keeps people's traits apart."""
    age = AGE_IF_UNKNOWN if person.age is None else person.age

    def suits(row: Row) -> bool:
        return row.suits(age, person.pronouns)

    def cued(table: str, shape: type[Cued], text: str) -> Cued | None:
        fits = cued_by(text)
        rows = [row for row in roller.pack.rows(table, shape) if fits(row) and suits(row)] if text else []
        wanted = set(map(id, rows))
        return (roller.draw(table, shape, lambda row: id(row) in wanted) or roller.chance.pick(rows)) if rows else None

    work = person.office or person.trade
    own = [cued("npc_trade_traits", Cued, work), cued("npc_manner_traits", Cued, person.manner)]
    traits: list[Row | None] = [row for row in own if row]
    traits += [_any(roller, "npc_traits", Row, suits) for _ in block.traits[len(traits) :]]
    things = [cued("npc_tools", Gear, work), _any(roller, "npc_belongings", Gear, suits)]
    others = (fresh(roller, "npc_relationships") for _ in block.relationships)
    return block.but(
        traits=named(block.traits, (roller.expand(row.text, {"self": Token(who)}) for row in traits if row)),
        relationships=named(named(block.relationships, bonds), others),
        belongings=[belonging(row, roller) for row in things if isinstance(row, Gear)],
    )


def _any(roller: Roller, table: str, shape: type[Row], suits: Callable[[Row], bool]) -> Row | None:
    """A new row if one is left, and otherwise one that has been used."""
    if row := roller.draw(table, shape, suits):
        return row
    rows = list(filter(suits, roller.pack.rows(table, shape)))
    return roller.chance.pick(rows) if rows else None


def bonds_of(graph: kin.Graph, who: str) -> dict[str, str]:
    """A name for each of a person's relationships: their own ties, latest first, then others' to them, then kin."""
    bonds: dict[str, str] = {}
    for _, other, tie in reversed(list(graph.out_edges(who, data=True))):
        if "label" in tie:
            bonds.setdefault(other, f"{escape(capitalise(tie['label']))} ${other}")
    for other, _, tie in reversed(list(graph.in_edges(who, data=True))):
        if "label" in tie:
            bonds.setdefault(other, f"${other}, who {escape(tie['label'])} ${who}.them")
    for other, bond in sorted(kin.close_kin(graph, who).items(), key=lambda pair: not graph.nodes[pair[0]]["alive"]):
        bonds.setdefault(other, f"${other}, ${who}.their ${other}.{bond}")
    bonds.pop(who, None)
    return bonds


def lone_teller(pack: Pack, person: Person) -> Teller:
    """Tells of one person, `$self`, who is in no town."""
    words = {row.id: row.text for table in ("words", "landmarks") for row in pack.rows(table, Word)}
    return Town(name="town", people={"self": person}, words=words).teller()


def finished(record: R, teller: Teller) -> R:
    """A record with its tokens told, for a file that has no people to give them meaning."""
    return map_prose(record, lambda _, text: escape(teller.plain(text)))
