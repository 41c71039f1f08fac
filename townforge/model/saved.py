"""What every saved thing has in common."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from townforge.record import Record
from townforge.yamlfile import Address

FORMAT = 1
LONGEST_NAME = 200


def _plainly_spaced(name: str) -> str:
    if not name.strip():
        raise ValueError("This is blank. Give it at least one word.")
    return " ".join(name.split())


Name = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(_plainly_spaced)]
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
