"""townforge congregation"""

from functools import partial
from typing import Annotated

from typer import Option

from townforge.cli import options as o

EXAMPLES = o.examples(
    "congregation",
    'congregation --members 6 --group "Flower Committee"',
    "congregation --town output/candlewick/town.yaml",
)


def congregation(
    town: o.TownFile = None,
    members: Annotated[int, Option(metavar="N", help="How many players, from 2 to 20.")] = 4,
    group: Annotated[str | None, Option(metavar="KIND", help="See: townforge tables show congregation_groups.")] = None,
    name: Annotated[str | None, Option(metavar="TEXT", help="The title of the handout.")] = None,
    count: o.Count = 1,
    seed: o.Seed = None,
    setting: o.TownSetting = None,
    tables: o.Tables = None,
    avoid: o.Avoid = None,
    formats: o.Format = None,
    paper: o.Paper = o.PAPER,
    out: o.Out = o.OUT,
    templates: o.Templates = None,
    open_result: o.Open = False,
    jobs: o.Jobs = None,
) -> None:
    """Make a church group for Virtues and Vices, with a sheet for each member."""
    from townforge.cli.delivery import Delivery
    from townforge.forge.morals.congregation import forge_congregation
    from townforge.forge.shelf import Shelf
    from townforge.model.town import Town
    from townforge.saves.store import load_as

    delivery = Delivery(formats, paper, templates, open_result)
    home = load_as(Town, town) if town else None
    forge = partial(forge_congregation, town=home, members=members, group=group, name=name)
    delivery.make(Shelf.of(setting, tables, avoid, games=("congregation",), town=home), forge, seed, out, count, jobs)
