"""Proto-NPCs: stat blocks with the names left blank."""

from townforge.errors import UserError
from townforge.forge.roller import Roller
from townforge.model.stats import Batch, Block, Rated
from townforge.model.town import Town
from townforge.packs.rows import Row
from townforge.prose.tokens import capitalise

BLOCKS, TRAITS, RELATIONSHIPS, FREE_ROLLS = 6, 4, 2, 3
STATS = ("acuity", "body", "heart", "will")


def roll_block(roller: Roller) -> Block:
    numbers = roller.text("npc_stats").split()
    if len(numbers) != len(STATS) or not all(number.isdecimal() and 0 < int(number) <= 100 for number in numbers):
        raise UserError(f"'{' '.join(numbers)}' in the table npc_stats is not four numbers, like 4 3 2 2.")
    blood = [Rated(name=capitalise(row.id), dice=row.text) for row in roller.pack.rows("npc_blood", Row)]
    return Block(
        **dict(zip(STATS, map(int, roller.chance.shuffled(numbers)), strict=True)),
        traits=[Rated(dice=roller.text("npc_trait_dice")) for _ in range(TRAITS)],
        relationships=blood + [Rated(dice=roller.text("npc_relationship_dice")) for _ in range(RELATIONSHIPS)],
    )


def roll_batch(roller: Roller) -> Batch:
    blocks = [roll_block(roller) for _ in range(BLOCKS)]
    return Batch(blocks=blocks, free_dice=[roller.text("npc_free_dice") for _ in range(FREE_ROLLS)])


def with_stats(town: Town, roller: Roller) -> Town:
    """The town with every stat block that it needs and lacks. A setting with no dice tables gets none."""
    if "npc_stats" not in roller.pack.tables:
        return town
    return town.but(npcs=town.npcs or roll_batch(roller / "batch"))
