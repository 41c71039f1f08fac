"""Reads what is typed during a conflict: `[NAME] VERB words [at NAMES] [with BLOW] [rolled FACES]`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from townforge.errors import UserError, suggest
from townforge.rules.conflict import Conflict
from townforge.rules.pools import DICE, Faces, read_faces, read_pool
from townforge.rules.sides import Asset, Side

LONGEST_LINE = 1_000
VERBS = ("raise", "see", "escalate", "use", "help", "give", "pass", "kept", "demonic", "join", "show", "undo", "end")
_ALSO = {"reverse": "see", "block": "see", "dodge": "see", "take": "see", "keep": "kept", "passes": "pass"}
_CLAUSES = {"raise": ("at", "with"), "see": ("with",), "help": ("to",)}
_ALONE = ("give", "pass", "demonic", "undo", "end")
_ROLLED = re.compile(r"(?:^| )rolled((?: [-0-9,]+)+)$", re.IGNORECASE)


@dataclass(frozen=True)
class Move:
    verb: str
    by: Side | None
    words: str
    at: str = ""
    using: str = ""
    faces: Faces | None = None
    """Real dice, for the roll that this move makes."""


def _verb(word: str) -> str | None:
    forms = (word.lower(), word.lower().removesuffix("s"))
    return next((_ALSO.get(form, form) for form in forms if form in VERBS or form in _ALSO), None)


def read_move(line: str, conflict: Conflict) -> Move:
    if len(line) > LONGEST_LINE:
        raise UserError(f"That line is over the limit of {LONGEST_LINE:,} characters.")
    words, by = line.split() or [""], None
    if len(words) > 1 and _verb(words[1]) and _verb(words[0]) != "use" and words[0].lower() not in VERBS:
        by = find_side(words.pop(0).rstrip(":,"), conflict)
    verb = _verb(words[0])
    if not verb:
        names = [side.name.lower() for side in conflict.sides]
        word = next((word for word in words if word.lower() not in names), words[0])
        raise UserError(f"'{word[:40]}' is not a move.{suggest(word, VERBS)} Type ? for examples.")
    rest, faces, clauses = " ".join(words[1:]), None, {}
    if rolled := _ROLLED.search(rest):
        rest, faces = rest[: rolled.start()], read_faces(rolled[1])
    if verb in _CLAUSES:
        rest, *pieces = re.split(rf"(?i)(?:^| )({'|'.join(_CLAUSES[verb])}) ", rest)
        clauses = {key.lower(): text for key, text in zip(pieces[::2], pieces[1::2], strict=True)}
        if len(clauses) * 2 < len(pieces):
            raise UserError("Say 'at', 'to' or 'with' once each, like: raise 3 4 at amos ruth with weapon")
    if (verb in _ALONE and rest) or verb == "end":
        raise UserError(f"Type '{verb}' by itself{'' if verb in ('undo', 'end') else ', or after a name'}.")
    return Move(verb, by, rest, clauses.get("at") or clauses.get("to", ""), clauses.get("with", ""), faces)


def pick(word: str, choices: Iterable[str], what: str) -> str:
    """The choice that a word is, or that it alone begins."""
    known, typed = list(choices), word.casefold()
    found = [each for each in known if each.casefold() == typed]
    found = found or [each for each in known if typed and each.casefold().startswith(typed)]
    if len(found) != 1:
        raise UserError(
            f"'{word[:40]}' is not one {what} here. Choose from: {', '.join(found or known) or 'none yet'}."
        )
    return found[0]


def find_side(word: str, conflict: Conflict) -> Side:
    return conflict.side(pick(word, (side.name for side in conflict.sides), "side"))


def find_asset(typed: str, side: Side) -> Asset:
    """Something on a side's block, by any part of its name or by its number; or something new, with its dice."""
    words = typed.split()
    cut = next((index for index, word in enumerate(words) if DICE.match(word)), len(words))
    name, dice = " ".join(words[:cut]), " ".join(words[cut:])
    if not name:
        raise UserError("Name what comes in, like: use good shot 2d6")
    found = [each for each in side.assets if each.name.casefold() == name.casefold()]
    if dice:
        return Asset(found[0].name if found else name, read_pool(dice))
    found = found or [each for number, each in enumerate(side.assets, 1) if str(number) == name]
    for pattern in (r"\({}\)$", r"\b{}\b", "{}"):
        search = re.compile(pattern.format(re.escape(name)), re.IGNORECASE).search
        found = found or [each for each in (*side.assets, *side.used) if search(each.name)]
    found = list(dict.fromkeys(found))
    if len(found) > 1:
        raise UserError(f"'{name}' could be: {'; '.join(each.name for each in found)}. Type more of it.")
    if not found:
        raise UserError(f"{side.name} has no '{name}'. See 'show {side.name}', or add its dice: use {name} 2d6")
    return found[0]
