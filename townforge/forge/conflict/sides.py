"""Makes the sides of a conflict from saved blocks and from what is typed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from townforge.errors import UserError, suggest
from townforge.forge.stats.fleshing import finished
from townforge.model.npcs import Npcs
from townforge.model.party import Party
from townforge.model.saved import Saved
from townforge.model.stats import MOST_STAT, Batch, Block
from townforge.model.town import Town
from townforge.packs.dogs import PowerRow
from townforge.packs.pack import Pack
from townforge.prose.telling import Teller
from townforge.prose.tokens import capitalise
from townforge.rules.pools import DICE, SIZES, STATS, Pool, read_pool
from townforge.rules.sides import Asset, Side

LONGEST_HANDLE = 40
_STATS = re.compile(r"[0-9]{1,3}(?:[/,][0-9]{1,3})*")


@dataclass(frozen=True)
class Listing:
    """A saved block, the one word that it goes by at the table, and every name that finds it."""

    handle: str
    names: tuple[str, ...]
    block: Block


def listings(things: Iterable[Saved]) -> list[Listing]:
    return [listing for thing in things for listing in _listed(thing)]


def _listing(full: str, block: Block, teller: Teller, *more: str) -> Listing:
    words = full.split()
    handle = words[-1] if block.members > 1 else words[0]
    return Listing(capitalise(handle), (handle, full, *more), finished(block, teller))


def _numbered(batches: Iterable[Batch], teller: Teller) -> Iterator[Listing]:
    for number, block in enumerate((block for batch in batches for block in batch.blocks), 1):
        yield _listing(teller.plain(block.name).strip() or f"npc{number}", block, teller, f"npc{number}", str(number))


def _listed(thing: Saved) -> Iterator[Listing]:
    if isinstance(thing, Party):
        yield from (_listing(dog.name.strip() or "dog", dog.stats, thing.teller()) for dog in thing.dogs)
    elif isinstance(thing, Npcs):
        yield from _numbered(thing.batches, thing.teller())
    elif isinstance(thing, Town):
        teller = thing.teller()
        for who, person in thing.people.items():
            if person.stats:
                yield _listing(person.name.strip() or who, person.stats, teller, who, person.given, person.office)
        for cult in (trouble.cult for trouble in thing.troubles):
            if cult and cult.stats:
                yield _listing(teller.plain(cult.name).strip() or "cult", cult.stats, teller, "cult")
        yield from _numbered(filter(None, [thing.npcs]), teller)
    else:
        raise UserError(f"{thing.name} is of the kind '{thing.kind}', and has no blocks. Give a town, party or npcs.")


def _find(word: str, known: list[Listing]) -> Listing:
    found = [each for each in known if word.casefold() in (name.casefold() for name in each.names if name)]
    if len(found) > 1:
        raise UserError(f"More than one block answers to '{word}'. Use a full name, or give fewer files.")
    if not found:
        close = suggest(word, dict.fromkeys(each.handle.lower() for each in known))
        advice = f"{close} For a town's people, first run: townforge npcs --town FILE" if known else ""
        raise UserError(
            f"No block is called '{word[:LONGEST_HANDLE]}'."
            + (advice or " Name a file with --from, or type one: Zeke=3/3/4/3 or Storm=4d6+2d10")
        )
    return found[0]


def read_side(typed: str, known: list[Listing], pack: Pack) -> tuple[Side, Pool]:
    """`Amos`, `Zeke=npc3`, `Zeke=3/3/4/3` or `Storm=4d6+2d10`, and the opening pool if it has no stats."""
    name, equals, what = (part.strip() for part in typed.partition("="))
    if not equals:
        listing = _find(name, known)
        return _side_of(capitalise(name) if name.isalpha() else listing.handle, listing.block, pack), ()
    if len(name.split()) != 1 or len(name) > LONGEST_HANDLE or "," in name:
        raise UserError(f"A side's name is one word of up to {LONGEST_HANDLE} letters, like Zeke=3/3/4/3.")
    if DICE.match(what):
        return Side(name), read_pool(what)
    if _STATS.fullmatch(what) and not (known and what.isdecimal()):
        numbers = [int(number) for number in re.split("[/,]", what)]
        if len(numbers) != len(STATS) or not all(1 <= number <= MOST_STAT for number in numbers):
            raise UserError(f"'{what}' should be Acuity/Body/Heart/Will, each 1 to {MOST_STAT}, like 3/3/4/3.")
        return Side(name, dict(zip(STATS, numbers, strict=True))), ()
    return _side_of(name, _find(what, known).block, pack), ()


def _side_of(name: str, block: Block, pack: Pack) -> Side:
    teller, assets = Teller({}, {}), []
    for kind, things in (("trait", block.traits), ("relationship", block.relationships), ("thing", block.belongings)):
        for number, thing in enumerate(things, 1):
            label, pool = teller.plain(thing.name) or f"{kind} {number}", read_pool(thing.dice)
            is_gun = kind == "thing" and len(pool) > 1 and SIZES[0] in pool  # Nothing else adds a d4.
            assets.append(Asset(f"{label} (gun)" if is_gun else label, pool))
    powers = []
    if demon := block.demon:
        rows = pack.by_id("npc_powers", PowerRow)
        powers = [rows[key] for power in demon.powers if (key := power.name.lower()) in rows]
        called = ", ".join(filter(None, ["Demon", teller.plain(demon.name)]))
        assets.append(Asset(called, read_pool(demon.dice), tuple(arena for row in powers for arena in row.arenas)))
    spares, worsens = sum(row.spares for row in powers), sum(row.worsens for row in powers)
    return Side(name, block.stats, tuple(assets), demonic=bool(demon), spares=spares, worsens=worsens)
