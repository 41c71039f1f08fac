"""The game's worked example is the main test: two brothers on a road, one of them with a gun."""

import builtins
import json
from pathlib import Path

import pytest

BROTHERS = ("play", "conflict", "You=3/4/3/3", "Zeke=4/3/3/3", "--real-dice", "--seed", "road")
ARGUMENT = """\
1 2 2 3 4 4
1 1 1 3 4 5 6
you use my brother 1d8 rolled 7
zeke use blood 1d6 rolled 6
you raise 3 4
see 3 4
raise 5 6
see 4 7
raise 2 2
see 6
raise 6 1
"""
FISTS = """\
escalate fighting
1 3 4 5 5 5 6
use fist fighting 1d8
4
see 4 3
raise 5 5
escalate fighting
1 1 2 2 2 5
see 5 2 2 1
"""
GUN = """\
escalate gunfighting
use gun 1d4+1d8 rolled 3 7
use good shot 2d6 rolled 2 4
raise 3 4
use disarming 2d8 rolled 3 8
see 6 1
raise 4 8
"""


def test_the_argument_ends_in_a_reversal_that_cannot_be_seen(cli):
    ran = cli(*BROTHERS, typed=ARGUMENT)
    assert "Zeke reverses the blow, and holds a 6" in ran.out
    assert "You to See 7. That needs more dice" in ran.out
    assert (ran.code, ran.err) == (0, "")


def test_the_fist_fight_costs_zeke_four_dice_and_the_stakes(cli):
    ran = cli(*BROTHERS, typed=ARGUMENT + FISTS + "give\nend\n1 1 4 5\n")
    assert ran.err == ""
    assert "Zeke takes the blow: 4d6 fallout." in ran.out
    assert "The stakes go to You." in ran.out
    assert "Zeke keeps a 2." in ran.out
    assert "The sum is 9." in ran.out
    assert "Experience, for rolling a 1" in ran.out


def test_the_slips_after_the_gun_are_refused_and_change_nothing(cli):
    ran = cli(*BROTHERS, typed=ARGUMENT + FISTS + GUN + "see 7 2 1 1 1 1\nsee 7 2 2\nsee 7 2 2 1\n")
    assert "Zeke escalates to gunfighting, with no new dice." in ran.out
    assert ran.err.splitlines() == [
        "Refused: Zeke has only 3 showing 1. The pool is: 7 2 2 1 1 1.",
        "Refused: 7 2 2 makes 11, too low to See 12. Add a die, escalate, bring in a trait or give.",
    ]
    assert "townforge play fallout 8d6" in ran.out


def test_undo_takes_back_a_give(cli):
    ran = cli(*BROTHERS, typed=ARGUMENT + FISTS + "give\nundo\n" + GUN)
    assert ran.err == ""
    assert "Zeke to See 12." in ran.out


def test_impossible_dice_are_asked_for_again(cli):
    ran = cli(*BROTHERS, typed="1 2 2 3 4 7\n1 2\nsix\n1 2 2 3 4 4\n")
    assert [line.split()[1] for line in ran.err.splitlines()] == ["6d6", "6d6", "'six'"]
    assert "You rolls 6d6: 4 4 3 2 2 1." in ran.out


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("raise 9 9", "has no 9"),
        ("raise 4", "two dice"),
        ("see 4", "no Raise to See"),
        ("escalate talking", "in that arena already"),
        ("escalate dancing", "Choose from: talking"),
        ("escalate fighting 3d6", "has stats"),
        ("use luck", "add its dice"),
        ("use luck 2d7", "not dice in this game"),
        ("use luck 999d6", "limit of 100"),
        ("use luck 1d6 rolled 7", "cannot roll 7"),
        ("you raise 4 4 with earth", "Ceremony works only on demons"),
        ("you raise 4 4 rolled 3", "Nothing is rolled"),
        ("nobody raise 4 4", "Choose from: You, Zeke"),
        ("rase 4 4", "Did you mean raise?"),
        ("join You=2d6", "in this conflict already"),
        ("undo", "nothing to undo"),
        ("give up", "by itself"),
        ("x" * 2000, "limit"),
    ],
)
def test_a_bad_move_is_refused_and_the_table_is_as_it_was(cli, line, reason):
    opening = "1 2 2 3 4 4\n1 1 1 3 4 5 6\n"
    ran = cli(*BROTHERS, typed=f"{opening}{line}\nshow\n")
    assert reason in ran.err
    assert ran.out.count("  Zeke  6 5 4 3 1 1 1  (talking)\n  You   4 4 3 2 2 1  (talking)\nZeke to Raise.") == 2
    assert ran.code == 0


def test_undoing_a_roll_does_not_give_new_dice(cli):
    ran = cli("play", "conflict", "A=3/3/3/3", "B=4d6", "--seed", "x", typed="a use x 9d10\nundo\na use x 9d10\n")
    rolls = [line for line in ran.out.splitlines() if "rolls 9d10" in line]
    assert len(rolls) == 2
    assert rolls[0] == rolls[1]


def test_blocks_come_from_saved_files(cli):
    cli("npcs", "--named", "--sorcerer", "--seed", "a", "--format", "json")
    cli("party", "--seed", "a", "--format", "json")
    typed = "witch use demon\nwitch use demon\nwitch use blood\nshow witch\n"
    ran = cli("play", "conflict", "Witch=npc1", "Storm=4d6", "--from", "output/npcs-a", typed=typed)
    assert "Witch rolls 4d" in ran.out
    assert "Blood 1d6 (used)" in ran.out
    assert ran.err.count("Each gives its dice once") == 1
    dog = json.loads(Path("output/dogs-a/party.json").read_text())["dogs"][0]
    armed = cli("play", "conflict", dog["name"], "--from", "output/dogs-a", typed="use gun\n")
    assert f"brings in: {dog['stats']['belongings'][3]['name']} (gun)." in armed.out
    missing = cli("play", "conflict", "Nobody", "--from", "output/dogs-a")
    assert missing.code == 1
    assert "No block is called 'Nobody'" in missing.err


def test_ctrl_c_leaves_quietly(cli, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(builtins, "input", interrupt)
    ran = cli("play", "conflict", "A=2d6", "B=2d6")
    assert (ran.code, ran.err) == (130, "")
    assert "left unfinished" in ran.out


@pytest.mark.parametrize(
    ("faces", "said", "unsaid"),
    [
        ("4 3 2", "next conflict only", "Lasting"),
        ("4 4 2", "Lasting, choose 1", "Experience"),
        ("6 5 1", "Experience", "Injured"),
        ("6 6 2", "Roll Body, and See 12", "next conflict"),
        ("8 8 2", "healer", "Roll Body"),
        ("10 10 2", "Dying", "Lasting"),
    ],
)
def test_fallout_follows_the_highest_two(cli, faces, said, unsaid):
    ran = cli("play", "fallout", "1d6", "2d10", "--rolled", faces)
    assert said in ran.out
    assert unsaid not in ran.out


def test_body_decides_how_bad_an_injury_is(cli):
    assert "so the sum is 16" in cli("play", "fallout", "2d8", "--rolled", "7 6", "--body", "2").out
    assert "no worse" in cli("play", "fallout", "2d8", "--rolled", "7 6", "--body", "99", "--seed", "a").out


@pytest.mark.parametrize("args", [["3d7"], ["0d6"], ["2d6+1"], ["2d6", "--rolled", "7 1"], ["60d6", "60d8"]])
def test_impossible_fallout_is_refused(cli, args):
    ran = cli("play", "fallout", *args)
    assert (ran.code, ran.out) == (1, "")
    assert ran.err
