"""The rows of the tables for congregations, dilemmas and virtue tests."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from townforge.packs.rows import Entry, Row
from townforge.record import Lowered, Record, Some, Tag, Text, Words
from townforge.rules.contest import Numbers
from townforge.rules.dilemma import Kind, Scale
from townforge.rules.virtue_test import DIFFICULTIES, Stirring

Difficulty = Annotated[int, Field(ge=DIFFICULTIES[0], le=DIFFICULTIES[-1])]


class Signs(Record):
    """Things about a townsperson that speak for or against a value."""

    ties: Words[Tag] = []
    themes: Words[Tag] = []
    tests: Words[Tag] = []
    marks: Words[Tag] = []


class ValueRow(Row):
    id: Tag
    kind: Annotated[Kind, Lowered]
    means: str = ""
    also: Some[str] = Field([], description="Other spellings that a GM may type.")
    shown_by: Signs = Signs()
    belied_by: Signs = Signs()


class ScaleRow(Entry, Scale):
    pass


class Peopled(Row):
    """A row that may name a relative, and how they are related."""

    def local_names(self) -> list[str]:
        return ["bond"]


class SituationRow(Peopled):
    """The values under `for` ask one thing, and those under `against` another."""

    title: str
    one: Annotated[Words[Tag], Field(alias="for", min_length=1)]
    do: Text
    other: Annotated[Words[Tag], Field(alias="against", min_length=1)]
    instead: Text = Field(alias="or")
    ties: Words[Tag] = Field([], description="What $self must be doing to $other, in a town.")

    @model_validator(mode="after")
    def _opposed(self) -> Self:
        if both := [value for value in self.one if value in self.other]:
            raise ValueError(f"'{both[0]}' is on both sides of this dilemma. Take it off one.")
        return self


class NumbersRow(Entry, Numbers):
    pass


class GroupRow(Row):
    purpose: Text
    occasion: Text = Field(description="What the group is getting ready for as play opens.")


class TraitRow(Row):
    """A Blessing or an Opposed Vice, and a scene that tries it."""

    scene: Text


class ViceRow(TraitRow):
    sin: Text = Field(description="The first small sin, as the member confesses it.")


class VirtueRow(Row):
    id: Tag
    against: Annotated[Stirring, Lowered]
    steers: bool = Field(False, description="Guides a frenzy, where other virtues prevent one.")
    passing: Text
    failing: Text


class GradeRow(Entry):
    """What each stirring amounts to at one difficulty."""

    difficulty: Difficulty
    guilt: str
    rage: str
    terror: str


class SceneRow(Row):
    title: str
    stirs: Annotated[Stirring, Lowered]
    difficulty: Difficulty
    test: Text = Field(description="When to call for the test.")
    lapse: Text = Field(description="What failing looks like.")
    derangement: Text = Field(description="What a failed retest adds.")


SHAPES: dict[str, type[Entry]] = {
    "values": ValueRow,
    "dilemma_scale": ScaleRow,
    "dilemma_situations": SituationRow,
    "dilemma_town_situations": SituationRow,
    "congregation_numbers": NumbersRow,
    "congregation_groups": GroupRow,
    "congregation_blessings": TraitRow,
    "congregation_opposed_vices": TraitRow,
    "congregation_secret_vices": ViceRow,
    "congregation_family_ties": Peopled,
    "virtue_test_virtues": VirtueRow,
    "virtue_test_grades": GradeRow,
    "virtue_test_scenes": SceneRow,
}
