"""A book's folder: book.yaml, and a file for each town and encounter."""

import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from townforge.errors import Problem, UserError, refuse
from townforge.model.book import Book, Campaign, Visit
from townforge.model.encounter import Encounter
from townforge.model.npcs import Npcs
from townforge.model.retelling import leads_from, rethreaded, retold
from townforge.model.saved import Saved
from townforge.model.town import Town
from townforge.saves.files import numbered, replacing, write_file
from townforge.saves.outputs import LEDGER, Written, write_outputs
from townforge.saves.patch import patched
from townforge.saves.store import as_yaml, read_as, read_saved, saved_file
from townforge.yamlfile import dump_yaml, parse_yaml, read_text, read_yaml

S = TypeVar("S", bound=Saved)

BOOK_FILE = "book.yaml"
FIRST_TOLD = ".first-told"
"""Beside a town: the town as it was when the rest of its chapter was written from it."""
HEADER = "# Edit, reorder, add or drop chapters, or edit the files that they name. Then: townforge book book.yaml\n"


def chapter_files(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Where the town and the encounter go, for towns of these names."""
    taken: set[str] = set()
    for name in names:
        taken.add(stem := next(each for each in numbered(name) if each not in taken))
        yield f"towns/{stem}/town.yaml", f"encounters/{stem}/encounter.yaml"


def _copy_of(source: Path, town: Town) -> bytes:
    """A GM's own file with its comments, and with the thread that the book has given it."""
    text = read_text(saved_file(source)).replace("\r\n", "\n").replace("\r", "\n")
    before = read_saved(parse_yaml(text, str(source)))
    try:
        text = text if before == town else patched(text, before.plain(), town.plain())
        return text.encode() if read_saved(parse_yaml(text, str(source))).plain() == town.plain() else as_yaml(town)
    except UserError:
        return as_yaml(town)


def save_book(campaign: Campaign, out: Path, sources: Iterable[Path] = ()) -> Path:
    """Gives a book a folder of its own, and returns its book.yaml. `sources` are the files its towns came from."""
    book, origins = campaign.book, iter(sources)
    files = {BOOK_FILE: (HEADER + dump_yaml(book.plain())).encode()}
    for visit in campaign.visits:
        origin, path = next(origins, None), visit.chapter.town
        files[path] = files[f"{path}{FIRST_TOLD}"] = _copy_of(origin, visit.town) if origin else as_yaml(visit.town)
        if visit.encounter:
            files[visit.chapter.encounter] = as_yaml(visit.encounter)
    if campaign.npcs:
        files[book.npcs] = as_yaml(campaign.npcs)
    for folder in (out / name for name in numbered(book.name)):
        if not folder.exists():
            with _staging(out) as stage:
                for name, content in files.items():
                    write_file(stage / name, content)
                stage.rename(folder)
            break
        if all((folder / name).is_file() and (folder / name).read_bytes() == files[name] for name in files):
            break
    return folder / BOOK_FILE


@contextmanager
def _staging(within: Path) -> Iterator[Path]:
    """A scratch folder, which errors never name."""
    stage = within / f".book.{os.getpid()}.tmp"
    try:
        yield stage
    except UserError as error:
        problems = (replace(each, file=each.file.replace(str(stage), str(within))) for each in error.problems)
        raise UserError(*problems) from None
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def write_together(folder: Path, batches: Iterable[Mapping[str, bytes]], paper: str) -> Written:
    """Like `write_outputs`, a batch at a time; but nothing in the folder changes until every file is on the disk."""
    paths, set_aside = [], []
    with _staging(folder) as stage, ExitStack() as commit:

        def bring(old: Path) -> None:
            if old.is_file():
                with replacing(stage / old.relative_to(folder)) as scratch:
                    shutil.copyfile(old, scratch)

        for old in (folder / LEDGER, *folder.glob("*.edited-*"), *folder.glob("*-maps/*.edited-*")):
            bring(old)
        for files in batches:
            for name in files:
                bring(folder / name)
            written = write_outputs(stage, files, paper)
            paths += [path.relative_to(stage) for path in written.paths]
            set_aside += [path.relative_to(stage) for path in written.set_aside]
            del files  # The next batch may be as large.
        for path in (Path(LEDGER), *paths, *set_aside):
            shutil.move(stage / path, commit.enter_context(replacing(folder / path)))
    return Written([folder / path for path in paths], [folder / path for path in set_aside])


def _first_told(path: Path, unless_same: bool = True) -> Town | None:
    """The town as the book first had it. There is no need to read it while the town's own file is unchanged."""
    record = path.with_name(path.name + FIRST_TOLD)
    try:
        return None if unless_same and record.read_bytes() == path.read_bytes() else read_as(Town, read_yaml(record))
    except (OSError, UserError):
        return None


def load_book(path: Path) -> Campaign:
    """A book and every file that it names, or an error that lists what is wrong with all of them."""
    path = saved_file(path)
    spot = read_yaml(path)
    book = read_as(Book, spot)
    problems: list[Problem] = []

    def named(shape: type[S], name: str, *address: str | int) -> S | None:
        file = saved_file(path.parent / name)
        try:
            if name and not file.is_file():
                advice = f"Paths start from the folder that {path.name} is in. Mend this one, or take it out."
                raise UserError(spot.at(*address).problem(f"There is no file {file}. {advice}"))
            return read_as(shape, read_yaml(file)) if name else None
        except UserError as error:
            problems.extend(error.problems)
            return None

    npcs, visits = named(Npcs, book.npcs, "npcs"), []
    for index, chapter in enumerate(book.chapters):
        town = named(Town, chapter.town or ".", "chapters", index, "town")
        encounter = named(Encounter, chapter.encounter, "chapters", index, "encounter")
        visits += [Visit(chapter, town, encounter)] if town else []
    refuse(problems)
    return _up_to_date(Campaign(book, visits, npcs), path.parent)


def _up_to_date(campaign: Campaign, folder: Path) -> Campaign:
    visits, cautions = list(campaign.visits), []
    files = [saved_file(folder / visit.chapter.town) for visit in visits]
    towns = [visit.town for visit in visits]
    earlier = [_first_told(file) for file in files]
    dropped = sorted({path.with_suffix("") for path in folder.glob(f"towns/*/*{FIRST_TOLD}")} - {*files})
    known = [*towns, *filter(None, [*earlier, *(_first_told(file, unless_same=False) for file in dropped)])]
    for index, (town, was) in enumerate(zip(towns, earlier, strict=True)):
        if was:
            visits[index], lost = retold(visits[index], was)
            if lost:
                cautions.append(
                    f"{folder / visits[index].chapter.encounter}: This reveals a rung that {town.name} no longer has. "
                    f"Edit its 'insight', or replace it: townforge encounter --town {files[index]}"
                )
        if index and (last := earlier[index - 1]):
            town = rethreaded(town, last, towns[index - 1])
        in_place = index and leads_from(town, [towns[index - 1]])
        other = None if in_place else leads_from(town, [each for each in known if each.name != town.name])
        if other:
            town = town.but(thread="")
            cautions.append(
                f"{files[index]}: The thread leads from {other.name}, which is not the town before, so it is left "
                "out. Rewrite 'thread', or delete it."
            )
        visits[index] = replace(visits[index], town=town)
    return replace(campaign, visits=visits, cautions=tuple(cautions))
