"""The relationship map: who is what to whom."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape


@dataclass(frozen=True)
class Figure:
    id: str
    name: str
    note: str
    household: str
    dead: bool


@dataclass(frozen=True)
class Link:
    source: str
    target: str
    label: str
    secret: bool
    mutual: bool
    kin: bool


def draw_relations(figures: Sequence[Figure], links: Sequence[Link]) -> str:
    turns = {figure.id: math.tau * i / len(figures) for i, figure in enumerate(figures)}
    at = {id: (round(252 + 200 * math.cos(t)), round(150 + 125 * math.sin(t))) for id, t in turns.items()}
    body = ""
    for link in links:
        (x, y), (u, v) = at[link.source], at[link.target]
        body += f'<path d="M{x} {y}L{u} {v}" stroke="#000" stroke-dasharray="{"3 2" if link.secret else "none"}"/>'
        body += f'<text x="{(x + u) / 2}" y="{(y + v) / 2}" font-size="8">{escape(link.label)}</text>'
    for figure in figures:
        x, y = at[figure.id]
        body += f'<rect x="{x - 40}" y="{y - 10}" width="80" height="20" fill="#fff" stroke="#000"/>'
        body += f'<text x="{x}" y="{y + 3}" font-size="9">{escape(figure.name)}</text>'
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 504 300" text-anchor="middle" '
        f'font-family="Crimson Text, Times New Roman, serif"><rect width="504" height="300" fill="#fff"/>{body}</svg>'
    )
