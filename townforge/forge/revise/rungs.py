"""Rerolls a rung or a whole trouble, or moves one on to its next rung."""

from collections.abc import Callable
from dataclasses import replace

from townforge.errors import UserError
from townforge.forge.revise.recast import first_brew, recast
from townforge.forge.revise.retell import plot_of, script_of
from townforge.forge.revise.revision import Reviser, Revision, describe
from townforge.forge.towns.offshoots import lent_to
from townforge.forge.towns.script import Script
from townforge.model.trouble import RUNGS
from townforge.packs.beats import Beat, Offshoot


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

        if revision := recast(reviser, index, old.beats[:height], fits, len(old.beats), reached, replacing):
            return revision if index or height else _with_offshoots_following(reviser, revision)
    advice = (
        "Add --onward to reroll the rungs above it too."
        if height + 1 < reached and not onward
        else "Reroll the trouble."
    )
    raise UserError(
        f"Nothing was changed: no other {RUNGS[height]} beat fits the rungs around it and this town. {advice}"
    )


def reroll_trouble(reviser: Reviser, index: int) -> Revision:
    """Another story, or another offshoot of the first, gone as far as the old one had."""
    reviser.insist("troubles", index)
    reached = len(reviser.town.troubles[index].stages)
    beats = {stage.beat for stage in reviser.town.stages}
    stories = {beat.partition("-")[0] for beat in beats}
    rules: list[Callable[[Beat], bool]] = [
        lambda beat: beat.id not in beats and (beat.story not in stories or isinstance(beat, Offshoot)),
        lambda beat: beat.id not in beats,
    ]
    for fits in rules:
        if revision := recast(reviser, index, [], fits, _rungs_solved(index, reached), reached, range(reached)):
            return revision if index else _with_offshoots_following(reviser, revision)
    raise UserError("Nothing was changed: the tables have no other trouble that fits this town.")


def _with_offshoots_following(reviser: Reviser, revision: Revision) -> Revision:
    """An offshoot tells of the first wrong. When that changes, it names the new people or gives way to another."""
    for index, trouble in enumerate(revision.town.troubles):
        now, plot = replace(reviser, town=revision.town), plot_of(trouble)
        first, beats = first_brew(now.pack, now.town), script_of(now.pack, plot).beats if plot else []
        if not (plot and first and beats[0].borrowed):
            continue
        lent, reached = lent_to(beats[0], first), len(trouble.stages)
        if lent and lent.items() <= plot.cast.items():
            continue
        try:
            now.insist("troubles", index)
            same = recast(now, index, beats, bool, len(beats), reached, range(reached)) if lent else None
            after = same or reroll_trouble(now, index)
        except UserError:
            after = Revision(now.town, [], [describe(now.town, ("troubles", index))])
        revision = Revision(after.town, revision.changes + after.changes, revision.kept + after.kept)
    return revision


def advance(reviser: Reviser, index: int) -> Revision:
    """What the forecast said has come to pass, or the nearest thing to it that still can."""
    if not 0 <= index < len(reviser.town.troubles):
        raise UserError(f"This town has no trouble {index + 1}. It has {len(reviser.town.troubles)}.")
    reached = len(reviser.town.troubles[index].stages)
    if reached >= len(RUNGS):
        raise UserError(f"This trouble has reached {RUNGS[-1]}, the last rung. See 'town --after' for what comes next.")
    old = _script(reviser, index)
    if not old.beats[reached - 1].leaves:
        raise UserError(f"This smaller trouble ends at {RUNGS[reached - 1]}, its last rung. Advance the first instead.")
    rungs = max(len(old.beats), _rungs_solved(index, reached + 1))
    rules: list[Callable[[Beat], bool]] = [
        lambda beat: beat.height >= len(old.beats) or beat.id == old.beats[beat.height].id,
        bool,
    ]
    for fits in rules:
        if revision := recast(reviser, index, old.beats[:reached], fits, rungs, reached + 1, [reached]):
            return revision
    raise UserError(f"Nothing was changed: no {RUNGS[reached]} beat can follow with the people who are left alive.")


def _rungs_solved(index: int, reached: int) -> int:
    """The first trouble's forecast runs to the top; a smaller one's looks one rung ahead."""
    return min(len(RUNGS), reached + 1) if index else len(RUNGS)


def _script(reviser: Reviser, index: int) -> Script:
    if plot := plot_of(reviser.town.troubles[index]):
        return script_of(reviser.pack, plot)
    raise UserError("This trouble was written or rearranged by hand, so no table can continue it. Edit its stages.")
