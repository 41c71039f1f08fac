"""The ruled border, the compass and the scale bar."""

import math
from collections.abc import Iterator

from townforge.chance import Chance
from townforge.draw import svg
from townforge.draw.geometry import Point, Rect, heading
from townforge.draw.survey.lie import Lie
from townforge.draw.survey.mask import Mask, area
from townforge.draw.survey.shapes import BORDER, CENTRE, HEIGHT
from townforge.draw.survey.sheet import Sheet


def reserve_corners(sheet: Sheet, lie: Lie, chance: Chance) -> tuple[Rect, Rect]:
    """Room for the compass and the scale bar, where they hide least."""
    taken = Mask(sheet.wet, sheet.ways, sheet.lots)

    def cost(rect: Rect) -> float:
        patch = area(rect.corners())
        return taken.share(patch) + 9 * (sheet.built.share(patch) + sheet.lots.share(patch))

    def quietest(width: float, height: float, levels: tuple[int, ...]) -> Rect:
        x, y = CENTRE.real - BORDER - width - 3, CENTRE.imag - BORDER - height - 3
        sides = [*chance.shuffled((1, -1)), 0.6, -0.6]
        places = [CENTRE + complex(x * east, y * south) for east in sides for south in levels]
        best = min((Rect(at, width, height) for at in places), key=cost)
        sheet.built.add(area(best.grown(2).corners()))
        return best

    bar = quietest(30 * lie.scale + 17, 11, (1,))
    return quietest(23, 28, (1, -1)), bar


def furniture(compass: Rect, bar: Rect, lie: Lie) -> Iterator[str]:
    hub = compass.centre + 5j
    light, dark = _rose(hub)
    step = 15 * lie.scale
    left = bar.centre - 2 * step - 9 + 4j
    for i in range(4):
        (light if i % 2 else dark).append(svg.polygon(Rect(left + step * (i + 0.5), step / 2, 1.3).corners()))
    yield svg.path([svg.polygon(bar.corners())], 0.4, fill="#fff")
    yield svg.path([svg.circle(hub, 14)], 0.7, fill="#fff")
    yield svg.path([svg.circle(hub, 12.2)], 0.3)
    yield svg.path(light, 0.4, fill="#fff")
    yield svg.path(dark, 0.4, fill="#000")
    yield svg.text("N", hub - 26.5j, "bold", 10)
    for i, yards in enumerate(("0", "50", "100")):
        yield svg.text(yards, left + 2 * step * i - 6j, "roman", 7.5)
    yield svg.text("yards", left + 4 * step + 4 - 0.3j, "italic", 8, anchor="start")


def _rose(hub: Point) -> tuple[list[str], list[str]]:
    light: list[str] = []
    dark: list[str] = []
    for eighth in range(8):
        way = heading(eighth * math.tau / 8)
        root, shoulder, tip = (4.2, 5.8 + 2.2j, 11) if eighth % 2 else (0, 3.1 + 3.1j, 21.5)
        light.append(svg.polygon([hub + way * point for point in (root, tip, shoulder)]))
        dark.append(svg.polygon([hub + way * point for point in (root, tip, shoulder.conjugate())]))
    return light, dark


def border() -> Iterator[str]:
    """A white margin, which also trims whatever was drawn past the edge, and two rules."""

    def frame(inset: float) -> list[str]:
        return [svg.polygon(Rect(CENTRE, svg.WIDTH / 2 - inset, HEIGHT / 2 - inset).corners())]

    yield svg.path(frame(0), 2 * BORDER, ink="#fff")
    yield svg.path(frame(BORDER), 0.5)
    yield svg.path(frame(BORDER - 3), 1.5)
