"""Finds the script for a town's first trouble, and people to play it."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from townforge.chance import Chance
from townforge.errors import UserError, one_of
from townforge.forge.towns.casting import Cast, Casting
from townforge.forge.towns.folk import Folk
from townforge.forge.towns.ground import possible_grounds
from townforge.forge.towns.order import TownOrder
from townforge.forge.towns.script import Climb, Script, spares_officers, write_script
from townforge.model.trouble import RUNGS
from townforge.packs.beats import Beat
from townforge.packs.ladder import Ladder
from townforge.packs.pack import Pack
from townforge.packs.rows import Row
from townforge.packs.setting import Office, Trade
from townforge.prose.tokens import tokens_in

TRIES = 60
AUDITIONS = 12
"""How many stories are tried, at most, to find roles for the GM's own people."""
MOST_PRINCIPALS = 9
"""As many as a GM can keep in mind. A first trouble is chosen to leave two of these places for a second."""


@dataclass(frozen=True)
class Brew:
    """A script, its cast, and how many of its rungs have happened."""

    script: Script
    cast: Cast
    reached: int

    @cached_property
    def slots(self) -> set[str]:
        """The slots that have come into the story so far."""
        return {slot for slots in self.script.slots[: self.reached] for slot in slots.values()}

    @cached_property
    def leads(self) -> set[str]:
        """Those of them on whom one rung's link to the next depends."""
        scenes = self.script.scenes(self.reached)
        return {slots[name] for beat, slots in scenes for claim in beat.leaves for name in (claim.who, claim.whom)}

    @property
    def present(self) -> dict[str, str]:
        return {slot: who for slot, who in self.cast.items() if slot in self.slots}


def casting_for(pack: Pack, script: Script, given: Mapping[str, str]) -> Casting:
    return Casting(script.roles, {trade.text: trade for trade in pack.rows("trades", Trade)}, script.lovers, given)


def scripts(pack: Pack, climb: Climb, rungs: int, chance: Chance) -> Iterator[Script]:
    """Scripts to try. Late tries forget what is recent, in case only a recent beat can be cast."""
    for attempt in range(TRIES):
        chain = (climb if attempt < TRIES // 2 else replace(climb, recent=())).chain(rungs, chance / attempt)
        if chain is None:
            return
        yield write_script(pack, chain)


def enlist(casting: Casting, folk: Folk, wishes: Iterable[tuple[str, str]], chance: Chance) -> tuple[Folk, Cast] | None:
    """Fills a casting, granting in turn each wish, of a slot for a person, that can still be granted."""
    best = casting.fill(folk, chance)
    for slot, who in wishes if best else ():
        if slot not in casting.given and who not in casting.given.values():
            trial = replace(casting, given={**casting.given, slot: who})
            if filled := trial.fill(folk, chance):
                casting, best = trial, filled
    return best


def officers_among(folk: Folk, offices: Mapping[str, Office]) -> Cast:
    """Who already holds each office, by its slot."""
    holders = {person.office.lower(): who for who, person in folk.people.items() if person.alive}
    return {slot: holders[office.title.lower()] for slot, office in offices.items() if office.title.lower() in holders}


def required_beats(pack: Pack, order: TownOrder) -> list[Beat]:
    return [pack.choice("beats", Beat, typed, "beat (on a topic not avoided)") for typed in order.beats]


def judgment_of(pack: Pack, typed: str) -> Row:
    """The judgment that a GM names by its id or in its own words."""
    rows = pack.rows("judgments", Row)
    names = {row.id: row for row in rows} | {row.text.lower().rstrip("."): row for row in rows}
    try:
        return names[one_of(typed, names, "judgment")]
    except UserError as error:
        raise UserError(f"{error} 'townforge tables show judgments' lists them.") from None


def _climbs(pack: Pack, order: TownOrder, reached: int, chance: Chance) -> Iterator[Climb]:
    """Searches that honour the order: first among beats that no earlier town used, then among all."""
    ladder = Ladder(pack.rows("beats", Beat))
    story = order.story and ladder.story(order.story)
    required = required_beats(pack, order)
    judgment = judgment_of(pack, order.challenge).id if order.challenge is not None else None

    def fits(beat: Beat, tested_at: int | None, used: Collection[str]) -> bool:
        if any(each.rung == beat.rung and each is not beat for each in required) or beat.id in used:
            return False
        if (story and not beat.because and beat.story != story) or (
            beat.height == tested_at and judgment not in beat.tests
        ):
            return False
        return order.troubles == 1 or spares_officers(pack, beat)

    heights: Sequence[int | None] = chance.shuffled(range(reached)) if judgment else [None]
    for used in dict.fromkeys([frozenset(order.recent_beats), frozenset[str]()]):
        for height in heights:
            yield Climb(
                ladder, list(possible_grounds(pack)), partial(fits, tested_at=height, used=used), order.recent_beats
            )


def first_trouble(pack: Pack, order: TownOrder, reached: int, folk: Folk, chance: Chance) -> tuple[Folk, Brew]:
    """The whole ladder is solved, however little of it has happened, so that the forecast is true to it.

    Anyone already among the folk is the GM's own, and the story that has roles for most of them wins.
    """
    offices = pack.by_id("offices", Office)
    given = officers_among(folk, offices)
    guests = [who for who in folk.people if who not in given.values()]
    for climb in _climbs(pack, order, reached, chance / "challenge"):
        found: list[tuple[int, Folk, Brew]] = []
        drafts: Iterable[Script] = scripts(pack, climb, len(RUNGS), chance / "script")
        if order.troubles > 1:
            drafts = sorted(drafts, key=lambda each: max(MOST_PRINCIPALS - 2, len(Brew(each, {}, reached).slots)))
        for script in drafts:
            slots = [slot for slot in least_first(Brew(script, {}, reached))[::-1] if slot not in offices]
            spared = [slot for slot in slots if slot not in script.struck_down()]
            wishes = [(slot, who) for who in guests for slot in (spared if folk.people[who].keep else slots)]
            casting = replace(casting_for(pack, script, given), settled=frozenset(given))
            if filled := enlist(casting, folk, wishes, chance / "cast"):
                brew = Brew(script, filled[1], reached)
                found.append((len({*guests} & {*brew.present.values()}), filled[0], brew))
                if found[-1][0] == len(guests) or len(found) == AUDITIONS:
                    break
        if found:
            _, folk, brew = max(found, key=lambda each: each[0])
            for office in offices.values():
                folk.change(brew.cast[office.id], office=office.title)
            return folk, brew
    raise UserError(
        "No chain of beats runs from pride to murder and meets all that was asked. Avoid fewer topics, "
        "choose another --story, --beat, --stage or --challenge, or see 'townforge tables audit'."
    )


def least_first(brew: Brew) -> list[str]:
    """The slots that the account names, starting with the one it says least about and so can least contradict."""
    scenes = brew.script.scenes(brew.reached)
    mentions = Counter(
        slots[token.name]
        for beat, slots in scenes
        for token in tokens_in(f"{beat.text} {beat.shows}")
        if token.name in slots
    )
    return sorted(mentions, key=mentions.__getitem__)
