"""townforge play fallout"""

from typing import Annotated

from typer import Argument, Option

from townforge.cli import options as o
from townforge.cli.console import say

EXAMPLES = o.examples("play fallout 4d6 3d8", 'play fallout 3d8 --rolled "7 6 1" --body 4')


def fallout(
    dice: Annotated[list[str], Argument(metavar="DICE...", help="The fallout dice, such as 4d6 3d8.")],
    body: Annotated[int | None, Option(metavar="N", min=1, max=100, help="Body, to roll against an injury.")] = None,
    rolled: Annotated[str | None, Option(metavar="FACES", help="What real dice showed, in any order.")] = None,
    seed: o.Seed = None,
    tables: o.Tables = None,
) -> None:
    """Roll fallout, and list what it costs and earns."""
    from townforge.chance import Chance
    from townforge.forge.conflict.fallout import tell_fallout
    from townforge.forge.shelf import Shelf
    from townforge.rules.pools import Faces, Pool, checked, read_faces, read_pool, roll_pool

    pool, shelf = read_pool(" ".join(dice)), Shelf.of(o.SETTING, tables, None)
    used = shelf.seed(seed)
    chance, typed = Chance(used), [] if rolled is None else [checked(read_faces(rolled), pool)]

    def roll(_: str, wanted: Pool) -> Faces:
        return typed.pop() if typed else roll_pool(wanted, chance)

    say("\n".join(tell_fallout(shelf.pack, "Fallout", pool, roll, body)))
    if seed is None and (rolled is None or body):
        say(f"Seed: {used}")
