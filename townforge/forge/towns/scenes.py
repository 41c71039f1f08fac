"""Puts each beat of a plot into a town: its people, its details and its places."""

from dataclasses import dataclass

from townforge.errors import letters
from townforge.forge.roller import Roller, Scope, as_themselves
from townforge.forge.towns.script import Script, write_script
from townforge.forge.towns.settling import tokens_of
from townforge.model.places import Place
from townforge.model.town import Town
from townforge.model.trouble import Plot, Step
from townforge.packs.beats import Beat, Offshoot
from townforge.packs.ladder import every_beat
from townforge.prose.tokens import Token, free_id
from townforge.record import R, map_prose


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
        roller.noted("offshoots" if isinstance(beat, Offshoot) else "beats", beat)
        steps.append(Step(beat=beat.id, details=details))
    return steps


def scenes_of(town: Town, plot: Plot, reached: int, roller: Roller) -> tuple[Town, Plot, list[Scene]]:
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
