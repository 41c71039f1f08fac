"""Forging, printing and playing spiritual encounters, each at two sizes."""

from collections.abc import Callable, Iterator

from timing import TOWNFORGE, Cost, Result, call, median, new_seed, ratio, run

from townforge.forge.towns.order import TownOrder
from townforge.forge.towns.town import forge_town
from townforge.forge.visions.encounter import forge_encounter
from townforge.packs.load import load_pack

LINEAR = 12
"""The most that ten times the work may cost."""


def _tenfold(what: str, cost: Callable[[int], Cost], small: int) -> Result:
    large, base = (median(lambda count=count: cost(count), 3) for count in (10 * small, small))
    return ratio(f"{what}: {10 * small} against {small}", large, base, LINEAR)


def measure() -> Iterator[Result]:
    pack = load_pack(games=("encounter",))
    town = forge_town(pack, TownOrder(new_seed(), stage="murder"))
    forge_encounter(pack, new_seed())  # The tables are read on first use.

    def forging(**order: object) -> Callable[[int], Cost]:
        return lambda count: call(lambda: [forge_encounter(pack, new_seed(), **order) for _ in range(count)])

    def making(formats: str) -> Callable[[int], Cost]:
        return lambda count: run(TOWNFORGE, "encounter", "--count", count, "--format", formats, "--jobs", 1)

    def playing(count: int) -> Cost:
        return run(TOWNFORGE, "play", "encounter", "--auto", *(f"--player=P{n}:{n + 2}" for n in range(count)))

    yield _tenfold("forge_encounter, encounters", forging(), 30)
    yield _tenfold("forge_encounter with a town, encounters", forging(town=town), 30)
    yield _tenfold("encounter as Markdown, encounters", making("md"), 10)
    yield _tenfold("encounter as PDF, encounters", making("pdf"), 1)
    yield _tenfold("play encounter, players", playing, 1)
