"""What goes into a relationship map, and where everything in it ends up."""

from collections.abc import Sequence
from dataclasses import dataclass

from townforge.draw.geometry import Curve, Point, Rect
from townforge.draw.lettering import Block


@dataclass(frozen=True)
class Figure:
    id: str
    name: str
    note: str  # A short second line, such as "58, miller".
    household: str  # A grouping key, or "" for none.
    dead: bool


@dataclass(frozen=True)
class Link:
    source: str
    target: str
    label: str
    secret: bool
    mutual: bool
    kin: bool


@dataclass(frozen=True)
class Bundle:
    """Every link between two of a panel's figures, which are given by position."""

    first: int
    second: int
    links: Sequence[Link]
    captions: Sequence[Block]


@dataclass(frozen=True)
class Box:
    figure: Figure
    name: Block
    note: Block
    rect: Rect


@dataclass(frozen=True)
class Line:
    """A link's path from source to target. `points` follows the curve closely enough to measure by."""

    link: Link
    curve: Curve
    points: Sequence[Point]


@dataclass(frozen=True)
class Label:
    """Words set into a gap in their own line, `t` of the way along it."""

    line: Line
    words: Block
    rect: Rect
    t: float


@dataclass(frozen=True)
class Outline:
    household: str
    corners: Sequence[Point]


@dataclass(frozen=True)
class Panel:
    """One picture, measured from its own top left corner."""

    boxes: Sequence[Box]
    lines: Sequence[Line]
    labels: Sequence[Label]
    outlines: Sequence[Outline]
    height: float


Layout = Sequence[Panel]
