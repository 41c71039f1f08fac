"""The lie of the land: where the town stands, which way it runs, and which side its water is on."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from townforge.chance import Chance
from townforge.draw.geometry import Point, heading
from townforge.draw.survey.shapes import CENTRE, Plat


@dataclass(frozen=True)
class Lie:
    form: str  # blocks, street, crossroads, waterside or green
    centre: Point
    along: Point  # The way that the main street runs.
    waterward: Point
    water_distance: float
    sway: Callable[[float], float]  # How far the main street strays from straight.
    scale: float  # A small town is drawn larger.

    def place(self, east: float, south: float) -> Point:
        """A point given by its distances along the main street and to one side of it."""
        return self.centre + self.along * complex(east, south + self.sway(east))


def wave(chance: Chance, height: float, length: float) -> Callable[[float], float]:
    """A wandering line that does not visibly repeat."""
    first, second, ratio = chance.uniform(0, math.tau), chance.uniform(0, math.tau), chance.uniform(1.7, 2.6)
    pace = math.tau / length
    return lambda x: height * (0.7 * math.sin(x * pace + first) + 0.3 * math.sin(x * pace * ratio + second))


def choose_lie(plat: Plat, chance: Chance) -> Lie:
    form = "green" if plat.plan == "green" else chance.pick(["blocks", "street", "crossroads", "waterside"])
    scale = 1.25 if plat.houses <= 22 else 1.12 if plat.houses <= 42 else 1
    square = form in ("blocks", "crossroads") and chance.odds(0.35)
    along = heading(0 if square else chance.uniform(-0.42, 0.42))
    side = chance.pick([1, -1])
    if form == "waterside":
        waterward, distance = along * 1j * side, 56 * scale if plat.water == "creek" else 62 * scale
    elif chance.odds(0.5):
        waterward, distance = along * side * heading(chance.uniform(-0.4, 0.4)), chance.uniform(110, 160)
        distance -= 60 if plat.water == "creek" and form != "green" and chance.odds(0.5) else 0
    else:
        waterward, distance = along * 1j * side * heading(chance.uniform(-0.45, 0.45)), chance.uniform(100, 125)
    centre = CENTRE - waterward * distance * 0.22 + complex(chance.uniform(-35, 35), chance.uniform(-10, 10))
    sway = wave(chance, {"waterside": 24, "street": chance.pick([0, 12])}.get(form, 0), 620)
    return Lie(form, centre, along, waterward, distance, sway, scale)
