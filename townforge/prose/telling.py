"""Turns prose into finished text, given who and what its tokens stand for."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from townforge.errors import UserError, suggest
from townforge.prose.pronouns import NOUNS, PRONOUNS, words_for
from townforge.prose.tokens import Piece, Token, Verb, capitalise, parse

PARTS = ("full", "given", "surname", "trade", "office", "home", *PRONOUNS, *NOUNS)
LONGEST_PHRASE = 1_000
DEEPEST_PHRASE = 10


@dataclass(frozen=True)
class Someone:
    """What prose can say of a person. `home` is itself prose."""

    full: str
    given: str
    surname: str
    pronouns: str
    trade: str
    office: str
    home: str


class Span(NamedTuple):
    text: str
    person: str = ""
    """Whose name this is, if it is one."""


@dataclass(frozen=True)
class Told:
    """Finished text that still knows which words are names, so that a page can link them."""

    spans: tuple[Span, ...]

    def __str__(self) -> str:
        return "".join(span.text for span in self.spans)

    def __bool__(self) -> bool:
        return bool(self.spans)

    def linking(self, people: Collection[str]) -> "Told":
        """The same text, with only these people's names marked, and each just the first time."""
        spans, seen = [], set()
        for span in self.spans:
            spans.append(span if span.person in people and span.person not in seen else Span(span.text))
            seen.add(span.person)
        return Told(tuple(spans))


def token_fault(token: Token, people: Collection[str], phrases: Collection[str], what: str) -> str:
    """Why a token cannot be told, or nothing if it can. `what` says what it should have named."""
    if token.name in people:
        if token.part and token.part not in PARTS:
            return f"{token} asks for '{token.part}', which a person does not have.{suggest(token.part, PARTS, '.')}"
    elif token.name not in phrases:
        advice = suggest(token.name, sorted([*people, *phrases]), "$")
        return f"${token.name} is not {what}.{advice if 'Did you mean' in advice else ' For a plain $, write $$.'}"
    elif token.part:
        return f"${token.name} is not a person, so it has no .{token.part}. Put a space after the full stop."
    return ""


class Teller:
    """Tells prose about these people. `phrases` are the other tokens, such as places, and are prose themselves."""

    def __init__(self, people: Mapping[str, Someone], phrases: Mapping[str, str]) -> None:
        self.people, self.phrases = people, phrases
        self._told: dict[str, str] = {}
        self._depth = 0

    def __call__(self, text: str) -> Told:
        return self.tell(parse(text))

    def tell(self, pieces: Iterable[Piece]) -> Told:
        spans, plural = [], False
        for piece in pieces:
            if isinstance(piece, str):
                spans.append(Span(piece))
            elif isinstance(piece, Verb):
                spans.append(Span(piece.many if plural else piece.one))
            else:
                span = self._span(piece)
                if piece.part == "they":
                    plural = span.text == "they"
                spans.append(Span(capitalise(span.text)) if piece.capital and not span.person else span)
        return Told(tuple(spans))

    def plain(self, text: str) -> str:
        return str(self(text))

    def _span(self, token: Token) -> Span:
        if fault := token_fault(token, self.people, self.phrases, "a person, place or word in this file"):
            raise UserError(fault)
        someone = self.people.get(token.name)
        if someone is None:
            return Span(self._phrase(self.phrases[token.name]))
        if token.part in ("", "given", "full"):
            return Span(getattr(someone, token.part or "given"), token.name)
        if token.part == "home":
            return Span(self._phrase(someone.home))
        return Span(words_for(someone.pronouns).get(token.part) or getattr(someone, token.part))

    def _phrase(self, text: str) -> str:
        if text not in self._told:
            if self._depth >= DEEPEST_PHRASE:
                raise UserError(f"'{text}' leads back to itself. Write one of its names out in plain words.")
            self._depth += 1
            try:
                told = self.plain(text)
            finally:
                self._depth -= 1
            if len(told) > LONGEST_PHRASE:
                raise UserError(f"A place or word here comes to over {LONGEST_PHRASE:,} characters. Shorten it.")
            self._told[text] = told
        return self._told[text]
