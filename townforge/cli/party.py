"""townforge party"""

from functools import partial
from typing import Annotated

from typer import Option

from townforge.cli import options as o

EXAMPLES = o.examples("party", "party --count 3 --town output/candlewick")


def party(
    count: Annotated[int, Option("--count", "-n", metavar="N", help="How many characters, up to 8.")] = 4,
    town: o.TownFile = None,
    name: Annotated[str | None, Option(metavar="TEXT", help="The party's name, and its folder's.")] = None,
    seed: o.Seed = None,
    setting: o.TownSetting = None,
    tables: o.Tables = None,
    avoid: o.Avoid = None,
    formats: o.Format = None,
    paper: o.Paper = o.PAPER,
    out: o.Out = o.OUT,
    templates: o.Templates = None,
    open_result: o.Open = False,
) -> None:
    """Make ready-to-play characters, a sheet each.

    With --town, each has kin or a claim there, and the town's file and GM's handout are brought up to date.
    """
    from townforge.cli.delivery import Delivery
    from townforge.cli.revising import OpenTown
    from townforge.forge.revise.revision import Revision
    from townforge.forge.shelf import Shelf
    from townforge.forge.stats.party import forge_party, with_party

    delivery = Delivery(formats, paper, templates, open_result)
    opened = OpenTown(town) if town else None
    home = opened.town if opened else None
    shelf = Shelf.of(setting, tables, avoid, town=home)
    seed = shelf.seed(seed)
    try:
        delivery.make(shelf, partial(forge_party, dogs=count, name=name, town=home), seed, out)
    finally:
        # The party is saved even when its PDF cannot be made, and then the town must still hear of it.
        if opened and delivery.written and (after := with_party(shelf.pack, seed, opened.town, dogs=count)) != home:
            revision = Revision(after, [f"\n{after.name} now lists the party's ties."])
            opened.save(revision, Delivery(None, None, templates))
