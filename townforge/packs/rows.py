"""The shapes of table rows."""

import re
from collections.abc import Collection
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from townforge.model.people import Pronouns
from townforge.record import Record, Tag, Text, Words, bare_text_is

ADULTS = (18, 90)


def _age_pair(value: Any) -> Any:
    if isinstance(value, str):
        value = ADULTS if value.lower() == "adult" else re.split(r"\s*(?:[-–,]|to)\s*", value)
    return [*value, *value] if isinstance(value, list) and len(value) == 1 else value


def _in_order(ages: tuple[int, int]) -> tuple[int, int]:
    if not 0 <= ages[0] <= ages[1] <= 200:
        raise ValueError("Ages run from the lower to the higher, within 0 to 200, like [16, 25].")
    return ages


Ages = Annotated[tuple[int, int], BeforeValidator(_age_pair), AfterValidator(_in_order)]


class Entry(Record):
    """What any row may carry. A bare string is the row's `text`."""

    id: Tag = ""
    weight: Annotated[float, Field(gt=0, le=1e9)] = 1
    roll: str = Field("", description="The totals that give this row, in a table with dice.")
    topics: Words[Tag] = []

    _bare = bare_text_is("text")

    @property
    def headline(self) -> str:
        """What to print when this row is rolled."""
        return self.id

    def local_names(self) -> list[str]:
        """Tokens that the forge supplies to this kind of row alone."""
        return []

    def refers(self) -> list[tuple[str, str, Collection[str]]]:
        """Each field that holds ids from another table: its key, that table, and the ids."""
        return []


class Row(Entry):
    """A row of prose, which may suit only some people."""

    text: Text
    ages: Ages | None = None
    pronouns: Pronouns | None = None

    @property
    def headline(self) -> str:
        return self.text

    def suits(self, age: int, pronouns: str) -> bool:
        low, high = self.ages or (16, 9999)
        return low <= age <= high and self.pronouns in (None, pronouns)
