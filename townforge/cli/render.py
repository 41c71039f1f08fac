"""townforge render"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from townforge.cli import options as o

EXAMPLES = o.examples("render output/candlewick/town.yaml", "render output/*/town.yaml --format html --out site")


def render(
    files: Annotated[list[Path], Argument(metavar="FILE...", help="Saved files, or their folders.")],
    formats: Annotated[
        list[str] | None,
        Option(
            "--format", metavar="LIST", help="Any of md, html, pdf and json.  [default: md, pdf and any already there]"
        ),
    ] = None,
    paper: o.PaperAgain = None,
    out: o.OutAgain = None,
    templates: o.Templates = None,
    open_result: o.Open = False,
) -> None:
    """Make the handouts again from saved files, with your edits."""
    from townforge.cli.delivery import Delivery
    from townforge.saves.store import handout_folders, load_all

    delivery, things = Delivery(formats, paper, templates, open_result), load_all(files)
    if books := {file: thing for file, thing in zip(files, things, strict=True) if thing.kind == "book"}:
        from townforge.cli.bindery import rebuild

        rebuild(delivery, books, out)
    for thing, folder in zip(things, handout_folders(files, things, out), strict=True):
        if thing.kind != "book":
            delivery.render(thing, folder)
    delivery.finish()
