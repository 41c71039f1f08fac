"""Faults in what a user gave us, as opposed to bugs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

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


def read_each(read: Callable[[T], R], sources: Iterable[T]) -> list[R]:
    """What is read from every source, or an error that lists what is wrong with all of them."""
    results, problems = [], []
    for source in sources:
        try:
            results.append(read(source))
        except UserError as error:
            problems += error.problems
    refuse(problems)
    return results


def suggest(word: str, choices: Iterable[str], prefix: str = "") -> str:
    """A sentence to follow a complaint about `word`: the nearest choice, or else all of a short list."""
    known = list(choices)
    if close := get_close_matches(word[:100].lower(), known, n=1):
        return f" Did you mean {prefix}{close[0]}?"
    if 0 < len(known) <= MOST_CHOICES_LISTED:
        return f" Choose from: {', '.join(prefix + choice for choice in known)}."
    return ""


def letters(text: str) -> str:
    """What two spellings of a name have in common, whatever their case, spaces and marks."""
    return "".join(filter(str.isalnum, text.lower()))


def one_of(word: str, choices: Iterable[str], what: str) -> str:
    """The choice that a user means by `word`, however they case and space it."""
    known = list(choices)
    for choice in known:
        if letters(choice) == letters(word):
            return choice
    raise UserError(f"There is no {what} called '{word}'.{suggest(word, known)}")
