"""Builds books for any command, shows how far it has got, and tells the user where they are."""

import multiprocessing
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from townforge.cli.console import warn
from townforge.cli.delivery import Delivery
from townforge.cli.options import SETTING
from townforge.errors import Problem, read_each, refuse
from townforge.model.book import Campaign
from townforge.model.saved import Saved
from townforge.model.town import Town
from townforge.render.book.build import BOOK_FORMATS, build_book
from townforge.render.book.press import Progress
from townforge.render.handout import FORMATS
from townforge.saves.book import load_book
from townforge.saves.outputs import formats_in
from townforge.saves.store import handout_folders, saved_file

PLAIN_LINES = 4
"""How many lines report on each step, at most, when there is no terminal to draw a bar on."""
LONG_BOOK = 150
"""Past this many towns, workers are spawned: a forked one would start out holding the whole campaign."""


def _in_lines(doing: str, done: int, total: int) -> None:
    steps = min(PLAIN_LINES, -(-total // 10))
    if done * steps // total > (done - 1) * steps // total:
        warn(f"{doing}: {done} of {total}")


@contextmanager
def showing_progress() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield _in_lines
        return
    from rich import progress
    from rich.console import Console

    columns = progress.TextColumn("{task.description:<17}"), progress.BarColumn(), progress.MofNCompleteColumn()
    # Refreshing by hand starts no thread, which could hold a lock while a worker is forked.
    with progress.Progress(
        *columns, console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False
    ) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda doing, done, total: bar.update(task, description=doing, completed=done, total=total, refresh=True)


def deliver_book(delivery: Delivery, campaign: Campaign, folder: Path, jobs: int | None = None) -> None:
    for caution in campaign.cautions:
        warn(caution)
    if len(campaign.visits) > LONG_BOOK:
        multiprocessing.set_start_method("spawn", force=True)
    style = delivery.style(folder, () if formats_in(folder, FORMATS) else BOOK_FORMATS)
    with showing_progress() as progress:
        built = build_book(campaign, folder, style, jobs=jobs, progress=progress)
    delivery.note(built.written, built.no_pdf)


def rebuild(delivery: Delivery, books: Mapping[Path, Saved], out: Path | None, jobs: int | None = None) -> None:
    """Every book's files are checked before any book is laid out."""
    campaigns = read_each(load_book, books)
    for campaign, folder in zip(campaigns, handout_folders(list(books), list(books.values()), out), strict=True):
        deliver_book(delivery, campaign, folder, jobs)


def towns_of(files: Sequence[Path], things: Sequence[Saved], setting: str | None) -> tuple[list[Town], str]:
    """The saved towns for a new book, and the one setting that they share."""
    towns, seen, problems = [], set(), []
    for file, thing in zip(map(saved_file, files), things, strict=True):
        if not isinstance(thing, Town):
            cause = f"This is of the kind '{thing.kind}'. Give only towns, or only books."
        elif file.resolve() in seen:
            cause = "This town is given twice. To visit it twice, copy it."
        elif thing.setting and thing.setting != (setting := setting or thing.setting).lower():
            cause = f"This town is of the setting '{thing.setting}', and the book is of '{setting}'. Keep to one."
        else:
            towns.append(thing)
            seen.add(file.resolve())
            continue
        problems.append(Problem(str(file), 0, cause))
    refuse(problems)
    return towns, setting or SETTING
