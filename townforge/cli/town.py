"""townforge town"""

from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Context, Option

from townforge.cli import options as o

EXAMPLES = o.examples(
    "town",
    "town --stage murder --troubles 2 --avoid child-harm",
    'town --name "Candlewick" --seed elm --format html,pdf --paper a4',
    "town --after output/candlewick --challenge second-chance --with people.yaml",
)


def town(
    context: Context,
    name: Annotated[str | None, Option(metavar="TEXT", help="The town's name.")] = None,
    stage: Annotated[
        str | None, Option(metavar="RUNG", help="Where the trouble stops: pride, sin, doctrine, priesthood or murder.")
    ] = None,
    troubles: Annotated[int, Option(metavar="N", help="How many troubles, up to 4. The later ones are smaller.")] = 1,
    size: Annotated[str | None, Option("--size", metavar="SIZE", help="small, medium or large.")] = None,
    story: Annotated[str | None, Option(metavar="NAME", help="The shape of story, such as water or grief.")] = None,
    beat: Annotated[list[str] | None, Option(metavar="ID", help="A beat that the trouble must use.")] = None,
    guests: Annotated[
        Path | None, Option("--with", metavar="FILE", help="Your own people, to cast into the story.")
    ] = None,
    after: Annotated[
        list[Path] | None, Option(metavar="FILE...", help="The campaign's earlier towns, the latest last.")
    ] = None,
    challenge: Annotated[
        str | None, Option(metavar="JUDGMENT", help="A judgment to test. See: townforge tables show judgments.")
    ] = None,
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
    """Make a town, with handouts for the GM and the players."""
    from townforge.cli.delivery import Delivery
    from townforge.errors import UserError
    from townforge.forge.shelf import Shelf
    from townforge.forge.towns.campaign import following
    from townforge.forge.towns.order import TownOrder
    from townforge.forge.towns.town import forge_seeded
    from townforge.model.town import Town
    from townforge.packs.check import town_names
    from townforge.saves.guests import load_guests
    from townforge.saves.store import load_as

    if context.args and not after:
        raise UserError(f"'{context.args[0]}' was not expected here. To name the town, put --name before it.")
    delivery = Delivery(formats, paper, templates, open_result)
    earlier = [load_as(Town, Path(path)) for path in (*(after or ()), *context.args)]
    shelf = Shelf.of(setting, tables, avoid, town=earlier[-1] if earlier else None)
    people = load_guests(guests, town_names(shelf.pack)) if guests else {}
    order = TownOrder("", name, stage, troubles, size, story, tuple(beat or ()), challenge, people)
    delivery.make(shelf, partial(forge_seeded, following(order, earlier)), seed, out, count, jobs)
