import re
from dataclasses import replace
from itertools import combinations, product
from typing import get_args
from xml.etree import ElementTree

import pytest

from townforge.chance import Chance
from townforge.draw.plat import Plat, Site, draw_plat, survey_town
from townforge.draw.survey.glyphs import SYMBOLS
from townforge.draw.survey.mask import disc
from townforge.draw.survey.shapes import MARKER, on_sheet
from townforge.model.places import PlaceKind

LANDS = ["fields", "pasture", "orchard", "timber", "diggings", "flats", "marsh"]
OUTLYING = ["barn", "mill", "water", "well", "graves", "field", "yard", "mine", "grove", "wild", "road"]


def town(seed: int) -> Plat:
    chance = Chance("town") / seed
    kinds = ["hall", *["shop"] * chance.between(1, 4), *["house"] * chance.between(6, 12)]
    kinds += chance.shuffled(OUTLYING)[: chance.between(7, 11)]
    sites = [Site(f"s{i}", kind, i + 1, i > 8 and chance.odds(0.2)) for i, kind in enumerate(kinds)]
    water, plan = chance.pick(["creek", "river", "lake"]), chance.pick(["grid", "grid", "green"])
    return Plat(seed, LANDS[seed % 7], water, chance.odds(0.4), chance.between(12, 70), plan, sites)


def elements(plat: Plat) -> list[dict[str, str]]:
    return [{**node.attrib, "text": node.text or ""} for node in ElementTree.fromstring(draw_plat(plat))]


def places(plat: Plat) -> dict[str, tuple[complex, complex]]:
    return {mark.site.id: (mark.spot.at, mark.marker) for mark in survey_town(plat).marks}


def crowded(count: int) -> list[Site]:
    kinds = ["house", "hall", "shop", *OUTLYING]
    return [Site(f"s{i}", kinds[i % len(kinds)], i + 1, i % 5 == 4) for i in range(count)]


@pytest.mark.parametrize("plat", [*map(town, range(14)), *(replace(town(i), sites=crowded(300)) for i in (0, 5))])
def test_every_site_has_a_marker_on_the_sheet_that_overlaps_no_other(plat: Plat) -> None:
    markers = [marker for _, marker in places(plat).values()]
    assert {str(site.number) for site in plat.sites} <= {element["text"] for element in elements(plat)}
    assert all(on_sheet(marker, MARKER) for marker in markers)
    assert min(abs(a - b) for a, b in combinations(markers, 2)) > 2 * MARKER


@pytest.mark.parametrize("seed", range(8))
def test_the_players_map_is_the_gms_with_only_the_secret_marks_lifted_off(seed: int) -> None:
    plat = replace(town(seed), sites=crowded(30))
    gms, players = elements(plat), elements(replace(plat, sites=[site for site in plat.sites if not site.secret]))
    assert [element for element in gms if element in players] == players
    assert any("stroke-dasharray" in element for element in gms if element not in players)


@pytest.mark.parametrize("seed", range(8))
def test_appending_or_renumbering_moves_no_site(seed: int) -> None:
    plat = town(seed)
    before = places(plat)
    assert places(replace(plat, sites=[replace(site, number=site.number + 100) for site in plat.sites])) == before
    for kind, secret in product(["house", "shop", "mill"], [False, True]):
        after = places(replace(plat, sites=[*plat.sites, Site("new", kind, 99, secret)]))
        assert all(after[id][0] == spot for id, (spot, _) in before.items())
        assert all(after[site.id] == before[site.id] for site in plat.sites if not site.secret)


@pytest.mark.parametrize("seed", range(14))
def test_sites_stand_where_their_kind_belongs(seed: int) -> None:
    sites = [Site(kind, kind, 1, False) for kind in ("hall", "mill", "water", "wild")]
    survey = survey_town(replace(town(seed), sites=sites))
    hall, mill, water, wild = (mark.spot.at for mark in survey.marks)
    assert abs(hall - survey.lie.centre) < 80
    assert abs(wild - survey.lie.centre) > 150
    assert survey.sheet.wet.touches(disc(mill, 10))
    assert survey.sheet.wet.touches(disc(water, 4))
    assert sum(spot.ground == "dwelling" for spot in survey.spots) == town(seed).houses


@pytest.mark.parametrize("seed", range(14))
def test_a_village_has_its_church_in_the_middle_and_its_stones_outside(seed: int) -> None:
    sites = [Site(kind, kind, 1, False) for kind in ("church", "tower", "stones")]
    survey = survey_town(replace(town(seed), plan="green", sites=sites))
    church, tower, stones = (abs(mark.spot.at - survey.lie.centre) for mark in survey.marks)
    assert church < 80
    assert church < tower
    assert stones > 100


def test_every_kind_of_place_has_a_symbol_of_its_own() -> None:
    kinds = get_args(get_args(PlaceKind)[0])
    assert len({SYMBOLS[kind]["body"] for kind in kinds}) == len(kinds)


@pytest.mark.parametrize(("plan", "water", "houses"), [*product(["grid", "green"], ["creek", "lake"], [0, 300])])
def test_an_empty_or_overfull_town_is_still_drawn(plan: str, water: str, houses: int) -> None:
    assert elements(Plat(-7, "flats", water, True, houses, plan, []))


def test_the_survey_number_alone_makes_another_map() -> None:
    assert draw_plat(town(1)) == draw_plat(town(1))
    assert len({places(replace(town(1), survey=survey))["s0"] for survey in range(10)}) == 10


def test_the_picture_is_plain_svg_and_light() -> None:
    pictures = [draw_plat(town(seed)) for seed in range(7)]
    assert set(re.findall(r"<(\w+)", "".join(pictures))) == {"svg", "rect", "path", "text"}
    assert sum(map(len, pictures)) / len(pictures) < 46_000
    assert max(picture.count("<path") for picture in pictures) < 50
