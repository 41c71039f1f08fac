"""Stat blocks for the people and cults of a town."""

from collections.abc import Collection

from townforge.forge.roller import Roller
from townforge.forge.stats.blocks import as_group, fresh, roll_block, roll_demon
from townforge.forge.stats.fleshing import bonds_of, flesh_out, named
from townforge.model import kin
from townforge.model.stats import Block
from townforge.model.town import Town
from townforge.model.trouble import Cult


def with_blocks(town: Town, wanted: Collection[str], roller: Roller) -> Town:
    """Gives a block to these people and to each cult, its sorcerer and its possessed. What exists is left alone."""
    cults = [trouble.cult for trouble in town.troubles if trouble.cult]
    sorcerers, possessed = [cult.sorcerer for cult in cults], [who for cult in cults for who in cult.possessed]
    living = [who for who in dict.fromkeys([*sorcerers, *possessed, *wanted]) if town.people[who].alive]
    if not living and not cults:
        return town
    people, graph, words, demons = dict(town.people), town.graph(), roller / "words", roller / "demons"
    for who in living:
        person = people[who]
        block = person.stats or flesh_out(
            roll_block(roller / "dice" / who), who, person, list(bonds_of(graph, who).values()), words
        )
        if not block.demon and (who in sorcerers or who in possessed):
            block = block.but(demon=roll_demon(demons, who in sorcerers, who in possessed))
        people[who] = person.but(stats=block)
    town = town.but(people=people)
    troubles = [
        trouble.but(cult=trouble.cult.but(stats=_cult_block(town, graph, trouble.cult, roller / "cult" / index)))
        if trouble.cult and not trouble.cult.stats
        else trouble
        for index, trouble in enumerate(town.troubles)
    ]
    return town.but(troubles=troubles)


def _cult_block(town: Town, graph: kin.Graph, cult: Cult, roller: Roller) -> Block | None:
    """The living members as a group, built on their leader's stats so that it is never the weaker."""
    members = [who for who in cult.people if town.people[who].alive]
    if len(members) < 2:
        return None
    block, leader = roll_block(roller), town.people[members[0]].stats
    outsiders = (other for who in members for other in bonds_of(graph, who) if other not in cult.people)
    block = block.but(
        **(leader or block).stats,
        traits=named(block.traits, (fresh(roller, "npc_group_traits") for _ in block.traits)),
        relationships=named(block.relationships, (f"${who}" for who in dict.fromkeys([members[0], *outsiders]))),
    )
    return as_group(block, [f"${who}" for who in members[1:]], roller)
