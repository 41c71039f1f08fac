"""A surveyed town: lots in square blocks, taken up in an order that gives the town its form."""

from collections.abc import Iterator

from townforge.chance import Chance
from townforge.draw.geometry import Point
from townforge.draw.survey.lie import Lie
from townforge.draw.survey.mask import Mask, area, paces
from townforge.draw.survey.roads import build, wander
from townforge.draw.survey.shapes import Lot, Road, on_sheet
from townforge.draw.survey.sheet import Sheet

STREET = 7.0
Side = tuple[tuple[int, int], tuple[int, int]]  # A block's side, from corner to corner.
_QUARTERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


def plat_township(sheet: Sheet, lie: Lie, wanted: int, chance: Chance) -> tuple[list[Road], list[Lot]]:
    size = complex(19.5, 25) * lie.scale
    in_block = chance.pick([3, 3, 4] if lie.form in ("blocks", "crossroads") else [4, 5])
    block = complex(size.real * in_block + STREET, 2 * size.imag + STREET)
    plots = []
    for column in range(-13, 13):
        for row in range(-7, 7):
            (east, door), (south, back) = divmod(column, in_block), divmod(row, 2)
            x = east * block.real + STREET / 2 + (door + 0.5) * size.real
            y = south * block.imag + STREET / 2 + (back + 0.5) * size.imag
            stand = lie.place(x, y + size.imag * (0.17 if back else -0.17))
            if on_sheet(stand, 15):
                rank = _remoteness(lie.form, x, y, east, south, block) + chance.uniform(0, 14)
                plots.append((rank, x, y, stand, east, south, back))

    obstacles = Mask(sheet.wet, sheet.ways, sheet.built)
    lots: list[Lot] = []
    sides: dict[Side, float] = {}
    for rank, x, y, stand, east, south, back in sorted(plots, key=lambda plot: plot[0]):
        corners = [lie.place(x + dx * size.real / 2, y + dy * size.imag / 2) for dx, dy in _QUARTERS]
        # Only the main street is bridged, so a lot across the water must stand on it.
        cut_off = south + back and sheet.wet.covers_any(paces([stand, lie.centre], 4))
        if cut_off or obstacles.touches(area(corners)):
            continue
        lots.append(Lot(corners, stand, rank))
        frontage, *others = _access(lie.form, east, south, back)
        used = 1 if lie.form == "blocks" else (abs(x) + size.real / 2) / block.real % 1
        sides |= {frontage: max(used, sides.get(frontage, 0))} | dict.fromkeys(others, 1)
        if len(lots) == wanted:
            break
    return [build(sheet, road) for road in _streets(lie, block, sides, chance)], lots


def _streets(lie: Lie, block: Point, sides: dict[Side, float], chance: Chance) -> Iterator[Road]:
    """The roads out of town, then as much of each block's side as its lots need."""

    def corner(at: complex) -> Point:
        return lie.place(at.real * block.real, at.imag * block.imag)

    for way in (1, -1):
        reach = max((way * end[0] for side in sides for end in side), default=1)
        street = [corner(way * step / 3) for step in range(3 * reach + 1)]
        yield Road(street + wander(street[-1], lie.along * way, chance, 0.4)[1:], STREET, True)
        if lie.form == "crossroads" or chance.odds(0.55) or (lie.waterward / lie.along).imag * way > 0.99:
            reach = max([1, *(way * end[1] for side in sides for end in side)])
            yield Road([corner(0), *wander(corner(way * reach * 1j), lie.along * way * 1j, chance, 0.5)], STREET, True)
    for (a, b), used in sides.items():
        if a[1] or b[1]:
            start, run = complex(*a), (complex(*b) - complex(*a)) * used
            yield Road([corner(start), corner(start + run / 2), corner(start + run)], STREET)


def _remoteness(form: str, x: float, y: float, east: int, south: int, block: Point) -> float:
    if form == "blocks":
        whole = complex((east + 0.5) * block.real * 0.8, (south + 0.5) * block.imag)
        return abs(whole) * 2 + (east * 7 + south * 3) % 5 * 9 + abs(complex(x, y)) * 0.3
    if form == "crossroads":
        return min(abs(x), abs(y)) * 3 + abs(complex(x, y * 1.2))
    return abs(x) * 0.8 + abs(y) * 4.5


def _access(form: str, east: int, south: int, back: int) -> list[Side]:
    """The block sides that join a lot to the main street, each running away from the middle of town."""
    inner, outer = (east, east + 1) if east >= 0 else (east + 1, east)
    level = south + back
    way = 1 if south >= 0 else -1
    levels = [south, south + 1] if form == "blocks" else [level]
    sides = [((inner, row), (outer, row)) for row in levels]
    for column in (inner, outer) if form == "blocks" else (inner,):
        sides += [((column, row), (column, row + way)) for row in range(0, way * max(map(abs, levels)), way)]
    return sides
