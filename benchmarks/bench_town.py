"""Towns: making, rendering and changing them, from the command line and from Python."""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from timing import TOWNFORGE, Cost, Result, call, median, new_seed, ratio, run

from townforge import api
from townforge.yamlfile import dump_yaml

IMPORTS = "import typer, jinja2, yaml, networkx, pydantic"


def _town(*options: object, memory: bool = False) -> Cost:
    return run(TOWNFORGE, "town", "--seed", new_seed(), *options, memory=memory)


def _crowded(folder: Path, people: int) -> Path:
    """A town written by hand, in which everyone is a principal with a tie."""
    town = {
        "name": "Crowd",
        "people": {f"p{n}": {"name": f"Name{n} Lund", "wants": f"$p{n // 2} gone."} for n in range(people)},
        "ties": [{"from": f"p{n}", "to": f"p{n // 2}", "kind": "fears"} for n in range(1, people)],
    }
    (path := folder / f"crowd-{people}.yaml").write_text(dump_yaml(town), encoding="utf-8")
    return path


def _commands(folder: Path) -> Iterator[Result]:
    bare = median(lambda: run(sys.executable, "-c", IMPORTS), 9)
    yield ratio("`--help`, against the imports", median(lambda: run(TOWNFORGE, "--help"), 9), bare, 1)
    yield ratio("A Markdown town, against the imports", median(lambda: _town("--format", "md"), 9), bare, 2.5)
    printing = median(lambda: run(sys.executable, "-c", f"{IMPORTS}, weasyprint"), 9)
    yield ratio("A town with PDFs, against the imports and WeasyPrint's", median(_town, 9), printing, 3)
    two = median(lambda: _town("--troubles", 2, "--format", "md"), 9)
    yield ratio("A Markdown town with two troubles, against the imports", two, bare)
    schemas = (median(lambda kind=kind: run(TOWNFORGE, "schema", kind)) for kind in ("town", "book"))
    yield ratio("`schema` of a town, against a book's", *schemas)
    yield Result("A town with PDFs, peak memory", _town("--stage", "murder", memory=True).megabytes, 150, " MB")
    small, large = (run(TOWNFORGE, "render", _crowded(folder, people), "--format", "md") for people in (50, 500))
    yield ratio("`render` of 500 people, against 50", large, small, 11)
    small, large = (run(TOWNFORGE, "tables", "audit", "--count", count, "--seed", "audit") for count in (30, 300))
    yield ratio("`tables audit` of 300 towns, against 30", large, small, 11)
    for command, *args in (("reroll", "sin"), ("reroll", "trouble"), ("advance",), ("rename", "steward", "Zed")):
        small, large = (
            run(TOWNFORGE, command, api.save(api.forge(stage="sin", **order), folder), *args)
            for order in ({"size": "small"}, {"size": "large", "troubles": 4})
        )
        yield ratio(f"`{' '.join([command, *args[:1]])}` on the largest town, against the smallest", large, small)


def _calls(folder: Path) -> Iterator[Result]:
    small, large = api.forge(size="small"), api.forge(size="large", troubles=4, stage="murder")
    api.render(small, folder / "warm", "md,html,pdf")
    calls = {
        "forge": lambda town: api.forge(troubles=len(town.troubles)),
        "save": lambda town: api.save(town, folder / new_seed()),
        "load(save())": lambda town: api.load(api.save(town, folder / new_seed())),
        "graph": lambda town: town.graph(),
        "render(md)": lambda town: api.render(town, folder / new_seed(), "md"),
        "render(pdf)": lambda town: api.render(town, folder / new_seed(), "pdf"),
    }
    for name, work in calls.items():
        costs = [median(lambda town=town, work=work: call(lambda: work(town))) for town in (large, small)]
        yield ratio(f"API `{name}`, the largest town against the smallest", *costs)
    rolls = (median(lambda count=count: call(lambda: api.roll("town_names", count))) for count in (10_000, 1_000))
    yield ratio("API `roll`, 10,000 times against 1,000", *rolls, 11)


def measure() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as scratch:
        yield from _commands(Path(scratch))
        yield from _calls(Path(scratch))
