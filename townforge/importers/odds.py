"""Works out what the numbers beside a table's rows mean, and keeps those odds."""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from townforge.dice import Dice, parse_dice, parse_ranges, range_faults, show_range
from townforge.errors import UserError
from townforge.importers.found import FoundRow, FoundTable, Source

Spans = list[list[range]]

D66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
USUAL_SIDES = (4, 6, 8, 10, 12, 20)
HEAVIEST = 1e9
OR_LOOSE = "Or keep the ranges as they are with --loose."


def with_odds(table: FoundTable, source: Source, loose: bool) -> FoundTable:
    """The table with sound dice and ranges, or else with weights. `loose` makes notes of its gaps and overlaps."""
    try:
        stated = parse_dice(table.dice) if table.dice else None
    except UserError:
        source.note(table.line, f"The dice '{table.dice[:40]}' cannot be rolled here, so the rows give the odds.")
        stated = None
    if not any(row.roll for row in table.rows):
        return _unnumbered(table, stated, source)
    if not (spans := _spans(table.rows, stated, source)):
        return table
    if _is_d66(spans, stated):
        return _weighted(table, [sum(total in span for span in row for total in D66) for row in spans])
    try:
        dice = _dice(spans, stated, loose)
    except UserError as error:
        source.fault(table.line, f"These rows are numbered too high. {error}")
        return table
    if dice != stated and (stated or dice.count > 1):
        source.note(table.line, f"The rows are numbered {show_range(dice.totals)}, so they are rolled with {dice}.")
    if faults := range_faults(dice, spans):
        for index, fault in faults:
            if loose:
                source.note(
                    table.rows[index].line, f"{fault.partition('. ')[0]}. Each row keeps its share as a weight."
                )
            else:
                source.fault(table.rows[index].line, f"{fault} {OR_LOOSE}")
        return _weighted(table, _shares(dice, spans)) if loose else table
    rows = [replace(row, roll=",".join(map(show_range, own))) for row, own in zip(table.rows, spans, strict=True)]
    return replace(table, dice=str(dice), rows=rows)


def _unnumbered(table: FoundTable, dice: Dice | None, source: Source) -> FoundTable:
    count = len(table.rows)
    if dice and dice.count > 1 and len(dice.totals) == count:
        rows = [replace(row, roll=str(total)) for row, total in zip(table.rows, dice.totals, strict=True)]
        return replace(table, dice=str(dice), rows=rows)
    if dice and count != (len(D66) if dice.sides == 66 else len(dice.totals)):
        source.note(table.line, f"This says {table.dice} but has {count} rows with no numbers. The dice are not used.")
    return replace(table, dice="")


def _spans(rows: list[FoundRow], dice: Dice | None, source: Source) -> Spans:
    """The totals of each row, or nothing if any cannot be read."""
    spans = []
    for index, row in enumerate(rows):
        roll = re.sub(r"(?<=[0-9]) ?(?:--|[‐‑‒−]) ?", "-", row.roll)
        if index == 0 and len(rows) > 1 and not rows[1].roll.startswith("9"):
            roll = re.sub(r"^0+(?![0-9])", "0", roll)
        elif index == len(rows) - 1 and re.fullmatch(r"(?:[1-9] ?[-–] ?)?0", roll) and rows[0].roll[:1] == "1":
            roll = f"{roll[:-1]}10"
        if end := re.fullmatch(r"([0-9]+)(?:\+| or (?:more|higher)|( or (?:less|lower)))", roll):
            totals, number = dice.totals if dice else range(1, 2), int(end[1])
            roll = f"{min(totals[0], number)}-{number}" if end[2] else f"{number}-{max(totals[-1], number)}"
        try:
            spans.append(parse_ranges(roll))
        except UserError as error:
            source.fault(row.line, _unreadable(row.roll, error))
    return spans if len(spans) == len(rows) else []


def _unreadable(roll: str, error: UserError) -> str:
    if re.fullmatch(r"\d+[-/ ][A-Za-z]{3}|[A-Za-z]{3}[-/ ]\d+|\d+[-/.]\d+[-/.]\d+", roll):
        return f"A spreadsheet has turned this range into the date '{roll}'. Format the column as text and retype it."
    return str(error) if roll else "This row has no number, and the others do. Give it one, or join it to its row."


def _is_d66(spans: Spans, dice: Dice | None) -> bool:
    """Two six-sided dice read as tens and units, with each of the 36 results given once."""
    every = [span for row in spans for span in row]
    if dice not in (None, Dice(1, 66)) or not all(span[0] in D66 and span[-1] in D66 for span in every):
        return False
    return sorted(total for span in every for total in span if total in D66) == D66


def _dice(spans: Spans, stated: Dice | None, loose: bool) -> Dice:
    low, high = min(span[0] for row in spans for span in row), max(span[-1] for row in spans for span in row)
    if stated and stated.count == 1 and (low, high) == (0, stated.sides - 1):
        return replace(stated, plus=-1)
    if stated and (not loose or (low in stated.totals and high in stated.totals)):
        return stated
    if 2 <= low <= 4 and high % low == 0 and high // low in USUAL_SIDES:
        return Dice(low, high // low)
    start = min(low, 1)
    return replace(parse_dice(f"d{high - start + 1}"), plus=start - 1)


def _shares(dice: Dice, spans: Spans) -> list[float]:
    """How many ways each row has to come up. Rows that claim one total divide it, so the rest keep their odds."""
    steps = Counter(span.start for row in spans for span in row)
    steps.subtract(span.stop for row in spans for span in row)
    odds = dice.odds() if dice.count > 1 else {}
    least = min(odds.values(), default=1)
    below, claims = {min(steps): Fraction()}, 0
    for start, stop in pairwise(sorted(steps)):
        claims += steps[start]
        ways = sum(odds[total] for total in range(start, stop)) / least if odds else stop - start
        below[stop] = below[start] + (Fraction(ways / claims) if claims else 0)
    shares = [float(sum(below[span.stop] - below[span.start] for span in row)) for row in spans]
    scale = min(1, HEAVIEST / max(shares))
    return [float(f"{share * scale:.6g}") for share in shares]


def _weighted(table: FoundTable, weights: list[float]) -> FoundTable:
    rows = [replace(row, roll="", weight=weight) for row, weight in zip(table.rows, weights, strict=True)]
    return replace(table, dice="", rows=rows)
