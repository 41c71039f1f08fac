"""townforge virtue-test"""

from functools import partial
from typing import Annotated

from typer import Option

from townforge.cli import options as o

EXAMPLES = o.examples(
    "virtue-test",
    "virtue-test --virtue courage --scenes 2",
    "virtue-test --town output/candlewick/town.yaml --difficulty 3 --difficulty 4",
)


def virtue_test(
    town: o.TownFile = None,
    virtue: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="conscience, conviction, self-control, instinct or courage.  [default: all]"),
    ] = None,
    difficulty: Annotated[list[int] | None, Option(metavar="N", help="From 1 to 5.  [default: all]")] = None,
    scenes: Annotated[
        int, Option(metavar="N", help="How many of each kind at each difficulty. The tables have 4.")
    ] = 1,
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
    """Make graded scenes of guilt, rage and terror, with the odds and the price of failing."""
    from townforge.cli.delivery import Delivery
    from townforge.forge.morals.virtue_test import forge_virtue_test
    from townforge.forge.shelf import Shelf
    from townforge.model.town import Town
    from townforge.saves.store import load_as

    delivery = Delivery(formats, paper, templates, open_result)
    home = load_as(Town, town) if town else None
    forge = partial(
        forge_virtue_test,
        town=home,
        virtues=virtue or (),
        difficulties=difficulty or (),
        scenes=scenes,
        name=name,
    )
    delivery.make(Shelf.of(setting, tables, avoid, games=("virtue-test",), town=home), forge, seed, out, count, jobs)
