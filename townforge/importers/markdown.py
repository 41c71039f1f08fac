"""Reads the pipe tables and lists of a Markdown note."""

import re
from collections.abc import Iterator
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from townforge.importers.found import FoundRow, FoundTable, Source, split_title, squeeze
from townforge.importers.grid import Cells, grid_tables, names_a_column, starts_with_roll
from townforge.importers.text import Line, is_numbered, numbered_tables

DEEPEST = 40
MOST_BRACKETS = 50_000
"""Each may open a link, and a run of them is slow to parse."""

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(?:[\w-]+:.*\n)(?:.*\n)*?(?:---|\.\.\.)[ \t]*$", re.MULTILINE)
_BLOCK_ID = re.compile(r"(?:^|[ \t])\^[A-Za-z][A-Za-z0-9-]*[ \t]*$", re.MULTILINE)
_CONTENTS_ENTRY = re.compile(r"\[\[#[^\]]*\]\]|\[[^\]]*\]\(#[^)]*\)")
_BAR = re.compile(r"(?<!\\)\|")


def read_markdown(source: Source) -> list[FoundTable]:
    source.limit_cells(source.text.count("|"))
    if source.text.count("[") > MOST_BRACKETS:
        source.stop(0, f"This passes the limit of {MOST_BRACKETS:,} square brackets. Split the file.")
    text = _BLOCK_ID.sub("", _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), source.text))
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": DEEPEST}).enable("table").disable("reference")
    tokens, lines = parser.parse(text), text.split("\n")
    for token in tokens:
        if token.level >= DEEPEST - 2 and token.map:
            source.stop(token.map[0] + 1, "Lists or quotes are nested too deep here. Flatten them.")
        if sum(child.nesting > 0 for child in token.children or ()) > 5 * DEEPEST and token.map:
            token.children = [child for child in token.children or () if not child.nesting]
    tables: list[FoundTable] = []
    title = ""
    for block in _blocks(Node(tokens)):
        if block.type == "heading" or _is_caption(block):
            title = _words(block)
        elif block.type == "table":
            tables += _pipe_table(block, title, lines, source)
        elif block.type == "ordered_list" and (typed := _with_ranges(block, lines)):
            tables += _entitled(numbered_tables(typed, source), title)
        elif block.type.endswith("_list"):
            _add_list(tables, block, title, source)
        else:
            tables += _pasted(block, title, source)
    return tables


def _blocks(parent: Node) -> Iterator[Node]:
    for block in parent.children:
        yield from _blocks(block) if block.type == "blockquote" else [block]


def _line(node: Node) -> int:
    return node.map[0] + 1 if node.map else 0


def _words(node: Node) -> str:
    """The text as a reader sees it, less bold, italics and the addresses of links."""
    return squeeze(re.sub(r"<br ?/?>", " ", _text(node)))


def _text(node: Node) -> str:
    if node.type.endswith("break"):
        return "\n"
    if node.type.endswith("_list"):
        return f" ({'; '.join(_words(item) for item in node.children)})"
    if not node.children:
        return node.content
    return (" " if node.type in ("list_item", "blockquote") else "").join(map(_text, node.children))


def _is_caption(block: Node) -> bool:
    """A short line that stands as a title: in bold, or naming dice."""
    if block.type != "paragraph" or "\n" in (typed := block.children[0].content) or len(typed) > 60:
        return False
    return bool(re.fullmatch(r"\*\*[^*]+\*\*:?", typed) or split_title(_words(block))[1])


def _pipe_table(table: Node, title: str, lines: list[str], source: Source) -> list[FoundTable]:
    rows = []
    for row in (row for part in table.children for row in part.children):
        line, cells = _line(row), [_words(cell) for cell in row.children]
        typed = _BAR.split(lines[line - 1].lstrip("> \t").removeprefix("|"))
        if any(extra.strip() for extra in typed[len(cells) :]):
            source.fault(line, "This row has more cells than its header. Write a bar within a cell as \\|.")
        elif len(cells) > 1 and "|" not in lines[line - 1]:
            source.leave_out(line, cells[0])
        elif any(cells):
            rows.append(Cells(line, cells))
    if not rows:
        return []
    numbered_below = all(map(starts_with_roll, rows[1:2]))
    headed = not starts_with_roll(rows[0]) and (
        rows[0].line == _line(table) or names_a_column(rows[0]) or numbered_below
    )
    if headed if source.header is None else source.header:
        return grid_tables(rows[0], rows[1:], title, source)
    return grid_tables(None, rows, title, source)


def _add_list(tables: list[FoundTable], block: Node, title: str, source: Source) -> None:
    if all(_CONTENTS_ENTRY.fullmatch(node.content) for node in block.walk() if node.type == "inline"):
        source.note(_line(block), "Left out, as it is a list of contents.")
        return
    ordered = block.type == "ordered_list"
    rows = [FoundRow(_line(item), _words(item), item.info if ordered else "") for item in block.children]
    lines = [Line.of(row.line, row.text) for row in rows]
    if not ordered and all(line.roll for line in lines) and is_numbered(lines):
        rows = [FoundRow(line.number, line.words, line.roll) for line in lines]
    elif len(rows) > 1 and len({row.roll for row in rows}) == 1:
        rows = [replace(row, roll="") for row in rows]
    words, dice = split_title(title)
    if tables and tables[-1].title == words and ordered and tables[-1].rows[-1].roll == str(int(rows[0].roll or 0) - 1):
        tables[-1].rows.extend(rows)
    else:
        tables.append(FoundTable(_line(block), words, rows, dice))


def _with_ranges(block: Node, lines: list[str]) -> list[Line]:
    """The lines of a numbered list, if it has one such as '2-3. Owl', which Markdown adds to the item above."""
    first, last = block.map or (0, 0)
    typed = [Line.of(index + 1, lines[index].lstrip("> ")) for index in range(first, last) if lines[index].strip("> ")]
    return (
        typed if any(line.roll and not line.roll.isdigit() and not line.words[:1].islower() for line in typed) else []
    )


def _entitled(tables: list[FoundTable], title: str) -> list[FoundTable]:
    words, dice = split_title(title)
    return [replace(each, title=each.title or words, dice=each.dice or dice) for each in tables]


def _pasted(block: Node, title: str, source: Source) -> list[FoundTable]:
    """Rows such as '1-3 Rain' are only a paragraph to Markdown."""
    typed = _text(block).split("\n")
    first = _line(block) + (block.type == "fence")
    lines = [Line.of(number, text) for number, text in enumerate(typed, first) if text.strip()]
    if sum(line.text.startswith("|") for line in lines) > 1:
        source.fault(
            first, "This table is not read as one. Give it a |---|---| line as wide as its header, and no indent."
        )
    elif is_numbered(lines):
        return _entitled(numbered_tables(lines, source), title)
    elif len(lines) == 1 and lines[0].roll and not lines[0].words[:1].islower():
        source.leave_out(first, lines[0].text)
    return []
