"""Pronoun sets, with the everyday nouns that go with each."""

import re
from functools import cache

from townforge.errors import UserError

PRONOUNS = ("they", "them", "their", "theirs", "themself")
NOUNS = ("person", "youth", "child", "parent", "spouse", "sibling", "widow")

_SETS = {
    "he": "he him his his himself man boy son father husband brother widower",
    "she": "she her her hers herself woman girl daughter mother wife sister widow",
    "they": "they them their theirs themself person youth child parent spouse sibling widow",
}


def tidy_pronouns(typed: str) -> str:
    """`She/Her` is `she`. Any other set is spelled out in all five forms."""
    forms = [form for form in re.split(r"[\s/,]+", typed.lower()) if form]
    if forms and forms[0] in _SETS:
        return forms[0]
    if len(forms) == len(PRONOUNS):
        return "/".join(forms)
    raise UserError(f"'{typed}' is not a set of pronouns. Use he, she, they, or five forms: xe/xem/xyr/xyrs/xemself.")


@cache
def words_for(pronouns: str) -> dict[str, str]:
    """What each of `PRONOUNS` and `NOUNS` is for someone with this set."""
    words = _SETS[pronouns].split() if pronouns in _SETS else [*pronouns.split("/"), *NOUNS]
    return dict(zip(PRONOUNS + NOUNS, words, strict=True))
