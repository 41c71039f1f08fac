"""One table, gathered from every file that adds to it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pydantic import Field, model_validator

from townforge.dice import parse_dice, parse_ranges, range_faults
from townforge.errors import Problem, UserError, read_each, refuse
from townforge.packs.rows import Entry
from townforge.packs.shapes import shape_of
from townforge.record import Id, Record, Words, read_record
from townforge.yamlfile import Spot


class Header(Record):
    """A table as one file gives it. A bare list is its `rows`."""

    rows: list[Any]
    title: str = ""
    dice: str = Field("", description="Such as 2d6. Each row then gives its 'roll'.")
    roles: Words[Id] = Field([], description="The people whom the rows may name.")
    repeats: bool = Field(True, description="False deals the rows like cards, none twice until all are out.")
    replace: bool = Field(False, description="Drops the rows that the setting or an earlier folder gave.")

    @model_validator(mode="before")
    @classmethod
    def _bare(cls, value: Any) -> Any:
        if isinstance(value, dict) and isinstance(value.get("rows"), dict | str):
            raise ValueError("Put each row on a line of its own after a dash, like '- {roll: 1-3, text: A crow}'.")
        return {"rows": value} if isinstance(value, list) else value


@dataclass(frozen=True)
class Section:
    header: Header
    spot: Spot
    layer: int

    def read(self, shape: type[Entry]) -> list[tuple[Entry, Spot]]:
        spots = [self.spot.at("rows", index) for index in range(len(self.header.rows))]
        rows = read_each(lambda spot: (read_record(shape, spot), spot), spots)
        if self.header.dice:
            return self._weigh(rows)
        refuse(spot.problem("This row has a 'roll', so its table needs 'dice'.") for row, spot in rows if row.roll)
        return rows

    def _weigh(self, rows: list[tuple[Entry, Spot]]) -> list[tuple[Entry, Spot]]:
        """Turns ranges into weights that average 1, so that rows added by other files get a fair share."""
        ranges, problems = [], []
        try:
            dice = parse_dice(self.header.dice)
        except UserError as error:
            raise UserError(self.spot.at("dice").problem(str(error))) from None
        for row, spot in rows:
            try:
                ranges.append(parse_ranges(row.roll))
            except UserError as error:
                problems.append(
                    spot.problem(str(error) if row.roll else "This table has dice. Give this row a 'roll'.")
                )
        refuse(problems)
        refuse((rows[index][1] if rows else self.spot).problem(fault) for index, fault in range_faults(dice, ranges))
        odds = dice.odds()
        return [
            (row.but(weight=len(rows) * sum(odds[total] for span in spans for total in span)), spot)
            for (row, spot), spans in zip(rows, ranges, strict=True)
        ]


@dataclass
class Table:
    name: str
    own: list[Section] = field(default_factory=list)
    stories: list[Callable[[str], list[Section]]] = field(default_factory=list)
    """The shipped stories that add to this table. They are most of the text, so each is read only if needed."""

    @cached_property
    def sections(self) -> list[Section]:
        return [*(section for read in self.stories for section in read(self.name)), *self.own]

    @property
    def roles(self) -> list[str]:
        return list(dict.fromkeys(role for section in self.sections for role in section.header.roles))

    @cached_property
    def repeats(self) -> bool:
        return all(section.header.repeats for section in self.sections)

    @cached_property
    def located(self) -> list[tuple[Entry, Spot]]:
        """Each row, and where it is written. A row takes the place of one with its id from an earlier folder."""
        found: dict[str | int, tuple[Entry, Spot, int]] = {}
        problems: list[Problem] = []
        for section in self.sections:
            try:
                rows = section.read(shape_of(self.name))
            except UserError as error:
                problems += error.problems
                continue
            for row, spot in rows:
                if row.id in found and found[row.id][2] == section.layer:
                    first = found[row.id][1]
                    problems.append(
                        spot.problem(f"The id '{row.id}' is taken by {first.file}:{first.line}. Change one.")
                    )
                found[row.id or len(found)] = row, spot, section.layer
        refuse(problems)
        return [(row, spot) for row, spot, _ in found.values()]
