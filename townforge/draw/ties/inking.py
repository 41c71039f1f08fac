"""Ink a finished panel, with a key to the marks that it uses."""

from collections.abc import Iterator, Sequence

from townforge.draw import svg
from townforge.draw.geometry import Point, Rect, unit
from townforge.draw.lettering import LEADING, measure
from townforge.draw.ties.arranging import CROSS_WIDTH
from townforge.draw.ties.shapes import Box, Label, Line, Panel

KEY_HEIGHT = 18
GREY = "#8c8c8c"


class Pens:
    """Strokes gathered by the pen that draws them."""

    def __init__(self) -> None:
        self.homes: list[str] = []
        self.ties: dict[tuple[bool, bool], list[str]] = {(k, s): [] for k in (True, False) for s in (False, True)}
        self.heads: dict[bool, list[str]] = {True: [], False: []}
        self.frames: dict[bool, list[str]] = {False: [], True: []}
        self.crosses: list[str] = []
        self.words: list[str] = []

    def elements(self) -> Iterator[str]:
        yield svg.path(self.homes, 0.5, ink="#c4c4c4", fill="#f3f3f3")
        for (kin, secret), strokes in self.ties.items():
            yield svg.path(strokes, 1.9 if kin else 0.75, ink=GREY if kin else "#000", dash="2.6 1.9" if secret else "")
        for kin, heads in self.heads.items():
            yield svg.path(heads, 0, fill=GREY if kin else "#000")
        for dead, frames in self.frames.items():
            yield svg.path(frames, 1.9 if dead else 0.7, fill="#fff")
        yield svg.path(self.crosses, 1.2)
        yield from self.words


def ink(panel: Panel) -> str:
    pens = Pens()
    pens.homes += [svg.rounded(outline.corners, 9) for outline in panel.outlines]
    for line in panel.lines:
        _line(pens, line, next((label for label in panel.labels if label.line is line), None))
    for box in panel.boxes:
        _box(pens, box)
    _key(pens, panel, panel.height + KEY_HEIGHT - 6.5)
    return svg.picture(panel.height + KEY_HEIGHT, pens.elements())


def _line(pens: Pens, line: Line, label: Label | None) -> None:
    link, curve = line.link, line.curve
    last = 1.0
    if not link.mutual:
        last = 1 - 4.5 / max(abs(curve.velocity(1)), 9)
        pens.heads[link.kin].append(_head(curve.end, unit(curve.end - curve.at(last)), link.kin))
    parts = [curve.part(0, last)]
    if label:
        before, after = curve.leaves(label.rect, label.t, 0), curve.leaves(label.rect, label.t, last)
        # Both halves are drawn away from the label, so that a dash always touches it.
        parts = [curve.part(before, 0), curve.part(after, last)]
        pens.words.append(svg.paragraph(label.words, label.rect.centre, label.rect.along))
    pens.ties[link.kin, link.secret] += [svg.smooth(part) for part in parts]


def _head(tip: Point, way: Point, kin: bool) -> str:
    wing = 2.9 if kin else 2.3
    return svg.polygon([tip + way * corner for corner in (0, complex(-6.8, wing), -5.4, complex(-6.8, -wing))])


def _box(pens: Pens, box: Box) -> None:
    dead, rect = box.figure.dead, box.rect
    pens.frames[dead].append(svg.polygon(rect.corners()) if dead else svg.rounded(rect.corners(), 3.5))
    name = rect.centre - box.note.height * 0.5j + (CROSS_WIDTH / 2 if dead else 0)
    pens.words.append(svg.paragraph(box.name, name))
    pens.words.append(svg.paragraph(box.note, rect.centre + box.name.height * 0.5j * LEADING))
    if dead:
        pens.crosses.append(_cross(name - box.name.width / 2 - 5.2))


def _cross(at: Point) -> str:
    return svg.stroke(at - 4.6j, at + 3.4j) + svg.stroke(at - 2.6 - 2j, at + 2.6 - 2j)


def _key(pens: Pens, panel: Panel, level: float) -> None:
    """Only marks in use are explained, so a map with no secrets does not hint that there are any."""
    links = [line.link for line in panel.lines]
    used = {
        "known tie": any(not link.kin and not link.secret for link in links),
        "secret tie": any(link.secret for link in links),
        "kin": any(link.kin for link in links),
        "household": bool(panel.outlines),
        "dead": any(box.figure.dead for box in panel.boxes),
    }
    entries = [entry for entry, shown in used.items() if shown]
    remarks: Sequence[str] = ["Read along the arrow."] if any(not link.mutual for link in links) else []
    widths = [measure(entry, "roman", 8) + 40 for entry in entries]
    at = complex((svg.WIDTH + 14 - sum(widths) - sum(measure(r, "italic", 8) + 14 for r in remarks)) / 2, level)
    for entry, width in zip(entries, widths, strict=True):
        if entry == "household":
            pens.homes.append(svg.rounded(Rect(at + 11, 11, 4.5).corners(), 4))
        elif entry == "dead":
            pens.crosses.append(_cross(at + 18 + 0.4j))
        else:
            pens.ties[entry == "kin", entry == "secret tie"].append(svg.stroke(at, at + 22))
        pens.words.append(svg.text(entry, at + 26, "roman", 8, anchor="start"))
        at += width
    pens.words += [svg.text(remark, at, "italic", 8, anchor="start") for remark in remarks]
