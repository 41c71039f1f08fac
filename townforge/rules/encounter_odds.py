"""The exact odds of a spiritual encounter, found by following every way that a range can widen."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import ceil

from townforge.rules.encounter import ENDINGS, Ending, Range, Rules, ending_of


@dataclass(frozen=True)
class Odds:
    endings: dict[Ending, Fraction]
    rolls: Fraction
    """How many rolls it takes, on average."""


def odds(rules: Rules, start: Range, die: int) -> Odds:
    return _odds(rules, die, start, False, False)


@lru_cache(maxsize=20_000)
def _odds(rules: Rules, die: int, numbers: Range, under: bool, over: bool) -> Odds:
    endings = dict.fromkeys(ENDINGS, Fraction())
    rolls, telling = Fraction(die), die
    for side, faces in Counter(map(numbers.side, range(1, die + 1))).items():
        after = numbers.widened(side, rules), under or side == "under", over or side == "over"
        if side == "inside":
            endings[ending_of(under, over)] += faces
        elif after == (numbers, under, over):
            # A die larger than the track can miss and change nothing. Such a roll only costs time.
            telling -= faces
        else:
            rest = _odds(rules, die, *after)
            endings = {ending: share + faces * rest.endings[ending] for ending, share in endings.items()}
            rolls += faces * rest.rolls
    return Odds({ending: share / telling for ending, share in endings.items()}, rolls / telling)


def most_rolls(rules: Rules) -> int:
    """The longest that one player's encounter can last on the usual die."""
    return 1 + max(
        ceil((number - 1) / rules.widen) + ceil((rules.die - number) / rules.widen)
        for number in range(rules.lowest, rules.highest + 1)
    )
