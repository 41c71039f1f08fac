"""Makes a spiritual encounter, in the order that a GM would."""

from collections.abc import Sequence
from itertools import cycle

from townforge.chance import Chance
from townforge.errors import UserError
from townforge.forge.names import tidy_name
from townforge.forge.roller import Roller, as_themselves
from townforge.forge.visions import vision
from townforge.forge.visions.ideals import choose_ideals, ideal_scope, line, pole_of, synthesis_of
from townforge.forge.visions.quest import choose_goal, choose_quest, choose_site
from townforge.model.encounter import Encounter, Endings, Titled
from townforge.model.town import Town
from townforge.packs.encounter import DEPTHS, POLES, ModificationRow, Reward, RulesRow
from townforge.packs.pack import Pack
from townforge.packs.rows import Row
from townforge.packs.setting import Word
from townforge.rules.encounter import ENDINGS, Rules
from townforge.rules.encounter_odds import most_rolls

MOST_SPARES = 12
SCENES_ON_THE_ROAD = len(DEPTHS) + 2


def _keeping_to(pack: Pack, town: Town | None) -> Pack:
    """The tables, less whatever the town was made to avoid."""
    if town is None:
        return pack
    topics = pack.by_id("topics", Row)
    if held := [topic for topic in pack.avoid if {topic, topics[topic].text} & set(town.topics)]:
        raise UserError(
            f"{town.name} touches on {', '.join(held)}, and its secret cannot be told without. "
            "Use another town, or avoid fewer topics."
        )
    further = [topic for topic in town.avoid if topic in topics and topic not in pack.avoid]
    return pack.avoiding(further) if further else pack


def _rules(roller: Roller) -> tuple[Rules, list[Titled]]:
    rules = Rules(**roller.roll("encounter_rules", RulesRow).model_dump(include=set(Rules.model_fields)))
    numbers = {key: str(number) for key, number in rules}
    rows = roller.pack.rows("encounter_modifications", ModificationRow)
    return rules, [Titled(name=row.name, text=roller.expand(row.text, numbers)) for row in rows]


def _rewards(roller: Roller) -> dict[str, Titled]:
    return {
        row.id or row.name: Titled(name=row.name, text=roller.expand(roller.chance.pick(row.forms)))
        for row in roller.pack.rows("encounter_rewards", Reward)
    }


def forge_encounter(
    pack: Pack,
    seed: str,
    *,
    town: Town | None = None,
    stage: str | None = None,
    thesis: str | None = None,
    antithesis: str | None = None,
    question: str | None = None,
    place: str | None = None,
    ground: str | None = None,
    name: str | None = None,
    spares: int | None = None,
    recent: Sequence[str] = (),
) -> Encounter:
    """A vision of two ideals.

    `recent` is the `scene_ids` of earlier encounters, oldest first: those scenes are used only when no other fits.
    Without `spares`, there are enough spare trials for the longest possible run of misses on the usual die.
    """
    if spares is not None and not 0 <= spares <= MOST_SPARES:
        raise UserError(f"An encounter has 0 to {MOST_SPARES} spare trials, not {spares}.")
    pack, seed = _keeping_to(pack, town), tidy_name(seed, "seed")
    words = {word.id: word.text for word in pack.rows("words", Word)}
    roller = Roller(pack, Chance(seed) / "encounter", words | as_themselves(*POLES))
    rules, modifications = _rules(roller / "rules")
    if spares is None:
        spares = max(0, most_rolls(rules) - SCENES_ON_THE_ROAD)

    held, opposed = choose_ideals(roller / "ideals", thesis, antithesis)
    pair = held.row.id, opposed.row.id
    goal = None if town or question is not None else choose_goal(roller / "goal")
    site = choose_site(roller / "place", town, goal, place, ground)
    journey = vision.choose_journey(roller, recent)
    adversary = vision.choose_adversary(roller, opposed.row.id, recent)
    trials, spare_trials = vision.choose_trials(roller, pair, spares, recent)

    named = {"adversary": adversary.figure, "burden": journey.burden, "place": site.name}
    roller = Roller(pack, roller.chance / "names", {**roller.scope, **named})
    roller = Roller(pack, roller.chance / "words", {**roller.scope, **ideal_scope(roller, held, opposed)})
    quest, rewards = choose_quest(roller / "quest", town, goal, stage, question), _rewards(roller / "rewards")
    faces = cycle((roller / "faces").chance.shuffled(quest.faces) or [""])
    leads = map(" ".join, zip(journey.stations, adversary.signs, strict=True))
    touched = {*quest.topics, *(t for row in (site, journey, adversary, *trials, *spare_trials) for t in row.topics)}
    topics = [row.text for row in pack.rows("topics", Row) if row.id in touched]

    encounter = Encounter(
        name=journey.name if name is None else tidy_name(name),
        seed=seed,
        town=town.name if town else "",
        topics=list(dict.fromkeys([*topics, *(town.topics if town else ()), *quest.warnings])),
        thesis=pole_of(roller, held),
        antithesis=pole_of(roller, opposed),
        synthesis=synthesis_of(roller, held, opposed),
        occasion=quest.occasion,
        question=quest.question,
        place=roller.expand(site.name),
        ground=site.ground,
        rite=roller.expand(site.rite),
        warning=line(roller, "warning"),
        threshold=vision.threshold_scene(roller, journey, next(faces)),
        trials=[vision.trial_scene(roller, trial, pair, next(faces), next(leads)) for trial in trials],
        adversary=vision.adversary_scene(roller, adversary, journey, quest.last_face),
        detour=roller.expand(journey.detour),
        spares=[vision.trial_scene(roller, trial, pair, next(faces)) for trial in spare_trials],
        close=f"{roller.expand(adversary.yields)} {roller.expand(journey.opening)}",
        insight=quest.insight,
        background=list(quest.background),
        cast=list(quest.cast),
        wish=quest.wish,
        proof=quest.proof,
        lore=quest.lore,
        waking=roller.expand(journey.waking),
        endings=Endings(**{ending: line(roller, f"ending-{ending}") for ending in ENDINGS}),
        prize=rewards.get(quest.reward or "information"),
        rewards=list(rewards.values()),
        modifications=modifications,
        rules=rules,
    )
    for _, fault in encounter.faults():
        raise UserError(f"A row in the encounter tables cannot be told outside a town: {fault}")
    return encounter
