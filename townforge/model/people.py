"""People, and the ties between them."""

from typing import Annotated

from pydantic import AfterValidator, Field

from townforge.model.saved import Name
from townforge.model.stats import Block
from townforge.prose.pronouns import tidy_pronouns
from townforge.record import Id, Record, Text, Words

ADULT = 18

Pronouns = Annotated[str, AfterValidator(tidy_pronouns)]


class Person(Record):
    name: Name
    called: str = Field("", description="What $id prints, when that is not the first word of the name.")
    age: Annotated[int, Field(ge=0, le=9999)] | None = None
    pronouns: Pronouns = "they"
    alive: bool = True
    office: str = ""
    trade: str = ""
    newcomer: bool = False
    home: Id = Field("", description="The id of a place.")
    parents: Words[Id] = []
    spouses: Words[Id] = []
    manner: Text = ""
    wants: Text = Field("", description="What they want from the visitors. It makes them a principal.")
    hides: Text = ""
    excuse: Text = Field("", description="Why a decent person might have done what they did.")
    claim: Text = Field("", description="Their claim on the visitors' time.")
    summons: Text = Field("", description="Why they cannot ignore the visitors.")
    asks: Text = Field("", description="What a bystander wants from the visitors.")
    notes: Text = ""
    secret: bool = Field(False, description="Leaves them off the players' handout.")
    death_hidden: bool = Field(False, description="Lists them among the living on the players' handout.")
    values: Words[str] = Field([], description="What they hold dear, the dearest first.")
    stats: Block | None = None
    keep: bool = Field(False, description="Protects all of this from rerolls.")

    @property
    def given(self) -> str:
        return self.called or self.name.split()[0]

    @property
    def surname(self) -> str:
        return self.name.split()[-1]

    @property
    def grown(self) -> bool:
        """Someone whose age is not given counts as an adult."""
        return self.age is None or self.age >= ADULT

    @property
    def calling(self) -> str:
        return ", ".join(filter(None, [self.office, self.trade]))


class Tie(Record):
    """Something between two people, read as 'from, label, to'."""

    source: Id = Field(alias="from")
    to: Id
    kind: Name
    label: str = Field("", description="The words on the map, when they are not the kind.")
    secret: bool = Field(True, description="Only a tie marked false reaches the players.")
    romantic: bool = False
    mutual: bool = False
    keep: bool = False

    @property
    def words(self) -> str:
        return self.label or self.kind
