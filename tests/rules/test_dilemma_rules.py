import pytest

from townforge.packs.morals import ScaleRow
from townforge.rules.dilemma import Price, price, primary, ranking_faults


def ranking(loyalties, beliefs):
    return [(f"L{n}", "loyalty") for n in range(loyalties)] + [(f"B{n}", "belief") for n in range(beliefs)]


@pytest.fixture
def scale(pack):
    return pack.rows("dilemma_scale", ScaleRow)[0]


def test_the_least_penalty_is_two_or_ten(scale):
    assert price(ranking(6, 4), ["L1", "B0"], scale) == Price(2, 1, 10, 5, 7)


def test_three_values_with_the_primary_cost_four_or_twenty(scale):
    assert price(ranking(6, 4), ["L0", "L2", "B0"], scale) == Price(4, 2, 20, 10, 9)


def test_experience_is_a_share_of_the_gap_between_levels(scale):
    assert price(ranking(6, 4), ["L1", "B0"], scale).points(20_000 - 10_000) == 700


def test_a_serious_value_counts_twice_but_never_three_times(scale):
    assert price(ranking(6, 4), ["L0", "B0"], scale, serious="B0").penalty == 4
    assert price(ranking(6, 4), ["L0", "B0"], scale, serious="L0").penalty == 3


def test_the_primary_heads_the_larger_group():
    assert [primary(ranking(n, 10 - n)) for n in (3, 4, 5, 7)] == ["B0", "B0", "L0", "L0"]


def test_three_to_seven_loyalties_are_legal():
    assert [n for n in range(11) if not list(ranking_faults(ranking(n, 10 - n)))] == [3, 4, 5, 6, 7]


@pytest.mark.parametrize(
    ("values", "rule"),
    [
        (ranking(5, 4), "exactly 10 values"),
        (ranking(8, 2), "at least 3 beliefs"),
        (ranking(2, 8), "at least 3 loyalties"),
        (ranking(5, 5)[::-1], "Every loyalty outranks every belief"),
        ([*ranking(5, 4), ("B0", "belief")], "B0 is listed 2 times"),
    ],
)
def test_an_illegal_list_is_told_its_rule(values, rule):
    [fault] = ranking_faults(values)
    assert rule in fault
