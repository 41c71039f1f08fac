"""Reads YAML as people type it: every scalar is text, keys ignore case, and every value keeps its line."""

import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

import yaml

from townforge.errors import Problem, UserError

MOST_BYTES = 20_000_000
MOST_DEPTH = 40
MOST_VALUES = 1_000_000
MOST_ALIASED_CHARACTERS = 1_000_000

Address = Sequence[str | int]

CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_KEY_GAP = re.compile(r"[\s-]+")
# "Lot #4", or "the # on the door.": the rest of the line reads as part of the sentence, not as a comment.
_CUT_SENTENCE = re.compile(r"(?<![.!?]) #(?:[^\s#]| \d| [a-z].*[.!?]\s*$)")
_TOO_BIG = f"This passes the limit of {MOST_DEPTH} levels of nesting or {MOST_VALUES:,} values. Flatten or split it."
_QUOTE_IT = "If the text holds a colon or starts with a mark such as [ * \" or @, put all of it in 'single quotes'."


class Keyed(dict[str, Any]):
    """A YAML mapping that knows the line of each key, and how the key was typed."""

    def __init__(self) -> None:
        self.lines: dict[str, int] = {}
        self.typed: dict[str, str] = {}


class Listed(list[Any]):
    """A YAML list that knows the line of each item."""

    def __init__(self) -> None:
        self.lines: list[int] = []


@dataclass(frozen=True)
class Spot:
    """A value in a file."""

    file: str
    line: int
    value: Any

    def at(self, *address: str | int) -> "Spot":
        """The value at an address within this one, or the nearest thing to it that the file has."""
        line, value = self.line, self.value
        for step in address:
            if isinstance(value, Keyed) and step in value:
                line, value = value.lines[str(step)], value[str(step)]
            elif isinstance(value, Listed) and isinstance(step, int) and step < len(value):
                line, value = value.lines[step], value[step]
        return Spot(self.file, line, value)

    def problem(self, message: str) -> Problem:
        return Problem(self.file, self.line, message)


def plain_key(key: str) -> str:
    """The one spelling of a key or id: `If nobody comes` and `if-nobody-comes` are `if_nobody_comes`."""
    return key if key.isalpha() and key.islower() else _KEY_GAP.sub("_", key.strip().lower())


def read_text(path: Path, encoding: str = "utf-8-sig", advice: str = "Save it as UTF-8.") -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
        if len(raw) > MOST_BYTES:
            raise UserError(
                Problem(str(path), 0, f"This file is over the limit of {MOST_BYTES // 10**6} MB. Split it.")
            )
        return raw.decode(encoding)
    except OSError as error:
        raise UserError(Problem(str(path), 0, f"Cannot read this: {error.strerror}. Check the path.")) from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        name = encoding.upper().removesuffix("-SIG")
        raise UserError(Problem(str(path), line, f"This is not {name} text. {advice}")) from None


def read_yaml(path: Path) -> Spot:
    return parse_yaml(read_text(path), str(path))


def parse_yaml(text: str, file: str) -> Spot:
    try:
        return Spot(file, 1, _Reader(text, file).document())
    except yaml.MarkedYAMLError as error:
        raise UserError(_explain(error, text, file)) from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise UserError(
            Problem(file, line, "There is a control character here. Save it as plain UTF-8 text.")
        ) from None


def _explain(error: yaml.MarkedYAMLError, text: str, file: str) -> Problem:
    runs_on = error.context_mark and any(word in (error.context or "") for word in ("quoted", "flow", "simple key"))
    mark = error.context_mark if runs_on else error.problem_mark
    lines = text.splitlines() or [""]
    index = min(mark.line if mark else 0, len(lines) - 1)
    if "nesting depth" in (error.problem or ""):
        return Problem(file, index + 1, _TOO_BIG)
    if re.match(r" *\t", lines[index]):
        return Problem(file, index + 1, "This line is indented with a tab. YAML needs spaces.")
    if lines[index].startswith("```"):
        return Problem(file, index + 1, "This ``` line belongs to Markdown. Remove it, and the one at the end.")
    for near in range(max(0, index - 1), index + 1):
        if re.search("(?:^ *-?|:)\xa0", lines[near]):
            return Problem(file, near + 1, "This line has a no-break space, as from a web page. Type a plain space.")
    advice = f"Check that it lines up with its neighbours and that brackets and quotes are closed. {_QUOTE_IT}"
    return Problem(file, index + 1, f"This is not valid YAML ({error.problem}). {advice}")


class _Reader:
    """Builds values straight from the C parser's events, so that limits apply before anything large exists."""

    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.lines = text.splitlines() if " #" in text else []
        self.events: Iterator[Any] = yaml.parse(text, Loader=yaml.CBaseLoader)
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = self.aliased = 0

    def fail(self, event: Any, message: str) -> NoReturn:
        raise UserError(Problem(self.file, event.start_mark.line + 1, message))

    def document(self) -> Any:
        found = None
        for event in self.events:
            if type(event) is yaml.DocumentStartEvent and (value := self.value(next(self.events), 0)) is not None:
                if found is not None:
                    self.fail(event, "A second YAML document starts here. Remove the --- or split the file.")
                found = value
        return found

    def value(self, event: Any, depth: int) -> Any:
        self.values += 1
        if depth > MOST_DEPTH or self.values > MOST_VALUES:
            self.fail(event, _TOO_BIG)
        kind, aliased_before = type(event), self.aliased
        if kind is yaml.AliasEvent:
            return self.alias(event)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            self.fail(event, f"YAML reads a leading ! as a tag. {_QUOTE_IT}")
        value: Any
        if kind is yaml.ScalarEvent:
            value = self.scalar(event)
        else:
            value = self.mapping(event, depth) if kind is yaml.MappingStartEvent else self.sequence(depth)
        if event.anchor:
            self.anchors[event.anchor] = value, len(repr(value)) + self.aliased - aliased_before
        return value

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            self.fail(event, f"YAML reads *{event.anchor} as an alias, and there is none by that name. {_QUOTE_IT}")
        value, size = self.anchors[event.anchor]
        self.aliased += size
        if self.aliased > MOST_ALIASED_CHARACTERS:
            self.fail(event, f"The aliases in this file repeat more than {MOST_ALIASED_CHARACTERS:,} characters.")
        return value

    def scalar(self, event: Any) -> str | None:
        text: str = event.value
        if event.style == '"' and CONTROL_CHARACTER.search(text):
            self.fail(event, "A backslash in double quotes made a control character. Use single quotes.")
        if event.style:
            return text
        end = event.end_mark
        if end.line < len(self.lines) and _CUT_SENTENCE.match(self.lines[end.line], end.column):
            self.fail(
                event, "YAML drops everything after this #. Put the text in quotes, or two spaces before a comment."
            )
        return text or None

    def sequence(self, depth: int) -> Listed:
        items = Listed()
        while type(event := next(self.events)) is not yaml.SequenceEndEvent:
            if (value := self.value(event, depth + 1)) is not None:
                items.append(value)
                items.lines.append(event.start_mark.line + 1)
        return items

    def mapping(self, start: Any, depth: int) -> Keyed:
        pairs = Keyed()
        while type(event := next(self.events)) is not yaml.MappingEndEvent:
            if not hasattr(event, "value"):
                self.fail(event, f"YAML reads these brackets as a key. {_QUOTE_IT}")
            key = plain_key(event.value)
            if key in pairs.lines:
                self.fail(event, f"'{event.value}' is already given on line {pairs.lines[key]}. Keep one of the two.")
            pairs.lines[key], pairs.typed[key] = event.start_mark.line + 1, event.value
            following: Any = next(self.events)
            if (value := self.value(following, depth + 1)) is not None:
                pairs[key] = value
            elif start.flow_style and following.start_mark.index == event.end_mark.index:
                self.fail(event, f"Inside {{braces}}, the comma before '{event.value}' ends the text. Quote all of it.")
        return pairs


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    style = "|" if "\n" in text else ">" if len(text) > 80 or ": " in text else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _list(dumper: _Dumper, items: Sequence[Any]) -> yaml.Node:
    short = all(isinstance(item, int) or (isinstance(item, str) and len(item) < 30) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=short)


def _mapping(dumper: _Dumper, pairs: dict[str, Any]) -> yaml.Node:
    short = all(isinstance(value, int) or (isinstance(value, str) and len(value) < 30) for value in pairs.values())
    return dumper.represent_mapping("tag:yaml.org,2002:map", pairs.items(), flow_style=short and len(str(pairs)) < 120)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)
_Dumper.add_representer(dict, _mapping)


def dump_yaml(data: Any) -> str:
    """YAML that is pleasant to edit: long text folded, and short lists on one line, except the outermost."""
    node = _Dumper(io.StringIO(), sort_keys=False).represent_data(data)
    if isinstance(node, yaml.CollectionNode):
        node.flow_style = False
    text: str = yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=105)
    return text
