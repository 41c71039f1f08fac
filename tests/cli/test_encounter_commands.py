import json
from pathlib import Path

import pytest

SHORT_TOWN = """\
name: Candlewick
people:
  amos: Amos Pruitt
troubles:
  - stages:
      - stage: pride
        text: $amos doubled the toll.
"""
SAVED, HANDOUT = Path("output/v/encounter.yaml"), Path("output/v/encounter.md")


@pytest.fixture
def make(cli):
    return lambda *args: cli("encounter", "--seed", "elm", "--name", "V", "--format", "md,html,json", *args)


@pytest.fixture
def play(cli):
    def run(*args, typed=""):
        ran = cli("play", "encounter", "--seed", "elm", *args, typed=typed)
        ran.out = " ".join(ran.out.split())
        return ran

    return run


def test_the_handout_holds_every_scene_and_the_odds(make):
    assert make().code == 0
    handout, data = HANDOUT.read_text(), json.loads(Path("output/v/encounter.json").read_text())
    assert [handout.count(f"**{label}** ") for label in ("Ask", "Under", "Over", "Inside")] == [11, 12, 12, 12]
    assert "| **8** | 5.0 | 7.9 | 22.8 | 64.3 | 4.1 |" in handout
    assert all(reward["text"] in handout for reward in data["rewards"])
    assert len(data["odds"]) == 18 * 3


def test_renaming_an_ideal_in_the_saved_file_reaches_every_scene(cli, make):
    make("--thesis", "Mastery")
    SAVED.write_text(SAVED.read_text().replace("name: Mastery", "name: Horsemanship"))
    assert cli("render", SAVED, "--format", "md").code == 0
    assert "Mastery" not in HANDOUT.read_text()
    assert HANDOUT.read_text().count("Horsemanship bids you") == 9


def test_a_bad_edit_is_reported_by_its_line(cli, make):
    make()
    lines = SAVED.read_text().replace("$antithesis bids", "$antithisis bids", 1).splitlines()
    SAVED.write_text("\n".join(lines))
    ran = cli("render", SAVED)
    assert ran.code == 1
    assert ran.err.startswith(f"{SAVED}:")
    assert "Did you mean $antithesis?" in ran.err


def test_the_gms_words_stay_text(make):
    assert make("--thesis", "<i>$x</i>", "--question", "Is it $5 or {{ 6 }}?", "--place", "$place").code == 0
    page = Path("output/v/encounter.html").read_text()
    assert "<i>$x" not in page
    assert all(text in page for text in ("&lt;i&gt;$x", "Is it $5 or {{ 6 }}?", "You are at $place"))


def test_a_short_hand_written_town_is_enough(make):
    Path("town.yaml").write_text(SHORT_TOWN)
    assert make("--town", "town.yaml").code == 0
    assert "**What they learn.** Amos doubled the toll." in HANDOUT.read_text()
    assert HANDOUT.read_text().count("has the face of Amos Pruitt") == 11


@pytest.mark.parametrize(
    ("town", "args", "complaint"),
    [
        ("name: Candlewick", [], "no trouble"),
        ("name: Candlewick\ntroubles: {stages: {stage: sin, text: Theft.}}", [], "nobody"),
        (SHORT_TOWN, ["--stage", "murder"], "Choose from: pride"),
    ],
)
def test_a_town_with_too_little_in_it_is_refused(make, town, args, complaint):
    Path("town.yaml").write_text(town)
    ran = make("--town", "town.yaml", *args)
    assert (ran.code, complaint in ran.err, Path("output").exists()) == (1, True, False)


def test_farsipals_vision_plays_as_it_is_told(play):
    out = play("--antithesis", "Insolence", "--player", "Farsipal:8::Purity", typed="4\n12\n8\n").out
    assert "4, under 8: Purity prevails. The range is now 6-8." in out
    assert "12, over 6-8: Insolence prevails. The range is now 6-10." in out
    assert "8, inside 6-10: Synthesis, in Purity-in-Insolence." in out
    assert "Farsipal (under, over, inside): Deepened in both." in out


def test_players_drop_out_as_they_reach_synthesis(play):
    out = play(typed="Ann:8\nBo:12\n\n8\n20\n13\n").out
    assert (out.count("Ann, at"), out.count("Bo, at")) == (1, 2)
    assert "Ann (inside): At ease." in out
    assert "Bo (over, inside): Shaken." in out


def test_modifications_are_offered_and_counted(play):
    held = "open-minded,relic-of-virtues,deep-thinker,deep-lore,witch-hunter"
    out = play("--player", f"Ann:8:{held}", typed="20\nreroll\n6\n+2\ny\ny\n8\n\nn\n").out
    assert "Ann (inside, inside)" in out
    assert all(
        said in out for said in ("takes flesh", "has Deep Lore", "has a further reward. ", "gave up 1 possession")
    )


def test_a_slip_is_asked_again_and_a_roll_can_be_undone(play):
    ran = play("--player", "Ann:8", typed="21\n4\nundo\n8\n")
    assert "A d20 shows 1 to 20" in ran.err
    assert "Ann (inside)" in ran.out


def test_quitting_shows_where_everyone_stands(play):
    assert play("--player", "Ann:8", typed="4\nquit\n").out.endswith("Ann: 6-8 (under)")


def test_when_the_scenes_run_out_the_adversary_is_faced_again(make, play):
    make("--spares", "0", "--ground", "diabolical")
    out = play(SAVED, "--player", "Ann:19", typed="30\n" * 6 + "20\n").out
    assert out.count(", again ") == 2
    assert "The journey's end" in out


def test_auto_finishes_for_everyone_and_repeats_with_its_seed(play):
    players = [word for number in range(2, 14) for word in ("--player", f"P{number}:{number}:unquestioning")]
    out = play("--auto", *players).out
    assert out.count("inside): ") == 12
    assert out == play("--auto", *players).out


def test_each_player_may_bring_an_ideal_and_ends_by_it(play):
    out = play("--player", "Ann:8::Empathy", "--player", "Bo:8::Mastery", typed="1\n1\n8\n8\n").out
    assert "Ann (under, inside): Confirmed in Empathy." in out
    assert "Bo (under, inside): Confirmed in Mastery." in out


@pytest.mark.parametrize(
    ("args", "complaint"),
    [(["--player", "Ann:20"], "2 to 19"), (["--auto"], "1 to 12 players"), (["x.yaml", "--thesis", "A"], "Drop")],
)
def test_bad_play_is_refused_before_it_starts(play, args, complaint):
    ran = play(*args)
    assert (ran.code, complaint in ran.err, ran.out) == (1, True, "")
