"""townforge export"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from townforge.cli import options as o
from townforge.cli.console import say

EXAMPLES = o.examples("export output/candlewick --to obsidian", "export output/*/town.yaml --to foundry --out journals")


def export(
    files: Annotated[list[Path], Argument(metavar="FILE...", help="Saved towns, or their folders.")],
    to: Annotated[str, Option("--to", metavar="PROGRAM", help="obsidian, foundry or graphml.")],
    out: o.OutAgain = None,
    templates: o.Templates = None,
) -> None:
    """Turn a town into Obsidian notes, Foundry journals or GraphML."""
    from townforge.cli.delivery import report
    from townforge.model.town import Town
    from townforge.render.export import export_files
    from townforge.saves.outputs import write_outputs
    from townforge.saves.store import handout_folders, load_as

    towns = [load_as(Town, file) for file in files]
    for town, folder in zip(towns, handout_folders(files, towns, out), strict=True):
        made = export_files(town, to, templates)
        written = write_outputs(folder, made)
        for name in dict.fromkeys(name.partition("/")[0] for name in made):
            say(folder / name)
        report(written, listed=False)
