from collections import Counter
from fractions import Fraction

import pytest

from townforge.chance import Chance
from townforge.errors import UserError
from townforge.rules import encounter as game
from townforge.rules.encounter import Range, Rules
from townforge.rules.encounter_odds import most_rolls, odds
from townforge.rules.seekers import parse_player, seat

RULES = Rules(
    die=20, holy_die=12, diabolical_die=30, lowest=2, highest=19, widen=2, nudge=2, unwavering=3, deep_thinker=2
)


def seeker(typed="Farsipal:8", *rolls):
    (one,) = seat(RULES, [parse_player(typed)], "Purity", thesis_is_set=True)
    for roll in rolls:
        one = game.after_roll(RULES, one, roll)
    return one


def test_farsipal_rolls_4_then_12_then_8_and_comes_out_with_both_ideals():
    steps = [seeker("Farsipal:8", *[4, 12, 8][:count]) for count in (1, 2, 3)]
    assert [(str(step.range), step.done) for step in steps] == [("6-8", False), ("6-10", False), ("6-10", True)]
    assert steps[-1].sides == ("under", "over", "inside")
    assert steps[-1].ending == "both"


def test_had_farsipal_rolled_8_first_he_would_have_finished_with_neither_ideal():
    assert (seeker("Farsipal:8", 8).done, seeker("Farsipal:8", 8).ending) == (True, "at_once")


def test_had_farsipal_never_rolled_under_he_would_have_gained_only_insolence():
    assert seeker("Farsipal:8", 12, 15, 9).ending == "antithesis"


def test_rolling_only_under_confirms_the_thesis():
    assert seeker("Farsipal:8", 4, 1, 5).ending == "thesis"


def test_the_range_stays_on_the_track():
    assert seeker("A:2", 1).range == Range(1, 2)
    assert seeker("A:19", 20, 30).range == Range(19, 20)


@pytest.mark.parametrize(
    ("typed", "rule"),
    [
        ("A:1", "2 to 19"),
        ("A:20", "2 to 19"),
        ("A:-3", "2 to 19"),
        ("A:6-8", "Only an Unwavering"),
        ("A:5-8:unwavering", "up to 3"),
        ("A:8-6:unwavering", "runs backward"),
        ("A:eight", "NAME:NUMBER"),
        (":8", "NAME:NUMBER"),
        ("A:8:open-mined", "Did you mean open-minded"),
        ("A:8::Thrift", "firmly-held"),
    ],
)
def test_an_illegal_declaration_is_refused_with_its_rule(typed, rule):
    with pytest.raises(UserError, match=rule):
        seeker(typed)


def test_a_firmly_held_ideal_may_be_brought_into_any_vision():
    assert seeker("A:8:Firmly Held:thrift").thesis == "Thrift"


def test_two_players_may_not_share_a_name():
    with pytest.raises(UserError, match="Two players"):
        seat(RULES, [parse_player("Ann:8"), parse_player("ann:9")], "Purity", thesis_is_set=False)


@pytest.mark.parametrize(
    ("held", "dice"), [("", [20, 20, 30]), ("holy-place", [20, 12, 30]), ("diabolical-presence", [20, 20, 20])]
)
def test_the_ground_and_the_player_choose_the_die(held, dice):
    assert [game.die_for(RULES, seeker(f"A:8:{held}"), ground) for ground in game.GROUNDS] == dice


def test_a_roll_moves_only_the_way_that_the_modification_allows_and_stays_on_the_die():
    assert game.nudges(RULES, seeker("A:8"), 7, 20) == []
    assert game.nudges(RULES, seeker("A:8:open-minded"), 19, 20) == [1]
    assert game.nudges(RULES, seeker("A:8:unquestioning"), 7, 20) == [-2, -1]


def test_a_witch_hunter_may_fight_on_the_declared_number_or_less():
    assert [game.may_fight(seeker("A:8:witch-hunter", 15), roll) for roll in (1, 8, 9)] == [True, True, False]
    assert not game.may_fight(seeker("A:8"), 1)


def test_a_deep_thinker_starts_again_once():
    once = seeker("A:8:deep-thinker", 4, 7)
    assert game.may_go_on(RULES, once)
    assert game.going_on(once).range == Range(8, 8)
    assert not game.may_go_on(RULES, game.after_roll(RULES, game.going_on(once), 8))


@pytest.mark.parametrize("die", [12, 20, 30])
@pytest.mark.parametrize("number", [2, 8, 13, 19])
def test_the_odds_agree_with_simulation(number, die):
    chance, start, games = Chance("odds") / number / die, seeker(f"A:{number}"), 4000
    endings, rolls = Counter(), 0
    for _ in range(games):
        one = start
        while not one.done:
            one = game.after_roll(RULES, one, chance.between(1, die))
        endings[one.ending] += 1
        rolls += len(one.sides)
    exact = odds(RULES, start.range, die)
    assert sum(exact.endings.values()) == 1
    assert {each: endings[each] / games for each in game.ENDINGS} == pytest.approx(
        {each: float(share) for each, share in exact.endings.items()}, abs=0.025
    )
    assert rolls / games == pytest.approx(float(exact.rolls), rel=0.03)


def test_the_odds_are_exact_and_mirror_each_other():
    low, high = (odds(RULES, Range(number, number), 20).endings for number in (5, 16))
    assert low["at_once"] == Fraction(1, 20)
    assert (low["thesis"], low["antithesis"]) == (high["antithesis"], high["thesis"])


def test_the_longest_run_is_ten_misses():
    assert seeker("A:10", *[1] * 5, *[20] * 5).range == Range(1, 20)
    assert most_rolls(RULES) == 11
