"""Which shape each table's rows have. A table that is not named here holds plain rows."""

from importlib import import_module

from townforge.packs.beats import Beat, Fact, Offshoot
from townforge.packs.rows import Entry, Row
from townforge.packs.setting import (
    HomeName,
    Household,
    Landmark,
    Living,
    Office,
    RungRow,
    Season,
    Size,
    Thread,
    Trade,
    Word,
)

SHAPES: dict[str, type[Entry]] = {
    "beats": Beat,
    "facts": Fact,
    "home_names": HomeName,
    "households": Household,
    "landmarks": Landmark,
    "livings": Living,
    "offices": Office,
    "offshoots": Offshoot,
    "rungs": RungRow,
    "seasons": Season,
    "sizes": Size,
    "threads": Thread,
    "trades": Trade,
    "words": Word,
}

GAMES = {
    "dogs": ("npc_", "dog_", "belonging_", "conflict_", "fallout_"),
    "encounter": ("encounter_",),
    "morals": ("values", "dilemma_", "congregation_", "virtue_test_"),
}
"""Modules with further shapes, and how their tables' names begin. A town does not wait for those it never rolls."""


def _shapes_in(module: str) -> dict[str, type[Entry]]:
    shapes: dict[str, type[Entry]] = import_module(f"townforge.packs.{module}").SHAPES
    return shapes


def shape_of(table: str) -> type[Entry]:
    module = next((module for module, starts in GAMES.items() if table.startswith(starts)), None)
    return (_shapes_in(module) if module else SHAPES).get(table, Row)


def every_shape() -> dict[str, type[Entry]]:
    return SHAPES | {table: shape for module in GAMES for table, shape in _shapes_in(module).items()}
