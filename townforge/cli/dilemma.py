"""townforge dilemma"""

from functools import partial
from typing import Annotated

from typer import Option

from townforge.cli import options as o

EXAMPLES = o.examples(
    "dilemma",
    "dilemma --town output/candlewick/town.yaml",
    'dilemma --character "Ann Roe" --pronouns she --level-gap 2000',
)


def dilemma(
    town: o.TownFile = None,
    character: Annotated[
        str | None,
        Option(metavar="NAME", help="The character. With --town, one of its people.  [default: every principal]"),
    ] = None,
    pronouns: Annotated[str | None, Option(metavar="SET", help="he, she, they, or five forms with slashes.")] = None,
    values: Annotated[
        list[str] | None,
        Option(metavar="LIST", help="Ten values, highest first, with commas. See: townforge tables show values."),
    ] = None,
    situations: Annotated[
        int | None, Option(metavar="N", help="How many each character faces, up to 20.  [default: 6, or 1 with --town]")
    ] = None,
    level_gap: Annotated[
        int | None,
        Option(metavar="XP", help="The experience between this level and the next, to print awards in points."),
    ] = None,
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
    """Make a character with ranked loyalties and beliefs, and dilemmas that set them at odds."""
    from townforge.cli.delivery import Delivery
    from townforge.forge.morals.dilemma import forge_dilemma
    from townforge.forge.shelf import Shelf
    from townforge.model.town import Town
    from townforge.saves.store import load_as

    delivery = Delivery(formats, paper, templates, open_result)
    home = load_as(Town, town) if town else None
    forge = partial(
        forge_dilemma,
        town=home,
        character=character,
        pronouns=pronouns,
        values=values,
        situations=situations,
        level_gap=level_gap,
        name=name,
    )
    delivery.make(Shelf.of(setting, tables, avoid, games=("dilemma",), town=home), forge, seed, out, count, jobs)
