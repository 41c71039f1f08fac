"""Reads the GM's own people, to be cast into a new town."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from townforge.errors import Problem, UserError, refuse
from townforge.model.people import Person
from townforge.model.town import People, Town
from townforge.prose.tokens import NAME, free_id
from townforge.record import Record, read_record
from townforge.yamlfile import Keyed, Listed, Spot, read_yaml

MOST_GUESTS = 30


class Guests(Record):
    people: People


def _by_id(spot: Spot, tokens: Collection[str]) -> Keyed:
    """A list of people, as the mapping that a town has. Each goes by their given name."""
    people = Keyed()
    for index, person in enumerate(spot.value):
        name = person.get("name") if isinstance(person, dict) else person
        if not isinstance(name, str) or not name.strip():
            raise UserError(spot.at(index).problem("This person has no name. Give a line like 'name: Amos Pruitt'."))
        key = free_id(name.split()[0], [*tokens, *people])
        people[key], people.lines[key], people.typed[key] = person, spot.at(index).line, name
    return people


def _clashes(people: dict[str, Person], spot: Spot) -> Iterator[Problem]:
    lines: dict[str, int] = {}
    for who, person in people.items():
        row = spot.at("people", who)
        if not re.fullmatch(NAME, who):
            yield row.problem(f"'{who}' cannot be a $token. Use one plain word here, and put 'name:' below it.")
        if person.given in lines:
            yield row.problem(f"The person on line {lines[person.given]} has this given name too. Change one.")
        lines[person.given] = row.line


def load_guests(path: Path, tokens: Collection[str]) -> dict[str, Person]:
    """A mapping or a list of people, alone or under `people:`. Their prose may use these tokens of the setting's."""
    file = read_yaml(path)
    spot = file.at("people")
    if not isinstance(spot.value, Keyed | Listed) or not 0 < len(spot.value.lines) <= MOST_GUESTS:
        raise UserError(spot.problem(f"List 1 to {MOST_GUESTS} people here, each starting like '- name: Amos Pruitt'."))
    value = _by_id(spot, tokens) if isinstance(spot.value, Listed) else spot.value
    root = Keyed()
    root.update(file.value if spot.value is not file.value else {}, people=value)
    root.lines = dict.fromkeys(root, spot.line) | (file.value.lines if spot.value is not file.value else {})
    spot = Spot(spot.file, spot.line, root)
    people = read_record(Guests, spot).people
    homeless = {who: person.but(home="") for who, person in people.items()}
    town = Town(name=path.name, people=homeless, words={token: token for token in tokens if token != "town"})
    refuse([*_clashes(people, spot), *(spot.at(*address).problem(message) for address, message in town.faults())])
    return people
