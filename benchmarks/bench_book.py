"""Books against the plain way: make the same HTML, then give each volume to WeasyPrint as one document.

Run by itself, it takes the number of towns in the smaller book: python benchmarks/bench_book.py 5
"""

import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pikepdf
from timing import TOWNFORGE, Cost, Result, call, median, new_seed, ratio, run

from townforge import api

VOLUMES = ("book", "players")
ONE_DOCUMENT = "import sys, weasyprint; weasyprint.HTML(sys.argv[1]).write_pdf(sys.argv[2])"


def _book(towns: int, seed: str, out: Path, *options: str) -> Cost:
    return run(TOWNFORGE, "book", "--towns", towns, "--seed", seed, "--title", "B", "--out", out, *options, memory=True)


def _plain_way(towns: int, seed: str, out: Path) -> Cost:
    steps = [_book(towns, seed, out, "--format", "html")]
    for volume in VOLUMES:
        html, pdf = out / "b" / f"{volume}.html", out / "b" / f"{volume}.pdf"
        steps.append(run(sys.executable, "-c", ONE_DOCUMENT, html, pdf, memory=True))
    return Cost(sum(step.seconds for step in steps), max(step.megabytes for step in steps))


def _pages(out: Path) -> list[int]:
    counts = []
    for volume in VOLUMES:
        with pikepdf.open(out / "b" / f"{volume}.pdf") as pdf:
            counts.append(len(pdf.pages))
    return counts


def _after_an_edit(out: Path) -> Cost:
    """The costliest edit: the first chapter grows by pages, which changes every page number after it."""
    before, folder = _pages(out), out / "b"
    first = next(line for line in (folder / "book.yaml").read_text().splitlines() if line.startswith("- town:"))
    with (folder / first.removeprefix("- town:").strip()).open("a") as town:
        town.write(f"notes: {'Something that the GM thought of. ' * 300}\n")
    cost = run(TOWNFORGE, "book", folder / "book.yaml")
    if _pages(out)[0] <= before[0]:
        raise RuntimeError("The edit did not reach the book.")
    return cost


def measure(towns: int = 50) -> Iterator[Result]:
    seed = new_seed()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        plain, ours = _plain_way(towns, seed, folder / "plain"), _book(towns, seed, folder / "ours")
        if (pages := _pages(folder / "ours")) != _pages(folder / "plain"):
            raise RuntimeError(f"The two ways made {pages} and {_pages(folder / 'plain')} pages, with seed {seed}.")
        yield ratio(f"Book of {towns} towns ({sum(pages)} pages), time against the plain way", ours, plain, 0.55)
        memory = f"{ours.megabytes:.0f} MB against {plain.megabytes:.0f} MB"
        yield Result("The same, peak memory of all processes", ours.megabytes / plain.megabytes, 0.5, detail=memory)
        again = _after_an_edit(folder / "ours")
        yield ratio("Building again after editing one town, against the plain way", again, plain, 0.25)
        yield ratio("The same, against the first build", again, ours)
        long = _book(10 * towns, seed, folder / "long")
        yield ratio(f"Book of {10 * towns} towns against {towns}", long, ours, 11)
        yield Result(f"Book of {10 * towns} towns, peak memory of all processes", long.megabytes / 1000, 1, " GB")

        many, few = (call(lambda n=n: api.forge_book(seed, towns=n, out=folder / str(n))) for n in (10 * towns, towns))
        yield ratio(f"API `forge_book`, {10 * towns} towns against {towns}", many, few)
        books = (api.forge_book(seed, towns=n, out=folder / f"api-{n}") for n in (20, 2))
        builds = (call(partial(api.build_book, book)) for book in books)
        yield ratio("API `build_book`, 20 towns against 2", *builds, 11)

    one, thousand = (
        median(lambda n=n: run(TOWNFORGE, "town", "--count", n, "--format", "json", "--seed", seed), times)
        for n, times in ((1, 5), (1000, 1))
    )
    yield ratio("town --count 1000 --format json against one town", thousand, one, 30)


if __name__ == "__main__":
    for result in measure(int(sys.argv[1]) if len(sys.argv) > 1 else 50):
        print(f"{result.what}: {result.value:.3g}{result.unit}  {result.detail}", flush=True)
