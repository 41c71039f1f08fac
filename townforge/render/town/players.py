"""What the players' handout shows. It is built up from public facts alone; the template never sees the town."""

from dataclasses import dataclass

from townforge.model.people import Person
from townforge.model.town import Town
from townforge.prose.pronouns import words_for
from townforge.render.handout import Handout, Picture
from townforge.render.town.maps import KeyEntry, map_key, town_map


@dataclass(frozen=True)
class Neighbour:
    name: str
    age: int | None
    calling: str
    dead: bool
    bond: str
    """What they are to the head of the house."""


@dataclass(frozen=True)
class House:
    place: KeyEntry | None
    people: list[Neighbour]


def _bond(town: Town, who: str, head: str) -> str:
    person, other = town.people[who], town.people[head]
    bonds = {
        "spouse": head in person.spouses or who in other.spouses,
        "child": head in person.parents,
        "parent": who in other.parents,
        "sibling": who != head and not set(person.parents).isdisjoint(other.parents),
    }
    return next((words_for(person.pronouns)[bond] for bond, holds in bonds.items() if holds), "")


def _is_listed(person: Person) -> bool:
    return not person.secret and (person.alive or person.death_hidden or bool(person.home))


def _houses(town: Town, key: dict[str, KeyEntry]) -> list[House]:
    """Every household alike, by its number on the map and eldest first, so that nothing marks the principals."""
    listed = [who for who, person in town.people.items() if _is_listed(person)]
    homes: dict[KeyEntry | None, list[str]] = {place: [] for place in (*key.values(), None)}
    for who in sorted(listed, key=lambda who: (-(town.people[who].age or 0), town.people[who].name)):
        homes[key.get(town.people[who].home)].append(who)

    def neighbour(who: str, head: str | None) -> Neighbour:
        person = town.people[who]
        dead = not (person.alive or person.death_hidden)
        return Neighbour(person.name, person.age, person.calling, dead, _bond(town, who, head) if head else "")

    return [
        House(place, [neighbour(who, ids[0] if place else None) for who in ids]) for place, ids in homes.items() if ids
    ]


def players_handout(town: Town) -> Handout:
    tell = town.teller().plain
    key = {name: entry for name, entry in map_key(town).items() if not entry.secret}
    names = {who: person.name for who, person in town.people.items() if not person.secret}
    ties = [
        ((sorted if tie.mutual else list)([names[tie.source], names[tie.to]]), tie.words)
        for tie in town.ties
        if not tie.secret and tie.source in names and tie.to in names
    ]
    letter = town.letter and {
        "opening": tell(town.letter.opening),
        "says": tell(town.letter.says),
        "signoff": tell(town.letter.signoff),
        "writer": names.get(town.letter.writer, ""),
    }
    context = {
        "name": town.name,
        "setting": town.setting,
        "summary": tell(town.summary),
        "season": tell(town.season),
        "arrival": tell(town.arrival),
        "letter": letter,
        "houses": _houses(town, key),
        "ties": sorted((who, label, whom) for (who, whom), label in ties),
        "rumours": sorted(tell(rumour.text) for rumour in town.rumours),
        "key": list(key.values()),
        "plat": Picture("players-map.svg", f"Map of {town.name}", town_map(town, key)),
    }
    return Handout("players", "town/players.j2", town.name, context)
