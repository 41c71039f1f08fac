"""Run each bundle's lines clear of the boxes, and set each label where only its own line reaches it."""

from collections.abc import Iterator, Sequence

from townforge.draw.geometry import Bounds, Curve, Point, Rect, bounds, unit
from townforge.draw.lettering import Block, halved
from townforge.draw.svg import WIDTH
from townforge.draw.ties.shapes import Box, Bundle, Label, Line

BOWS = (0, 12, -12, 24, -24, 38, -38, 54, -54, 74, -74)
STOPS = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.19, 0.81, 0.13, 0.87)
HEAD = 8  # The end of a line that is kept bare for its arrowhead.


class Router:
    def __init__(self, boxes: Sequence[Box], bundles: Sequence[Bundle], height: float) -> None:
        self.boxes, self.bundles, self.height = boxes, bundles, height
        self.walls = [(box.rect.grown(2.5).bounds(), box.rect.grown(2.5)) for box in boxes]
        self.lines: dict[int, list[tuple[Bounds, Line]]] = {}
        self.labels: dict[int, list[tuple[Bounds, Label]]] = {}

    def route(self) -> tuple[list[Line], list[Label]]:
        for i, bundle in enumerate(self.bundles):
            self._lay(i, next(self._courses(bundle), []) or self._course(bundle, 0, 11))
        # Short bundles have the least choice, so they choose first.
        order = sorted(self.lines, key=lambda i: abs(self.lines[i][0][1].curve.velocity(0.5)))
        stuck = [i for i in order if not self._label(i)]
        stuck = [i for i in stuck if not self._reroute(i)]
        for i in stuck:
            if not self._label(i) and not self._make_way(i):
                self._label(i, insist=True)
        return (
            [line for i in sorted(self.lines) for _, line in self.lines[i]],
            [label for i in sorted(self.labels) for _, label in self.labels[i]],
        )

    def _lay(self, i: int, lines: Sequence[Line]) -> None:
        self.lines[i] = [(bounds(line.points), line) for line in lines]

    def _reroute(self, i: int, then: int | None = None) -> bool:
        """Find bundle `i` another course on which its labels fit, and those of bundle `then` too."""
        lines, labels = self.lines[i], self.labels.pop(i, [])
        placed = [label.rect.grown(0.5) for group in self.labels.values() for _, label in group]
        for course in self._courses(self.bundles[i]):
            if not any(rect.cut_by(line.points) for line in course for rect in placed):
                self._lay(i, course)
                if self._label(i) and (then is None or self._label(then)):
                    return True
        self.lines[i], self.labels[i] = lines, labels
        return False

    def _make_way(self, i: int) -> bool:
        curve = self.lines[i][0][1].curve
        chord = curve.end - curve.start
        strip = Rect(curve.at(0.5), abs(chord) * 0.4, 12, unit(chord))
        across = [j for j, lines in self.lines.items() if j != i and strip.cut_by(lines[0][1].points)]
        return any(self._reroute(j, then=i) for j in across[:3])

    def _courses(self, bundle: Bundle) -> Iterator[list[Line]]:
        chord = self.boxes[bundle.second].rect.centre - self.boxes[bundle.first].rect.centre
        lane = max(caption.height for caption in bundle.captions) + 3
        steep = abs(chord.imag) > 2 * abs(chord.real)
        lanes = [lane] if len(bundle.links) == 1 else [lane + 20, lane] if steep else [lane, lane + 9]
        others = [wall for i, wall in enumerate(self.walls) if i not in (bundle.first, bundle.second)]
        for bow in BOWS:
            for pitch in lanes if abs(bow) < abs(chord) * 0.3 else ():
                course = self._course(bundle, bow, pitch)
                if all(self._clear(line, others) for line in course):
                    yield course

    def _clear(self, line: Line, walls: Sequence[tuple[Bounds, Rect]]) -> bool:
        left, top, right, bottom = extent = bounds(line.points)
        return self._inside(extent) and not any(
            x0 < right and left < x1 and y0 < bottom and top < y1 and rect.cut_by(line.points)
            for (x0, y0, x1, y1), rect in walls
        )

    def _inside(self, extent: Bounds) -> bool:
        return extent[0] > 1 and extent[1] > 1 and extent[2] < WIDTH - 1 and extent[3] < self.height - 1

    def _course(self, bundle: Bundle, bow: float, pitch: float) -> list[Line]:
        first, second = self.boxes[bundle.first], self.boxes[bundle.second]
        a, b = first.rect, second.rect
        side = unit(b.centre - a.centre) * 1j
        spread = pitch * (len(bundle.links) - 1) / 2
        lines = []
        for lane, link in enumerate(bundle.links):
            offset = lane * pitch - spread
            start, end = _berth(a, side, offset, spread), _berth(b, side, offset, spread)
            apex = (a.centre + b.centre) / 2 + side * (offset + bow)
            straight = abs(((apex - (start + end) / 2) / side).real) < 0.6
            whole = Curve(start, (start + end) / 2 if straight else 2 * apex - (start + end) / 2, end)
            curve = whole.part(whole.leaves(a.grown(1), 0, 0.5), whole.leaves(b.grown(1), 1, 0.5))
            if link.source != first.figure.id:
                curve = Curve(curve.end, curve.pull, curve.start)
            lines.append(Line(link, curve, curve.points(1 if straight else 6)))
        return lines

    def _label(self, i: int, insist: bool = False) -> bool:
        """Place all of a bundle's labels or none. Insisting places them all, whatever they cover."""
        self.labels[i] = []
        placed = self.labels[i]
        for (_, line), caption in zip(self.lines[i], self.bundles[i].captions, strict=True):
            if not caption.lines:
                continue
            label = next((label for label in _settings(line, caption) if self._free(label)), None)
            if label is None and not insist:
                placed.clear()
                return False
            label = label or self._anywhere(line, caption)
            placed.append((label.rect.bounds(), label))
        return True

    def _anywhere(self, line: Line, caption: Block) -> Label:
        at, width, height = line.curve.at(0.5), caption.width / 2 + 2, caption.height / 2
        x, y = min(max(at.real, width), WIDTH - width), min(max(at.imag, height), self.height - height)
        return Label(line, caption, Rect(complex(x, y), width, height), 0.5)

    def _free(self, label: Label) -> bool:
        rect = label.rect.grown(0.8)
        left, top, right, bottom = extent = rect.bounds()
        for lines in self.lines.values():
            for (x0, y0, x1, y1), line in lines:
                near = x0 < right and left < x1 and y0 < bottom and top < y1
                if near and line is not label.line and rect.cut_by(line.points):
                    return False
        for (x0, y0, x1, y1), wall in self.walls:
            if x0 < right and left < x1 and y0 < bottom and top < y1 and label.rect.overlaps(wall):
                return False
        for labels in self.labels.values():
            for (x0, y0, x1, y1), other in labels:
                if x0 < right and left < x1 and y0 < bottom and top < y1 and rect.overlaps(other.rect):
                    return False
        return self._inside(extent)


def _berth(rect: Rect, side: Point, offset: float, spread: float) -> Point:
    """A point inside a box that lies `offset` to one side of its centre, or as far as the box allows."""
    x, y = (rect.half_width - 4) * side.real, (rect.half_height - 2) * side.imag
    reach = abs(x) + abs(y)
    corner = complex(x / (abs(side.real) + 1e-9), y / (abs(side.imag) + 1e-9))
    return rect.centre + corner * offset / max(reach, spread)


def _settings(line: Line, caption: Block) -> Iterator[Label]:
    """Ways to set a label on its line, the easiest to read first."""
    curve = line.curve
    slope = abs(unit(curve.end - curve.start).imag)
    folded = halved(caption)
    if slope < 0.78:
        manners = [(caption, True), (caption, False), (folded, False), (folded, True)]
    else:
        manners = [(caption, False), (folded, False), (caption, True), (folded, True)]
    for words, turned in manners:
        if words is None:
            continue
        for t in STOPS:
            way, at = unit(curve.velocity(t)), curve.at(t)
            along = 1 if not turned else way if way.real > 0.01 or (way.real > -0.01 and way.imag < 0) else -way
            rect = Rect(at, words.width / 2 + 1.5, words.height / 2, along)
            local = way / along
            gap = 1 / max(abs(local.real) / rect.half_width, abs(local.imag) / rect.half_height)
            # Enough line must show at each end to tell a dashed one from a solid one.
            if abs(at - curve.start) > gap + 6 and abs(at - curve.end) > gap + (6 if line.link.mutual else HEAD + 2):
                yield Label(line, words, rect, t)
