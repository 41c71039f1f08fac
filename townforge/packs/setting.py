"""The rows that describe a setting: its livings, trades, offices and sizes of town."""

from typing import Annotated, Literal

from pydantic import Field

from townforge.model.places import Place, PlaceKind, StreetPlan, Terrain, Water
from townforge.model.trouble import Rung
from townforge.packs.beats import Role
from townforge.packs.rows import Entry, Row
from townforge.record import Id, Named, Some, Tag, Text, Words

Choices = Annotated[Some[Text], Field(min_length=1)]


class Word(Row):
    id: Id


class HomeName(Row):
    def local_names(self) -> list[str]:
        return ["dwelling"]


class Thread(Row):
    """A line from the last town of a campaign into the next."""

    about: Literal["culprit", "victim", "anyone", "town"]

    def local_names(self) -> list[str]:
        return ["there", "old", "old_given"]


class Landmark(Word):
    """A place that every town has."""

    kind: PlaceKind


class RungRow(Entry):
    """How often a town stops at this rung."""

    id: Rung
    influence: str = ""


class Season(Entry):
    id: Tag
    has: Words[Tag] = []


class Size(Entry):
    id: Tag
    families: Choices
    houses: Annotated[int, Field(ge=0, le=300)]
    households: Annotated[int, Field(ge=0, le=50, description="How many are named besides the story's.")]
    plan: StreetPlan = "grid"


class Office(Entry):
    """A role that every town fills, and that any beat may use."""

    id: Id
    title: str
    holder: Role
    plays: Words[Id] = Field([], description="Other names for this role, which shared stories use.")

    @property
    def names(self) -> list[str]:
        return [self.id, *self.plays]


class Household(Entry):
    """A family with no part in the story."""

    cast: Named[Role]


class Trade(Row):
    local: bool = Field(False, description="Found only where the living lists it.")
    single: bool = Field(False, description="One to a town.")
    place: Place | None = None


class Living(Entry):
    id: Tag
    has: Words[Tag] = []
    land: Terrain
    water: Water
    summaries: Choices
    goods: Text
    holding: Text
    blights: Choices
    works: Place
    places: Some[Place] = []
    trades: Words[str] = []
    seasons: dict[str, Text] = {}
    rumours: Some[Text] = []

    def local_names(self) -> list[str]:
        return ["families"]


LIVING_NAMES = ("town", "works", "goods", "holding", "blight")
"""Tokens that each town supplies, beside the setting's words and landmarks."""
