"""Smaller troubles that are written to grow out of a story's first wrong."""

from dataclasses import replace

from townforge.chance import Chance
from townforge.forge.towns.casting import Cast
from townforge.forge.towns.folk import Folk
from townforge.forge.towns.script import Climb, spares_officers
from townforge.forge.towns.troubles import Brew, casting_for, officers_among, scripts
from townforge.packs.beats import Beat, Offshoot
from townforge.packs.ladder import Ladder
from townforge.packs.pack import Pack
from townforge.packs.setting import Office

FURTHEST = 2
"""A further trouble stops at pride or sin."""


def lent_to(beat: Beat, first: Brew) -> Cast:
    """The first trouble's people in the roles that a beat borrows. Empty if it does not grow from that trouble."""
    if not (isinstance(beat, Offshoot) and beat.beside):
        return {}
    pride, slots = first.script.scenes()[0]
    left = next((claim for claim in pride.leaves if claim.verb == beat.beside.verb), None)
    lent = {beat.beside.who: slots[left.who], beat.beside.whom: slots[left.whom]} if left else {}
    return {role: first.cast[slot] for role, slot in lent.items()} if first.cast.keys() >= {*lent.values()} else {}


def offshoots_of(pack: Pack, first: Brew) -> Ladder:
    return Ladder(beat for beat in pack.rows("offshoots", Beat) if beat.because or lent_to(beat, first))


def offshoot(pack: Pack, brews: list[Brew], folk: Folk, climb: Climb, chance: Chance) -> tuple[Folk, Brew] | None:
    """An offshoot of the first trouble that the town does not have yet, if the tables hold one."""
    first, used = brews[0], {beat.id for brew in brews for beat in brew.script.beats}
    climb = replace(
        climb, ladder=offshoots_of(pack, first), fits=lambda beat: beat.id not in used and spares_officers(pack, beat)
    )
    reached = chance.between(1, min(FURTHEST, first.reached)) if len(brews) == 1 else 1
    busy = {who for brew in brews for who in brew.cast.values()}
    for script in scripts(pack, climb, reached + 1, chance / "script"):
        given = officers_among(folk, pack.by_id("offices", Office)) | lent_to(script.beats[0], first)
        casting = replace(casting_for(pack, script, given), settled=frozenset(given))
        filled = casting.fill(folk, chance / "cast")
        if filled and busy.isdisjoint(who for slot, who in filled[1].items() if slot not in given):
            return filled[0], Brew(script, filled[1], min(reached, len(script.beats)))
    return None
