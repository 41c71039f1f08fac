"""Changes the values in YAML text and leaves every other character alone: comments, order, quoting and layout."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate, zip_longest
from textwrap import indent
from typing import Any, NamedTuple

import yaml

from townforge.yamlfile import dump_yaml, plain_key


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def patched(text: str, before: Any, after: Any) -> str:
    """`text`, which reads as `before`, changed to read as `after`. Lines end in a bare line feed."""
    source = _Source(text if text.endswith("\n") else text + "\n")
    root: Any = yaml.compose(source.text, Loader=yaml.CBaseLoader)
    edits = source.patch(root, before, after)
    if edits is None:
        edits = [source.replace(source.at(root.start_mark), root, after)]
    pieces, done = [], 0
    for start, end, new in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        pieces += [source.text[done:start], new]
        done = max(done, end)
    return re.sub(r"\n *\0(?=\n)|\0", "", "".join([*pieces, source.text[done:]]))


class _Source:
    def __init__(self, text: str) -> None:
        self.text = text
        self.line_starts = [0, *accumulate(map(len, text.splitlines(keepends=True)))]
        self.comments = list(self._comments())

    def at(self, mark: Any) -> int:
        return int(self.line_starts[mark.line] + mark.column)

    def column(self, index: int) -> int:
        return index - self.text.rfind("\n", 0, index) - 1

    def _comments(self) -> Iterator[tuple[int, str]]:
        """Any # that is outside every scalar starts a comment. So does one on the line that opens a block of text."""
        done, comment = 0, re.compile(r"#.*")
        for token in yaml.scan(self.text, Loader=yaml.CBaseLoader):
            if isinstance(token, yaml.ScalarToken):
                start = self.at(token.start_mark)
                stop = self.text.index("\n", start) if token.style in ("|", ">") else start
                yield from ((match.start(), match[0]) for match in comment.finditer(self.text, done, stop))
                done = self.at(token.end_mark)
        yield from ((match.start(), match[0]) for match in comment.finditer(self.text, done))

    def end(self, node: Any) -> int:
        """Just past a node's last character."""
        while _is_block(node):
            node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        end = self.at(node.end_mark)
        while self.text[end - 1].isspace():
            end -= 1
        return end

    def end_of_lines(self, node: Any, column: int) -> int:
        """Past a node's last line, and past any comments below that new text at this column would swallow."""
        tail = re.compile(rf"[^\n]*(?:\n(?: *\n)* {{{column + 1},}}#[^\n]*)*").match(self.text, self.end(node))
        return tail.end() if tail else self.end(node)

    def replace(self, start: int, node: Any, value: Any) -> Edit:
        """Rewrites one entry or item, or drops it for None. Its comments stay, above it. NUL marks an empty line."""
        column = self.column(start)
        new = "" if value is None else _dumped(value, column)
        end = self.end(node) if new and "\n" not in new else self.end_of_lines(node, column)
        comments = self.comments[bisect_left(self.comments, (start,)) : bisect_left(self.comments, (end,))]
        lines = filter(None, [*(comment for _, comment in comments), new])
        return Edit(start, end, f"\n{' ' * column}".join(lines) or "\0")

    def insert(self, after: Any, column: int, value: Any) -> Edit:
        end = self.end_of_lines(after, column)
        return Edit(end, end, f"\n{' ' * column}{_dumped(value, column)}")

    def patch(self, node: Any, before: Any, after: Any) -> list[Edit] | None:
        """Edits within a block collection; or None if the node has to be written afresh."""
        if not _is_block(node) or not after or type(before) is not type(after):
            return None
        if isinstance(node, yaml.MappingNode):
            return self._patch_mapping(node, before, after) if isinstance(after, dict) else None
        items = [item for item in node.value if item.value or not isinstance(item, yaml.ScalarNode) or item.style]
        return (
            self._patch_list(node, items, before, after)
            if isinstance(after, list) and len(items) == len(before)
            else None
        )

    def _patch_mapping(self, node: Any, before: dict[str, Any], after: dict[str, Any]) -> list[Edit]:
        entries = {plain_key(key.value): (key, value) for key, value in node.value}
        renamed = {
            new: old
            for old, new in zip(before, after, strict=False)
            if old not in after and new not in before and isinstance(after[new], dict) and old in entries
        }
        edits, last, column = [], node.value[-1][1], node.value[0][0].start_mark.column
        for name in before:
            if name not in after and name not in renamed.values() and name in entries:
                edits.append(self.replace(self.at(entries[name][0].start_mark), entries[name][1], None))
        for name, value in after.items():
            old = renamed.get(name, name)
            if old not in entries:
                edits += [self.insert(last, column, {name: value})] if before.get(old) != value else []
                continue
            key, last = entries[old]
            inner = [] if before.get(old) == value else self.patch(last, before.get(old), value)
            if inner is None:
                edits.append(self.replace(self.at(key.start_mark), last, {name: value}))
            else:
                edits += inner + [Edit(self.at(key.start_mark), self.at(key.end_mark), name)] * (old != name)
        return edits

    def _patch_list(self, node: Any, items: list[Any], before: list[Any], after: list[Any]) -> list[Edit]:
        column, edits = node.start_mark.column, []

        def dash(item: Any) -> int:
            line = item.start_mark.line
            while self.text[self.line_starts[line] :][: column + 1].lstrip(" ") != "-" and line > node.start_mark.line:
                line -= 1
            return int(self.line_starts[line] + column)

        matcher = SequenceMatcher(None, list(map(repr, before)), list(map(repr, after)), autojunk=False)
        for tag, first, stop, new_first, new_stop in matcher.get_opcodes():
            for index, value in zip_longest(range(first, stop), after[new_first:new_stop]) if tag != "equal" else ():
                if index is not None:
                    inner = self.patch(items[index], before[index], value)
                    edits += inner or [
                        self.replace(dash(items[index]), items[index], None if value is None else [value])
                    ]
                elif stop:
                    edits.append(self.insert(items[stop - 1], column, [value]))
                else:
                    edits.append(Edit(dash(items[0]), dash(items[0]), f"{_dumped([value], column)}\n{' ' * column}"))
        return edits


def _is_block(node: Any) -> bool:
    return isinstance(node, yaml.CollectionNode) and not node.flow_style


def _dumped(value: Any, column: int) -> str:
    return indent(dump_yaml(value).rstrip("\n").removesuffix("\n..."), " " * column).lstrip(" ")
