"""What the players go into a vision to find, and from where: a matter from the tables, or a town's own trouble."""

from dataclasses import dataclass, replace
from itertools import chain

from townforge.errors import UserError, one_of
from townforge.forge.names import tidy_name
from townforge.forge.roller import Roller
from townforge.forge.visions.culprit import culprit_of
from townforge.forge.visions.ideals import line
from townforge.model.town import Town
from townforge.model.trouble import RUNGS, Stage, Trouble
from townforge.packs.encounter import Goal, Question, Site
from townforge.prose.tokens import escape, names_in
from townforge.rules.encounter import ground_called

UNSAFE_TO_ASSUME = ("water", "well")
"""Features that a town's story or a GM's own question may well deny."""


@dataclass(frozen=True)
class Quest:
    question: str
    insight: str
    lore: str
    reward: str = ""
    occasion: str = ""
    background: tuple[str, ...] = ()
    cast: tuple[str, ...] = ()
    wish: str = ""
    warnings: tuple[str, ...] = ()
    proof: str = ""
    topics: tuple[str, ...] = ()
    faces: tuple[str, ...] = ()
    """The names of those whom the lesser figures look like."""
    last_face: str = ""


def choose_goal(roller: Roller) -> Goal:
    return roller.roll("encounter_goals", Goal)


def choose_site(roller: Roller, town: Town | None, goal: Goal | None, place: str | None, ground: str | None) -> Site:
    """Where the vision is sought. Its name is prose."""
    ground = None if ground is None else ground_called(ground)
    if place is not None:
        name = escape(tidy_name(place, "place"))
        return Site.model_validate({"name": name, "ground": ground or "plain", "rite": line(roller, "rite")})
    known = {key: each.name for key, each in town.places.items() if not each.secret} if town else {}

    def fits(site: Site) -> bool:
        return ground in (None, site.ground) and (town is None or not site.landmark or site.landmark in known)

    shunned = {*(goal.shuns if goal else UNSAFE_TO_ASSUME)}
    # The story may have burned a landmark down, or locked someone in it.
    storied = {name for stage in (town.stages if town else ()) for name in stage.mentions}

    def suits(site: Site) -> bool:
        return fits(site) and shunned.isdisjoint(site.features) and site.landmark not in storied

    site = roller.draw("encounter_places", Site, lambda site: suits(site) and site.landmark in known)
    site = site or roller.draw("encounter_places", Site, suits)
    site = site or roller.draw("encounter_places", Site, fits)
    if site is None:
        raise UserError("The table 'encounter_places' has no row that fits. Add one, or name a place yourself.")
    return site.but(name=escape(town.teller().plain(known[site.landmark]))) if town and site.landmark else site


def choose_quest(
    roller: Roller, town: Town | None, goal: Goal | None, stage: str | None, question: str | None
) -> Quest:
    asked = None if question is None else escape(tidy_name(question, "question"))
    if town:
        quest = _town_quest(roller, town, stage)
        return replace(quest, question=asked or quest.question)
    if stage is not None:
        raise UserError("A stage is a rung of a town's trouble. Give a town too, or leave the stage out.")
    if goal is None:
        return Quest(asked or "", line(roller, "own-insight"), line(roller, "own-lore"))
    return Quest(
        question=roller.expand(goal.question),
        insight=roller.expand(goal.insight),
        lore=roller.expand(goal.lore),
        occasion=roller.expand(goal.occasion),
        proof=roller.expand(goal.proof),
        reward=goal.reward,
        topics=tuple(goal.topics),
    )


def _rung_asked_about(town: Town, typed: str | None) -> tuple[Trouble, Stage]:
    """The highest rung of the first trouble, unless the GM names one."""
    if not town.troubles:
        raise UserError(f"{town.name} has no trouble to ask about. Add one under 'troubles', or leave the town out.")
    if typed is None:
        return town.troubles[0], max(town.troubles[0].stages, key=lambda stage: RUNGS.index(stage.stage))
    rung = one_of(typed, RUNGS, "stage")
    reached = [(trouble, stage) for trouble in town.troubles for stage in trouble.stages]
    for trouble, stage in reached:
        if stage.stage == rung:
            return trouble, stage
    rungs = ", ".join(dict.fromkeys(stage.stage for _, stage in reached))
    raise UserError(f"No trouble in {town.name} has reached {rung}. Choose from: {rungs}.")


def _introduced(roller: Roller, town: Town, who: str, cast: list[str]) -> str:
    """A name, with its owner's calling and their kin among the cast."""
    person = town.people[who]
    spouses = [other for other in cast if other in person.spouses or who in town.people[other].spouses]
    parents = [other for other in cast if other in person.parents]
    bonds = [
        line(roller, key, who=escape(" and ".join(town.people[other].name for other in kin)))
        for key, kin in (("town-spouse", spouses), ("town-child", parents))
        if kin
    ]
    fate = "" if person.alive else line(roller, "town-dead")
    return ", ".join(filter(None, [escape(person.name), escape(person.calling), *bonds, fate]))


def _town_quest(roller: Roller, town: Town, typed: str | None) -> Quest:
    trouble, stage = _rung_asked_about(town, typed)
    if not town.people:
        raise UserError(f"{town.name} has nobody to lend the vision a face. Add someone under 'people'.")
    asking = roller.draw("encounter_questions", Question, lambda row: row.rung == stage.stage)
    if asking is None:
        raise UserError(f"The table 'encounter_questions' has no row for the rung {stage.stage}. Add one.")
    teller, culprit = town.teller(), culprit_of(roller.pack, town, trouble, stage)

    def told(text: str) -> str:
        return escape(teller.plain(text))

    steps = sorted(trouble.stages, key=lambda each: RUNGS.index(each.stage))
    latest, clue = stage is steps[-1], next(iter(stage.clues), None)
    # A rung's sentences lean on all that went before them, so the trouble is quoted whole.
    account = [(each.text, each.shows) for each in steps]
    named = [who for who in names_in(*chain(*account)) if who in town.people]
    grown = [who for who, person in town.people.items() if person.grown and not person.secret]
    others = [who for who in grown if who != culprit]
    leading = [who for who in others if who in named or town.people[who].office] or others or [culprit]
    # What people hide belongs to the latest rung, and would give it away.
    keeper = next((town.people[who] for who in (culprit, *named, *leading) if latest and town.people[who].hides), None)
    quoted = names_in(*((clue.at, clue.find) if clue else ()), *((keeper.wants, keeper.hides) if keeper else ()))
    cast = [who for who in dict.fromkeys([*named, culprit, *leading, *quoted]) if who in town.people]

    def kept(key: str, text: str) -> str:
        return line(roller, key, who=escape(keeper.name), what=told(text)) if keeper and text else ""

    return Quest(
        question=roller.expand(asking.text, {"town": escape(town.name)}),
        occasion=line(roller, "town-occasion" if latest else "town-occasion-earlier"),
        insight=told(stage.text),
        background=tuple(" ".join(map(told, step)).strip() for step in account),
        cast=tuple(_introduced(roller, town, who, cast) for who in cast),
        proof=": ".join(filter(None, [told(clue.at), told(clue.find)])) if clue else "",
        wish=kept("town-wish", keeper.wants) if keeper else "",
        lore=kept("town-lore", keeper.hides) if keeper else line(roller, "own-lore"),
        reward=asking.reward,
        topics=tuple(asking.topics),
        warnings=(line(roller, "town-killing"),) if steps[-1].stage == "murder" else (),
        faces=tuple(escape(town.people[who].name) for who in leading),
        last_face=escape(town.people[culprit].name),
    )
