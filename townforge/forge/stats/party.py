"""Ready-to-play characters, each built to its background's dice."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from townforge.chance import Chance
from townforge.errors import UserError
from townforge.forge.names import full_name, tidy_name
from townforge.forge.roller import Roller
from townforge.forge.stats.blocks import fresh, number, spread_dice
from townforge.forge.stats.fleshing import belonging, finished, lone_teller
from townforge.forge.towns.folk import AGE_IF_UNKNOWN
from townforge.model.party import MOST_DOGS, Dog, Party
from townforge.model.people import Person
from townforge.model.saved import LONGEST_NAME
from townforge.model.stats import Block, Rated
from townforge.model.town import Town
from townforge.packs.dogs import Background, Gear, TownTie, Upbringing
from townforge.packs.pack import Pack
from townforge.packs.rows import Row
from townforge.prose.tokens import Token, escape
from townforge.rules.pools import STATS, Pool, read_pool, show_pool

READY_MADE = "Ready-made: "
"""Starts each line that a party adds to a town, so that the next party replaces these and no others."""
TRAIT_TABLES = ("dog_fighting_traits", "dog_talking_traits")
GEAR_TABLES = ("dog_guns", "dog_horses", "dog_keepsakes")
TAKES_THE_TRAIT = 0.7


@dataclass(frozen=True)
class Tie:
    """A character's kin or claim in a town, as prose with the town's tokens."""

    text: str
    bond: str


def forge_party(pack: Pack, seed: str, *, dogs: int = 4, name: str | None = None, town: Town | None = None) -> Party:
    """With a town, each has kin or a claim there. `with_party` writes the same into the town."""
    seed = tidy_name(seed, "seed")
    roller, people, ties = _muster(pack, seed, dogs, town)
    made = []
    for index, person in enumerate(people):
        companion = people[(index + 1) % dogs].given if dogs > 1 else ""
        tie = ties[index] if town else None
        if town and tie:
            tie = Tie(*(escape(town.teller().plain(text)) for text in (tie.text, tie.bond)))
        made.append(finished(_dog(person, companion, tie, roller), lone_teller(pack, person)))
    title = f"{_word(pack, 'party')} {seed}"[:LONGEST_NAME] if name is None else tidy_name(name)
    return Party(name=title, seed=seed, town=town.name if town else "", dogs=made)


def with_party(pack: Pack, seed: str, town: Town, *, dogs: int = 4) -> Town:
    """The town, knowing of the party that `forge_party` makes for it from the same seed."""
    _, _, ties = _muster(pack, tidy_name(seed, "seed"), dogs, town)
    own = [line for line in town.party if not line.startswith(READY_MADE)]
    return town.but(party=own + [READY_MADE + tie.text for tie in ties])


def _word(pack: Pack, key: str) -> str:
    return pack.choice("dog_words", Row, key, "row of dog_words").text


def _muster(pack: Pack, seed: str, dogs: int, town: Town | None) -> tuple[Roller, list[Person], list[Tie]]:
    if "dog_backgrounds" not in pack.tables:
        raise UserError(f"The setting '{pack.setting}' has no tables for player characters. Use --setting frontier.")
    if not 1 <= dogs <= MOST_DOGS:
        raise UserError(f"A party has 1 to {MOST_DOGS} members, not {dogs}.")
    roller = Roller(pack, Chance(seed))
    names, first = roller / "names", (roller / "pronouns").chance.between(0, 1)
    taken = town.names_in_use() if town else set()
    people = []
    for index in range(dogs):
        pronouns, age = ("he", "she")[(first + index) % 2], names.text("dog_ages")
        if not (age.isdecimal() and len(age) < 4):
            raise UserError(f"'{age}' in the table dog_ages is not an age. Write a whole number.")
        people.append(Person(name=full_name(names, pronouns, taken), pronouns=pronouns, age=int(age)))
        taken.add(people[-1].name[0])  # No two share an initial, so that they are easy to tell apart.
    return roller / "dogs", people, _ties(town, people, roller / "ties") if town else []


def _ties(town: Town, dogs: list[Person], roller: Roller) -> list[Tie]:
    """Kin and claims by turns, with grown principals first. Nobody dead or kept from the players is used."""

    def age(who: str) -> int:
        return AGE_IF_UNKNOWN if (known := town.people[who].age) is None else known

    principals = set(town.principals())
    known = [who for who, person in town.people.items() if person.alive and not person.secret]
    known = sorted(roller.chance.shuffled(known), key=lambda who: (not town.people[who].grown, who not in principals))
    ties = []
    for index, dog in enumerate(dogs):
        start = index % max(1, sum(town.people[who].grown for who in known))
        found = (
            (who, roller.draw("dog_town_ties", TownTie, _fitting(age(who), town.people[who].pronouns, kin)))
            for who in known[start:] + known[:start]
            for kin in (index % 2 == 0, index % 2 == 1)
        )
        who, row = next(((who, row) for who, row in found if row), ("", None))
        if not row:
            raise UserError(f"{town.name} has too few living people whom the players may know of. Add some to it.")
        scope: dict[str, Token | str] = {"self": Token(who), "dog": escape(dog.name)}
        ties.append(Tie(roller.expand(row.text, scope), roller.expand(row.bond, scope)))
    return ties


def _fitting(age: int, pronouns: str, kin: bool) -> Callable[[TownTie], bool]:
    return lambda row: row.kin == kin and row.suits(age, pronouns)


def _dog(person: Person, companion: str, tie: Tie | None, roller: Roller) -> Dog:
    pack, chance = roller.pack, roller.chance
    background = roller.roll("dog_backgrounds", Background)
    past = roller.draw("dog_upbringings", Upbringing, lambda row: row.background in ("", background.id))
    by_trait = chance.odds(TAKES_THE_TRAIT)

    bonds = [tie.bond if tie else "", "" if by_trait else _word(pack, "relationship")]
    if companion and (row := roller.draw("dog_companions", Row)):
        bonds.append(roller.expand(row.text, {"dog": escape(companion)}))
    bonds.append(roller.expand(past.bond) if past else "")
    relationships, free = _assign(read_pool(background.relationships), list(filter(None, bonds)), chance)

    marks = [_word(pack, "trait") if by_trait else "", roller.expand(past.trait) if past else ""]
    things = [*pack.rows("dog_kit", Gear), *(roller.draw(table, Gear) for table in GEAR_TABLES)]
    least = min(number(pack, "least-stat"), background.stats // len(STATS))
    more = spread_dice(background.stats - least * len(STATS), chance)
    return Dog(
        name=person.name,
        title=_word(pack, person.pronouns),
        age=person.age,
        pronouns=person.pronouns,
        background=background.text,
        upbringing=roller.expand(past.text) if past else "",
        coat=roller.text("dog_coats"),
        hope=fresh(roller, "dog_hopes"),
        tie=tie.text if tie else "",
        stats=Block(
            **{stat: least + more[stat] for stat in STATS},
            traits=_traits(read_pool(background.traits), list(filter(None, marks)), roller),
            relationships=relationships,
            belongings=[belonging(row, roller) for row in things if row],
        ),
        free_dice=[show_pool([size] * count) for size, count in sorted(Counter(free).items())],
    )


def _traits(pool: Pool, given: list[str], roller: Roller) -> list[Rated]:
    """Every die spent, each trait in one size. The largest heap is halved until there are enough."""
    heaps = [[size] * count for size, count in Counter(pool).items()]
    while len(heaps) < number(roller.pack, "dog-traits") and len(heap := max(heaps, key=len)) > 1:
        heaps.remove(heap)
        heaps += [heap[: len(heap) // 2], heap[len(heap) // 2 :]]
    smallest, *rest = sorted(heaps, key=lambda heap: (heap[0], len(heap)))
    tables = [*TRAIT_TABLES, *["dog_skills"] * len(rest)]
    names = given + [fresh(roller, table) for table in tables[: max(0, len(rest) - len(given))]]
    names.insert(max(len(rest), len(given)), fresh(roller, "dog_flaws"))
    dealt = [*roller.chance.shuffled(rest), smallest]
    return [Rated(name=name, dice=show_pool(heap)) for name, heap in zip(names, dealt, strict=False)]


def _assign(pool: Pool, names: list[str], chance: Chance) -> tuple[list[Rated], list[int]]:
    """A die for each relationship, the first taking the largest, and at least half of the dice left free."""
    largest, *others = sorted(pool, reverse=True)
    dice = [largest, *chance.shuffled(others)]
    rated = [Rated(name=name, dice=f"d{size}") for name, size in zip(names, dice[: len(dice) // 2], strict=False)]
    return rated, dice[len(rated) :]
