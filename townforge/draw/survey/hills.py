"""Hills, in hachures: short strokes down the slope, heavier on the side away from the light."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from townforge.chance import Chance
from townforge.draw import svg
from townforge.draw.geometry import Point, heading
from townforge.draw.survey.lie import Lie
from townforge.draw.survey.mask import Mask, area, paces
from townforge.draw.survey.shapes import HEIGHT, on_sheet
from townforge.draw.survey.sheet import Sheet


@dataclass(frozen=True)
class Hill:
    foot: Sequence[Point]
    top: Point
    ridge: Point  # From the top to one end of the crest.

    def above(self, point: Point) -> Point:
        """The nearest place on the crest."""
        return self.top + self.ridge * max(-1, min(1, ((point - self.top) / self.ridge).real))


def raise_hills(sheet: Sheet, count: int, lie: Lie, chance: Chance) -> list[Hill]:
    taken = Mask(sheet.wet, sheet.ways, sheet.lots, sheet.built)
    hills: list[Hill] = []
    for attempt in range(90):
        at = complex(chance.uniform(14, svg.WIDTH - 14), chance.uniform(14, HEIGHT - 14))
        if len(hills) == count:
            break
        if abs(at - lie.centre) < 110 or taken.covers(at):
            continue
        size, ridge = 40 - attempt * 0.27, heading(chance.uniform(0, math.pi))
        stretch, spurs, gullies = chance.uniform(1.15, 1.6), chance.uniform(0, 7), chance.uniform(0, 7)
        foot = []
        for step in range(24):
            angle = math.tau * step / 24
            reach = size * (1 + 0.13 * math.sin(3 * angle + spurs) + 0.07 * math.sin(5 * angle + gullies))
            foot.append(at + ridge * complex(math.cos(angle) * stretch, math.sin(angle) * 0.8) * reach)
        if not taken.covers_any(foot) and not taken.touches(patch := area(foot)):
            taken.add(patch)
            sheet.hills.add(patch)
            hills.append(Hill(foot, at, ridge * size * (stretch - 0.85)))
    return hills


def draw_hills(sheet: Sheet, hills: Sequence[Hill], chance: Chance) -> None:
    for hill in hills:
        large = min(abs(point - hill.top) for point in hill.foot) > 21
        tiers = ((1, 0.76, 4.6), (0.72, 0.48, 3.1), (0.44, 0.2, 2.5)) if large else ((1, 0.66, 4), (0.6, 0.24, 2.6))
        crest = [hill.above(point) for point in hill.foot]
        for low, high, spacing in tiers:
            contour = [top + (point - top) * low for point, top in zip(hill.foot, crest, strict=True)]
            strokes: dict[str, list[tuple[Point, Point]]] = {"slope": [], "shade": []}
            for at in paces([*contour, contour[0]], spacing):
                climb = (hill.above(at) - at) * (1 - high / low)
                start, end = at + climb * chance.uniform(0, 0.4 if low == 1 else 0.15), at + climb
                if on_sheet(end, -3) and not sheet.built.covers_any((start, end)):
                    strokes["shade" if climb.real + climb.imag < 0 and low < 1 else "slope"].append((start, end))
            for pen, group in strokes.items():
                sheet.draw(pen, svg.strokes(group))
