"""Splits text into literal runs, `$name.part` tokens and `[has|have]` verbs, and writes it back."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

NAME = r"[^\W\d]\w*"
_VERB = r"\[(?P<one>[^\[\]|$\n]*)\|(?P<many>[^\[\]|$\n]*)\]"
_MARK = re.compile(
    rf"\$(?P<escaped>[$\[])|\$(?P<brace>\{{)?(?P<name>{NAME})(?:\.(?P<part>[^\W\d_]+))?(?(brace)\}})|{_VERB}"
)
_NEEDS_ESCAPE = re.compile(rf"(?=\$(?:[^\W\d]|[$\[{{]|\Z)|{_VERB})")
_JOINS_TOKEN = re.compile(r"\w|\.[^\W\d_]")
_AFTER_SENTENCE = re.compile(r"""(?:[.!?]|\.["'”’)])\s+["“]?\Z""")
_WHOLE_SENTENCE = re.compile(r"""[.!?]["'”’)]?\s*\Z""")


class Token(NamedTuple):
    name: str
    part: str = ""
    capital: bool = False
    """Whether the token opens a sentence."""

    def __str__(self) -> str:
        return f"${self.name}.{self.part}" if self.part else f"${self.name}"


class Verb(NamedTuple):
    """A verb in both its forms. It agrees with the last `$someone.they` before it."""

    one: str
    many: str

    def __str__(self) -> str:
        return f"[{self.one}|{self.many}]"


Piece = str | Token | Verb


@lru_cache(maxsize=50_000)
def parse(text: str) -> tuple[Piece, ...]:
    pieces: list[Piece] = []
    literal: list[str] = []
    done, has_subject = 0, False

    def add(piece: Token | Verb) -> None:
        pieces.extend(filter(None, ["".join(literal), piece]))
        literal.clear()

    for mark in _MARK.finditer(text):
        before = text[done : mark.start()]
        literal.append(before)
        if mark["name"]:
            opens = _AFTER_SENTENCE.search(before[-8:]) if mark.start() else _WHOLE_SENTENCE.search(text[-8:])
            token = Token(mark["name"].lower(), (mark["part"] or "").lower(), bool(opens))
            has_subject = has_subject or token.part == "they"
            add(token)
        elif has_subject and not mark["escaped"]:
            add(Verb(mark["one"], mark["many"]))
        else:
            literal.append(mark["escaped"] or mark[0])
        done = mark.end()
    return (*pieces, *filter(None, ["".join(literal) + text[done:]]))


def tokens_in(text: str) -> Iterator[Token]:
    return (piece for piece in parse(text) if isinstance(piece, Token))


def names_in(*texts: str) -> list[str]:
    """The names that these texts mention, each once, in order."""
    return list(dict.fromkeys(token.name for text in texts for token in tokens_in(text)))


def escape(text: str) -> str:
    """Prose that reads exactly as `text` does, whatever marks it holds."""
    return _NEEDS_ESCAPE.sub("$", text)


def write(pieces: Iterable[Piece]) -> str:
    """The prose that parses to these pieces."""
    written: list[str] = []
    literal: list[str] = []
    token = None
    for piece in (*pieces, None):
        if isinstance(piece, str):
            literal.append(piece)
            continue
        run = "".join(literal)
        if token and _JOINS_TOKEN.match(run):
            written[-1] = f"${{{written[-1][1:]}}}"
        written += [escape(run), str(piece or "")]
        literal, token = [], piece if isinstance(piece, Token) else None
    return "".join(written)


def free_id(name: str, taken: Collection[str]) -> str:
    """An id for a name, such as `lund_house`, that no other token has."""
    stem = re.sub(r"\W+", "_", name.lower().removeprefix("the ").replace("'s", "")).strip("_")
    stem = stem if stem[:1].isalpha() else f"id_{stem}"
    return next(each for n in range(1, len(taken) + 2) if (each := f"{stem}_{n}" if n > 1 else stem) not in taken)


def capitalise(text: str) -> str:
    return text[:1].upper() + text[1:]
