"""Seeded chance. Each decision draws from its own stream, so one can change while the rest stay."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import cached_property
from hashlib import blake2b
from itertools import accumulate
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A stream of draws, named by a seed and an address: `Chance("elm") / "folk" / 2`.

    Every draw is built on `Random.random`, the one method whose output Python promises never to change.
    """

    def __init__(self, address: str) -> None:
        self.address = address

    def __truediv__(self, step: str | int) -> "Chance":
        return Chance(f"{self.address}\0{step}")

    @cached_property
    def _stream(self) -> Random:
        digest = blake2b(self.address.encode(errors="replace"), digest_size=16).digest()
        return Random(int.from_bytes(digest))

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return self._stream.random()

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.fraction()

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + int(self.fraction() * (high - low + 1))

    def odds(self, likelihood: float) -> bool:
        return self.fraction() < likelihood

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.fraction() * len(items))]

    def index(self, running_totals: Sequence[float]) -> int:
        """A position in a list whose weights have already been added up."""
        return bisect(running_totals, self.fraction() * running_totals[-1])

    def weighted(self, items: Sequence[T], weights: Iterable[float]) -> T:
        return items[self.index(list(accumulate(weights)))]

    def shuffled(self, items: Iterable[T], weights: Iterable[float] | None = None) -> list[T]:
        """The items in random order, with heavier ones likelier to come first."""
        if weights is None:
            return sorted(items, key=lambda _: self.fraction())
        keyed = [(self.fraction() ** (1 / weight), item) for item, weight in zip(items, weights, strict=True)]
        return [item for _, item in sorted(keyed, key=lambda pair: -pair[0])]
