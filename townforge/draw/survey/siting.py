"""Give each site a fitting spot and a place for its number.

Public sites are placed first, in order, each knowing only those before it. Secret sites use spots that are
kept for them, so they neither move a public site nor are moved by one. Of two secret sites that want the
same spot, the earlier has it.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import chain

from townforge.chance import Chance
from townforge.draw.geometry import Point, heading
from townforge.draw.survey.lie import Lie
from townforge.draw.survey.mask import Mask, disc
from townforge.draw.survey.shapes import HEIGHT, MARKER, Mark, Site, Spot, on_sheet
from townforge.draw.survey.sheet import Sheet
from townforge.draw.svg import WIDTH

# For each kind: its ideal distance from the middle of town, how loosely it keeps to it, and the grounds it likes.
_HABITS: dict[str, tuple[float, float, Sequence[str]]] = {
    "house": (0, 400, ("dwelling", "verge", "open")),
    "hall": (0, 6, ("lot", "green", "verge", "open")),
    "shop": (0, 25, ("lot", "verge", "open")),
    "well": (0, 20, ("green", "lot", "open", "verge")),
    "barn": (90, 60, ("headland", "open", "verge")),
    "yard": (70, 50, ("open", "headland", "verge", "lot")),
    "mill": (0, 50, ("bank", "afloat")),
    "water": (60, 90, ("afloat", "bank")),
    "graves": (110, 50, ("open", "verge", "hill")),
    "field": (110, 80, ("farm", "headland", "open")),
    "mine": (200, 90, ("hill", "open")),
    "grove": (160, 80, ("open", "headland", "hill")),
    "wild": (250, 60, ("open", "hill")),
    "road": (190, 80, ("verge", "roadway", "open")),
    "tower": (90, 40, ("verge", "hill", "open", "headland")),
    "church": (0, 6, ("green", "lot", "verge", "open")),
    "stones": (190, 60, ("open", "hill", "headland")),
}
_BEARINGS = [heading(math.radians(angle)) for angle in (-90, 90, -45, -135, 45, 135, 0, 180, -68, -112, 68, 112)]
# How much farther off a marker may stand, the room it needs, and whether it keeps off roads and likely spots.
_COMPROMISES = [(0, 6, True), (0, 6, False), (0, 4, True), (0, 4, False), *((far, 4, False) for far in (3, 8, 14, 22))]
_LATTICE = [complex(x, y) for y in range(15, HEIGHT - 13, 7) for x in range(15, WIDTH - 13, 7)]


def reach(spot: Spot, lie: Lie) -> float:
    """The radius of what stands on a spot."""
    return 5.6 * lie.scale if spot.ground == "dwelling" else 9


class Siter:
    def __init__(self, sheet: Sheet, spots: Sequence[Spot], lie: Lie, chance: Chance) -> None:
        self.sheet, self.lie, self.chance = sheet, lie, chance
        self.free = list(spots)
        self.markers, self.marked = Mask(), list[Point]()
        self.symbols = Mask(sheet.built)
        self.avoided, self.kept = Mask(sheet.ways), Mask()
        for spot in spots:
            if spot.kept:
                self.kept.add(disc(spot.at, reach(spot, lie)))
            elif spot.ground in ("lot", "green", "bank", "afloat"):
                self.avoided.add(disc(spot.at, 7))

    def place(self, site: Site) -> Mark:
        spot = self._spot(site)
        marker = self._marker(spot)
        self.symbols.add(disc(spot.at, reach(spot, self.lie)))
        self.markers.add(disc(marker, MARKER))
        self.marked.append(marker)
        if not site.secret:
            self.sheet.built.add(disc(marker, MARKER) + disc(spot.at, reach(spot, self.lie) + 1))
        return Mark(site, spot, marker)

    def _spot(self, site: Site) -> Spot:
        distance, looseness, grounds = _HABITS.get(site.kind, _HABITS["wild"])
        luck = (self.chance / site.id).uniform(1, 2)

        def unfitness(spot: Spot) -> float:
            liking = grounds.index(spot.ground) * 90 if spot.ground in grounds else 900
            whim = (spot.at.real * 37.1 + spot.at.imag * 91.7) * luck % 1
            return (
                liking * (1 + looseness / 60) + abs(abs(spot.at - self.lie.centre) - distance) * 0.6 + whim * looseness
            )

        mine = [s for s in self.free if s.kept == site.secret and (s.ground != "dwelling" or site.kind == "house")]
        for spot in sorted(mine, key=unfitness):
            self.free.remove(spot)
            if spot.ground == "dwelling" or not self.markers.touches(disc(spot.at, 6)):
                return spot
        # The sheet is full: the site is only a number, wherever one still fits.
        start = int((luck - 1) * len(_LATTICE))
        places = _LATTICE[start:] + _LATTICE[:start]
        masks = (Mask(self.symbols, self.sheet.wet), self.sheet.wet, self.markers)
        roomy = (at for mask in masks for at in places if not mask.covers(at) and self._apart(at))
        return Spot(next(roomy, places[0]), "bare", site.secret)

    def _marker(self, spot: Spot) -> Point:
        if spot.ground == "bare":
            return spot.at
        return next((at for at in self._offers(spot) if self._apart(at)), spot.at)

    def _offers(self, spot: Spot) -> Iterator[Point]:
        """Places for a marker, best first: beside its site, off the road, and hiding nothing."""
        near = reach(spot, self.lie) + MARKER + 2.2
        for step, clearance, fussy in _COMPROMISES:
            for bearing in _BEARINGS:
                at = spot.at + bearing * (near + step)
                # The clearance is shifted outward, so that the site's own symbol does not count against it.
                patch = disc(at + bearing * (clearance - 4), clearance)
                hides = self.symbols.touches(patch) or (fussy and self.avoided.touches(disc(at, 4)))
                trespasses = not spot.kept and self.kept.touches(disc(at, MARKER))
                if on_sheet(at, MARKER + 1) and not hides and not trespasses:
                    yield at
        nearby = sorted(_LATTICE, key=lambda at: abs(at - spot.at))
        yield from chain((at for at in nearby[:150] if not self.symbols.covers(at)), nearby)

    def _apart(self, at: Point) -> bool:
        return not self.markers.covers(at) and all(abs(at - other) > 2 * MARKER + 1.2 for other in self.marked)
