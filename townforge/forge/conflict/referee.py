"""Keeps a live conflict: takes a typed line, makes the move, and says what happened."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from townforge.chance import Chance
from townforge.errors import UserError, suggest
from townforge.forge.conflict import calling
from townforge.forge.conflict.fallout import tell_fallout
from townforge.forge.conflict.moves import VERBS, Move, find_asset, find_side, pick, read_move
from townforge.forge.conflict.sides import Listing, read_side
from townforge.packs.dogs import BlowRow
from townforge.packs.pack import Pack
from townforge.rules import conflict as rules
from townforge.rules.conflict import Blow, Conflict
from townforge.rules.pools import ARENAS, Faces, Pool, checked, read_faces, read_pool, roll_pool
from townforge.rules.sides import Roll, Side, bring_in, escalate

Ask = Callable[[str, Pool], Faces | None]
"""Asks for the faces of real dice. None leaves the rolling to us."""


@dataclass
class Referee:
    pack: Pack
    chance: Chance
    known: list[Listing]
    arena: str = "talking"
    ask: Ask | None = None
    history: list[Conflict] = field(default_factory=lambda: [Conflict()])

    @property
    def conflict(self) -> Conflict:
        return self.history[-1]

    def play(self, line: str) -> list[str]:
        """One line. A refused move raises `UserError`, and leaves the conflict as it was."""
        move, before = read_move(line, self.conflict), self.conflict
        if move.verb == "undo":
            if len(self.history) == 1:
                raise UserError("There is nothing to undo.")
            self.history.pop()
            return ["Undone.", *calling.table(self.conflict)]
        if move.verb == "show":
            named = find_side(move.words, before) if move.words else move.by
            return calling.sheet(named) if named else calling.table(before)
        if before.decided:
            raise UserError("The stakes are settled. Type 'end' for fallout, or 'undo'.")
        rolls: list[str] = []
        roll = self._roll(self.chance / len(self.history), rolls, move.faces)
        after = self._join(move.words, roll) if move.verb == "join" else self._move(move, roll)
        if move.faces is not None and not rolls:
            raise UserError("Nothing is rolled in this move. Leave out 'rolled'.")
        self.history.append(after)
        return [*rolls, *calling.changes(before, after), *calling.table(after)]

    def seat(self, typed: str) -> list[str]:
        """A side that is there from the start, so that undo cannot remove it."""
        rolls: list[str] = []
        self.history = [self._join(typed, self._roll(self.chance / "start" / len(self.conflict.sides), rolls))]
        return rolls

    def finish(self) -> Iterator[str]:
        """Everyone's fallout, injury and experience."""
        yield from calling.outcome(self.conflict)
        for side in self.conflict.sides:
            if side.fallout:
                roll = self._roll(self.chance / "fallout" / side.name, [])
                yield from tell_fallout(
                    self.pack, f"Fallout for {side.name}", side.fallout, roll, side.stats.get("body")
                )
            else:
                yield f"No fallout for {side.name}."

    def _roll(self, chance: Chance, told: list[str], typed: Faces | None = None) -> Roll:
        """The stream follows the number of moves, so that undoing a roll and making it again gives the same dice."""

        def roll(who: str, pool: Pool) -> Faces:
            if not pool:
                return ()
            faces = checked(typed, pool) if typed is not None else self.ask(who, pool) if self.ask else None
            faces = faces or roll_pool(pool, chance)
            told.append(calling.rolled(who, pool, faces))
            return faces

        return roll

    def _join(self, typed: str, roll: Roll) -> Conflict:
        side, pool = read_side(typed, self.known, self.pack)
        if side.name.lower() in (*VERBS, "all", "at", "to", "with", "rolled"):
            raise UserError(f"'{side.name}' is also a command. Give this side another name, like Other={side.name}.")
        joined = rules.join(self.conflict, side)
        return joined.having(escalate(side, self.arena, roll, pool))

    def _move(self, move: Move, roll: Roll) -> Conflict:
        conflict = self.conflict
        if not conflict.sides:
            raise UserError("Nobody is here yet. Start with, say: join Zeke=3/3/4/3")
        side = move.by or conflict.due
        if side.gave:
            raise UserError(f"{side.name} has given, and is out of this conflict.")
        match move.verb:
            case "raise":
                others = [each for each in conflict.standing if each.name != side.name]
                named = move.at.replace(",", " ").split()
                targets = others if move.at.lower() == "all" else [find_side(word, conflict) for word in named]
                blow = self._blow(move.using) if move.using else self._usual_blow(side)
                return rules.make_raise(conflict, side, read_faces(move.words), targets, blow)
            case "see":
                return rules.see(conflict, side, read_faces(move.words), self._blow(move.using) if move.using else None)
            case "escalate":
                arena, _, dice = move.words.partition(" ")
                pool = read_pool(dice) if dice else ()
                return conflict.having(escalate(side, pick(arena, ARENAS, "arena"), roll, pool))
            case "use":
                return conflict.having(bring_in(side, find_asset(move.words, side), roll))
            case "help":
                friend = find_side(move.at, conflict) if move.at else conflict.due
                return rules.lend(conflict, side, friend, read_faces(move.words))
            case "kept":
                return rules.add_kept(conflict, side, read_faces(move.words))
            case "demonic":
                return conflict.having(replace(side, demonic=True))
            case "pass":
                return rules.pass_turn(conflict, side)
            case _:
                return rules.give(conflict, side)

    def _blow(self, typed: str) -> Blow:
        rows, word = self.pack.by_id("conflict_blows", BlowRow), typed.lower()
        found = [row for row in rows.values() if word in row.text.lower()]
        if word not in rows and len(found) != 1:
            raise UserError(f"'{typed[:40]}' is not one kind of blow or ceremony.{suggest(word, rows)}")
        row = rows.get(word) or found[0]
        return Blow(row.text, read_pool(row.die)[0], row.ceremony)

    def _usual_blow(self, side: Side) -> Blow:
        row = next((row for row in self.pack.rows("conflict_blows", BlowRow) if side.arena in row.arenas), None)
        if not row:
            raise UserError(f"No row of conflict_blows is for {side.arena}. Say what it is, like: raise 3 4 with words")
        return self._blow(row.id)
