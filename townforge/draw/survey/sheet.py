"""The sheet being drawn on: its pens, bottom to top, and a record of the ground that is spoken for."""

from collections.abc import Callable, Iterator
from functools import partial

from townforge.draw import svg
from townforge.draw.geometry import Point
from townforge.draw.survey.glyphs import Glyph, traced
from townforge.draw.survey.mask import Mask

WATER = "#ededed"
_PENS: dict[str, Callable[[list[str]], str]] = {
    "furrow": partial(svg.path, width=0.25),
    "stubble": partial(svg.path, width=0.3, dash="3.2 1.8"),
    "seedling": partial(svg.path, width=0.75, dash="0.1 2.6", cap="round"),
    "boundary": partial(svg.path, width=0.45),
    "post": partial(svg.path, width=1.5, dash="0.1 5", cap="round"),
    "verge": partial(svg.path, width=12, ink="#fff"),
    "lot": partial(svg.path, width=0.3, fill="#fff"),
    "ditch bank": partial(svg.path, width=2.7),
    "shore": partial(svg.path, width=1.5),
    "water": partial(svg.path, width=0, fill=WATER),
    "ditch": partial(svg.path, width=1.6, ink=WATER),
    "ripple": partial(svg.path, width=0.3),
    "current": partial(svg.path, width=0.3, dash="17 4 6 5 26 7"),
    "slope": partial(svg.path, width=0.3),
    "shade": partial(svg.path, width=0.55),
    "grass": partial(svg.path, width=0.35),
    "grit": partial(svg.path, width=0.7, cap="round"),
}
_OVER_ROADS: dict[str, Callable[[list[str]], str]] = {
    "bridge": partial(svg.path, width=1.2),
    "leaf": partial(svg.path, width=0.45, fill="#fff"),
    "twig": partial(svg.path, width=0.45),
    "clearing": partial(svg.path, width=0, fill="#fff"),
    "body": partial(svg.path, width=0.55, fill="#fff"),
    "detail": partial(svg.path, width=0.45),
    "solid": partial(svg.path, width=0, fill="#000"),
}


class Sheet:
    def __init__(self) -> None:
        self.pens: dict[str, list[str]] = {pen: [] for pen in (*_PENS, *_OVER_ROADS)}
        self.roads: dict[float, list[str]] = {}
        self.wet = Mask()
        self.ways = Mask()  # Roads and the ditch.
        self.built = Mask()  # Whatever no marker may hide.
        self.lots = Mask()
        self.hills = Mask()
        self.farmed = Mask()

    def draw(self, pen: str, *strokes: str) -> None:
        self.pens[pen] += strokes

    def stamp(self, glyph: Glyph, at: Point, scale: float = 1, flip: bool = False) -> None:
        for pen, outline in glyph.items():
            self.pens[pen].append(traced(outline, at, scale, flip))

    def elements(self) -> Iterator[str]:
        yield from (ink(self.pens[pen]) for pen, ink in _PENS.items())
        # Every road is drawn black and then a little narrower in white, which opens the junctions.
        yield from (svg.path(strokes, width + 1.1, cap="round") for width, strokes in self.roads.items())
        yield from (svg.path(strokes, width, ink="#fff", cap="round") for width, strokes in self.roads.items())
        yield from (ink(self.pens[pen]) for pen, ink in _OVER_ROADS.items())
