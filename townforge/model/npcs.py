"""Batches of NPCs, exactly as they are saved."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from townforge.model.saved import Fault, Saved
from townforge.model.stats import Batch
from townforge.model.town import prose_faults
from townforge.prose.telling import Teller
from townforge.record import Some, Tag

MOST_BATCHES = 100


class Npcs(Saved):
    kind: Tag = "npcs"
    cards: bool = Field(False, description="Prints cards to cut out, in place of sheets.")
    batches: Annotated[Some[Batch], Field(min_length=1, max_length=MOST_BATCHES)]

    def teller(self) -> Teller:
        return Teller({}, {})

    def faults(self) -> Iterator[Fault]:
        return prose_faults(self, self.teller())

    def blurb(self) -> str:
        tell, first = self.teller().plain, self.batches[0]
        lines = []
        for number, block in enumerate(first.blocks, 1):
            stats = ", ".join(f"{stat.title()} {dice}" for stat, dice in block.stats.items())
            lines.append(f"  {number}. {stats}  {tell(block.name)}".rstrip())
        more = [f"  ...the first of {len(self.batches)} batches."] if len(self.batches) > 1 else []
        return "\n".join([*lines, f"  Free dice: {', '.join(first.free_dice) or 'none'}", *more])
