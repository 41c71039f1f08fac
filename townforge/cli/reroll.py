"""townforge reroll"""

from typing import Annotated

from typer import Argument, Option

from townforge.cli import options as o
from townforge.cli.console import say
from townforge.errors import UserError

EXAMPLES = o.examples(
    "reroll output/candlewick",
    "reroll output/candlewick amos.want",
    "reroll output/candlewick/town.yaml sin --onward",
)


def reroll(
    file: o.SavedTown,
    part: Annotated[str | None, Argument(metavar="[PART]", help="Left out, the parts are listed.")] = None,
    onward: Annotated[bool, Option("--onward", help="Reroll the rungs above this one too.")] = False,
    force: o.Force = False,
    seed: o.Seed = None,
    tables: o.Tables = None,
    avoid: o.Avoid = None,
    formats: o.FormatAgain = None,
    paper: o.PaperAgain = None,
    templates: o.Templates = None,
) -> None:
    """Roll one part of a saved town again, and keep the rest."""
    from townforge.cli.delivery import Delivery
    from townforge.cli.revising import OpenTown
    from townforge.forge.revise import parts

    opened = OpenTown(file)
    if part is None:
        if any([onward, force, seed, tables, avoid, formats, paper, templates]):
            raise UserError("Name the part to reroll. To list the parts, give the file and no options.")
        for name, now in parts.parts_of(opened.town).items():
            say(f"{name:<15}{now}")
    else:
        delivery = Delivery(formats, paper, templates)
        opened.save(parts.reroll(opened.reviser(tables, avoid, force, seed), part, onward), delivery)
        delivery.finish()
