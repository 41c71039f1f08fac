"""What the players go into a vision to find, and from where: a matter from the tables, or a town's own trouble."""

from collections import Counter
from dataclasses import dataclass, replace

from townforge.errors import UserError, one_of
from townforge.forge.ideals import line
from townforge.forge.order import tidy_name
from townforge.forge.roller import Roller
from townforge.model.people import ADULT
from townforge.model.town import Town
from townforge.model.trouble import RUNGS, Stage, Trouble
from townforge.packs.encounter import Goal, Question, Site
from townforge.prose.tokens import escape, tokens_in
from townforge.rules.encounter import ground_called


@dataclass(frozen=True)
class Quest:
    question: str
    insight: str
    lore: str
    reward: str = ""
    occasion: str = ""
    background: str = ""
    proof: str = ""
    topics: tuple[str, ...] = ()
    faces: tuple[str, ...] = ()
    """The names of those whom the lesser figures look like."""
    last_face: str = ""


def choose_site(roller: Roller, town: Town | None, place: str | None, ground: str | None) -> Site:
    """Where the vision is sought. Its name is prose."""
    ground = None if ground is None else ground_called(ground)
    if place is not None:
        name = escape(tidy_name(place, "place"))
        return Site.model_validate({"name": name, "ground": ground or "plain", "rite": line(roller, "rite")})
    known = {key: each.name for key, each in town.places.items() if not each.secret} if town else {}

    def fits(site: Site) -> bool:
        return ground in (None, site.ground) and (town is None or not site.landmark or site.landmark in known)

    site = roller.draw("encounter_places", Site, lambda site: fits(site) and site.landmark in known)
    site = site or roller.draw("encounter_places", Site, fits)
    if site is None:
        raise UserError("The table 'encounter_places' has no row that fits. Add one, or name a place yourself.")
    return site.but(name=escape(town.teller().plain(known[site.landmark]))) if town and site.landmark else site


def choose_quest(roller: Roller, town: Town | None, stage: str | None, question: str | None) -> Quest:
    asked = None if question is None else escape(tidy_name(question, "question"))
    if town:
        quest = _town_quest(roller, town, stage)
        return replace(quest, question=asked or quest.question)
    if stage is not None:
        raise UserError("A stage is a rung of a town's trouble. Give a town too, or leave the stage out.")
    if asked:
        return Quest(asked, line(roller, "own-insight"), line(roller, "own-lore"))
    goal = roller.roll("encounter_goals", Goal)
    prose = {key: roller.expand(getattr(goal, key)) for key in ("question", "insight", "lore", "occasion", "proof")}
    return Quest(**prose, reward=goal.reward, topics=tuple(goal.topics), faces=())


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


def _at_the_heart(town: Town, trouble: Trouble, stage: Stage) -> str:
    """The killer, the sorcerer, or else the living person of whom the rung says most."""
    killers = [tie.source for tie in town.ties if tie.kind == "killed" and stage.stage == "murder"]
    sorcerers = [trouble.cult.sorcerer] if trouble.cult and stage.stage == "priesthood" else []
    mentions = Counter(token.name for text in (stage.gist, stage.text) for token in tokens_in(text))
    named = [who for who in (*dict(mentions.most_common()), *town.principals(), *town.people) if who in town.people]
    return [*killers, *sorcerers, *sorted(named, key=lambda who: not town.people[who].alive)][0]


def _town_quest(roller: Roller, town: Town, typed: str | None) -> Quest:
    trouble, stage = _rung_asked_about(town, typed)
    if not town.people:
        raise UserError(f"{town.name} has nobody to lend the vision a face. Add someone under 'people'.")
    asking = roller.draw("encounter_questions", Question, lambda row: row.rung == stage.stage)
    if asking is None:
        raise UserError(f"The table 'encounter_questions' has no row for the rung {stage.stage}. Add one.")
    teller, heart = town.teller(), _at_the_heart(town, trouble, stage)

    def told(text: str) -> str:
        return escape(teller.plain(text))

    grown = [who for who, person in town.people.items() if (person.age or ADULT) >= ADULT and not person.secret]
    others = [who for who in dict.fromkeys([*town.principals(), *grown]) if who in grown and who != heart]
    leading = [who for who in others if who in town.principals()] or others or [heart]
    hider = next((who for who in (heart, *leading) if town.people[who].hides), None)
    clue = next(iter(stage.clues), None)
    return Quest(
        question=roller.expand(asking.text, {"town": escape(town.name)}),
        occasion=stage.shows and line(roller, "town-occasion", what=told(f"{stage.gist} {stage.shows}".strip())),
        insight=told(stage.text),
        background=" ".join(told(each.gist or each.text) for each in trouble.stages[: trouble.stages.index(stage)]),
        proof=": ".join(filter(None, [told(clue.at), told(clue.find)])) if clue else "",
        lore=line(roller, "town-lore", who=escape(town.people[hider].name), what=told(town.people[hider].hides))
        if hider
        else line(roller, "own-lore"),
        reward=asking.reward,
        topics=tuple(asking.topics),
        faces=tuple(escape(town.people[who].name) for who in leading),
        last_face=escape(town.people[heart].name),
    )
