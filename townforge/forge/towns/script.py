"""Chains beats into a script, and works out which roles are the same person from rung to rung."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from townforge.chance import Chance
from townforge.model.people import ADULT
from townforge.packs.beats import ANYONE, Beat, Fact, Role
from townforge.packs.ladder import Ladder
from townforge.packs.pack import Pack
from townforge.packs.setting import Office


@dataclass(frozen=True)
class Script:
    """A chain of beats. Each person in it has one slot, whatever each beat calls them."""

    beats: list[Beat]
    slots: list[dict[str, str]]
    """For each beat, the slot behind each role name."""
    roles: dict[str, Role]
    lovers: list[tuple[str, str]]

    def scenes(self, rungs: int | None = None) -> list[tuple[Beat, dict[str, str]]]:
        """Each beat with its slots, for the first so many rungs or for all."""
        return list(zip(self.beats, self.slots, strict=True))[:rungs]

    def struck_down(self) -> set[str]:
        """The slots that are killed or held on any rung."""
        return {slots[name] for beat, slots in self.scenes() for name in (beat.kills, *beat.holds) if name}


def write_script(pack: Pack, beats: Sequence[Beat]) -> Script:
    facts = pack.by_id("facts", Fact)
    roles = {office.id: office.holder for office in pack.rows("offices", Office)}
    slots = {name: office.id for office in pack.rows("offices", Office) for name in office.names}
    roles |= dict.fromkeys(beats[0].borrowed, ANYONE)
    slots |= {name: name for name in beats[0].borrowed}
    scopes, lovers = [], []
    for height, beat in enumerate(beats):
        if beat.because:
            left = next(claim for claim in beats[height - 1].leaves if claim.verb == beat.because.verb)
            slots = slots | {beat.because.who: slots[left.who], beat.because.whom: slots[left.whom]}
        slots = slots | {name: f"{name}_{beat.rung}" if name in roles else name for name in beat.cast}
        roles |= {slots[name]: role.renamed(slots) for name, role in beat.cast.items()}
        lovers += [(slots[tie.who], slots[tie.whom]) for tie in (*beat.leaves, *beat.ties) if facts[tie.verb].romantic]
        scopes.append(slots)
    for slot in (slot for pair in lovers for slot in pair):
        low, high = roles[slot].age
        roles[slot] = roles[slot].but(age=(max(low, ADULT), high))
    return Script(list(beats), scopes, roles, lovers)


def spares_officers(pack: Pack, beat: Beat) -> bool:
    """Every trouble in a town needs its officers alive and at large, so a town with several must use such beats."""
    return not any(
        name in (beat.kills, *beat.holds) for office in pack.rows("offices", Office) for name in office.names
    )


@dataclass(frozen=True)
class Climb:
    """The search for a chain of beats."""

    ladder: Ladder
    grounds: Sequence[frozenset[str]]
    """What the town might have. All the chain's needs must be met by one of these."""
    fits: Callable[[Beat], bool] = bool
    recent: Sequence[str] = ()

    def chain(self, rungs: int, chance: Chance, start: Sequence[Beat] = ()) -> list[Beat] | None:
        """A chain that begins with `start` and is so many rungs tall, or as tall as its story goes."""
        last_use = {beat: index for index, beat in enumerate(self.recent, 1)}
        last_told = {
            self.ladder.by_id[beat].story: index for beat, index in last_use.items() if beat in self.ladder.by_id
        }
        dead_ends: set[tuple[str, frozenset[str]]] = set()

        def onward(chain: list[Beat], needs: frozenset[str]) -> list[Beat] | None:
            if len(chain) >= rungs or (chain and self.ladder.is_top(chain[-1])):
                return chain
            choices = self.ladder.after(chain[-1]) if chain else self.ladder.first
            choices = chance.shuffled(choices, (beat.weight for beat in choices))
            for beat in sorted(choices, key=lambda beat: (last_use.get(beat.id, 0), last_told.get(beat.story, 0))):
                needed = needs.union(beat.needs)
                if (beat.id, needed) not in dead_ends and self.fits(beat) and any(map(needed.issubset, self.grounds)):
                    if found := onward([*chain, beat], needed):
                        return found
                    dead_ends.add((beat.id, needed))
            return None

        return onward(list(start), frozenset(need for beat in start for need in beat.needs))
