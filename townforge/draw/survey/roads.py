"""Lay roads on the ground, bridging streams and stopping at whatever cannot be bridged."""

from collections.abc import Sequence

from townforge.chance import Chance
from townforge.draw import svg
from townforge.draw.geometry import Point, Rect, heading, unit
from townforge.draw.survey.lie import wave
from townforge.draw.survey.mask import band, disc, paces
from townforge.draw.survey.shapes import Road, on_sheet
from townforge.draw.survey.sheet import Sheet

LONGEST_BRIDGE = 70
PACE = 2


def wander(start: Point, way: Point, chance: Chance, crookedness: float, steps: int = 30) -> list[Point]:
    """A road that sets out straight, and goes on until it leaves the sheet."""
    veer, points = wave(chance, crookedness, chance.uniform(9, 15)), [start]
    while len(points) <= steps and on_sheet(points[-1], -16):
        points.append(points[-1] + 16 * way * heading(veer(len(points)) * min(1, (len(points) - 1) / 2)))
    return points


def build(sheet: Sheet, road: Road) -> Road:
    """Draw as much of a road as can be built, and return that much."""
    steps = list(paces(road.points, PACE))
    wet = [sheet.wet.covers(step) for step in steps]
    points, landing = list(road.points), 0
    while True in wet[landing:]:
        shore = wet.index(True, landing)
        landing = wet.index(False, shore) if False in wet[shore:] else len(wet)
        has_far_bank = landing < len(wet) and on_sheet(steps[landing], -4)
        if road.highway and shore and has_far_bank and (landing - shore) * PACE <= LONGEST_BRIDGE:
            _bridge(sheet, steps[shore - 1], steps[landing], road.width)
        else:
            points = _shortened(steps[: max(0, shore - (0 if road.highway else 2))])
            if road.highway and shore > 2:
                _jetty(sheet, steps[shore - 1], unit(steps[shore] - steps[shore - 1]))
            break
    if len(points) > 1:
        course = svg.smooth(points)
        sheet.roads.setdefault(road.width, []).append(course)
        ground = band(points, road.width / 2)
        sheet.ways.add(ground)
        if road.highway:
            sheet.draw("verge", course)
        else:
            sheet.lots.add(ground)
    return Road(points, road.width, road.highway)


def _shortened(steps: Sequence[Point]) -> list[Point]:
    return [*steps[:-1:8], steps[-1]] if len(steps) > 3 else []


def _jetty(sheet: Sheet, start: Point, way: Point) -> None:
    sheet.draw("body", svg.polygon(Rect(start + way * 6, 8, 2.4, way).corners()))
    sheet.draw("detail", svg.strokes((start + way * (i + 2.4j), start + way * (i - 2.4j)) for i in range(0, 14, 2)))
    sheet.built.add(disc(start + way * 6, 8))


def _bridge(sheet: Sheet, start: Point, end: Point, width: float) -> None:
    way = unit(end - start)
    for side in (way * 1j, way * -1j):
        rail, wing = side * (width / 2 + 0.7), side * (width / 2 + 3)
        sheet.draw(
            "bridge", svg.line([start - way * 4 + wing, start - way + rail, end + way + rail, end + way * 4 + wing])
        )
    sheet.draw(
        "twig", *(svg.stroke(at + way * width * 0.5j, at - way * width * 0.5j) for at in paces([start, end], 2.2))
    )
    sheet.built.add(disc((start + end) / 2, 7))
