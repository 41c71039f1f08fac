"""Saves a change to a town, and brings its handouts up to date."""

from dataclasses import dataclass
from pathlib import Path

from townforge.cli.console import say, warn
from townforge.cli.delivery import Delivery
from townforge.forge.revise.revision import Reviser, Revision
from townforge.forge.shelf import Shelf
from townforge.model.town import Town
from townforge.render.handout import FORMATS
from townforge.saves.editing import update
from townforge.saves.outputs import formats_in
from townforge.saves.store import handout_folders, load_as


@dataclass
class OpenTown:
    path: Path

    def __post_init__(self) -> None:
        self.town = load_as(Town, self.path)
        (self.folder,) = handout_folders([self.path], [self.town], None)

    def reviser(self, tables: list[Path] | None, avoid: list[str] | None, force: bool, seed: str | None) -> Reviser:
        """The town's own setting and avoided topics still hold."""
        shelf = Shelf.of(None, tables, avoid, town=self.town)
        return Reviser(self.town, shelf.pack, force, seed)

    def save(self, revision: Revision, delivery: Delivery) -> None:
        """It makes no handout that was neither asked for nor there already."""
        backup = update(self.path, self.town, revision.town)
        for line in revision.changes:
            say(line)
        if revision.kept:
            warn(f"Your own text was left as it was, and may need a look: {', '.join(revision.kept)}.")
        say(f"The version before is {backup}")
        if delivery.formats or formats_in(self.folder, FORMATS):
            delivery.render(revision.town, self.folder, usual=())
