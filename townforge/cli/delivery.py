"""Makes, saves and renders things for any command, and tells the user where they are."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import typer

from townforge.cli.console import say, warn
from townforge.forge.shelf import Shelf
from townforge.model.saved import Saved
from townforge.model.town import Town
from townforge.packs.pack import Pack
from townforge.render.files import Rendered, render_files
from townforge.render.handout import DEFAULT_FORMATS, FORMATS, PAPERS, Style
from townforge.saves.outputs import Written, formats_in, last_paper, write_outputs
from townforge.saves.store import as_yaml, place
from townforge.workers import cores, spread

BEST_TO_OPEN = (".pdf", ".html", ".md", ".json")
WORTH_A_POOL = {True: 3, False: 20}
"""How many things repay starting processes, with and without PDFs."""
BATCH = 10


@dataclass(frozen=True)
class Made:
    name: str
    kind: str
    seed: str
    blurb: str
    saved: bytes
    rendered: Rendered


def _make(shelf: Shelf, forge: Callable[[Pack, str], Saved], style: Style, seeds: list[str]) -> list[Made]:
    things = (forge(shelf.pack, seed) for seed in seeds)
    return [
        Made(each.name, each.kind, each.seed, each.blurb(), as_yaml(each), render_files(each, style)) for each in things
    ]


def report(written: Written, listed: bool = True) -> None:
    for path in written.paths if listed else ():
        if path.suffix != ".svg":
            say(path)
    for path in written.set_aside:
        warn(f"A file had been changed by hand. That version is kept as {path}")


@dataclass
class Delivery:
    """The options for handouts, as typed, and what has been made with them so far."""

    formats: list[str] | None
    paper: str | None
    templates: Path | None
    open_result: bool = False
    no_pdf: str = ""
    written: list[Path] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.style()  # A mistyped option is refused before anything is rolled or saved.

    def style(self, folder: Path | None = None, usual: Sequence[str] = DEFAULT_FORMATS) -> Style:
        """What was not typed follows what the folder holds already, so that no handout is left stale."""
        formats = self.formats or [*(formats_in(folder, FORMATS) if folder else ()), *usual]
        return Style.of(formats, self.paper or (folder and last_paper(folder)) or PAPERS[0], self.templates)

    def make(
        self,
        shelf: Shelf,
        forge: Callable[[Pack, str], Saved],
        seed: str | None,
        out: Path,
        count: int = 1,
        jobs: int | None = None,
    ) -> None:
        """Forges so many things, each from a seed that will make it again alone. `forge` must pickle."""
        shelf.pack  # noqa: B018  Bad tables are reported before any worker starts.
        seeds, style = shelf.seeds(seed, count), self.style()
        slow = "pdf" in style.formats
        size = 1 if slow else BATCH
        batches = [seeds[start : start + size] for start in range(0, count, size)]
        workers = min(len(batches), jobs or cores()) if count >= WORTH_A_POOL[slow] else 1
        for batch in spread(partial(_make, shelf, forge, style), batches, workers):
            for made in batch:
                path = place(made.name, made.kind, made.saved, out)
                if count == 1:
                    say(f"{made.name}\n{made.blurb}".rstrip() + f"\n\nSeed: {made.seed}\n{path}")
                else:
                    say(f"{made.name} (seed {made.seed}): {path.parent}")
                self.note(
                    write_outputs(path.parent, made.rendered.files, style.paper), made.rendered.no_pdf, count == 1
                )
        self.finish()

    def render(self, thing: Saved, folder: Path, usual: Sequence[str] = DEFAULT_FORMATS) -> None:
        style = self.style(folder, usual)
        rendered = render_files(thing, style)
        self.note(write_outputs(folder, rendered.files, style.paper), rendered.no_pdf)
        if isinstance(thing, Town) and thing.npcs and (printed := formats_in(folder, FORMATS, ["cards"])):
            from townforge.forge.stats.npcs import town_cards

            self.render(town_cards(thing), folder, printed)

    def note(self, written: Written, no_pdf: str, listed: bool = True) -> None:
        self.no_pdf, self.written = self.no_pdf or no_pdf, self.written or written.paths
        report(written, listed)

    def finish(self) -> None:
        """Missing Pango is a failure only for someone who asked for PDF by name."""
        choices = [path for suffix in BEST_TO_OPEN for path in self.written if path.suffix == suffix]
        if self.open_result and choices:
            typer.launch(str(choices[0].resolve()))
        if self.no_pdf:
            warn(self.no_pdf)
            if self.formats:
                raise typer.Exit(1)
