"""Seat figures on a staggered grid, by annealing, so that their lines are few, short and apart."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from townforge.chance import Chance
from townforge.draw.geometry import Point, cross, unit
from townforge.draw.ties.dividing import Company
from townforge.draw.ties.shapes import Bundle

COLUMNS = 7
ACROSS, DOWN = 69, 64
BOX = 38 + 15j  # Half of a usual box.


@dataclass(frozen=True)
class Grid:
    """Seats, and the spans between them. Sets of either are bits, so that counting crossings is one `&`."""

    seats: list[tuple[int, int]]
    span: list[list[int]]
    vectors: list[Point]
    crossings: list[int]
    blockers: list[int]


@cache
def _grid(rows: int) -> Grid:
    seats = [(column, row) for row in range(rows) for column in range(COLUMNS) if (column + row) % 2 == 1]
    at = [complex(column * ACROSS, row * DOWN) for column, row in seats]
    ends = list(combinations(range(len(seats)), 2))
    span = [[0] * len(seats) for _ in seats]
    meeting, left, right = [0] * len(seats), [0] * len(seats), [0] * len(seats)
    sides = [[cross(at[b] - at[a], point - at[a]) for point in at] for a, b in ends]
    for i, (a, b) in enumerate(ends):
        span[a][b] = span[b][a] = i
        meeting[a] |= 1 << i
        meeting[b] |= 1 << i
        for seat, side in enumerate(sides[i]):
            left[seat] |= (side < 0) << i
            right[seat] |= (side > 0) << i
    crossings, blockers = [], []
    for i, (a, b) in enumerate(ends):
        vector = at[b] - at[a]
        reach = abs(vector.imag) * (BOX.real + 4) + abs(vector.real) * (BOX.imag + 4)
        from_left = from_right = blocked = narrow = 0
        for seat, side in enumerate(sides[i]):
            from_left |= meeting[seat] if side < 0 else 0
            from_right |= meeting[seat] if side > 0 else 0
            if seat not in (a, b):
                blocked |= (abs(side) < reach and 0 < ((at[seat] - at[a]) / vector).real < 1) << seat
                # Two lines that leave a box almost together crowd each other as a crossing does.
                narrow |= (unit((at[seat] - at[a]) / vector).real > 0.965) << span[a][seat]
                narrow |= (unit((at[b] - at[seat]) / vector).real > 0.965) << span[b][seat]
        crossings.append(from_left & from_right & (left[a] & right[b] | right[a] & left[b]) | narrow)
        blockers.append(blocked)
    return Grid(seats, span, [at[b] - at[a] for a, b in ends], crossings, blockers)


def _strain(vector: Point, bundle: Bundle) -> float:
    """How ill a span suits a bundle: too long to follow, or too short for its labels."""
    x, y, length = abs(vector.real), abs(vector.imag), abs(vector)
    clear = length * (1 - 2 / max(x / BOX.real, y / BOX.imag))
    lanes = len(bundle.links)
    needed = max(caption.width for caption in bundle.captions) + 20 + 5 * (lanes - 1)
    if lanes == 1:
        needed = min(needed, 50 if y > x / 2 else needed * 0.8)
    upright = 3 * (lanes - 1) if x == 0 else 0
    return (length / 100) ** 2 * 0.55 + max(0, needed - clear) * 0.12 * lanes + upright


def seat(company: Company, rows: int, chance: Chance) -> list[tuple[int, int]]:
    """A column and a row for each figure."""
    grid, count = _grid(rows), len(company.figures)
    span, crossings, blockers = grid.span, grid.crossings, grid.blockers
    pairs = _pairs(company, grid)
    housemates = _housemates(company)

    def cost(limit: float) -> float:
        total, used, taken, walls = 0.0, 0, 0, 0
        for a, b, strain, _ in pairs:
            total += strain[span[places[a]][places[b]]]
        if total > limit:
            return math.inf
        for place in places[:count]:
            taken |= 1 << place
        for a, b, _, weight in pairs:
            if weight:
                i = span[places[a]][places[b]]
                total += weight * ((crossings[i] & used).bit_count() + 2.5 * (blockers[i] & taken).bit_count())
                if total > limit:
                    return math.inf
                used |= 1 << i
        for members in housemates:
            strangers, own = taken, 0
            for member in members:
                strangers ^= 1 << places[member]
            for a, b in combinations(members, 2):
                i = span[places[a]][places[b]]
                total += 14 * ((blockers[i] & strangers).bit_count() + (crossings[i] & walls).bit_count())
                own |= 1 << i
            walls |= own
        return total

    places = chance.shuffled(range(len(grid.seats)))
    best = now = cost(math.inf)
    chosen = places[:count]
    steps, draw = 320 * count if pairs else 0, chance.fraction
    for step in range(steps):
        a, b = int(draw() * count), int(draw() * len(places))
        places[a], places[b] = places[b], places[a]
        limit = now - 5 * 0.06 ** (step / steps) * math.log(1 - draw())
        tried = cost(limit)
        if tried > limit:
            places[a], places[b] = places[b], places[a]
        elif (now := tried) < best:
            best, chosen = now, places[:count]
    return [grid.seats[place] for place in (chosen if pairs else range(count))]


def _housemates(company: Company) -> list[list[int]]:
    homes: dict[str, list[int]] = {}
    for i, figure in enumerate(company.figures):
        homes.setdefault(figure.household, []).append(i)
    return [members for home, members in homes.items() if home and len(members) > 1]


def _pairs(company: Company, grid: Grid) -> Sequence[tuple[int, int, list[float], float]]:
    """Each two figures that pull on each other, the cost of every span to them, and the weight of their lines."""
    shapes = [complex(abs(vector.real), abs(vector.imag)) for vector in grid.vectors]
    bundles = {(min(b.first, b.second), max(b.first, b.second)): b for b in company.bundles}
    closeness = {pair: 5 / len(members) for members in _housemates(company) for pair in combinations(members, 2)}
    pairs = []
    for pair in dict.fromkeys([*bundles, *closeness]):
        bundle, pull = bundles.get(pair), closeness.get(pair, 0)
        costs = {
            shape: (_strain(shape, bundle) if bundle else 0) + pull * (abs(shape) / 100) ** 2
            for shape in dict.fromkeys(shapes)
        }
        pairs.append((*pair, [costs[shape] for shape in shapes], 2 + len(bundle.links) if bundle else 0))
    return sorted(pairs, key=lambda pair: pair[3])
