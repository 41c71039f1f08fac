"""Stat blocks."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field, model_validator

from townforge.errors import UserError
from townforge.record import Record, Some, Text, bare_text_is
from townforge.rules.pools import ARENAS, DICE, STAT_DIE, STATS, read_pool, show_pool

MOST_LISTED = 60
MOST_STAT = 100


def _one_size(dice: str) -> str:
    if "+" in dice:
        raise UserError(f"{dice} mixes sizes, which only a belonging may. Use one size, like 2d6.")
    return dice


Mixed = Annotated[str, AfterValidator(lambda text: show_pool(read_pool(text)))]
Roll = Annotated[Mixed, AfterValidator(_one_size)]
Stat = Annotated[int, Field(ge=1, le=MOST_STAT)]


class Belonging(Record):
    name: Text = ""
    dice: Mixed

    @model_validator(mode="before")
    @classmethod
    def _bare(cls, value: Any) -> Any:
        """`Good shot 2d6`, as it is written on paper."""
        if not isinstance(value, str):
            return value
        words = value.split()
        cut = len(words)
        while cut and all(DICE.fullmatch(term) for term in words[cut - 1].split("+") if term):
            cut -= 1
        if cut == len(words):
            raise UserError(f"'{value[:60]}' has no dice. End it with them, like: Good shot 2d6")
        return {"name": " ".join(words[:cut]), "dice": " ".join(words[cut:])}


class Rated(Belonging):
    """A trait or relationship. One with no name is a blank to fill in at the table."""

    dice: Roll


class Power(Record):
    name: Text
    does: Text = ""

    _bare = bare_text_is("name")


class Demon(Record):
    """A relationship with a demon, which has no block of its own."""

    name: Text = ""
    dice: Roll
    sorcerer: bool = Field(False, description="A sorcerer commands it. Anyone else is possessed by it.")
    manifestations: Some[Text] = []
    powers: Some[Power] = []


class Block(Record):
    name: Text = Field("", description="For a block that is not already a person's or a cult's.")
    about: Text = ""
    acuity: Stat
    body: Stat
    heart: Stat
    will: Stat
    members: Annotated[int, Field(ge=1, le=1_000, description="More than 1 makes this a group.")] = 1
    traits: Annotated[Some[Rated], Field(max_length=MOST_LISTED)] = []
    relationships: Annotated[Some[Rated], Field(max_length=MOST_LISTED)] = []
    belongings: Annotated[Some[Belonging], Field(max_length=MOST_LISTED)] = []
    demon: Demon | None = None

    @property
    def stats(self) -> dict[str, int]:
        return {stat: getattr(self, stat) for stat in STATS}

    @property
    def pools(self) -> dict[str, str]:
        """The dice that open each arena."""
        return {arena: f"{sum(getattr(self, stat) for stat in pair)}d{STAT_DIE}" for arena, pair in ARENAS.items()}


class Batch(Record):
    """Proto-NPCs, and the free dice that they share."""

    blocks: Annotated[Some[Block], Field(min_length=1, max_length=MOST_LISTED)]
    free_dice: Some[Roll] = []
