"""Names imported tables and writes them into a GM's folder."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, count
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from townforge.errors import Problem, UserError
from townforge.importers.found import FoundRow, FoundTable
from townforge.importers.read import read_tables
from townforge.memory import collecting_afterwards
from townforge.packs.check import town_names
from townforge.packs.load import DEFAULT_SETTING
from townforge.packs.pack import read_pack, settings
from townforge.packs.shapes import shape_of
from townforge.prose.tokens import NAME, escape
from townforge.saves.files import slug, write_file
from townforge.yamlfile import dump_yaml, plain_key


@dataclass(frozen=True)
class Imported:
    path: Path
    tables: dict[str, FoundTable]
    """By the name that rolls them."""
    notes: list[Problem]


@collecting_afterwards()
def import_tables(
    path: Path,
    out: Path,
    *,
    name: str | None = None,
    kind: str | None = None,
    encoding: str = "utf-8",
    header: bool | None = None,
    join: bool | None = None,
    loose: bool = False,
) -> Imported:
    """Turns a file of tables into one YAML file in `out`. Only a table given a `name` may add to another."""
    reading = read_tables(path, kind=kind, encoding=encoding, header=header, join=join, loose=loose)
    target, notes = out / f"{slug(path.stem)}.yaml", list(reading.notes)
    if name is None:
        tables = _named(reading.tables, path, _names_in_use(out, target), notes)
    else:
        tables = {_asked_for(name, reading.tables, path): reading.tables[0]}
    content = as_yaml(tables).encode()
    if target.exists() and not (target.is_file() and target.read_bytes() == content):
        advice = "Delete or rename it, or choose another folder with --out."
        raise UserError(Problem(str(target), 0, f"This file is already here, and differs from the import. {advice}"))
    write_file(target, content)
    return Imported(target, tables, sorted(notes))


@cache
def _shipped_names() -> dict[str, bool]:
    packs = [read_pack(setting, games=None) for setting in settings()]
    words = ["rows", "self", *(name for pack in packs for name in town_names(pack))]
    return dict.fromkeys(words, False) | {name: True for pack in packs for name in pack.tables}


def _names_in_use(out: Path, target: Path) -> dict[str, bool]:
    """Each name that a setting or the GM's other files have taken, and whether it is a table's."""
    others = [path for path in out.rglob("*.y*ml") if path != target]
    own = read_pack(DEFAULT_SETTING, others).tables if others else {}
    return _shipped_names() | dict.fromkeys(own, True)


def _takes_text(name: str) -> bool:
    """Whether a line of text is a whole row of this table."""
    try:
        shape_of(name).model_validate("text")
    except ValidationError:
        return False
    return True


def _table_name(title: str) -> str:
    """A name that a $token can spell."""
    name = slug(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", title)).replace("-", "_")
    return name if re.fullmatch(NAME, name) else f"table_{name}"


def _named(
    tables: list[FoundTable], path: Path, in_use: Mapping[str, bool], notes: list[Problem]
) -> dict[str, FoundTable]:
    named: dict[str, FoundTable] = {}
    for table in tables:
        wanted = _table_name(table.title if any(map(str.isalnum, table.title)) else path.stem)
        spares = chain([wanted], (f"{wanted}_{number}" for number in count(2)))
        name = next(each for each in spares if each not in named and each not in in_use)
        if wanted in in_use:
            joinable = len(tables) == 1 and in_use[wanted] and _takes_text(wanted)
            advice = f" To add to that table instead, use --name {wanted}." if joinable else ""
            notes.append(Problem(str(path), table.line, f"The name '{wanted}' is in use, so this is '{name}'.{advice}"))
        named[name] = table
    return named


def _asked_for(typed: str, tables: Sequence[FoundTable], path: Path) -> str:
    name = plain_key(typed)
    if len(tables) > 1:
        raise UserError(f"{path} holds {len(tables)} tables, and --name names one. Rename them in the YAML instead.")
    if not re.fullmatch(NAME, name) or name == "rows" or len(name) > 100:
        raise UserError(f"'{typed}' cannot name a table. Use a few words that start with a letter, like bad_omens.")
    if not _takes_text(name):
        raise UserError(f"Rows of '{name}' need more than text, so a list cannot add to it. Use another name.")
    return name


def as_yaml(tables: dict[str, FoundTable]) -> str:
    return "\n".join(dump_yaml({name: _plain(table)}) for name, table in tables.items())


def _plain(table: FoundTable) -> dict[str, Any]:
    header = {"title": table.title, "dice": table.dice, "repeats": table.repeats}
    given = {key: value for key, value in header.items() if value not in ("", True)}
    return given | {"rows": [_plain_row(row) for row in table.rows]}


def _plain_row(row: FoundRow) -> Any:
    text = escape(row.text)
    if row.roll:
        return {"roll": int(row.roll) if row.roll.isdigit() else row.roll, "text": text}
    return text if row.weight == 1 else {"weight": int(row.weight) if row.weight % 1 == 0 else row.weight, "text": text}
