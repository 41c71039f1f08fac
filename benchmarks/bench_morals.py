"""The three moral games: each command and forge call, on a small input and on one ten times larger."""

from collections.abc import Callable, Iterator
from functools import partial

from timing import TOWNFORGE, Cost, Result, call, median, new_seed, ratio, run

from townforge.forge.morals.congregation import forge_congregation
from townforge.forge.morals.dilemma import forge_dilemma
from townforge.forge.morals.values import ranked_values
from townforge.forge.morals.virtue_test import forge_virtue_test
from townforge.forge.towns.order import TownOrder
from townforge.forge.towns.town import forge_town, town_roller
from townforge.model.town import Town
from townforge.packs.load import load_pack

IN_STEP = 12
"""Ten times the input may cost a little over ten times as much."""
CALLS = 20
COMMANDS = {
    "congregation": ("--members 2", "--members 20"),
    "dilemma": ("--count 1", "--count 10"),
    "virtue-test": ("--difficulty 1 --difficulty 2", "--scenes 4"),
    "play contest": ("--virtue 10 --sin 10", "--virtue 100 --sin 100"),
    "play virtue-test": ("courage --difficulty 3 --traits 5", "courage --difficulty 3 --traits 50"),
}


def _each(work: Callable[[str], object]) -> Cost:
    return Cost(median(lambda: call(lambda: [work(new_seed()) for _ in range(CALLS)])).seconds / CALLS)


def _town(size: int) -> Town:
    people = {f"p{n}": {"name": f"Ann{n} Roe{n}", "wants": "Peace." if n % 2 else ""} for n in range(size)}
    return Town(name="Elm", people=people)


def measure() -> Iterator[Result]:
    for command, options in COMMANDS.items():
        small, large = (median(partial(run, TOWNFORGE, *command.split(), *each.split()), 3) for each in options)
        yield ratio(f"{command} {options[1]}, against {options[0]}", large, small, IN_STEP)

    pack = load_pack(games=None)
    for what, forge, orders in (
        ("20 members against 2", forge_congregation, ({"members": 2}, {"members": 20})),
        ("10 situations against 1", forge_dilemma, ({"situations": 1}, {"situations": 10})),
        ("a town of 100 against 10", forge_dilemma, ({"town": _town(10)}, {"town": _town(100)})),
        ("60 scenes against 6", forge_virtue_test, ({"difficulties": [1, 2]}, {"scenes": 4})),
    ):
        small, large = (_each(partial(forge, pack, **order)) for order in orders)
        yield ratio(f"{forge.__name__}, {what}", large, small, IN_STEP)

    town = forge_town(pack, TownOrder(new_seed(), stage="murder"))
    who = town.principals()[0]
    ranking = _each(lambda seed: ranked_values(town, who, town_roller(pack, seed)))
    yield Result("ranked_values, one principal", ranking.seconds * 1000, unit=" ms")
