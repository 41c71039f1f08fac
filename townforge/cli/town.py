"""townforge town"""

from functools import partial
from typing import Annotated

from typer import Option

from townforge.cli import options as o

EXAMPLES = o.examples(
    "town",
    "town --stage murder --troubles 2 --avoid child-harm",
    'town --name "Candlewick" --seed elm --format html,pdf --paper a4',
)


def town(
    name: Annotated[str | None, Option(metavar="TEXT", help="The town's name.")] = None,
    stage: Annotated[
        str | None, Option(metavar="RUNG", help="Where the trouble stops: pride, sin, doctrine, priesthood or murder.")
    ] = None,
    troubles: Annotated[int, Option(metavar="N", help="How many troubles, up to 4. The later ones are smaller.")] = 1,
    size: Annotated[str | None, Option("--size", metavar="SIZE", help="small, medium or large.")] = None,
    story: Annotated[str | None, Option(metavar="NAME", help="The shape of story, such as water or grief.")] = None,
    beat: Annotated[list[str] | None, Option(metavar="ID", help="A beat that the trouble must use.")] = None,
    count: o.Count = 1,
    seed: o.Seed = None,
    setting: o.Setting = o.SETTING,
    tables: o.Tables = None,
    avoid: o.Avoid = None,
    formats: o.Format = None,
    paper: o.Paper = o.PAPER,
    out: o.Out = o.OUT,
    templates: o.Templates = None,
    open_result: o.Open = False,
    jobs: o.Jobs = None,
) -> None:
    """Make a town, with handouts for the GM and the players."""
    from townforge.cli.delivery import Delivery
    from townforge.cli.shelf import Shelf
    from townforge.forge.order import TownOrder
    from townforge.forge.town import forge_seeded

    order = TownOrder("", name=name, stage=stage, troubles=troubles, size=size, story=story, beats=tuple(beat or ()))
    delivery = Delivery(formats, paper, templates, open_result)
    delivery.make(Shelf.of(setting, tables, avoid), partial(forge_seeded, order), seed, out, count, jobs)
