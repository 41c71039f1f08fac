"""What every saved thing has in common."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from townforge.record import Record
from townforge.yamlfile import Address

FORMAT = 1
LONGEST_NAME = 200

Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
Fault = tuple[Address, str]


class Saved(Record):
    """A thing with a file and a folder of its own. Each subclass gives `kind` its own default."""

    format: int = FORMAT
    kind: str
    name: Name
    seed: str = ""

    def plain(self) -> dict[str, Any]:
        return {"format": self.format, "kind": self.kind} | super().plain()

    def faults(self) -> Iterator[Fault]:
        """What is wrong between fields that are each right alone."""
        return iter(())

    def blurb(self) -> str:
        """A few lines for the terminal."""
        return ""
