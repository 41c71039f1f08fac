"""Writes a town's plots out: its rungs, wants, ties, clues, rumours and forecast."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from townforge.errors import letters
from townforge.forge.roller import Roller, Scope, as_themselves
from townforge.forge.towns.naming import tokens_of
from townforge.forge.towns.script import Script, write_script
from townforge.model.people import ADULT, Person, Tie
from townforge.model.places import Place
from townforge.model.town import Letter, Town
from townforge.model.trouble import Cult, Plot, Stage, Step, Trouble
from townforge.packs.beats import Beat, Fact, Offshoot, Part
from townforge.packs.ladder import every_beat
from townforge.packs.rows import Row
from townforge.packs.setting import RungRow
from townforge.prose.tokens import Token, free_id, names_in
from townforge.record import R, map_prose

SIDE_RUMOURS = 2

Telling = tuple[Plot, int] | Trouble
"""A plot and how many of its rungs have happened; or a trouble written by hand, which stays as it is."""


@dataclass(frozen=True)
class Scene:
    """A beat, with all that it takes to put its prose into this town."""

    beat: Beat
    cast: dict[str, str]
    roller: Roller

    def say(self, text: str, scope: Scope | None = None) -> str:
        return self.roller.expand(text, scope)

    def said(self, record: R) -> R:
        return map_prose(record, lambda _, text: self.say(text))


def roll_details(script: Script, roller: Roller) -> list[Step]:
    """Chooses each beat's details. They are kept in the plot, so that later rungs go on agreeing with them."""
    steps = []
    own = as_themselves(*(name for beat in script.beats for name in beat.phrases))
    for beat, slots in script.scenes():
        rolls = roller / beat.id
        options = rolls.chance.pick(beat.details) if beat.details else {}
        scope = own | as_themselves(*slots)
        details = {name: rolls.expand(rolls.chance.pick(texts), scope) for name, texts in options.items()}
        steps.append(Step(beat=roller.noted("offshoots" if isinstance(beat, Offshoot) else "beats", beat).id, details=details))
    return steps


def write_story(town: Town, tellings: Sequence[Telling], roller: Roller) -> Town:
    """The town with its troubles written in."""
    pack = roller.pack
    ties: list[Tie] = []
    troubles: list[Trouble] = []
    rumours, topics = [], set()
    plots = [telling[0] for telling in tellings if not isinstance(telling, Trouble)]
    for index, telling in enumerate(tellings):
        if isinstance(telling, Trouble):
            troubles.append(telling)
            continue
        plot, reached = telling
        town, plot, scenes = _scenes(town, plot, reached, roller / index)
        past, now = scenes[:reached], scenes[reached - 1]
        trouble = _trouble(scenes, reached).but(plot=plot)
        shared = [who for who in _named(trouble) if index and who in town.people and who in _named(troubles[0])]
        if isinstance(root := past[0].beat, Offshoot):
            trouble = trouble.but(crossing=past[0].say(root.crossing))
        elif shared:
            who = min(shared, key=lambda who: bool(town.people[who].office))
            trouble = trouble.but(crossing=past[0].roller.text("crossings", {"self": Token(who)}))
        onlookers = {who for who, person in town.people.items() if index and person.office} - {*_named(trouble)}
        town = town.but(people=_with_parts(town.people, past, onlookers))
        troubles.append(trouble)
        ties += _ties(past)
        rumours += [now.said(rumour) for rumour in now.beat.rumours[: SIDE_RUMOURS if index else None]]
        topics |= {topic for scene in (*past, *_foreseen(scenes, reached)) for topic in scene.beat.topics}
        if index == 0:
            arrival = now.beat.arrival and now.say(f"{now.roller.text('arrival_openings')} {now.beat.arrival}")
            town = town.but(arrival=arrival, letter=_letter(now), people=_with_asks(town, now, plots))
    once = {(tie.kind, *(sorted if tie.mutual else list)([tie.source, tie.to])): tie for tie in ties + town.ties}
    return town.but(
        troubles=troubles,
        ties=list(once.values()),
        rumours=rumours + town.rumours,
        topics=[row.text for row in pack.rows("topics", Row) if row.id in topics],
    )


def _named(trouble: Trouble) -> list[str]:
    return [name for stage in trouble.stages for name in stage.mentions]


def _scenes(town: Town, plot: Plot, reached: int, roller: Roller) -> tuple[Town, Plot, list[Scene]]:
    """A scene for each step, and the town and plot with the places of the rungs that have happened."""
    beats = every_beat(roller.pack)
    script = write_script(roller.pack, [beats[step.beat] for step in plot.steps])
    phrases: dict[str, Token | str] = {}
    scenes, steps = [], []
    for beat, slots, step in zip(script.beats, script.slots, plot.steps, strict=True):
        for name, place in beat.places.items():
            if beat.height < reached:
                key = step.places.get(name) or _known_place(town, place) or free_id(place.name, tokens_of(town))
                if key not in town.places:
                    town, step = town.but(places=town.places | {key: place}), step.but(places=step.places | {name: key})
                phrases[name] = Token(key)
            else:
                phrases[name] = place.name
        # A plot that was saved before its beat gained a detail takes the first on offer.
        phrases |= {name: texts[0] for each in beat.details[:1] for name, texts in each.items()} | step.details
        steps.append(step)
        cast = {name: plot.cast[slot] for name, slot in slots.items()}
        scope = {**roller.scope, **phrases, **{name: Token(who) for name, who in cast.items()}}
        scenes.append(Scene(beat, cast, Roller(roller.pack, roller.chance / beat.id, scope)))
    return town, plot.but(steps=steps), scenes


def _known_place(town: Town, place: Place) -> str | None:
    return next((key for key, known in town.places.items() if letters(known.name) == letters(place.name)), None)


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


def _with_parts(people: dict[str, Person], past: list[Scene], onlookers: set[str]) -> dict[str, Person]:
    """The people, with what the story makes each want and hide, and with its dead. The onlookers have enough to do."""
    latest: dict[str, dict[str, tuple[Scene, str]]] = {}
    for scene in past:
        for name, part in scene.beat.people.items():
            said = {field: (scene, text) for field in Part.model_fields if (text := getattr(part, field))}
            latest.setdefault(scene.cast[name], {}).update(said)
    people, now = dict(people), past[-1]
    victims = {scene.cast[scene.beat.kills]: scene for scene in past if scene.beat.kills}
    for who in dict.fromkeys(who for scene in past for who in scene.cast.values() if who not in onlookers):
        person = people[who]
        lines = {field: scene.say(text) for field, (scene, text) in latest.get(who, {}).items()}
        if who in victims:
            person = person.but(alive=False, death_hidden=victims[who].beat.death_hidden)
        if person.alive:
            if "wants" in lines and latest[who]["wants"][0] is not now and victims.keys() & names_in(lines["wants"]):
                del lines["wants"]
            for field, table in (("wants", "fallback_wants"), ("hides", "fallback_secrets")):
                if not (lines.get(field) or getattr(person, field)):
                    lines[field] = now.roller.about(table, who, max(ADULT, person.age or 0), person.pronouns)
        else:
            lines = {field: text for field, text in lines.items() if field == "excuse"}
        joined = {
            field: f"{getattr(person, field)}\n{text}".strip() for field, text in lines.items() if field != "manner"
        }
        people[who] = person.but(**lines | joined)
    return people


def _with_asks(town: Town, now: Scene, plots: Sequence[Plot]) -> dict[str, Person]:
    """The people, with a request each for a few adults whose households the story leaves alone."""
    involved = {town.people[who].home for plot in plots for who in plot.cast.values()}
    chance = now.roller.chance / "bystanders"
    adults = [who for who, each in town.people.items() if each.home not in involved and (each.age or 0) > ADULT + 2]
    by_home = {town.people[who].home: who for who in sorted(adults, key=lambda who: (chance / who).fraction())}
    asks = zip((who for who in by_home.values() if town.people[who].alive), now.beat.bystanders, strict=False)
    return town.people | {who: town.people[who].but(asks=now.say(text, {"self": Token(who)})) for who, text in asks}


def _letter(now: Scene) -> Letter | None:
    if not (letter := now.beat.letter):
        return None
    opening, signoff = letter.opening or "$letter_openings", letter.signoff or "$letter_signoffs"
    return now.said(letter.but(writer=now.cast.get(letter.writer, ""), opening=opening, signoff=signoff))
