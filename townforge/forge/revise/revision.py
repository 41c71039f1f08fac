"""One change to a town: what may be replaced, and an account of what was."""

from dataclasses import dataclass, field
from functools import cached_property

from townforge.errors import UserError
from townforge.forge.roller import Roller
from townforge.forge.towns.fingerprints import edited, pieces_of, stamped
from townforge.forge.towns.settling import tokens_of
from townforge.forge.towns.town import town_roller
from townforge.model.town import Town
from townforge.packs.pack import Pack
from townforge.packs.setting import Word
from townforge.prose.tokens import names_in
from townforge.record import prose_in
from townforge.yamlfile import Address


@dataclass(frozen=True)
class Revision:
    town: Town
    changes: list[str]
    kept: list[str] = field(default_factory=list)
    """Text of the GM's that was left as it was, and may no longer fit."""


@dataclass(frozen=True)
class Reviser:
    town: Town
    pack: Pack
    force: bool = False
    seed: str | None = None

    @cached_property
    def story_roller(self) -> Roller:
        """The very stream that first wrote the town."""
        return town_roller(self.pack.unfiltered(), self.town.seed.strip() or self.town.name) / "story"

    @cached_property
    def roller(self) -> Roller:
        return (
            town_roller(self.pack, self.seed or self.town.seed.strip() or self.town.name) / "reroll" / self.town.rerolls
        )

    @cached_property
    def guarded(self) -> list[Address]:
        """What the GM wrote or marked `keep`."""
        town = self.town
        kept: list[Address] = [(name,) for name in town.keep]
        kept += [("people", who) for who, person in town.people.items() if person.keep]
        for index, trouble in enumerate(town.troubles):
            kept += [("troubles", index)] * trouble.keep
            kept += [("troubles", index, "stages", rung) for rung, stage in enumerate(trouble.stages) if stage.keep]
        inside = [address for address in pieces_of(town) if any(address[: len(each)] == each for each in kept)]
        return [*edited(town), *inside, *kept]

    def insist(self, *target: str | int) -> None:
        """Refuses to replace anything of the GM's within the target, unless forced."""
        if not self.force and (own := [each for each in self.guarded if each[: len(target)] == target]):
            what = ", ".join(dict.fromkeys(describe(self.town, each) for each in own))
            raise UserError(f"Nothing was changed: you wrote or marked 'keep' {what}. Add --force to replace it.")

    def made_whole(self, town: Town) -> Town:
        """A town written by hand gains any of the setting's words and landmarks that new prose uses."""
        stock = {row.id: row.text for table in ("words", "landmarks") for row in self.pack.rows(table, Word)}
        named = [*names_in(*prose_in(town).values()), *(who for _, who in town.person_ids())]
        missing = sorted(set(named) - tokens_of(town))
        if lost := [name for name in missing if name not in stock]:
            raise UserError(f"Nothing was changed: the story needs ${lost[0]}, which is not in the file. Add it.")
        return town.but(words=town.words | {name: stock[name] for name in missing})

    def done(self, town: Town, spared: list[Address] | None = None, notes: list[str] | None = None) -> Revision:
        town = self.made_whole(town)
        before, tell = pieces_of(self.town), town.teller().plain
        after = pieces_of(town)
        differ = [address for address in after | before if before.get(address) != after.get(address)]
        arrivals = [person.name for who, person in town.people.items() if who not in self.town.people]
        lines = list(notes or ())
        if len(differ) == 1 and not lines and "stats" not in differ[0] and differ[0] != ("npcs",):
            text = after[differ[0]]
            lines.append(f"Changed {describe(town, differ[0])}: {text if differ[0] == ('name',) else tell(text)}")
        elif differ:
            parts = [describe(town if each in after else self.town, each) for each in differ if each[0] != "people"]
            people = [each[1] for each in differ if each[0] == "people" and each[1] in self.town.people]
            parts += ["the ties"] * (town.ties != self.town.ties)
            parts += [f"the entry for {town.people[str(who)].given}" for who in people]
            lines.append(f"Changed: {', '.join(dict.fromkeys(parts))}.")
        lines += [f"New in town: {', '.join(arrivals)}."] * bool(arrivals)
        town = stamped(town.but(rerolls=town.rerolls + 1), set(edited(self.town).values()))
        return Revision(town, lines, list(dict.fromkeys(describe(self.town, each) for each in spared or ())))


_FIELD_WORDS = {"wants": "want", "hides": "secret", "asks": "want", "stats": "stat block"}
_PART_WORDS = {"name": "town's name", "npcs": "proto-NPCs", "if_nobody_comes": "forecast", "demons": "demons' wants"}


def describe(town: Town, address: Address) -> str:
    """An address in a GM's words: "Amos's want", "the sin rung"."""
    match address:
        case ("people", str(who), *rest):
            return town.people[who].given + (f"'s {_FIELD_WORDS.get(str(rest[0]), rest[0])}" if rest else "")
        case ("places", str(key), *_):
            return town.teller().plain(town.places[key].name)
        case ("troubles", int(index), *rest):
            suffix = f" of trouble {index + 1}" if len(town.troubles) > 1 else ""
            if rest[:1] == ["stages"]:
                return f"the {town.troubles[index].stages[int(rest[1])].stage} rung{suffix}"
            return f"the {_PART_WORDS.get(str(rest[0]), rest[0])}{suffix}" if rest else f"trouble {index + 1}"
    return f"the {_PART_WORDS.get(str(address[0]), address[0])}"
