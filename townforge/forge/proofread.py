"""Finds the slips that tokens invite: a wrong article, a verb that does not agree, a missing capital."""

import re
from collections.abc import Iterator

from townforge.model.town import Town
from townforge.prose.tokens import tokens_in
from townforge.record import prose_in
from townforge.yamlfile import Address

_ENDS_IN_S_BUT_AGREES = r"always|sometimes|perhaps|afterwards|thus|as|besides|nowadays|themselves|\w+ss"
_NO_HELPING_VERB = "".join(f"(?<!{verb} )" for verb in ("did", "does", "would", "should", "may", "can", "will", "must"))

SLIPS = {
    "leftover token": [r"\$[a-z]", r"\[[^\]]*\|"],
    "a/an": [
        r"\b(?:(?<![\w] )A|a) (?!one\b|once\b|u[nst][ieu]|usa|eu|ewe|or |and |is |in )[aeiou]",
        r"\b[Aa]n (?!hour|honest|honou?r|heir|herb)[b-df-hj-np-tv-z]",
    ],
    "doubled word": [r"\b(?!had\b|that\b|her\b)([a-zA-Z]+) \1\b(?!')", r"\b(?:[Aa]n?|[Tt]he|[Tt]heir) (?:an?|the) "],
    "capital": [r"(?<![.A-Z])\. [a-z]", r"[a-z,] (?:The|She|They|Her|Their) (?![A-Z])"],
    "verb agreement": [
        rf"\b[Tt]hey (?!(?:{_ENDS_IN_S_BUT_AGREES})\b)[a-z]+s\b",
        rf"{_NO_HELPING_VERB}\b(?:[Ss]he|he) (?:are|have|do)\b",
    ],
    "spacing": [r"  | [,.;]|[,;]\.", r"(?<!\.)\.\.(?!\.)"],
}
_PATTERNS = {name: re.compile("|".join(patterns)) for name, patterns in SLIPS.items()}


def slips(text: str) -> Iterator[str]:
    for name, pattern in _PATTERNS.items():
        for match in pattern.finditer(text):
            yield f"{name}: ...{text[max(0, match.start() - 25) : match.end() + 25]}..."


def proofread(town: Town) -> Iterator[tuple[Address, str]]:
    """Each slip in a town as it is, and with everyone in it turned to he, to she and to they."""
    prose = prose_in(town)
    tellers = [town.teller()]
    for pronouns in ("he", "she", "they"):
        tellers.append(
            town.but(people={who: each.but(pronouns=pronouns) for who, each in town.people.items()}).teller()
        )
    for address, text in prose.items():
        varies = any(token.part and token.part not in ("full", "home") for token in tokens_in(text))
        for told in dict.fromkeys(teller.plain(text) for teller in tellers[: None if varies else 1]):
            yield from ((address, slip) for slip in slips(told))
    hidden = {key for key, each in (town.places | town.people).items() if each.secret}
    for address, text in prose.items():
        if address[0] in ("arrival", "rumours", "letter"):
            yield from ((address, f"secret named: {token}") for token in tokens_in(text) if token.name in hidden)
