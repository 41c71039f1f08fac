"""Stat blocks."""

from typing import Annotated

from pydantic import AfterValidator, Field

from townforge.dice import parse_dice
from townforge.record import Record, Some, Text

Roll = Annotated[str, AfterValidator(lambda text: str(parse_dice(text)))]
Stat = Annotated[int, Field(ge=1, le=100)]


class Rated(Record):
    """A trait or relationship. One with no name is a blank to fill in at the table."""

    name: Text = ""
    dice: Roll


class Block(Record):
    acuity: Stat
    body: Stat
    heart: Stat
    will: Stat
    traits: Some[Rated] = []
    relationships: Some[Rated] = []


class Batch(Record):
    """Proto-NPCs, and the free dice that they share."""

    blocks: Some[Block]
    free_dice: Some[Roll] = []
