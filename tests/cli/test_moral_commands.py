import shlex
from pathlib import Path

import pytest

VALUES = "Honour,Blood Ties,state-law,Patriotism,Truth,Justice,Friendship,Heirarchical Authority,Survival,Destiny"
SPARSE = (
    "Cultural Morals,Personal Respect,Patriotism,Destiny,Friendship,Justice,Deitic Authority,Chivalry,Truth,Morality"
)


def made(cli, kind, *options):
    assert cli(kind, "--seed", "elm", "--name", "x", "--format", "md", *options).code == 0
    return Path(f"output/x/{kind}.yaml")


@pytest.mark.parametrize("kind", ["congregation", "dilemma", "virtue-test"])
def test_a_hand_written_town_will_do_and_a_new_name_reaches_every_sentence(cli, kind):
    Path("town.yaml").write_text("name: Elm\npeople:\n  Quillon Roe: {wants: Peace.}\n  Cy Ash:\n  Di Fenn:\n")
    path = made(cli, kind, "--town", "town.yaml")
    assert "Cy Ash" in path.with_name("gm.md").read_text()
    path.write_text(path.read_text().replace("Cy Ash", "Zed Oak"))
    assert cli("render", path, "--format", "md").code == 0
    page = path.with_name("gm.md").read_text()
    assert "Zed Oak" in page
    assert "Cy " not in page


def test_the_gms_own_list_is_kept_in_order(cli):
    page = made(cli, "dilemma", "--values", VALUES, "--character", "Ann Roe").with_name("gm.md").read_text()
    assert "| 3 | **State Law** (loyalty) |" in page
    assert "| 5 | **Truth** (belief, counts twice) |" in page


@pytest.mark.parametrize(
    ("kind", "old", "new", "complaint"),
    [
        ("dilemma", "values: [Honour, Blood Ties,", "values: [Blood Ties,", "exactly 10 values"),
        ("dilemma", "values: [Honour, Blood Ties,", "values: [Honor, Blood Ties,", "Did you mean Honour?"),
        ("congregation", "- who: ", "- who: no_", "is not among the people"),
        ("virtue-test", "difficulty: 1", "difficulty: 9", "runs from 1 to 5"),
    ],
)
def test_a_bad_edit_is_told_its_line(cli, kind, old, new, complaint):
    path = made(cli, kind, *(("--values", VALUES) if kind == "dilemma" else ()))
    text = path.read_text()
    path.write_text(text.replace(old, new, 1))
    ran = cli("render", path)
    line = text[: text.index(old)].count("\n") + 1
    assert ran.code == 1
    assert any(f"{path}:{line}: " in each and complaint in each for each in ran.err.splitlines())


@pytest.mark.parametrize(
    ("command", "rule"),
    [
        ("dilemma --values Honour,Truth", "exactly 10 values"),
        ("dilemma --values ''", "exactly 10 values"),
        ("dilemma --values Honour,Trooth", "Did you mean truth?"),
        (f"dilemma --values '{SPARSE}' --situations 20", "Ask for fewer"),
        ("dilemma --situations 0", "1 to 20 situations"),
        ("dilemma --level-gap 0", "between two levels"),
        ("congregation --members 1", "2 to 20 members"),
        ("congregation --group 'Flour Committee'", "Flower Committee"),
        ("virtue-test --virtue thrift", "Conscience, Conviction, Self-Control, Instinct or Courage"),
        ("virtue-test --difficulty 6", "runs from 1 to 5"),
        ("virtue-test --scenes 5", "Ask for fewer"),
        ("play virtue-test thrift --traits 1 --difficulty 1", "no virtue called 'thrift'"),
        ("play virtue-test courage --traits 1 --difficulty 1 --blood 1", "Leave out --blood"),
        ("play virtue-test courage --traits 1 --difficulty 1 --morality 1", "Leave out --morality"),
        ("play virtue-test courage --traits 0 --difficulty 1 --retest", "none to risk"),
        ("play virtue-test courage --traits 1 --difficulty 1 --throw bomb", "no sign called 'bomb'"),
        ("play virtue-test courage --traits 1 --difficulty 1 --relent --retest", "makes no throw"),
        ("play contest --virtue 2 --spend-virtue 3", "Virtue can never go below 0"),
        ("play contest --sin 0", "Sin can never go below 1"),
        ("play contest --virtue 90 --take-sin 20", "at most 100 dice"),
        ("play contest --sides 1", "2 to 100 sides"),
        ("play contest --accusers 2", "both --accusers and --defenders"),
        ("play contest --accusers 0 --defenders 0", "Neither side has a die"),
        ("play contest --accusers 2 --defenders 1 --blessing 2", "total Virtue against total Virtue"),
        ("play contest --virtue 3 --rolled 4,2 --against 1", "should roll 3"),
        ("play contest --rolled 7 --against 1 --sides 6", "shows 1 to 6"),
    ],
)
def test_bad_input_is_refused_with_its_rule(cli, command, rule):
    ran = cli(*shlex.split(command))
    assert (ran.code, ran.out) == (1, "")
    assert rule in ran.err
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("command", "lines"),
    [
        ("contest --rolled 10,9,7,6,5,3 --against 10,9,7,7,7,2", ["The other side won with 5 dice."]),
        ("contest --virtue 7 --spend-virtue 4 --seed a", ["11d10 against 1d10", "Virtue 3 and Sin 1"]),
        ("contest --take-sin 2 --seed a", ["3d10 against 1d10", "Virtue 1 and Sin 3"]),
        ("contest --attacker 2 --rolled 3 --against 8,5", ["gains 2 Sin", "Virtue 1 and Sin 3"]),
        ("contest --blessing 0 --secret-vice 1 --rolled 3 --against 8,5", ["Blessing is gone", "Vice rises to 2"]),
        ("contest --rolled 4 --against 4", ["Roll again."]),
        (
            "contest --accusers 2,1 --defenders 1 --rolled 9,8,7 --against 2",
            ["It was a sin.", "first accuser gains 2 Virtue", "Accuser 2 gains 1 Virtue", "accused gains 3 Sin"],
        ),
        ("virtue-test conscience --traits 3 --difficulty 4 --morality 3", ["No test"]),
        ("virtue-test conviction --traits 3 --difficulty 2 --morality 3 --relent", ["Morality falls to 2."]),
        ("virtue-test self-control --traits 4 --difficulty 2 --blood 0 --throw rock --against rock", ["You frenzy"]),
        ("virtue-test instinct --traits 3 --difficulty 1 --seed a", ["may choose not to frenzy"]),
        ("virtue-test instinct --traits 2 --difficulty 1 --seed a", ["so you frenzy"]),
        ("virtue-test courage --traits 3 --difficulty 4 --throw paper,rock --against scissors,scissors", ["is 2 for"]),
        ("virtue-test courage --traits 2 --difficulty 4 --throw paper,rock --against scissors,rock", ["derangement"]),
    ],
)
def test_play_gives_the_result_and_its_price(cli, command, lines):
    ran = cli("play", *command.split())
    assert ran.code == 0
    assert all(line in ran.out for line in lines)


@pytest.mark.parametrize("command", ["contest", "virtue-test courage --traits 1 --difficulty 1"])
def test_play_has_no_setting_and_says_so(cli, command):
    ran = cli("play", *command.split(), "--setting", "marches")
    assert ran.code == 2
    assert "No such option: --setting" in ran.err
