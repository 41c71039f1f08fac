"""The ground that a town stands on, and the places in it."""

from typing import Annotated, Literal

from pydantic import Field

from townforge.record import Lowered, Record, Tag, Text, Words, bare_text_is

PlaceKind = Annotated[
    Literal[
        "house",
        "hall",
        "shop",
        "barn",
        "mill",
        "water",
        "well",
        "graves",
        "field",
        "yard",
        "mine",
        "grove",
        "wild",
        "road",
        "tower",
        "church",
        "stones",
    ],
    Lowered,
]
Terrain = Annotated[Literal["fields", "pasture", "orchard", "timber", "diggings", "flats", "marsh"], Lowered]
Water = Annotated[Literal["creek", "river", "lake"], Lowered]
StreetPlan = Annotated[Literal["grid", "green"], Lowered]


class Place(Record):
    name: Text
    kind: PlaceKind = "house"
    secret: bool = Field(False, description="Leaves it off the players' map.")
    notes: Text = ""

    _bare = bare_text_is("name")


class Ground(Record):
    """What the town map is drawn from, and what stories can take for granted here."""

    survey: int = Field(1, description="Any whole number. Another number draws another map.")
    land: Terrain = "fields"
    water: Water = "creek"
    plan: StreetPlan = "grid"
    houses: Annotated[int, Field(ge=0, le=300)] = 24
    living: Tag = ""
    has: Words[Tag] = []
