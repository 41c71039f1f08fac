"""The parts of a town that can be rerolled, and how each small one is."""

from collections.abc import Callable, Iterable
from functools import partial

from townforge.errors import UserError, one_of
from townforge.forge.names import given_names_table, new_name
from townforge.forge.revise.rename import find_person, rename
from townforge.forge.revise.revision import Reviser, Revision
from townforge.forge.revise.rungs import reroll_rung, reroll_trouble
from townforge.forge.stats.npcs import with_stats
from townforge.forge.towns.fingerprints import edited, stamped
from townforge.forge.towns.folk import AGE_IF_UNKNOWN
from townforge.forge.towns.ground import LAST_SURVEY
from townforge.forge.towns.principals import spare_want
from townforge.model.town import Town
from townforge.model.trouble import RUNGS

TRIES = 50


def parts_of(town: Town) -> dict[str, str]:
    """Each part's name, and what it is now. `PERSON.name` and its like stand for anyone."""
    tell = town.teller().plain
    parts = {"name": town.name, "arrival": tell(town.arrival), "map": "The town map.", "stats": "The stat blocks."}
    for index, trouble in enumerate(town.troubles):
        suffix = f"-{index + 1}" if index else ""
        parts[f"trouble{suffix}"] = "All of these rungs:"
        parts |= {stage.stage + suffix: tell(stage.gist or stage.text) for stage in trouble.stages}
    people = ", ".join(town.principals() or town.people)
    return parts | {
        "PERSON.name": "A given name.",
        "PERSON.manner": "A manner.",
        "PERSON.want": f"A want. People: {people}",
    }


def reroll(reviser: Reviser, part: str, onward: bool = False) -> Revision:
    town = reviser.town
    typed, dot, field = part.rpartition(".")
    known = [name for name in parts_of(town) if "." not in name]
    name = "" if dot else one_of(part.lower().removesuffix("-1"), known, "part of this town")
    kind, _, number = name.partition("-")
    if onward and kind not in RUNGS:
        raise UserError("--onward goes with a rung, such as sin. Leave it out.")
    if dot:
        field = one_of(field.lower().removesuffix("s"), _OF_A_PERSON, "part of a person")
        return _OF_A_PERSON[field](reviser, find_person(town, typed))
    index = int(number or 1) - 1
    if kind in RUNGS:
        return reroll_rung(
            reviser, index, [str(each.stage) for each in town.troubles[index].stages].index(kind), onward
        )
    return reroll_trouble(reviser, index) if kind == "trouble" else _OF_THE_TOWN[kind](reviser)


def _another(roll: Callable[[], str], taken: Iterable[str], what: str) -> str:
    used = {"", *taken}
    if found := next((text for text in (roll() for _ in range(TRIES)) if text not in used), None):
        return found
    raise UserError(f"Nothing was changed: the tables have no other {what} that fits.")


def _town_name(reviser: Reviser) -> Revision:
    reviser.insist("name")
    return reviser.done(reviser.town.but(name=new_name(reviser.roller, "town_names", {reviser.town.name})))


def _arrival(reviser: Reviser) -> Revision:
    reviser.insist("arrival")
    town, roller = reviser.town, reviser.roller
    arrival = _another(lambda: roller.expand("$arrival_openings $spare_arrivals"), [town.arrival], "arrival")
    return reviser.done(town.but(arrival=arrival))


def _map(reviser: Reviser) -> Revision:
    reviser.insist("map")
    town, chance = reviser.town, reviser.roller.chance
    survey = int(_another(lambda: str(chance.between(2, LAST_SURVEY)), [str(town.ground.survey)], "map"))
    return reviser.done(town.but(ground=town.ground.but(survey=survey)), notes=["The town has a new map."])


def _stats(reviser: Reviser) -> Revision:
    """Only the blocks that a new town comes with. `npcs --town` rolls the rest."""
    town = reviser.town
    troubles = [each.but(cult=each.cult and each.cult.but(stats=None)) for each in town.troubles]
    people = {who: person.but(stats=None) for who, person in town.people.items()}
    fresh = with_stats(town.but(npcs=None, people=people, troubles=troubles), reviser.roller)
    if fresh.npcs is None:
        raise UserError("This setting has no dice. See 'townforge npcs --town' to add stat blocks.")
    reviser.insist("npcs")
    reviser.insist("stats")
    for index in range(len(troubles)):
        reviser.insist("troubles", index, "cult", "stats")
    for who in (who for who, person in fresh.people.items() if person.stats):
        reviser.insist("people", who, "stats")
    return reviser.done(fresh.but(people=town.people | {who: each for who, each in fresh.people.items() if each.stats}))


def _given_name(reviser: Reviser, who: str) -> Revision:
    reviser.insist("people", who, "name")
    town, roller = reviser.town, reviser.roller
    taken = town.names_in_use()
    initials = {town.people[each].given[:1] for each in town.principals()}
    given = new_name(roller, given_names_table(roller, town.people[who].pronouns), taken, initials)
    renamed = rename(town, who, f"{given} {town.people[who].name.partition(' ')[2]}")
    new_name_of = renamed.town.people[list(renamed.town.people)[list(town.people).index(who)]].name
    own = set(edited(renamed.town).values()) - {new_name_of}
    return Revision(stamped(renamed.town.but(rerolls=town.rerolls + 1), own), renamed.changes, renamed.kept)


def _line(field: str, reviser: Reviser, who: str) -> Revision:
    reviser.insist("people", who, field)
    town, roller, person = reviser.town, reviser.roller, reviser.town.people[who]
    if not person.alive:
        raise UserError(f"{person.name} is dead, and has no manner or want to reroll.")

    def roll() -> str:
        if field == "wants":
            return spare_want(town, who, roller)
        return roller.about("manners", who, AGE_IF_UNKNOWN if person.age is None else person.age, person.pronouns)

    text = _another(roll, (getattr(each, field) for each in town.people.values()), field.removesuffix("s"))
    return reviser.done(town.but(people=town.people | {who: person.but(**{field: text})}))


_OF_THE_TOWN = {"name": _town_name, "arrival": _arrival, "map": _map, "stats": _stats}
_OF_A_PERSON: dict[str, Callable[[Reviser, str], Revision]] = {
    "name": _given_name,
    "manner": partial(_line, "manner"),
    "want": partial(_line, "wants"),
}
