"""What goes into the GM's book and the players' companion, part by part."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from townforge.draw.circuit import MOST_STOPS, Stop, draw_circuit
from townforge.model.book import Campaign, Visit
from townforge.model.npcs import Npcs
from townforge.model.town import Town
from townforge.model.trouble import RUNGS
from townforge.render.encounter import encounter_context, told
from townforge.render.handout import Handout, Picture
from townforge.render.town.gm import gm_handout
from townforge.render.town.maps import town_map
from townforge.render.town.players import players_handout

BOOK, COMPANION = "book", "players"

Pages = Mapping[str, int]
"""The page that each anchor is on."""


@dataclass(frozen=True)
class Part:
    """Some pages that start on a new one. They depend on nothing but `given`, so they last until that changes."""

    id: str
    """Its anchor. It has a hyphen, which no person's id has."""
    template: str
    given: Mapping[str, Any]
    prepare: Callable[..., Mapping[str, Any]] | None = None
    """The slow work, such as drawing, that turns what is given into what the template sees."""
    css: str = ""

    def handout(self, volume: str) -> Handout:
        def filed(value: Any) -> Any:
            if isinstance(value, Picture):
                return replace(value, file=f"{volume}-maps/{self.id}-{value.file}")
            return list(map(filed, value)) if isinstance(value, list) else value

        prepared = self.prepare(**self.given) if self.prepare else self.given
        context = {name: filed(value) for name, value in prepared.items()}
        return Handout(self.id, f"book/{self.template}.j2", self.id, context | {"id": self.id})


@dataclass(frozen=True)
class Line:
    """A line of the contents."""

    id: str
    title: str
    number: int | None = None
    note: str = ""


@dataclass(frozen=True)
class Volume:
    stem: str
    title: str
    author: str
    front: list[Part]
    lines: list[Line]
    body: list[Part]

    def parts(self, pages: Pages) -> list[Part]:
        """All but the index. Without `pages`, the contents leave their numbers for the stylesheet to fill in."""
        lines = [(line, pages.get(line.id, "")) for line in self.lines]
        return [*self.front, Part("the-contents", "contents", {"lines": lines}), *self.body]


def chapter_id(number: int) -> str:
    return f"chapter-{number}"


def _cover(town: Town, **words: Any) -> dict[str, Any]:
    return words | {"view": Picture("view.svg", "A town on the circuit", town_map(town, {}))}


def _cover_part(campaign: Campaign, players: bool) -> Part:
    book, visits = campaign.book, campaign.visits
    words = {"title": book.name, "author": book.author, "towns": len(visits), "players": players}
    return Part("the-cover", "cover", words | {"town": Town(name=book.name, ground=visits[0].town.ground)}, _cover)


def _circuit(stops: Sequence[Stop], survey: str, goes_on: bool, **rest: Any) -> dict[str, Any]:
    return rest | {
        "stops": stops,
        "map": Picture("map.svg", "Map of the circuit", draw_circuit(stops, survey, goes_on)),
    }


def _circuit_parts(campaign: Campaign, players: bool) -> list[Part]:
    """As few sheets as will hold the towns, each about as full as the others."""
    total = len(campaign.visits)
    sheets, parts = -(-total // MOST_STOPS), []
    for sheet in range(sheets):
        start, end = total * sheet // sheets, total * (sheet + 1) // sheets
        visits = campaign.visits[start:end]
        given = {
            "stops": [Stop(n, visit.town.name, visit.town.ground.land) for n, visit in enumerate(visits, start + 1)],
            "survey": f"{campaign.book.seed}/{sheet}",
            "goes_on": end < total,
            "sheet": sheet + 1,
            "sheets": sheets,
            "journeys": [visit.chapter.journey for visit in visits],
            "stages": None if players else [RUNGS[each.town.height] if each.town.troubles else "" for each in visits],
        }
        parts.append(Part(f"circuit-{sheet + 1}", "circuit", given, _circuit))
    return parts


def _chapter(visit: Visit, **rest: Any) -> dict[str, Any]:
    encounter = visit.encounter and told(visit.encounter)
    return {**gm_handout(visit.town).context, "chapter": visit.chapter, "encounter": encounter, **rest}


def _players_chapter(town: Town, number: int) -> dict[str, Any]:
    return {**players_handout(town).context, "number": number}


def _spares(npcs: Npcs) -> dict[str, Any]:
    return {"npcs": npcs.but(name="Spare proto-NPCs"), "tell": npcs.teller().plain}


def _chapter_lines(campaign: Campaign) -> list[Line]:
    towns = enumerate((visit.town for visit in campaign.visits), 1)
    return [Line(chapter_id(number), town.name, number, town.teller().plain(town.summary)) for number, town in towns]


def gm_volume(campaign: Campaign) -> Volume:
    book, visits = campaign.book, campaign.visits
    encounter = next((visit.encounter for visit in visits if visit.encounter), None)
    guide = {
        "topics": sorted(
            {topic for each in visits for topic in (each.encounter or each.town).topics + each.town.topics}
        ),
        "visions": encounter is not None,
        "rules": book.rules,
        "spares": campaign.npcs is not None,
    }
    befores = ["", *(visit.town.name for visit in visits)]
    chapters = [
        Part(chapter_id(number), "chapter", {"visit": visit, "number": number, "before": befores[number - 1]}, _chapter)
        for number, visit in enumerate(visits, 1)
    ]
    back = []
    if book.rules:
        back.append(("Rules reference", Part("the-rules", "rules", {"name": "Rules reference"})))
    if encounter:
        back.append(("Rules for visions", Part("the-visions", "visions", {"encounter": encounter}, encounter_context)))
    if campaign.npcs:
        back.append(("Spare proto-NPCs", Part("the-spares", "spares", {"npcs": campaign.npcs}, _spares)))
    lines = [
        Line("the-guide", "How to use this book"),
        Line("circuit-1", "The circuit"),
        *_chapter_lines(campaign),
        *(Line(part.id, title) for title, part in back),
        Line("index-1", "Index of people"),
    ]
    front = [_cover_part(campaign, players=False), Part("the-guide", "guide", guide)]
    body = [*_circuit_parts(campaign, players=False), *chapters, *(part for _, part in back)]
    return Volume(BOOK, book.name, book.author, front, lines, body)


def players_volume(campaign: Campaign) -> Volume:
    chapters = [
        Part(chapter_id(number), "handout", {"town": visit.town, "number": number}, _players_chapter)
        for number, visit in enumerate(campaign.visits, 1)
    ]
    return Volume(
        COMPANION,
        f"{campaign.book.name}: the players' companion",
        campaign.book.author,
        [_cover_part(campaign, players=True)],
        [Line("circuit-1", "The circuit"), *_chapter_lines(campaign)],
        [*_circuit_parts(campaign, players=True), *chapters],
    )
