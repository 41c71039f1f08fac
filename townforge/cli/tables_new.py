"""townforge tables new"""

from pathlib import Path
from typing import Annotated

from typer import Argument

from townforge.cli import options as o
from townforge.cli.console import say
from townforge.cli.tables_import import OWN_TABLES, quoted

EXAMPLES = o.examples("tables new", "tables new border-country")


def new(folder: Annotated[Path, Argument(metavar="DIR", help="The folder to make or add to.")] = OWN_TABLES) -> None:
    """Start a folder of your own tables, with a commented example that works."""
    from townforge.importers.starter import start_tables

    for path in start_tables(folder):
        say(path)
    say("\nEdit these, and try:")
    for command in ("roll my_omens", "town --story bell", "tables check"):
        say(f"  townforge {command} --tables {quoted(folder)}")
