"""What an importer finds in a file, before its odds are worked out."""

import re
from dataclasses import dataclass, field
from typing import NoReturn

from townforge.errors import Problem, UserError

MOST_CELLS = 300_000

DICE = r"(?<![^\W_])[0-9]{0,3}[dD](?:[0-9]{1,6}|%)(?: ?[+-] ?[0-9]{1,3}(?! ?[a-z]))?(?![^\W_])"
_NUMBER = r"[0-9]{1,9}"
_SPAN = rf"{_NUMBER}(?:\+| or (?:more|higher|less|lower)\b| ?(?:--?|[‐‑‒–—−]|to) ?{_NUMBER})?"
ROLL = rf"{_SPAN}(?:, ?{_SPAN})*"

_DICE_IN_TITLE = re.compile(rf"^(?:dice: ?|[Rr]oll )?({DICE})|[(\[](?:[Rr]oll )?({DICE})[)\]]|({DICE}):?$")


@dataclass(frozen=True)
class FoundRow:
    line: int
    text: str
    roll: str = ""
    weight: float = 1


@dataclass(frozen=True)
class FoundTable:
    line: int
    title: str
    rows: list[FoundRow]
    dice: str = ""
    repeats: bool = True


@dataclass
class Source:
    """A file that is being read, how the GM asked for it to be read, and what there is to tell them."""

    file: str
    text: str
    header: bool | None = None
    join: bool | None = None
    notes: list[Problem] = field(default_factory=list)
    """Guesses made, and lines left out."""
    faults: list[Problem] = field(default_factory=list)

    def note(self, line: int, message: str) -> None:
        self.notes.append(Problem(self.file, line, message))

    def fault(self, line: int, message: str) -> None:
        self.faults.append(Problem(self.file, line, message))

    def stop(self, line: int, message: str) -> NoReturn:
        raise UserError(Problem(self.file, line, message))

    def limit_cells(self, count: int) -> None:
        if count > MOST_CELLS:
            self.stop(0, f"This passes the limit of {MOST_CELLS:,} cells. Split the file.")

    def leave_out(self, line: int, text: str) -> None:
        self.note(line, f"Left out, as it is not a row: {excerpt(text)}")


def excerpt(text: str) -> str:
    return f"'{text}'" if len(text) <= 50 else f"'{text[:47]}...'"


def squeeze(text: str) -> str:
    return " ".join(text.split())


def is_roll(text: str) -> bool:
    return bool(re.fullmatch(ROLL, text))


def split_title(text: str) -> tuple[str, str]:
    """The words and the dice of a title such as `d6 Omens` or `Omens (2d6)`."""
    text = text.lstrip("# ")
    if not (match := _DICE_IN_TITLE.search(text)):
        return text.rstrip(": "), ""
    return squeeze(text[: match.start()] + text[match.end() :]).strip(":-–—| "), match[match.lastindex or 0]


def with_description(text: str) -> str:
    """Tables written for Foundry's importer put ### between a result and its description."""
    return text.replace(" ### ", ": ", 1)
