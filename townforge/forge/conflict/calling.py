"""Calls a conflict as it goes, in lines for the terminal."""

from collections.abc import Iterator

from townforge.rules.conflict import Conflict
from townforge.rules.pools import Faces, Pool, show_faces, show_pool
from townforge.rules.sides import Side


def rolled(who: str, pool: Pool, faces: Faces) -> str:
    return f"{who} rolls {show_pool(pool)}: {show_faces(faces)}."


def changes(before: Conflict, after: Conflict) -> Iterator[str]:
    """What a move did, read from the difference that it made."""
    for old in before.sides:
        new, name = after.side(old.name), old.name
        if new.arena != old.arena:
            yield f"{name} escalates to {new.arena}{'' if len(new.dice) > len(old.dice) else ', with no new dice'}."
        yield from (f"{name} brings in: {asset.name}." for asset in new.used[len(old.used) :])
        if new.lent and not old.lent:
            yield f"{name} lends a die, and will Raise with one."
        elif new.gave and not old.gave:
            yield f"{name} gives{f', and keeps a {new.kept} for any follow-up' if new.kept else ''}."
        elif before.pending and (spent := len(old.dice) - len(new.dice)) > 0:
            yield _seen(old, new, spent)
        elif new.demonic and not old.demonic:
            yield f"Ceremony now works against {name}."
    if (made := after.pending) and not before.pending:
        yield f"{made.by} raises {made.total} against {', '.join(made.unseen_by)}. Taking it costs d{made.size}s."


def _seen(old: Side, new: Side, spent: int) -> str:
    if spent == 1:
        return f"{new.name} reverses the blow, and holds a {new.held[0]} for the next Raise."
    if spent == 2:
        return f"{new.name} blocks or dodges."
    return f"{new.name} takes the blow: {show_pool(new.fallout[len(old.fallout) :]) or 'no'} fallout."


def table(conflict: Conflict) -> list[str]:
    """Everyone's dice, in order of play, and who is to act."""
    width = max((len(side.name) for side in conflict.sides), default=0)
    return [*(f"  {side.name:<{width}}  {_standing(side)}" for side in conflict.order), _due(conflict)]


def _standing(side: Side) -> str:
    notes = [
        side.arena,
        side.held and f"holds {show_faces(side.held)}",
        side.gifts and f"helped with {show_faces(side.gifts)}",
        side.lent and "raises with one",
        side.fallout and f"fallout {show_pool(side.fallout)}",
    ]
    return f"{'has given' if side.gave else show_faces(side.dice)}  ({', '.join(str(note) for note in notes if note)})"


def _due(conflict: Conflict) -> str:
    if len(conflict.sides) < 2:
        return "Add a side, like: join Zeke=3/3/4/3 (Acuity/Body/Heart/Will), or: join Storm=4d6+2d10"
    if conflict.decided:
        return f"Only {conflict.standing[0].name} is left. Type 'end' for fallout, or 'undo'."
    side, pending = conflict.due, conflict.pending
    short = sum(side.dice + side.gifts) < pending.total if pending else len(side.dice + side.held) + side.lent < 2
    advice = " That needs more dice: escalate, use something, or give." if short else ""
    return f"{side.name} to {f'See {pending.total}' if pending else 'Raise'}.{advice}"


def sheet(side: Side) -> list[str]:
    """What a side has, and has still to bring in."""
    used = {asset.name.casefold() for asset in side.used}
    stats = (f"{stat.title()} {dice}{' (rolled)' if stat in side.rolled else ''}" for stat, dice in side.stats.items())
    lines = [f"{side.name}: {_standing(side)}", f"  {', '.join(stats) or 'No stats on record.'}"]
    for number, asset in enumerate(side.assets, 1):
        lines.append(
            f"  {number:>2}. {asset.name} {show_pool(asset.pool)}{' (used)' * (asset.name.casefold() in used)}"
        )
    return lines + [f"      {each.name} {show_pool(each.pool)} (used)" for each in side.used if each not in side.assets]


def outcome(conflict: Conflict) -> Iterator[str]:
    names = [side.name for side in conflict.standing]
    yield f"The stakes go to {names[0]}." if conflict.decided else f"Ended. Still in: {', '.join(names) or 'nobody'}."
    for side in conflict.sides:
        if side.gave and side.kept:
            yield f"{side.name} keeps a {side.kept}. In a follow-up, type: {side.name} kept {side.kept}"


def unfinished(conflict: Conflict) -> Iterator[str]:
    yield "The conflict is left unfinished."
    for side in conflict.sides:
        if side.fallout:
            yield f"{side.name} has fallout to roll: townforge play fallout {show_pool(side.fallout)}"
