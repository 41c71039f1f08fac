"""A trouble: the rungs that it has climbed, and where it is going."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from townforge.model.stats import Block
from townforge.prose.tokens import names_in
from townforge.record import Id, Lowered, Record, Some, Tag, Text, Words, bare_text_is

RungName = Literal["pride", "sin", "doctrine", "priesthood", "murder"]
Rung = Annotated[RungName, Lowered]
RUNGS: tuple[RungName, ...] = get_args(RungName)


class Clue(Record):
    at: Text = ""
    find: Text

    _bare = bare_text_is("find")


class Rumour(Record):
    """Something said in town, under the key that tells the GM whether it is so."""

    true: Text = ""
    false: Text = ""

    _bare = bare_text_is("true")

    @model_validator(mode="after")
    def _one_or_the_other(self) -> Self:
        if bool(self.true) == bool(self.false):
            raise ValueError("A rumour is one line, starting '- true:' or '- false:'.")
        return self

    @property
    def text(self) -> str:
        return self.true or self.false


class Cult(Record):
    name: Text
    sorcerer: Id
    members: Words[Id] = []
    possessed: Words[Id] = []
    stats: Block | None = Field(None, description="The cult as a group.")

    @property
    def people(self) -> list[str]:
        return list(dict.fromkeys([self.sorcerer, *self.members, *self.possessed]))


class Stage(Record):
    """One rung, as it happened in this town."""

    stage: Rung
    beat: Tag = ""
    gist: Text = Field("", description="One sentence for the first page.")
    text: Text = Field(description="The hidden wrong.")
    shows: Text = Field("", description="What a visitor meets.")
    influence: str = Field("", description="The demons' dice once the visitors have seen this.")
    clues: Some[Clue] = []
    keep: bool = Field(False, description="Protects this rung from rerolls.")

    @property
    def mentions(self) -> list[str]:
        return names_in(self.text, self.shows, self.gist)


class Step(Record):
    beat: Tag
    details: dict[str, str] = {}
    places: dict[str, Id] = Field({}, description="The places that this beat added to the town.")


class Plot(Record):
    """The beats behind a trouble, those still to come included, and who plays each role. Rerolls start from it."""

    steps: list[Step]
    cast: dict[str, Id]


class Trouble(Record):
    stages: Annotated[Some[Stage], Field(min_length=1)]
    crossing: Text = Field("", description="How this trouble bears on the first.")
    cult: Cult | None = None
    demons: Text = ""
    if_nobody_comes: Text = ""
    questions: Some[Text] = []
    plot: Plot | None = None
    keep: bool = Field(False, description="Protects this trouble from rerolls.")
