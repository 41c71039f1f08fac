"""Measure and wrap text without opening a font."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

Face = Literal["roman", "italic", "bold"]

# Crimson Text's advances for ASCII 32 to 126, in hundredths of an em.
_ADVANCES = {
    "roman": "22 27 34 46 48 66 66 18 32 31 43 57 23 37 23 41 50 37 47 45 47 47 47 47 47 47 23 24 52 56 52 36 "
    "80 67 58 64 71 56 54 70 69 31 31 68 55 89 70 71 53 71 64 48 65 70 69 105 67 63 59 35 42 35 43 46 "
    "18 41 49 40 49 42 29 46 52 28 26 48 25 78 53 50 50 48 37 35 31 50 48 72 46 44 40 32 26 32 56",
    "italic": "22 18 29 41 43 60 61 14 29 27 33 45 20 29 18 45 45 36 40 40 40 40 40 40 40 42 26 23 40 49 41 29 "
    "71 60 54 57 65 53 43 63 61 32 29 66 48 79 67 63 49 64 61 43 58 64 64 95 64 58 53 30 21 29 30 47 "
    "22 45 41 34 43 35 30 43 45 26 27 47 24 71 48 40 43 43 35 28 29 46 40 59 46 49 39 27 20 26 46",
    "bold": "20 19 32 46 45 64 68 20 30 30 41 52 21 32 20 42 50 37 46 45 48 44 45 46 45 44 20 21 45 52 46 34 "
    "76 70 59 62 71 58 54 69 71 34 36 70 58 89 76 69 56 71 67 47 65 72 71 107 75 65 62 30 40 30 38 52 "
    "24 47 55 44 54 45 37 47 58 32 30 61 33 87 59 51 55 50 45 38 36 58 58 86 59 53 42 32 15 32 56",
}
_EMS = {face: [int(advance) / 100 for advance in row.split()] for face, row in _ADVANCES.items()}
LEADING = 1.02


@dataclass(frozen=True)
class Block:
    """Centred lines of type."""

    lines: tuple[str, ...]
    face: Face
    size: float
    width: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


@lru_cache(maxsize=4096)
def _ems(letter: str, face: Face) -> float:
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.05
    if unicodedata.combining(letter):
        return 0
    base = ord(unicodedata.normalize("NFD", letter)[0])
    if 32 <= base < 127:
        return _EMS[face][base - 32]
    # Other scripts come from a fallback font, which is usually a wide one.
    return 0.3 if letter in "‘’" else 0.9 if letter.isupper() else 0.72


def measure(text: str, face: Face, size: float) -> float:
    return size * sum(_ems(letter, face) for letter in text)


def set_type(text: str, face: Face, size: float, limit: float) -> Block:
    """Wrap text to a width, breaking a word only when it is wider than that by itself."""
    lines: list[str] = []
    for word in _printable(text).split():
        if lines and measure(f"{lines[-1]} {word}", face, size) <= limit:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        used = 0.0
        for letter in word:
            advance = _ems(letter, face) * size
            if used and used + advance > limit:
                lines.append("")
                used = 0
            lines[-1] += letter
            used += advance
    return _block(lines, face, size)


def halved(block: Block) -> Block | None:
    """One line as two of nearly equal length, if it has a space to break at."""
    words = block.lines[0].split() if len(block.lines) == 1 else []
    splits = [[" ".join(words[:i]), " ".join(words[i:])] for i in range(1, len(words))]
    return min((_block(lines, block.face, block.size) for lines in splits), key=lambda b: b.width, default=None)


def _block(lines: list[str], face: Face, size: float) -> Block:
    return Block(tuple(lines), face, size, max((measure(line, face, size) for line in lines), default=0))


def _printable(text: str) -> str:
    """XML has no way to write control characters or half a surrogate pair, even escaped."""
    return "".join(" " if unicodedata.category(c) in ("Cc", "Cs") or c in "\ufffe\uffff" else c for c in text)
