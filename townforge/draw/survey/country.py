"""The country round the town: hills, worked land, and what grows on the rest."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from townforge.chance import Chance
from townforge.draw import svg
from townforge.draw.geometry import Point, Rect, heading
from townforge.draw.survey.glyphs import BEAST, FRUIT, GRIT, HEAP, PINE, REEDS, SCRUB, TREE, TUFT, Glyph
from townforge.draw.survey.lie import Lie, wave
from townforge.draw.survey.mask import Mask, area, disc
from townforge.draw.survey.shapes import HEIGHT, on_sheet
from townforge.draw.survey.sheet import Sheet


@dataclass(frozen=True)
class Land:
    hills: int
    parcels: int
    crops: Sequence[str]
    tree: Glyph
    wooded: float  # The share of open ground that is under trees.
    cover: Sequence[Glyph]
    covered: float  # The share of the rest that has some of `cover` on it.
    stony: bool = False


_TILLED = ("furrow", "furrow", "stubble", "seedling")
LANDS = {
    "fields": Land(1, 30, (*_TILLED, *_TILLED, "fallow"), TREE, 0.16, [TUFT], 0.12),
    "pasture": Land(3, 9, ("stock", "stock", "stock", "stubble"), TREE, 0.1, [TUFT], 0.22),
    "orchard": Land(1, 12, ("fruit", "fruit", "fruit", "seedling", "furrow"), TREE, 0.08, [TUFT], 0.1),
    "timber": Land(2, 3, _TILLED, PINE, 0.55, [TUFT], 0.08),
    "diggings": Land(4, 1, _TILLED, PINE, 0.1, [HEAP, SCRUB], 0.11, stony=True),
    "flats": Land(2, 3, ("stubble", "seedling", "stock"), TREE, 0, [SCRUB], 0.14, stony=True),
    "marsh": Land(1, 4, ("furrow", "stock", "stubble"), TREE, 0.1, [REEDS, REEDS, TUFT], 0.33),
}


@dataclass(frozen=True)
class Parcel:
    rect: Rect
    crop: str


def enclose_parcels(sheet: Sheet, land: Land, lie: Lie, chance: Chance) -> list[Parcel]:
    """Fields nearest the town first. Roads and streams are drawn over them, so a field may lie across one."""
    strips = lie.form == "green"
    size = complex(chance.uniform(50, 62), chance.uniform(38, 46))
    along = lie.along * (heading(chance.uniform(-0.5, 0.5)) if strips else 1)
    favoured = lie.centre + heading(chance.uniform(0, math.tau)) * 60
    barred = Mask(sheet.lots, sheet.hills, sheet.built)
    cells = []
    for row in range(-5, 6):
        shift = chance.fraction() if strips else 0.5
        for column in range(-6, 6):
            at = lie.centre + along * complex((column + shift) * size.real, (row + 0.5) * size.imag)
            if on_sheet(at, -6):
                cells.append((abs(at - favoured) + chance.uniform(0, 70), at))
    parcels: list[Parcel] = []
    for _, at in sorted(cells, key=lambda cell: cell[0]):
        if len(parcels) >= land.parcels + (5 if strips else 0):
            break
        whole = Rect(at, size.real / 2 - 1.5, size.imag / 2 - 1.5, along)
        halves = [
            whole._replace(centre=at + along * way * size.real / 4, half_width=size.real / 4 - 1.5) for way in (1, -1)
        ]
        halves += [
            whole._replace(centre=at + along * way * size.imag / 4, half_height=size.imag / 4 - 1.5)
            for way in (1j, -1j)
        ]
        for rect in (whole, *halves):
            if barred.covers_any([rect.centre, *rect.corners()]) or sheet.wet.covers_any(rect.corners()):
                continue
            patch = area(rect.corners())
            if not barred.touches(patch) and sheet.wet.share(patch) < 0.04 and sheet.ways.share(patch) < 0.2:
                crop = chance.pick(land.crops)
                if strips and (crop in _TILLED or len(parcels) >= land.parcels):
                    crop = "strips"
                if chance.odds(0.5):
                    rect = Rect(rect.centre, rect.half_height, rect.half_width, along * 1j)
                parcels.append(Parcel(rect, crop))
                sheet.farmed.add(patch)
                break
    return parcels


def draw_parcels(sheet: Sheet, parcels: Sequence[Parcel], chance: Chance) -> None:
    taken = Mask(sheet.wet, sheet.ways, sheet.built)
    for i, parcel in enumerate(parcels):
        rect, luck = parcel.rect, chance / i
        if parcel.crop == "strips":
            _strips(sheet, rect, luck)
            continue
        sheet.draw("boundary", svg.polygon(rect.corners()))
        if parcel.crop in _TILLED:
            reach = rect.along * (rect.half_width - 2)
            for offset in _spaced(rect.half_height, 2.9 if parcel.crop == "furrow" else 3.6):
                at = rect.centre + rect.along * offset * 1j
                sheet.draw(parcel.crop, svg.stroke(at - reach, at + reach))
            continue
        if parcel.crop == "stock":
            sheet.draw("post", svg.polygon(rect.corners()))
        step = 11 if parcel.crop == "fruit" else 13
        for x in _spaced(rect.half_width, step):
            for y in _spaced(rect.half_height, step):
                at, glyph = rect.centre + rect.along * complex(x, y), FRUIT
                if parcel.crop != "fruit":
                    at += complex(luck.uniform(-2.5, 2.5), luck.uniform(-2.5, 2.5))
                    glyph = luck.pick([BEAST if parcel.crop == "stock" else TUFT, TUFT, {}])
                flip = glyph is BEAST and luck.odds(0.5)
                if on_sheet(at) and not taken.touches(disc(at, 4)):
                    sheet.stamp(glyph, at, 1, flip)


def _spaced(half: float, step: float) -> list[float]:
    count = max(1, round(2 * half / step))
    return [half * ((2 * i + 1) / count - 1) for i in range(count)]


def _strips(sheet: Sheet, rect: Rect, chance: Chance) -> None:
    """A furlong of strips, each in the reversed S that a plough team leaves."""
    count, length, bend = max(2, round(rect.half_height / 3)), rect.half_width, chance.uniform(1.4, 2.6)

    def ridge(share: float) -> list[Point]:
        y = rect.half_height * (2 * share / count - 1)
        offsets = ((-1, 0), (-0.5, bend), (0.5, -bend), (1, 0))
        return [rect.centre + rect.along * complex(x * length, y + dy) for x, dy in offsets]

    ridges = [ridge(i) for i in range(count + 1)]
    sheet.draw("boundary", svg.smooth(ridges[0]) + "L" + svg.smooth(ridges[-1][::-1])[1:] + "Z")
    sheet.draw("furrow", *map(svg.smooth, ridges[1:-1]))
    for i in range(count):
        if chance.odds(0.35):
            sheet.draw(chance.pick(["seedling", "stubble"]), svg.smooth(ridge(i + 0.5)))


def draw_growth(sheet: Sheet, land: Land, chance: Chance) -> None:
    """Every draw is made whether or not its ground is free, so that a new site clears only its own ground."""
    taken = Mask(sheet.wet, sheet.ways, sheet.built, sheet.lots, sheet.farmed, sheet.hills)
    east, south, skew = wave(chance, 1, 25), wave(chance, 1, 18), wave(chance, 1, 22)
    columns, rows = range(svg.WIDTH // 12 - 1), range(HEIGHT // 11 - 1)
    easts, souths = [east(i) for i in columns], [south(i) for i in rows]
    skews = [skew(i) for i in range(len(columns) + len(rows))]
    places = []
    for row in rows:
        for column in columns:
            luck = chance.fraction()
            at = complex(
                7 + column * 12 + row % 2 * 6 + int(luck * 331 % 1 * 5), 10 + row * 11 + int(luck * 53 % 1 * 5)
            )
            places.append((easts[column] + souths[row] + skews[column + row] + luck * 0.7, at, luck))
    treeline = sorted(place[0] for place in places)[min(len(places) - 1, int(len(places) * (1 - land.wooded)))]
    for lushness, at, luck in places:
        whim, scale = luck * 97 % 1, 1.0
        if taken.covers(at):
            continue
        if (lushness > treeline and whim < 0.85) or whim < 0.012:
            glyph, scale = land.tree, (1, 1.1, 1.2)[int(luck * 3)]
        elif whim < 0.4 and sheet.wet.covers_any((at + 12, at - 12, at + 12j, at - 12j)):
            glyph = REEDS if REEDS in land.cover else land.tree
        elif whim > 1 - land.covered:
            glyph = land.cover[int(luck * len(land.cover))]
        elif land.stony and whim > 0.5 and lushness < 0.4:
            glyph = GRIT[int(luck * len(GRIT))]
        else:
            continue
        if not taken.touches(disc(at, 5)):
            sheet.stamp(glyph, at, scale)
