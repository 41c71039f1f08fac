"""The little pictures. Each is path data about its own centre, in M, L, Q and Z only, for each pen it needs."""

import re
from collections.abc import Mapping
from functools import lru_cache

from townforge.draw.geometry import Point
from townforge.draw.svg import xy

Glyph = Mapping[str, str]

# Walls, an inked roof, openings, and the eaves of a roof that is left white.
_DWELLINGS = [
    (
        "M-5.6 4L-5.6 0L-3.2-4L3.2-4L5.6 0L5.6 4Z",
        "M-3.2-4L3.2-4L5.9 .2L-.8 .2Z",
        "M-.8 0L-.8 4M-3.2 4L-3.2 1M2.4 1.3L2.4 2.7M1.6-4L1.6-5.8",
        "M-3.2-4L-.8 0L5.6 0",
    ),
    (
        "M-5.2 4L-5.2 0L-3.8-3.4L3.8-3.4L5.2 0L5.2 4Z",
        "M-3.8-3.4L3.8-3.4L5.8 .3L-5.8 .3Z",
        "M0 4L0 1.3M-3 1.5L-3 2.7M3 1.5L3 2.7M-2.4-3.4L-2.4-5.3",
        "M-6 0L6 0",
    ),
    (
        "M-5 4.6L-5-1.4L-2.4-5.2L2.6-5.2L5-1.4L5 4.6Z",
        "M-2.4-5.2L2.6-5.2L5.3-1.2L.2-1.2Z",
        "M.2-1.4L.2 4.6M-2.4 4.6L-2.4 1.8M2.6 .6L2.6 2.4",
        "M-2.4-5.2L.2-1.4L5-1.4",
    ),
]
HOUSES: list[Glyph] = [{"body": walls + eaves + rest} for walls, _, rest, eaves in _DWELLINGS]
HOMES: list[Glyph] = [{"body": walls + rest, "solid": roof} for walls, roof, rest, _ in _DWELLINGS]

SYMBOLS: dict[str, Glyph] = {
    "house": HOMES[0],
    "hall": {
        "body": "M-3 8L-3-2L7-2L9.5 2.5L9.5 8ZM-9 8L-9-5L-3-5L-3 8Z",
        "detail": "M0 4L0 6.5M3.3 4L3.3 6.5M6.6 4L6.6 6.5M-9-.5L-3-.5",
        "solid": "M-3-2.3L7-2.3L10.3 2.7L-3 2.7ZM-10-4.8L-6-13L-2-4.8ZM-7.3 8L-7.3 4.5Q-6 2 -4.7 4.5L-4.7 8Z"
        "M-6.8-1.5L-6.8-3.7L-5.2-3.7L-5.2-1.5Z",
    },
    "shop": {
        "body": "M-6.5 6L-6.5-4L-3-4L0-7L3-4L6.5-4L6.5 6ZM-6.5-1.5L6.5-1.5L8 1.6L-8 1.6Z",
        "detail": "M-4.7 2.8L-.5 2.8L-.5 4.8L-4.7 4.8ZM-8 6L8 6M-2-3.3L2-3.3",
        "solid": "M-6.5-1.5L-3.9-1.5L-4.8 1.6L-8 1.6ZM-1.3-1.5L1.3-1.5L1.6 1.6L-1.6 1.6ZM3.9-1.5L6.5-1.5L8 1.6L4.8 1.6Z"
        "M2 6L2 2.4L4.4 2.4L4.4 6Z",
    },
    "barn": {
        "body": "M-9 6L-9-.5L-7.5-4.2L-4-6.3L4.5-6.3L8-4.2L9.3-.5L9.3 6Z",
        "detail": "M1-.5L1 6M-6.6 6L-6.6 1L-1.4 1L-1.4 6L-6.6 1M-6.6 6L-1.4 1"
        "M3 0L3 6M5.1 0L5.1 6M7.2 0L7.2 6M-4-3.4L-4-1.4",
        "solid": "M-4-6.3L4.5-6.3L8-4.2L9.7 0L1 0L-.5-4.2Z",
    },
    "mill": {
        "body": "M-8 6L-8-2.5L-3-8L2-2.5L2 6ZM.5 3Q.9-1.6 5.5-2Q10.1-1.6 10.5 3Q10.1 7.6 5.5 8Q.9 7.6 .5 3Z",
        "detail": "M-.6 3L11.6 3M5.5-3.1L5.5 9.1M1.2-1.3L9.8 7.3M1.2 7.3L9.8-1.3M-3-3.5L-3-1"
        "M2.2 3Q2.5 0 5.5-.3Q8.5 0 8.8 3Q8.5 6 5.5 6.3Q2.5 6 2.2 3",
        "solid": "M-9.7-1.8L-3-9.4L3.7-1.8L1.8-1.8L-3-6.6L-7.8-1.8ZM-5.6 6L-5.6 1.8L-3 1.8L-3 6Z",
    },
    "water": {
        "body": "M-8.5 1Q-8.5-4.5 0-4.5Q8.5-4.5 8.5 1Q8.5 5.5 0 5.5Q-8.5 5.5-8.5 1Z",
        "detail": "M-5.4-1.2Q-3.6 1-1.8-1.2Q0 1 1.8-1.2Q3.6 1 5.4-1.2M-3.6 1.9Q-1.8 4.1 0 1.9Q1.8 4.1 3.6 1.9"
        "M-6.5-3L-8-7.5M-5.5-3.5L-5.7-9M-4.5-3.8L-3.4-7.5",
    },
    "well": {
        "body": "M-4.2 1.5L4.2 1.5L4.2 5.5Q0 7.5-4.2 5.5Z",
        "detail": "M-3.4 1.5L-3.4-4M3.4 1.5L3.4-4M-3.4-2.4L5.4-2.4L5.4-.8M0-2.4L0 0M-4.2 3.7L4.2 3.7M-1.4 1.5L-1.4 3.7"
        "M1.6 1.5L1.6 3.7M0 3.7L0 6.4",
        "solid": "M-5.6-3.6L0-7.4L5.6-3.6ZM-1.1-1L1.1-1L.8 .9L-.8 .9Z",
    },
    "graves": {
        "body": "M-10 7L-8.5-7L8.5-7L10 7ZM-6.8 5L-6.8 2Q-5.2-.4-3.6 2L-3.6 5ZM3.6 5L3.6 2Q5.2-.4 6.8 2L6.8 5Z"
        "M-1.5-1.6L-1.5-4.2Q0-6.4 1.5-4.2L1.5-1.6Z",
        "detail": "M-5-1.4L-5-5.8M-6.6-4.3L-3.4-4.3M5-1.4L5-5.8M3.4-4.3L6.6-4.3M0 5.2L0 .4M-1.7 2L1.7 2",
    },
    "field": {
        "body": "M-8.5 4Q-8.5-3-3.5-6.5Q1.5-3 1.5 4ZM2.5 5Q2.5 0 6-2.8Q9.5 0 9.5 5Z",
        "detail": "M-3.5-6.5L-3.5-8.8M6-2.8L6-4.6M-2.5-3.5Q-.5-1-.4 3M-3.5-2L-2.6 3M-5.4 0L-5.6 3"
        "M6.6 0L7.6 4.2M5.5 1.5L5.6 4.2M-10 6.6L3 6.6",
    },
    "yard": {
        "body": "M-10 6L-7-4L7-4L10 6Z",
        "detail": "M-10 3.8L10 3.8M-7-6L7-6L10 3.8M-7-6L-10 3.8M-10 7L-10 2.4M-5 7L-5 2.4M0 7L0 2.4"
        "M5 7L5 2.4M10 7L10 2.4M-7-3.5L-7-7.4M-2.3-3.5L-2.3-7.4M2.3-3.5L2.3-7.4M7-3.5L7-7.4",
        "solid": "M-3-1.4L3-1.4L2.2 .7L-2.2 .7Z",
    },
    "mine": {
        "body": "M-10.5 5.5Q-7-2-4-5.5Q0-9 4-5.5Q7-2 10.5 5.5Z",
        "detail": "M-3.9 5.5L-3.4-2.4M3.9 5.5L3.4-2.4M-4.8-2.4L4.8-2.4M-1.2 5.5L-3 9M1.2 5.5L3 9M-3.2 7.4L3.2 7.4"
        "M5.4-.5L6.6 3.5M7 .8L8.4 4.5",
        "solid": "M-2.8 5.5L-2.4-1.4L2.4-1.4L2.8 5.5Z",
    },
    "grove": {
        "body": "M-8 4Q-12 1-9-2Q-8-6-4-4L-3 4ZM8 4Q12 1 9-2Q8-6 4-4L3 4Z"
        "M-3 2Q-7.5 0-5-4Q-5-9.5 0-8.5Q5-9.5 5-4Q7.5 0 3 2Q0 3.5-3 2Z",
        "detail": "M-6.4 7L-6.4 1M6.4 7L6.4 1M0 0L-2.2-3M0-1L2-4.4M-9 7.4L9 7.4",
        "solid": "M-1.1 7.4L-.4-1.5L.4-1.5L1.1 7.4Z",
    },
    "wild": {
        "body": "M-9.5 6L-7.5-1L-4.5-2L-2.5-8L1.5-6.5L4 0L7 1L9.5 6Z",
        "detail": "M-4.5-2L-3.5 6M-11 6L11 6M4 0L5 6M-6.6 2L-6.2 6",
        "solid": "M-1-7.4L1.5-6.5L4 0L4.6 6L1.4 6L.8-1Z",
    },
    "road": {
        "body": "M-3.5-7L4.5-7L6.8-5.3L4.5-3.6L-3.5-3.6ZM3.5-2.4L-4.5-2.4L-6.8-.7L-4.5 1L3.5 1Z",
        "detail": "M-4 7L4 7M-1.8-5.3L3.4-5.3M-3.4-.7L1.8-.7",
        "solid": "M-.7 7L-.7 1L.7 1L.7 7ZM-.7-7L-.7-8.6L.7-8.6L.7-7ZM-.7-3.6L.7-3.6L.7-2.4L-.7-2.4Z",
    },
    "tower": {
        "body": "M-5.6 8L-4.4-3.4L-6-5L-6-9.6L-3.4-9.6L-3.4-7.4L-1.3-7.4L-1.3-9.6L1.3-9.6L1.3-7.4L3.4-7.4L3.4-9.6"
        "L6-9.6L6-5L4.4-3.4L5.6 8Z",
        "detail": "M-6-5L6-5M-4.4-3.4L4.4-3.4M-8.5 8L8.5 8M-4.8 1L-2.6 1M2.6 2.4L5 2.4M3.2 5.4L5.3 5.4",
        "solid": "M-1.7 8L-1.7 4.6Q0 1.8 1.7 4.6L1.7 8ZM-.6-2L.6-2L.6 1.2L-.6 1.2Z",
    },
    "church": {
        "body": "M-10 8L-10 2.5L-7.5-1.5L7.5-1.5L10 2.5L10 8ZM-3.2 8L-3.2-5.5L3.2-5.5L3.2 8Z"
        "M-1.4-12.4Q-1.4-13.8 0-13.8Q1.4-13.8 1.4-12.4Q1.4-11 0-11Q-1.4-11-1.4-12.4Z",
        "detail": "M-7.8 4.2L-7.8 6.4M-5.4 4.2L-5.4 6.4M5.4 4.2L5.4 6.4M7.8 4.2L7.8 6.4M-3.2 .8L3.2 .8",
        "solid": "M-10.7 2.7L-7.5-1.8L-3.2-1.8L-3.2 2.7ZM10.7 2.7L7.5-1.8L3.2-1.8L3.2 2.7ZM-4.2-5.3L0-11.4L4.2-5.3Z"
        "M-1.5 8L-1.5 4.6Q0 1.8 1.5 4.6L1.5 8ZM-.8-1L-.8-3Q0-4.4 .8-3L.8-1Z",
    },
    "stones": {
        "body": "M-10 5.5L-9.8-.5L-8.2-2.2L-6.8-.8L-6.4 5.5ZM6.6 5.5L7 .2L8.8-1.2L10.2 1L9.8 5.5Z"
        "M-4.6 4.5L-4.2-4L-1.6-4L-1.4 4.5ZM1.4 4.5L1.7-4L4.2-4L4.6 4.5ZM-5.6-4L-5.2-6.8L5-7.2L5.6-4Z",
        "detail": "M-11.5 5.5L-5.4 5.5M5.6 5.5L11.3 5.5M-5.4 4.5L5.4 4.5M-3 7.2L3.4 7.2",
        "solid": "M-7.6-1.4L-6.8-.8L-6.4 5.5L-7.5 5.5ZM9.3-.2L10.2 1L9.8 5.5L8.9 5.5Z"
        "M-2.4-4L-1.6-4L-1.4 4.5L-2.3 4.5ZM3.4-4L4.2-4L4.6 4.5L3.6 4.5Z",
    },
}

TREE: Glyph = {"leaf": "M0 2Q-3 3.5-3 1Q-5.5-.5-3-2Q-3-5-1-4Q1-6.5 2.5-3Q5.5-2 3.5 0Q4 3.5 0 2ZM0 0L0 5"}
PINE: Glyph = {"leaf": "M0-5.5L2-1L1-1L3 3L-3 3L-1-1L-2-1ZM0 1L0 5"}
FRUIT: Glyph = {"leaf": "M0 1.5Q-4.5 0-2-3Q0-4.5 2-3Q4.5 0 0 1.5ZM0 0L0 4"}
GRIT: list[Glyph] = [{"grit": f"M0 0L.1 0M{x} {y}L{x + 0.1} {y}"} for x, y in ((3, 1), (-2, 3), (4, -2))]
TUFT: Glyph = {"grass": "M-1 1L-2-1M0 1L0-2M1 1L2-1"}
REEDS: Glyph = {"grass": "M-5 1L5 1M-3 3L3 3M-1 1L-3-2M0 1L0-3M1 1L3-2"}
SCRUB: Glyph = {"grass": "M-3 1Q-4-2-1-1Q0-4 1-1Q4-2 3 1M-4 1L5 1"}
HEAP: Glyph = {
    "grass": "M-5 2Q-1.5-3.4 0-3Q1.5-3.4 5 2M1-1.6L2.6 2M0-.4L.8 2",
    "solid": "M-8 3Q-5.5 1.4-3 3Q-5.5 4.6-8 3Z",
}
BEAST: Glyph = {
    "leaf": "M-2.6 1Q-3.8-2 0-1.8Q3.4-2 2.6 1Z",
    "twig": "M-1.8 1L-1.8 2.8M1.7 1L1.7 2.8",
    "solid": "M2.2-1.5L3.6-1.5L4.8 .8L3.6 1Z",
}


def traced(outline: str, at: Point, scale: float, flip: bool) -> str:
    start, rest = _relative(outline, scale, flip)
    return f"M{xy(at + start)}{rest}"


@lru_cache(maxsize=512)
def _relative(outline: str, scale: float, flip: bool) -> tuple[Point, str]:
    """An outline's first point, and the rest of it as moves from there, which can be reused anywhere."""
    steps = []
    for command, numbers in re.findall(r"([MLQZ])([^MLQZ]*)", outline):
        values = [float(number) * scale for number in re.findall(r"-?[\d.]+", numbers)]
        pairs = zip(values[::2], values[1::2], strict=True)
        steps.append((command, [complex(round(-x if flip else x, 1), round(y, 1)) for x, y in pairs]))
    first = here = opened = steps[0][1][0]
    rest = ""
    for command, points in steps[1:]:
        if command == "Z":
            rest += "z"
            here = opened
            continue
        move = points[0] - here
        if command == "L" and not (move.real and move.imag):
            rest += f"{'h' if move.real else 'v'}{round(move.real + move.imag, 1):g}"
        else:
            rest += command.lower() + " ".join(xy(point - here) for point in points)
        here = points[-1]
        opened = here if command == "M" else opened
    return first, re.sub(r"(?<!\d)0\.", ".", rest)
