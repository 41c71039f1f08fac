"""Beats: one rung of a story each, with the roles and facts that join them."""

import re
from collections.abc import Collection
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from townforge.model.people import Pronouns
from townforge.model.places import Place
from townforge.model.town import Letter
from townforge.model.trouble import RUNGS, Clue, Cult, Rumour, Rung
from townforge.packs.rows import Ages, Entry
from townforge.prose.tokens import escape
from townforge.record import Id, Lowered, Named, Record, Some, Tag, Text, Words

NO_TRADE = "none"


class Fact(Entry):
    """A verb that can stand between two people."""

    id: Tag
    label: str = ""
    means: str = ""
    secret: bool = True
    romantic: bool = False
    mutual: bool = False
    idle: bool = Field(False, description="May be drawn between neighbours who have no part in the story.")
    loose: bool = Field(False, description="May be given to a principal whom the beats leave with no tie.")

    @property
    def headline(self) -> str:
        return escape(self.means or self.id)


class Claim(Record):
    """A fact about two roles, written `lender squeezes debtor`."""

    who: Id
    verb: Tag
    whom: Id

    @model_validator(mode="before")
    @classmethod
    def _split(cls, value: Any) -> Any:
        if not isinstance(value, str) or len(words := value.replace("$", "").split()) != 3:
            raise ValueError("Write this as a role, a fact and a role, like 'lender squeezes debtor'.")
        return dict(zip(("who", "verb", "whom"), words, strict=True))


class Kinship(Record):
    """Written `child of debtor`."""

    bond: Literal["spouse", "child", "parent", "sibling"]
    of: Id

    @model_validator(mode="before")
    @classmethod
    def _split(cls, value: Any) -> Any:
        match = re.fullmatch(r"(spouse|child|parent|sibling)\s+of\s+\$?(\S+)", str(value).lower())
        if not match:
            raise ValueError(
                "'is' takes spouse, child, parent or sibling, then 'of' and a role, like 'child of debtor'."
            )
        return {"bond": match[1], "of": match[2]}


class Role(Record):
    """Who can play a part."""

    age: Ages = (25, 65)
    pronouns: Pronouns | None = None
    unlike: Id = Field("", description="A role whose pronouns must differ, which keeps sentences clear.")
    kin: Kinship | None = Field(None, alias="is")
    plural: bool = Field(False, description="A further spouse of someone already married.")
    lives_with: Id = ""
    status: Annotated[Literal["single", "married", "widowed"], Lowered] | None = None
    children: Annotated[Literal["none", "young"], Lowered] | None = None
    only: bool = Field(False, description="An only child.")
    alone: bool = False
    newcomer: bool = False
    trade: Some[str] = Field([], description="One or more to choose from, or 'none'. Left out, a plain one is rolled.")
    home: str = Field("", description="What their home is, if not a house: 'wagon' gives 'the Lund wagon'.")
    dead: bool = Field(False, description="Died before the story.")
    secret: bool = Field(False, description="Left off the players' handout.")

    @property
    def idle(self) -> bool:
        return self.trade == [NO_TRADE]

    @property
    def leans_on(self) -> list[str]:
        """The other roles that this one is defined by."""
        return [name for name in (self.kin.of if self.kin else "", self.lives_with, self.unlike) if name]

    def renamed(self, names: dict[str, str]) -> "Role":
        kin = self.kin and self.kin.but(of=names[self.kin.of])
        return self.but(kin=kin, lives_with=names.get(self.lives_with, ""), unlike=names.get(self.unlike, ""))


ANYONE = Role(age=(0, 200))


class Part(Record):
    """What a beat says of one role. The latest rung to speak has the last word."""

    manner: Text = ""
    wants: Text = ""
    hides: Text = ""
    excuse: Text = ""


class Beat(Entry):
    id: Tag
    rung: Rung
    themes: Words[Tag] = []
    tests: Words[Tag] = []
    needs: Words[Tag] = []
    because: Claim | None = None
    cast: Named[Role] = {}
    places: dict[str, Place] = {}
    details: Some[dict[str, Annotated[Some[Text], Field(min_length=1)]]] = []
    gist: Text = ""
    text: Text
    shows: Text
    looming: Text = ""
    arrival: Text = ""
    aftermath: Text = ""
    leaves: Some[Claim] = []
    ties: Some[Claim] = []
    holds: Words[Id] = []
    kills: Id = ""
    death_hidden: bool = False
    cult: Cult | None = None
    people: dict[str, Part] = {}
    bystanders: Some[Text] = Field([], description="What people outside the story want; $self is the one asking.")
    clues: Some[Clue] = []
    rumours: Some[Rumour] = []
    letter: Letter | None = None
    demons: Text = ""
    questions: Some[Text] = []

    @model_validator(mode="after")
    def _caused(self) -> Self:
        if (self.rung == RUNGS[0]) != (self.because is None):
            raise ValueError(f"Every beat after {RUNGS[0]} needs a 'because', and a {RUNGS[0]} beat has none.")
        if any(each.keys() != self.details[0].keys() for each in self.details):
            raise ValueError("Each set of details must give the same names.")
        return self

    def refers(self) -> list[tuple[str, str, Collection[str]]]:
        return [
            ("themes", "themes", self.themes),
            ("tests", "judgments", self.tests),
            ("leaves", "facts", [claim.verb for claim in self.leaves]),
            ("ties", "facts", [claim.verb for claim in self.ties]),
        ]

    @property
    def height(self) -> int:
        return RUNGS.index(self.rung)

    @property
    def story(self) -> str:
        return self.id.partition("-")[0]

    @property
    def phrases(self) -> list[str]:
        """The places and details that this beat brings in."""
        return [*self.places, *(self.details[0] if self.details else ())]

    @property
    def borrowed(self) -> list[str]:
        """The roles that someone from another trouble plays."""
        return []


class Offshoot(Beat):
    """A beat of a smaller trouble, which grows out of the first wrong of a larger one."""

    beside: Claim | None = Field(None, description="On pride: the fact that the first trouble's pride must leave.")
    crossing: Text = Field("", description="On pride: how a judgment in one trouble bears on the other.")

    @model_validator(mode="after")
    def _rooted(self) -> Self:
        if (self.beside is None) == (self.because is None):
            raise ValueError(f"An offshoot's {RUNGS[0]} beat needs a 'beside', and its later beats have none.")
        return self

    @property
    def borrowed(self) -> list[str]:
        return [self.beside.who, self.beside.whom] if self.beside else []
