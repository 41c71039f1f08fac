"""Survey every spot where a site could go, before any site is known."""

from collections.abc import Iterable, Sequence

from townforge.chance import Chance
from townforge.draw.geometry import Point, middle, normals
from townforge.draw.survey.lie import Lie
from townforge.draw.survey.mask import Mask, disc, paces
from townforge.draw.survey.shapes import HEIGHT, Lot, Road, Spot, on_sheet
from townforge.draw.survey.sheet import Sheet
from townforge.draw.survey.waters import Bank
from townforge.draw.svg import WIDTH

ROOM = 10  # The radius of a site's symbol.
CENTRAL = 8  # Lots near the middle that no dwelling takes.


def lots_wanted(houses: int) -> int:
    return houses + CENTRAL + houses // 8 + 2


def settle(lots: Sequence[Lot], houses: int, lie: Lie, chance: Chance) -> list[Spot]:
    """Put dwellings on the lots, leaving some in the middle of town and a few elsewhere vacant."""
    nearest = sorted(range(len(lots)), key=lambda i: abs(lots[i].stand - lie.centre))
    central = [i for rank, i in enumerate(nearest) if rank % 4 != 3][:CENTRAL]
    vacant = [*central, *chance.shuffled(i for i in nearest if i not in central)][: max(0, len(lots) - houses)]
    dwellings = [i for i in nearest if i not in vacant]
    return [
        *(Spot(lots[i].stand, "dwelling", n % 7 == 6) for n, i in enumerate(dwellings)),
        *(Spot((lots[i].stand + middle(lots[i].corners)) / 2, "lot", n % 6 == 5) for n, i in enumerate(vacant)),
    ]


def survey_spots(sheet: Sheet, banks: Sequence[Bank], roads: Sequence[Road], lie: Lie, chance: Chance) -> list[Spot]:
    reserved = Mask(sheet.built)
    dry = Mask(sheet.wet, sheet.ways)
    spots: list[Spot] = []

    def offer(ground: str, places: Iterable[tuple[Point, Point]], clear: Mask, room: float, gap: float) -> None:
        found = 0
        for at, facing in places:
            if not on_sheet(at, 13) or reserved.covers(at) or clear.covers(at):
                continue
            if not reserved.touches(disc(at, ROOM)) and not clear.touches(disc(at, room)):
                reserved.add(disc(at, ROOM + gap))
                spots.append(Spot(at, ground or _ground(sheet, at), found % 4 == 1, facing))
                found += 1

    near = sorted(banks, key=lambda bank: abs(bank.at - lie.centre))
    offer("bank", [(bank.at + bank.inland * 7, -bank.inland) for bank in near[::4]], sheet.ways, 9, 2)
    offer("afloat", [(bank.afloat, 1) for bank in near], sheet.ways, 9, 6)
    if lie.form == "green":
        offer("green", [(lie.centre + lie.along * step, 1) for step in (0, -25, 25)], dry, 8, 0)
    verges: list[tuple[Point, Point]] = []
    for road in roads:
        posts = list(paces(road.points, 22)) if road.highway else []
        verges += zip(posts, normals(posts), strict=True)
    beside = [(at + way * side, 1 + 0j) for at, way in verges for side in (12, -12)]
    offer("verge", chance.shuffled(beside), Mask(dry, sheet.lots), 6, 9)
    offer("roadway", [(at, 1) for at, _ in verges if abs(at - lie.centre) > 130], sheet.wet, 9, 5)
    lattice = [complex(x, y) for y in range(22, HEIGHT - 20, 14) for x in range(22, WIDTH - 20, 14)]
    offer("", [(at, 1) for at in chance.shuffled(lattice)], Mask(dry, sheet.lots), ROOM, 7)
    return spots


def _ground(sheet: Sheet, at: Point) -> str:
    if sheet.hills.touches(disc(at, 4)):
        return "hill"
    return "farm" if sheet.farmed.covers(at) else "headland" if sheet.farmed.touches(disc(at, 8)) else "open"
