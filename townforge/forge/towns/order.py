"""What the GM asks of a town."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from townforge.errors import UserError
from townforge.model.people import Person
from townforge.model.town import Town

MOST_TROUBLES = 4


@dataclass(frozen=True)
class TownOrder:
    """Anything left as None is rolled."""

    seed: str
    name: str | None = None
    stage: str | None = None
    troubles: int = 1
    size: str | None = None
    story: str | None = None
    beats: tuple[str, ...] = ()
    """Beats that the first trouble must use."""
    challenge: str | None = None
    """A judgment of the players', for the town to test."""
    guests: Mapping[str, Person] = field(default_factory=dict)
    """The GM's own people, by id."""
    after: Town | None = None
    """The town just before, from which a thread leads here."""
    recent_beats: tuple[str, ...] = ()
    """Beats that earlier towns used, oldest first. They come again only when no other fits."""
    taken_names: frozenset[str] = frozenset()
    """Town and given names that earlier towns used. They come again only when no other is left."""

    def __post_init__(self) -> None:
        if not 1 <= self.troubles <= MOST_TROUBLES:
            raise UserError(f"A town holds 1 to {MOST_TROUBLES} troubles, not {self.troubles}.")
