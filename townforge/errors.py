"""Faults in what a user gave us, as opposed to bugs."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

MOST_CHOICES_LISTED = 25


@dataclass(frozen=True, order=True)
class Problem:
    """One thing wrong, and where."""

    file: str
    line: int
    message: str

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}" if self.line else self.file
        return f"{where}: {self.message}" if where else self.message


class UserError(ValueError):
    """Something that the user can put right. Each problem says what, and how."""

    def __init__(self, *problems: Problem | str) -> None:
        super().__init__(*problems)
        self.problems = [Problem("", 0, each) if isinstance(each, str) else each for each in problems]

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refuse(problems: Iterable[Problem]) -> None:
    """Raise all the problems at once, in file order, if there are any."""
    if found := sorted(set(problems)):
        raise UserError(*found)


def suggest(word: str, choices: Iterable[str], prefix: str = "") -> str:
    """A sentence to follow a complaint about `word`: the nearest choice, or else all of a short list."""
    known = list(choices)
    if close := get_close_matches(word[:100].lower(), known, n=1):
        return f" Did you mean {prefix}{close[0]}?"
    if 0 < len(known) <= MOST_CHOICES_LISTED:
        return f" Choose from: {', '.join(prefix + choice for choice in known)}."
    return ""


def one_of(word: str, choices: Iterable[str], what: str) -> str:
    """The choice that a user means by `word`, however they case and space it."""

    def plain(text: str) -> str:
        return "".join(filter(str.isalnum, text.lower()))

    known = list(choices)
    for choice in known:
        if plain(choice) == plain(word):
            return choice
    raise UserError(f"There is no {what} called '{word}'.{suggest(word, known)}")
