"""townforge render"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from townforge.cli import options as o

EXAMPLES = o.examples("render output/candlewick/town.yaml", "render output/*/town.yaml --format html --out site")


def render(
    files: Annotated[list[Path], Argument(metavar="FILE...", help="Saved files, or their folders.")],
    formats: o.Format = None,
    paper: o.PaperAgain = None,
    out: Annotated[
        Path | None,
        Option("--out", metavar="DIR", help="Each result gets a folder in here.  [default: beside the file]"),
    ] = None,
    templates: o.Templates = None,
    open_result: o.Open = False,
) -> None:
    """Make the handouts again from saved files, with your edits."""
    from townforge.cli.delivery import Delivery
    from townforge.render.handout import Style
    from townforge.saves.outputs import last_paper
    from townforge.saves.store import handout_folders, load_all

    things = load_all(files)
    books = {file: thing for file, thing in zip(files, things, strict=True) if thing.kind == "book"}
    if books:
        from townforge.cli.bindery import rebuild

        rebuild(list(books), list(books.values()), formats, paper, out, templates, open_result)
    delivery = Delivery(formats, paper or o.PAPER, templates, open_result)
    for thing, folder in zip(things, handout_folders(files, things, out), strict=True):
        if thing.kind != "book":
            delivery.style = Style.of(formats, paper or last_paper(folder) or o.PAPER, templates)
            delivery.render(thing, folder)
    delivery.finish()
