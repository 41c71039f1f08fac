"""The map of a book's circuit, in the same ink as the town plats."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from townforge.chance import Chance
from townforge.draw import svg
from townforge.draw.geometry import Point, Rect, heading
from townforge.draw.lettering import Block, set_type
from townforge.draw.survey.country import LANDS
from townforge.draw.survey.furniture import border
from townforge.draw.survey.glyphs import HOMES, HOUSES
from townforge.draw.survey.hills import draw_hills, raise_hills
from townforge.draw.survey.lie import Lie, wave
from townforge.draw.survey.mask import Mask, area, band, disc
from townforge.draw.survey.shapes import CENTRE, HEIGHT
from townforge.draw.survey.sheet import Sheet
from townforge.draw.survey.waters import draw_water

MOST_STOPS = 12
IN_A_ROW = 4
LABEL_WIDTH = 92
LONGEST_LABEL = 44
HILLS = 9


@dataclass(frozen=True)
class Stop:
    number: int
    name: str
    land: str


def _sites(count: int, chance: Chance) -> list[Point]:
    """Rows that are travelled in turn from left and right, as a plough goes."""
    rows = -(-count // IN_A_ROW)
    sites = []
    for row in range(rows):
        across = count * (row + 1) // rows - count * row // rows
        for column in range(across)[:: -1 if row % 2 else 1]:
            x, y = 28 + (svg.WIDTH - 56) * (column + 0.5) / across, (HEIGHT - 20) * (row + 0.5) / rows
            sites.append(complex(x + chance.uniform(-9, 9), y + chance.uniform(-42, 48) / rows))
    return sites


def _leg(start: Point, end: Point, turning: bool, chance: Chance) -> list[Point]:
    """A road along a row wanders above the names. One that turns to the next row swings out round them."""
    if turning:
        edge = 19 if start.real < CENTRE.real else svg.WIDTH - 19
        outer = [complex(edge + chance.uniform(-3, 3), y) for y in (start.imag + 2, (start + end).imag / 2, end.imag)]
        return [start, *outer, end]
    bends = [start + (end - start) * share + 1j * chance.uniform(-16, 2) for share in (0.3, 0.5, 0.7)]
    return [start, *bends, end]


def _label(stop: Stop, at: Point) -> tuple[Block, Rect]:
    name = stop.name if len(stop.name) <= LONGEST_LABEL else f"{stop.name[:LONGEST_LABEL]}…"
    block = set_type(name, "bold", 10.5, LABEL_WIDTH)
    return block, Rect(at + 1j * (12 + block.height / 2), block.width / 2 + 2.5, block.height / 2 + 1)


def _grow(sheet: Sheet, stops: Sequence[Stop], sites: Sequence[Point], chance: Chance) -> None:
    """Each patch of ground takes after the town nearest to it."""
    taken, east, south = (
        Mask(sheet.wet, sheet.ways, sheet.built, sheet.hills),
        wave(chance, 1, 150),
        wave(chance, 1, 110),
    )
    for y in range(14, HEIGHT - 10, 11):
        for x in range(14, svg.WIDTH - 10, 12):
            at, luck = complex(x + chance.uniform(-4, 4), y + chance.uniform(-3, 3)), chance.fraction()
            land = LANDS[min(zip(stops, sites, strict=True), key=lambda pair: abs(pair[1] - at))[0].land]
            wooded = (east(x) + south(y) + 2) / 4 < land.wooded + 0.1 and luck < 0.7
            if (wooded or luck < land.covered) and not taken.touches(disc(at, 5)):
                sheet.stamp(land.tree if wooded else chance.pick(land.cover), at, 0.85)


def _lettering(stops: Sequence[Stop], sites: Sequence[Point]) -> Iterator[str]:
    labels = [_label(stop, at) for stop, at in zip(stops, sites, strict=True)]
    yield svg.path([svg.rounded(rect.corners(), 3) for _, rect in labels], 0, fill="#fff")
    yield svg.path([svg.circle(at, 8) for at in sites], 1.1, fill="#fff")
    for stop, at, (block, rect) in zip(stops, sites, labels, strict=True):
        yield svg.text(str(stop.number), at + 0.6j, "bold", min(11, round(27 / len(str(stop.number)), 1)))
        yield svg.paragraph(block, rect.centre)


def draw_circuit(stops: Sequence[Stop], survey: str, goes_on: bool = False) -> str:
    """Up to `MOST_STOPS` towns along one road, which runs off the sheet at the end if it `goes_on`."""
    chance, sheet = Chance("circuit") / survey, Sheet()
    sites = _sites(len(stops), chance / "sites")
    rows = -(-len(stops) // IN_A_ROW)
    turns = {len(stops) * row // rows for row in range(1, rows)}
    legs = [_leg(*pair, index in turns, chance / "road" / index) for index, pair in enumerate(pairwise(sites), 1)]
    legs.append(_leg(complex(4, sites[0].imag - 14), sites[0], False, chance / "in"))
    if goes_on:
        legs.append(
            _leg(sites[-1], complex(svg.WIDTH - 4 if rows % 2 else 4, sites[-1].imag - 14), False, chance / "out")
        )
    for leg in legs:
        sheet.roads.setdefault(2.2, []).append(svg.smooth(leg))
        sheet.ways.add(band(leg, 4))
    for stop, at in zip(stops, sites, strict=True):
        sheet.built.add(disc(at - 6j, 19))
        sheet.built.add(area(_label(stop, at)[1].grown(2).corners()))

    # The river is the one, of a few, that wets the fewest towns. No hill rises near the centre of a lie.
    def course(attempt: int) -> tuple[Lie, Chance]:
        luck = chance / "river" / attempt
        way = heading(luck.uniform(-0.5, 0.5))
        return Lie("blocks", CENTRE - way * 900, way, way, luck.uniform(760, 1040), lambda _: 0, 1), luck

    def wetted(attempt: int) -> int:
        trial = Sheet()
        draw_water(trial, "creek", *course(attempt))
        return sum((wet & built).bit_count() for wet, built in zip(trial.wet.rows, sheet.built.rows, strict=True))

    lie, luck = course(min(range(16), key=wetted))
    draw_water(sheet, "creek", lie, luck)
    draw_hills(sheet, raise_hills(sheet, HILLS, lie, chance / "hills"), chance / "hachures")
    _grow(sheet, stops, sites, chance / "growth")
    roofs = chance / "roofs"
    for at in sites:
        for offset, glyphs in ((-11 - 13j, HOUSES), (11 - 14j, HOUSES), (-17j, HOMES)):
            sheet.stamp(roofs.pick(glyphs), at + offset, 0.95, roofs.odds(0.5))
    return svg.picture(HEIGHT, [*sheet.elements(), *border(), *_lettering(stops, sites)])
