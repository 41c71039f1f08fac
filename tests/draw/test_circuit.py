from itertools import combinations, cycle
from xml.etree import ElementTree

import pytest

from townforge.draw.circuit import MOST_STOPS, Stop, draw_circuit
from townforge.draw.survey.country import LANDS


def lettering(svg):
    texts = ElementTree.fromstring(svg).iterfind(".//{*}text")
    return {text.text: complex(float(text.get("x")), float(text.get("y"))) for text in texts}


@pytest.mark.parametrize("count", [1, 2, 5, 9, MOST_STOPS])
def test_every_town_is_numbered_and_named_well_apart_on_the_sheet(count):
    stops = [Stop(number, f"Town {number}", land) for number, land in zip(range(1, count + 1), cycle(LANDS))]
    found = lettering(draw_circuit(stops, "elm", goes_on=True))
    assert set(found) == {text for stop in stops for text in (stop.name, str(stop.number))}
    assert all(20 < at.real < 484 and 20 < at.imag < 320 for at in found.values())
    assert all(abs(found[one.name] - found[other.name]) > 60 for one, other in combinations(stops, 2))


def test_a_name_stays_text():
    assert "<b> & Co" in lettering(draw_circuit([Stop(1, "<b> & Co", "marsh")], "elm"))
