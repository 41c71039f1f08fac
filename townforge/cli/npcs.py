"""townforge npcs"""

from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option

from townforge.cli import options as o
from townforge.cli.console import say
from townforge.errors import UserError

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
    from townforge.cli.shelf import Shelf
    from townforge.forge.revise.revision import Revision
    from townforge.forge.stats import npcs as forge
    from townforge.saves.outputs import last_paper

    if town is None:
        if everyone:
            raise UserError("--everyone is for the people of a town. Add --town FILE, or leave it out.")
        make = partial(
            forge.forge_npcs, name=name, named=named, sorcerer=sorcerer, possessed=possessed, group=group, cards=cards
        )
        delivery = Delivery(formats, paper or o.PAPER, templates, open_result)
        shelf, files = Shelf.of(setting, tables, avoid), forge.files_for(count)
        delivery.make(shelf, partial(forge.forge_share, make, count), seed, out or o.OUT, files, jobs)
        return

    unfit: dict[str, object] = {
        "count": count > 1,
        "sorcerer": sorcerer,
        "possessed": possessed,
        "group": group,
        "name": name,
    }
    unfit |= {"out": out, "jobs": jobs}
    if given := [f"--{option}" for option, value in unfit.items() if value is not None and value is not False]:
        raise UserError(f"With --town the blocks are its own, and are saved in it. Leave out {', '.join(given)}.")
    opened = OpenTown(town)
    before = opened.town
    delivery = Delivery(formats, paper or last_paper(opened.folder) or o.PAPER, templates, open_result)
    shelf = Shelf.of(setting, tables, avoid, town=before)
    used = shelf.seed(before.seed or None if seed is None else seed)
    after = forge.stat_town(shelf.pack, used, before, everyone=everyone)
    new = [person.name for who, person in after.people.items() if person.stats != before.people[who].stats]
    if after == before:
        say("They all have blocks already. To roll one again, delete it from the file first.")
    else:
        changes = [f"New blocks: {', '.join(new) or 'none for any one person'}.", f"Seed: {used}"]
        opened.save(Revision(after, changes), formats, paper, templates)
    if cards:
        delivery.render(forge.town_cards(after), opened.folder)
    elif after == before or not any(opened.folder.glob("gm.*")):
        delivery.render(after, opened.folder)
    delivery.written = delivery.written or sorted(opened.folder.glob("gm.*"))
    delivery.finish()
