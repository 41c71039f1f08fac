"""townforge advance"""

from typing import Annotated

from typer import Option

from townforge.cli import options as o

EXAMPLES = o.examples("advance output/candlewick", "advance output/candlewick --trouble 2")


def advance(
    file: o.SavedTown,
    trouble: Annotated[int, Option(metavar="N", help="Which trouble moves on.")] = 1,
    force: o.Force = False,
    seed: o.Seed = None,
    tables: o.Tables = None,
    avoid: o.Avoid = None,
    formats: o.FormatAgain = None,
    paper: o.PaperAgain = None,
    templates: o.Templates = None,
) -> None:
    """Let time pass: move a saved town on to its next rung."""
    from townforge.cli.delivery import Delivery
    from townforge.cli.revising import OpenTown
    from townforge.forge.revise import rungs

    opened, delivery = OpenTown(file), Delivery(formats, paper, templates)
    opened.save(rungs.advance(opened.reviser(tables, avoid, force, seed), trouble - 1), delivery)
    delivery.finish()
