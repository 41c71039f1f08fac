"""Rerolls a rung or a whole trouble, or moves one on to its next rung."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from townforge.errors import UserError
from townforge.forge.revise.retell import before_the_killings, plot_of, retell, script_of
from townforge.forge.revise.revision import Reviser, Revision
from townforge.forge.towns.casting import Cast
from townforge.forge.towns.folk import Folk
from townforge.forge.towns.naming import settle
from townforge.forge.towns.script import Climb, Script, spares_officers, write_script
from townforge.forge.towns.story import roll_details
from townforge.forge.towns.troubles import casting_for, enlist, officers_among
from townforge.model.trouble import RUNGS, Plot
from townforge.packs.beats import Beat
from townforge.packs.ladder import Ladder
from townforge.packs.setting import Office
from townforge.prose.tokens import names_in

TRIES = 24
MOST_AUDITIONED = 60


def reroll_rung(reviser: Reviser, index: int, height: int, onward: bool) -> Revision:
    """A new beat for one rung. The rungs above stay, unless `onward`; the forecast stays if it still follows."""
    old, reached = _script(reviser, index), len(reviser.town.troubles[index].stages)
    replacing = range(height, reached if onward else height + 1)
    for each in replacing:
        reviser.insist("troubles", index, "stages", each)
    for kept_to in (height + 1,) if onward else (len(old.beats), reached):

        def fits(beat: Beat, kept_to: int = kept_to) -> bool:
            same = beat.id == old.beats[beat.height].id
            return not same if beat.height == height else same or beat.height >= kept_to

        if revision := _recast(reviser, index, old.beats[:height], fits, len(old.beats), reached, replacing):
            return revision
    advice = (
        "Add --onward to reroll the rungs above it too."
        if height + 1 < reached and not onward
        else "Reroll the trouble."
    )
    raise UserError(
        f"Nothing was changed: no other {RUNGS[height]} beat fits the rungs around it and this town. {advice}"
    )


def reroll_trouble(reviser: Reviser, index: int) -> Revision:
    """A trouble from another story, gone as far as the old one had."""
    reviser.insist("troubles", index)
    reached = len(reviser.town.troubles[index].stages)
    beats = {stage.beat for trouble in reviser.town.troubles for stage in trouble.stages}
    stories = {beat.partition("-")[0] for beat in beats}
    rules: list[Callable[[Beat], bool]] = [lambda beat: beat.story not in stories, lambda beat: beat.id not in beats]
    for fits in rules:
        if revision := _recast(reviser, index, [], fits, _rungs_solved(index, reached), reached, range(reached)):
            return revision
    raise UserError("Nothing was changed: the tables have no other trouble that fits this town.")


def advance(reviser: Reviser, index: int) -> Revision:
    """What the forecast said has come to pass, or the nearest thing to it that still can."""
    if not 0 <= index < len(reviser.town.troubles):
        raise UserError(f"This town has no trouble {index + 1}. It has {len(reviser.town.troubles)}.")
    reached = len(reviser.town.troubles[index].stages)
    if reached >= len(RUNGS):
        raise UserError(f"This trouble has reached {RUNGS[-1]}, the last rung. See 'town --after' for what comes next.")
    old = _script(reviser, index)
    rungs = max(len(old.beats), _rungs_solved(index, reached + 1))
    rules: list[Callable[[Beat], bool]] = [
        lambda beat: beat.height >= len(old.beats) or beat.id == old.beats[beat.height].id,
        bool,
    ]
    for fits in rules:
        if revision := _recast(reviser, index, old.beats[:reached], fits, rungs, reached + 1, [reached]):
            return revision
    raise UserError(f"Nothing was changed: no {RUNGS[reached]} beat can follow with the people who are left alive.")


def _rungs_solved(index: int, reached: int) -> int:
    """The first trouble's forecast runs to the top; a smaller one's looks one rung ahead."""
    return min(len(RUNGS), reached + 1) if index else len(RUNGS)


def _script(reviser: Reviser, index: int) -> Script:
    if plot := plot_of(reviser.town.troubles[index]):
        return script_of(reviser.pack, plot)
    raise UserError("This trouble was written or rearranged by hand, so no table can continue it. Edit its stages.")


def _recast(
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
    lone = len(town.troubles) == 1
    climb = Climb(
        Ladder(pack.rows("beats", Beat)),
        [frozenset(town.ground.has).union(*(beat.needs for beat in start))],
        lambda beat: fits(beat) and (lone or spares_officers(pack, beat)),
    )
    chains = (climb.chain(rungs, chance / attempt, start) for attempt in range(TRIES))
    scripts = {tuple(beat.id for beat in chain): write_script(pack, chain) for chain in chains if chain}
    for script, folk_now, cast_now in _castings(reviser, index, list(scripts.values()), old, folk, cast):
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
    options = []
    for script in scripts:
        scenes = script.scenes()
        loose = {slots[name] for beat, slots in scenes if beat.id not in old_beats for name in beat.cast}
        for slot, role in script.roles.items():
            if slot not in cast or not loose.isdisjoint(role.leans_on):
                loose.add(slot)
        given = {slot: cast[slot] for slot in script.roles if slot not in loose}
        casting = replace(casting_for(pack, script, given), settled=frozenset(given))
        wishes = [(slot, cast[slot]) for slot in script.roles if slot in loose and slot in cast]
        if filled := enlist(casting, folk, wishes, chance):
            stay = {slot: who for slot, who in filled[1].items() if cast.get(slot) == who}
            options.append((len(cast.keys() & script.roles.keys() - stay.keys()), script, replace(casting, given=stay)))
    idle = [who for who in chance.shuffled(folk.people)[:MOST_AUDITIONED] if who not in busy]
    for _, script, casting in sorted(options, key=lambda option: option[0]):
        open_slots = [slot for slot in script.roles if slot not in casting.given and slot not in offices]
        safe = [slot for slot in open_slots if slot not in script.struck_down()]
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
