"""Gives new people their names, trades and manners, and new homes their names."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

import networkx as nx

from townforge.forge.names import given_names_table, new_name
from townforge.forge.roller import Roller
from townforge.forge.towns.folk import Folk, is_new
from townforge.model import kin
from townforge.model.people import ADULT, Person
from townforge.model.places import Place
from townforge.model.town import Town
from townforge.packs.rows import Row
from townforge.packs.setting import Living, Trade
from townforge.prose.tokens import Token, free_id

WORKING_AGES = range(14, 72)
KEEPS_HOUSE = 0.3
"""How often a married bystander has no trade, so that having none does not mark a principal."""
LOCAL_SHARE = 0.55


def tokens_of(town: Town) -> set[str]:
    return {"town", *town.people, *town.places, *town.words}


def settle(
    town: Town, folk: Folk, players: Sequence[str], roller: Roller, stale: Collection[str] = ()
) -> tuple[Town, dict[str, str]]:
    """The town with these folk in it, and each person's final id. `players` have a part in some story."""
    names = _names(folk, players, roller / "names", {*stale, *re.findall(r"\w+", town.name)})
    taken, ids = tokens_of(town), {}
    for who in folk.people:
        ids[who] = free_id(names[who].partition(" ")[0], taken) if is_new(who) else who
        taken.add(ids[who])
    homes = _homes(folk, names, ids, taken, roller / "homes")
    trades, manners = _trades(town, folk, players, roller / "trades"), roller / "manners"
    people: dict[str, Person] = {}
    for who, person in folk.people.items():
        changes = {
            "parents": [ids[each] for each in kin.parents(folk.graph, who)],
            "spouses": [ids[each] for each in kin.spouses(folk.graph, who)],
            "home": homes[person.home][0] if person.home in homes else person.home,
        }
        if is_new(who):
            changes |= {"name": names[who], "trade": trades[who].text if who in trades else person.trade}
            if person.alive and (who in players or folk.age(who) >= ADULT):
                changes["manner"] = manners.about("manners", ids[who], folk.age(who), person.pronouns)
        elif not any(map(is_new, kin.spouses(folk.graph, who))):
            changes["spouses"] = person.spouses
        people[ids[who]] = person.but(**changes)
    shops = [(free_id(each.place.name, taken), each.place) for each in trades.values() if each.place]
    places = dict((roller.chance / "streets").shuffled([*homes.values(), *shops]))
    return town.but(people=people, places=town.places | places), ids


def _names(folk: Folk, players: Sequence[str], roller: Roller, stale: Collection[str]) -> dict[str, str]:
    """No given name twice, and among the players no initial twice, so that they are easy to tell apart."""
    known = [person for who, person in folk.people.items() if not is_new(who)]
    taken = {name for person in known for name in (person.given, person.surname)}
    initials = {folk.people[who].given[:1] for who in players if not is_new(who)}
    families = _families(folk)
    surnames = {families[who]: person.surname for who, person in folk.people.items() if not is_new(who)}
    names = {who: person.name for who, person in folk.people.items()}
    for who in filter(is_new, dict.fromkeys([*players, *folk.people])):
        if families[who] not in surnames:
            surnames[families[who]] = new_name(roller, "surnames", (), taken)
            taken.add(surnames[families[who]])
        table = given_names_table(roller, folk.people[who].pronouns)
        given = new_name(
            roller, table, taken, *((stale, initials | {surnames[families[who]][:1]}) if who in players else ())
        )
        names[who] = f"{given} {surnames[families[who]]}"
        taken |= {given, given.partition(" ")[0]}
        initials.add(given[:1])
    return names


def _families(folk: Folk) -> "nx.utils.UnionFind[str]":
    """Who shares a surname: a wife has her husband's, and anyone else their father's or else their mother's."""
    families = nx.utils.UnionFind(folk.people)
    for who, person in folk.people.items():
        spouses = kin.spouses(folk.graph, who) if person.pronouns != "he" else []
        elders = sorted(kin.parents(folk.graph, who), key=lambda elder: folk.people[elder].pronouns != "he")
        families.union(who, *(spouses or elders)[:1])
    return families


def _homes(
    folk: Folk, names: dict[str, str], ids: dict[str, str], taken: set[str], roller: Roller
) -> dict[str, tuple[str, Place]]:
    lodgers = {who for who, role in folk.duties if role.lives_with}
    heads: dict[str, str] = {}
    for who in sorted(folk.people, key=lambda who: (who in lodgers, folk.age(who) < ADULT, folk.people[who].secret)):
        heads.setdefault(folk.people[who].home, who)
    heads.pop("", None)
    surnames = {home: names[head].rpartition(" ")[2] for home, head in heads.items()}
    houses_called, patterns = Counter(surnames.values()), roller.pack.by_id("home_names", Row)
    homes = {}
    for home in filter(is_new, heads):
        pattern = patterns["unique" if houses_called[surnames[home]] == 1 else "shared"]
        dwelling = next(
            (role.home for who, role in folk.duties if role.home and folk.people[who].home == home), "house"
        )
        key = free_id(f"{surnames[home]} {dwelling}", taken)
        taken.add(key)
        homes[home] = (
            key,
            Place(name=roller.expand(pattern.text, {"self": Token(ids[heads[home]]), "dwelling": dwelling})),
        )
    return homes


def _trades(town: Town, folk: Folk, players: Iterable[str], roller: Roller) -> dict[str, Trade]:
    """Work for each new person who has none. The players each get different plain work, which implies no tie."""
    living = roller.pack.by_id("livings", Living).get(town.ground.living)
    local = [row for row in roller.pack.rows("trades", Trade) if living and row.text in living.trades]
    held, plain = {person.trade for person in folk.people.values()}, set(players)
    idle = {who for who, role in folk.duties if role.idle}
    trades: dict[str, Trade] = {}
    for who, person in folk.people.items():
        if not is_new(who) or not person.alive or person.calling or who in idle or folk.age(who) not in WORKING_AGES:
            continue
        provided_for = any(each in trades or folk.people[each].calling for each in kin.spouses(folk.graph, who))
        if provided_for and who not in plain and roller.chance.odds(KEEPS_HOUSE):
            continue

        def suits(row: Trade, who: str = who) -> bool:
            return row.suits(folk.age(who), folk.people[who].pronouns) and not (row.single and who in plain)

        shared = held | {trades[each].text for each in plain & trades.keys()} if who in plain else set()
        at_hand = [row for row in local if suits(row) and not row.single and row.text not in shared]
        if at_hand and roller.chance.odds(LOCAL_SHARE):
            trades[who] = roller.noted("trades", roller.chance.pick(at_hand))
        elif row := roller.draw("trades", Trade, lambda row: not row.local and row.text not in held and suits(row)):
            trades[who] = row
    return trades
