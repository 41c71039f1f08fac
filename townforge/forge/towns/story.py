"""Writes a town's plots out: its rungs, wants, ties, clues, rumours and forecast."""

from collections.abc import Iterator, Sequence

from townforge.forge.roller import Roller
from townforge.forge.towns.scenes import Scene, scenes_of
from townforge.forge.towns.wants import with_asks, with_parts, with_room_made
from townforge.model.people import Tie
from townforge.model.town import Letter, Town
from townforge.model.trouble import Cult, Plot, Stage, Trouble
from townforge.packs.beats import Fact, Offshoot
from townforge.packs.rows import Row
from townforge.packs.setting import RungRow
from townforge.prose.tokens import Token

SIDE_RUMOURS = 2

Telling = tuple[Plot, int] | Trouble
"""A plot and how many of its rungs have happened; or a trouble written by hand, which stays as it is."""


def write_story(town: Town, tellings: Sequence[Telling], roller: Roller) -> Town:
    """The town with its troubles written in."""
    pack, own = roller.pack, {who for who, person in town.people.items() if person.wants or person.hides}
    ties: list[Tie] = []
    troubles: list[Trouble] = []
    rumours, topics = [], set()
    plots = [telling[0] for telling in tellings if not isinstance(telling, Trouble)]
    for index, telling in enumerate(tellings):
        if isinstance(telling, Trouble):
            troubles.append(telling)
            continue
        plot, reached = telling
        town, plot, scenes = scenes_of(town, plot, reached, roller / index)
        past, now = scenes[:reached], scenes[reached - 1]
        trouble = _trouble(scenes, reached).but(plot=plot)
        shared = [who for who in _named(trouble) if index and who in town.people and who in _named(troubles[0])]
        if isinstance(root := past[0].beat, Offshoot):
            trouble = trouble.but(crossing=past[0].say(root.crossing))
        elif shared:
            who = min(shared, key=lambda who: bool(town.people[who].office))
            trouble = trouble.but(crossing=past[0].roller.text("crossings", {"self": Token(who)}))
        onlookers = {who for who, person in town.people.items() if index and person.office} - {*_named(trouble)}
        town = town.but(people=with_parts(town.people, past, onlookers))
        troubles.append(trouble)
        ties += _ties(past)
        rumours += [now.said(rumour) for rumour in now.beat.rumours[: SIDE_RUMOURS if index else None]]
        topics |= {topic for scene in (*past, *_foreseen(scenes, reached)) for topic in scene.beat.topics}
        if index == 0:
            arrival = now.beat.arrival and now.say(f"{now.roller.text('arrival_openings')} {now.beat.arrival}")
            town = town.but(arrival=arrival, letter=_letter(now), people=with_asks(town, now, plots))
    once = {(tie.kind, *(sorted if tie.mutual else list)([tie.source, tie.to])): tie for tie in ties + town.ties}
    town = town.but(
        troubles=troubles,
        ties=list(once.values()),
        rumours=rumours + town.rumours,
        topics=[row.text for row in pack.rows("topics", Row) if row.id in topics],
    )
    return with_room_made(town, own)


def _named(trouble: Trouble) -> list[str]:
    return [name for stage in trouble.stages for name in stage.mentions]


def _foreseen(scenes: list[Scene], reached: int) -> list[Scene]:
    """The forecast runs through the rungs to come, as far as the first that says how it would all end."""
    end = next((height for height in range(reached, len(scenes)) if scenes[height].beat.aftermath), len(scenes))
    return scenes[reached : end + 1]


def _trouble(scenes: list[Scene], reached: int) -> Trouble:
    """The top rung gives all its clues and questions; each lower one keeps only the clue that stays findable."""
    past, now = scenes[:reached], scenes[reached - 1]
    rungs = now.roller.pack.by_id("rungs", RungRow)
    stages = [
        scene.said(
            Stage(
                stage=scene.beat.rung,
                beat=scene.beat.id,
                gist=scene.beat.gist,
                text=scene.beat.text,
                shows=scene.beat.shows,
                influence=rungs[scene.beat.rung].influence if scene.beat.rung in rungs else "",
                clues=scene.beat.clues[: None if scene is now else 1],
            )
        )
        for scene in past
    ]
    ahead = _foreseen(scenes, reached)
    last = ahead[-1] if ahead else now
    forecast = [*(scene.say(scene.beat.looming) for scene in ahead), last.say(last.beat.aftermath)]
    questions = [past[0].say(text) for text in past[0].beat.questions[:1] if reached > 1]
    return Trouble(
        stages=stages,
        cult=next((_cult(scene, scene.beat.cult) for scene in reversed(past) if scene.beat.cult), None),
        demons=now.beat.demons and now.say(f"$demons {now.beat.demons}"),
        if_nobody_comes=" ".join(filter(None, forecast)),
        questions=questions + [now.say(text) for text in now.beat.questions],
    )


def _cult(scene: Scene, cult: Cult) -> Cult:
    members, possessed = ([scene.cast[name] for name in names] for names in (cult.members, cult.possessed))
    return Cult(name=scene.say(cult.name), sorcerer=scene.cast[cult.sorcerer], members=members, possessed=possessed)


def _ties(past: list[Scene]) -> Iterator[Tie]:
    facts = past[0].roller.pack.by_id("facts", Fact)
    for scene in past:
        for claim in (*scene.beat.leaves, *scene.beat.ties):
            yield tie_of(facts[claim.verb], scene.cast[claim.who], scene.cast[claim.whom])


def tie_of(fact: Fact, who: str, whom: str) -> Tie:
    label = "" if fact.label == fact.id else fact.label
    flags = {"secret": fact.secret, "romantic": fact.romantic, "mutual": fact.mutual}
    return Tie.model_validate({"from": who, "to": whom, "kind": fact.id, "label": label, **flags})


def _letter(now: Scene) -> Letter | None:
    if not (letter := now.beat.letter):
        return None
    opening, signoff = letter.opening or "$letter_openings", letter.signoff or "$letter_signoffs"
    return now.said(letter.but(writer=now.cast.get(letter.writer, ""), opening=opening, signoff=signoff))
