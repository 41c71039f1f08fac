"""Finds the tables in rows of cells, whether a spreadsheet's or a Markdown table's."""

import re
from dataclasses import replace
from typing import NamedTuple

from townforge.importers.found import DICE, FoundRow, FoundTable, Source, excerpt, is_roll, split_title

MOST_COLUMNS = 200
FIRST_ROLLS = (0, 1, 2, 3, 11)

_ROLLS = re.compile(rf"(?:dice:? ?|roll )?\(?{DICE}\)?(?: roll| result)?|rolls?|dic?e(?: roll)?|range|#|no\.", re.I)
_WEIGHTS = re.compile(r"weights?|odds|chance|frequency|probability", re.I)
_ABOUT_THE_LAST = re.compile(r"descriptions?|details?|effects?|notes?|meaning|summary", re.I)
_SAYS_NOTHING = re.compile(r"|results?|text|entry|entries|outcomes?|values?|items?|rows?", re.I)


class Cells(NamedTuple):
    line: int
    cells: list[str]


def starts_with_roll(row: Cells) -> bool:
    return is_roll(next(filter(None, row.cells), ""))


def names_a_column(row: Cells) -> bool:
    """Whether a row is plainly a header."""
    first = next(filter(None, row.cells), "")
    named = (_WEIGHTS.fullmatch(cell) or _SAYS_NOTHING.fullmatch(cell) for cell in row.cells if cell)
    return not starts_with_roll(row) and bool(_ROLLS.fullmatch(first) or any(named))


def grid_tables(header: Cells | None, body: list[Cells], title: str, source: Source) -> list[FoundTable]:
    """Each column of text is a table, rolled by the nearest column of numbers."""
    if not body:
        return []
    line, width = (header or body[0]).line, max(len(row.cells) for row in (header or body[0], *body))
    if width > MOST_COLUMNS:
        source.stop(line, f"This passes the limit of {MOST_COLUMNS} columns. Put each row on a line of its own.")
    source.limit_cells(width * len(body))
    heads = [*(header.cells if header else ()), *[""] * width][:width]
    body = [Cells(row.line, row.cells + [""] * (width - len(row.cells))) for row in body]
    used = {at: cells for at in range(width) if (cells := [row.cells[at] for row in body if row.cells[at]])}
    rolls = [at for at in used if len(used) > 1 and _holds_rolls(heads[at], used[at], at == min(used))]
    weights = [at for at in used if len(used) > 1 and not rolls and _WEIGHTS.fullmatch(heads[at])]
    numbers = rolls or weights
    groups: dict[int | None, list[int]] = {}
    for at in used:
        if at not in numbers:
            nearest = max((each for each in numbers if each < at), default=min(numbers, default=None))
            groups.setdefault(nearest, []).append(at)
    title, dice = split_title(title)
    tables: list[FoundTable] = []
    for number, columns in groups.items():
        stated = re.search(DICE, heads[number]) if number is not None else None
        for part in _parts(columns, heads, line, source):
            name, own_dice = split_title(heads[part[0]])
            rows = _rows(body, part, number, bool(weights), source)
            named = title if _SAYS_NOTHING.fullmatch(name) else name
            _add(tables, FoundTable(line, named, rows, stated[0] if stated else own_dice or dice))
    return tables


def _holds_rolls(head: str, cells: list[str], first: bool) -> bool:
    starts = [int(re.split(r"\D", cell)[0]) for cell in cells if is_roll(cell)]
    if _ROLLS.fullmatch(head):
        return first or bool(starts)
    if _WEIGHTS.fullmatch(head) or 2 * len(starts) <= len(cells):
        return False
    if first and not head:
        return min(starts) in FIRST_ROLLS
    counts_up = starts == sorted(set(starts)) and len(starts) > 1
    return counts_up and (starts[0] in FIRST_ROLLS if first else not head)


def _parts(columns: list[int], heads: list[str], line: int, source: Source) -> list[list[int]]:
    if len(columns) == 1:
        return [columns]
    join = source.join
    if join is None:
        join = any(_ABOUT_THE_LAST.fullmatch(heads[at]) for at in columns[1:])
        how = "joined into one table; --split parts them" if join else "read as a table each; --join makes them one"
        source.note(line, f"The {len(columns)} columns of text are {how}.")
    return [columns] if join else [[at] for at in columns]


def _rows(body: list[Cells], columns: list[int], number: int | None, weighed: bool, source: Source) -> list[FoundRow]:
    rows = []
    for line, cells in body:
        first, *rest = [cells[at] for at in columns if cells[at]] or [""]
        text, odds = f"{first}: {'; '.join(rest)}" if rest else first, "" if number is None else cells[number]
        if weighed and line == body[-1].line and text.lower() in ("total", "sum"):
            source.leave_out(line, text)
        elif text and weighed:
            rows.append(FoundRow(line, text, weight=_weight(odds, line, source)))
        elif text:
            rows.append(FoundRow(line, text, odds))
        elif odds:
            source.note(line, f"Left out, as it has no text: {excerpt(odds)}")
    return rows


def _weight(cell: str, line: int, source: Source) -> float:
    match = re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]{1,9}|,[0-9]{1,2})?|\.[0-9]{1,9}) ?%?", cell)
    if not (weight := float(match[1].replace(",", ".")) if match else 0):
        source.fault(line, f"{excerpt(cell)} is not a weight. Write a number above 0, such as 3 or 0.5.")
    elif re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", cell):
        source.fault(line, f"The point in {cell} may mark thousands. Take it out if so, or else add a 0 at the end.")
    return weight


def _add(tables: list[FoundTable], table: FoundTable) -> None:
    """A long table is often printed in two halves, side by side."""
    last = tables[-1] if tables else None
    if last and (last.title, last.dice) == (table.title, table.dice) and _goes_on(last.rows, table.rows):
        tables[-1] = replace(last, rows=last.rows + table.rows)
    else:
        tables.append(table)


def _goes_on(before: list[FoundRow], after: list[FoundRow]) -> bool:
    if not (is_roll(before[-1].roll) and is_roll(after[0].roll)):
        return False
    return int(re.findall(r"\d+", after[0].roll)[0]) > int(re.findall(r"\d+", before[-1].roll)[-1]) > 0
