"""Gives the cast the spouses, parents and children that their roles imply, and puts everyone under a roof."""

from collections.abc import Sequence

import networkx as nx

from townforge.chance import Chance
from townforge.forge.towns.bounds import MARRYING_AGE, USUAL_SPOUSE_GAP
from townforge.forge.towns.folk import PARENT_GAP, YOUNG, Folk, is_new, other_sex
from townforge.model import kin
from townforge.model.people import ADULT
from townforge.packs.beats import Role

LEAVES_HOME = 26

Duties = Sequence[tuple[str, Role]]


def complete_families(folk: Folk, duties: Duties, lovers: Sequence[str], chance: Chance) -> None:
    for who, role in duties:
        if role.kin and role.kin.bond == "sibling":
            _share_parents(folk, who, role.kin.of, chance)
    for who, role in duties:
        if folk.age(who) < ADULT and not (role.lives_with or role.dead or kin.parents(folk.graph, who)):
            mother = folk.invent(folk.age(who) + chance.between(PARENT_GAP[0] + 1, PARENT_GAP[1] - 6), "she")
            kin.add_child(folk.graph, mother, who)
            _find_spouse(folk, mother, chance, alive=True)
    _marry_parents(folk, duties)
    for who, role in duties:
        has_children = role.children == "young" or kin.children(folk.graph, who)
        if not kin.spouses(folk.graph, who) and role.status != "single":
            if role.status and not role.dead:
                _find_spouse(folk, who, chance, alive=role.status == "married", young=role.children == "young")
            elif has_children and who not in lovers and is_new(who):
                _find_spouse(folk, who, chance, alive=False)
    for who, role in duties:
        if role.children == "young" and not folk.young_children(who):
            _bear_children(folk, who, chance, 1 if _has_only_child(folk, who) else chance.between(2, 3))
    for child in filter(is_new, list(folk.people)):
        _add_second_parent(folk, child)


def _has_only_child(folk: Folk, who: str) -> bool:
    return any(role.only and who in kin.parents(folk.graph, child) for child, role in folk.duties)


def _share_parents(folk: Folk, one: str, other: str, chance: Chance) -> None:
    brood = list(dict.fromkeys([one, other, *kin.siblings(folk.graph, one), *kin.siblings(folk.graph, other)]))
    elders = list(dict.fromkeys(kin.parents(folk.graph, one) + kin.parents(folk.graph, other)))
    if not elders:
        elders = [folk.invent(max(map(folk.age, brood)) + PARENT_GAP[0] + chance.between(1, 5), "he", alive=False)]
    for elder in elders:
        for child in brood:
            kin.add_child(folk.graph, elder, child)
        if is_new(elder) and not folk.people[elder].alive:
            folk.change(elder, age=max(folk.age(elder), max(map(folk.age, brood)) + PARENT_GAP[0]))


def _marry_parents(folk: Folk, duties: Duties) -> None:
    single = {who for who, role in duties if role.status == "single"}
    for who, _ in duties:
        elders = kin.parents(folk.graph, who)
        if len(elders) == 2 and not any(elder in single or kin.spouses(folk.graph, elder) for elder in elders):
            kin.marry(folk.graph, *elders)


def _find_spouse(folk: Folk, who: str, chance: Chance, alive: bool, young: bool = False) -> None:
    pronouns = other_sex(folk.people[who].pronouns)
    older = chance.between(-2, USUAL_SPOUSE_GAP) * (1 if pronouns == "he" else -1)
    ages = [folk.age(child) for child in kin.children(folk.graph, who)]
    high = min([age + PARENT_GAP[1] for age in ages + [YOUNG[1] - 3] * young], default=9999)
    low = max([age + PARENT_GAP[0] for age in ages + [YOUNG[0] + 2] * young], default=MARRYING_AGE)
    kin.marry(folk.graph, who, folk.invent(max(low, min(high, folk.age(who) + older)), pronouns, alive))


def _bear_children(folk: Folk, who: str, chance: Chance, count: int) -> None:
    ages = [folk.age(each) for each in (who, *kin.spouses(folk.graph, who)[:1])]
    possible = range(max(YOUNG[0], folk.age(who) - PARENT_GAP[1]), min(YOUNG[1], min(ages) - PARENT_GAP[0]) + 1)
    for age in sorted(chance.shuffled(possible)[:count], reverse=True):
        kin.add_child(folk.graph, who, folk.invent(age, chance.pick(("he", "she"))))


def _add_second_parent(folk: Folk, child: str) -> None:
    """A parent's spouse is the other parent, unless their age or their role says otherwise."""
    elders = kin.parents(folk.graph, child)
    childless = {who for who, role in folk.duties if role.children == "none"}
    for spouse in kin.spouses(folk.graph, elders[0]) if len(elders) == 1 else ():
        oldest = PARENT_GAP[1] + (USUAL_SPOUSE_GAP * 2 if folk.people[spouse].pronouns == "he" else 0)
        if PARENT_GAP[0] <= folk.age(spouse) - folk.age(child) <= oldest and spouse not in childless:
            kin.add_child(folk.graph, spouse, child)
            return


def house_everyone(folk: Folk) -> None:
    """Spouses live together, and the young with their parents, unless a role says otherwise."""
    lodgers = {who: role.lives_with for who, role in folk.duties if role.lives_with}
    loners = {who for who, role in folk.duties if role.alone}
    living = folk.living(list(folk.people))
    homeless = [who for who in living if not folk.people[who].home]
    roofs = nx.utils.UnionFind(living)
    for lodger, host in lodgers.items():
        if lodger in homeless or host in homeless:
            roofs.union(*folk.living([lodger, host]))
    for who in homeless:
        spouses = kin.spouses(folk.graph, who)
        hosts = folk.living(spouses)
        if who not in lodgers and not spouses and folk.age(who) < LEAVES_HOME:
            elders = kin.parents(folk.graph, who) + kin.siblings(folk.graph, who) * (folk.age(who) < ADULT)
            hosts = [each for each in folk.living(elders) if each not in loners][:1]
        if who not in loners:
            roofs.union(who, *(host for host in hosts if host not in loners))
    homes = {roofs[who]: folk.people[who].home for who in living if folk.people[who].home}
    for who in homeless:
        folk.change(who, home=homes.setdefault(roofs[who], f"#home of {who}"))
