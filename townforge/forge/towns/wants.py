"""What a story makes each person want and hide."""

from collections.abc import Collection, Sequence

from townforge.forge.towns.scenes import Scene
from townforge.forge.towns.troubles import MOST_PRINCIPALS
from townforge.model.people import ADULT, Person
from townforge.model.town import Town
from townforge.model.trouble import Plot
from townforge.packs.beats import Part
from townforge.prose.tokens import Token, names_in


def with_parts(people: dict[str, Person], past: list[Scene], onlookers: set[str]) -> dict[str, Person]:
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


def with_room_made(town: Town, own: Collection[str]) -> Town:
    """In a crowded town, an officer whom the account never names steps back among the bystanders, and asks from there.

    Those in `own` have a want or a secret of the GM's, and stay.
    """
    named = {who for stage in town.stages for who in stage.mentions}
    idle = [who for who, person in town.people.items() if person.office and who not in named and who not in own]
    people, over = dict(town.people), len(town.principals()) - MOST_PRINCIPALS
    writer = town.letter.writer if town.letter else ""
    for who in sorted(idle, key=lambda who: (who == writer, -idle.index(who)))[: max(0, over)]:
        people[who] = people[who].but(asks=people[who].wants, wants="", hides="", excuse="")
    return town.but(people=people)


def with_asks(town: Town, now: Scene, plots: Sequence[Plot]) -> dict[str, Person]:
    """The people, with a request each for a few adults whose households the story leaves alone."""
    involved = {town.people[who].home for plot in plots for who in plot.cast.values()}
    chance = now.roller.chance / "bystanders"
    adults = [who for who, each in town.people.items() if each.home not in involved and (each.age or 0) > ADULT + 2]
    by_home = {town.people[who].home: who for who in sorted(adults, key=lambda who: (chance / who).fraction())}
    asks = zip((who for who in by_home.values() if town.people[who].alive), now.beat.bystanders, strict=False)
    return town.people | {who: town.people[who].but(asks=now.say(text, {"self": Token(who)})) for who, text in asks}
