"""Finds the people for a moral game: a town's own where there is one, and otherwise new ones."""

from collections import Counter
from collections.abc import Collection
from typing import Any, TypeVar

from townforge.chance import Chance
from townforge.errors import UserError
from townforge.forge.names import given_names_table, new_name, tidy_name
from townforge.forge.roller import Roller
from townforge.model import kin
from townforge.model.people import Person
from townforge.model.town import Town
from townforge.packs.ladder import every_beat
from townforge.packs.pack import Pack
from townforge.packs.rows import Entry, Row
from townforge.packs.setting import Landmark, Office, Word
from townforge.prose.telling import Teller
from townforge.prose.tokens import Token, escape, free_id, names_in
from townforge.record import Record, map_prose, prose_in

R = TypeVar("R", bound=Record)

PUBLIC = {"name", "called", "age", "pronouns", "alive", "office", "trade"}
ENOUGH_BYSTANDERS = 3


def bare(shape: type[R], row: Entry) -> R:
    """A row without what only a table needs."""
    return shape(**{field: getattr(row, field) for field in shape.model_fields})


def roles_in(row: Record) -> list[str]:
    return names_in(*prose_in(row).values())


class Company:
    """The people whom one handout names, and a roller that knows the local words."""

    def __init__(self, pack: Pack, seed: str, town: Town | None) -> None:
        self.seed, self.town = tidy_name(seed, "seed"), town
        if town and town.setting and town.setting != pack.setting:
            raise UserError(
                f"{town.name} is of the setting '{town.setting}', not '{pack.setting}'. Leave out --setting."
            )
        self.known = dict(town.people) if town else {}
        self.graph = town.graph() if town else kin.build_graph({})
        if town and town.avoid:
            pack = pack.avoiding([topic for topic in town.avoid if topic in pack.by_id("topics", Row)])
        self._town_teller = town.teller() if town else Teller({}, {"town": "the town"})
        self.pack, self.roller = pack, Roller(pack, Chance(self.seed), _local_words(pack, self._town_teller))
        self._names = self.roller / "names"
        self._offices = {name: office for office in pack.rows("offices", Office) for name in office.names}
        self._taken = town.names_in_use() if town else set()
        self._named: dict[str, None] = {}
        self._invented: list[str] = []
        self._topics: set[str] = set()
        self._town_topics: list[str] = []
        self._parts: Counter[str] = Counter()
        self.confined = _confined(pack, town) if town else set()
        self.principals = set(town.principals()) if town else set()
        self.officers = {role: who for role, office in self._offices.items() if (who := self._holder(office))}
        self._neighbours = (self.roller.chance / "neighbours").shuffled(
            who for who, person in self.known.items() if self.is_about(who) and person.grown and not person.office
        )
        self._bystanders = set(self._neighbours) - self.principals

    def _holder(self, office: Office) -> str:
        plots = [trouble.plot for trouble in self.town.troubles if trouble.plot] if self.town else []
        titled = (who for who, person in self.known.items() if person.office.lower() == office.title.lower())
        return next((who for who in (*titled, *(plot.cast.get(office.id) for plot in plots)) if who in self.known), "")

    def is_about(self, who: str) -> bool:
        """Alive, at liberty and known to the town."""
        return self.known[who].alive and not self.known[who].secret and who not in self.confined

    def is_bystander(self, who: str) -> bool:
        return who in self._bystanders

    def enrol(self, person: Person) -> str:
        who = free_id(person.given, {"town", *self.known})
        self.known[who] = person
        self.graph.add_node(who, pronouns=person.pronouns)
        self._taken |= {person.given, person.surname}
        return who

    def stranger(self, surname: str = "", office: str = "", pronouns: str = "") -> str:
        pronouns = pronouns or self._names.chance.pick(("he", "she"))
        given = new_name(self._names, given_names_table(self._names, pronouns), (), self._taken)
        surname = surname or new_name(self._names, "surnames", (), self._taken)
        who = self.enrol(Person(name=f"{given} {surname}", pronouns=pronouns, office=office))
        if self.town and not office:
            self._invented.append(who)
        return who

    def townsfolk(self, apart_from: Collection[str] = (), principals: bool = True) -> list[str]:
        """Free adults who are neither these people, nor their kin, housemates or anyone tied to them."""
        near = {
            other
            for who in apart_from
            for other in (who, *self.graph.pred[who], *self.graph.succ[who], *kin.siblings(self.graph, who))
        }
        homes = {self.known[who].home for who in apart_from} - {""}
        return [
            who
            for who in self._neighbours
            if who not in near and self.known[who].home not in homes and (principals or who not in self.principals)
        ]

    def neighbour(self, choices: list[str]) -> str:
        """Whichever of these has had the fewest parts, or somebody new if there are none.

        A part could contradict what the town says of a principal, so one is cast only when bystanders run short.
        """
        bystanders = [who for who in choices if who not in self.principals]
        pool = bystanders if bystanders and len(self._bystanders) >= ENOUGH_BYSTANDERS else choices
        who = min(pool, key=lambda who: (self._parts[who], who in self.principals), default="") or self.stranger()
        self._parts[who] += 1
        return who

    def unspent(self, choices: list[str], most: int) -> list[str]:
        """Those of these who have had fewer than so many parts."""
        return [who for who in choices if self._parts[who] < most]

    def has_officers(self, row: Record, besides: str = "") -> bool:
        """Whether every office that a row names could appear in it. One that the town never filled could."""
        holders = [self.officers[role] for role in roles_in(row) if role in self.officers]
        return all(who != besides and self.is_about(who) for who in holders)

    def tell(self, row: R, /, bond: str = "", **cast: str) -> R:
        """A row with its roles given to these people, and its offices to their holders."""
        for role in roles_in(row):
            if role in self._offices:
                if role not in self.officers:
                    office = self._offices[role]
                    self.officers |= dict.fromkeys(office.names, self.stranger(office=office.title))
                cast[role] = self.officers[role]
        self._named |= dict.fromkeys(cast[role] for role in roles_in(row) if role in cast)
        self._topics.update(row.topics if isinstance(row, Entry) else ())
        scope: dict[str, Token | str] = {"bond": bond, **{role: Token(who) for role, who in cast.items()}}
        return map_prose(row, lambda _, text: self.roller.expand(text, scope))

    def quote(self, text: str) -> str:
        """Some of the town's own prose; or nothing, if its story touches a topic that is being avoided."""
        avoided = [row.text for row in self.pack.rows("topics", Row) if row.id in self.pack.avoid]
        if not (self.town and text) or any(topic in avoided for topic in self.town.topics):
            return ""
        self._town_topics = self.town.topics
        return escape(self._town_teller.plain(text))

    def saved(self, *leads: str) -> dict[str, Any]:
        """The fields that every moral game saves. Nothing that a town keeps secret about a person is among them."""
        named = dict.fromkeys([*leads, *self._named])
        topics = (row.text for row in self.pack.rows("topics", Row) if row.id in self._topics)
        return {
            "seed": self.seed,
            "town": self.town.name if self.town else "",
            "topics": list(dict.fromkeys([*topics, *self._town_topics])),
            "people": {who: Person(**self.known[who].model_dump(include=PUBLIC)) for who in named},
            "invented": [who for who in self._invented if who in named],
        }

    def require_townsfolk(self) -> None:
        if self.town and not self._neighbours:
            raise UserError(
                f"{self.town.name} has no living adult who is free and holds no office, so nobody can take part. "
                "Add some under 'people', or leave out --town."
            )


def _local_words(pack: Pack, teller: Teller) -> dict[str, str]:
    """The setting's words and landmarks, as the town has them if it does."""
    words = {row.id: row.text for row in (*pack.rows("words", Word), *pack.rows("landmarks", Landmark))}
    return words | {key: escape(teller.plain(f"${key}")) for key in ("town", *words) if key in teller.phrases}


def _confined(pack: Pack, town: Town) -> set[str]:
    """Those whom the story so far has locked up or put to bed."""
    beats = every_beat(pack)
    return {
        trouble.plot.cast[role]
        for trouble in town.troubles
        for stage in trouble.stages
        if trouble.plot and stage.beat in beats
        for role in beats[stage.beat].holds
        if role in trouble.plot.cast
    }
