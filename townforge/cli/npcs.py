"""townforge npcs"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from townforge.cli import options as o
from townforge.cli.console import say

if TYPE_CHECKING:
    from townforge.cli.delivery import Delivery
    from townforge.cli.revising import OpenTown
    from townforge.forge.shelf import Shelf

EXAMPLES = o.examples(
    "npcs --count 3", "npcs --named --cards --sorcerer --group 4", "npcs --town output/candlewick --cards"
)


def npcs(
    count: Annotated[
        int, Option("--count", "-n", metavar="N", min=1, max=o.MOST_COUNT, help="How many batches of six.")
    ] = 1,
    cards: Annotated[bool, Option("--cards", help="Print cards with cut marks, in place of sheets.")] = False,
    named: Annotated[bool, Option("--named", help="Fill in names, trades, traits and belongings.")] = False,
    sorcerer: Annotated[bool, Option("--sorcerer", help="Make one of each batch a sorcerer.")] = False,
    possessed: Annotated[bool, Option("--possessed", help="Make one of each batch possessed.")] = False,
    group: Annotated[int | None, Option(metavar="N", help="Make one of each batch a group of 2 to 12.")] = None,
    town: Annotated[Path | None, Option(metavar="FILE", help="Give this town's principals blocks instead.")] = None,
    everyone: Annotated[bool, Option("--everyone", help="With --town: the bystanders too.")] = False,
    name: Annotated[str | None, Option(metavar="TEXT", help="The title, and the folder's name.")] = None,
    seed: o.Seed = None,
    setting: o.TownSetting = None,
    tables: o.Tables = None,
    avoid: o.Avoid = None,
    formats: o.Format = None,
    paper: Annotated[
        str | None, Option("--paper", metavar="SIZE", help="letter or a4.  [default: letter, or the town's]")
    ] = None,
    out: Annotated[
        Path | None, Option("--out", metavar="DIR", help="Each result gets a folder in here.  [default: output]")
    ] = None,
    templates: o.Templates = None,
    open_result: o.Open = False,
    jobs: o.Jobs = None,
) -> None:
    """Make batches of NPC stat blocks, or blocks for a town's people."""
    from townforge.cli.delivery import Delivery
    from townforge.cli.revising import OpenTown
    from townforge.forge.shelf import Shelf
    from townforge.forge.stats.npcs import files_for, forge_npcs, forge_share

    delivery = Delivery(formats, paper, templates, open_result)
    if town:
        o.refuse_given(
            "With --town the blocks are its own, and are saved in it.",
            count=count > 1,
            sorcerer=sorcerer,
            possessed=possessed,
            group=group,
            name=name,
            out=out,
            jobs=jobs,
        )
        opened = OpenTown(town)
        _stat_town(opened, Shelf.of(setting, tables, avoid, town=opened.town), delivery, seed, everyone, cards)
        return
    o.refuse_given("There is no --town whose people could have blocks.", everyone=everyone)
    forge = partial(
        forge_npcs, name=name, named=named, sorcerer=sorcerer, possessed=possessed, group=group, cards=cards
    )
    shelf = Shelf.of(setting, tables, avoid)
    delivery.make(shelf, partial(forge_share, forge, count), seed, out or o.OUT, files_for(count), jobs)


def _stat_town(
    opened: "OpenTown", shelf: "Shelf", delivery: "Delivery", seed: str | None, everyone: bool, cards: bool
) -> None:
    from townforge.forge.revise.revision import Revision
    from townforge.forge.stats.npcs import stat_town, town_cards

    before = opened.town
    seed = shelf.seed(before.seed or None if seed is None else seed)
    after = stat_town(shelf.pack, seed, before, everyone=everyone)
    if after != before:
        new = [person.name for who, person in after.people.items() if person.stats != before.people[who].stats]
        changes = [f"New blocks: {', '.join(new) or 'none for any one person'}.", f"Seed: {seed}"]
        opened.save(Revision(after, changes), delivery)
    elif not cards:
        say("They all have blocks already. To roll one again, delete it from the file first.")
    if cards:
        delivery.written = []  # So that --open shows the cards.
        delivery.render(town_cards(after), opened.folder)
    elif not delivery.written:
        delivery.render(after, opened.folder)
    delivery.finish()
