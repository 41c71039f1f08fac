"""Rolls on tables, and fills in the references that their rows make."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from secrets import choice, randbelow
from typing import TypeVar

from townforge.chance import Chance
from townforge.errors import UserError
from townforge.packs.check import DEEPEST_REFERENCE
from townforge.packs.pack import Pack
from townforge.packs.rows import Entry, Row
from townforge.prose.tokens import Piece, Token, capitalise, parse, write

E = TypeVar("E", bound=Entry)

Scope = Mapping[str, Token | str]
"""What names mean in a row: another token (a role's person), or prose to put in their place (a detail)."""

MOST_PIECES = 20_000
MOST_CHARACTERS = 1_000_000
BLIND_TRIES = 12


def as_themselves(*names: str) -> dict[str, Token | str]:
    """A scope that leaves these tokens as they are."""
    return {name: Token(name) for name in names}


def fresh_seed(pack: Pack) -> str:
    words = [row.text for row in pack.rows("seed_words", Row)]
    return f"{choice(words)}-{choice(words)}-{randbelow(900) + 100}"


class Roller:
    """One stream of rolls on a pack. It remembers what it has drawn."""

    def __init__(self, pack: Pack, chance: Chance, scope: Scope | None = None) -> None:
        self.pack, self.chance, self.scope = pack, chance, scope or {}
        self._drawn: dict[str, set[int]] = defaultdict(set)
        self._decks: dict[str, list[int]] = {}
        self._pieces = self._characters = 0

    def __truediv__(self, step: str | int) -> "Roller":
        return Roller(self.pack, self.chance / step, self.scope)

    def _rows(self, table: str, shape: type[E]) -> list[E]:
        if rows := self.pack.rows(table, shape):
            return rows
        self.pack.table(table)
        raise UserError(f"The table '{table}' has no row left to roll. Add one, or avoid fewer topics.")

    def roll(self, table: str, shape: type[E]) -> E:
        """Any row, by its odds; or the next card, from a table without repeats."""
        rows = self._rows(table, shape)
        if self.pack.tables[table].repeats:
            return self.noted(table, rows[self.chance.index(self.pack.running_totals(table))])
        return self.deal(table, shape)

    def deal(self, table: str, shape: type[E]) -> E:
        """The next row of a shuffled table, which is shuffled again when it runs out."""
        rows = self._rows(table, shape)
        if not self._decks.get(table):
            self._decks[table] = self.chance.shuffled(range(len(rows)), (row.weight for row in rows))[::-1]
        return self.noted(table, rows[self._decks[table].pop()])

    def draw(self, table: str, shape: type[E], fits: Callable[[E], bool] = bool) -> E | None:
        """A row that fits and that this roller has not drawn before, if there is one."""
        rows, drawn = self.pack.rows(table, shape), self._drawn[table]
        for _ in range(BLIND_TRIES if rows else 0):
            index = self.chance.index(self.pack.running_totals(table))
            if index not in drawn and fits(rows[index]):
                break
        else:
            left = [index for index, row in enumerate(rows) if index not in drawn and fits(row)]
            if not left:
                return None
            index = self.chance.weighted(left, (rows[index].weight for index in left))
        drawn.add(index)
        return self.noted(table, rows[index])

    def noted(self, table: str, row: E) -> E:
        if self.pack.tally is not None:
            self.pack.tally[table, row.id or row.headline] += 1
        return row

    def text(self, table: str, scope: Scope | None = None) -> str:
        """One roll, as prose."""
        return self.expand(self.roll(table, Entry).headline, scope)

    def about(self, table: str, who: str, age: int, pronouns: str) -> str:
        """A new row that suits one person, who is its `$self`; or nothing, if none is left."""
        row = self.draw(table, Row, lambda row: row.suits(age, pronouns))
        return self.expand(row.text, {"self": Token(who)}) if row else ""

    def expand(self, text: str, scope: Scope | None = None) -> str:
        """Prose with its details filled in, its tables rolled and its roles turned into people."""
        return write(self.pieces(text, scope))

    def pieces(self, text: str, scope: Scope | None = None) -> list[Piece]:
        self._pieces = self._characters = 0
        pieces: list[Piece] = []
        self._fill(text, {**self.scope, **scope} if scope else self.scope, pieces, 0)
        return pieces

    def _fill(self, text: str, scope: Scope, pieces: list[Piece], depth: int) -> None:
        parsed = parse(text)
        self._pieces += len(parsed) + 1
        self._characters += len(text)
        if depth > DEEPEST_REFERENCE or self._pieces > MOST_PIECES or self._characters > MOST_CHARACTERS:
            raise UserError(
                f"One roll grew past {DEEPEST_REFERENCE} references deep, {MOST_PIECES:,} pieces or "
                f"{MOST_CHARACTERS:,} characters, at '{text[:40]}'. Use fewer references in each row."
            )
        for piece in parsed:
            if not isinstance(piece, Token):
                pieces.append(piece)
                continue
            meaning = scope.get(piece.name)
            if meaning is None and piece.name in self.pack.tables:
                meaning = self.roll(piece.name, Entry).headline
            if isinstance(meaning, str):
                start = len(pieces)
                self._fill(meaning, scope, pieces, depth + 1)
                if piece.capital and len(pieces) > start:
                    first = pieces[start]
                    if isinstance(first, Token):
                        pieces[start] = first._replace(capital=True)
                    elif isinstance(first, str):
                        pieces[start] = capitalise(first)
            else:
                pieces.append(piece._replace(name=meaning.name) if meaning else piece)
