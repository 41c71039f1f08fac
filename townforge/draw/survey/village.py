"""A village that grew: crooked lanes about a green, with tofts along them."""

import math
from collections.abc import Iterator
from itertools import chain, pairwise

from townforge.chance import Chance
from townforge.draw.geometry import Point, Rect, heading, middle, normals, unit
from townforge.draw.survey.glyphs import TREE, TUFT
from townforge.draw.survey.lie import Lie
from townforge.draw.survey.mask import Mask, area, disc, paces
from townforge.draw.survey.roads import build, wander
from townforge.draw.survey.shapes import Lot, Road, on_sheet
from townforge.draw.survey.sheet import Sheet

LANE, PATH = 5.5, 3.5


def settle_village(sheet: Sheet, lie: Lie, wanted: int, chance: Chance) -> tuple[list[Road], list[Lot]]:
    count = chance.between(3, 4) + (wanted > 55) + (wanted > 85)
    length, breadth = chance.uniform(48, 72), chance.uniform(32, 42)
    first = chance.uniform(-0.3, 0.3) + chance.pick([0, math.pi])
    angles = [first + math.tau * (i + chance.uniform(-0.14, 0.14)) / count for i in range(count)]
    gates = [lie.centre + lie.along * complex(length * math.cos(a), breadth * math.sin(a)) for a in angles]
    roads, green = [], []
    for a, b in pairwise([*gates, gates[0]]):
        bulge = unit(b - a) * -1j * abs(b - a) * chance.uniform(0.03, 0.2)
        side = [a, a + (b - a) * 0.3 + bulge, a + (b - a) * 0.7 + bulge, b]
        roads.append(Road(side, LANE))
        green += side[:-1]
    lanes = [Road(wander(gate, unit(gate - lie.centre), chance, 0.62), LANE, True) for gate in gates]
    roads = [build(sheet, road) for road in roads + lanes]
    for lane in (chance.shuffled(roads[count:]) * 2)[: wanted // 12]:
        roads += _byway(sheet, lane, chance)

    taken = Mask(sheet.wet, sheet.ways, sheet.built)
    taken.add(area(green))
    lots = []
    tofts = [toft for road in roads for toft in _tofts(road, lie, chance)]
    for toft in chain(sorted(tofts, key=lambda toft: toft[0].remoteness), _closes(lie, chance)):
        for lot in toft:
            if not on_sheet(lot.stand, 15) or taken.covers(lot.stand):
                break
            heart = middle(lot.corners)
            patch = area([corner + (heart - corner) * 0.24 for corner in lot.corners])
            if not taken.touches(patch) and not taken.touches(disc(lot.stand, 6)):
                taken.add(area(lot.corners))
                lots.append(lot)
                break
        if len(lots) == wanted:
            break
    _graze(sheet, green, chance)
    return roads, lots


def _byway(sheet: Sheet, lane: Road, chance: Chance) -> list[Road]:
    if len(lane.points) < 7:
        return []
    fork = chance.between(3, 5)
    way = normals(lane.points)[fork] * chance.pick([1, -1]) * heading(chance.uniform(-0.3, 0.3))
    points = wander(lane.points[fork], way, chance, 0.5, chance.between(5, 8))
    clear = next((i for i in range(2, len(points)) if sheet.ways.touches(disc(points[i], 14))), len(points))
    return [build(sheet, Road(points[:clear], PATH))] if clear > 3 else []


def _tofts(road: Road, lie: Lie, chance: Chance) -> list[list[Lot]]:
    """For each frontage on a lane, a deep lot and a shallow one to fall back on."""
    posts = list(paces(road.points, 17.5 * lie.scale))
    tofts = []
    for side in (1, -1) if len(posts) > 1 else ():
        outward = [normal * side for normal in normals(posts)]
        for (a, out_a), (b, out_b) in pairwise(zip(posts, outward, strict=True)):
            kerb = road.width / 2
            stand = (a + b) / 2 + unit(out_a + out_b) * (kerb + chance.uniform(8.5, 10.5) * lie.scale)
            rank = abs(stand - lie.centre) + chance.uniform(0, 18)
            depths = (chance.uniform(25, 35) * lie.scale, 21 * lie.scale)
            tofts.append(
                [Lot([a + out_a * kerb, b + out_b * kerb, b + out_b * d, a + out_a * d], stand, rank) for d in depths]
            )
    return tofts


def _closes(lie: Lie, chance: Chance) -> Iterator[list[Lot]]:
    """Cottage plots behind the lanes, for when every frontage is taken."""
    for step in range(20, 900):
        way = heading(step * 2.4)
        at = lie.centre + way * 9 * math.sqrt(step)
        plot = Rect(at, 11 * lie.scale, 10 * lie.scale, way * heading(chance.uniform(-0.2, 0.2)))
        yield [Lot(plot.corners(), at, step)]


def _graze(sheet: Sheet, green: list[Point], chance: Chance) -> None:
    heart = middle(green)
    sheet.lots.add(area(green))
    tree = heart + (green[0] - heart) * 0.5
    sheet.stamp(TREE, tree, 1.5)
    sheet.built.add(disc(tree, 7))
    for corner in green[1:]:
        sheet.stamp(TUFT, heart + (corner - heart) * chance.uniform(0.45, 0.7))
