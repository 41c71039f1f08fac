"""Arrange one panel: seat its figures, route its lines, and try again while there are faults."""

import math
from collections.abc import Sequence
from dataclasses import replace

from townforge.chance import Chance
from townforge.draw.geometry import Rect, hull
from townforge.draw.lettering import measure, set_type
from townforge.draw.svg import WIDTH
from townforge.draw.ties.dividing import Company
from townforge.draw.ties.faults import faults, household_faults
from townforge.draw.ties.routing import Router
from townforge.draw.ties.seating import seat
from townforge.draw.ties.shapes import Box, Figure, Outline, Panel

HEIGHT = 298  # With the key beneath, 4.4 inches.
MARGIN = 8
NAME_WIDTH = 84
CROSS_WIDTH = 8
ATTEMPTS = 10


def arrange(company: Company) -> Panel:
    boxes = [_box(figure) for figure in company.figures]
    ties = sum(len(bundle.links) for bundle in company.bundles)
    rows = max(5 if ties <= 26 else 6, math.ceil(len(boxes) / 2.4))
    tried = []
    for attempt in range(ATTEMPTS):
        # A taller picture is the last resort.
        taller = rows + (attempt >= 6) + (attempt >= 8)
        panel = _spread(boxes, seat(company, taller, Chance("seats") / attempt), company)
        if attempt < ATTEMPTS - 2 and any(household_faults(panel)):
            continue
        lines, labels = Router(panel.boxes, company.bundles, panel.height).route()
        panel = replace(panel, lines=lines, labels=labels)
        tried.append((len(faults([panel])), panel))
        if not tried[-1][0]:
            break
    return min(tried, key=lambda trial: trial[0])[1]


def _box(figure: Figure) -> Box:
    mark = CROSS_WIDTH if figure.dead else 0
    room = NAME_WIDTH - mark
    longest = max((measure(word, "bold", 1) for word in figure.name.split()), default=0)
    name = set_type(figure.name, "bold", 9.5, room)
    if len(name.lines) > 2 or longest * name.size > room:
        name = set_type(figure.name, "bold", 8, room)
    note = set_type(figure.note, "roman", 8, NAME_WIDTH)
    width, height = max(name.width + mark, note.width, 36) + 10, max(name.height + note.height, 14) + 7
    return Box(figure, name, note, Rect(0, width / 2, height / 2))


def _spread(boxes: Sequence[Box], seats: Sequence[tuple[int, int]], company: Company) -> Panel:
    """Stretch the seats that were taken to fill the picture."""
    left, top = min(column for column, _ in seats), min(row for _, row in seats)
    seats = [(column - left, row - top) for column, row in seats]
    columns, rows = max(column for column, _ in seats), max(row for _, row in seats)
    placed = list(zip(boxes, seats, strict=True))
    west = MARGIN + max(box.rect.half_width for box, (column, _) in placed if column == 0)
    east = MARGIN + max(box.rect.half_width for box, (column, _) in placed if column == columns)
    across = min((WIDTH - west - east) / max(columns, 1), 125)
    west += (WIDTH - west - east - across * columns) / 2

    halves = [max((box.rect.half_height for box, (_, r) in placed if r == row), default=12) for row in range(rows + 1)]
    caption = max((caption.height for bundle in company.bundles for caption in bundle.captions), default=0)
    spare = (HEIGHT - 2 * MARGIN - 2 * sum(halves)) / max(rows, 1)
    gap = max(min(spare, 62), 30 if rows <= 4 else 40, caption + 12) if company.bundles else 18
    levels = [MARGIN + 2 * sum(halves[:row]) + halves[row] + gap * row for row in range(rows + 1)]
    boxes = [
        replace(box, rect=box.rect._replace(centre=complex(west + across * column, levels[row])))
        for box, (column, row) in placed
    ]
    return Panel(boxes, [], [], _outlines(boxes), round(levels[-1] + halves[-1] + MARGIN))


def _outlines(boxes: Sequence[Box]) -> list[Outline]:
    homes: dict[str, list[Box]] = {}
    for box in boxes:
        homes.setdefault(box.figure.household, []).append(box)
    return [
        Outline(home, hull(corner for box in members for corner in box.rect.grown(6).corners()))
        for home, members in homes.items()
        if home and len(members) > 1
    ]
