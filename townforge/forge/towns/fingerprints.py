"""Tells what was rolled from what the GM wrote, by short fingerprints kept in the town's `rolled`."""

from collections.abc import Collection, Iterable
from hashlib import blake2s

from townforge.model.town import Town
from townforge.record import Record, prose_in
from townforge.yamlfile import Address


def fingerprint(text: str) -> str:
    return blake2s(" ".join(text.split()).encode(errors="replace"), digest_size=3).hexdigest()


def pieces_of(town: Town) -> dict[Address, str]:
    """Everything that a reroll might replace, as text. A stat block is one piece."""
    pieces = {address: text for address, text in prose_in(town).items() if not {"stats", "npcs", "words"} & {*address}}
    pieces["name",] = town.name
    blocks: dict[Address, Record | None] = {("npcs",): town.npcs}
    for who, person in town.people.items():
        pieces["people", who, "name"] = person.name
        blocks["people", who, "stats"] = person.stats
    for index, trouble in enumerate(town.troubles):
        blocks["troubles", index, "cult", "stats"] = trouble.cult and trouble.cult.stats
    return pieces | {
        address: block.model_dump_json(exclude_defaults=True) for address, block in blocks.items() if block
    }


def edited(town: Town) -> dict[Address, str]:
    """The pieces that are the GM's own."""
    rolled = set(town.rolled.split())
    return {address: text for address, text in pieces_of(town).items() if fingerprint(text) not in rolled}


def marked(town: Town, rolled: Iterable[str]) -> Town:
    return town.but(rolled=" ".join(sorted(set(map(fingerprint, rolled)))))


def stamped(town: Town, own: Collection[str] = ()) -> Town:
    """The town with every piece marked as rolled, except these texts of the GM's."""
    return marked(town, (text for text in pieces_of(town).values() if text not in own))
