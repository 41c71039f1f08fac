"""Gives someone a new name or pronouns. Prose holds tokens, so no ordinary word is touched."""

import re
from typing import Any

from townforge.errors import UserError, one_of
from townforge.forge.names import tidy_name
from townforge.forge.revise.revision import Revision, describe
from townforge.forge.towns.fingerprints import edited, marked, pieces_of
from townforge.forge.towns.settling import tokens_of
from townforge.model.town import Town
from townforge.prose.pronouns import tidy_pronouns
from townforge.prose.tokens import Piece, Token, free_id, parse, write
from townforge.record import map_prose


def find_person(town: Town, typed: str) -> str:
    """The id of the person whom a GM means by an id, a name or an office."""
    plain = " ".join(typed.lower().removeprefix("$").split())
    if plain in town.people:
        return plain
    for field in ("name", "given", "office", "surname"):
        found = [who for who, person in town.people.items() if plain and getattr(person, field).lower() == plain]
        if len(found) > 1:
            raise UserError(f"'{typed}' could be any of: {', '.join(found)}. Give one of those.")
        if found:
            return found[0]
    return one_of(typed, town.people, "person")


def rename(town: Town, who: str, name: str | None = None, pronouns: str | None = None) -> Revision:
    """A single word replaces the given name and keeps the surname."""
    if name is None and pronouns is None:
        raise UserError("Give a new name, or --pronouns, or both.")
    old = person = town.people[who]
    if name is not None:
        name = tidy_name(name)
        person = person.but(name=name if " " in name or " " not in old.name else f"{name} {old.surname}", called="")
        if twin := next((each for key, each in town.people.items() if key != who and each.given == person.given), None):
            raise UserError(
                f"{twin.name} is already called {person.given}, and the story would confuse them. Choose another."
            )
    if pronouns is not None:
        person = person.but(pronouns=tidy_pronouns(pronouns))
    if person == old:
        raise UserError(f"{old.name} already has that name and those pronouns.")
    follows_name = who.rstrip("_0123456789") == free_id(old.given, ()) and person.given != old.given
    key = free_id(person.given, tokens_of(town) - {who}) if follows_name else who
    renamed = _with_id(town.but(people=town.people | {who: person}), who, key, old.name)

    own = edited(town)
    pairs = zip(pieces_of(town), pieces_of(renamed).values(), strict=True)
    rolled = [
        text for address, text in pairs if address not in own and (name is None or address != ("people", who, "name"))
    ]
    left = re.compile(rf"(?<![$\w]){re.escape(old.given)}\b")
    kept = [
        describe(renamed, at)
        for at, text in pieces_of(renamed).items()
        if old.given != person.given and left.search(text)
    ]
    return Revision(
        marked(renamed, rolled), [f"{old.name} ({old.pronouns}) is now {person.name} ({person.pronouns})."], kept
    )


def _with_id(town: Town, old: str, new: str, full_name: str) -> Town:
    """Moves every mention to a new id. The whole old name, typed out, can mean nobody else, so it becomes a token."""
    typed_out = re.compile(rf"\b{re.escape(full_name)}\b" if " " in full_name else r"(?!)")

    def swap(who: str) -> str:
        return new if who == old else who

    def reword(_: Any, text: str) -> str:
        pieces: list[Piece] = []
        for piece in parse(text):
            if isinstance(piece, str):
                first, *rest = typed_out.split(piece)
                pieces += [first, *(each for run in rest for each in (Token(new, "full"), run))]
            else:
                pieces.append(piece._replace(name=swap(piece.name)) if isinstance(piece, Token) else piece)
        return text if tuple(pieces) == parse(text) else write(pieces)

    def swapped(record: Any, *fields: str) -> Any:
        values = {field: getattr(record, field) for field in fields} if record else {}
        return record and record.but(
            **{f: swap(v) if isinstance(v, str) else [*map(swap, v)] for f, v in values.items()}
        )

    town = map_prose(town, reword)
    troubles = [
        each.but(
            cult=swapped(each.cult, "sorcerer", "members", "possessed"),
            plot=each.plot and each.plot.but(cast={slot: swap(who) for slot, who in each.plot.cast.items()}),
        )
        for each in town.troubles
    ]
    return town.but(
        people={swap(who): swapped(person, "parents", "spouses") for who, person in town.people.items()},
        ties=[swapped(tie, "source", "to") for tie in town.ties],
        troubles=troubles,
        letter=swapped(town.letter, "writer"),
    )
