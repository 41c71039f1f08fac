from dataclasses import replace

import pytest

from townforge.chance import Chance
from townforge.errors import UserError
from townforge.rules.conflict import Blow, Conflict, add_kept, give, lend, make_raise, pass_turn, see
from townforge.rules.sides import Asset, Side, bring_in, escalate

WORDS, EARTH = Blow("words", 4), Blow("earth", 8, ceremony=True)
STATS = {"acuity": 2, "body": 3, "heart": 4, "will": 5}


def highest(_, pool):
    return pool


def three(**changes):
    ann, bob = Side("Ann", dice=(6, 6, 3, 2, 1)), Side("Bob", dice=(5, 4, 2, 2, 1))
    return Conflict((bob, replace(Side("Cy", dice=(6, 5, 4, 3, 3, 1)), **changes), ann))


def raised(conflict, who, faces, *targets, blow=WORDS):
    return make_raise(conflict, conflict.side(who), faces, [conflict.side(name) for name in targets], blow)


def seen(conflict, who, *faces):
    return see(conflict, conflict.side(who), faces)


def test_several_sides_go_by_best_roll_and_each_target_sees():
    with pytest.raises(UserError, match="Ann's turn"):
        raised(three(), "Bob", (5, 4), "Ann")
    with pytest.raises(UserError, match="whom"):
        raised(three(), "Ann", (3, 2))
    conflict = raised(three(), "Ann", (3, 1), "Bob", "Cy")
    assert [side.name for side in conflict.order] == ["Ann", "Cy", "Bob"]
    conflict = seen(conflict, "Cy", 3, 1)
    assert conflict.due.name == "Bob"
    conflict = seen(conflict, "Bob", 2, 2)
    assert (conflict.pending, conflict.due.name) == (None, "Cy")
    assert pass_turn(conflict, conflict.due).due.name == "Bob"


def test_a_reversing_die_must_be_part_of_the_next_raise():
    conflict = seen(raised(three(), "Ann", (2, 1), "Cy"), "Cy", 6)
    with pytest.raises(UserError, match="reversed with a 6"):
        raised(conflict, "Cy", (5, 4), "Ann")
    after = raised(conflict, "Cy", (6, 1), "Ann")
    assert after.pending.total == 7
    assert sorted(after.side("Cy").dice) == [3, 3, 4, 5]


def test_help_adds_to_a_see_without_making_it_a_blow_and_costs_half_a_raise():
    conflict = raised(three(), "Ann", (6, 6), "Cy")
    conflict = lend(conflict, conflict.side("Bob"), conflict.side("Cy"), (4,))
    with pytest.raises(UserError, match="helped already"):
        lend(conflict, conflict.side("Bob"), conflict.side("Cy"), (5,))
    conflict = seen(conflict, "Cy", 5, 3)
    assert conflict.side("Cy").fallout == ()
    conflict = pass_turn(conflict, conflict.due)
    with pytest.raises(UserError, match="with one"):
        raised(conflict, "Bob", (5, 2), "Ann")
    assert raised(conflict, "Bob", (5,), "Ann").pending.total == 5


def test_help_adds_to_a_raise():
    conflict = three()
    conflict = lend(conflict, conflict.side("Bob"), conflict.side("Ann"), (5,))
    assert raised(conflict, "Ann", (3, 2), "Cy").pending.total == 10


def test_ceremony_sets_the_fallout_against_the_demonic_alone():
    with pytest.raises(UserError, match="Ceremony"):
        raised(three(), "Ann", (6, 3), "Cy", blow=EARTH)
    conflict = raised(three(demonic=True), "Ann", (6, 3), "Cy", blow=EARTH)
    assert seen(conflict, "Cy", 3, 3, 4).side("Cy").fallout == (8, 8, 8)


def test_powers_spare_a_fallout_die_and_worsen_a_blow():
    conflict = seen(raised(three(spares=1, worsens=1), "Ann", (6, 3), "Cy"), "Cy", 3, 3, 4)
    assert conflict.side("Cy").fallout == (4, 4)
    assert raised(conflict, "Cy", (6, 5), "Ann").pending.size == 6
    assert raised(conflict, "Cy", (6, 5), "Ann", blow=Blow("gun", 10)).pending.size == 10


def test_each_stat_and_trait_comes_in_once():
    demon = Asset("Demon", (10,), arenas=("fighting", "gunfighting"))
    side, counts = Side("Ann", STATS, (demon,)), []
    for arena in ("talking", "physical", "fighting", "gunfighting", "talking"):
        side = escalate(side, arena, highest)
        counts.append(len(side.dice))
    assert counts == [6, 9, 15, 15, 15]
    with pytest.raises(UserError, match="once"):
        bring_in(side, Asset("demon", (4,)), highest)


def test_giving_keeps_the_best_die_for_the_start_of_a_follow_up():
    conflict = raised(three(), "Ann", (6, 6), "Cy")
    conflict = give(conflict, conflict.side("Cy"))
    assert (conflict.side("Cy").kept, conflict.due.name, conflict.decided) == (6, "Bob", False)
    assert give(conflict, conflict.due).decided
    with pytest.raises(UserError, match="before the first Raise"):
        add_kept(conflict, conflict.due, (6,))
    assert add_kept(three(), three().side("Bob"), (9,)).due.name == "Bob"


def test_any_run_of_moves_ends_without_making_dice_or_giving_the_turn_to_someone_who_gave():
    for seed in range(150):
        play_at_random(three(), Chance(str(seed)))


def play_at_random(conflict, chance):
    while not conflict.decided:
        side, other = chance.pick(conflict.standing), chance.pick(conflict.sides)
        faces = tuple(chance.shuffled(side.dice + side.held)[: chance.between(1, 3)])
        before = sum(len(each.dice + each.held + each.gifts) for each in conflict.sides)
        try:
            match verb := chance.pick("rsl" * 15 + "ppg"):
                case "r":
                    conflict = raised(conflict, side.name, faces, other.name)
                case "s":
                    conflict = see(conflict, side, faces)
                case "l":
                    conflict = lend(conflict, side, other, faces)
                case _:
                    conflict = (pass_turn if verb == "p" else give)(conflict, side)
        except UserError:
            continue
        assert sum(len(each.dice + each.held + each.gifts) for each in conflict.sides) <= before
        assert not conflict.due.gave
