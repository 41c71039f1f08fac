"""Draw the dwellings, each site's symbol and its numbered marker."""

from collections.abc import Iterator, Sequence

from townforge.chance import Chance
from townforge.draw import svg
from townforge.draw.geometry import unit
from townforge.draw.survey.glyphs import HOMES, HOUSES, SYMBOLS
from townforge.draw.survey.lie import Lie
from townforge.draw.survey.shapes import MARKER, Mark, Spot
from townforge.draw.survey.sheet import Sheet
from townforge.draw.survey.siting import reach


def draw_dwellings(sheet: Sheet, spots: Sequence[Spot], marks: Sequence[Mark], lie: Lie, chance: Chance) -> None:
    """A numbered home has its roof inked in."""
    numbered = {mark.spot for mark in marks}
    for spot in spots:
        if spot.ground == "dwelling":
            sheet.stamp(chance.pick(HOMES if spot in numbered else HOUSES), spot.at, lie.scale, chance.odds(0.5))


def draw_symbols(sheet: Sheet, marks: Sequence[Mark], lie: Lie) -> None:
    for mark in marks:
        spot, kind = mark.spot, mark.site.kind
        if spot.ground in ("dwelling", "bare"):
            continue
        # Growth keeps clear of public sites by itself, but must take no notice of secret ones.
        if spot.ground in ("farm", "headland", "roadway") or (mark.site.secret and spot.ground in ("open", "hill")):
            sheet.draw("clearing", svg.circle(spot.at, 10.5))
        scale = lie.scale if kind == "house" else round(lie.scale * 0.88, 2) if spot.ground == "lot" else 1
        sheet.stamp(SYMBOLS.get(kind, SYMBOLS["wild"]), spot.at, scale, spot.facing.real < 0)


def markers(marks: Sequence[Mark], lie: Lie, dash: str = "") -> Iterator[str]:
    pointers = []
    for mark in marks:
        if mark.marker != mark.spot.at:
            way = unit(mark.spot.at - mark.marker)
            base = mark.marker + way * (MARKER - 0.5)
            length = max(3.2, abs(mark.spot.at - base) - reach(mark.spot, lie) + 0.4)
            pointers.append(svg.polygon([base + way * 1.9j, base + way * length, base - way * 1.9j]))
    yield svg.path(pointers, 0, fill="#000")
    yield svg.path([svg.circle(mark.marker, MARKER) for mark in marks], 0.9, fill="#fff", dash=dash)
    for mark in marks:
        number = str(mark.site.number)
        size = 9.5 if len(number) < 3 else round(22 / len(number), 1)
        yield svg.text(number, mark.marker + size * 0.06j, "bold", size)
