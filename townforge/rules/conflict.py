"""A conflict in Dogs in the Vineyard. Each move gives a new conflict, or is refused and changes nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from townforge.errors import UserError
from townforge.rules.pools import SIZES, Faces, best, show_faces
from townforge.rules.sides import Side, spend

MOST_SIDES = 12
TO_RAISE = 2


@dataclass(frozen=True)
class Blow:
    """What a Raise is made with, and the size of its fallout dice."""

    name: str
    size: int
    ceremony: bool = False


@dataclass(frozen=True)
class Raise:
    by: str
    total: int
    size: int
    unseen_by: tuple[str, ...]


@dataclass(frozen=True)
class Conflict:
    sides: tuple[Side, ...] = ()
    """In order of play, once the first Raise has fixed it."""
    turn: int | None = None
    pending: Raise | None = None

    def side(self, name: str) -> Side:
        return next(side for side in self.sides if side.name == name)

    def having(self, changed: Side) -> "Conflict":
        return replace(self, sides=tuple(changed if side.name == changed.name else side for side in self.sides))

    @property
    def order(self) -> list[Side]:
        return sorted(self.sides, key=lambda side: -best(side.dice)) if self.turn is None else list(self.sides)

    @property
    def standing(self) -> list[Side]:
        return [side for side in self.order if not side.gave]

    @property
    def decided(self) -> bool:
        return len(self.standing) == 1 < len(self.sides)

    @property
    def due(self) -> Side:
        """Who acts next."""
        if self.pending:
            return self.side(self.pending.unseen_by[0])
        return self.standing[0] if self.turn is None else self.sides[self.turn]


def join(conflict: Conflict, side: Side) -> Conflict:
    if any(each.name.casefold() == side.name.casefold() for each in conflict.sides):
        raise UserError(f"{side.name} is in this conflict already. Give the newcomer another name.")
    if len(conflict.sides) >= MOST_SIDES:
        raise UserError(f"A conflict holds up to {MOST_SIDES} sides. Make a group of some of them.")
    return replace(conflict, sides=(*conflict.sides, side))


def add_kept(conflict: Conflict, side: Side, faces: Faces) -> Conflict:
    """Dice carried over from the last conflict, as they stand."""
    if conflict.turn is not None:
        raise UserError("Kept dice come in before the first Raise.")
    if not 1 <= len(faces) <= TO_RAISE or not all(1 <= face <= SIZES[-1] for face in faces):
        raise UserError(f"Name the kept die, or two from an NPC's fallout, each from 1 to {SIZES[-1]}.")
    return conflict.having(replace(side, dice=side.dice + faces))


def _taking_turn(conflict: Conflict, side: Side) -> Conflict:
    """The order is fixed by the first turn. Of two sides either may open; of more, the best roll does."""
    if conflict.pending:
        raise UserError(f"{conflict.due.name} must first See the Raise of {conflict.pending.total}, or give.")
    if len(conflict.standing) < 2:
        raise UserError("There is nobody to Raise against. Add a side with 'join'.")
    if conflict.turn is None and (len(conflict.standing) == 2 or best(side.dice) == best(conflict.due.dice)):
        return replace(conflict, sides=(side, *(each for each in conflict.order if each.name != side.name)), turn=0)
    if side.name != conflict.due.name:
        raise UserError(f"It is {conflict.due.name}'s turn to Raise, not {side.name}'s.")
    return conflict


def _moved_on(conflict: Conflict) -> Conflict:
    if conflict.turn is None:
        return conflict
    places = ((conflict.turn + step) % len(conflict.sides) for step in range(1, len(conflict.sides) + 1))
    return replace(conflict, pending=None, turn=next(place for place in places if not conflict.sides[place].gave))


def _answered(conflict: Conflict, pending: Raise, name: str) -> Conflict:
    waiting = tuple(each for each in pending.unseen_by if each != name)
    return replace(conflict, pending=replace(pending, unseen_by=waiting)) if waiting else _moved_on(conflict)


def _check_ceremony(blow: Blow | None, against: Side) -> None:
    if blow and blow.ceremony and not against.demonic:
        raise UserError(
            f"Ceremony works only on demons, sorcerers and the possessed. If that fits, type: {against.name} demonic"
        )


def make_raise(conflict: Conflict, side: Side, faces: Faces, targets: Sequence[Side], blow: Blow) -> Conflict:
    conflict = _taking_turn(conflict, side)
    if not targets and len(conflict.standing) > 2:
        raise UserError("Say whom the Raise is against, like: raise 3 4 at NAME NAME, or: raise 3 4 at all")
    targets = targets or [each for each in conflict.standing if each.name != side.name]
    for target in targets:
        if target.gave or target.name == side.name:
            raise UserError(f"{target.name} cannot be the target of this Raise. Name another side that is still in.")
        _check_ceremony(blow, target)
    if side.lent and len(faces) != TO_RAISE - 1:
        raise UserError(f"{side.name} lent a die, so this Raise is made with one.")
    if not side.lent and len(faces) != TO_RAISE:
        raise UserError("A Raise is two dice. With fewer than two left, escalate, bring in a trait or give.")
    if side.held and side.held[0] not in faces:
        raise UserError(f"{side.name} reversed with a {side.held[0]}, so that is one of the dice in this Raise.")
    after = replace(spend(replace(side, dice=side.dice + side.held), faces), held=(), gifts=(), lent=False)
    size = SIZES[min(SIZES.index(blow.size) + side.worsens, len(SIZES) - 1)]
    named = {target.name for target in targets}
    waiting = tuple(each.name for each in conflict.sides if each.name in named)
    return replace(conflict.having(after), pending=Raise(side.name, sum(faces + side.gifts), size, waiting))


def see(conflict: Conflict, side: Side, faces: Faces, blow: Blow | None = None) -> Conflict:
    """One die reverses the blow, two block it, and more take it. Lent dice add to the total and not to the count."""
    pending = conflict.pending
    if not pending or side.name not in pending.unseen_by:
        raise UserError(f"{side.name} has no Raise to See.")
    if not faces:
        raise UserError("Name the dice that See, like: see 3 4")
    _check_ceremony(blow, conflict.side(pending.by))
    after, total = replace(spend(side, faces), gifts=()), sum(faces + side.gifts)
    if total < pending.total:
        raise UserError(
            f"{show_faces(faces + side.gifts)} makes {total}, too low to See {pending.total}. "
            "Add a die, escalate, bring in a trait or give."
        )
    if len(faces) == 1:
        after = replace(after, held=max(faces, side.held))
    elif len(faces) > TO_RAISE:
        after = replace(after, fallout=side.fallout + (pending.size,) * (len(faces) - side.spares))
    return _answered(conflict.having(after), pending, side.name)


def lend(conflict: Conflict, helper: Side, friend: Side, faces: Faces) -> Conflict:
    pending = conflict.pending
    if helper.name == friend.name:
        raise UserError(f"{helper.name} needs someone else's help. Start with the helper's name: NAME help 4")
    if friend.name not in (pending.unseen_by if pending else (conflict.due.name,)):
        raise UserError(f"{friend.name} is not about to Raise or See, so there is nothing to help with.")
    if len(conflict.standing) == 2 or (pending and pending.by == helper.name):
        raise UserError(f"{helper.name} is the one opposing {friend.name}. Help comes from a third side.")
    if helper.lent:
        raise UserError(f"{helper.name} has helped already, and cannot again until after their next Raise.")
    if len(faces) != 1:
        raise UserError("Help is one die, like: NAME help 4")
    if conflict.turn is None:
        conflict = _taking_turn(conflict, friend)
    conflict = conflict.having(replace(spend(helper, faces), lent=True))
    return conflict.having(replace(friend, gifts=friend.gifts + faces))


def pass_turn(conflict: Conflict, side: Side) -> Conflict:
    conflict = _taking_turn(conflict, side)
    if len(conflict.standing) == 2:
        raise UserError("With two sides left, it is Raise or give.")
    return _moved_on(conflict.having(replace(side, gifts=())))


def give(conflict: Conflict, side: Side) -> Conflict:
    if len(conflict.standing) < 2:
        raise UserError("There is nobody to give to. Add a side with 'join'.")
    pending, after = conflict.pending, conflict.having(replace(side, gave=True))
    if pending and side.name in pending.unseen_by:
        return _answered(after, pending, side.name)
    return _moved_on(after) if side.name == conflict.due.name or after.decided else after
