"""townforge encounter"""

from functools import partial
from typing import Annotated

from typer import Option

from townforge.cli import options as o

EXAMPLES = o.examples(
    "encounter",
    "encounter --town output/candlewick/town.yaml",
    'encounter --thesis Purity --antithesis Insolence --question "Who is the real enemy?"',
)

Thesis = Annotated[
    str | None,
    Option(metavar="IDEAL", help="The players' ideal, in any words. See: townforge tables show encounter_ideals."),
]
Antithesis = Annotated[str | None, Option(metavar="IDEAL", help="The ideal that they struggle with.")]
Ground = Annotated[str | None, Option(metavar="KIND", help="The place is plain, holy or diabolical.")]


def encounter(
    thesis: Thesis = None,
    antithesis: Antithesis = None,
    question: Annotated[str | None, Option(metavar="TEXT", help="What the players ask, or mean to do.")] = None,
    place: Annotated[str | None, Option(metavar="TEXT", help="Where they seek the vision.")] = None,
    ground: Ground = None,
    town: o.TownFile = None,
    stage: Annotated[
        str | None, Option(metavar="RUNG", help="The rung of the town's trouble to reveal.  [default: the highest]")
    ] = None,
    spares: Annotated[
        int | None, Option(metavar="N", help="Spare trials, up to 12.  [default: enough for any run of misses]")
    ] = None,
    name: Annotated[str | None, Option(metavar="TEXT", help="The encounter's name.")] = None,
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
    """Make a spiritual encounter: a vision in which two ideals contend."""
    from townforge.cli.delivery import Delivery
    from townforge.forge.shelf import Shelf
    from townforge.forge.visions.encounter import forge_encounter
    from townforge.model.town import Town
    from townforge.saves.store import load_as

    delivery = Delivery(formats, paper, templates, open_result)
    home = load_as(Town, town) if town else None
    forge = partial(
        forge_encounter,
        town=home,
        stage=stage,
        thesis=thesis,
        antithesis=antithesis,
        question=question,
        place=place,
        ground=ground,
        name=name,
        spares=spares,
    )
    delivery.make(Shelf.of(setting, tables, avoid, games=("encounter",), town=home), forge, seed, out, count, jobs)
