"""The creek, river or lake, and the ditch that is led from it."""

import math
from dataclasses import dataclass

from townforge.chance import Chance
from townforge.draw import svg
from townforge.draw.geometry import Curve, Point, Rect, normals, unit
from townforge.draw.survey.lie import Lie, wave
from townforge.draw.survey.mask import area, band, disc
from townforge.draw.survey.shapes import on_sheet
from townforge.draw.survey.sheet import Sheet


@dataclass(frozen=True)
class Bank:
    """A point on the town's side of the water."""

    at: Point
    inland: Point
    afloat: Point


def draw_water(sheet: Sheet, kind: str, lie: Lie, chance: Chance) -> list[Bank]:
    banks = _lake(sheet, lie, chance) if kind == "lake" else _stream(sheet, kind == "river", lie, chance)
    return [bank for bank in banks if on_sheet(bank.at, 12)]


def _stream(sheet: Sheet, broad: bool, lie: Lie, chance: Chance) -> list[Bank]:
    tame = lie.form == "waterside"
    sweep = wave(chance, 30, chance.uniform(330, 520))
    meander = wave(chance, 6 if broad else 8, 170 if broad else chance.uniform(80, 120))
    swell = wave(chance, 0.28, 190)
    half = chance.uniform(9, 12) if broad else 2.4
    course = []
    for x in range(-372, 373, 16 if broad else 11):
        if tame:
            side = (lie.waterward / lie.along).imag
            course.append(lie.place(-x * side, side * (lie.water_distance + meander(x) * 0.7)))
        else:
            course.append(
                lie.centre + lie.waterward * complex(lie.water_distance + sweep(x) - sweep(0) + meander(x), x)
            )
    seen = [i for i, point in enumerate(course) if on_sheet(point, -36)]
    course = course[seen[0] : seen[-1] + 1]
    sides = [normal * half * (1 + swell(i * 14)) for i, normal in enumerate(normals(course))]

    def parallel(share: float) -> list[Point]:
        return [point + side * share for point, side in zip(course, sides, strict=True)]

    near, far = parallel(1), parallel(-1)
    outline = svg.smooth(near) + "L" + svg.smooth(far[::-1])[1:]
    sheet.draw("shore", outline)
    sheet.draw("water", outline)
    if broad:
        sheet.draw("ripple", svg.smooth(parallel(0.78)), svg.smooth(parallel(-0.78)))
        sheet.draw("current", svg.smooth(parallel(0.36)[::2]), svg.smooth(parallel(-0.3)[::-2]))
    sheet.wet.add(area(near + far[::-1]) if broad else band(course, 4))
    return [Bank(at, unit(side), mid) for at, side, mid in zip(near, sides, course, strict=True)]


def _lake(sheet: Sheet, lie: Lie, chance: Chance) -> list[Bank]:
    depth, breadth = (
        chance.uniform(62, 90),
        chance.uniform(190, 240) if lie.form == "waterside" else chance.uniform(95, 165),
    )
    heart = lie.centre + lie.waterward * (lie.water_distance * 0.9 + depth)
    bays = [(lobes, chance.uniform(0, math.tau), size) for lobes, size in ((3, 0.08), (5, 0.06), (8, 0.04), (11, 0.02))]
    shore = []
    for step in range(44):
        angle = math.tau * step / 44
        reach = 1 + sum(size * math.sin(lobes * angle + phase) for lobes, phase, size in bays)
        shore.append(heart + lie.waterward * complex(depth * math.cos(angle), breadth * math.sin(angle)) * reach)
    inward = normals([shore[-1], *shore, shore[0]])[1:-1]
    sheet.draw("shore", svg.loop(shore))
    sheet.draw("water", svg.loop(shore))
    for pen, inset in (("ripple", 2.2), ("ripple", 5), ("current", 9), ("current", 15)):
        ring = [point + way * inset for point, way in zip(shore, inward, strict=True)]
        sheet.draw(pen, svg.loop(ring if inset < 8 else ring[::2]))
    for _ in range(10):
        at = heart + lie.waterward * complex(depth * chance.uniform(-0.5, 0.5), breadth * chance.uniform(-0.5, 0.5))
        sheet.draw("ripple", f"M{svg.xy(at)}q2 2 4 0q2 2 4 0")
    sheet.wet.add(area(shore))
    return [Bank(at, -way, at + way * 9) for at, way in zip(shore, inward, strict=True)]


def draw_ditch(sheet: Sheet, banks: list[Bank], lie: Lie, chance: Chance) -> None:
    """From a head gate above the town, round the back of it, with laterals running off to the land."""
    across = lie.waterward * 1j * chance.pick([1, -1])
    facing = [bank for bank in banks if (bank.inland / lie.waterward).real < -0.3 and on_sheet(bank.at, 26)]
    if not facing:
        return
    head = min(facing, key=lambda bank: abs(((bank.at - lie.centre) / across).real - 175))
    behind = lie.centre - lie.waterward * chance.uniform(105, 135)
    bend = behind + across * ((head.at - behind) / across).real
    course = [head.at - head.inland * 2, head.at + head.inland * 14]
    course += Curve(course[1], bend - lie.waterward * 25, behind - across * chance.uniform(110, 190)).points(7)[1:]
    laterals = [
        [point, point + normal * side * chance.uniform(22, 40)]
        for point, normal in list(zip(course, normals(course), strict=True))[3::2]
        for side in [1 if abs(point + normal - lie.centre) > abs(point - lie.centre) else -1]
    ]
    for channel in (course, *laterals):
        sheet.draw("ditch bank", svg.line(channel))
        sheet.draw("ditch", svg.line(channel))
        sheet.ways.add(band(channel, 3))
    gate = Rect(head.at + head.inland * 5, 1.1, 4.6, head.inland)
    sheet.draw("body", svg.polygon(gate.corners()))
    for side in (4.6j, -4.6j):
        post = Rect(gate.centre + head.inland * side, 2.6, 1.1, head.inland)
        sheet.draw("solid", svg.polygon(post.corners()))
    sheet.built.add(disc(gate.centre, 7))
