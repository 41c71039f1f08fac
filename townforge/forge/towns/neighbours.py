"""The life of a town outside its troubles: other households, idle ties and spare names."""

from townforge.forge.names import full_name
from townforge.forge.roller import Roller
from townforge.forge.towns.casting import Casting
from townforge.forge.towns.folk import Folk
from townforge.forge.towns.story import tie_of
from townforge.model.people import Tie
from townforge.model.town import Town
from townforge.packs.beats import Fact, Role
from townforge.packs.setting import Household

SPARE_NAMES = 8
HOUSEHOLDER = 24


def add_households(folk: Folk, count: int, roller: Roller) -> Folk:
    roles: dict[str, Role] = {}
    for index in range(count):
        cast = roller.roll("households", Household).cast
        slots = {name: f"{name} {index}" for name in cast}
        roles |= {slots[name]: role.renamed(slots) for name, role in cast.items()}
    filled = Casting(roles, {}).fill(folk, roller.chance)
    return filled[0] if filled else folk


def idle_ties(town: Town, players: set[str], roller: Roller) -> list[Tie]:
    """Public ties among the bystanders, so that the players cannot tell the principals by who has one."""
    involved = {town.people[who].home for who in players}
    grown = [who for who, person in town.people.items() if person.alive and (person.age or 0) >= HOUSEHOLDER]
    others = [who for who in roller.chance.shuffled(grown) if town.people[who].home not in involved]
    heads = list({town.people[who].home: who for who in others}.values())
    partners = [*heads[1:], *(who for who in grown if town.people[who].office)]
    facts = [roller.draw("facts", Fact, lambda fact: fact.idle) for _ in heads]
    return [tie_of(fact, who, whom) for fact, who, whom in zip(facts, heads, partners, strict=False) if fact]


def spare_names(town: Town, roller: Roller) -> list[str]:
    taken = town.names_in_use()
    return [full_name(roller, ("he", "she")[index % 2], taken) for index in range(SPARE_NAMES)]
