from itertools import pairwise

import pytest

from townforge import api
from townforge.errors import UserError
from townforge.forge.towns.campaign import beats_of
from townforge.packs.beats import Beat
from townforge.packs.rows import Row

PEOPLE = """\
- name: Wren Abernathy
  age: 44
  pronouns: she/her
  claim: Aunt of Sister Abigail, one of $visitors.
- {name: Tam O'Dell, pronouns: they}
- {name: Zebulon Quill, age: 91, pronouns: he, office: steward}
- {name: Pip Quill, age: 2}
"""


def test_a_campaign_repeats_no_beat_or_principals_name_and_threads_its_towns():
    towns = []
    for seed in range(15):
        towns.append(api.forge(seed, after=towns))
    beats = [beat for town in towns for beat in beats_of(town)]
    names = [town.people[who].given for town in towns for who in town.principals()]
    assert (len(set(beats)), len(set(names))) == (len(beats), len(names))
    assert not towns[0].thread
    assert all(last.name in town.teller().plain(town.thread) for last, town in pairwise(towns))


def test_beats_come_again_only_when_none_is_left():
    towns = []
    for seed in range(5):
        towns.append(api.forge(seed, story="water", after=towns))
    firsts = [town.troubles[0].stages[0].beat for town in towns]
    assert (len(set(firsts[:4])), firsts[4]) == (4, firsts[0])


@pytest.mark.parametrize("stage", [None, "sin", "murder"])
def test_every_judgment_can_be_put_to_the_test(pack, forge, stage):
    judgments, beats = pack.rows("judgments", Row), pack.by_id("beats", Beat)
    assert len(judgments) >= 12
    for judgment in judgments:
        town = forge(challenge=judgment.text.upper(), stage=stage)
        assert any(judgment.id in beats[each.beat].tests for each in town.troubles[0].stages)
        assert judgment.text in town.challenge


def test_a_challenge_that_the_stage_is_too_early_for_is_refused(forge):
    with pytest.raises(UserError, match="has reached sin"):
        forge(challenge="blood", stage="pride")


def test_the_gms_own_people_become_principals_as_they_were_written(tmp_path):
    (tmp_path / "people.yaml").write_text(PEOPLE)
    for seed in range(6):
        town = api.forge(seed, people=tmp_path / "people.yaml")
        wren, cast = town.people["wren"], town.troubles[0].plot.cast
        assert not list(town.faults())
        assert (wren.name, wren.age, wren.pronouns, wren.claim[:4]) == ("Wren Abernathy", 44, "she", "Aunt")
        assert {"wren", "tam", "pip"} <= set(town.principals())
        assert {"wren", "tam"} <= set(cast.values())
        assert cast["steward"] == "zebulon"


def test_a_guest_may_have_any_name(tmp_path):
    (tmp_path / "people.yaml").write_text("- Faith Lund\n- O'Dell\n- 82 Smith\n- Zoë\xa0Roe", encoding="utf-8")
    town = api.forge(1, people=tmp_path / "people.yaml")
    told = {town.teller().plain(f"${who}") for who in town.principals()}
    assert ({"Faith", "O'Dell", "82", "Zoë"} <= told, list(town.faults())) == (True, [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- name: A B\n- name: A C\n", ":2: .*line 1"),
        ("people:\n  amos:\n    aeg: 3\n", ":3: .*Did you mean age"),
        ("amos:\n  spouses: [ada]\n", ":2: 'ada' is not among"),
        ("", "List 1 to"),
    ],
)
def test_a_bad_people_file_is_refused_by_line(tmp_path, text, message):
    (tmp_path / "people.yaml").write_text(text)
    with pytest.raises(UserError, match=message):
        api.forge(people=tmp_path / "people.yaml")


def test_a_name_pasted_with_a_no_break_space_reads_as_the_typed_one(tmp_path):
    towns = []
    for space in (" ", "\xa0"):
        (tmp_path / "people.yaml").write_text(f"- name: Wren{space}Abernathy", encoding="utf-8")
        towns.append(api.forge("elm", people=tmp_path / "people.yaml"))
    assert towns[0] == towns[1]
