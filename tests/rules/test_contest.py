from itertools import product

import pytest

from townforge.chance import Chance
from townforge.errors import UserError
from townforge.packs.morals import NumbersRow
from townforge.rules import contest
from townforge.rules.contest import Soul, Stake, Verdict, judge, odds_of_winning, paid, pools, roll_contest, shares


def test_the_worked_contest_is_won_with_five_dice():
    assert judge([10, 9, 7, 6, 5, 3], [10, 9, 7, 7, 7, 2]) == Verdict(first_wins=False, dice=5)


def test_seven_virtue_spending_four_rolls_eleven_and_keeps_three():
    soul, stake = Soul(virtue=7, sin=2), Stake(virtue_spent=4)
    assert pools(soul, stake) == (11, 2)
    assert paid(soul, stake) == Soul(3, 2)


def test_sin_taken_buys_dice_without_joining_the_other_pool():
    soul, stake = Soul(1, 1), Stake(helps=2, secret_vice=2, sin_taken=3)
    assert pools(soul, stake) == (6, 3)
    assert paid(soul, stake) == Soul(1, 4)


def test_virtue_and_sin_have_floors():
    with pytest.raises(UserError, match="Virtue can never go below 0"):
        paid(Soul(2, 1), Stake(virtue_spent=3))
    with pytest.raises(UserError, match="Sin can never go below 1"):
        Soul(1, 0)


def test_a_side_that_runs_out_loses_and_a_full_tie_decides_nothing():
    assert judge([9, 4], [9, 4, 1]) == Verdict(False, 3)
    assert judge([], [2]) == Verdict(False, 1)
    assert judge([3, 8], [8, 3]) is None


@pytest.mark.parametrize(("first", "second"), [(1, 1), (2, 1), (2, 3), (3, 3), (0, 2)])
def test_the_odds_match_a_count_of_every_roll(first, second):
    rolls = product(range(1, 5), repeat=first + second)
    wins = [verdict.first_wins for roll in rolls if (verdict := judge(roll[:first], roll[first:]))]
    assert odds_of_winning(first, second, 4) == pytest.approx(sum(wins) / len(wins))


def test_a_full_tie_is_rolled_again():
    rolls = [roll_contest(1, 1, 2, Chance("tie") / n) for n in range(40)]
    assert all(mine != theirs for mine, theirs, _ in rolls)


def test_odd_dice_in_a_dispute_go_to_the_first_of_a_side():
    assert shares(5, 3) == [3, 1, 1]
    assert shares(1, 2) == [1, 0]


def test_failing_to_turn_the_cheek_costs_the_dice_lost_by():
    assert contest.turned_cheek(Soul(2, 1), Verdict(False, 3)) == Soul(2, 4)
    assert contest.turned_cheek(Soul(2, 1), Verdict(True, 3)) == Soul(2, 1)


def test_ratings_change_between_scenes(pack):
    assert [contest.weakened(rating) for rating in (2, 1, 0)] == [1, 0, None]
    assert contest.deepened(2) == 3
    assert contest.cost_of_cure(3, pack.rows("congregation_numbers", NumbersRow)[0]) == 15
