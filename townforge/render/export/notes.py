"""A linked note for each person and place, for any program that keeps notes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from townforge.model import kin
from townforge.model.town import Town
from townforge.prose.telling import Told
from townforge.prose.tokens import names_in
from townforge.render.handout import Handout
from townforge.render.town.maps import map_key

Linker = Callable[[str, str], str]
"""Makes a link, from the id of a person or place and the words to show."""


@dataclass(frozen=True)
class Notes:
    index: Handout
    people: dict[str, Handout]
    places: dict[str, Handout]


def town_notes(town: Town, link: Linker, tell: Callable[[str], Told | str]) -> Notes:
    graph, key, principals = town.graph(), map_key(town), dict.fromkeys(town.principals())
    shared = {"town": town, "link": link, "tell": tell, "key": key}
    note = partial(_note, shared)
    stages = [(stage, set(stage.mentions)) for stage in town.stages]
    clues = [(clue, names_in(clue.at, clue.find)) for stage, _ in stages for clue in stage.clues]
    people = {
        who: note(
            "person",
            person.name,
            person=person,
            kin=[(other, kin.kin_word(graph, other, bond)) for other, bond in kin.close_kin(graph, who).items()],
            ties=[tie for tie in town.ties if who in (tie.source, tie.to)],
            stages=[stage for stage, named in stages if who in named],
        )
        for who, person in town.people.items()
    }
    places = {
        at: note(
            "place",
            entry.name,
            place=town.places[at],
            entry=entry,
            residents=[who for who, person in town.people.items() if person.home == at],
            clues=[clue for clue, named in clues if _is_about(town, at, clue.at, named)],
        )
        for at, entry in key.items()
    }
    others = [who for who in town.people if who not in principals]
    return Notes(note("index", "Index", principals=list(principals), others=others), people, places)


def _note(shared: dict[str, object], kind: str, title: str, **context: object) -> Handout:
    return Handout(kind, f"export/{kind}.j2", title, shared | context)


def _is_about(town: Town, place: str, where: str, named: list[str]) -> bool:
    """Whether a clue names a place, or is found at the home of someone who lives there."""
    homes = (town.people[who].home for who in named if who in town.people and f"${who}.home" in where)
    return place in named or place in homes
