"""Finds a person for each role: a relative who is already in the graph where one fits, otherwise someone new."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations

import networkx as nx

from townforge.chance import Chance
from townforge.forge.towns.bounds import Bound, Link, bonds, likely_links, lineage, narrowed, own_bound, required_links
from townforge.forge.towns.folk import YOUNG, Folk, is_new
from townforge.forge.towns.households import complete_families, house_everyone
from townforge.model import kin
from townforge.packs.beats import ANYONE, Role
from townforge.packs.setting import Trade

TRIES = 12
WORKING_AGE = 10
YOUNGEST_PARENT = 16
INVERSE = {"spouse": "spouse", "sibling": "sibling", "parent": "child", "child": "parent"}

Cast = dict[str, str]


@dataclass(frozen=True)
class Casting:
    roles: Mapping[str, Role]
    trades: Mapping[str, Trade]
    lovers: Sequence[tuple[str, str]] = ()
    given: Mapping[str, str] = field(default_factory=dict)
    """Slots whose people are already chosen."""
    settled: frozenset[str] = frozenset()
    """Those of them who stay whether or not they fit, because the GM may have changed them."""

    @cached_property
    def asks(self) -> dict[str, Role]:
        """What is still asked of each role's player."""
        return {slot: ANYONE if slot in self.settled else role for slot, role in self.roles.items()}

    def fill(self, folk: Folk, chance: Chance) -> tuple[Folk, Cast] | None:
        """A copy of the folk with every role played and every family whole, if that can be done."""
        already_broken = folk.broken_duties()
        for attempt in range(TRIES):
            trades = {
                slot: self._trade(folk, slot, chance)
                for slot, role in self.asks.items()
                if role.trade and not role.idle
            }
            bounds = narrowed({slot: self._bound(folk, slot, trades) for slot in self.asks}, self._links)
            if bounds is None:
                if all(len(role.trade) < 2 for role in self.asks.values()):
                    return None
                continue
            trial = folk.copy()
            cast = self._choose(trial, bounds, chance, likely=attempt < TRIES // 2)
            if cast is None or not self._hire(trial, cast, trades):
                continue
            duties = [(cast[slot], role.renamed(cast)) for slot, role in self.asks.items() if role is not ANYONE]
            trial.duties += [duty for duty in duties if duty not in folk.duties]
            complete_families(trial, duties, [cast[slot] for pair in self.lovers for slot in pair], chance)
            house_everyone(trial)
            if trial.broken_duties() <= already_broken and self._sound(trial, cast, fussy=attempt < TRIES // 2):
                return trial, cast
        return None

    @cached_property
    def _links(self) -> list[Link]:
        return list(required_links(self.asks))

    def _trade(self, folk: Folk, slot: str, chance: Chance) -> str:
        held = folk.people[self.given[slot]].trade if slot in self.given else ""
        return held if held in self.asks[slot].trade else chance.pick(self.asks[slot].trade)

    def _bound(self, folk: Folk, slot: str, trades: Mapping[str, str]) -> Bound:
        low, high, pronouns = own_bound(self.asks[slot])
        if slot in trades:
            trade = self.trades.get(trades[slot])
            least, most = (trade and trade.ages) or (WORKING_AGE, high)
            low, high = max(low, least), min(high, most)
            pronouns = tuple(each for each in pronouns if not trade or trade.pronouns in (None, each))
        if (
            slot in self.given
            and slot not in self.settled
            and folk.people[self.given[slot]].alive == self.asks[slot].dead
        ):
            pronouns = ()
        bound = Bound(low, 9999 if slot in self.settled else high, pronouns)
        return self._pinned(folk, self.given[slot], bound) if slot in self.given else bound

    @staticmethod
    def _pinned(folk: Folk, who: str, bound: Bound) -> Bound:
        """A bound cut down to one person. It is empty if they do not fit it."""
        age, pronouns = folk.age(who), folk.people[who].pronouns
        suits = pronouns in bound.pronouns or (pronouns not in ("he", "she") and bool(bound.pronouns))
        low, high = (bound.low, bound.high) if folk.people[who].age is None else (age, age)
        return Bound(max(bound.low, low), min(bound.high, high), (pronouns,) if suits else ())

    def _choose(self, folk: Folk, bounds: dict[str, Bound], chance: Chance, likely: bool) -> Cast | None:
        links, cast = self._links, dict(self.given)
        for link in likely_links(self.asks, list(self.lovers)) if likely else ():
            if closer := narrowed(bounds, [*links, link]):
                bounds, links = closer, [*links, link]
        for slot, who in self.given.items():
            if folk.people[who].age is None and slot not in self.settled:
                folk.change(who, age=chance.between(bounds[slot].low, bounds[slot].high))
                bounds = narrowed(bounds | {slot: self._pinned(folk, who, bounds[slot])}, links) or bounds
        while waiting := [slot for slot in self.asks if slot not in cast]:
            slot = next((slot for slot in waiting if self._relatives(folk, cast, slot) is not None), waiting[0])
            role, bound = self.asks[slot], bounds[slot]
            for who in self._relatives(folk, cast, slot) or ():
                if folk.people[who].alive != role.dead and narrowed(
                    bounds | {slot: self._pinned(folk, who, bound)}, links
                ):
                    break
            else:
                who = folk.invent(chance.between(bound.low, bound.high), chance.pick(bound.pronouns), not role.dead)
            cast[slot] = who
            if not (closer := narrowed(bounds | {slot: self._pinned(folk, who, bound)}, links)):
                return None
            bounds = closer
        return {slot: cast[slot] for slot in self.asks}

    def _relatives(self, folk: Folk, cast: Cast, slot: str) -> list[str] | None:
        """The uncast people whom the graph offers for a role; None if it is kin to nobody cast so far."""
        for name, role in self.asks.items():
            if role.kin and name == slot and role.kin.of in cast:
                found = kin.RELATIVES[role.kin.bond](folk.graph, cast[role.kin.of])[1 if role.plural else 0 :]
            elif role.kin and role.kin.of == slot and name in cast:
                found = kin.RELATIVES[INVERSE[role.kin.bond]](folk.graph, cast[name])
            else:
                continue
            return [who for who in found if who not in cast.values()]
        return None

    def _hire(self, folk: Folk, cast: Cast, trades: Mapping[str, str]) -> bool:
        """Gives each person their role's trade and kin, unless someone already has another or it is taken."""
        known = {who for who, _ in folk.duties}
        taken = {folk.people[who].trade for who in known if who not in cast.values()}
        for slot, who in cast.items():
            role, person, trade = self.asks[slot], folk.people[who], trades.get(slot, "")
            if role is ANYONE:
                continue
            common = trade in self.trades and not self.trades[trade].single
            if trade and (person.trade not in ("", trade) or (trade in taken and not common)):
                return False
            if role.idle and is_new(who) and person.trade:
                return False
            if trade and any(each.idle for holder, each in folk.duties if holder == who):
                return False
            if who in known and is_new(who) and not person.office and role.newcomer != person.newcomer:
                return False
            if trade or role.newcomer or role.secret:
                folk.change(
                    who, trade=trade or person.trade, newcomer=role.newcomer, secret=role.secret or person.secret
                )
        for parent, child in lineage(self.asks):
            kin.add_child(folk.graph, cast[parent], cast[child])
        for one, other in bonds(self.asks, "spouse"):
            kin.marry(folk.graph, cast[one], cast[other])
        return True

    def _sound(self, folk: Folk, cast: Cast, fussy: bool) -> bool:
        """Whether the families are possible, and roles that the story keeps apart are apart."""
        graph = folk.graph
        plural = {role.kin.of for _, role in folk.duties if role.plural and role.kin}
        for who in filter(is_new, folk.people):
            elders, spouses = kin.parents(graph, who), kin.spouses(graph, who)
            gaps = [folk.age(elder) - folk.age(who) for elder in elders]
            gaps += [folk.age(who) - folk.age(child) for child in kin.children(graph, who)]
            if min(gaps, default=YOUNGEST_PARENT) < YOUNGEST_PARENT:
                return False
            needs_care = folk.people[who].alive and folk.age(who) <= YOUNG[1] + 1
            if needs_care and all(folk.age(other) < YOUNGEST_PARENT for other in folk.housemates(who)):
                return False
            if fussy and any(folk.age(who) == folk.age(other) for other in kin.siblings(graph, who)):
                return False
            for other in spouses:
                if other not in plural and len(folk.living(kin.spouses(graph, other))) > 1:
                    return False
        for one, other in bonds(self.asks, "spouse"):
            parted = folk.people[cast[one]].home != folk.people[cast[other]].home
            if parted and {one, other} & self.given.keys() and len(folk.living([cast[one], cast[other]])) == 2:
                return False
        if any(len(kin.parents(graph, who)) > 2 for who in cast.values()):
            return False
        if any(kin.share_blood(graph, cast[a], cast[b]) for a, b in (*self.lovers, *bonds(self.asks, "spouse"))):
            return False
        families = nx.utils.UnionFind(self.roles)
        for slot, role in self.roles.items():
            families.union(slot, role.kin.of if role.kin else slot, role.lives_with or slot)
        placed = [slot for slot in self.roles if slot in self.given or self.roles[slot].kin] if self.given else []
        return not any(
            families[a] != families[b]
            and not self.settled >= {a, b}
            and (cast[a] in folk.housemates(cast[b]) or cast[a] in kin.close_kin(graph, cast[b]))
            for a, b in combinations(placed, 2)
        )
