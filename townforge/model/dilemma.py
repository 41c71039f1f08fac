"""Characters with ranked values, and the dilemmas that they face, exactly as they are saved."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from townforge.errors import suggest
from townforge.model.peopled import Peopled
from townforge.model.saved import Fault, Name
from townforge.record import Id, Lowered, Record, Some, Tag, Text, Words
from townforge.rules.dilemma import Kind, Price, Ranking, Scale, price, ranking_faults
from townforge.yamlfile import Address

MOST_LEVEL_GAP = 10**9


class Value(Record):
    name: Name
    kind: Annotated[Kind, Lowered]
    means: str = ""


class Side(Record):
    values: Annotated[Words[str], Field(min_length=1)]
    asks: Text


class Situation(Record):
    title: Name
    text: Text
    sides: Annotated[list[Side], Field(min_length=2)]
    serious: str = Field("", description="One of its values that you count twice, for a very grave conflict.")

    @property
    def values(self) -> list[str]:
        return [value for side in self.sides for value in side.values]


class Character(Record):
    who: Id
    family: Text = Field("", description="Their kin among the other characters.")
    wants: Text = ""
    hides: Text = ""
    values: Words[str] = Field(description="Ten, the highest first.")
    dilemmas: Some[Situation] = []


class Dilemma(Peopled):
    kind: Tag = "dilemma"
    level_gap: Annotated[int, Field(ge=1, le=MOST_LEVEL_GAP)] | None = Field(
        None, description="The experience between this level and the next."
    )
    troubles: Some[Text] = Field([], description="What has happened in the town, with a line for each rung.")
    characters: Annotated[Some[Character], Field(min_length=1)]
    scale: Scale
    glossary: list[Value] = Field(description="Every value that a character may hold.")

    def ranking(self, character: Character) -> Ranking:
        kinds = {value.name: value.kind for value in self.glossary}
        return [(name, kinds[name]) for name in character.values]

    def price(self, character: Character, situation: Situation) -> Price:
        return price(self.ranking(character), situation.values, self.scale, situation.serious)

    def person_ids(self) -> Iterator[tuple[Address, str]]:
        yield from super().person_ids()
        yield from ((("characters", index, "who"), each.who) for index, each in enumerate(self.characters))

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        known = [value.name for value in self.glossary]
        for index, character in enumerate(self.characters):
            at = ("characters", index)
            strange = [name for name in character.values if name not in known]
            for name in strange:
                yield (*at, "values"), f"'{name}' is not a value in the glossary below.{suggest(name, known)}"
            if not strange:
                yield from (((*at, "values"), fault) for fault in ranking_faults(self.ranking(character)))
            for number, situation in enumerate(character.dilemmas):
                yield from _situation_faults(situation, character.values, (*at, "dilemmas", number))

    def blurb(self) -> str:
        return "\n".join(
            f"  {self.people[character.who].name}: {', '.join(each.title for each in character.dilemmas)}"
            for character in self.characters
            if character.dilemmas
        )


def _situation_faults(situation: Situation, held: list[str], at: Address) -> Iterator[Fault]:
    for index, side in enumerate(situation.sides):
        for name in side.values:
            if name not in held:
                message = f"A dilemma is between a character's own values, and this one does not hold '{name}'."
                yield (*at, "sides", index, "values"), f"{message}{suggest(name, held)}"
            elif situation.values.count(name) > 1:
                yield (*at, "sides", index, "values"), f"{name} is in this dilemma twice. Take one out."
    if situation.serious and situation.serious not in situation.values:
        advice = suggest(situation.serious, situation.values)
        yield (*at, "serious"), f"'{situation.serious}' is not in this dilemma, so it cannot count twice.{advice}"
