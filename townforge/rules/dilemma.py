"""Loyalties and beliefs: which lists are legal, and what a dilemma costs and earns."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from townforge.record import Record

Kind = Literal["loyalty", "belief"]
Ranking = Sequence[tuple[str, Kind]]
"""A character's values and their kinds, the highest first."""

HELD = 10
FEWEST_OF_A_KIND = 3

Points = Annotated[int, Field(ge=1, le=100)]


class Scale(Record):
    """The numbers of the game."""

    each: Points = Field(description="The penalty for each value in a dilemma.")
    percentile: Points = Field(description="The same, in a percentile game.")
    defence: Points = Field(description="How many points of penalty worsen defence by one.")
    experience: Annotated[int, Field(ge=0, le=100, description="Added to the penalty for the percentage earned.")]


@dataclass(frozen=True)
class Price:
    penalty: int
    defence: int
    percentile_penalty: int
    percentile_defence: int
    experience: int
    """A percentage of the gap between this level and the next."""

    def points(self, gap: int) -> int:
        return gap * self.experience // 100


def ranking_faults(ranking: Ranking) -> Iterator[str]:
    """Each rule that a list of values breaks."""
    if len(ranking) != HELD:
        yield f"A character has exactly {HELD} values, and this list has {len(ranking)}. Make it {HELD}."
    for name, times in Counter(name for name, _ in ranking).items():
        if times > 1:
            yield f"A value has only one rank, and {name} is listed {times} times. Put another in its place."
    kinds = [kind for _, kind in ranking]
    for kind, plural in (("loyalty", "loyalties"), ("belief", "beliefs")):
        if (held := sum(each == kind for each in kinds)) < FEWEST_OF_A_KIND:
            yield f"A character has at least {FEWEST_OF_A_KIND} {plural}, and this list has {held}. Add more."
    first_belief = kinds.index("belief") if "belief" in kinds else len(kinds)
    if late := [name for name, kind in ranking[first_belief:] if kind == "loyalty"]:
        yield (
            f"Every loyalty outranks every belief, and the loyalty {late[0]} comes after the belief "
            f"{ranking[first_belief][0]}. List the loyalties first."
        )


def primary(ranking: Ranking) -> str:
    """The value that always counts twice: the first of the larger group, and at five and five the first loyalty."""
    beliefs = [name for name, kind in ranking if kind == "belief"]
    return beliefs[0] if 2 * len(beliefs) > len(ranking) else ranking[0][0]


def price(ranking: Ranking, involved: Collection[str], scale: Scale, serious: str = "") -> Price:
    """`serious` is a further value that the GM counts twice."""
    counted = len(set(involved)) + len({primary(ranking), serious}.intersection(involved))
    penalty, percentile = counted * scale.each, counted * scale.percentile
    return Price(penalty, penalty // scale.defence, percentile, percentile // scale.defence, penalty + scale.experience)
