"""Makes the towns of a campaign in order: darker as they go, and with nothing told twice that need not be."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from townforge.errors import UserError, one_of
from townforge.forge.towns.campaign import beats_of
from townforge.forge.towns.order import TownOrder
from townforge.forge.towns.town import forge_town
from townforge.model.town import Town
from townforge.model.trouble import RUNGS
from townforge.packs.pack import Pack
from townforge.packs.rows import Row

TRIES = 5
"""Towns tried, at most, for one with no principal's namesake, and a living and name unlike its neighbours'."""
NEIGHBOURS = 4


@dataclass
class Recent:
    """Things in the order of their last use, the oldest first."""

    used: dict[str, None] = field(default_factory=dict)

    def note(self, things: Iterable[str]) -> None:
        for thing in things:
            self.used.pop(thing, None)
            self.used[thing] = None

    def latest(self, most: int | None = None) -> tuple[str, ...]:
        return tuple(self.used)[-most if most else 0 :]


def stages_along(pack: Pack, towns: int) -> list[str]:
    """The rung that each town stops at. The acts are spread evenly, and the first is cut short to fit."""
    acts = [[one_of(word, RUNGS, "rung") for word in row.text.split()] for row in pack.rows("book_acts", Row)]
    if not acts or not all(acts):
        raise UserError("Each row of the table 'book_acts' is a list of rungs, like 'pride sin doctrine'. Add one.")
    count = -(-towns // min(map(len, acts)))
    chosen = [acts[len(acts) // 2]] if count == 1 else [acts[act * len(acts) // count] for act in range(count)]
    return [stage for act in chosen for stage in act][-towns:]


def forge_circuit(pack: Pack, seed: str, count: int) -> Iterator[Town]:
    """Each town's work is bounded by the size of the tables, however many towns came before."""
    beats, livings, town_names, given_names, full_names = Recent(), Recent(), Recent(), Recent(), set[str]()
    # With more names than this set aside, too few would be left to give each principal an initial of their own.
    set_aside = min(len(pack.rows(table, Row)) for table in ("he_names", "she_names"))
    for number, stage in enumerate(stages_along(pack, count), 1):
        taken = frozenset([*town_names.used, *given_names.latest(set_aside)])
        order = TownOrder("", stage=stage, recent_beats=beats.latest(), taken_names=taken)
        tried = []
        for attempt in range(TRIES):
            order = replace(order, seed=f"{seed}-town-{number}{f'-{attempt}' if attempt else ''}")
            town = forge_town(pack, order)
            if order.name is None and town.name in town_names.used:
                order = replace(order, name=town_names.latest()[0])
                town = forge_town(pack, order)
            namesakes = sum(town.people[who].name in full_names for who in town.principals())
            echoes = any({*name.split()} & {*town.name.split()} for name in town_names.latest(NEIGHBOURS))
            tried.append(((namesakes, town.ground.living in livings.latest(NEIGHBOURS), echoes), town))
            if not any(tried[-1][0]):
                break
        town = min(tried, key=lambda each: each[0])[1]
        principals = [town.people[who] for who in town.principals()]
        beats.note(beats_of(town))
        livings.note([town.ground.living])
        town_names.note([town.name])
        given_names.note(person.given for person in principals)
        full_names.update(person.name for person in principals)
        yield town
