import contextlib
import pickle
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from townforge.chance import Chance
from townforge.dice import parse_dice, parse_ranges, range_faults
from townforge.errors import Problem, UserError, one_of
from townforge.workers import spread


def test_a_seed_gives_the_same_draws_for_good():
    chance = Chance("elm") / "folk" / 2
    assert [chance.between(1, 100) for _ in range(4)] == [100, 86, 44, 15]


def test_one_stream_does_not_disturb_another():
    root = Chance("elm")
    first = (root / "a").fraction()
    (root / "b").fraction()
    assert (root / "a").fraction() == first != (root / "b").fraction()


def test_weights_set_the_odds():
    chance = Chance("odds")
    picks = Counter(chance.weighted("ab", [3, 1]) for _ in range(4000))
    firsts = Counter(chance.shuffled("ab", [3, 1])[0] for _ in range(4000))
    assert picks["a"] == pytest.approx(3000, abs=120)
    assert firsts["a"] == pytest.approx(3000, abs=120)


def test_two_dice_have_their_bell():
    odds = parse_dice("2D6 + 1").odds()
    assert (min(odds), max(odds), odds[8]) == (3, 13, pytest.approx(1 / 6))


@pytest.mark.parametrize("text", ["", "d", "0d6", "2d0", "101d6", "100d1000", "d6+", "six"])
def test_impossible_dice_are_refused(text):
    with pytest.raises(UserError):
        parse_dice(text)


@pytest.mark.parametrize(
    ("text", "totals"), [("3", [3]), ("01-03", [1, 2, 3]), ("1 – 2", [1, 2]), ("11,12", [11, 12]), ("99-00", [99, 100])]
)
def test_ranges_are_read_as_people_write_them(text, totals):
    assert [total for span in parse_ranges(text) for total in span] == totals


def test_gaps_overlaps_and_strays_are_each_found():
    faults = range_faults(parse_dice("d10"), [parse_ranges(text) for text in ("1-3", "3-4", "7-9", "10-12")])
    assert [index for index, _ in faults] == [1, 2, 3]
    assert "5-6" in faults[1][1]


@given(st.text("0123456789d%+-–, to²٣", max_size=14))
def test_any_text_is_dice_or_a_range_or_is_refused(text):
    with contextlib.suppress(UserError):
        assert parse_dice(str(parse_dice(text))) == parse_dice(text)
    with contextlib.suppress(UserError):
        assert all(span.start < span.stop for span in parse_ranges(text))


def test_a_choice_is_found_in_any_case_or_else_suggested():
    assert one_of("Child Harm", ["child-harm", "fire"], "topic") == "child-harm"
    with pytest.raises(UserError, match="Did you mean fire"):
        one_of("fyre", ["child-harm", "fire"], "topic")


def test_an_error_keeps_its_lines_on_the_way_back_from_a_worker():
    error = UserError(Problem("a.yaml", 3, "Wrong."))
    assert str(pickle.loads(pickle.dumps(error))) == "a.yaml:3: Wrong."


def test_workers_keep_the_order_of_their_tasks():
    assert list(spread(abs, range(0, -30, -1), jobs=2)) == list(range(30))
