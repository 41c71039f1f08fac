"""townforge roll"""

from typing import Annotated

from typer import Argument, Option

from townforge.cli import options as o
from townforge.cli.console import say, warn

EXAMPLES = o.examples("roll town_names -n 10", "roll manners -n 5 --unique", "roll omens --tables my-tables")


def roll(
    table: Annotated[str, Argument(metavar="TABLE", help="See: townforge tables list.")],
    count: Annotated[int, Option("--count", "-n", metavar="N", help="How many rolls.")] = 1,
    unique: Annotated[bool, Option("--unique", help="Draw no row twice.")] = False,
    seed: o.Seed = None,
    setting: o.Setting = o.SETTING,
    tables: o.Tables = None,
    avoid: o.Avoid = None,
) -> None:
    """Roll on one table."""
    from townforge.forge.sample import roll_table
    from townforge.forge.shelf import Shelf

    shelf = Shelf.of(setting, tables, avoid, games=None)
    used = shelf.seed(seed)
    for line in roll_table(shelf.pack, table, count, used, unique):
        say(line)
    if seed is None:
        warn(f"Seed: {used}")
