from fractions import Fraction

import pytest

from townforge.errors import UserError
from townforge.rules.virtue_test import (
    Outcome,
    Trial,
    compare,
    instinct_to_choose,
    odds_of_passing,
    resolve,
    troubles_conscience,
)


def test_adian_tests_for_murder_and_keeps_his_humanity_on_a_win_or_a_tie():
    assert troubles_conscience(sin=2, morality=3)
    assert [resolve(Trial(3, 2), throw).passed for throw in ("win", "tie", "lose")] == [True, True, False]


def test_adian_does_not_test_for_theft():
    assert not troubles_conscience(sin=4, morality=3)


def test_arithon_out_of_blood_frenzies_on_a_tie_and_could_have_retested():
    starved = Trial(traits=2, difficulty=2, blood=0)
    assert starved.usable == 0
    assert resolve(starved, "tie") == Outcome(passed=False)
    assert starved.may_retest


def test_arithon_attacked_holds_only_on_a_win():
    fed = Trial(traits=2, difficulty=3, blood=10)
    assert [resolve(fed, throw).passed for throw in ("win", "tie", "lose")] == [True, False, False]


def test_marcus_is_unmoved_by_the_burning_haven():
    assert resolve(Trial(2, 4), compare("rock", "scissors")) == Outcome(passed=True)


def test_john_wins_his_retest_and_loses_a_trait_for_the_evening():
    assert resolve(Trial(2, 4), compare("paper", "scissors"), "win") == Outcome(passed=True, trait_spent=True)


def test_cassandra_ties_her_retest_and_is_deranged():
    assert resolve(Trial(2, 4), compare("paper", "scissors"), "tie") == Outcome(passed=False, deranged=True)


def test_a_tie_needs_more_traits_than_the_difficulty_and_the_blood_to_use_them():
    assert [Trial(*each).passes("tie") for each in ((3, 3), (4, 3), (4, 3, 3), (4, 3, 4))] == [False, True, False, True]


def test_instinct_gives_a_choice_above_double_the_difficulty():
    assert instinct_to_choose(2) == 5


def test_no_trait_means_no_retest():
    assert odds_of_passing(Trial(0, 1), retesting=True) == Fraction(1, 3)
    with pytest.raises(UserError, match="none to risk"):
        resolve(Trial(0, 1), "lose", "win")
