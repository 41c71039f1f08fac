"""Ties a new town to the ones before it."""

from collections.abc import Sequence
from dataclasses import replace

from townforge.forge.roller import Roller
from townforge.forge.towns.order import TownOrder
from townforge.model.people import Person
from townforge.model.town import Town
from townforge.packs.setting import Thread
from townforge.prose.tokens import Token, escape


def beats_of(town: Town) -> list[str]:
    """The beats that a town has used, those in its forecasts too."""
    planned = [step.beat for trouble in town.troubles if trouble.plot for step in trouble.plot.steps]
    return list(dict.fromkeys([*planned, *(stage.beat for stage in town.stages if stage.beat)]))


def following(order: TownOrder, earlier: Sequence[Town]) -> TownOrder:
    """The order for a town that comes after these, the last of them just before it."""
    names = {town.name for town in earlier}
    for town in earlier:
        people = [town.people[who] for who in town.principals()]
        names |= {name for person in people for name in (person.given, person.name)}
    return replace(
        order,
        recent_beats=(*order.recent_beats, *(beat for town in earlier for beat in beats_of(town))),
        taken_names=order.taken_names | names,
        after=earlier[-1] if earlier else order.after,
    )


def thread_from(last: Town, town: Town, roller: Roller) -> str:
    """One line that leads from the last town into this. It holds however the players judged there."""

    def grown(of: Town) -> dict[str, Person]:
        people = {who: of.people[who] for who in of.principals() or of.people}
        return {who: each for who, each in people.items() if not each.secret and each.grown}

    old = list(grown(last).values())
    about = {
        "culprit": [each for each in old if each.alive and each.excuse],
        "victim": [each for each in old if not each.alive and each.home and not each.death_hidden],
        "anyone": [each for each in old if each.alive and not each.office],
        "town": [Person(name=last.name)],
    }
    hosts = [who for who, person in grown(town).items() if person.alive]
    row = roller.draw("threads", Thread, lambda row: bool(about[row.about]))
    if row is None or not hosts:
        return ""
    person, host = roller.chance.pick(about[row.about]), roller.chance.pick(hosts)
    names = {"there": last.name, "old": person.name, "old_given": person.given}
    return roller.expand(row.text, {"self": Token(host)} | {name: escape(text) for name, text in names.items()})
