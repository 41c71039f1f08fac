"""townforge book"""

from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from townforge.cli import options as o
from townforge.errors import UserError

EXAMPLES = o.examples(
    "book --towns 12 --open",
    'book output/candlewick output/bitter-ford --title "The Long Way Round" --author "A. Keeper"',
    "book output/the-long-way-round/book.yaml",
)

Formats = Annotated[
    list[str] | None,
    Option("--format", metavar="LIST", help="Any of md, html, pdf and json.  [default: md,html,pdf, or as before]"),
]
Out = Annotated[
    Path | None,
    Option("--out", metavar="DIR", help="Each book gets a folder in here.  [default: output, or beside book.yaml]"),
]
Setting = Annotated[
    str | None,
    Option("--setting", metavar="NAME", help="Which shipped tables to roll on.  [default: the towns', or frontier]"),
]


def book(
    files: Annotated[
        list[Path] | None, Argument(metavar="[FILE...]", help="Saved towns in order, or a book.yaml to build again.")
    ] = None,
    towns: Annotated[int | None, Option(metavar="N", help="How many new towns, up to 1,000.  [default: 12]")] = None,
    title: Annotated[str | None, Option("--title", "--name", metavar="TEXT", help="The book's title.")] = None,
    author: Annotated[str | None, Option(metavar="TEXT", help="The name on the cover.")] = None,
    count: o.Count = 1,
    seed: o.Seed = None,
    setting: Setting = None,
    tables: o.Tables = None,
    avoid: o.Avoid = None,
    formats: Formats = None,
    paper: o.PaperAgain = None,
    out: Out = None,
    templates: o.Templates = None,
    open_result: o.Open = False,
    jobs: o.Jobs = None,
) -> None:
    """Make a whole campaign as one book, with a companion for the players."""
    from townforge.cli.bindery import deliver_book, rebuild, showing_progress, towns_of
    from townforge.cli.console import say
    from townforge.cli.delivery import Delivery
    from townforge.forge.books.book import GAMES, TOWNS, forge_book
    from townforge.forge.shelf import Shelf
    from townforge.model.book import Book
    from townforge.saves.book import load_book, save_book
    from townforge.saves.store import load_all

    files, delivery = files or [], Delivery(formats, paper, templates, open_result)
    things = load_all(files)
    if things and all(isinstance(thing, Book) for thing in things):
        o.refuse_given(
            "A saved book is built as it stands. To change it, edit book.yaml.",
            towns=towns,
            title=title,
            author=author,
            seed=seed,
            setting=setting,
            tables=tables,
            avoid=avoid,
            count=count > 1,
        )
        rebuild(delivery, dict(zip(files, things, strict=True)), out, jobs)
        delivery.finish()
        return
    if files and towns is not None:
        raise UserError("Give either saved towns or --towns, which makes new ones.")

    saved, setting = towns_of(files, things, setting)
    shelf = Shelf.of(setting, tables, avoid, GAMES)
    forge = partial(
        forge_book, shelf.pack, towns=saved or (TOWNS if towns is None else towns), title=title, author=author
    )
    for own_seed in shelf.seeds(seed, count):
        with showing_progress() as progress:
            campaign = forge(own_seed, progress=partial(progress, "Making towns"))
        path = save_book(campaign, out or o.OUT, files)
        say(f"{campaign.book.name}\n{campaign.book.blurb()}\n\nSeed: {own_seed}\n{path}")
        deliver_book(delivery, load_book(path) if saved else campaign, path.parent, jobs)
    delivery.finish()
