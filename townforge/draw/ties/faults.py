"""Measure a layout: everything that would make it hard to read."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from townforge.draw.geometry import Point, Rect, bounds, cross, edges
from townforge.draw.svg import WIDTH
from townforge.draw.ties.shapes import Layout, Panel


def faults(layout: Layout) -> list[str]:
    """A sentence for each fault. A clean layout has none."""
    return [fault for panel in layout for fault in (*_collisions(panel), *household_faults(panel))]


def _collisions(panel: Panel) -> Iterator[str]:
    names = [(f"the name {box.figure.name!r}", box.rect) for box in panel.boxes]
    labels = [(f"the label {label.line.link.label!r}", label.rect) for label in panel.labels]
    for (one, a), (other, b) in combinations(names + labels, 2):
        if a.overlaps(b):
            yield f"{one} overlaps {other}"
    for what, rect in names + labels:
        left, top, right, bottom = rect.bounds()
        if left < 0 or top < 0 or right > WIDTH or bottom > panel.height:
            yield f"{what} leaves the picture"
    owners = [None] * len(names) + [label.line for label in panel.labels]
    for (what, rect), owner in zip(names + labels, owners, strict=True):
        if owner and not rect.cut_by(owner.points):
            yield f"{what} is off its line"
    extents = [rect.bounds() for _, rect in names + labels]
    for line in panel.lines:
        left, top, right, bottom = bounds(line.points)
        for (what, rect), owner, (x0, y0, x1, y1) in zip(names + labels, owners, extents, strict=True):
            near = x0 < right and left < x1 and y0 < bottom and top < y1
            if near and line is not owner and rect.cut_by(line.points):
                yield f"the line {line.link.label!r} passes through {what}"


def household_faults(panel: Panel) -> Iterator[str]:
    for outline in panel.outlines:
        for box in panel.boxes:
            if box.figure.household != outline.household and _meet(outline.corners, _core(box.rect)):
                yield f"{box.figure.name!r} stands inside the household {outline.household!r}"
    for one, other in combinations(panel.outlines, 2):
        if _meet(one.corners, other.corners):
            yield f"the households {one.household!r} and {other.household!r} overlap"


def _core(rect: Rect) -> list[Point]:
    return rect.grown(-3).corners()


def _meet(one: Sequence[Point], other: Sequence[Point]) -> bool:
    """Two convex shapes meet unless an edge of one has all of the other outside it."""
    return not any(
        all(cross(b - a, point - a) <= 0 for point in points)
        for shape, points in ((one, other), (other, one))
        for a, b in edges(shape)
    )
