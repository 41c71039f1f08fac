"""What goes into a town map, and the things that are laid out on it."""

from collections.abc import Sequence
from dataclasses import dataclass

from townforge.draw.geometry import Point
from townforge.draw.svg import WIDTH

HEIGHT = 331
BORDER = 7
CENTRE = complex(WIDTH, HEIGHT) / 2
MARKER = 6.1  # The radius of a numbered marker.


@dataclass(frozen=True)
class Site:
    id: str
    kind: str
    number: int
    secret: bool


@dataclass(frozen=True)
class Plat:
    survey: int
    land: str
    water: str
    ditch: bool
    houses: int
    plan: str
    sites: Sequence[Site]


@dataclass(frozen=True)
class Road:
    points: Sequence[Point]
    width: float
    highway: bool = False  # It leads out of town, and is bridged where it meets a stream.


@dataclass(frozen=True)
class Lot:
    corners: Sequence[Point]
    stand: Point  # Where a building goes.
    remoteness: float  # Lots are settled in this order.


@dataclass(frozen=True)
class Spot:
    """Somewhere a site could be. Those `kept` are for secret sites, so that no public one ever lands on them."""

    at: Point
    ground: str
    kept: bool
    facing: Point = 1


@dataclass(frozen=True)
class Mark:
    site: Site
    spot: Spot
    marker: Point


def on_sheet(point: Point, margin: float = 0) -> bool:
    edge = BORDER + margin
    return edge < point.real < WIDTH - edge and edge < point.imag < HEIGHT - edge
