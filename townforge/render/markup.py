"""Keeps text as text in Markdown and in HTML. Every value that a template prints passes through here."""

import re
from typing import Any

from markupsafe import Markup, escape

from townforge.prose.telling import Told

_MARKDOWN_MARK = re.compile(r"[\\`*_\[\]<>|~#$^]|&(?=#?\w+;)|=(?==)|%(?=%)|\A\s*[-+]|:(?=[\w+-]+:)")
_LIST_NUMBER = re.compile(r"\A(\s*\d+)([.)])(?=\s|\Z)")


def as_markdown(value: Any) -> Markup:
    if isinstance(value, Markup):
        return value
    text = _MARKDOWN_MARK.sub(lambda mark: f"{mark[0][:-1]}\\{mark[0][-1]}", str(value))
    return Markup(_breaks(_LIST_NUMBER.sub(r"\1\\\2", text)))


def as_html(value: Any) -> Markup:
    if isinstance(value, Markup):
        return value
    if not isinstance(value, Told):
        return Markup(_breaks(escape(value)))
    spans = (
        f'<a href="#{escape(person)}">{escape(text)}</a>' if person else escape(text) for text, person in value.spans
    )
    return Markup(_breaks("".join(spans)))


def _breaks(text: str) -> str:
    return "<br>".join(str(text).rstrip("\n").splitlines())


def one_line(markup: Markup) -> Markup:
    """A macro's body without the template's own line breaks and indentation."""
    return Markup(re.sub(r"[ \n]*\n[ \n]*", " ", markup).strip())


def tidy_markdown(text: str) -> str:
    lines = "\n".join(line.strip(" ") for line in text.split("\n"))
    return re.sub(r"\n{3,}", "\n\n", lines).strip() + "\n"
