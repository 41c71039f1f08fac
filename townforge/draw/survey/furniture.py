"""The ruled border, the compass and the scale bar."""

from collections.abc import Iterator

from townforge.chance import Chance
from townforge.draw import svg
from townforge.draw.geometry import Point, Rect, heading
from townforge.draw.survey.lie import Lie
from townforge.draw.survey.mask import Mask, area
from townforge.draw.survey.shapes import BORDER, CENTRE, HEIGHT
from townforge.draw.survey.sheet import Sheet


def reserve_corners(sheet: Sheet, chance: Chance) -> tuple[Rect, Rect]:
    """Room for the compass and the scale bar, where they hide least."""
    taken = Mask(sheet.wet, sheet.ways, sheet.lots)

    def quietest(width: float, height: float, levels: tuple[int, ...]) -> Rect:
        x, y = CENTRE.real - BORDER - width - 3, CENTRE.imag - BORDER - height - 3
        rects = [Rect(CENTRE + complex(x * east, y * south), width, height) for east in (1, -1) for south in levels]
        rects = chance.shuffled(rects) + [
            Rect(CENTRE + complex(x * e, y * s), width, height) for e in (0.6, -0.6) for s in levels
        ]
        costs = [
            taken.share(p) + 9 * (sheet.built.share(p) + sheet.lots.share(p))
            for p in (area(r.corners()) for r in rects)
        ]
        best = rects[costs.index(min(costs))]
        sheet.built.add(area(best.grown(2).corners()))
        return best

    bar = quietest(50, 11, (1,))
    return quietest(23, 28, (1, -1)), bar


def furniture(compass: Rect, bar: Rect, lie: Lie) -> Iterator[str]:
    hub = compass.centre + 5j
    light, dark = _rose(hub)
    yards = 60 / lie.scale * 1.25
    left, unit = bar.centre - 44 + 3j, 1500 / yards / 1.25
    for i in range(4):
        (light if i % 2 else dark).append(svg.polygon(Rect(left + unit * 0.8 * (i + 0.5), unit * 0.4, 1.3).corners()))
    yield svg.path([svg.polygon(bar.corners())], 0.4, fill="#fff")
    yield svg.path([svg.circle(hub, 14)], 0.7, fill="#fff")
    yield svg.path([svg.circle(hub, 12.2)], 0.3)
    yield svg.path(light, 0.4, fill="#fff")
    yield svg.path(dark, 0.4, fill="#000")
    yield svg.text("N", hub - 26.5j, "bold", 10)
    yield svg.text("0", left - 6.5j, "roman", 7.5)
    yield svg.text("50", left + unit * 1.6 - 6.5j, "roman", 7.5)
    yield svg.text("100 yards", left + unit * 3.2 - 6.5j, "roman", 7.5)


def _rose(hub: Point) -> tuple[list[str], list[str]]:
    light, dark = [], []
    for i in range(8):
        way = heading(i * 0.7853982)
        tip, root = (11, 4.2) if i % 2 else (21.5, 0)
        waist = 4.4
        start = hub + way * root
        for half, turn in ((light, 1), (dark, -1)):
            shoulder = hub + way * heading(turn * (0.36 if i % 2 else 0.7853982)) * (6.2 if i % 2 else waist)
            half.append(svg.polygon([start, hub + way * tip, shoulder]))
    return light, dark


def border() -> Iterator[str]:
    """A white margin, which also trims whatever was drawn past the edge, and two rules."""

    def frame(inset: float) -> list[str]:
        return [svg.polygon(Rect(CENTRE, svg.WIDTH / 2 - inset, HEIGHT / 2 - inset).corners())]

    yield svg.path(frame(0), 2 * BORDER, ink="#fff")
    yield svg.path(frame(BORDER), 0.5)
    yield svg.path(frame(BORDER - 3), 1.5)
