"""townforge render"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from townforge.cli import options as o

EXAMPLES = o.examples("render output/candlewick/town.yaml", "render output/*/town.yaml --format html --out site")


def render(
    files: Annotated[list[Path], Argument(metavar="FILE...", help="Saved files, or their folders.")],
    formats: o.Format = None,
    paper: o.Paper = o.PAPER,
    out: Annotated[
        Path | None,
        Option("--out", metavar="DIR", help="Each result gets a folder in here.  [default: beside the file]"),
    ] = None,
    templates: o.Templates = None,
    open_result: o.Open = False,
) -> None:
    """Make the handouts again from saved files, with your edits."""
    from townforge.cli.delivery import Delivery
    from townforge.saves.store import handout_folders, load_all

    delivery = Delivery(formats, paper, templates, open_result)
    things = load_all(files)
    for thing, folder in zip(things, handout_folders(files, things, out), strict=True):
        delivery.render(thing, folder)
    delivery.finish()
