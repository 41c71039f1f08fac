"""Times commands and calls. Every target is a ratio between two things measured in the same run."""

import contextlib
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import psutil

TOWNFORGE = str(Path(sys.executable).with_name("townforge"))


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float = 0


@dataclass(frozen=True)
class Result:
    what: str
    value: float
    most: float | None = None
    """The target, if there is one."""
    unit: str = "×"
    detail: str = ""


def ratio(what: str, cost: Cost, base: Cost, most: float | None = None) -> Result:
    return Result(what, cost.seconds / base.seconds, most, detail=f"{cost.seconds:.3g} s against {base.seconds:.3g} s")


def new_seed() -> str:
    return secrets.token_hex(4)


def _resident(pid: int) -> int:
    total = 0
    with contextlib.suppress(psutil.Error):
        process = psutil.Process(pid)
        for each in (process, *process.children(recursive=True)):
            total += each.memory_info().rss
    return total


def run(*command: object, cwd: Path | None = None, typed: str = "", memory: bool = False) -> Cost:
    """One run, in a new empty folder unless given one. Peak memory counts every child process."""
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile("w+") as stdin:
        stdin.write(typed)
        stdin.seek(0)
        start, peak = time.perf_counter(), 0
        process = subprocess.Popen(list(map(str, command)), cwd=cwd or scratch, stdin=stdin, stdout=subprocess.DEVNULL)
        while memory and process.poll() is None:
            peak = max(peak, _resident(process.pid))
            time.sleep(0.05)
        if process.wait():
            raise RuntimeError(f"{command} failed")
        return Cost(time.perf_counter() - start, peak / 1e6)


def median(measure: Callable[[], Cost], times: int = 5) -> Cost:
    return sorted((measure() for _ in range(times)), key=lambda cost: cost.seconds)[times // 2]


def call(work: Callable[[], object]) -> Cost:
    start = time.perf_counter()
    work()
    return Cost(time.perf_counter() - start)
