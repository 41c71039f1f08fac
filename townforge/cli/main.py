"""Gathers the commands. Each imports its machinery only when it runs, which keeps --help quick."""

import atexit
import gc
import io
import os
import sys
from typing import Annotated

import typer

from townforge.cli import (
    advance,
    audit,
    book,
    congregation,
    dilemma,
    encounter,
    export,
    npcs,
    options,
    party,
    play_conflict,
    play_contest,
    play_encounter,
    play_fallout,
    play_virtue_test,
    rename,
    render,
    reroll,
    roll,
    rules,
    schema,
    tables,
    tables_import,
    tables_new,
    town,
    virtue_test,
)
from townforge.cli.console import say, warn
from townforge.errors import UserError

MOST_PROBLEMS_SHOWN = 200
GARBAGE_ALLOWED = 200_000
"""A command builds many objects and frees few. Collecting at the usual 700 takes a fifth of its time."""


def _group(about: str, *examples: str) -> typer.Typer:
    return typer.Typer(
        help=about,
        epilog=options.examples(*examples),
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )


app = _group("Towns that slide from pride to murder, ready to run tonight.", "town --open", "town --help")
app.command(epilog=town.EXAMPLES, context_settings={"allow_extra_args": True})(town.town)
app.command(epilog=npcs.EXAMPLES)(npcs.npcs)
app.command(epilog=party.EXAMPLES)(party.party)
app.command(epilog=rules.EXAMPLES)(rules.rules)
app.command(epilog=encounter.EXAMPLES)(encounter.encounter)
app.command(epilog=congregation.EXAMPLES)(congregation.congregation)
app.command(epilog=dilemma.EXAMPLES)(dilemma.dilemma)
app.command(epilog=virtue_test.EXAMPLES)(virtue_test.virtue_test)
app.command(epilog=book.EXAMPLES)(book.book)
app.command(epilog=render.EXAMPLES)(render.render)
app.command(epilog=reroll.EXAMPLES)(reroll.reroll)
app.command(epilog=rename.EXAMPLES)(rename.rename)
app.command(epilog=advance.EXAMPLES)(advance.advance)
app.command(epilog=export.EXAMPLES)(export.export)
app.command(epilog=schema.EXAMPLES)(schema.schema)
app.command(epilog=roll.EXAMPLES)(roll.roll)

play_app = _group("Keep the dice at the table.", "play conflict", "play fallout 4d6 3d8")
play_app.command(epilog=play_conflict.EXAMPLES)(play_conflict.conflict)
play_app.command(epilog=play_fallout.EXAMPLES)(play_fallout.fallout)
play_app.command(epilog=play_encounter.EXAMPLES)(play_encounter.encounter)
play_app.command(epilog=play_contest.EXAMPLES)(play_contest.contest)
play_app.command(epilog=play_virtue_test.EXAMPLES)(play_virtue_test.virtue_test)
app.add_typer(play_app, name="play")

tables_app = _group("Look at, check and add to the tables.", "tables list", "tables check --tables my-tables")
tables_app.command("list", epilog=tables.LIST_EXAMPLES)(tables.list_tables)
tables_app.command(epilog=tables.SHOW_EXAMPLES)(tables.show)
tables_app.command(epilog=tables.CHECK_EXAMPLES)(tables.check)
tables_app.command(epilog=audit.EXAMPLES)(audit.audit)
tables_app.command(epilog=tables_new.EXAMPLES)(tables_new.new)
tables_app.command("import", epilog=tables_import.EXAMPLES)(tables_import.import_tables)
app.add_typer(tables_app, name="tables")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        say(f"townforge {version('townforge-gm')}")
        raise typer.Exit


@app.callback()
def _main(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


def run() -> None:
    gc.set_threshold(GARBAGE_ALLOWED)
    atexit.register(gc.freeze)  # Spares a last search of everything, which the system is about to free anyway.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace")
    try:
        app(prog_name="townforge")
    except UserError as error:
        for problem in error.problems[:MOST_PROBLEMS_SHOWN]:
            warn(problem)
        if len(error.problems) > MOST_PROBLEMS_SHOWN:
            warn(f"...and {len(error.problems) - MOST_PROBLEMS_SHOWN} more.")
        sys.exit(1)
    except OSError as error:
        warn(f"{os.fsdecode(error.filename or 'townforge')}: {error.strerror}. Check the path and its permissions.")
        sys.exit(1)
    except UnicodeEncodeError as error:
        warn(f"This system's locale cannot spell the file name '{error.object}'. Set PYTHONUTF8=1 and try again.")
        sys.exit(1)
