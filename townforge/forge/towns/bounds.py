"""Narrows the ages and pronouns that a set of related roles can have, so that casting seldom has to go back."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from townforge.forge.towns.folk import PARENT_GAP, SPOUSE_GAP, YOUNG
from townforge.packs.beats import Role

MARRYING_AGE = 19
SIBLING_GAP = 18
USUAL_SPOUSE_GAP = 6
USUAL_SIBLING_GAP = 9


class Bound(NamedTuple):
    low: int
    high: int
    pronouns: tuple[str, ...]


class Link(NamedTuple):
    """`one` is from `least` to `most` years older than `other`."""

    one: str
    other: str
    least: int = -9999
    most: int = 9999
    unlike: bool = False


def own_bound(role: Role) -> Bound:
    low, high = role.age
    if role.status in ("married", "widowed") or (role.kin and role.kin.bond == "spouse"):
        low = max(low, MARRYING_AGE)
    if role.children == "young":
        low, high = max(low, YOUNG[0] + PARENT_GAP[0]), min(high, YOUNG[1] + PARENT_GAP[1])
    return Bound(low, high, (role.pronouns,) if role.pronouns else ("he", "she"))


def bonds(roles: Mapping[str, Role], bond: str) -> list[tuple[str, str]]:
    return [(slot, role.kin.of) for slot, role in roles.items() if role.kin and role.kin.bond == bond]


def lineage(roles: Mapping[str, Role]) -> list[tuple[str, str]]:
    """Each (parent, child) among the roles. Siblings have the same parents."""
    pairs = bonds(roles, "parent") + [(parent, child) for child, parent in bonds(roles, "child")]
    for parent, child in pairs:
        for siblings in bonds(roles, "sibling"):
            if child in siblings:
                pairs += [(parent, each) for each in siblings if (parent, each) not in pairs]
    return pairs


def required_links(roles: Mapping[str, Role]) -> Iterator[Link]:
    descent = lineage(roles)
    yield from (Link(parent, child, *PARENT_GAP) for parent, child in descent)
    yield from (Link(a, b, unlike=True) for (a, child), (b, same) in combinations(descent, 2) if child == same)
    yield from (Link(slot, role.unlike, unlike=True) for slot, role in roles.items() if role.unlike)
    yield from (Link(*pair, -SIBLING_GAP, SIBLING_GAP) for pair in bonds(roles, "sibling"))
    for slot, spouse in bonds(roles, "spouse"):
        gap = SPOUSE_GAP * (2 if roles[slot].plural else 1)
        yield Link(slot, spouse, -gap, gap, unlike=True)


def likely_links(roles: Mapping[str, Role], lovers: list[tuple[str, str]]) -> Iterator[Link]:
    """What a reader takes for granted: a parent's spouse is the other parent, and couples are near in age."""
    couples = [pair for pair in bonds(roles, "spouse") if not roles[pair[0]].plural]
    for parent, child in lineage(roles):
        yield from (Link(each, child, *PARENT_GAP) for pair in couples if parent in pair for each in pair)
    yield from (Link(*pair, -USUAL_SPOUSE_GAP, USUAL_SPOUSE_GAP) for pair in couples + lovers)
    yield from (Link(*pair, -USUAL_SIBLING_GAP, USUAL_SIBLING_GAP) for pair in bonds(roles, "sibling"))


def narrowed(bounds: Mapping[str, Bound], links: list[Link]) -> dict[str, Bound] | None:
    """The bounds, each cut down to what its links allow; or None if some role is left with nothing."""
    found, changed = dict(bounds), True
    while changed:
        changed = False
        for one, other, least, most, unlike in links:
            for slot, by, down, up in ((one, found[other], least, most), (other, found[one], -most, -least)):
                low, high, pronouns = found[slot]
                if unlike and by.pronouns in (("he",), ("she",)):
                    pronouns = tuple(each for each in pronouns if each not in by.pronouns)
                bound = Bound(max(low, by.low + down), min(high, by.high + up), pronouns)
                if bound.low > bound.high or not pronouns:
                    return None
                if bound != found[slot]:
                    found[slot], changed = bound, True
    return found if all(bound.low <= bound.high and bound.pronouns for bound in found.values()) else None
