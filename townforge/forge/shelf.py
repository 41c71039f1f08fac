"""The tables that a command or a call was asked to roll on."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from townforge.forge.names import tidy_name
from townforge.forge.roller import fresh_seed
from townforge.model.town import Town
from townforge.packs.load import DEFAULT_SETTING, load_pack
from townforge.packs.pack import Pack


@dataclass(frozen=True)
class Shelf:
    """Which tables to roll on. Unlike a pack, it is cheap to send to a worker."""

    setting: str
    folders: tuple[Path, ...]
    avoid: tuple[str, ...]
    games: tuple[str, ...] | None = ()

    @classmethod
    def of(
        cls,
        setting: str | None,
        tables: Iterable[Path] | None,
        avoid: Iterable[str] | None,
        games: tuple[str, ...] | None = (),
        town: Town | None = None,
    ) -> "Shelf":
        """Whatever is made for a saved town keeps to its setting, and out of the topics that it avoids."""
        setting = setting or (town and town.setting) or DEFAULT_SETTING
        return cls(setting, tuple(tables or ()), (*(town.avoid if town else ()), *(avoid or ())), games)

    @property
    def pack(self) -> Pack:
        return _pack(self)

    def afresh(self) -> Pack:
        """For a program that lives on, in which the GM's own tables may have been edited since the last call."""
        return _pack.__wrapped__(self) if self.folders else self.pack

    def seed(self, typed: str | None) -> str:
        return fresh_seed(self.pack) if typed is None else tidy_name(typed, "seed")

    def seeds(self, typed: str | None, count: int) -> list[str]:
        """A seed for each of so many things, which will make it again alone."""
        seed = self.seed(typed)
        return [seed] if count == 1 else [f"{seed}-{number}" for number in range(1, count + 1)]


@cache
def _pack(shelf: Shelf) -> Pack:
    return load_pack(shelf.setting, shelf.folders, shelf.avoid, shelf.games)
