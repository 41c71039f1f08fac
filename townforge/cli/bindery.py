"""Builds books for any command, shows how far it has got, and tells the user where they are."""

import multiprocessing
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from townforge.cli.console import say, warn
from townforge.cli.delivery import Delivery
from townforge.cli.options import PAPER, SETTING
from townforge.errors import Problem, read_each, refuse
from townforge.model.book import Campaign
from townforge.model.saved import Saved
from townforge.model.town import Town
from townforge.render.book.build import BOOK_FORMATS, build_book
from townforge.render.book.parts import BOOK
from townforge.render.book.press import Progress
from townforge.render.handout import FORMATS
from townforge.saves.book import load_book
from townforge.saves.outputs import last_paper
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
    with showing_progress() as progress:
        built = build_book(campaign, folder, delivery.style, jobs=jobs, progress=progress)
    delivery.no_pdf, delivery.written = delivery.no_pdf or built.no_pdf, delivery.written or built.written.paths
    for path in built.written.paths:
        if path.suffix != ".svg":
            say(path)
    for path in built.written.set_aside:
        warn(f"A book had been changed by hand. That version is kept as {path}")


def book_delivery(
    formats: list[str] | None, paper: str | None, templates: Path | None, open_result: bool, folder: Path | None = None
) -> Delivery:
    """Unless told otherwise, it remakes the formats that are in the folder already, so that none is left stale."""
    present = tuple(each for each in FORMATS if folder and (folder / f"{BOOK}.{each}").exists())
    delivery = Delivery(formats, paper or (folder and last_paper(folder)) or PAPER, templates, open_result)
    if not formats:
        delivery.style = replace(delivery.style, formats=present or BOOK_FORMATS)
    return delivery


def rebuild(
    files: Sequence[Path],
    books: Sequence[Saved],
    formats: list[str] | None,
    paper: str | None,
    out: Path | None,
    templates: Path | None,
    open_result: bool,
    jobs: int | None = None,
) -> None:
    """Every book's files are checked before any book is laid out."""
    campaigns = read_each(load_book, files)
    for campaign, folder in zip(campaigns, handout_folders(files, books, out), strict=True):
        delivery = book_delivery(formats, paper, templates, open_result, folder)
        deliver_book(delivery, campaign, folder, jobs)
        delivery.finish()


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
