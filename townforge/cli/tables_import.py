"""townforge tables import"""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from townforge.cli import options as o
from townforge.cli.console import say, warn

EXAMPLES = o.examples(
    "tables import omens.md",
    "tables import names.txt --name surnames --out my-tables",
    "tables import loot.csv --encoding cp1252 --join",
)
OWN_TABLES = Path("my-tables")
MOST_NOTES_SHOWN = 200


def import_tables(
    file: Annotated[Path, Argument(metavar="FILE", help="Markdown, CSV, a plain list, or a Foundry RollTable.")],
    out: Annotated[Path, Option("--out", metavar="DIR", help="The folder of tables to put it in.")] = OWN_TABLES,
    name: Annotated[
        str | None, Option(metavar="TEXT", help="The table's name. Name a table that exists to add to it.")
    ] = None,
    kind: Annotated[
        str | None,
        Option("--from", metavar="KIND", help="markdown, csv, text, lines or foundry.  [default: by the file's name]"),
    ] = None,
    encoding: Annotated[str, Option(metavar="NAME", help="Such as cp1252 or utf-16.")] = "utf-8",
    header: Annotated[
        bool | None, Option("--header/--no-header", help="Whether the first row names the columns.")
    ] = None,
    join: Annotated[bool | None, Option("--join/--split", help="Whether columns make one table or one each.")] = None,
    loose: Annotated[
        bool, Option("--loose", help="Accept gaps and overlaps, and weigh each row by its range.")
    ] = False,
    as_json: Annotated[bool, Option("--json", help="Print each table's name and count of rows as JSON.")] = False,
) -> None:
    """Turn tables that you already have into townforge's YAML."""
    from townforge.importers import save

    made = save.import_tables(file, out, name=name, kind=kind, encoding=encoding, header=header, join=join, loose=loose)
    for note in made.notes[:MOST_NOTES_SHOWN]:
        warn(note)
    if len(made.notes) > MOST_NOTES_SHOWN:
        warn(f"...and {len(made.notes) - MOST_NOTES_SHOWN} more notes.")
    if as_json:
        say(json.dumps([{"name": name, "rows": len(table.rows)} for name, table in made.tables.items()]))
        return
    for name, table in made.tables.items():
        odds = table.dice or ("weighted" if len({row.weight for row in table.rows}) > 1 else "even odds")
        say(f"{name}: {len(table.rows)} {'row' if len(table.rows) == 1 else 'rows'}, {odds}")
    say(f"\n{made.path}\nTry it: townforge roll {next(iter(made.tables))} --tables {quoted(out)}")


def quoted(path: Path) -> str:
    """A path as it is typed in any shell."""
    return f'"{path}"' if " " in str(path) else str(path)
