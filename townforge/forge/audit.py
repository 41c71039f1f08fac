"""Rolls many towns to see what the tables really give."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from townforge.chance import Chance
from townforge.errors import UserError
from townforge.forge.proofread import proofread
from townforge.forge.towns.folk import Folk
from townforge.forge.towns.ground import possible_grounds
from townforge.forge.towns.order import TownOrder
from townforge.forge.towns.script import Climb, write_script
from townforge.forge.towns.town import forge_town
from townforge.forge.towns.troubles import casting_for
from townforge.model.town import Town
from townforge.model.trouble import RUNGS
from townforge.packs.beats import Beat, Offshoot
from townforge.packs.ladder import Ladder
from townforge.packs.pack import Pack
from townforge.packs.rows import Entry

FOLLOWERS_WANTED = 3
OFFSHOOT_SHARE = 2
"""For every so many towns, one more is made with a second trouble."""


@dataclass
class Audit:
    towns: int
    uses: dict[str, list[tuple[str, int]]] = field(default_factory=dict)
    """For each table that was rolled on, each row and how often it came up."""
    chains: set[tuple[str, ...]] = field(default_factory=set)
    dead_ends: Counter[str] = field(default_factory=Counter)
    """Runs of beats that nobody could be found to play."""
    slips: dict[str, str] = field(default_factory=dict)
    """Faults of wording: one example for each beat, field and kind of slip."""
    thin_facts: list[str] = field(default_factory=list)


def _story(pack: Pack, story: str | None) -> tuple[Ladder, list[Beat]]:
    """The ladder, and the beats that can be reached from the start of one story, or of any."""
    ladder = Ladder(pack.rows("beats", Beat))
    if story is None:
        return ladder, ladder.beats
    story = ladder.story(story)
    return ladder, ladder.leading_from([beat for beat in ladder.first if beat.story == story])


def _offshoots(pack: Pack, beats: list[Beat]) -> list[Beat]:
    """The beats of every offshoot that can grow from these."""
    left, offshoots = {claim.verb for beat in beats for claim in beat.leaves}, pack.rows("offshoots", Offshoot)
    return Ladder(offshoots).leading_from([beat for beat in offshoots if beat.beside and beat.beside.verb in left])


def audit(pack: Pack, towns: int, seed: str, story: str | None = None) -> Audit:
    ladder, beats = _story(pack, story)
    wanted = {beat.id for beat in beats}
    climb = Climb(ladder, list(possible_grounds(pack)), lambda beat: beat.id in wanted)
    tally: Counter[tuple[str, str]] = Counter()
    counting, report = replace(pack, tally=tally), Audit(towns)
    for index in range(towns):
        chance = Chance(seed) / index
        if dead_end := _dead_end(pack, climb.chain(len(RUNGS), chance) or [], chance):
            report.dead_ends[dead_end] += 1
        town = forge_town(counting, TownOrder(f"{seed}-{index}", stage=RUNGS[index % len(RUNGS)], story=story))
        report.chains |= {tuple(step.beat for step in each.plot.steps) for each in town.troubles if each.plot}
        _note_slips(report, town, 0)
    offshoots = _offshoots(pack, beats)
    for index in range(towns // OFFSHOOT_SHARE if offshoots else 0):
        grown: Counter[tuple[str, str]] = Counter()
        order = TownOrder(f"{seed}-offshoot-{index}", stage=RUNGS[1], troubles=2, story=story)
        _note_slips(report, forge_town(replace(pack, tally=grown), order), 1)
        tally.update({key: times for key, times in grown.items() if key[0] == "offshoots"})
    chosen: dict[str, Sequence[Entry]] = {"beats": beats, "offshoots": offshoots} if offshoots else {"beats": beats}
    for table in chosen if story else sorted({table for table, _ in tally} - {"facts"}):
        rows = chosen.get(table) or pack.rows(table, Entry)
        report.uses[table] = [(row.id or row.headline, tally[table, row.id or row.headline]) for row in rows]
    left = {(claim.verb, beat.height + 1) for beat in beats for claim in beat.leaves if not ladder.is_top(beat)}
    report.thin_facts = sorted(fact[0] for fact in left if len(ladder.needing(*fact)) < FOLLOWERS_WANTED)
    return report


def _note_slips(report: Audit, town: Town, index: int) -> None:
    """Notes a town's slips under the beats of one of its troubles."""
    stages = town.troubles[index].stages
    for address, slip in proofread(town):
        if address[0] == "troubles" and address[1] != index:
            continue
        stage = stages[int(address[3])] if address[2:3] == ("stages",) else stages[-1]
        part = next(step for step in reversed(address) if isinstance(step, str))
        report.slips.setdefault(f"{stage.beat} {part}, {slip.partition(':')[0]}", slip.partition(": ")[2])


def _dead_end(pack: Pack, chain: list[Beat], chance: Chance) -> str:
    """The shortest start of a chain that cannot be cast, less the beats that bring nobody in."""

    def playable(beats: list[Beat]) -> bool:
        return casting_for(pack, write_script(pack, beats), {}).fill(Folk(), chance) is not None

    if playable(chain):
        return ""
    height = next((height for height in range(1, len(chain)) if not playable(chain[:height])), len(chain))
    return " > ".join(beat.id for beat in chain[:height] if beat.cast or beat is chain[height - 1])


def pairs(pack: Pack, seed: str, story: str | None = None) -> Iterator[tuple[Beat, Beat, Town | None]]:
    """Each two beats that may follow one another, in a town that has got as far as the second."""
    ladder, beats = _story(pack, story)
    for beat in beats:
        for follower in ladder.after(beat):
            order = TownOrder(
                f"{seed} {beat.id} {follower.id}"[:200], stage=follower.rung, beats=(beat.id, follower.id)
            )
            try:
                yield beat, follower, forge_town(pack, order)
            except UserError:
                yield beat, follower, None
