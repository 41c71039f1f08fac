"""townforge play conflict"""

import io
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from townforge.cli import options as o
from townforge.cli.console import say, warn
from townforge.errors import UserError

if TYPE_CHECKING:
    from townforge.forge.conflict.referee import Referee

EXAMPLES = o.examples(
    "play conflict Ruth=4/3/5/3 Storm=4d6+2d10 --arena physical",
    "play conflict Ruth Amos Hand=npc3 --from output/candlewick --from output/dogs-elm --real-dice",
)
INTERRUPTED = 130
MOVES = """\
A move is made by whoever is due. Put a name first for anyone else: amos use shotgun
  raise 3 4 [at amos ruth | at all] [with weapon]   or with words, fists, gun, or a ceremony
  see 5 2                    one die reverses, two block, more take the blow
  escalate fighting          talking, physical, fighting or gunfighting; a bare pool adds dice: 7d6
  use good shot [2d6]        a trait, relationship or thing; with dice, anything, such as influence 3d10
  ruth help 5 [to amos]      lend a die
  give, pass                 leave the conflict; skip a turn, among three or more
  kept 6                     a die kept from the last conflict
  amos demonic               ceremony works on this side
  join Zeke=3/3/4/3          another side
  ... rolled 6 4 1           after join, escalate or use: the faces of real dice
  show [amos], undo, end     end rolls the fallout; quit leaves without it"""


def conflict(
    sides: Annotated[
        list[str] | None,
        Argument(metavar="[SIDE]...", help="A saved name, NAME=ACUITY/BODY/HEART/WILL, NAME=DICE or NAME=SAVED."),
    ] = None,
    files: Annotated[
        list[Path] | None, Option("--from", "--town", metavar="FILE", help="A town, party or npcs file with blocks.")
    ] = None,
    arena: Annotated[
        str, Option("--arena", metavar="ARENA", help="Where it opens: talking, physical, fighting or gunfighting.")
    ] = "talking",
    real_dice: Annotated[bool, Option("--real-dice", help="Ask for every roll.")] = False,
    seed: o.Seed = None,
    tables: o.Tables = None,
) -> None:
    """Keep the dice for a conflict, from the first Raise to the fallout."""
    from townforge.chance import Chance
    from townforge.forge.conflict import calling
    from townforge.forge.conflict.moves import pick
    from townforge.forge.conflict.referee import Referee
    from townforge.forge.conflict.sides import listings
    from townforge.forge.shelf import Shelf
    from townforge.rules.pools import ARENAS
    from townforge.saves.store import load_all

    shelf, known = Shelf.of(o.SETTING, tables, None), listings(load_all(files or ()))
    seed, arena = shelf.seed(seed), pick(arena, ARENAS, "arena")
    rehearsal = Referee(shelf.pack, Chance(seed), known, arena)
    for side in sides or ():
        rehearsal.seat(side)  # A mistyped side is refused before anyone has typed in real dice.
    referee = Referee(shelf.pack, Chance(seed), known, arena, _ask if real_dice else None)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    try:
        say(f"Seed: {seed}. Type ? for the moves.")
        for side in sides or ():
            say("\n".join(referee.seat(side)))
        say("\n".join(calling.table(referee.conflict)))
        if _run(referee):
            for line in referee.finish():
                say(line)
            return
    except EOFError:
        say()
    except KeyboardInterrupt:
        say("\n".join(["", *calling.unfinished(referee.conflict)]))
        raise Exit(INTERRUPTED) from None
    say("\n".join(calling.unfinished(referee.conflict)))


def _read(prompt: str) -> str:
    """A piped line is echoed, so that the output reads as the session did."""
    if sys.stdin is None:
        raise EOFError
    line = input(prompt).strip()
    if not sys.stdin.isatty():
        say(line[:200])
    return line


def _run(referee: "Referee") -> bool:
    """Plays lines until the end, and says whether fallout is to be rolled."""
    while True:
        try:
            line = _read("> ")
        except EOFError:
            say()
            return referee.conflict.decided
        if line.lower() in ("end", "quit", "exit"):
            return line.lower() == "end"
        try:
            if line.lower() in ("?", "help"):
                say(MOVES)
            elif line and not line.startswith("#"):
                say("\n".join(referee.play(line)))
        except UserError as error:
            warn(f"Refused: {error}")


def _ask(who: str, pool: tuple[int, ...]) -> tuple[int, ...] | None:
    from townforge.rules.pools import checked, read_faces, show_pool
    from townforge.yamlfile import CONTROL_CHARACTER

    while line := _read(f"{CONTROL_CHARACTER.sub('?', who)}, {show_pool(pool)} (Enter rolls for you)> "):
        try:
            return checked(read_faces(line), pool)
        except UserError as error:
            warn(f"Refused: {error}")
    return None
