"""Finds new beats for one of a town's troubles, and people to play them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from townforge.forge.revise.retell import before_the_killings, plot_of, retell, script_of
from townforge.forge.revise.revision import Reviser, Revision
from townforge.forge.towns.casting import Cast
from townforge.forge.towns.folk import Folk
from townforge.forge.towns.offshoots import lent_to, offshoots_of
from townforge.forge.towns.scenes import roll_details
from townforge.forge.towns.script import Climb, Script, spares_officers, write_script
from townforge.forge.towns.settling import settle
from townforge.forge.towns.troubles import Brew, casting_for, enlist, officers_among
from townforge.model.town import Town
from townforge.model.trouble import Plot
from townforge.packs.beats import Beat
from townforge.packs.ladder import Ladder
from townforge.packs.pack import Pack
from townforge.packs.setting import Office
from townforge.prose.tokens import names_in

TRIES = 24
MOST_AUDITIONED = 60


def first_brew(pack: Pack, town: Town) -> Brew | None:
    """The first trouble as offshoots see it, unless it was written by hand."""
    plot = plot_of(town.troubles[0])
    if plot is None:
        return None
    cast = {slot: who for slot, who in plot.cast.items() if who in town.people}
    return Brew(script_of(pack, plot), cast, len(town.troubles[0].stages))


def recast(
    reviser: Reviser,
    index: int,
    start: Sequence[Beat],
    fits: Callable[[Beat], bool],
    rungs: int,
    reached: int,
    replacing: Sequence[int],
) -> Revision | None:
    """Finds a chain that begins with `start` and people to play it, changing as few of the cast as it can."""
    pack, town, chance = reviser.pack, reviser.town, reviser.roller.chance
    old = plot_of(town.troubles[index]) or Plot(steps=[], cast={})
    folk, offices = _folk(reviser, index), pack.by_id("offices", Office)
    cast = {slot: who for slot, who in old.cast.items() if who in folk.people}
    cast |= officers_among(folk, offices)
    elsewhere = {stage.beat for at, each in enumerate(town.troubles) if at != index for stage in each.stages}
    lone, first = len(town.troubles) == 1, first_brew(pack, town) if index else None
    climb = Climb(
        Ladder(pack.rows("beats", Beat)),
        [frozenset(town.ground.has).union(*(beat.needs for beat in start))],
        lambda beat: fits(beat) and beat.id not in elsewhere and (lone or spares_officers(pack, beat)),
    )

    def castings(ladder: Ladder) -> Iterator[tuple[Script, Folk, Cast]]:
        chains = (replace(climb, ladder=ladder).chain(rungs, chance / attempt, start) for attempt in range(TRIES))
        tall = {tuple(beat.id for beat in chain): chain for chain in chains if chain and len(chain) >= reached}
        return _castings(reviser, index, [write_script(pack, chain) for chain in tall.values()], old, folk, cast)

    ladders = [offshoots_of(pack, first), climb.ladder] if first else [climb.ladder]
    for script, folk_now, cast_now in (each for ladder in ladders for each in castings(ladder)):
        if _dead_would_act(script, folk_now, cast_now, replacing):
            continue
        peopled, ids = settle(town, folk_now, list(cast_now.values()), reviser.roller / "folk")
        deaths = {who: {"alive": each.alive, "death_hidden": each.death_hidden} for who, each in town.people.items()}
        people = {who: each.but(**deaths.get(who, {})) for who, each in peopled.people.items()}
        kept, rolled = {step.beat: step for step in old.steps}, roll_details(script, reviser.roller / "details")
        plot = Plot(
            steps=[kept.get(step.beat, step) for step in rolled],
            cast={slot: ids[who] for slot, who in cast_now.items()},
        )
        return retell(reviser, peopled.but(people=people), index, plot, reached, replacing)
    return None


def _folk(reviser: Reviser, index: int) -> Folk:
    """Everyone in town, still bound to the roles that they play in its other troubles."""
    folk = Folk.of(before_the_killings(reviser.pack, reviser.town))
    for trouble in reviser.town.troubles[:index] + reviser.town.troubles[index + 1 :]:
        if (plot := plot_of(trouble)) and folk.people.keys() >= set(plot.cast.values()):
            roles = script_of(reviser.pack, plot).roles
            if plot.cast.keys() >= roles.keys():
                folk.duties += [(plot.cast[slot], role.renamed(plot.cast)) for slot, role in roles.items()]
    return folk


def _castings(
    reviser: Reviser, index: int, scripts: list[Script], old: Plot, folk: Folk, cast: Cast
) -> Iterator[tuple[Script, Folk, Cast]]:
    """A role whose beat stays keeps its player. Others go to their old players, to neighbours, or to new people."""
    pack, chance = reviser.pack, reviser.roller.chance / "cast"
    old_beats, offices = {step.beat for step in old.steps}, pack.by_id("offices", Office)
    others = [plot for at, each in enumerate(reviser.town.troubles) if at != index and (plot := plot_of(each))]
    busy = [who for plot in others for who in plot.cast.values()]
    shared = [who for who in cast.values() if who in busy]
    busy += [who for who, person in folk.people.items() if person.keep or person.office or not person.alive]
    first, options = first_brew(pack, reviser.town), []
    for script in scripts:
        scenes, lent = script.scenes(), lent_to(script.beats[0], first) if first else {}
        loose = {slots[name] for beat, slots in scenes if beat.id not in old_beats for name in beat.cast}
        for slot, role in script.roles.items():
            if slot not in cast | lent or not loose.isdisjoint(role.leans_on):
                loose.add(slot)
        given = {slot: (cast | lent)[slot] for slot in script.roles if slot not in loose}
        casting = replace(casting_for(pack, script, given), settled=frozenset(given))
        wishes = [(slot, cast[slot]) for slot in script.roles if slot in loose and slot in cast]
        if filled := enlist(casting, folk, wishes, chance):
            stay = {slot: who for slot, who in filled[1].items() if (cast | lent).get(slot) == who}
            options.append((len(cast.keys() & script.roles.keys() - stay.keys()), script, replace(casting, given=stay)))
    idle = [who for who in chance.shuffled(folk.people)[:MOST_AUDITIONED] if who not in busy]
    for _, script, casting in sorted(options, key=lambda option: option[0]):
        open_slots = [slot for slot in script.roles if slot not in casting.given and slot not in offices]
        safe = [slot for slot in open_slots if slot not in script.struck_down() and not script.beats[0].borrowed]
        wishes = [(slot, who) for who in shared for slot in safe] + [(slot, who) for who in idle for slot in open_slots]
        if filled := enlist(casting, folk, wishes, chance):
            for slot, office in offices.items():
                filled[0].change(filled[1][slot], office=filled[0].people[filled[1][slot]].office or office.title)
            yield script, *filled


def _dead_would_act(script: Script, folk: Folk, cast: Cast, replacing: Sequence[int]) -> bool:
    """Whether a new rung names someone whom the GM has since marked dead."""
    dead = {slot for slot, who in cast.items() if not folk.people[who].alive and not script.roles[slot].dead}
    return any(
        script.slots[height].get(name) in dead for height in replacing for name in names_in(script.beats[height].text)
    )
