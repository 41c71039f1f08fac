"""A party of player characters, exactly as it is saved."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from townforge.model.people import Pronouns
from townforge.model.saved import Fault, Name, Saved
from townforge.model.stats import Block, Roll
from townforge.model.town import prose_faults
from townforge.prose.telling import Teller
from townforge.record import Record, Some, Tag, Text

MOST_DOGS = 8


class Dog(Record):
    """Dice are not checked against the background, since play changes them."""

    name: Name
    title: str = ""
    age: Annotated[int, Field(ge=0, le=9999)] | None = None
    pronouns: Pronouns = "they"
    background: str = ""
    upbringing: Text = ""
    coat: Text = ""
    hope: Text = Field("", description="The accomplishment to play out first.")
    tie: Text = Field("", description="Kin or a claim in the town ahead.")
    stats: Block
    free_dice: Some[Roll] = Field([], description="Relationship dice to assign in play.")


class Party(Saved):
    kind: Tag = "party"
    town: str = Field("", description="The name of the town that they are riding to.")
    dogs: Annotated[Some[Dog], Field(min_length=1, max_length=MOST_DOGS)]

    def teller(self) -> Teller:
        return Teller({}, {})

    def faults(self) -> Iterator[Fault]:
        return prose_faults(self, self.teller())

    def blurb(self) -> str:
        tell = self.teller().plain
        return "\n".join(f"  {dog.name}, {dog.background.lower()}. {tell(dog.tie or dog.hope)}" for dog in self.dogs)
