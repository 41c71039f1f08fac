"""Batches of NPCs: by themselves, or in a town."""

from collections.abc import Callable
from math import ceil

from townforge.chance import Chance
from townforge.errors import UserError
from townforge.forge.names import full_name, tidy_name
from townforge.forge.roller import Roller
from townforge.forge.stats.blocks import as_group, fresh, roll_batch, roll_demon, with_dice
from townforge.forge.stats.fleshing import finished, flesh_out, lone_teller, named
from townforge.forge.stats.town_stats import with_blocks
from townforge.model.npcs import MOST_BATCHES, Npcs
from townforge.model.people import Person
from townforge.model.saved import LONGEST_NAME
from townforge.model.stats import MOST_LISTED, Batch, Block
from townforge.model.town import Town
from townforge.packs.pack import Pack
from townforge.packs.setting import Trade
from townforge.prose.tokens import escape

MOST_MEMBERS = 12
AGES = (18, 72)


def forge_npcs(
    pack: Pack,
    seed: str,
    *,
    batches: int = 1,
    name: str | None = None,
    named: bool = False,
    sorcerer: bool = False,
    possessed: bool = False,
    group: int | None = None,
    cards: bool = False,
) -> Npcs:
    """Batches of proto-NPCs. `sorcerer`, `possessed` and `group` (its size) each take one block of every batch."""
    if not 1 <= batches <= MOST_BATCHES:
        raise UserError(f"One file holds 1 to {MOST_BATCHES} batches, not {batches}.")
    if group is not None and not 2 <= group <= MOST_MEMBERS:
        raise UserError(f"A group has 2 to {MOST_MEMBERS} members, not {group}. Count only those who matter.")
    seed = tidy_name(seed, "seed")
    roller = Roller(with_dice(pack), Chance(seed))
    made = [_batch(roller / index, named, sorcerer, possessed, group) for index in range(batches)]
    title = f"NPCs {seed}"[:LONGEST_NAME] if name is None else tidy_name(name)
    return Npcs(name=title, seed=seed, cards=cards, batches=made)


def files_for(batches: int) -> int:
    return ceil(batches / MOST_BATCHES)


def forge_share(forge: Callable[..., Npcs], batches: int, pack: Pack, seed: str) -> Npcs:
    """One file's share of any number of batches. When there are several files, the seed ends in this one's number."""
    done = (int(seed.rpartition("-")[2]) - 1) * MOST_BATCHES if files_for(batches) > 1 else 0
    return forge(pack, seed, batches=min(MOST_BATCHES, batches - done))


def _batch(roller: Roller, with_names: bool, sorcerer: bool, possessed: bool, group: int | None) -> Batch:
    batch, words = roll_batch(roller / "dice"), roller / "words"
    if not (with_names or sorcerer or possessed or group):
        return batch
    demons = [roll_demon(words, sorcerer=True, possessed=False)] if sorcerer else []
    demons += [roll_demon(words, sorcerer=False, possessed=True)] if possessed else []
    if len(demons) + bool(group) > len(batch.blocks):
        raise UserError("A batch has too few blocks for all of these. Raise 'blocks' in npc_numbers, or ask for less.")
    taken: set[str] = set()
    blocks = []
    for index, block in enumerate(batch.blocks):
        person = Person(name="someone")
        if index < len(demons):
            block = block.but(demon=demons[index])
        if group and index == len(batch.blocks) - 1:
            block = as_group(_named_group(block, words) if with_names else block, [""] * (group - 1), words)
        elif with_names:
            person = _stranger(words, taken)
            block = flesh_out(block, "self", person, (), words).but(name=escape(person.name), about=_about(person))
        blocks.append(finished(block, lone_teller(roller.pack, person)))
    return batch.but(blocks=blocks)


def _named_group(block: Block, roller: Roller) -> Block:
    return block.but(
        name=fresh(roller, "npc_groups"),
        traits=named(block.traits, (fresh(roller, "npc_group_traits") for _ in block.traits)),
        relationships=named(block.relationships, (fresh(roller, "npc_relationships") for _ in block.relationships)),
    )


def _stranger(roller: Roller, taken: set[str]) -> Person:
    age, pronouns = roller.chance.between(*AGES), roller.chance.pick(("he", "she"))
    trade = roller.draw("trades", Trade, lambda row: row.suits(age, pronouns))
    return Person(
        name=full_name(roller, pronouns, taken),
        age=age,
        pronouns=pronouns,
        trade=trade.text if trade else "",
        manner=roller.about("manners", "self", age, pronouns),
    )


def with_stats(town: Town, roller: Roller) -> Town:
    """The town with every stat block that it needs and lacks. A setting with no dice tables gets none."""
    if "npc_stats" not in roller.pack.tables:
        return town
    if "npc_numbers" not in roller.pack.tables:
        roller = Roller(with_dice(roller.pack), roller.chance, roller.scope)
    return with_blocks(town.but(npcs=town.npcs or roll_batch(roller / "batch")), (), roller)


def stat_town(pack: Pack, seed: str, town: Town, *, everyone: bool = False) -> Town:
    """The town with a block for each living principal, or for everyone alive. Blocks that it has are kept."""
    roller = Roller(with_dice(pack), Chance(tidy_name(seed, "seed")))
    wanted = [*town.principals(), *town.people] if everyone else town.principals() or list(town.people)
    return with_stats(with_blocks(town, wanted, roller / "people"), roller)


def town_cards(town: Town) -> Npcs:
    """A town's blocks as cards: its batch, which keeps its numbers, and then its people and cults."""
    blocks = [
        person.stats.but(name=f"${who}.full", about=_about(person))
        for who, person in town.people.items()
        if person.stats and person.alive
    ]
    cults = (trouble.cult for trouble in town.troubles if trouble.cult)
    blocks += [cult.stats.but(name=cult.name) for cult in cults if cult.stats]
    batches = [Batch(blocks=blocks[start : start + MOST_LISTED]) for start in range(0, len(blocks), MOST_LISTED)]
    npcs = Npcs(name=town.name, seed=town.seed, cards=True, batches=[*filter(None, [town.npcs]), *batches])
    return finished(npcs, town.teller())


def _about(person: Person) -> str:
    facts = ", ".join(filter(None, ["" if person.age is None else str(person.age), person.calling]))
    return f"{escape(facts)}. {person.manner}".strip() if facts else person.manner
