import json
import re

import pytest

from townforge.chance import Chance
from townforge.forge.morals.congregation import forge_congregation
from townforge.forge.morals.dilemma import forge_dilemma
from townforge.forge.morals.virtue_test import forge_virtue_test
from townforge.model.town import Town
from townforge.render.files import render_files
from townforge.render.handout import Style
from townforge.rules.contest import roll_contest
from townforge.rules.virtue_test import SIGNS, Trial, compare, resolve

TRIES = 4000
MARGIN = 3
"""Points of percentage: half a point of rounding, and over three standard errors."""


def pages(thing, formats="md"):
    return {name: content.decode() for name, content in render_files(thing, Style.of(formats)).files.items()}


def test_the_printed_odds_of_a_contest_agree_with_rolling_it(pack):
    rows = re.findall(r"\| \*\*(\d)\*\* \|((?: \d+% \|)+)", pages(forge_congregation(pack, "elm"))["gm.md"])
    assert len(rows) == 6
    chance = Chance("odds")
    for dice, cells in rows:
        for against, printed in enumerate(re.findall(r"\d+", cells), 1):
            wins = sum(roll_contest(int(dice), against, 10, chance)[2].first_wins for _ in range(TRIES))
            assert 100 * wins / TRIES == pytest.approx(int(printed), abs=MARGIN)


def test_the_printed_odds_of_a_virtue_test_agree_with_throwing_it(pack):
    page = pages(forge_virtue_test(pack, "elm", virtues=["courage"]))["gm.md"]
    lines = re.findall(
        r"(?s)difficulty (\d)\).*?Passes (\d+)% with (\d) or more Traits \((\d+)%.*?(\d+)%.*?(\d+)%", page
    )
    assert len(lines) == 5
    chance = Chance("odds")

    def throw():
        return compare(chance.pick(SIGNS), chance.pick(SIGNS))

    for difficulty, strong, traits, strong_again, weak, weak_again in (map(int, line) for line in lines):
        for held, once, twice in ((traits, strong, strong_again), (traits - 1, weak, weak_again)):
            trial = Trial(held, difficulty)
            outcomes = [resolve(trial, throw(), throw()) for _ in range(TRIES)]
            first_time = sum(each.passed and not each.trait_spent for each in outcomes)
            assert 100 * first_time / TRIES == pytest.approx(once, abs=MARGIN)
            assert 100 * sum(each.passed for each in outcomes) / TRIES == pytest.approx(twice, abs=MARGIN)


def test_a_dilemma_prints_its_price_on_both_scales(pack):
    made = pages(forge_dilemma(pack, "elm", level_gap=10_000), "md,json")
    [character] = json.loads(made["dilemma.json"])["characters"]
    assert character["dilemmas"]
    for each in character["dilemmas"]:
        values = [value for side in each["sides"] for value in side["values"]]
        cost = len(values) + (character["primary"] in values)
        assert (
            f"**Penalty {cost}**, defence worse by {cost // 2}. **Percentile {5 * cost}**, defence worse by "
            f"{5 * cost // 2}. **Experience {cost + 5}%** ({100 * (cost + 5):,} points)."
        ) in made["gm.md"]


def test_members_sheets_have_the_rules_and_nothing_of_the_gms(pack, forge):
    town = forge("sheets", stage="murder")
    group = forge_congregation(pack, "elm", town=town)
    sheets, tell = pages(group)["players.md"], group.teller().plain
    assert sheets.count("## Tattling") == sheets.count("## Between scenes") == 4
    assert not any(tell(member.secret_vice.scene) in sheets for member in group.members)
    assert not any(town.people[who].name in sheets for who in town.principals())


@pytest.mark.parametrize("make", [forge_congregation, forge_dilemma, forge_virtue_test])
def test_a_towns_names_stay_text(pack, make):
    people = {"ann": {"name": "<b>Ann</b> $roe", "wants": "Peace."}, "cy": {"name": "<b>Cy</b> *Ash*", "trade": "<b>x"}}
    made = pages(make(pack, "elm", town=Town(name="<b>Elm $x {0}", people=people)), "md,html,json")
    for name, text in made.items():
        if name.endswith(".html"):
            assert "&lt;b&gt;Cy" in text
            assert not re.search("<b>(Ann|Cy|Elm|x)", text)
        elif name.endswith(".md"):
            assert r"\<b\>Cy" in text
            assert "<b>" not in text
