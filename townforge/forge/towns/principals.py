"""Gives the principals what no beat wrote for them: a tie, a hook for the visitors, a want, their values."""

from collections.abc import Iterable

from townforge.forge.roller import Roller
from townforge.forge.towns.folk import AGE_IF_UNKNOWN
from townforge.forge.towns.story import tie_of
from townforge.model import kin
from townforge.model.people import ADULT
from townforge.model.town import Town
from townforge.packs.beats import Fact
from townforge.prose.tokens import Token


def with_loose_ends_tied(town: Town, roller: Roller) -> Town:
    """Gives a tie to any principal whom the beats left with none, nor any kin among the others."""
    graph, principals = town.graph(), town.principals()
    tied = {who for tie in town.ties if {tie.source, tie.to} <= set(principals) for who in (tie.source, tie.to)}
    ties = list(town.ties)
    for who in principals:
        if who not in tied and kin.close_kin(graph, who).keys().isdisjoint(principals) and town.people[who].alive:
            other = next((each for each in principals if each != who and town.people[each].alive), None)
            if other and (fact := roller.draw("facts", Fact, lambda fact: fact.loose)):
                ties.append(tie_of(fact, who, other))
    return town.but(ties=ties)


def with_hooks(town: Town, roller: Roller) -> Town:
    """Gives one principal a claim on the visitors' time, and another a reason not to ignore them."""
    people = dict(town.people)
    grown = [who for who in town.principals() if people[who].alive and (people[who].age or AGE_IF_UNKNOWN) >= ADULT + 2]
    grown = [who for who in roller.chance.shuffled(grown) if not people[who].secret]
    for field, table, officer in (("claim", "claims", False), ("summons", "summonses", True)):
        if grown and not any(getattr(people[who], field) for who in grown):
            who = min(grown, key=lambda who: (bool(people[who].office) != officer, people[who].newcomer))
            line = roller.about(table, who, people[who].age or AGE_IF_UNKNOWN, people[who].pronouns)
            people[who] = people[who].but(**{field: line})
    return town.but(people=people)


def spare_want(town: Town, who: str, roller: Roller) -> str:
    """A want that no beat wrote, concerning a principal whom this person is tied to if there is one."""
    living = [each for each in town.principals() if each != who and town.people[each].alive]
    graph, person = town.graph(), town.people[who]
    near = [each for each in living if graph.has_edge(who, each) or graph.has_edge(each, who)]
    apart = [each for each in near or living if not person.home or town.people[each].home != person.home]
    if not apart:
        return roller.about("fallback_wants", who, AGE_IF_UNKNOWN, person.pronouns)
    return roller.text("spare_wants", {"self": Token(who), "other": Token(roller.chance.pick(apart))})


def with_guests_drawn_in(town: Town, guests: Iterable[str], roller: Roller) -> Town:
    """Each of the GM's people gets a manner; and one with no role in the story, a want and a secret that bear on it."""
    for who in guests:
        person, age = town.people[who], town.people[who].age or AGE_IF_UNKNOWN
        if person.alive:
            lines = {
                "manner": person.manner or roller.about("manners", who, age, person.pronouns),
                "wants": person.wants or spare_want(town, who, roller),
                "hides": person.hides or roller.about("fallback_secrets", who, max(age, ADULT), person.pronouns),
            }
            town = town.but(people=town.people | {who: person.but(**lines, asks="")})
    return town


def with_values(town: Town, roller: Roller) -> Town:
    """In a setting without dice, each living principal gets ranked values in place of a stat block."""
    if "npc_stats" in roller.pack.tables:
        return town
    from townforge.forge.morals.values import ranked_values

    lacking = [who for who in town.principals() if town.people[who].alive and not town.people[who].values]
    valued = {who: town.people[who].but(values=ranked_values(town, who, roller / who)) for who in lacking}
    return town.but(people=town.people | valued)
