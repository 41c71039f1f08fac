"""A scenario book as it is saved, and the campaign that its files make together."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from townforge.model.encounter import Encounter
from townforge.model.npcs import Npcs
from townforge.model.saved import LONGEST_NAME, Fault, Name, Saved
from townforge.model.town import Town
from townforge.record import Record, Some, Tag, bare_text_is

MOST_TOWNS = 1_000


class Chapter(Record):
    """Its text is plain: a $ is only a $."""

    town: str = Field(description="The town's file, from the folder of this one.")
    encounter: str = Field("", description="The file of the encounter that is printed with it.")
    journey: Annotated[str, Field(max_length=LONGEST_NAME)] = Field("", description="The players see this.")
    road: str = Field("", description="What the visitors meet on the way here.")
    questions: Some[str] = Field([], description="For reflection, once the town is behind them.")

    _bare = bare_text_is("town")


class Book(Saved):
    kind: Tag = "book"
    name: Name = Field(alias="title")
    author: Annotated[str, Field(max_length=LONGEST_NAME)] = ""
    rules: bool = Field(False, description="Prints the Dogs in the Vineyard rules reference.")
    npcs: str = Field("", description="The file of spare proto-NPCs.")
    chapters: Annotated[Some[Chapter], Field(min_length=1, max_length=MOST_TOWNS)]

    def faults(self) -> Iterator[Fault]:
        first: dict[str, int] = {}
        for index, chapter in enumerate(self.chapters):
            if first.setdefault(chapter.town, index) != index:
                message = f"{chapter.town} is already chapter {first[chapter.town] + 1}. To visit it twice, copy it."
                yield ("chapters", index, "town"), message

    def blurb(self) -> str:
        return f"{len(self.chapters)} {'town' if len(self.chapters) == 1 else 'towns'}"


@dataclass(frozen=True)
class Visit:
    """A chapter, with what its files hold."""

    chapter: Chapter
    town: Town
    encounter: Encounter | None = None


@dataclass(frozen=True)
class Campaign:
    """Everything that a book is printed from."""

    book: Book
    visits: list[Visit]
    npcs: Npcs | None = None
    cautions: tuple[str, ...] = ()
    """What the GM should look at, though it does not stop the book."""
