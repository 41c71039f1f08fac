"""The two ideals of an encounter, and what they make together."""

from collections.abc import Sequence
from dataclasses import dataclass

from townforge.chance import Chance
from townforge.errors import UserError
from townforge.forge.names import tidy_name
from townforge.forge.roller import Roller
from townforge.model.encounter import Pole
from townforge.packs.encounter import IDEAL_PARTS, Ideal, Line, Synthesis
from townforge.packs.pack import Pack
from townforge.prose.tokens import Token, capitalise

LONGEST_IDEAL = 40


@dataclass(frozen=True)
class Held:
    """An ideal under the name that the table uses for it. `row` supplies its scenes."""

    name: str
    row: Ideal

    @property
    def listed(self) -> bool:
        return self.name == self.row.name


def line(roller: Roller, key: str, **scope: str) -> str:
    return roller.expand(roller.pack.choice("encounter_lines", Line, key, "line in encounter_lines").text, scope)


def _unlisted(roller: Roller, name: str) -> Held:
    return Held(name, roller.deal("encounter_other_ideals", Ideal))


def _named(roller: Roller, typed: str) -> Held:
    if not 1 <= len(typed.strip()) <= LONGEST_IDEAL:
        raise UserError(f"An ideal is a word or phrase of 1 to {LONGEST_IDEAL} characters. Give another.")
    name, ideals = capitalise(tidy_name(typed)), roller.pack.rows("encounter_ideals", Ideal)
    listed = (Held(row.name, row) for row in ideals if name.lower() in (row.id, row.name.lower()))
    kindred = (Held(name, row) for row in ideals if name.lower() in row.kindred)
    return next(listed, None) or next(kindred, None) or _unlisted(roller, name)


def _rolled(roller: Roller, *others: Held | None) -> Held:
    row = roller.draw("encounter_ideals", Ideal, lambda row: all(row is not held.row for held in others if held))
    if row is None:
        raise UserError("Every ideal in 'encounter_ideals' is taken. Name the Antithesis yourself, or add ideals.")
    return Held(row.name, row)


def opposed_to(pack: Pack, seed: str, ideals: Sequence[str]) -> str:
    """An Antithesis that none of the players holds."""
    roller = Roller(pack, Chance(seed) / "antithesis")
    return _rolled(roller, *(_named(roller, ideal) for ideal in ideals)).name


def choose_ideals(roller: Roller, thesis: str | None, antithesis: str | None) -> tuple[Held, Held]:
    first, second = (None if typed is None else _named(roller, typed) for typed in (thesis, antithesis))
    first = first or _rolled(roller, second)
    second = second or _rolled(roller, first)
    if first.name.casefold() == second.name.casefold():
        raise UserError(f"{first.name} cannot be both Thesis and Antithesis. An encounter needs two different ideals.")
    if first.row is second.row:
        # Two words for one ideal would be given the same answer to every trial.
        return _unlisted(roller, first.name), _unlisted(roller, second.name)
    return first, second


def ideal_scope(roller: Roller, thesis: Held, antithesis: Held) -> dict[str, str]:
    """`$thesis_creed`, `$antithesis_emblem` and the rest."""
    return {
        f"{pole}_{part}": roller.expand(getattr(held.row, part), {"ideal": Token(pole)})
        for pole, held in (("thesis", thesis), ("antithesis", antithesis))
        for part in IDEAL_PARTS
    }


def pole_of(roller: Roller, held: Held) -> Pole:
    borrowed = held.row.means and not held.listed
    means = line(roller, "kindred", ideal=held.row.name) if borrowed else roller.expand(held.row.means)
    return Pole(name=held.name, means=means)


def synthesis_of(roller: Roller, thesis: Held, antithesis: Held) -> Pole:
    row = roller.draw("encounter_syntheses", Synthesis, lambda row: {*row.of} == {thesis.row.id, antithesis.row.id})
    joined = (" with " if " " in thesis.name + antithesis.name else "-in-").join([thesis.name, antithesis.name])
    name = row.name if row and thesis.listed and antithesis.listed else joined
    return Pole(name=name, means=roller.expand(row.means) if row else line(roller, "synthesis"))
