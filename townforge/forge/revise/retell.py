"""Puts a new plot behind one of a town's troubles, and brings along whatever depended on the old one."""

from collections.abc import Sequence

from townforge.errors import UserError
from townforge.forge.revise.merge import Merge
from townforge.forge.revise.revision import Reviser, Revision
from townforge.forge.stats.npcs import with_stats
from townforge.forge.towns.folk import UNNAMED
from townforge.forge.towns.principals import with_hooks, with_loose_ends_tied, with_values
from townforge.forge.towns.script import Script, write_script
from townforge.forge.towns.story import Telling, write_story
from townforge.model.people import Person
from townforge.model.town import Town
from townforge.model.trouble import Plot, Trouble
from townforge.packs.ladder import every_beat
from townforge.packs.pack import Pack
from townforge.prose.tokens import names_in
from townforge.record import prose_in


def plot_of(trouble: Trouble) -> Plot | None:
    """A trouble's plot, unless it was written by hand or its rungs no longer match."""
    beats = [step.beat for step in trouble.plot.steps] if trouble.plot else []
    return trouble.plot if [stage.beat for stage in trouble.stages] == beats[: len(trouble.stages)] else None


def script_of(pack: Pack, plot: Plot) -> Script:
    known = every_beat(pack)
    if missing := [step.beat for step in plot.steps if step.beat not in known]:
        raise UserError(f"The tables have no beat '{missing[0]}'. Give the --tables that this town was made with.")
    beats = [known[step.beat] for step in plot.steps]
    for below, beat in zip([None, *beats], beats, strict=False):
        if (beat.because and beat.because.verb) not in ([claim.verb for claim in below.leaves] if below else [None]):
            raise UserError(f"In the tables, '{beat.id}' no longer follows the rung before it. Remove this 'plot'.")
    return write_script(pack, beats)


def before_the_killings(pack: Pack, town: Town) -> dict[str, Person]:
    """The people, with those whom a plot killed alive again."""
    people = dict(town.people)
    for trouble in town.troubles:
        if plot := plot_of(trouble):
            script = script_of(pack, plot)
            for beat, slots in script.scenes(len(trouble.stages)):
                if beat.kills and (victim := plot.cast.get(slots[beat.kills])) in people:
                    people[str(victim)] = people[str(victim)].but(alive=True, death_hidden=False)
    return people


def _told(reviser: Reviser, town: Town, tellings: Sequence[Telling]) -> Town:
    """The story alone, as these plots would write it into the town."""
    people = town.people | before_the_killings(reviser.pack, reviser.town)
    blank = {who: person.but(wants="", hides="", excuse="", asks="") for who, person in people.items()}
    whole: list[Telling] = []
    for telling in tellings:
        if not isinstance(telling, Trouble):
            plot, reached = telling
            cast = {slot: plot.cast.get(slot, slot) for slot in script_of(reviser.pack, plot).roles}
            blank |= {who: Person(name=UNNAMED) for who in cast.values() if who not in blank}
            telling = plot.but(cast=cast), reached
        whole.append(telling)
    return write_story(town.but(people=blank, ties=[], rumours=[]), whole, reviser.story_roller)


def retell(reviser: Reviser, town: Town, index: int, plot: Plot, reached: int, replacing: Sequence[int]) -> Revision:
    """`town` has any new people in it already. The rungs in `replacing` are replaced whole."""
    tellings: list[Telling] = [(was, len(each.stages)) if (was := plot_of(each)) else each for each in town.troubles]
    old = _told(reviser, town, tellings)
    new = _told(reviser, town, [*tellings[:index], (plot, reached), *tellings[index + 1 :]])
    if any(person.asks != new.people[who].asks for who, person in old.people.items() if who in town.people):
        # A change of cast deals the bystanders' wants to other people, so only the file knows who held the old ones.
        old = old.but(people={who: old.people[who].but(asks=each.asks) for who, each in town.people.items()})
    merge = Merge([] if reviser.force else reviser.guarded)

    def story(each: Town) -> dict[str, object]:
        people = {who: each.people[who] for who in town.people}
        return each.but(people=people, places={}).plain()

    merged = Town.model_validate(merge(story(old), story(new), story(town)))
    stages = list(merged.troubles[index].stages)
    for height in replacing:
        stages[height : height + 1] = new.troubles[index].stages[height : height + 1]
    troubles = list(merged.troubles)
    troubles[index] = troubles[index].but(stages=stages[:reached])
    merged = _with_places(reviser, merged.but(troubles=troubles), town, new)
    merged = reviser.made_whole(merged)
    merged = with_hooks(with_loose_ends_tied(merged, reviser.roller / "loose ends"), reviser.roller / "hooks")
    merged = with_stats(_without_stale_stats(reviser, merged, index), reviser.roller / "stats")
    merged = with_values(merged, reviser.roller / "values")
    tell = merged.teller().plain
    fresh = [stage for height, stage in enumerate(stages[:reached]) if height in replacing]
    return reviser.done(merged, merge.spared, [f"{stage.stage}: {tell(stage.gist or stage.text)}" for stage in fresh])


def _mentioned(town: Town) -> set[str]:
    return set(names_in(*prose_in(town).values()))


def _with_places(reviser: Reviser, merged: Town, before: Town, new: Town) -> Town:
    """The new story's places come, and the old one's go unless something still needs them."""

    def story_places(town: Town) -> set[str]:
        return {key for each in town.troubles if each.plot for step in each.plot.steps for key in step.places.values()}

    needed = _mentioned(merged) | story_places(merged) | {person.home for person in merged.people.values()}
    needed |= {str(address[1]) for address in reviser.guarded if address[0] == "places" and len(address) > 1}
    unwanted = story_places(before) - needed
    places = before.places | {key: place for key, place in new.places.items() if key in needed}
    return merged.but(places={key: place for key, place in places.items() if key not in unwanted})


def _without_stale_stats(reviser: Reviser, town: Town, index: int) -> Town:
    """A cult whose people have changed needs new blocks."""
    old, cult = reviser.town.troubles[index].cult, town.troubles[index].cult
    if old is None or (cult and cult.but(name=old.name, stats=old.stats) == old):
        return town
    people, troubles = dict(town.people), list(town.troubles)
    for who in {old.sorcerer, *old.possessed}:
        if ("people", who, "stats") not in reviser.guarded:
            people[who] = people[who].but(stats=None)
    if cult and ("troubles", index, "cult", "stats") not in reviser.guarded:
        troubles[index] = troubles[index].but(cult=cult.but(stats=None))
    return town.but(people=people, troubles=troubles)
