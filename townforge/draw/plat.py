"""The town map, in the manner of an inked survey plat."""

from collections.abc import Sequence
from dataclasses import dataclass

from townforge.chance import Chance


@dataclass(frozen=True)
class Site:
    id: str
    kind: str
    number: int
    secret: bool


@dataclass(frozen=True)
class Plat:
    survey: int
    land: str
    water: str
    ditch: bool
    houses: int
    plan: str
    sites: Sequence[Site]


def draw_plat(plat: Plat) -> str:
    body = '<path d="M4 160H500M4 170H500M247 4V327M257 4V327" stroke="#000"/>'
    for site in plat.sites:
        chance = Chance(str(plat.survey)) / site.id
        x, y = chance.between(20, 484), chance.between(20, 311)
        body += f'<circle cx="{x}" cy="{y}" r="6" fill="#fff" stroke="#000"/>'
        body += f'<text x="{x}" y="{y + 3}" font-size="8">{site.number}</text>'
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 504 331" text-anchor="middle" '
        'font-family="Crimson Text, Times New Roman, serif">'
        f'<rect x="1" y="1" width="502" height="329" fill="#fff" stroke="#000"/>{body}</svg>'
    )
