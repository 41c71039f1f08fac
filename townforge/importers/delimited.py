"""Reads CSV, whether commas, semicolons, tabs or bars part its cells."""

import csv
import re
from pathlib import Path

from townforge.importers.found import FoundTable, Source, excerpt, split_title, squeeze, with_description
from townforge.importers.grid import Cells, grid_tables, names_a_column, starts_with_roll

DELIMITERS = "\t|;,"
LINES_SAMPLED = 200


def read_delimited(source: Source) -> list[FoundTable]:
    lines = source.text.split("\n")
    if told := re.fullmatch(r'"?sep=(.)"?', lines[0]):
        lines[0] = ""
    delimiter = told[1] if told and told[1] in DELIMITERS else _delimiter(lines)
    source.limit_cells(source.text.count(delimiter) if delimiter else 0)
    rows = _rows(lines, delimiter, source)
    titles = _titles(rows)
    for line, cells in titles[1:]:
        source.leave_out(line, " ".join(filter(None, cells)))
    title, rows = next(filter(None, titles[0].cells)) if titles else "", rows[len(titles) :]
    if titles:
        source.note(titles[0].line, f"Read as a title: {excerpt(title)}")
    if not rows:
        return []
    for row in rows:
        if any(row.cells[len(rows[0].cells) :]):
            source.fault(
                row.line,
                f"This row has more cells than line {rows[0].line}. Put quotes round text that holds {delimiter!r}.",
            )
    header = rows.pop(0) if _has_header(rows, source) else None
    if repeats := [row for row in rows if header and row.cells == header.cells and len(row.cells) > 1]:
        source.note(repeats[0].line, "Left out, here and below, as it repeats the header.")
        rows = [row for row in rows if row.cells != repeats[0].cells]
    return grid_tables(header, rows, title, source)


def _delimiter(lines: list[str]) -> str:
    """The mark that most lines have outside their quotes. A file without one is a single column."""
    sample = "\n".join([line for line in lines if line.strip()][:LINES_SAMPLED])
    bare = re.sub(r'"[^"\n]*"', "", sample).split("\n")
    counts = {mark: sum(mark in line for line in bare) for mark in DELIMITERS}
    best = max(counts, key=counts.__getitem__)
    heads_short_columns = counts[best] > 1 and bare[0].count(best) == max(line.count(best) for line in bare)
    return best if 2 * counts[best] > len(bare) or heads_short_columns else ""


def _rows(lines: list[str], delimiter: str, source: Source) -> list[Cells]:
    try:
        return _parse(lines, delimiter, source, quoted=True)
    except _BrokenQuote as broken:
        if delimiter not in (",", ";") and all(line.count('"') % 2 == 0 for line in lines):
            return _parse(lines, delimiter, source, quoted=False)
        source.stop(
            broken.args[0],
            'A quote in this row is not closed, or has text after it. Close it, and write a quote within quotes as "".',
        )


class _BrokenQuote(Exception):
    """Carries the line on which the row began."""


def _parse(lines: list[str], delimiter: str, source: Source, quoted: bool) -> list[Cells]:
    reader = csv.reader(
        (f"{line.rstrip(' ')}\n" for line in lines),
        delimiter=delimiter or "\x1f",
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    rows, line = [], 1
    try:
        for cells in reader:
            if reader.line_num > line:
                source.note(line, f"A quoted cell runs on to line {reader.line_num}, and is read as one cell.")
            if any(cells := [with_description(squeeze(cell)) for cell in cells]):
                rows.append(Cells(line, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise _BrokenQuote(line) from None
    return rows


def _titles(rows: list[Cells]) -> list[Cells]:
    """The lines of one cell that stand above the first line of several."""
    wide = next((at for at, row in enumerate(rows) if sum(map(bool, row.cells)) > 1), None)
    if wide is None:
        return rows[:1] if rows and re.match(r"#+ ", rows[0].cells[0]) else []
    blank_corner = wide > 0 and not rows[wide - 1].cells[0] and starts_with_roll(rows[wide]) and rows[wide].cells[0]
    return rows[: wide - 1 if blank_corner else wide]


def _has_header(rows: list[Cells], source: Source) -> bool:
    if source.header is not None:
        return source.header
    first, words = rows[0], ", ".join(filter(None, rows[0].cells))
    if starts_with_roll(first):
        return False
    if sum(map(bool, first.cells)) > 1:
        if names_a_column(first) or all(map(starts_with_roll, rows[1:2])):
            return True
        header = True
    else:
        named = words.lower().removesuffix("s") in ("name", Path(source.file).stem.lower().removesuffix("s"))
        header = named or names_a_column(first) or not first.cells[0] or bool(split_title(words)[1])
    how = "a header; --no-header makes it a row" if header else "a row; --header makes it the header"
    source.note(first.line, f"{excerpt(words)} is read as {how}.")
    return header
