"""Keeps the proofs of a book's parts, so that building it again sets only what has changed."""

import io
import json
import sys
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from zipfile import BadZipFile, ZipFile, ZipInfo

from pydantic_core import to_json

import townforge
from townforge.render.book.proofs import Job, Layout, set_part
from townforge.render.handout import Style
from townforge.render.pages import SHIPPED
from townforge.saves.files import write_file
from townforge.workers import spread

PROOFS = ".proofs"
LIBRARIES = ("weasyprint", "jinja2", "fontpkg-crimson-text", "fontpkg-alfa-slab-one")
WORTH_A_POOL = 12
"""How many parts repay starting processes, when none of them is to be laid out."""

Progress = Callable[[str, int, int], None]
"""Hears what is being done, and how many are done of how many."""


def _digest(folder: Path, pattern: str) -> bytes:
    found = sorted(path for path in folder.rglob(pattern) if path.is_file() and path.suffix != ".pyc")
    return sha256(b"\0".join(bytes(path.relative_to(folder)) + b"\0" + path.read_bytes() for path in found)).digest()


@cache
def _program() -> bytes:
    """Changes whenever anything that townforge prints with does."""
    versions = " ".join([sys.version, *map(version, LIBRARIES)]).encode()
    return versions + _digest(Path(townforge.__file__).parent, "*.py") + _digest(SHIPPED, "*")


@dataclass(frozen=True)
class Proof:
    """A part as it was set. It stays on the disk, since a long book's would not fit in memory."""

    path: Path

    def __getitem__(self, name: str) -> bytes:
        with ZipFile(self.path) as archive:
            return archive.read(name)

    @cached_property
    def layout(self) -> Layout:
        return Layout(**json.loads(self["layout"]))

    def is_sound(self) -> bool:
        try:
            with ZipFile(self.path) as archive:
                return archive.testzip() is None and "html" in archive.namelist()
        except (OSError, BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
            return False


def _packed(style: Style, job: Job) -> bytes:
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in set_part(style, job).items():
            archive.writestr(ZipInfo(name), content)
    return packed.getvalue()


@dataclass
class Press:
    folder: Path
    style: Style
    jobs: int
    progress: Progress
    _used: dict[str, Proof] = field(default_factory=dict)

    @cached_property
    def _setup(self) -> bytes:
        own = _digest(self.style.templates, "*") if self.style.templates else b""
        return _program() + own + self.style.paper.encode()

    def _name(self, job: Job) -> str:
        part = job.part
        asked = to_json([job.volume, part.id, part.template, part.css, part.given])
        return f"{sha256(self._setup + asked).hexdigest()[:32]}.{'pages' if job.in_pages else 'text'}"

    def proofs(self, jobs: Sequence[Job], doing: str) -> list[Proof]:
        """A proof for each job: the one that is kept, if it is sound, or else a new one."""
        names, missing = [self._name(job) for job in jobs], {}
        for name, job in zip(names, jobs, strict=True):
            if name not in self._used:
                self._used[name] = Proof(self.folder / PROOFS / name)
                if not self._used[name].is_sound():
                    missing[name] = job
        with closing(self._set(list(missing.values()))) as made:  # type: ignore[type-var]
            for done, (name, packed) in enumerate(zip(missing, made, strict=True), 1):
                write_file(self._used[name].path, packed)
                self.progress(doing, done, len(missing))
        return [self._used[name] for name in names]

    def _set(self, jobs: Sequence[Job]) -> Iterator[bytes]:
        slow = any(job.in_pages for job in jobs)
        workers = min(self.jobs, len(jobs)) if slow or len(jobs) >= WORTH_A_POOL else 1
        return spread(partial(_packed, self.style), jobs, workers)

    def tidy(self) -> None:
        """Drops the proofs that this build had no use for. Pages outlast a build that made no PDF."""
        kinds = {Path(name).suffix for name in self._used} | {".tmp"}
        for path in (self.folder / PROOFS).iterdir():
            if path.suffix in kinds and path.name not in self._used:
                path.unlink(missing_ok=True)
