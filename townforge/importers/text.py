"""Reads plain lists, as they are typed or pasted: numbered, bulleted or bare."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

from townforge.importers.found import (
    ROLL,
    FoundRow,
    FoundTable,
    Source,
    excerpt,
    split_title,
    squeeze,
    with_description,
)

_NUMBERED = re.compile(rf"[(\[*#]{{0,2}}(?P<roll>{ROLL})\*{{0,2}}(?P<mark>[.):\]]{{1,2}}(?![0-9])| ?[-–—|:=] | |$)\**")
_BULLET = re.compile(r"[-*+–] |[•◦▪‣·] ?")


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    after_gap: bool = False
    roll: str = ""
    mark: str = ""
    """What parts the roll from the words. It is empty when only a space does."""
    words: str = ""

    @classmethod
    def of(cls, number: int, typed: str, after_gap: bool = False) -> "Line":
        text = squeeze(typed)
        if not (match := _NUMBERED.match(text)):
            return cls(number, text, after_gap)
        tab = "\t" if re.match(r"\s*[^\ta-z]+\t", typed) else ""
        return cls(number, text, after_gap, match["roll"], match["mark"].strip() or tab, text[match.end() :].strip())

    @property
    def low(self) -> int:
        return int(re.findall("[0-9]+", self.roll)[0]) or (100 if self.roll == "00" else 0)

    @property
    def next_roll(self) -> int:
        return int(re.findall("[0-9]+", self.roll)[-1]) + 1

    @property
    def look(self) -> tuple[str, bool]:
        return self.mark, self.words[:1].islower()


def _lines(source: Source) -> list[Line]:
    typed = enumerate(pairwise(["", *source.text.split("\n")]), 1)
    return [Line.of(number, text, not above.strip()) for number, (above, text) in typed if text.strip()]


def read_lines(source: Source) -> list[FoundTable]:
    """Every line is a row, exactly as it stands."""
    return [FoundTable(1, "", [FoundRow(line.number, line.text) for line in _lines(source)])]


def read_plain(source: Source) -> list[FoundTable]:
    lines = _lines(source)
    tables = numbered_tables(lines, source) if is_numbered(lines) else _bare_tables(lines, source)
    return [replace(each, rows=[replace(row, text=with_description(row.text)) for row in each.rows]) for each in tables]


def is_numbered(lines: list[Line]) -> bool:
    """Whether the numbers count the rows, as opposed to starting them, like '3 goblins' and '12 crows'."""
    numbered = [line for line in lines if line.roll]
    if len(numbered) < 2 or all(line.roll == line.text for line in lines):
        return False
    if 2 * sum(bool(line.mark) for line in numbered) > len(numbered):
        return True
    ends = {line.next_roll for line in numbered}
    counts_on = 2 * sum(line.low in ends for line in numbered) >= len(numbered) - 1 and numbered[0].low <= 11
    climbs = numbered[0].low <= 1 and all(one.low < other.low for one, other in pairwise(numbered))
    if 2 * sum(line.words[:1].islower() for line in numbered) > len(numbered) and not split_title(lines[0].text)[1]:
        return counts_on and climbs and not any(line.text[0].isupper() for line in lines[1:])
    return counts_on or (climbs and all(line.roll for line in lines[1:]))


def numbered_tables(lines: list[Line], source: Source) -> list[FoundTable]:
    """A table ends where the numbers start again. A line without its own number is the rest of the row above."""
    starts = _row_starts(lines)
    runs: list[list[Line]] = [[]]
    for line in lines:
        if line.number in starts:
            runs.append([])
        runs[-1].append(line)
    above, *rows = runs
    uncounted = len({run[0].roll for run in rows}) == 1
    tables: list[FoundTable] = []
    opening = rows[0][0]
    for (first, *rest), following in zip(rows, [*(run[0] for run in rows[1:]), None], strict=True):
        if first is opening:
            tables.append(_titled(above, first.number, source))
        if following is None or (not uncounted and _starts_again(opening, first, following, rest)):
            cut = next((at for at, line in enumerate(rest) if line.after_gap and (at or first.words)), len(rest))
            if following and rest and cut == len(rest) and not (split_title(rest[-1].text)[0] or "-")[0].islower():
                cut -= 1
            rest, above, opening = rest[:cut], rest[cut:], following or opening
        tables[-1].rows.append(
            _joined(FoundRow(first.number, first.words, "" if uncounted else first.roll), rest, source)
        )
    for line in above:
        source.leave_out(line.number, line.text)
    return tables


def _starts_again(opening: Line, last: Line, following: Line, between: list[Line]) -> bool:
    parted = bool(between) or following.after_gap
    return following.low < last.low and following.low <= (max(opening.low, 3) if parted else 1)


def _row_starts(lines: list[Line]) -> set[int]:
    """The lines whose number is a row's own, and not a word that a wrapped sentence happened to break before."""
    numbered = [line for line in lines if line.roll]
    usual = Counter(line.look for line in numbered).most_common(1)[0][0]
    starts: set[int] = set()
    due = None
    for line, following in zip(numbered, [*numbered[1:], None], strict=True):
        passed_over = following is not None and following.low == due
        if line.low == due or line.mark or not line.roll.isdigit():
            wrapped = passed_over and line.look != usual
        else:
            wrapped = passed_over or (line.look != usual and not (following and following.low == line.next_roll))
        if not wrapped:
            starts.add(line.number)
            due = line.next_roll
    return starts or {numbered[0].number}


def _titled(above: list[Line], line: int, source: Source) -> FoundTable:
    """An empty table, named by the lines above its first row."""
    title = next((each for each in above if split_title(each.text)[1]), above[0] if above else Line(line, ""))
    for each in above:
        if each is not title:
            source.leave_out(each.number, each.text)
    words, dice = split_title(title.text)
    return FoundTable(title.number, words, [], dice)


def _joined(row: FoundRow, rest: list[Line], source: Source) -> FoundRow:
    for line in rest if row.text else rest[1:]:
        source.note(line.number, f"Joined to the row above: {excerpt(line.text)}")
    text = re.sub(r"(?<=[^\W\d]-)\n", "", "\n".join([row.text, *(line.text for line in rest)]))
    return replace(row, text=squeeze(text))


def _bare_tables(lines: list[Line], source: Source) -> list[FoundTable]:
    bulleted = 2 * sum(bool(_BULLET.match(line.text)) for line in lines) >= len(lines)
    if 2 * len(numbered := [line for line in lines if line.words]) > len(lines):
        source.note(numbered[0].number, "These numbers do not count the rows, so they are kept as part of the text.")
    lists: list[tuple[list[Line], list[list[Line]]]] = [([], [])]
    for line in lines:
        bullet, runs = _BULLET.match(line.text) if bulleted else None, lists[-1][1]
        if not bullet and line.after_gap and (bulleted or _is_title(line, lines)):
            source.note(line.number, f"Read as a title: {excerpt(line.text)}. With --from lines, every line is a row.")
            lists.append(([line], []))
        elif bulleted and not bullet and runs:
            runs[-1].append(line)
        else:
            runs.append([replace(line, text=line.text[bullet.end() :]) if bullet else line])
    return [
        replace(
            _titled(above, 1, source),
            rows=[_joined(FoundRow(first.number, first.text), rest, source) for first, *rest in runs],
        )
        for above, runs in lists
    ]


def _is_title(line: Line, lines: list[Line]) -> bool:
    words, dice = split_title(line.text)
    if line.text.startswith(("# ", "## ")) or line.text.endswith(":"):
        return True
    return bool(dice) and (dice.lower().lstrip("1") == f"d{len(lines) - 1}" or not words[:1].islower())
