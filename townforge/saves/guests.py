"""Reads the GM's own people, to be cast into a new town."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from townforge.errors import UserError, refuse
from townforge.model.people import Person
from townforge.model.town import People, Town
from townforge.record import Record, read_record
from townforge.yamlfile import Keyed, Listed, Spot, plain_key, read_yaml

MOST_GUESTS = 30


class Guests(Record):
    people: People


def _by_id(spot: Spot) -> Keyed:
    """A list of people, as the mapping that a town has. Each goes by their given name."""
    people = Keyed()
    for index, person in enumerate(spot.value):
        name = person.get("name") if isinstance(person, dict) else person
        row = spot.at(index)
        if not isinstance(name, str) or not name.strip():
            raise UserError(row.problem("This person has no name. Give a line like 'name: Amos Pruitt'."))
        key = plain_key(name.split()[0])
        if key in people:
            raise UserError(row.problem(f"The person on line {people.lines[key]} has this given name too. Change one."))
        people[key], people.lines[key], people.typed[key] = person, row.line, name
    return people


def load_guests(path: Path, tokens: Collection[str]) -> dict[str, Person]:
    """A mapping or a list of people, alone or under `people:`. Their prose may use these tokens of the setting's."""
    file = read_yaml(path)
    spot = file.at("people")
    value: Any = _by_id(spot) if isinstance(spot.value, Listed) else spot.value
    if not isinstance(value, Keyed) or not 0 < len(value.lines) <= MOST_GUESTS:
        raise UserError(spot.problem(f"List 1 to {MOST_GUESTS} people here, each starting like '- name: Amos Pruitt'."))
    root = Keyed()
    root.update(file.value if spot.value is not file.value else {}, people=value)
    root.lines = dict.fromkeys(root, spot.line) | (file.value.lines if spot.value is not file.value else {})
    spot = Spot(spot.file, spot.line, root)
    people = read_record(Guests, spot).people
    homeless = {who: person.but(home="") for who, person in people.items()}
    town = Town(name=path.name, people=homeless, words={token: token for token in tokens if token != "town"})
    refuse(spot.at(*address).problem(message) for address, message in town.faults())
    return people
