"""Pools of dice in Dogs in the Vineyard. A pool is the sizes of its dice; faces are what they show."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from townforge.chance import Chance
from townforge.dice import MOST_DICE
from townforge.errors import UserError

Pool = tuple[int, ...]
Faces = tuple[int, ...]

SIZES = (4, 6, 8, 10)
STAT_DIE = 6
STATS = ("acuity", "body", "heart", "will")
ARENAS = {
    "talking": ("acuity", "heart"),
    "physical": ("body", "heart"),
    "fighting": ("body", "will"),
    "gunfighting": ("acuity", "will"),
}

DICE = re.compile(r"([0-9]{0,9})d([0-9]{1,9})", re.IGNORECASE)
_FACE = re.compile(r"[0-9]{1,9}")
_GAP = re.compile(r"[\s,+]+")


@lru_cache(maxsize=1_000)
def read_pool(text: str) -> Pool:
    """The dice in `2d6` or `2d8+1d4`, in the order written."""
    pool: list[int] = []
    for term in _GAP.split(text.strip()):
        match = DICE.fullmatch(term)
        if not match or int(match[2]) not in SIZES or int(match[1] or 1) < 1:
            raise UserError(f"'{text[:40]}' is not dice in this game. Write it like 2d6 or 2d8+1d4, in d4 to d10.")
        if len(pool) + int(match[1] or 1) > MOST_DICE:
            raise UserError(f"'{text[:40]}' is over the limit of {MOST_DICE} dice. Use fewer.")
        pool += [int(match[2])] * int(match[1] or 1)
    return tuple(pool)


def show_pool(pool: Iterable[int]) -> str:
    return "+".join(f"{count}d{size}" for size, count in Counter(pool).items())


def read_faces(text: str) -> Faces:
    words = [word for word in _GAP.split(text) if word]
    for word in words:
        if not _FACE.fullmatch(word):
            raise UserError(f"'{word[:40]}' is not the face of a die. Type the numbers showing, like 3 4.")
    return tuple(map(int, words))


def show_faces(faces: Iterable[int]) -> str:
    return " ".join(map(str, sorted(faces, reverse=True))) or "no dice"


def roll_pool(pool: Pool, chance: Chance) -> Faces:
    return tuple(chance.between(1, size) for size in pool)


def checked(faces: Faces, pool: Pool) -> Faces:
    """Faces read off real dice, in any order, if this pool could show them."""
    if len(faces) != len(pool):
        raise UserError(f"{show_pool(pool) or 'No roll'} needs {len(pool)} numbers, and you gave {len(faces)}.")
    if any(not 1 <= face <= size for face, size in zip(sorted(faces), sorted(pool), strict=True)):
        raise UserError(f"{show_pool(pool)} cannot roll {show_faces(faces)}. Look at the dice again.")
    return faces


def best(faces: Sequence[int], count: int = 2) -> int:
    """The sum of the highest dice."""
    return sum(sorted(faces, reverse=True)[:count])
