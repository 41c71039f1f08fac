"""What the three moral games have in common."""

from collections.abc import Iterator

from pydantic import Field

from townforge.errors import suggest
from townforge.model.saved import Fault, Saved
from townforge.model.town import People, Town, prose_faults
from townforge.prose.telling import Teller
from townforge.record import Id, Text, Words
from townforge.yamlfile import Address


class Peopled(Saved):
    """A handout with a few people of its own, whom its prose names by token. All three moral games are such."""

    town: str = Field("", description="The name of the town that the people come from.")
    topics: Words[str] = []
    notes: Text = ""
    people: People = {}
    invented: Words[Id] = Field([], description="People added because the town had too few.")

    def teller(self) -> Teller:
        return Town(name=self.town or self.name).but(people=self.people).teller()

    def person_ids(self) -> Iterator[tuple[Address, str]]:
        """Each field outside the prose that names a person."""
        return ((("invented", index), who) for index, who in enumerate(self.invented))

    def faults(self) -> Iterator[Fault]:
        for address, who in self.person_ids():
            if who not in self.people:
                advice = suggest(who, self.people)
                yield address, f"'{who}' is not among the people. Add them, or take this out.{advice}"
        yield from prose_faults(self, self.teller())
