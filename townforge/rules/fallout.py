"""What a roll of fallout dice comes to."""

from collections.abc import Iterable
from dataclasses import dataclass

from townforge.rules.pools import Faces, best


@dataclass(frozen=True)
class Grade:
    """What follows from a fallout sum of `least` or more."""

    least: int
    text: str
    short_term: int = 0
    lasting: int = 0
    body_dice: int = 0
    """If not 0, the sum must be seen with at most this many Body dice, or the next grade applies."""


def grade_of(total: int, grades: Iterable[Grade]) -> Grade:
    rising = sorted(grades, key=lambda grade: grade.least)
    return next((grade for grade in reversed(rising) if grade.least <= total), rising[0])


def next_grade(grade: Grade, grades: Iterable[Grade]) -> Grade:
    return min((each for each in grades if each.least > grade.least), key=lambda each: each.least, default=grade)


def withstands(body: Faces, total: int, grade: Grade) -> bool:
    return best(body, grade.body_dice) >= total


def gives_experience(faces: Faces) -> bool:
    return 1 in faces
