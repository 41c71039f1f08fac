"""Virtues and Vices: pools, contests and disputed sins."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from math import comb
from typing import Annotated

from pydantic import Field

from townforge.chance import Chance
from townforge.dice import MOST_DICE, MOST_SIDES, Dice
from townforge.errors import UserError
from townforge.record import Record

LEAST_VIRTUE, LEAST_SIN = 0, 1

Rating = Annotated[int, Field(ge=0, le=MOST_DICE)]


class Numbers(Record):
    """What a member starts with, and what changes cost."""

    virtue: Rating
    sin: Annotated[int, Field(ge=LEAST_SIN, le=MOST_DICE)]
    proud_sin: Annotated[int, Field(ge=LEAST_SIN, le=MOST_DICE)]
    rating: Rating = Field(description="Of a Blessing, an Opposed Vice and a Secret Vice.")
    new_trait: Rating = Field(description="The Virtue or Sin that a new one of those costs.")
    cure: Rating = Field(description="The Virtue that removing a Secret Vice costs, for each of its points.")
    sides: Annotated[int, Field(ge=2, le=MOST_SIDES, description="The die that the odds are worked out for.")]


@dataclass(frozen=True)
class Soul:
    virtue: int
    sin: int

    def __post_init__(self) -> None:
        if self.virtue < LEAST_VIRTUE:
            raise UserError(f"Virtue can never go below {LEAST_VIRTUE}, and this would make it {self.virtue}.")
        if self.sin < LEAST_SIN:
            raise UserError(f"Sin can never go below {LEAST_SIN}, and this would make it {self.sin}.")


@dataclass(frozen=True)
class Stake:
    """What is added to a roll of Virtue against Sin."""

    helps: int = 0
    """Dice from a Blessing, an Opposed Vice, good play and earlier wins."""
    secret_vice: int = 0
    sin_taken: int = 0
    virtue_spent: int = 0


@dataclass(frozen=True)
class Verdict:
    first_wins: bool
    dice: int


def pools(soul: Soul, stake: Stake, opponent: int | None = None) -> tuple[int, int]:
    """The dice for and against. Both start from the ratings as they stood before any dice were bought."""
    against = soul.sin if opponent is None else opponent
    return soul.virtue + stake.helps + stake.sin_taken + stake.virtue_spent, against + stake.secret_vice


def paid(soul: Soul, stake: Stake) -> Soul:
    return replace(soul, virtue=soul.virtue - stake.virtue_spent, sin=soul.sin + stake.sin_taken)


def judge(first: Sequence[int], second: Sequence[int]) -> Verdict | None:
    """The winner has every die above the loser's best unmatched one. A full tie has no verdict."""
    for mine, theirs in zip_longest(sorted(first, reverse=True), sorted(second, reverse=True), fillvalue=0):
        if mine != theirs:
            return Verdict(mine > theirs, sum(die > min(mine, theirs) for die in (first if mine > theirs else second)))
    return None


def check_pools(first: int, second: int, sides: int) -> None:
    if not 2 <= sides <= MOST_SIDES:
        raise UserError(f"A die here has 2 to {MOST_SIDES} sides, and this one has {sides}.")
    if max(first, second) > MOST_DICE:
        raise UserError(f"A side rolls at most {MOST_DICE} dice, and this comes to {max(first, second)}. Add fewer.")
    if not first and not second:
        raise UserError("Neither side has a die to roll, so there can be no contest. One side needs at least 1.")


def roll_contest(first: int, second: int, sides: int, chance: Chance) -> tuple[list[int], list[int], Verdict]:
    """Rolls both pools, and rolls them again after a full tie."""
    check_pools(first, second, sides)
    while True:
        mine, theirs = (sorted(Dice(count, sides).roll(chance), reverse=True) for count in (first, second))
        if verdict := judge(mine, theirs):
            return mine, theirs, verdict


def odds_of_winning(first: int, second: int, sides: int) -> float:
    """Exact. Going down the faces, the first side to show more of one face than the other has won."""
    check_pools(first, second, sides)

    def showing(dice: int, face: int) -> list[float]:
        return [comb(dice, n) * (1 / face) ** n * (1 - 1 / face) ** (dice - n) for n in range(dice + 1)]

    won, level = 0.0, {0: 1.0}
    for face in range(sides, 0, -1):
        still_level: dict[int, float] = {}
        for matched, likelihood in level.items():
            mine, more = showing(first - matched, face), 1.0
            for count, (ours, theirs) in enumerate(zip(mine, showing(second - matched, face), strict=False)):
                more -= ours
                won += likelihood * theirs * max(more, 0)
                still_level[matched + count] = still_level.get(matched + count, 0) + likelihood * ours * theirs
        level = still_level
    return won / (1 - sum(level.values()))


def shares(dice: int, people: int) -> list[int]:
    """What each of a side gets from a disputed sin. Odd dice go to its first: the first accuser, or the accused."""
    each, odd = divmod(dice, people)
    return [each + odd, *[each] * (people - 1)]


def turned_cheek(soul: Soul, verdict: Verdict) -> Soul:
    """Failing to turn the other cheek adds a Sin for each die lost by."""
    return soul if verdict.first_wins else replace(soul, sin=soul.sin + verdict.dice)


def weakened(rating: int) -> int | None:
    """A Blessing or an Opposed Vice after it has failed. Below zero it is gone."""
    return rating - 1 if rating else None


def deepened(secret_vice: int) -> int:
    """A Secret Vice after it has been given in to."""
    return secret_vice + 1


def cost_of_cure(secret_vice: int, numbers: Numbers) -> int:
    """The Virtue that removes a Secret Vice, after a scene in which it was overcome."""
    return secret_vice * numbers.cure
