"""Plane geometry. A point is a complex number, in printer's points, with y running down the page."""

import cmath
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

Point = complex
Bounds = tuple[float, float, float, float]


def unit(vector: Point) -> Point:
    return vector / abs(vector) if vector else 1


def heading(angle: float) -> Point:
    return cmath.rect(1, angle)


def cross(a: Point, b: Point) -> float:
    return a.real * b.imag - a.imag * b.real


def middle(points: Sequence[Point]) -> Point:
    return sum(points) / len(points)


def edges(polygon: Sequence[Point]) -> Iterable[tuple[Point, Point]]:
    return pairwise([*polygon, polygon[0]])


def bounds(points: Sequence[Point]) -> Bounds:
    xs, ys = [p.real for p in points], [p.imag for p in points]
    return min(xs), min(ys), max(xs), max(ys)


def normals(line: Sequence[Point]) -> list[Point]:
    """At each point of a line, the unit vector to the right of travel."""
    last = len(line) - 1
    return [unit(line[min(i + 1, last)] - line[max(i - 1, 0)]) * 1j for i in range(last + 1)]


def hull(points: Iterable[Point]) -> list[Point]:
    """The convex hull, clockwise on the page."""
    ordered = sorted(points, key=lambda p: (p.real, p.imag))
    ring: list[Point] = []
    for sweep in (ordered, ordered[::-1]):
        half: list[Point] = []
        for point in sweep:
            while len(half) > 1 and cross(half[-1] - half[-2], point - half[-2]) <= 1e-6:
                half.pop()
            half.append(point)
        ring += half[:-1]
    return ring


class Rect(NamedTuple):
    """A rectangle by its centre and half sizes, turned so that its width lies `along` a unit vector."""

    centre: Point
    half_width: float
    half_height: float
    along: Point = 1

    def grown(self, margin: float) -> "Rect":
        return Rect(self.centre, self.half_width + margin, self.half_height + margin, self.along)

    def corners(self) -> list[Point]:
        centre, width, height, along = self
        across, down = width * along, height * along * 1j
        return [centre - across - down, centre + across - down, centre + across + down, centre - across + down]

    def bounds(self) -> Bounds:
        centre, width, height, along = self
        cos, sin = abs(along.real), abs(along.imag)
        x, y = width * cos + height * sin, width * sin + height * cos
        return centre.real - x, centre.imag - y, centre.real + x, centre.imag + y

    def holds(self, point: Point) -> bool:
        local = (point - self.centre) / self.along
        return abs(local.real) <= self.half_width and abs(local.imag) <= self.half_height

    def cut_by(self, line: Sequence[Point]) -> bool:
        centre, width, height, along = self
        a = (line[0] - centre) / along
        for point in line[1:]:
            b = (point - centre) / along
            mid, half = (a + b) / 2, (b - a) / 2
            x, y = abs(half.real), abs(half.imag)
            near = abs(mid.real) < width + x and abs(mid.imag) < height + y
            if near and abs(cross(mid, half)) <= width * y + height * x:
                return True
            a = b
        return False

    def overlaps(self, other: "Rect") -> bool:
        return self._reaches(other) and other._reaches(self)

    def _reaches(self, other: "Rect") -> bool:
        gap, turn = (other.centre - self.centre) / self.along, other.along / self.along
        cos, sin = abs(turn.real), abs(turn.imag)
        return (
            abs(gap.real) < self.half_width + other.half_width * cos + other.half_height * sin
            and abs(gap.imag) < self.half_height + other.half_width * sin + other.half_height * cos
        )


class Curve(NamedTuple):
    """A quadratic Bézier curve."""

    start: Point
    pull: Point
    end: Point

    def at(self, t: float) -> Point:
        return (1 - t) * (1 - t) * self.start + 2 * t * (1 - t) * self.pull + t * t * self.end

    def velocity(self, t: float) -> Point:
        return 2 * ((1 - t) * (self.pull - self.start) + t * (self.end - self.pull))

    def part(self, first: float, last: float) -> "Curve":
        start = self.at(first)
        return Curve(start, start + self.velocity(first) * (last - first) / 2, self.at(last))

    def points(self, steps: int) -> list[Point]:
        return [self.at(step / steps) for step in range(steps + 1)]

    def leaves(self, rect: Rect, inside: float, outside: float) -> float:
        """Where the curve crosses the rectangle's edge, between a place inside it and a place outside."""
        for _ in range(8):
            t = (inside + outside) / 2
            if rect.holds(self.at(t)):
                inside = t
            else:
                outside = t
        return outside
