"""The rows of the tables for congregations, dilemmas and virtue tests."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from townforge.model.trouble import Rung
from townforge.model.virtue_test import Grade, Scene, Virtue
from townforge.packs.rows import Entry, Row
from townforge.record import Lowered, Record, Some, Tag, Text, Words
from townforge.rules.contest import Numbers
from townforge.rules.dilemma import Kind, Scale


class Signs(Record):
    """Things about a townsperson that speak for or against a value."""

    ties: Words[Tag] = []
    themes: Words[Tag] = []
    tests: Words[Tag] = []
    flouts: Words[Tag] = []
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


class KinRow(Row):
    """A row that may name a relative, and how they are related."""

    def local_names(self) -> list[str]:
        return ["bond"]


class SituationRow(KinRow):
    """The values under `for` ask one thing, and those under `against` another."""

    title: str
    one: Annotated[Words[Tag], Field(alias="for", min_length=1)]
    do: Text
    other: Annotated[Words[Tag], Field(alias="against", min_length=1)]
    instead: Text = Field(alias="or")
    ties: Words[Tag] = Field([], description="What $self must be doing to $other, in a town.")
    needs: Words[Tag] = Field([], description="What a town must have, as for a beat.")
    since: Rung = Field("pride", description="The lowest rung that a town's trouble must have reached.")
    until: Rung = Field("murder", description="The highest rung that it may have reached.")
    unless: Words[Tag] = Field([], description="Themes of a town's story that rule this out.")
    in_town: bool = Field(True, description="False keeps this from a town's people.")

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

    about: Tag = Field("", description="No member has two traits about the same thing.")
    scene: Text


class ViceRow(TraitRow):
    sin: Text = Field(description="The first small sin, as the member confesses it.")


class VirtueRow(Entry, Virtue):
    id: Tag


class GradeRow(Entry, Grade):
    pass


class SceneRow(Entry, Scene):
    @property
    def headline(self) -> str:
        return self.text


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
    "congregation_family_ties": KinRow,
    "virtue_test_virtues": VirtueRow,
    "virtue_test_grades": GradeRow,
    "virtue_test_scenes": SceneRow,
}
