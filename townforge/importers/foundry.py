"""Reads Foundry VTT's RollTable exports, from any version."""

import json
import re
from html.parser import HTMLParser
from typing import Any

from townforge.importers.found import FoundRow, FoundTable, Source, squeeze
from townforge.yamlfile import CONTROL_CHARACTER

_LINK = re.compile(r"@\w+\[[^\[\]]*\]\{([^{}]*)\}")
_TAG = re.compile(r"</?[a-zA-Z][a-zA-Z0-9]*(?:\s[^<>]*)?/?>")
_WITHIN_A_LINE = {"a", "b", "code", "em", "i", "s", "span", "strong", "sub", "sup", "u"}
_BETWEEN_LINES = re.compile(r"p|br|hr|div|section|blockquote|h[1-6]|[uod]l|li|d[td]|img|table|t[rdh]|tbody|thead")
NOT_A_TABLE = "This is not a Foundry RollTable, which has a list of 'results'. Use Export Data on the table."


class _Words(HTMLParser):
    """The text of some HTML. What only looks like a tag, such as <name>, is kept."""

    def __init__(self) -> None:
        super().__init__()
        self.words: list[str] = []

    def handle_data(self, data: str) -> None:
        self.words.append(data)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag not in _WITHIN_A_LINE:
            self.words.append(" " if _BETWEEN_LINES.fullmatch(tag) else self.get_starttag_text() or "")

    def handle_endtag(self, tag: str) -> None:
        if tag not in _WITHIN_A_LINE:
            self.words.append(" " if _BETWEEN_LINES.fullmatch(tag) else f"</{tag}>")


def _plain(html: Any) -> str:
    text = str(html) if isinstance(html, str | int | float) else ""
    parser = _Words()
    parser.feed(re.sub(rf"({_TAG.pattern})|<", lambda match: match[1] or "&lt;", _LINK.sub(r"\1", text)))
    parser.close()
    return squeeze(CONTROL_CHARACTER.sub(" ", "".join(parser.words)))


def read_foundry(source: Source) -> list[FoundTable]:
    """One table, or a list of them."""

    def fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found = {key.lower(): value for key, value in pairs}
        if len(found) < len(pairs) and not found.keys().isdisjoint(["range", "results"]):
            keys = [key.lower() for key, _ in pairs]
            twice = next(key for key in keys if keys.count(key) > 1)
            line = source.text.count("\n", 0, max(0, source.text.lower().find(f'"{twice}"'))) + 1
            source.stop(line, f"'{twice}' is given twice in one table or result, here or below. Keep one of the two.")
        return found

    try:
        data = json.loads(source.text, object_pairs_hook=fields, parse_int=lambda digits: int(digits[:20]))
    except json.JSONDecodeError as error:
        source.stop(error.lineno, f"This is not valid JSON ({error.msg}). Export the table again.")
    except RecursionError:
        source.stop(1, "This JSON is nested too deep. Export the table again.")
    lines = [number for number, line in enumerate(source.text.split("\n"), 1) for _ in re.findall(r'"range"\s*:', line)]
    lines.reverse()
    return [_table(each, lines, source) for each in (data if isinstance(data, list) else [data])]


def _table(data: Any, lines: list[int], source: Source) -> FoundTable:
    """`lines` is a stack of the lines that give a range, since the JSON parser keeps none."""
    results = data.get("results") if isinstance(data, dict) else None
    if not isinstance(results, list) or not all(isinstance(result, dict) for result in results):
        source.stop(1, NOT_A_TABLE)
    rows, first = [], lines[-1] if lines else 1
    for number, result in enumerate(results, 1):
        line, ends = lines.pop() if lines and "range" in result else first, result.get("range")
        if not (isinstance(ends, list) and len(ends) == 2 and all(re.fullmatch(r"-?\d+", str(end)) for end in ends)):
            source.fault(line, f"Result {number} has no range of two whole numbers. Give it one, like [1, 4].")
            continue
        words = dict.fromkeys(filter(None, (_plain(result.get(key)) for key in ("name", "text", "description"))))
        rows.append(FoundRow(line, ": ".join(words), f"{ends[0]}-{ends[1]}"))
    name, dice = _plain(data.get("name")), _plain(data.get("formula"))
    return FoundTable(first, name, rows, dice, repeats=data.get("replacement") is not False)
