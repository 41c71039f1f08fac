"""Writes files whole or not at all, under names that are safe on every system."""

import os
import re
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from townforge.errors import Problem, UserError

LONGEST_SLUG = 50
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def slug(name: str) -> str:
    """A name as a file or folder name: `Candlewick Mill` is `candlewick-mill`."""
    letters = unicodedata.normalize("NFC", name.lower().replace("'", "").replace("’", ""))
    words = re.sub(r"[\W_]+", "-", letters).strip("-")[:LONGEST_SLUG].strip("-") or "unnamed"
    return f"{words}-1" if _RESERVED_ON_WINDOWS.fullmatch(words) else words


def numbered(name: str) -> Iterator[str]:
    """A name's slug, and then the same with 2, 3 and so on, for when it is taken."""
    return (slug(name) if number == 1 else f"{slug(name)}-{number}" for number in count(1))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch file to fill, which takes the place of `path` only if the block finishes."""
    target = Path(os.path.realpath(path)) if path.is_symlink() else path
    scratch = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield scratch
            if target.exists():
                shutil.copymode(target, scratch)
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        advice = "Check the folder and its free space, and close any program that has the file open."
        raise UserError(Problem(str(path), 0, f"Cannot write this: {error.strerror}. {advice}")) from None


def write_file(path: Path, content: bytes, durable: bool = False) -> None:
    """`durable` waits for the disk, for a file that holds a GM's own work."""
    with replacing(path) as scratch, scratch.open("wb") as file:
        file.write(content)
        if durable:
            file.flush()
            os.fsync(file.fileno())
