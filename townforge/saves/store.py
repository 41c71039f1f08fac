"""Reads a saved file, and finds a home for a new one."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import TypeVar

from townforge.errors import UserError, one_of, read_each, refuse
from townforge.model.saved import FORMAT, Saved
from townforge.record import read_record
from townforge.saves.files import numbered, write_file
from townforge.saves.kinds import KINDS, shape_of
from townforge.yamlfile import Spot, dump_yaml, read_yaml

S = TypeVar("S", bound=Saved)

HEADER = "# Edit anything here, then run: townforge render {kind}.yaml\n# A $name stands for a person, place or word.\n"


def saved_file(path: Path) -> Path:
    """A thing's folder stands for the one saved file in it."""
    found = [path / f"{kind}.yaml" for kind in KINDS if path.is_dir() and (path / f"{kind}.yaml").is_file()]
    return found[0] if len(found) == 1 else path


def load(path: Path) -> Saved:
    return read_saved(read_yaml(saved_file(path)))


def load_all(paths: Sequence[Path]) -> list[Saved]:
    """Every file, or an error that lists what is wrong with all of them."""
    return read_each(load, paths)


def load_as(shape: type[S], path: Path) -> S:
    """A saved file that must be of one kind."""
    return read_as(shape, read_yaml(saved_file(path)))


def read_as(shape: type[S], spot: Spot) -> S:
    thing = read_saved(spot)
    if not isinstance(thing, shape):
        wanted = shape.model_fields["kind"].default
        raise UserError(
            spot.at("kind").problem(f"This is of the kind '{thing.kind}'. Give one of the kind '{wanted}'.")
        )
    return thing


def read_saved(spot: Spot) -> Saved:
    if not isinstance(spot.value, dict):
        raise UserError(spot.problem("This is not a townforge file. One starts with lines like 'name: Candlewick'."))
    written = str(spot.value.get("format", FORMAT))
    if written != str(FORMAT):
        newer = written.isdecimal() and written.strip("0")
        advice = "Upgrade townforge to open it." if newer else f"Write 'format: {FORMAT}'."
        message = f"This file is in format {written}, and this townforge reads format {FORMAT}. {advice}"
        raise UserError(spot.at("format").problem(message))
    try:
        shape = shape_of(one_of(str(spot.value.get("kind", "town")), KINDS, "kind of file"))
    except UserError as error:
        raise UserError(spot.at("kind").problem(str(error))) from None
    thing = read_record(shape, spot).but(kind=shape.model_fields["kind"].default)
    refuse(spot.at(*address).problem(message) for address, message in thing.faults())
    return thing


def as_yaml(thing: Saved) -> bytes:
    return (HEADER.format(kind=thing.kind) + dump_yaml(thing.plain())).encode()


def _folders(name: str, out: Path) -> Iterator[Path]:
    return (out / each for each in numbered(name))


def place(name: str, kind: str, content: bytes, out: Path) -> Path:
    """Writes a saved file into its own folder. If that folder holds something else, it takes the next number."""
    for folder in _folders(name, out):
        path = folder / f"{kind}.yaml"
        if path.is_file() and path.read_bytes() == content:
            break
        if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
            write_file(path, content)
            break
    return path


def save(thing: Saved, out: Path) -> Path:
    return place(thing.name, thing.kind, as_yaml(thing), out)


def handout_folders(paths: Sequence[Path], things: Sequence[Saved], out: Path | None) -> list[Path]:
    """Where each thing's handouts go. No two share a folder, and none takes the folder of another saved file.

    Without `out`, they go beside `town.yaml`; a file of any other name gets a folder named after it.
    """
    chosen: dict[Path, None] = {}
    for path, thing in zip(map(saved_file, paths), things, strict=True):
        beside = [path.parent] if out is None and path.stem.lower() == thing.kind else []
        for folder in chain(beside, _folders(thing.name, out) if out else _folders(path.stem, path.parent)):
            owner = saved_file(folder)
            if folder not in chosen and (not owner.is_file() or owner.samefile(path)):
                chosen[folder] = None
                break
    return list(chosen)
