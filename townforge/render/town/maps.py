"""Turns a town into what the two maps are drawn from."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache

from townforge.draw.plat import Plat, Site, draw_plat
from townforge.draw.relations import Figure, Link
from townforge.model import kin
from townforge.model.town import Town
from townforge.prose.tokens import capitalise, names_in

_draw_plat = lru_cache(maxsize=2)(draw_plat)
"""Where nothing is secret, the GM's map and the players' are one drawing."""


@dataclass(frozen=True)
class KeyEntry:
    id: str
    number: int
    name: str
    secret: bool


def map_key(town: Town) -> dict[str, KeyEntry]:
    """Numbers that mean the same on both maps: public places, then homes, each by name; the secret ones last."""
    teller = town.teller()
    homes = {person.home for person in town.people.values()}
    open_homes = {person.home: person for person in town.people.values() if not person.secret}
    names, secret = {}, {}
    for key, place in town.places.items():
        tells = any(town.people[who].secret for who in names_in(place.name) if who in town.people)
        names[key] = f"{open_homes[key].name}'s house" if tells and key in open_homes else teller.plain(place.name)
        secret[key] = place.secret or (key not in open_homes and (tells or (key in homes and place.kind == "house")))
    order = sorted(names, key=lambda key: (secret[key], key in open_homes, names[key].lower().removeprefix("the ")))
    return {key: KeyEntry(key, number, capitalise(names[key]), secret[key]) for number, key in enumerate(order, 1)}


def town_map(town: Town, key: Mapping[str, KeyEntry]) -> str:
    """The plat, with just the places in this key."""
    ground = town.ground
    sites = [
        Site(name, place.kind, key[name].number, key[name].secret) for name, place in town.places.items() if name in key
    ]
    ditch = "ditch" in ground.has
    return _draw_plat(Plat(ground.survey, ground.land, ground.water, ditch, ground.houses, ground.plan, tuple(sites)))


def drawn_people(town: Town) -> list[str]:
    """The principals, and anyone else in a secret tie or tied to a principal who holds no office."""
    principals = town.principals()
    private = {who for who in principals if not town.people[who].office}
    tied = (tie for tie in town.ties if tie.secret or tie.source in private or tie.to in private)
    return list(dict.fromkeys([*principals, *(who for tie in tied for who in (tie.source, tie.to))]))


def relations(town: Town, people: Collection[str]) -> tuple[list[Figure], list[Link]]:
    """Siblings whose parents are not shown are joined in a chain, each to the one before."""
    graph = town.graph()
    shown, done = set(people), set[str]()
    figures, links = [], []
    last_child: dict[str, str] = {}
    for who in people:
        person = town.people[who]
        age = person.age if person.alive or person.home else None
        note = ", ".join(str(each) for each in (age, person.calling) if each not in (None, ""))
        figures.append(Figure(who, person.name, note, person.home, not person.alive))
        links += [
            Link(who, child, "parent of", False, False, True) for child in kin.children(graph, who) if child in shown
        ]
        links += [Link(who, other, "married", False, True, True) for other in kin.spouses(graph, who) if other in done]
        unseen = [parent for parent in person.parents if shown.isdisjoint(person.parents)]
        if other := next((last_child[parent] for parent in unseen if parent in last_child), None):
            links.append(Link(who, other, "sibling", False, True, True))
        last_child |= dict.fromkeys(person.parents, who)
        done.add(who)
    ties = [tie for tie in town.ties if tie.source in done and tie.to in done]
    return figures, links + [Link(tie.source, tie.to, tie.words, tie.secret, tie.mutual, False) for tie in ties]
