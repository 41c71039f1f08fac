"""Reads a file of somebody else's tables, whatever kind it is."""

import codecs
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from townforge.errors import Problem, UserError, one_of, refuse
from townforge.importers.delimited import read_delimited
from townforge.importers.found import FoundTable, Source
from townforge.importers.foundry import read_foundry
from townforge.importers.markdown import read_markdown
from townforge.importers.odds import with_odds
from townforge.importers.text import read_lines, read_plain
from townforge.yamlfile import CONTROL_CHARACTER, read_text

MOST_CHARACTERS = 5_000_000
MOST_ROWS = 50_000
MOST_LINES = 100_000
MOST_TABLES = 1_000
LONGEST_ROW = 10_000

READERS: dict[str, Callable[[Source], list[FoundTable]]] = {
    "markdown": read_markdown,
    "csv": read_delimited,
    "text": read_plain,
    "lines": read_lines,
    "foundry": read_foundry,
}
SUFFIXES = {".md": "markdown", ".markdown": "markdown", ".csv": "csv", ".tsv": "csv", ".json": "foundry"}
NOT_TEXT = (".xlsx", ".xls", ".ods", ".numbers", ".docx", ".doc", ".odt", ".rtf", ".pdf", ".html", ".htm")
NAME_THE_ENCODING = "Save it as UTF-8, or name its encoding, such as --encoding cp1252 or --encoding utf-16."


@dataclass(frozen=True)
class Reading:
    tables: list[FoundTable]
    notes: list[Problem]
    """Each guess that was made, and each line that was left out."""


def read_tables(
    path: Path,
    *,
    kind: str | None = None,
    encoding: str = "utf-8",
    header: bool | None = None,
    join: bool | None = None,
    loose: bool = False,
) -> Reading:
    """Every table in a file, with its odds; or an error that lists every fault by its line."""
    if kind is None and path.suffix.lower() in (*NOT_TEXT, ".yaml", ".yml"):
        advice = "Save it as CSV, or paste it into a text file."
        advice = advice if path.suffix.lower() in NOT_TEXT else "YAML tables need no import: give it to --tables."
        raise UserError(Problem(str(path), 0, f"A {path.suffix} file cannot be imported. {advice}"))
    source = Source(str(path), _decoded(path, encoding), header, join)
    kind = one_of(kind, READERS, "kind of file") if kind else SUFFIXES.get(path.suffix.lower()) or _guess(source.text)
    if kind not in ("csv", "markdown") and (header, join) != (None, None):
        source.stop(0, f"This is read as {kind}, which has no header or columns. Drop that option, or add --from csv.")
    _clean(source, kind)
    tables = [kept for table in READERS[kind](source) if (kept := _with_text(table, source)).rows]
    if len(tables) > MOST_TABLES or sum(len(table.rows) for table in tables) > MOST_ROWS:
        source.stop(0, f"This passes the limit of {MOST_TABLES:,} tables or {MOST_ROWS:,} rows. Split the file.")
    # Foundry rolls again in a gap and draws every row that shares a total, so neither is a fault there.
    tables = [with_odds(table, source, loose or kind == "foundry") for table in tables]
    refuse(source.faults)
    if not tables:
        source.stop(0, f"Read as {kind}, this has no table or list. If each line is a row, add --from lines.")
    return Reading(tables, sorted(set(source.notes)))


def _decoded(path: Path, encoding: str) -> str:
    try:
        name = codecs.lookup(encoding).name
        text = read_text(path, name, NAME_THE_ENCODING)
    except (LookupError, UnicodeError):
        raise UserError(f"{path} cannot be read with the encoding '{encoding}'. {NAME_THE_ENCODING}") from None
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _guess(text: str) -> str:
    if re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        return "foundry"
    ruled = ({"|", "-"} <= set(line) <= set("|-: ") for line in text.split("\n"))
    return "markdown" if any(ruled) else "text"


def _clean(source: Source, kind: str) -> None:
    lines = source.text.split("\n")
    if len(source.text) > MOST_CHARACTERS or (len(lines) > MOST_LINES and kind != "foundry"):
        source.stop(0, f"This passes the limit of {MOST_CHARACTERS:,} characters or {MOST_LINES:,} lines. Split it.")
    if sum(map(bool, lines)) > MOST_ROWS and kind != "foundry":
        source.stop(0, f"This passes the limit of {MOST_ROWS:,} lines of text. Split it.")
    for index, line in enumerate(lines):
        if "\0" in line:
            source.stop(index + 1, f"This is not UTF-8 text. {NAME_THE_ENCODING}")
        if len(line) > LONGEST_ROW and kind != "foundry":
            source.stop(index + 1, f"This line passes the limit of {LONGEST_ROW:,} characters. Put one row on a line.")
        if kind in ("csv", "text") and re.fullmatch(r"```\w*", line):
            line = ""
        lines[index], dropped = CONTROL_CHARACTER.subn("", re.sub(r"[\f\v]", " ", line))
        if dropped:
            source.note(index + 1, "A control character is left out of this line.")
    source.text = "\n".join(lines)


def _with_text(table: FoundTable, source: Source) -> FoundTable:
    for row in table.rows:
        if len(row.text) > LONGEST_ROW:
            source.fault(row.line, f"This row passes the limit of {LONGEST_ROW:,} characters. Shorten it.")
        elif row.roll and not row.text:
            source.note(row.line, "This row has no text. It keeps its odds, and reads as a dash.")
    return replace(table, rows=[replace(row, text=row.text or "-") for row in table.rows if row.text or row.roll])
