"""The town map, in the manner of an inked survey plat.

The ground is drawn from the survey number alone, public sites are added to it, and secret sites go on an
overlay. The players' map is therefore the GM's with the overlay lifted off.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from townforge.chance import Chance
from townforge.draw import svg
from townforge.draw.geometry import Rect
from townforge.draw.survey.country import LANDS, Parcel, draw_growth, draw_parcels, enclose_parcels
from townforge.draw.survey.furniture import border, furniture, reserve_corners
from townforge.draw.survey.hills import Hill, draw_hills, raise_hills
from townforge.draw.survey.lie import Lie, choose_lie
from townforge.draw.survey.marks import draw_dwellings, draw_symbols, markers
from townforge.draw.survey.mask import area, disc
from townforge.draw.survey.shapes import HEIGHT, Mark, Plat, Site, Spot
from townforge.draw.survey.sheet import Sheet
from townforge.draw.survey.siting import Siter, reach
from townforge.draw.survey.spots import lots_wanted, settle, survey_spots
from townforge.draw.survey.township import plat_township
from townforge.draw.survey.village import settle_village
from townforge.draw.survey.waters import draw_ditch, draw_water

__all__ = ["Plat", "Site", "draw_plat", "survey_town"]


@dataclass(frozen=True)
class Survey:
    """Where everything is. The sheet already has its water, roads and lots."""

    sheet: Sheet
    lie: Lie
    corners: tuple[Rect, Rect]
    hills: Sequence[Hill]
    parcels: Sequence[Parcel]
    spots: Sequence[Spot]
    marks: Sequence[Mark]


def survey_town(plat: Plat) -> Survey:
    chance, sheet = Chance("plat") / plat.survey, Sheet()
    land, lie = LANDS[plat.land], choose_lie(plat, chance / "lie")
    banks = draw_water(sheet, plat.water, lie, chance / "water")
    if plat.ditch:
        draw_ditch(sheet, banks, lie, chance / "ditch")
    lay_streets = settle_village if plat.plan == "green" else plat_township
    roads, lots = lay_streets(sheet, lie, lots_wanted(plat.houses), chance / "streets")
    for lot in lots:
        sheet.draw("lot", svg.polygon(lot.corners))
        sheet.lots.add(area(lot.corners))
    spots = settle(lots, plat.houses, lie, chance / "dwellings")
    for spot in spots:
        if spot.ground == "dwelling":
            sheet.built.add(disc(spot.at, reach(spot, lie)))
    corners = reserve_corners(sheet, lie, chance / "corners")
    hills = raise_hills(sheet, land.hills, lie, chance / "hills")
    parcels = enclose_parcels(sheet, land, lie, chance / "parcels")
    spots += survey_spots(sheet, banks, roads, lie, chance / "spots")
    siter = Siter(sheet, spots, lie, chance / "sites")
    marks = [siter.place(site) for site in sorted(plat.sites, key=lambda site: site.secret)]
    return Survey(sheet, lie, corners, hills, parcels, spots, marks)


def draw_plat(plat: Plat) -> str:
    """The map as one `<svg>` element, 7 by 4.6 inches."""
    survey, chance = survey_town(plat), Chance("ink") / plat.survey
    sheet, overlay, lie = survey.sheet, Sheet(), survey.lie
    public = [mark for mark in survey.marks if not mark.site.secret]
    secret = [mark for mark in survey.marks if mark.site.secret]
    draw_hills(sheet, survey.hills, chance / "hills")
    draw_parcels(sheet, survey.parcels, chance / "parcels")
    draw_growth(sheet, LANDS[plat.land], chance / "growth")
    draw_dwellings(sheet, survey.spots, public, lie, chance / "dwellings")
    draw_symbols(sheet, public, lie)
    draw_symbols(overlay, secret, lie)
    return svg.picture(
        HEIGHT,
        [
            *sheet.elements(),
            *border(),
            *furniture(*survey.corners, lie),
            *overlay.elements(),
            *markers(public, lie),
            *markers(secret, lie, dash="2.1 1.4"),
        ],
    )
