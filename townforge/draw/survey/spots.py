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
                spots.append(Spot(at, ground or _ground(sheet, at), found % 4 == 2, facing))
                found += 1

    near = sorted(banks, key=lambda bank: abs(bank.at - lie.centre))
    offer("bank", [(bank.at + bank.inland * 7, -bank.inland) for bank in near[::5]], sheet.ways, 9, 2)
    offer("afloat", [(bank.afloat, 1) for bank in near], sheet.ways, 9, 6)
    if lie.form == "green":
        offer("green", [(lie.centre + lie.along * step, 1) for step in (0, 22, -22)], dry, 8, 0)
    verges = []
    for road in roads:
        posts = list(paces(road.points, 34)) if road.highway else []
        verges += [(at + way * chance.pick([13, -13]), way) for at, way in zip(posts, normals(posts), strict=True)]
    offer("verge", verges, Mask(dry, sheet.lots), 7, 3)
    lattice = [complex(x, y) for y in range(22, HEIGHT - 20, 12) for x in range(22, WIDTH - 20, 12)]
    offer("", [(at, 1) for at in chance.shuffled(lattice)], Mask(dry, sheet.lots), ROOM, 5)
    return spots


def _ground(sheet: Sheet, at: Point) -> str:
    if sheet.hills.touches(disc(at, 4)):
        return "hill"
    return "farm" if sheet.farmed.covers(at) else "headland" if sheet.farmed.touches(disc(at, 8)) else "open"
