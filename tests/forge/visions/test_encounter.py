from itertools import chain, combinations, permutations

import pytest

from townforge.errors import UserError
from townforge.forge.visions.encounter import forge_encounter
from townforge.model.trouble import Stage, Trouble
from townforge.packs.beats import Beat
from townforge.packs.encounter import (
    Adversary,
    Goal,
    Ideal,
    Journey,
    ModificationRow,
    Question,
    Reward,
    Site,
    Synthesis,
    Trial,
)
from townforge.record import prose_in
from townforge.render.encounter import told
from townforge.rules.encounter import MODIFICATIONS
from townforge.saves.store import load, save


@pytest.fixture(scope="module")
def ideals(pack):
    return list(pack.by_id("encounter_ideals", Ideal))


@pytest.fixture(scope="module")
def town(forge):
    return forge("vision", stage="murder")


def test_the_tables_hold_what_the_game_lists(pack, ideals):
    shapes = {"journeys": Journey, "trials": Trial, "adversaries": Adversary}
    ids = [row.id for table, shape in shapes.items() for row in pack.rows(f"encounter_{table}", shape)]
    assert len(ids) == len(set(ids)) >= 100
    assert len(ideals) == 10
    syntheses = pack.rows("encounter_syntheses", Synthesis)
    assert {frozenset(row.of) for row in syntheses} == set(map(frozenset, combinations(ideals, 2)))
    assert len({row.name for row in syntheses}) == 45
    assert [row.id for row in pack.rows("encounter_modifications", ModificationRow)] == list(MODIFICATIONS)


def test_the_tables_name_only_ideals_and_rewards_that_exist(pack, ideals):
    keys = {key for trial in pack.rows("encounter_trials", Trial) for key in trial.ways}
    assert keys == {*ideals, "thesis", "antithesis"}
    asked = {row.reward for row in [*pack.rows("encounter_goals", Goal), *pack.rows("encounter_questions", Question)]}
    assert set() < asked <= set(pack.by_id("encounter_rewards", Reward))


def test_every_pair_gets_a_journey_written_for_it(pack, ideals):
    trials, adversaries = pack.by_id("encounter_trials", Trial), pack.by_id("encounter_adversaries", Adversary)
    for thesis, antithesis in permutations(ideals, 2):
        vision = told(forge_encounter(pack, thesis + antithesis, thesis=thesis, antithesis=antithesis))
        assert len(set(vision.scene_ids)) == 11
        assert [trials[scene.id].depth for scene in vision.trials] == [1, 2, 3]
        assert adversaries[vision.adversary.id].ideal == antithesis
        assert (len(vision.rewards), len(vision.modifications)) == (13, 10)
        for scene in vision.trials:
            assert trials[scene.id].ways[thesis].act in scene.under
            assert trials[scene.id].ways[antithesis].act in scene.over
        assert not any("$" in text for text in prose_in(vision).values())


def test_the_same_seed_gives_the_same_encounter_and_it_survives_saving(pack, town, tmp_path):
    vision = forge_encounter(pack, "elm", town=town)
    assert vision == forge_encounter(pack, "elm", town=town) != forge_encounter(pack, "ash", town=town)
    assert load(save(vision, tmp_path)).plain() == vision.plain()


def test_a_kindred_word_keeps_its_name_and_borrows_the_scenes(pack):
    vision = told(forge_encounter(pack, "elm", thesis="purity", antithesis="Insolence"))
    listed = forge_encounter(pack, "elm", thesis="devotion", antithesis="audacity")
    assert (vision.thesis.name, vision.synthesis.name) == ("Purity", "Purity-in-Insolence")
    assert vision.scene_ids == listed.scene_ids


@pytest.mark.parametrize("words", [("Tidiness", "$pite [a|b]"), ("Mercy", "Pity"), ("Empathy", "Tidiness")])
def test_any_two_words_get_scenes_that_name_both(pack, words):
    vision = told(forge_encounter(pack, "elm", thesis=words[0], antithesis=words[1]))
    assert len(vision.scenes) == 11
    assert all(word in scene.prompt for word in words for scene in [*vision.trials, *vision.spares])


def test_recent_scenes_wait_until_the_others_are_used(pack):
    first = forge_encounter(pack, "elm", thesis="empathy", antithesis="reality")
    second = forge_encounter(pack, "elm", thesis="empathy", antithesis="reality", recent=first.scene_ids)
    assert not set(first.scene_ids) & set(second.scene_ids)


def test_when_all_have_been_used_the_oldest_comes_back(pack):
    journeys = list(pack.by_id("encounter_journeys", Journey))
    assert forge_encounter(pack, "elm", recent=journeys).threshold.id == journeys[0]


def test_avoiding_everything_still_gives_a_whole_vision(pack):
    gentle = pack.avoiding(["all"])
    visions = [forge_encounter(gentle, str(seed)) for seed in range(30)]
    assert {(len(vision.scenes), tuple(vision.topics)) for vision in visions} == {(11, ())}


def test_a_town_gives_the_question_the_faces_and_the_secret(pack, town):
    vision, tell = told(forge_encounter(pack, "elm", town=town)), town.teller().plain
    killer = next(tie.source for tie in town.ties if tie.kind == "killed")
    assert town.name in vision.question
    assert vision.insight == tell(town.troubles[0].stages[-1].text)
    assert town.people[killer].name in vision.adversary.face
    assert all(any(person.name in scene.face for person in town.people.values()) for scene in vision.scenes)


def test_the_adversary_wears_the_face_of_whoever_the_rung_is_about(pack, town):
    first, second = list(town.people)[:2]
    stage = Stage(stage="sin", text=f"${first} slept. ${second} took the key, and hid it in ${second}.their boot.")
    vision = forge_encounter(pack, "elm", town=town.but(troubles=[Trouble(stages=[stage])]))
    assert town.people[second].name in vision.adversary.face


def test_a_lower_rung_can_be_asked_about(pack, town):
    vision = told(forge_encounter(pack, "elm", town=town, stage="pride"))
    assert vision.insight == town.teller().plain(town.troubles[0].stages[0].text)
    assert "something past" in vision.occasion
    assert "keeping back" not in vision.lore


def test_the_trouble_is_told_whole_and_everyone_in_it_is_introduced(pack, town):
    vision, tell = told(forge_encounter(pack, "elm", town=town)), town.teller().plain
    stages = town.troubles[0].stages
    assert vision.background == [f"{tell(stage.text)} {tell(stage.shows)}" for stage in stages]
    shown = " ".join([*vision.background, *(scene.face for scene in vision.scenes)])
    introduced = {entry.split(",")[0] for entry in vision.cast}
    assert {person.name for person in town.people.values() if person.name in shown} <= introduced
    assert "a killing" in vision.topics


@pytest.mark.parametrize("seed", range(8))
def test_the_adversary_is_the_wrongdoer_of_the_rung_asked_about(pack, forge, seed):
    town = forge(f"faces{seed}", stage="murder")
    trouble, beats = town.troubles[0], pack.by_id("beats", Beat)
    for stage in trouble.stages[:2]:
        doers = [trouble.plot.cast[role] for role, part in beats[stage.beat].people.items() if part.excuse]
        face = forge_encounter(pack, "elm", town=town, stage=stage.stage).adversary.face
        assert any(town.people[who].name in face for who in doers)


def test_no_goal_is_sought_in_a_place_that_it_shuns(pack):
    shuns = {row.question: row.shuns for row in pack.rows("encounter_goals", Goal)}
    features = {row.name: row.features for row in pack.rows("encounter_places", Site)}
    assert set(chain(*shuns.values())) <= set(chain(*features.values()))
    visions = [forge_encounter(pack, str(seed), ground=("plain", "holy")[seed % 2], spares=0) for seed in range(80)]
    assert any("water" in shuns[vision.question] for vision in visions)
    assert not any({*shuns[vision.question]} & {*features[vision.place]} for vision in visions)


def test_a_town_that_holds_an_avoided_topic_is_refused(pack, town):
    with pytest.raises(UserError, match="touches on fire"):
        forge_encounter(pack.avoiding(["fire"]), "elm", town=town.but(topics=["fire and burns"]))


@pytest.mark.parametrize("ground", ["plain", "holy", "diabolical"])
def test_the_ground_asked_for_is_given(pack, town, ground):
    orders = [{}, {"town": town}, {"place": "the old mill"}]
    assert {forge_encounter(pack, "elm", ground=ground, **order).ground for order in orders} == {ground}


@pytest.mark.parametrize(
    ("order", "complaint"),
    [
        ({"thesis": "Whimsy", "antithesis": "whimsy"}, "two different ideals"),
        ({"thesis": " "}, "1 to 40"),
        ({"stage": "sin"}, "Give a town"),
        ({"spares": 13}, "0 to 12"),
        ({"ground": "wholly"}, "Did you mean holy"),
    ],
)
def test_a_bad_order_is_refused(pack, order, complaint):
    with pytest.raises(UserError, match=complaint):
        forge_encounter(pack, "elm", **order)
