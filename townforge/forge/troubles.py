"""Finds the scripts for a town's troubles, and people to play them."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import product

from townforge.chance import Chance
from townforge.errors import UserError, one_of
from townforge.forge.casting import Cast, Casting
from townforge.forge.folk import Folk
from townforge.forge.ground import possible_grounds
from townforge.forge.order import TownOrder
from townforge.forge.script import Climb, Script, spares_officers, write_script
from townforge.model.trouble import RUNGS
from townforge.packs.beats import Beat
from townforge.packs.ladder import Ladder
from townforge.packs.pack import Pack
from townforge.packs.rows import Row
from townforge.packs.setting import Office, Trade
from townforge.prose.tokens import tokens_in
from townforge.record import prose_in

TRIES = 60
AUDITIONS = 12
"""How many stories are tried, at most, to find roles for the GM's own people."""
MOST_PRINCIPALS = 9
"""As many as a GM can keep in mind. A first trouble is chosen to leave two of these places for a second."""
SMALL_CAST = 6
"""A first trouble with no more principals than this leaves room for a second that has reached sin."""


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
        scenes = list(zip(self.script.beats, self.script.slots, strict=True))[: self.reached]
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
    story = order.story and one_of(order.story, sorted({beat.story for beat in ladder.first}), "story")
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
    holders = {person.office.lower(): who for who, person in folk.people.items() if person.alive}
    given = {slot: holders[office.title.lower()] for slot, office in offices.items() if office.title.lower() in holders}
    guests = [who for who in folk.people if who not in given.values()]
    for climb in _climbs(pack, order, reached, chance / "challenge"):
        found: list[tuple[int, Folk, Brew]] = []
        drafts: Iterable[Script] = scripts(pack, climb, len(RUNGS), chance / "script")
        if order.troubles > 1:
            drafts = sorted(drafts, key=lambda each: max(MOST_PRINCIPALS - 2, len(Brew(each, {}, reached).slots)))
        for script in drafts:
            slots = [slot for slot in _least_first(Brew(script, {}, reached))[::-1] if slot not in offices]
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


def further_trouble(
    pack: Pack, brews: list[Brew], folk: Folk, climb: Climb, chance: Chance, reached: int | None = None
) -> tuple[Folk, Brew]:
    """A smaller trouble from another story, in which one of the first trouble's people has a part."""
    first, offices = brews[0], pack.by_id("offices", Office)
    officers = {slot: first.cast[slot] for slot in offices if slot in first.cast}
    stories = {beat.story for brew in brews for beat in brew.script.beats}
    used = {beat.id for brew in brews for beat in brew.script.beats}
    roomy = len(brews) == 1 and len(first.present) <= SMALL_CAST
    reached = reached or (chance.between(1, min(2, first.reached)) if roomy else 1)
    busy = {who for brew in brews[1:] for who in brew.cast.values()} | set(officers.values())
    free = [
        slot for slot in _least_first(first) if slot not in first.script.struck_down() and first.cast[slot] not in busy
    ]
    shared = [slot for slot in free if folk.people[first.cast[slot]].alive]
    cast = {who for brew in brews for who in brew.cast.values()}
    rules: list[Callable[[Beat], bool]] = [lambda beat: beat.story not in stories, lambda beat: beat.id not in used]
    for fresh in rules:

        def fits(beat: Beat, fresh: Callable[[Beat], bool] = fresh) -> bool:
            about_officer = any(
                {claim.who, claim.whom} & {*office.names} for claim in beat.leaves for office in offices.values()
            )
            return fresh(beat) and climb.fits(beat) and spares_officers(pack, beat) and not about_officer

        found = scripts(pack, replace(climb, fits=fits), min(reached + 1, len(RUNGS)), chance / "script")
        drafts = [Brew(script, {}, reached) for script in {each.beats[reached - 1].id: each for each in found}.values()]
        for script, given in _sharings(drafts, first, shared, officers):
            filled = casting_for(pack, script, given).fill(folk, chance / "cast")
            if filled and cast.isdisjoint({*filled[1].values()} - {*given.values()}):
                return filled[0], Brew(script, filled[1], reached)
    raise UserError("The tables have no further trouble that fits this town. Ask for fewer, or avoid fewer topics.")


def _sharings(drafts: list[Brew], first: Brew, slots: list[str], officers: Cast) -> Iterator[tuple[Script, Cast]]:
    """Ways to hand a role in a new trouble to someone in one of these slots of the first.

    Those come first that keep the cast small and share someone with a small part, since two stories may disagree about
    a person whom both describe. When nobody fits, the troubles share only their officers.
    """
    options = []
    for draft in drafts:
        script, crowd = draft.script, max(MOST_PRINCIPALS, len(first.present) + len(draft.slots) - len(officers) - 1)
        barred = {*officers, *script.struck_down()}
        roles = [slot for slot in _least_first(draft) if slot not in barred and not script.roles[slot].dead]
        open_to_all = {role: _any_trade(script, role) if role not in draft.leads else script for role in roles}
        for (size, role), (fame, slot) in product(enumerate(roles), enumerate(slots)):
            leading = (role in draft.leads) + (slot in first.leads)
            cost = leading == 2, crowd, leading, role in draft.leads, size + fame
            options.append((cost, open_to_all[role], officers | {role: first.cast[slot]}))
    yield from (option[1:] for option in sorted(options, key=lambda option: option[0]))
    named = officers.keys() & _least_first(first)
    yield from (
        (each.script, officers) for each in sorted(drafts, key=lambda each: named.isdisjoint(_least_first(each)))
    )


def _any_trade(script: Script, slot: str) -> Script:
    """The script with one role free to have any trade, if no beat so much as mentions the one it was given."""
    role = script.roles[slot]
    words = [f"${slot}.trade", *(word for trade in role.trade for word in trade.split())]
    prose = " ".join(text for beat in script.beats for text in prose_in(beat).values()) if role.trade else ""
    if role.idle or any(word in prose for word in words):
        return script
    return replace(script, roles=script.roles | {slot: role.but(trade=[])})


def _least_first(brew: Brew) -> list[str]:
    """The slots that the account names, starting with the one it says least about and so can least contradict."""
    scenes = list(zip(brew.script.beats, brew.script.slots, strict=True))[: brew.reached]
    mentions = Counter(
        slots[token.name]
        for beat, slots in scenes
        for token in tokens_in(f"{beat.text} {beat.shows}")
        if token.name in slots
    )
    return sorted(mentions, key=mentions.__getitem__)
