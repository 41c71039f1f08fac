"""Writes handouts into a folder without losing one that the GM has written on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count
from pathlib import Path

from townforge.saves.files import write_file

LEDGER = ".handouts"
"""The checksum of each file as townforge wrote it."""


@dataclass
class Written:
    paths: list[Path] = field(default_factory=list)
    set_aside: list[Path] = field(default_factory=list)
    """Copies of handouts that had been changed by hand."""


def write_outputs(folder: Path, files: Mapping[str, bytes]) -> Written:
    ledger = folder / LEDGER
    lines = ledger.read_text(encoding="utf-8", errors="replace").splitlines() if ledger.is_file() else []
    sums = {name: checksum for checksum, _, name in (line.partition("  ") for line in lines)}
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
    write_file(ledger, "".join(f"{checksum}  {name}\n" for name, checksum in sorted(sums.items())).encode())
    return written
