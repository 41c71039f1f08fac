"""Which beats can follow which."""

from collections import defaultdict
from collections.abc import Iterable

from townforge.errors import one_of
from townforge.model.trouble import RUNGS
from townforge.packs.beats import Beat, Offshoot
from townforge.packs.pack import Pack

LADDERS = ("beats", "offshoots")


def every_beat(pack: Pack) -> dict[str, Beat]:
    """Whatever a saved town's rungs may have come from, by id."""
    return {key: beat for table in LADDERS for key, beat in pack.unfiltered().by_id(table, Beat).items()}


class Ladder:
    def __init__(self, beats: Iterable[Beat]) -> None:
        self.beats = sorted(beats, key=lambda beat: beat.height)
        self.by_id = {beat.id: beat for beat in self.beats}
        self.first = [beat for beat in self.beats if not beat.because]
        self._needing: dict[tuple[int, str], list[Beat]] = defaultdict(list)
        self._leaving: dict[tuple[int, str], list[Beat]] = defaultdict(list)
        for beat in self.beats:
            if beat.because:
                self._needing[beat.height, beat.because.verb].append(beat)
            for verb in dict.fromkeys(claim.verb for claim in beat.leaves):
                self._leaving[beat.height, verb].append(beat)

    def story(self, typed: str) -> str:
        """The story that a user means."""
        return one_of(typed, sorted({beat.story for beat in self.first}), "story")

    def needing(self, verb: str, height: int) -> list[Beat]:
        return self._needing.get((height, verb), [])

    def after(self, beat: Beat) -> list[Beat]:
        verbs = dict.fromkeys(claim.verb for claim in beat.leaves)
        return [follower for verb in verbs for follower in self.needing(verb, beat.height + 1)]

    def before(self, beat: Beat) -> list[Beat]:
        return self._leaving.get((beat.height - 1, beat.because.verb), []) if beat.because else []

    def leading_from(self, starts: Iterable[Beat]) -> list[Beat]:
        """These beats, and every beat that can come after them."""
        reached = {beat.id: beat for beat in starts}
        for beat in self.beats:
            if any(earlier.id in reached for earlier in self.before(beat)):
                reached[beat.id] = beat
        return list(reached.values())

    def is_top(self, beat: Beat) -> bool:
        """An offshoot may stop at any rung."""
        return beat.rung == RUNGS[-1] or (isinstance(beat, Offshoot) and not beat.leaves)
