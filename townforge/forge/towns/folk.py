"""The people of a town while it is being made."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from townforge.model import kin
from townforge.model.people import Person
from townforge.packs.beats import Role

UNNAMED = "?"
AGE_IF_UNKNOWN = 35
PARENT_GAP = (19, 44)
SPOUSE_GAP = 15
YOUNG = (3, 12)


@dataclass
class Folk:
    """People by id, with their kinship in a graph. Newly invented people and homes have ids that start with #."""

    people: dict[str, Person] = field(default_factory=dict)
    graph: kin.Graph = field(default_factory=lambda: kin.build_graph({}))
    duties: list[tuple[str, Role]] = field(default_factory=list)
    """The roles that people already play. Later casting must leave each one true."""

    @classmethod
    def of(cls, people: Mapping[str, Person]) -> "Folk":
        return cls(dict(people), kin.build_graph(people))

    def copy(self) -> "Folk":
        return Folk(dict(self.people), self.graph.copy(), list(self.duties))

    def invent(self, age: int, pronouns: str, alive: bool = True) -> str:
        who = f"#{len(self.people)}"
        self.people[who] = Person(name=UNNAMED, age=age, pronouns=pronouns, alive=alive)
        self.graph.add_node(who)
        return who

    def change(self, who: str, **changes: Any) -> None:
        self.people[who] = self.people[who].but(**changes)

    def age(self, who: str) -> int:
        age = self.people[who].age
        return AGE_IF_UNKNOWN if age is None else age

    def living(self, people: list[str]) -> list[str]:
        return [who for who in people if self.people[who].alive]

    def housemates(self, who: str) -> list[str]:
        home = self.people[who].home
        return [other for other, person in self.people.items() if home and person.home == home and other != who]

    def status(self, who: str) -> str:
        spouses = kin.spouses(self.graph, who)
        return "married" if self.living(spouses) else "widowed" if spouses else "single"

    def young_children(self, who: str) -> list[str]:
        return [child for child in self.living(kin.children(self.graph, who)) if self.age(child) <= YOUNG[1]]

    def broken_duties(self) -> set[tuple[int, str]]:
        return {(index, rule) for index, (who, role) in enumerate(self.duties) for rule in self._breaches(who, role)}

    def _breaches(self, who: str, role: Role) -> Iterator[str]:
        graph = self.graph
        if role.kin and who not in kin.RELATIVES[role.kin.bond](graph, role.kin.of):
            yield "is"
        if role.status and not role.dead and role.status != self.status(who):
            yield "status"
        if role.children == "none" and self.living(kin.children(graph, who)):
            yield "children"
        if role.children == "young" and not self.young_children(who):
            yield "children"
        if role.only and kin.siblings(graph, who):
            yield "only"
        if role.alone and self.housemates(who):
            yield "alone"
        if role.lives_with and not role.dead and role.lives_with not in self.housemates(who):
            yield "lives_with"


def is_new(name: str) -> bool:
    return name.startswith("#")


def other_sex(pronouns: str) -> str:
    return "she" if pronouns == "he" else "he"
