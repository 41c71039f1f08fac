"""Hills, in hachures: short strokes down the slope, heavier on the side away from the light."""

import math
from collections.abc import Sequence

from townforge.chance import Chance
from townforge.draw import svg
from townforge.draw.geometry import Point, heading, middle, normals
from townforge.draw.survey.lie import Lie
from townforge.draw.survey.mask import Mask, area, paces
from townforge.draw.survey.shapes import HEIGHT, on_sheet
from townforge.draw.survey.sheet import Sheet

Hill = list[Point]  # The line of its foot.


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
        if not taken.touches(patch := area(foot)):
            taken.add(patch)
            sheet.hills.add(patch)
            hills.append(foot)
    return hills


def draw_hills(sheet: Sheet, hills: Sequence[Hill], chance: Chance) -> None:
    for foot in hills:
        top = middle(foot)
        size = min(abs(point - top) for point in foot)
        tiers = ((0.98, 4.2), (0.73, 2.9), (0.48, 2.3)) if size > 19 else ((0.98, 3.6), (0.6, 2.4))
        for share, spacing in tiers:
            contour = list(paces([top + (point - top) * share for point in [*foot, foot[0]]], spacing))
            for at, uphill in zip(contour, normals(contour), strict=True):
                way = (uphill + (top - at) / abs(top - at)) / 2
                length = abs(top - at) / share * 0.69 / len(tiers)
                start = at + way * length * chance.uniform(0, 0.3 if share > 0.9 else 0.12)
                end = at + way * length
                if on_sheet(end, -3) and not sheet.built.covers(start) and not sheet.built.covers(end):
                    sheet.draw(
                        "shade" if way.real + way.imag < -0.2 and share < 0.9 else "slope", svg.stroke(start, end)
                    )
