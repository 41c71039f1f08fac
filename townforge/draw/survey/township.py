"""A surveyed town: lots in square blocks, taken up in an order that gives the town its form."""

from townforge.chance import Chance
from townforge.draw.geometry import Point, middle
from townforge.draw.survey.lie import Lie
from townforge.draw.survey.mask import Mask, area
from townforge.draw.survey.roads import build, wander
from townforge.draw.survey.shapes import Lot, Road, on_sheet
from townforge.draw.survey.sheet import Sheet

MAIN, SIDE = 7.5, 5.0
Corner = tuple[int, int]


def plat_township(sheet: Sheet, lie: Lie, wanted: int, chance: Chance) -> tuple[list[Road], list[Lot]]:
    frontage, depth = 19.5 * lie.scale, 25 * lie.scale
    in_block = chance.pick([3, 3, 4] if lie.form in ("blocks", "crossroads") else [4, 5])
    block = complex(frontage * in_block + MAIN, 2 * depth + MAIN)
    obstacles = Mask(sheet.wet, sheet.ways, sheet.built)
    plots = []
    for column in range(-13, 13):
        for row in range(-7, 7):
            (east, door), (south, back) = divmod(column, in_block), divmod(row, 2)
            x, y = east * block.real + MAIN / 2 + door * frontage, south * block.imag + MAIN / 2 + back * depth
            stand = lie.place(x + frontage / 2, y + depth * (0.67 if back else 0.33))
            if on_sheet(stand, 15):
                rank = _remoteness(lie.form, x + frontage / 2, y + depth / 2, east, south, block)
                plots.append((rank + chance.uniform(0, 14), x, y, stand, (east, south), back))

    lots: list[Lot] = []
    sides: dict[tuple[Corner, Corner], None] = {}
    for rank, x, y, stand, (east, south), back in sorted(plots, key=lambda plot: plot[0]):
        corners = [lie.place(x + dx * frontage, y + dy * depth) for dx, dy in ((0, 0), (1, 0), (1, 1), (0, 1))]
        beyond = lie.form == "waterside" and (y * (lie.waterward / lie.along).imag) > lie.water_distance - depth
        if beyond or obstacles.touches(area([corner + (middle(corners) - corner) * 0.1 for corner in corners])):
            continue
        lots.append(Lot(corners, stand, rank))
        sides.update(dict.fromkeys(_access(lie.form, east, south, back)))
        if len(lots) == wanted:
            break

    def corner(east: float, south: float) -> Point:
        return lie.place(east * block.real, south * block.imag)

    roads = []
    for way in (1, -1):
        reach = max((way * end[0] for side in sides for end in side), default=1)
        street = [corner(way * step / 3, 0) for step in range(3 * reach + 1)]
        roads.append(Road(street + wander(street[-1], lie.along * way, chance, 0.4)[1:], MAIN, True))
        if lie.form == "crossroads" or chance.odds(0.55) or (lie.waterward / lie.along).imag * way > 0.99:
            reach = max([1, *(way * end[1] for side in sides for end in side)])
            street = [corner(0, 0), *wander(corner(0, way * reach), lie.along * 1j * way, chance, 0.5)]
            roads.append(Road(street, MAIN if lie.form == "crossroads" else SIDE, True))
    for a, b in sides:
        if a[1] or b[1]:
            steps = (0, 0.5, 1) if a[1] == b[1] else (0, 1)
            roads.append(Road([corner(a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t) for t in steps], SIDE))
    return [build(sheet, road) for road in roads], lots


def _remoteness(form: str, x: float, y: float, east: int, south: int, block: Point) -> float:
    if form == "blocks":
        whole = complex((east + 0.5) * block.real * 0.8, (south + 0.5) * block.imag)
        return abs(whole) * 2 + (east * 7 + south * 3) % 5 * 9 + abs(complex(x, y)) * 0.3
    if form == "crossroads":
        return min(abs(x), abs(y)) * 3 + abs(complex(x, y * 1.2))
    return abs(x) * 0.8 + abs(y) * 4.5


def _access(form: str, east: int, south: int, back: int) -> list[tuple[Corner, Corner]]:
    """The block sides that join a lot to the main street, each running away from the middle of town."""
    inner, outer = (east, east + 1) if east >= 0 else (east + 1, east)
    level = south + back
    way = 1 if south >= 0 else -1
    levels = [south, south + 1] if form == "blocks" else [level]
    sides = [((inner, row), (outer, row)) for row in levels]
    for column in (inner, outer) if form == "blocks" else (inner,):
        sides += [((column, row), (column, row + way)) for row in range(0, way * max(map(abs, levels)), way)]
    return sides
