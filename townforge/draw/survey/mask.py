"""Which ground is taken, as a coarse raster with one integer a row."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

from townforge.draw.geometry import Point, edges
from townforge.draw.survey.shapes import HEIGHT

CELL = 2
_BLEED = 64  # Cells beyond the left edge, so that no shift is negative.
_ROWS = HEIGHT // CELL + 1
Patch = list[tuple[int, int]]  # Rows, and the cells covered in each.


class Mask:
    def __init__(self, *others: "Mask") -> None:
        self.rows = [0] * _ROWS
        for other in others:
            self.rows = [mine | theirs for mine, theirs in zip(self.rows, other.rows, strict=True)]

    def add(self, patch: Patch) -> None:
        rows = self.rows
        for row, cells in patch:
            rows[row] |= cells

    def touches(self, patch: Patch) -> bool:
        rows = self.rows
        return any(rows[row] & cells for row, cells in patch)

    def share(self, patch: Patch) -> float:
        """How much of the patch is taken, from 0 to 1."""
        taken = sum((self.rows[row] & cells).bit_count() for row, cells in patch)
        return taken / max(1, sum(cells.bit_count() for _, cells in patch))

    def covers_any(self, points: Iterable[Point]) -> bool:
        return any(map(self.covers, points))

    def covers(self, point: Point) -> bool:
        row, column = int(point.imag // CELL), int(point.real // CELL) + _BLEED
        return 0 <= row < _ROWS and column >= 0 and bool(self.rows[row] >> column & 1)


@cache
def _stamp(radius: int) -> Patch:
    halves = [(row, int(math.sqrt((radius + 0.4) ** 2 - row * row))) for row in range(-radius, radius + 1)]
    return [(row, (1 << 2 * half + 1) - 1 << radius - half) for row, half in halves]


def disc(centre: Point, radius: float) -> Patch:
    cells = int(radius / CELL)
    top, shift = int(centre.imag // CELL), int(centre.real // CELL) + _BLEED - cells
    return [(top + row, bits << shift) for row, bits in _stamp(cells) if 0 <= top + row < _ROWS] if shift >= 0 else []


def area(polygon: Sequence[Point]) -> Patch:
    """The inside of a polygon: each edge flips every cell to its left."""
    rows: dict[int, int] = {}
    for a, b in edges([point / CELL + complex(_BLEED + 0.5, -0.5) for point in polygon]):
        if a.imag > b.imag:
            a, b = b, a
        top, bottom = max(0, math.ceil(a.imag)), min(_ROWS, math.ceil(b.imag))
        if top < bottom:
            slope = (b.real - a.real) / (b.imag - a.imag)
            x = a.real + slope * (top - a.imag)
            for row in range(top, bottom):
                rows[row] = rows.get(row, 0) ^ ((1 << int(x)) - 1 if x > 0 else 0)
                x += slope
    return list(rows.items())


def band(line: Sequence[Point], radius: float) -> Patch:
    return [row for point in paces(line, max(radius * 1.3, 3.5)) for row in disc(point, radius)]


def paces(line: Sequence[Point], step: float) -> Iterable[Point]:
    """Evenly spaced points along a line, from its start."""
    ahead = 0.0
    for a, b in pairwise(line):
        length = abs(b - a)
        while ahead < length:
            yield a + (b - a) * ahead / length
            ahead += step
        ahead -= length
