"""townforge tables list, show and check"""

from difflib import get_close_matches
from typing import Annotated

from typer import Argument

from townforge.cli import options as o
from townforge.cli.console import say, warn
from townforge.errors import one_of, refuse

LIST_EXAMPLES = o.examples("tables list", "tables list --tables my-tables")
SHOW_EXAMPLES = o.examples("tables show topics", "tables show npc_stats")
CHECK_EXAMPLES = o.examples("tables check --tables my-tables")


def list_tables(setting: o.Setting = o.SETTING, tables: o.Tables = None, avoid: o.Avoid = None) -> None:
    """List the tables, with how many rows each has."""
    from townforge.forge.shelf import Shelf
    from townforge.packs.rows import Entry

    pack = Shelf.of(setting, tables, avoid, games=None).pack
    for name in sorted(pack.tables):
        say(f"{len(pack.rows(name, Entry)):>6}  {name}")


def show(
    table: Annotated[str, Argument(metavar="TABLE")],
    setting: o.Setting = o.SETTING,
    tables: o.Tables = None,
    avoid: o.Avoid = None,
) -> None:
    """Print a table's rows, each with its odds."""
    from townforge.forge.shelf import Shelf
    from townforge.packs.rows import Entry

    pack = Shelf.of(setting, tables, avoid, games=None).pack
    rows = pack.rows(one_of(table, sorted(pack.tables), "table"), Entry)
    total = sum(row.weight for row in rows)
    for row in rows:
        say("  ".join(filter(None, [f"{row.weight / total:7.2%}", row.roll, *dict.fromkeys([row.id, row.headline])])))


def check(setting: o.Setting = o.SETTING, tables: o.Tables = None) -> None:
    """Find every fault in the tables, without rolling on them."""
    from townforge.packs.check import check_pack
    from townforge.packs.pack import read_pack

    pack = read_pack(setting, tables or (), games=None)
    refuse(check_pack(pack))
    shipped = read_pack(setting, games=None).tables
    for name in pack.tables:
        if name not in shipped and (close := get_close_matches(name, shipped, n=1, cutoff=0.85)):
            warn(f"'{name}' is a new table, which towns do not roll on. To add to '{close[0]}', give it that name.")
    say(f"No faults in {len(pack.tables)} tables of {sum(len(each.located) for each in pack.tables.values())} rows.")
