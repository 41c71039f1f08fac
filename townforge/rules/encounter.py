"""The dice of a spiritual encounter: a number, a range that widens with each miss, and four endings."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self, cast, get_args

from pydantic import Field, model_validator

from townforge.errors import UserError, one_of
from townforge.record import Record

Side = Literal["under", "over", "inside"]
Ending = Literal["at_once", "thesis", "antithesis", "both"]
Ground = Literal["plain", "holy", "diabolical"]
Modification = Literal[
    "open-minded",
    "unquestioning",
    "deep-thinker",
    "deep-lore",
    "witch-hunter",
    "unwavering",
    "firmly-held",
    "diabolical-presence",
    "holy-place",
    "relic-of-virtues",
]
ENDINGS: tuple[Ending, ...] = get_args(Ending)
GROUNDS: tuple[Ground, ...] = get_args(Ground)
MODIFICATIONS: tuple[Modification, ...] = get_args(Modification)

Figure = Annotated[int, Field(ge=1, le=40)]


class Rules(Record):
    """The numbers of the game."""

    die: Figure
    holy_die: Figure
    diabolical_die: Figure
    lowest: Figure = Field(description="The lowest number that a player may declare.")
    highest: Figure
    widen: Figure = Field(description="How far a miss moves one end of the range.")
    nudge: Figure = Field(description="How far Open-Minded and Unquestioning may move a roll.")
    unwavering: Figure = Field(description="How many numbers an Unwavering player may start with.")
    deep_thinker: Figure = Field(description="How often a Deep Thinker may reach Synthesis.")

    @model_validator(mode="after")
    def _numbers_are_on_the_die(self) -> Self:
        if not self.lowest <= self.highest <= self.die:
            raise ValueError("'lowest' may not be over 'highest', nor 'highest' over 'die'. Change one.")
        return self


@dataclass(frozen=True)
class Range:
    low: int
    high: int

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"

    def side(self, roll: int) -> Side:
        return "under" if roll < self.low else "over" if roll > self.high else "inside"

    def widened(self, side: Side, rules: Rules) -> "Range":
        if side == "under":
            return Range(max(1, self.low - rules.widen), self.high)
        return Range(self.low, min(rules.die, self.high + rules.widen)) if side == "over" else self


@dataclass(frozen=True)
class Seeker:
    """One player's way through the vision so far."""

    name: str
    thesis: str
    declared: Range
    range: Range
    modifications: tuple[Modification, ...] = ()
    sides: tuple[Side, ...] = ()
    relics: int = 0
    """Possessions given up for rerolls."""
    done: bool = False

    @property
    def syntheses(self) -> int:
        return self.sides.count("inside")

    @property
    def ending(self) -> Ending:
        return ending_of("under" in self.sides, "over" in self.sides)


def ground_called(typed: str) -> Ground:
    return cast(Ground, one_of(typed, GROUNDS, "ground"))


def ending_of(under: bool, over: bool) -> Ending:
    if under:
        return "both" if over else "thesis"
    return "antithesis" if over else "at_once"


def declare(
    rules: Rules, name: str, thesis: str, numbers: Range, modifications: tuple[Modification, ...] = ()
) -> Seeker:
    if not rules.lowest <= numbers.low <= numbers.high <= rules.highest:
        raise UserError(f"{name} cannot start at {numbers}. A player's number is {rules.lowest} to {rules.highest}.")
    if numbers.low < numbers.high and "unwavering" not in modifications:
        raise UserError(f"{name} cannot start at {numbers}. Only an Unwavering player declares a range.")
    if numbers.high - numbers.low >= rules.unwavering:
        raise UserError(f"{name} cannot start at {numbers}. Unwavering allows up to {rules.unwavering} numbers.")
    return Seeker(name, thesis, numbers, numbers, modifications)


def die_for(rules: Rules, seeker: Seeker, ground: Ground) -> int:
    if ground == "holy" and "holy-place" in seeker.modifications:
        return rules.holy_die
    if ground == "diabolical" and "diabolical-presence" not in seeker.modifications:
        return rules.diabolical_die
    return rules.die


def nudges(rules: Rules, seeker: Seeker, roll: int, die: int) -> list[int]:
    """The amounts by which this player may move a roll. It stays on the die."""
    least = -rules.nudge if "unquestioning" in seeker.modifications else 0
    most = rules.nudge if "open-minded" in seeker.modifications else 0
    return [by for by in range(least, most + 1) if by and 1 <= roll + by <= die]


def may_fight(seeker: Seeker, roll: int) -> bool:
    return "witch-hunter" in seeker.modifications and roll <= seeker.declared.high


def after_roll(rules: Rules, seeker: Seeker, roll: int) -> Seeker:
    side = seeker.range.side(roll)
    return replace(seeker, range=seeker.range.widened(side, rules), sides=(*seeker.sides, side), done=side == "inside")


def may_go_on(rules: Rules, seeker: Seeker) -> bool:
    return seeker.done and "deep-thinker" in seeker.modifications and seeker.syntheses < rules.deep_thinker


def going_on(seeker: Seeker) -> Seeker:
    """A Deep Thinker starts again from the declared number."""
    return replace(seeker, range=seeker.declared, done=False)
