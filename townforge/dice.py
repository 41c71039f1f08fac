"""Dice notation (`2d6+1`) and the ranges written beside table rows (`1-3`, `97-00`)."""

import re
from dataclasses import dataclass
from itertools import accumulate

from townforge.chance import Chance
from townforge.errors import UserError

MOST_DICE = 100
MOST_SIDES = 100
MOST_SIDES_ALONE = 100_000

_DICE = re.compile(r"([0-9]{0,9})\s*d\s*([0-9]{1,9}|%)(?:\s*([+-])\s*([0-9]{1,6}))?", re.IGNORECASE)
_RANGE = re.compile(r"(-?[0-9]{1,9})(?:\s*(?:[-–—]|to)\s*(-?[0-9]{1,9}))?")


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int
    plus: int = 0

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}" + (f"{self.plus:+}" if self.plus else "")

    @property
    def totals(self) -> range:
        return range(self.count + self.plus, self.count * self.sides + self.plus + 1)

    def roll(self, chance: Chance) -> list[int]:
        return [chance.between(1, self.sides) for _ in range(self.count)]

    def odds(self) -> dict[int, float]:
        """The likelihood of each total."""
        ways = [1]
        for _ in range(self.count):
            sums = [0, *accumulate(ways + [0] * (self.sides - 1))]
            ways = [sums[end] - sums[max(0, end - self.sides)] for end in range(1, len(sums))]
        outcomes = self.sides**self.count
        return {total: count / outcomes for total, count in zip(self.totals, ways, strict=True)}


def parse_dice(text: str) -> Dice:
    match = _DICE.fullmatch(text.strip())
    if not match:
        raise UserError(f"'{text}' is not a roll of dice. Write it like d20, 2d6 or 2d6+1.")
    count, sides, sign, plus = match.groups()
    dice = Dice(int(count or 1), 100 if sides == "%" else int(sides), int(sign + plus) if plus else 0)
    if not (1 <= dice.count <= MOST_DICE and 1 <= dice.sides <= (MOST_SIDES if dice.count > 1 else MOST_SIDES_ALONE)):
        raise UserError(
            f"{text} cannot be rolled. Use 1 to {MOST_DICE} dice of 1 to {MOST_SIDES} sides, "
            f"or one die of up to {MOST_SIDES_ALONE:,}."
        )
    return dice


def parse_ranges(text: str) -> list[range]:
    """The totals named by `3`, `1-4`, `11,12` or `97-00`. As on percentile dice, 00 is 100."""

    def number(digits: str) -> int:
        return 10 ** len(digits) if len(digits) > 1 and not digits.strip("0") else int(digits)

    ranges = []
    for piece in text.split(","):
        match = _RANGE.fullmatch(piece.strip())
        if not match:
            raise UserError(f"'{text}' is not a range of rolls. Write it like 3, 1-4 or 11,12.")
        low, high = number(match[1]), number(match[2] or match[1])
        if low > high:
            raise UserError(f"The range {piece.strip()} runs backward. Put the smaller number first.")
        ranges.append(range(low, high + 1))
    return ranges


def show_range(totals: range) -> str:
    return str(totals.start) if len(totals) == 1 else f"{totals.start}-{totals[-1]}"


def range_faults(dice: Dice, rows: list[list[range]]) -> list[tuple[int, str]]:
    """Each gap, overlap and unreachable range in a dice table, with the index of the row to look at."""
    faults = []
    reached, last = dice.totals.start, 0
    for start, stop, index in sorted((span.start, span.stop, index) for index, row in enumerate(rows) for span in row):
        if start < dice.totals.start or stop > dice.totals.stop:
            span = show_range(range(start, stop))
            faults.append((index, f"{dice} rolls {show_range(dice.totals)}, so it cannot roll all of {span}."))
        elif start < reached:
            shared = show_range(range(start, min(stop, reached)))
            faults.append((index, f"Two rows claim a roll of {shared}. Change one of the ranges."))
        elif start > reached:
            faults.append((index, f"No row covers a roll of {show_range(range(reached, start))}. Widen a range."))
        reached, last = max(reached, stop), index
    if reached < dice.totals.stop:
        faults.append((last, f"No row covers a roll of {show_range(range(reached, dice.totals.stop))}. Widen a range."))
    return faults
