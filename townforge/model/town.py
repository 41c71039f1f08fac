"""A town, exactly as it is saved."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from townforge.errors import UserError, suggest
from townforge.model.kin import Graph, build_graph
from townforge.model.people import Person, Tie
from townforge.model.places import Ground, Place
from townforge.model.saved import Fault, Saved
from townforge.model.stats import Batch
from townforge.model.trouble import RUNGS, Rumour, Stage, Trouble
from townforge.prose.telling import Someone, Teller
from townforge.prose.tokens import Token, escape, tokens_in
from townforge.record import Id, Lowered, Record, Some, Tag, Text, Words, prose_in
from townforge.yamlfile import Address, Keyed

MOST_PEOPLE = 1_000


def _named_by_key(value: Any) -> Any:
    """Lets `Amos Pruitt:` stand for a person of that name, and `amos: Amos Pruitt` too."""
    if not isinstance(value, Keyed):
        return value
    if len(value.lines) > MOST_PEOPLE:
        raise ValueError(f"A town holds at most {MOST_PEOPLE:,} people. Split it in two.")
    people = {}
    for key, typed in value.typed.items():
        given, person = typed.replace("_", " ").title() if typed.islower() else typed, value.get(key, {})
        people[key] = {"name": given} | person if isinstance(person, dict) else {"name": person}
    return people


People = Annotated[dict[str, Person], BeforeValidator(_named_by_key)]


class Letter(Record):
    """The letter that calls the visitors. The players see all but `sent`."""

    writer: Id = Field("", alias="from")
    opening: Text = ""
    says: Text
    signoff: Text = ""
    sent: Text = Field("", description="When, if events have overtaken it: 'before the killing'.")


class Town(Saved):
    kind: Tag = "town"
    setting: Tag = ""
    summary: Text = Field("", description="The players see this.")
    season: Text = Field("", description="The players see this.")
    arrival: Text = Field("", description="The players see this.")
    topics: Words[str] = []
    thread: Text = Field("", description="What leads here from the last town.")
    challenge: Text = Field("", description="The players' judgment that this town is built to test.")
    notes: Text = ""
    party: Some[Text] = Field([], description="The kin and claims that the player characters have here.")
    troubles: Some[Trouble] = []
    people: People = {}
    ties: Annotated[Some[Tie], Field(max_length=5 * MOST_PEOPLE)] = []
    places: Annotated[dict[str, Place], Field(max_length=MOST_PEOPLE)] = {}
    rumours: Some[Rumour] = Field([], description="The players see these, unmarked.")
    letter: Letter | None = None
    spare_names: Some[str] = []
    npcs: Batch | None = None
    ground: Ground = Ground()
    words: dict[str, Text] = Field({}, description="Further $tokens, such as $visitors.")
    avoid: Words[Tag] = Field([], description="Topics that rerolls keep out.")
    keep: Words[Annotated[Literal["name", "arrival", "map", "stats", "letter", "rumours"], Lowered]] = Field(
        [], description="Parts that rerolls leave alone."
    )
    rerolls: int = 0
    rolled: str = Field("", description="Fingerprints of the text as rolled. Rerolls use them to spare your edits.")

    @property
    def stages(self) -> list[Stage]:
        """The rungs of every trouble."""
        return [stage for trouble in self.troubles for stage in trouble.stages]

    @property
    def height(self) -> int:
        """Where in `RUNGS` the worst of them stands."""
        return max((RUNGS.index(stage.stage) for stage in self.stages), default=0)

    def graph(self) -> Graph:
        """Everyone in town as a networkx MultiDiGraph, with kinship and ties as its edges."""
        return build_graph(self.people, self.ties)

    def teller(self) -> Teller:
        def someone(who: str, person: Person) -> Someone:
            home = self.places[person.home].name if person.home in self.places else f"{escape(person.given)}'s house"
            trade, office = person.trade or person.office, person.office or person.trade
            return Someone(person.name, person.given, person.surname, person.pronouns, trade, office, home)

        phrases = {"town": escape(self.name)} | self.words | {key: place.name for key, place in self.places.items()}
        return Teller({who: someone(who, person) for who, person in self.people.items()}, phrases)

    def blurb(self) -> str:
        tell = self.teller().plain
        rungs = (f"  {stage.stage}: {tell(stage.gist or stage.text)}" for stage in self.stages)
        return "\n".join([tell(self.summary), *rungs])

    def principals(self) -> list[str]:
        """Those whom the troubles name, in the order that they come in, then anyone else with a want or a secret."""
        named = (name for stage in self.stages for name in stage.mentions)
        wanting = (who for who, person in self.people.items() if person.wants or person.hides or person.excuse)
        return [who for who in dict.fromkeys([*named, *wanting]) if who in self.people]

    def names_in_use(self) -> set[str]:
        """Every given name and surname."""
        return {name for person in self.people.values() for name in (person.given, person.surname)}

    def person_ids(self) -> Iterator[tuple[Address, str]]:
        """Each field outside the prose that names a person."""
        for who, person in self.people.items():
            for field, kin in (("parents", person.parents), ("spouses", person.spouses)):
                yield from ((("people", who, field, index), other) for index, other in enumerate(kin))
        for index, tie in enumerate(self.ties):
            yield from ((("ties", index, "from"), tie.source), (("ties", index, "to"), tie.to))
        for index, trouble in enumerate(self.troubles):
            if trouble.cult:
                yield from ((("troubles", index, "cult"), who) for who in trouble.cult.people)
        if self.letter and self.letter.writer:
            yield ("letter", "from"), self.letter.writer

    def faults(self) -> Iterator[Fault]:
        for address, who in self.person_ids():
            if who not in self.people:
                advice = suggest(who, self.people)
                yield address, f"'{who}' is not among the people. Add them, or take this out.{advice}"
        for who, person in self.people.items():
            if person.home and person.home not in self.places:
                advice = suggest(person.home, self.places)
                yield ("people", who, "home"), f"'{person.home}' is not among the places. Add it there.{advice}"
            if who in (*person.parents, *person.spouses):
                yield ("people", who), f"{person.name} is listed as their own parent or spouse. Name someone else."
            if who in self.places or who in self.words or who == "town":
                yield ("people", who), f"${who} already stands for a place or a word. Give this person another id."
        yield from prose_faults(self, self.teller())


def prose_faults(record: Record, teller: Teller) -> Iterator[Fault]:
    """Each token in a record that the teller cannot tell."""
    for address, text in prose_in(record).items():
        for token in dict.fromkeys(Token(each.name, each.part) for each in tokens_in(text)):
            try:
                teller(str(token))
            except UserError as error:
                yield address, str(error)
