"""Carries the difference between two tellings of a story into the GM's town, around their edits."""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from townforge.yamlfile import Address

BY_POSITION = ("troubles", "stages")
STRUCTURE = (
    "plot",
    "alive",
    "death_hidden",
    "beat",
    "stage",
    "influence",
    "topics",
    "sorcerer",
    "members",
    "possessed",
)


@dataclass
class Merge:
    own: Collection[Address]
    """The GM's text, and whatever they marked `keep`."""
    spared: list[Address] = field(default_factory=list)

    def __call__(self, old: Any, new: Any, now: Any, address: Address = ()) -> Any:
        """`now`, with whatever changed from `old` to `new` changed likewise. None is a value that is absent."""
        key = address[-1] if address else ""
        if old == new:
            return now
        if now is None or (key in STRUCTURE and address[-2:-1] != ("people",)):
            return new
        if isinstance(now, dict) and new is not None:
            merged = {
                name: self((old or {}).get(name), new.get(name), now.get(name), (*address, name)) for name in now | new
            }
            return {name: value for name, value in merged.items() if value is not None}
        if isinstance(now, list) and key in BY_POSITION:
            rows = enumerate(zip_longest(old, new, now))
            return list(filter(None, (self(was, becomes, item, (*address, at)) for at, (was, becomes, item) in rows)))
        if isinstance(now, list):
            return self._items(old or [], new or [], now, address)
        if self._holds_own(address):
            self.spared.append(address)
            return now
        return new

    def _holds_own(self, address: Address) -> bool:
        return any(each[: len(address)] == address for each in self.own)

    def _items(self, old: list[Any], new: list[Any], now: list[Any], address: Address) -> list[Any]:
        """New items take the place of the first that goes. Items that the GM added, changed or removed stay so."""
        stale = [
            item in old and item not in new and not self._holds_own((*address, index)) for index, item in enumerate(now)
        ]
        fresh = [item for item in new if item not in old and item not in now]
        first = stale.index(True) if any(stale) else len(now)
        return [
            *now[:first],
            *fresh,
            *(item for item, goes in zip(now[first:], stale[first:], strict=True) if not goes),
        ]
