"""The rows of the tables for stat blocks, parties and conflicts."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from townforge.errors import UserError, one_of
from townforge.model.stats import Mixed, Roll
from townforge.packs.rows import Entry, Row
from townforge.record import Lowered, Tag, Text, Words
from townforge.rules.pools import ARENAS, STATS, read_pool

FEWEST_RELATIONSHIP_DICE = 4

Arena = Annotated[str, AfterValidator(lambda word: one_of(word, ARENAS, "arena"))]
Quality = Annotated[Literal["plain", "excellent", "big", "excellent-big", "poor"], Lowered]
Few = Annotated[int, Field(ge=0, le=10)]


def _four_numbers(text: str) -> str:
    words = text.split()
    if len(words) != len(STATS) or not all(len(word) < 3 and word.isdecimal() and int(word) for word in words):
        raise UserError(f"'{text}' is not four numbers from 1 to 99, like 4 3 2 2.")
    return text


def _enough_to_spare(dice: str) -> str:
    if len(read_pool(dice)) < FEWEST_RELATIONSHIP_DICE:
        raise UserError(f"Give at least {FEWEST_RELATIONSHIP_DICE} relationship dice, so that some are left free.")
    return dice


class StatLine(Row):
    text: Annotated[str, AfterValidator(_four_numbers)]


class Rating(Row):
    text: Roll


class Number(Entry):
    id: Tag
    number: Annotated[int, Field(ge=1, le=12)]

    @property
    def headline(self) -> str:
        return f"{self.id}: {self.number}"


class Cued(Row):
    """A row for someone whose trade or manner has a word that starts with one of its cues."""

    cues: Words[Tag] = []


class Gear(Cued):
    quality: Quality = "plain"
    gun: bool = False


class PowerRow(Row):
    id: Tag
    arenas: Words[Arena] = Field([], description="Where the demon's dice come in.")
    spares: Annotated[int, Field(ge=0, le=3, description="Fallout dice fewer on each blow taken.")] = 0
    worsens: Annotated[int, Field(ge=0, le=3, description="Sizes larger for the fallout dealt.")] = 0


class Background(Row):
    id: Tag
    stats: Annotated[int, Field(ge=8, le=60)]
    traits: Mixed
    relationships: Annotated[Mixed, AfterValidator(_enough_to_spare)]


class Upbringing(Row):
    background: Tag = ""
    trait: Text
    bond: Text = Field(description="A relationship that comes of it.")


class Companion(Row):
    def local_names(self) -> list[str]:
        return ["dog"]


class TownTie(Companion):
    """What someone in town, `$self`, is to a player character, `$dog`."""

    bond: Text = Field(description="The relationship, as the sheet names it.")
    kin: bool = False


class BlowRow(Row):
    id: Tag
    die: Roll
    arenas: Words[Arena] = Field([], description="Where a Raise is of this kind unless it says otherwise.")
    ceremony: bool = False


class GradeRow(Row):
    id: Tag
    least: Annotated[int, Field(ge=0, le=100)]
    short_term: Few = 0
    lasting: Few = 0
    body_dice: Few = 0


SHAPES: dict[str, type[Entry]] = {
    "npc_stats": StatLine,
    "npc_numbers": Number,
    "npc_powers": PowerRow,
    "dog_backgrounds": Background,
    "dog_upbringings": Upbringing,
    "dog_companions": Companion,
    "dog_town_ties": TownTie,
    "conflict_blows": BlowRow,
    "fallout_grades": GradeRow,
    **dict.fromkeys(("npc_trait_dice", "npc_relationship_dice", "npc_free_dice", "npc_blood"), Rating),
    **dict.fromkeys(("npc_possessed_dice", "npc_sorcerer_dice", "belonging_dice"), Rating),
    **dict.fromkeys(("npc_trade_traits", "npc_manner_traits"), Cued),
    **dict.fromkeys(("npc_tools", "npc_belongings", "dog_guns", "dog_horses", "dog_keepsakes", "dog_kit"), Gear),
}
