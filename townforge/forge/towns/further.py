"""When a story has no offshoot left, starts another story beside it, with someone who has a part in both."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

from townforge.chance import Chance
from townforge.errors import UserError
from townforge.forge.towns.casting import Cast
from townforge.forge.towns.folk import Folk
from townforge.forge.towns.offshoots import FURTHEST
from townforge.forge.towns.script import Climb, Script, spares_officers
from townforge.forge.towns.troubles import MOST_PRINCIPALS, Brew, casting_for, least_first, scripts
from townforge.model.trouble import RUNGS
from townforge.packs.beats import Beat
from townforge.packs.ladder import Ladder
from townforge.packs.pack import Pack
from townforge.packs.setting import Office
from townforge.record import prose_in

SMALL_CAST = 6
"""A first trouble with no more principals than this leaves room for a second that has reached sin."""


def further_trouble(pack: Pack, brews: list[Brew], folk: Folk, climb: Climb, chance: Chance) -> tuple[Folk, Brew]:
    """A smaller trouble from another story, in which one of the first trouble's people has a part."""
    climb = replace(climb, ladder=Ladder(pack.rows("beats", Beat)))
    first, offices = brews[0], pack.by_id("offices", Office)
    officers = {slot: first.cast[slot] for slot in offices if slot in first.cast}
    stories = {beat.story for brew in brews for beat in brew.script.beats}
    used = {beat.id for brew in brews for beat in brew.script.beats}
    roomy = len(brews) == 1 and len(first.present) <= SMALL_CAST
    reached = chance.between(1, min(FURTHEST, first.reached)) if roomy else 1
    busy = {who for brew in brews[1:] for who in brew.cast.values()} | set(officers.values())
    free = [
        slot for slot in least_first(first) if slot not in first.script.struck_down() and first.cast[slot] not in busy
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
        roles = [slot for slot in least_first(draft) if slot not in barred and not script.roles[slot].dead]
        for (size, role), (fame, slot) in product(enumerate(roles), enumerate(slots)):
            leading = (role in draft.leads) + (slot in first.leads)
            cost = leading == 2, crowd, leading, role in draft.leads, size + fame
            options.append((cost, draft, role, slot))
    for _, draft, role, slot in sorted(options, key=lambda option: option[0]):
        script = draft.script if role in draft.leads else _any_trade(draft.script, role)
        yield script, officers | {role: first.cast[slot]}
    named = officers.keys() & least_first(first)
    yield from (
        (each.script, officers) for each in sorted(drafts, key=lambda each: named.isdisjoint(least_first(each)))
    )


def _any_trade(script: Script, slot: str) -> Script:
    """The script with one role free to have any trade, if no beat so much as mentions the one it was given."""
    role = script.roles[slot]
    words = [f"${slot}.trade", *(word for trade in role.trade for word in trade.split())]
    prose = " ".join(text for beat in script.beats for text in prose_in(beat).values()) if role.trade else ""
    if role.idle or any(word in prose for word in words):
        return script
    return replace(script, roles=script.roles | {slot: role.but(trade=[])})
