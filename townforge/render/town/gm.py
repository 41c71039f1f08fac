"""What the GM's handout shows."""

from dataclasses import dataclass

from townforge.draw.relations import draw_relation_panels
from townforge.model import kin
from townforge.model.people import Person
from townforge.model.town import Town
from townforge.prose.pronouns import words_for
from townforge.render.handout import Handout, Picture
from townforge.render.town.maps import KeyEntry, drawn_people, map_key, relations, town_map

BOND_TO_THEM = {"spouse": "spouse", "child": "parent", "parent": "child", "sibling": "sibling"}
MOST_KIN_NAMED = 12


@dataclass(frozen=True)
class Bond:
    """'Mother of', and of whom."""

    word: str
    people: list[str]


@dataclass(frozen=True)
class Entry:
    id: str
    person: Person
    home: KeyEntry | None
    kin: list[Bond]

    @property
    def says_more_than_dead(self) -> bool:
        person = self.person
        return any((person.alive, self.home, self.kin, person.calling, person.excuse, person.values, person.notes))


def _kin(town: Town, graph: kin.Graph, who: str, principals: set[str]) -> list[Bond]:
    """Living kin, and such of the dead as matter."""
    person = town.people[who]
    words = words_for(person.pronouns)
    bonds: dict[str, list[str]] = {}
    for other, bond in kin.close_kin(graph, who).items():
        alive = town.people[other].alive
        outlived = person.alive or (person.home and not town.people[other].home)  # The long dead have no home.
        if bond == "spouse" and not alive and outlived:
            bonds.setdefault(words["widow"], []).append(other)
        elif alive or other in principals:
            bonds.setdefault(words[BOND_TO_THEM[bond]], []).append(other)
    return [Bond(word, people[:MOST_KIN_NAMED]) for word, people in bonds.items()]


def gm_handout(town: Town) -> Handout:
    graph, key, principals = town.graph(), map_key(town), dict.fromkeys(town.principals())
    leading = set(principals)
    entries = {
        who: Entry(who, person, key.get(person.home), _kin(town, graph, who, leading))
        for who, person in town.people.items()
    }
    households: dict[str, list[Entry]] = {}
    for entry in sorted(
        entries.values(),
        key=lambda entry: (entry.home.number if entry.home else len(key) + 1, -(entry.person.age or 0)),
    ):
        person = entry.person
        only_a_parent = not (person.alive or person.home or person.notes or person.manner) and graph.degree(entry.id)
        if entry.id not in principals and not only_a_parent:
            households.setdefault(person.home, []).append(entry)
    drawn = drawn_people(town)
    people = [entries[who] for who in principals if entries[who].says_more_than_dead]
    listed = {entry.id for group in (people, *households.values()) for entry in group}
    teller = town.teller()
    context = {
        "town": town,
        "tell": lambda text: teller(text).linking(listed),
        "visitors": teller.plain(town.words.get("visitors", "")),
        "principals": people,
        "households": list(households.values()),
        "idle_ties": [tie for tie in town.ties if tie.source not in drawn or tie.to not in drawn],
        "key": list(key.values()),
        "relations": [
            Picture(f"gm-ties{f'-{number}' if number > 1 else ''}.svg", "Relationship map", panel)
            for number, panel in enumerate(draw_relation_panels(*relations(town, drawn)) if drawn else (), 1)
        ],
        "plat": Picture("gm-map.svg", f"Map of {town.name}", town_map(town, key)),
    }
    return Handout("gm", "town/gm.j2", town.name, context)
