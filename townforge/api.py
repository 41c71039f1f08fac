"""townforge for Python programs. Anything that a user could put right is raised as `UserError`."""

import warnings
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path

from townforge.errors import UserError
from townforge.forge.roller import fresh_seed
from townforge.forge.sample import roll_table
from townforge.forge.shelf import Shelf
from townforge.forge.towns.campaign import following
from townforge.forge.towns.order import TownOrder
from townforge.forge.towns.town import forge_town
from townforge.model.saved import Saved
from townforge.model.town import Town
from townforge.packs.check import town_names
from townforge.packs.load import DEFAULT_SETTING
from townforge.packs.pack import Pack
from townforge.render.files import render_files
from townforge.render.handout import DEFAULT_FORMATS, PAPERS, Style
from townforge.saves import store
from townforge.saves.guests import load_guests
from townforge.saves.outputs import write_outputs

__all__ = ["Town", "UserError", "build_book", "forge", "forge_book", "load", "render", "roll", "save"]

AnyPath = str | PathLike[str]


def _pack(
    setting: str | None,
    tables: AnyPath | Sequence[AnyPath],
    avoid: str | Sequence[str],
    games: tuple[str, ...] | None = None,
    town: Town | None = None,
) -> Pack:
    folders = map(Path, [tables] if isinstance(tables, str | PathLike) else tables)
    return Shelf.of(setting, folders, [avoid] if isinstance(avoid, str) else avoid, games, town).afresh()


def forge(
    seed: str | int | None = None,
    *,
    name: str | None = None,
    stage: str | None = None,
    troubles: int = 1,
    size: str | None = None,
    story: str | None = None,
    beats: Sequence[str] = (),
    challenge: str | None = None,
    people: AnyPath | None = None,
    after: Sequence[Town] = (),
    setting: str | None = None,
    tables: AnyPath | Sequence[AnyPath] = (),
    avoid: str | Sequence[str] = (),
) -> Town:
    """A new town: the same one that `townforge town` makes from the same seed and options."""
    pack = _pack(setting, tables, avoid, games=(), town=after[-1] if after else None)
    guests = load_guests(Path(people), town_names(pack)) if people else {}
    seed = fresh_seed(pack) if seed is None else str(seed)
    order = TownOrder(seed, name, stage, troubles, size, story, tuple(beats), challenge, guests)
    return forge_town(pack, following(order, after))


def roll(
    table: str,
    count: int = 1,
    *,
    seed: str | int | None = None,
    unique: bool = False,
    setting: str = DEFAULT_SETTING,
    tables: AnyPath | Sequence[AnyPath] = (),
    avoid: str | Sequence[str] = (),
) -> list[str]:
    """Rolls on one table, as finished text."""
    pack = _pack(setting, tables, avoid)
    return list(roll_table(pack, table, count, fresh_seed(pack) if seed is None else str(seed), unique))


def load(path: AnyPath) -> Saved:
    """A saved file of any kind, or the one in a folder."""
    return store.load(Path(path))


def save(thing: Saved, out: AnyPath = "output") -> Path:
    """Saves into a folder of its own under `out`, never over a different file, and returns the file's path."""
    return store.save(thing, Path(out))


def render(
    thing: Saved,
    folder: AnyPath,
    formats: str | Iterable[str] = DEFAULT_FORMATS,
    *,
    paper: str = PAPERS[0],
    templates: AnyPath | None = None,
) -> list[Path]:
    """Writes the handouts into `folder`. Without Pango it writes HTML in place of PDF, and warns."""
    style = Style.of(formats, paper, Path(templates) if templates else None)
    if thing.kind == "book":
        raise UserError("A book is more than its book.yaml. Give its path to build_book.")
    rendered = render_files(thing, style)
    written = write_outputs(Path(folder), rendered.files, style.paper)
    if rendered.no_pdf:
        warnings.warn(rendered.no_pdf, stacklevel=2)
    return written.paths


def forge_book(
    seed: str | int | None = None,
    *,
    towns: int | Sequence[Town] = 12,
    title: str | None = None,
    author: str | None = None,
    out: AnyPath = "output",
    setting: str = DEFAULT_SETTING,
    tables: AnyPath | Sequence[AnyPath] = (),
    avoid: str | Sequence[str] = (),
) -> Path:
    """Saves a book of so many new towns, or of these, and returns the path of its book.yaml."""
    from townforge.forge.books import book
    from townforge.saves.book import save_book

    pack = _pack(setting, tables, avoid)
    seed = fresh_seed(pack) if seed is None else str(seed)
    return save_book(book.forge_book(pack, seed, towns=towns, title=title, author=author), Path(out))


def build_book(
    path: AnyPath,
    formats: str | Iterable[str] = ("md", "html", "pdf"),
    *,
    paper: str = PAPERS[0],
    templates: AnyPath | None = None,
    jobs: int | None = None,
) -> list[Path]:
    """Writes a saved book's volumes beside it. Without Pango it writes HTML in place of PDF, and warns."""
    from townforge.render.book import build
    from townforge.saves.book import load_book

    file, style = store.saved_file(Path(path)), Style.of(formats, paper, Path(templates) if templates else None)
    built = build.build_book(load_book(file), file.parent, style, jobs=jobs)
    if built.no_pdf:
        warnings.warn(built.no_pdf, stacklevel=2)
    return built.written.paths
