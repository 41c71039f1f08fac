"""Rolling against Tracery, importing, the commands that look at tables, and exports."""

import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import tracery
from timing import TOWNFORGE, Cost, Result, call, median, new_seed, ratio, run

from townforge.forge.sample import roll_table
from townforge.forge.towns.order import TownOrder
from townforge.forge.towns.town import forge_town
from townforge.importers.save import import_tables
from townforge.model.town import Town
from townforge.packs.load import load_pack
from townforge.render.export import EXPORTS, export_files
from townforge.saves.store import save
from townforge.yamlfile import dump_yaml

ROLLS = 20_000
LINEAR = 12
"""The most that ten times the rows may cost."""

# Three levels deep and a dozen rolls to the sentence. {name} is a reference, in either program's spelling.
GRAMMAR = {
    "tale": ["At {haunt}, {somebody} {did} {relic}.", "They say that {somebody} {did} {relic} near {haunt}."],
    "somebody": ["a {mood} {calling}", "the {mood} {calling} of {haunt}"],
    "haunt": ["the {hue} {spot}", "the {spot} past the {hue} {spot}"],
    "relic": ["a {hue} {trinket}", "the {trinket} of {somebody}"],
    **{name: [f"{name}{n}" for n in range(30)] for name in ("mood", "calling", "did", "hue", "spot", "trinket")},
}


def _spelled(pattern: str) -> dict[str, list[str]]:
    marks = {name: pattern.format(name) for name in GRAMMAR}
    return {name: [row.format(**marks) for row in rows] for name, rows in GRAMMAR.items()}


def _rolling(folder: Path) -> Iterator[Result]:
    (folder / "grammar.yaml").write_text(dump_yaml(_spelled("${}")), encoding="utf-8")
    pack, grammar = load_pack(folders=[folder / "grammar.yaml"]), tracery.Grammar(_spelled("#{}#"))

    def ours(count: int) -> Cost:
        return call(lambda: list(roll_table(pack, "tale", count, new_seed())))

    def theirs() -> Cost:
        return call(lambda: [grammar.flatten("#tale#") for _ in range(ROLLS)])

    pairs = sorted(((ours(ROLLS), theirs()) for _ in range(5)), key=lambda pair: pair[0].seconds / pair[1].seconds)
    yield ratio(f"{ROLLS:,} nested rolls, against Tracery", *pairs[2], most=0.25)
    yield ratio(f"roll_table, {ROLLS:,} against a tenth", pairs[2][0], median(lambda: ours(ROLLS // 10)), LINEAR)


def _table(folder: Path, suffix: str, count: int) -> Path:
    rows = [(number, f"A stranger with {number} reasons to leave") for number in range(1, count + 1)]
    text = {
        "md": f"| d{count} | Callers |\n|---|---|\n" + "".join(f"| {roll} | {text} |\n" for roll, text in rows),
        "csv": f"d{count},Callers\n" + "".join(f"{roll},{text}\n" for roll, text in rows),
        "txt": f"d{count} Callers\n" + "".join(f"{roll}. {text}\n" for roll, text in rows),
        "json": json.dumps({"name": "Callers", "results": [{"range": [n, n], "text": text} for n, text in rows]}),
    }[suffix]
    path = folder / f"callers-{count}.{suffix}"
    path.write_text(text, encoding="utf-8")
    return path


def _command(*words: object) -> Cost:
    return median(lambda: run(TOWNFORGE, *words), 3)


def _import_call(path: Path) -> Cost:
    with tempfile.TemporaryDirectory() as out:
        return call(lambda: import_tables(path, Path(out), name="callers"))


def _importing(folder: Path) -> Iterator[Result]:
    for suffix in ("md", "csv", "txt", "json"):
        small, large = (_table(folder, suffix, count) for count in (1_000, 10_000))
        costs = (median(lambda path=path: _import_call(path)) for path in (large, small))
        yield ratio(f"import_tables, 10,000 rows of .{suffix} against 1,000", *costs, LINEAR)
    yield ratio("tables import, 10,000 rows against 1,000", *(_command("tables", "import", p) for p in (large, small)))


def _looking(folder: Path) -> Iterator[Result]:
    small, large = (import_tables(_table(folder, "txt", n), folder / str(n)).path for n in (1_000, 10_000))
    for words in (f"roll callers --seed {new_seed()}", "tables list", "tables show callers", "tables check"):
        costs = (_command(*words.split(), "--tables", path) for path in (large, small))
        yield ratio(f"{words.partition(' --')[0]}, 10,000 rows against 1,000", *costs, LINEAR)
    rolls = (_command("roll", "town_names", "-n", count, "--seed", new_seed()) for count in (10_000, 1_000))
    yield ratio("roll, 10,000 times against 1,000", *rolls, LINEAR)
    yield ratio("tables new, against starting Python", _command("tables", "new"), run(sys.executable, "-c", ""))


def _crowded(town: Town) -> Town:
    """The same town with ten times the people."""
    extras = {
        f"{who}_{copy}": person.but(name=f"{person.name} {copy}", parents=[], spouses=[], wants="", hides="", excuse="")
        for copy in range(9)
        for who, person in town.people.items()
    }
    return town.but(people=town.people | extras)


def _exporting(folder: Path) -> Iterator[Result]:
    small = forge_town(load_pack(), TownOrder(new_seed()))
    towns = (_crowded(small), small)
    paths = [save(town, folder / "towns") for town in towns]
    for to in EXPORTS:
        calls = (median(lambda town=town, to=to: call(lambda: export_files(town, to))) for town in towns)
        yield ratio(f"export_files to {to}, ten times the people", *calls, LINEAR)
        commands = (_command("export", path, "--to", to, "--out", "out") for path in paths)
        yield ratio(f"export --to {to}, ten times the people", *commands, LINEAR)


def measure() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as scratch:
        for part in (_rolling, _importing, _looking, _exporting):
            yield from part(Path(scratch))
