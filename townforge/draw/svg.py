"""Write the small part of SVG that browsers and WeasyPrint draw alike."""

import cmath
import math
from collections.abc import Iterable, Sequence
from html import escape
from itertools import pairwise

from townforge.draw.geometry import Point, edges, unit
from townforge.draw.lettering import LEADING, Block, Face

WIDTH = 504  # Seven inches, so that one unit prints as one point.
_FACES = {"roman": "", "italic": ' font-style="italic"', "bold": ' font-weight="bold"'}


def picture(height: float, parts: Iterable[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height:.0f}" '
        'font-family="Crimson Text, Times New Roman, serif" stroke-linejoin="round">'
        f'<rect width="{WIDTH}" height="{height:.0f}" fill="#fff"/>{"".join(parts)}</svg>'
    )


def path(
    parts: Iterable[str], width: float, *, ink: str = "#000", fill: str = "none", dash: str = "", cap: str = ""
) -> str:
    """Many strokes as one element, since WeasyPrint pays by the element."""
    data = "".join(parts).replace(" -", "-").replace("-0.", "-.").replace(" 0.", " .")
    style = f' stroke="{ink}" stroke-width="{round(width, 2):g}"' if width else ""
    style += f' stroke-dasharray="{dash}"' if dash else ""
    style += f' stroke-linecap="{cap}"' if cap else ""
    return f'<path d="{data}" fill="{fill}"{style}/>' if data else ""


def xy(point: Point) -> str:
    return f"{round(point.real * 10) / 10:g} {round(point.imag * 10) / 10:g}"


def stroke(start: Point, end: Point) -> str:
    return f"M{xy(start)}l{xy(end - start)}"


def strokes(ends: Iterable[tuple[Point, Point]]) -> str:
    """Many short strokes, each placed from the end of the last, which takes fewer digits."""
    data, here = "", 0j
    for start, end in ends:
        move, run = (complex(round(p.real, 1), round(p.imag, 1)) for p in (start - here, end - start))
        data += f"{'m' if data else 'M'}{xy(move)}l{xy(run)}"
        here += move + run
    return data


def line(points: Sequence[Point]) -> str:
    return "M" + "L".join(map(xy, points))


def polygon(points: Sequence[Point]) -> str:
    return line(points) + "Z"


def smooth(points: Sequence[Point]) -> str:
    """A flowing line from the first point to the last, drawn toward those between."""
    if len(points) < 3:
        return line(points)
    bends = "".join(f"Q{xy(a)} {xy((a + b) / 2)}" for a, b in pairwise(points[1:-1]))
    return f"M{xy(points[0])}{bends}Q{xy(points[-2])} {xy(points[-1])}"


def loop(points: Sequence[Point]) -> str:
    bends = "".join(f"Q{xy(a)} {xy((a + b) / 2)}" for a, b in edges(points))
    return f"M{xy((points[-1] + points[0]) / 2)}{bends}Z"


def rounded(corners: Sequence[Point], radius: float) -> str:
    data = ""
    for i, corner in enumerate(corners):
        sides = corners[i - 1] - corner, corners[(i + 1) % len(corners)] - corner
        before, after = (corner + unit(side) * min(radius, abs(side) / 2) for side in sides)
        data += f"{'L' if i else 'M'}{xy(before)}Q{xy(corner)} {xy(after)}"
    return data + "Z"


def circle(centre: Point, radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 0 1 "
    return f"M{xy(centre - radius)}{arc}{2 * radius:g} 0{arc}{-2 * radius:g} 0Z"


def text(words: str, at: Point, face: Face, size: float, *, anchor: str = "middle", along: Point = 1) -> str:
    """One line of type, with the middle of its lower-case letters level with `at`."""
    x, y = xy(at + along * size * 0.25j).split()
    angle = round(math.degrees(cmath.phase(along)), 1)
    turn = f' transform="rotate({angle:g} {x} {y})"' if angle else ""
    style = f'font-size="{size:g}" text-anchor="{anchor}"{_FACES[face]}{turn}'
    return f'<text x="{x}" y="{y}" {style}>{escape(words, quote=False)}</text>'


def paragraph(block: Block, centre: Point, along: Point = 1) -> str:
    step = along * block.size * LEADING * 1j
    top = centre - step * (len(block.lines) - 1) / 2
    return "".join(text(row, top + step * i, block.face, block.size, along=along) for i, row in enumerate(block.lines))
