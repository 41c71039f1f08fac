"""Writes handouts into a folder without losing one that the GM has written on."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count
from pathlib import Path

from townforge.saves.files import write_file
from townforge.saves.kinds import KINDS

LEDGER = ".handouts"
"""The checksum of each file as townforge wrote it, and the paper that it last used."""
PAPER = "(paper)"
HANDOUTS = ("gm", "players", "cards", *KINDS)


@dataclass
class Written:
    paths: list[Path] = field(default_factory=list)
    set_aside: list[Path] = field(default_factory=list)
    """Copies of handouts that had been changed by hand."""


def _ledger(folder: Path) -> dict[str, str]:
    ledger = folder / LEDGER
    lines = ledger.read_text(encoding="utf-8", errors="replace").splitlines() if ledger.is_file() else []
    return {name: value for value, _, name in (line.partition("  ") for line in lines)}


def last_paper(folder: Path) -> str | None:
    return _ledger(folder).get(PAPER)


def formats_in(folder: Path, formats: Iterable[str], stems: Collection[str] = HANDOUTS) -> list[str]:
    """Those of the formats in which a folder holds a handout."""
    return [each for each in formats if any((folder / f"{stem}.{each}").is_file() for stem in stems)]


def write_outputs(folder: Path, files: Mapping[str, bytes], paper: str | None = None) -> Written:
    sums = _ledger(folder) | ({PAPER: paper} if paper else {})
    written = Written()
    for name, content in files.items():
        path = folder / name
        old = path.read_bytes() if path.is_file() else None
        if old is not None and old != content and sha256(old).hexdigest() != sums.get(name):
            spares = (path.with_stem(f"{path.stem}.edited-{number}") for number in count(1))
            written.set_aside.append(next(spare for spare in spares if not spare.exists()))
            write_file(written.set_aside[-1], old, durable=True)
        if old != content:
            write_file(path, content)
        sums[name] = sha256(content).hexdigest()
        written.paths.append(path)
    write_file(folder / LEDGER, "".join(f"{checksum}  {name}\n" for name, checksum in sorted(sums.items())).encode())
    return written
