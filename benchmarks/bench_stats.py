"""Stat blocks, parties and conflicts: each on a small input, and on one ten times larger."""

import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from timing import TOWNFORGE, Cost, Result, median, new_seed, ratio, run

from townforge.chance import Chance
from townforge.forge.roller import Roller
from townforge.forge.stats.npcs import forge_npcs, stat_town, with_stats
from townforge.forge.stats.party import forge_party
from townforge.forge.towns.order import TownOrder
from townforge.forge.towns.town import forge_town
from townforge.model.town import Town
from townforge.packs.load import load_pack

LINEAR = 11
ROUND = "a use x{0} 2d6 rolled 3 3\nb use x{0} 2d6 rolled 3 3\n{1} raise 3 3\nsee 3 3\n"


def tenfold(what: str, cost: Callable[[int], Cost], small: int, times: int = 3) -> Result:
    """The two sizes take turns, and the middle ratio counts, so that a busy spell does not fall on one alone."""
    label = f"{what}: {10 * small:,} against {small:,}"
    ratios = [ratio(label, cost(10 * small), median(lambda: cost(small), 3), LINEAR) for _ in range(times)]
    return sorted(ratios, key=lambda result: result.value)[times // 2]


def processor_time(work: Callable[[], object]) -> Cost:
    """On a busy machine a call of a millisecond escapes being interrupted, and a longer one does not."""
    start = time.process_time()
    work()
    return Cost(time.process_time() - start)


def command(*words: object, typed: str = "") -> Cost:
    return run(TOWNFORGE, *words, "--seed", new_seed(), typed=typed)


def conflict(rounds: int) -> Cost:
    moves = "".join(ROUND.format(number, "ab"[number % 2]) for number in range(rounds))
    return command("play", "conflict", "A=3/3/3/3", "B=3/3/3/3", typed=moves + "give\nend\n")


def on_a_town(*words: object) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        run(TOWNFORGE, "town", "--name", "Elm", "--seed", new_seed(), cwd=Path(folder))
        return run(TOWNFORGE, *words, "--town", "output/elm", cwd=Path(folder))


def unstatted(town: Town) -> Town:
    troubles = [each.but(cult=each.cult and each.cult.but(stats=None)) for each in town.troubles]
    return town.but(
        npcs=None, troubles=troubles, people={who: each.but(stats=None) for who, each in town.people.items()}
    )


def measure() -> Iterator[Result]:
    pack = load_pack()
    towns = [unstatted(forge_town(pack, TownOrder(new_seed(), stage="priesthood"))) for _ in range(100)]
    calls: dict[str, Callable[[int], object]] = {
        "forge_npcs, batches": lambda n: forge_npcs(pack, new_seed(), batches=n),
        "forge_npcs, named batches": lambda n: forge_npcs(pack, new_seed(), batches=n, named=True),
        "forge_party, parties of four": lambda n: [forge_party(pack, new_seed()) for _ in range(n)],
        "with_stats, towns with a cult": lambda n: [with_stats(t, Roller(pack, Chance(t.seed))) for t in towns[:n]],
        "stat_town, towns": lambda n: [stat_town(pack, new_seed(), town) for town in towns[:n]],
    }
    for what, work in calls.items():
        work(1)
        yield tenfold(what, lambda n, work=work: processor_time(lambda: work(n)), 10, times=5)

    yield tenfold("npcs, batches as PDF", lambda n: command("npcs", "-n", n), 3)
    yield tenfold("npcs --named --cards, batches as PDF", lambda n: command("npcs", "--named", "--cards", "-n", n), 3)
    yield tenfold("npcs, batches as Markdown", lambda n: command("npcs", "-n", n, "--format", "md"), 100)
    yield tenfold("play conflict, rounds", conflict, 20)
    yield tenfold("play fallout, dice", lambda n: command("play", "fallout", f"{n}d8"), 10)
    yield ratio("party as PDF: 8 against 1", command("party", "-n", 8), command("party", "-n", 1), LINEAR)
    yield Result("rules as PDF", median(lambda: run(TOWNFORGE, "rules"), 3).seconds, unit=" s")
    yield Result("npcs --town, with PDFs", on_a_town("npcs").seconds, unit=" s")
    yield Result("party --town, with PDFs", on_a_town("party").seconds, unit=" s")
