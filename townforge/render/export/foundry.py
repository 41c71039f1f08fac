"""Journal entries for Foundry VTT's Import Data: one for the GM, and one for the players."""

import json
import re
from base64 import b64encode
from collections.abc import Collection, Iterator
from hashlib import sha256
from html import unescape
from itertools import count
from typing import NamedTuple

from markupsafe import Markup

from townforge.model.town import Town
from townforge.render.export.notes import town_notes
from townforge.render.handout import Handout, Style
from townforge.render.pages import html_body
from townforge.render.town.gm import gm_handout
from townforge.render.town.players import players_handout

CORE_VERSION = "11.306"
"""Later versions migrate this shape. Foundry refuses a version newer than its own, and misreads none at all."""
HIDDEN, OBSERVER = 0, 2
WORD_JOINER = "\u2060"

# These run over our own templates' HTML, in which every < of a GM's text is already escaped.
_FIGURE = re.compile(r'<figure[^>]*aria-label="([^"]*)"[^>]*>(.*?)</figure>', re.DOTALL)
_PRINT_LAYOUT = re.compile(r'<header>.*?</header>|</?(?:section|div)\b[^>]*>| (?:class|id)="[^"<>]*"(?=[^<>]*>)')
_HEADING = re.compile(r"<h2>(.*?)</h2>")
_LINK = re.compile(r'<a href="#([^"]*)">(.*?)</a>')
_FOUNDRY_MARK = re.compile(r"@(?=\w+\[)|\[(?=\[)")


class Page(NamedTuple):
    id: str
    name: str
    html: str
    level: int = 1


def foundry_files(town: Town, style: Style) -> dict[str, bytes]:
    return {
        "foundry-gm.json": _gm_journal(town, style),
        "foundry-players.json": _players_journal(players_handout(town), style),
    }


def _gm_journal(town: Town, style: Style) -> bytes:
    teller = town.teller()
    notes = town_notes(town, Markup('<a href="#{}">{}</a>').format, lambda text: teller(text).linking(town.people))
    pages = [
        *_chapters(gm_handout(town), style),
        Page("#index", notes.index.title, _HEADING.sub("", _html(notes.index, style))),
        *(Page(at, note.title, _html(note, style), 2) for at, note in (notes.people | notes.places).items()),
    ]
    return _journal(f"{town.name} (GM)", pages, HIDDEN)


def _players_journal(handout: Handout, style: Style) -> bytes:
    """Made from the players' handout alone, since whoever owns a journal can read its secret blocks."""
    return _journal(handout.title, list(_chapters(handout, style)), OBSERVER)


def _html(handout: Handout, style: Style) -> str:
    def image(figure: re.Match[str]) -> str:
        return (
            f'<p><img alt="{figure[1]}" src="data:image/svg+xml;base64,{b64encode(figure[2].encode()).decode()}"></p>'
        )

    html = _PRINT_LAYOUT.sub("", _FIGURE.sub(image, str(html_body(handout, style))))
    return re.sub(r"\s*\n\s*", "\n", re.sub(r"<(ul|p)>\s*</\1>", "", html))


def _chapters(handout: Handout, style: Style) -> Iterator[Page]:
    """A page for each main heading of a handout."""
    opening, *rest = _HEADING.split(_html(handout, style))
    names = [handout.title, *(unescape(re.sub("<[^>]*>", "", name)) for name in rest[::2])]
    for number, name, html in zip(count(), names, [opening, *rest[1::2]]):
        if html.strip():
            yield Page(f"#{number}", name, html)


def _page_id(key: str) -> str:
    return sha256(key.encode()).hexdigest()[:16]


def _linked(html: str, pages: Collection[str]) -> str:
    """Our links become Foundry's. An unseen joiner keeps a GM's own [[1d6]] or @Macro[x] from being run."""

    def link(match: re.Match[str]) -> str:
        to, label = unescape(match[1]), match[2].translate(str.maketrans("{}", "()"))
        return f"@UUID[.{_page_id(to)}]{{{label}}}" if to in pages else match[2]

    return _LINK.sub(link, _FOUNDRY_MARK.sub(rf"\g<0>{WORD_JOINER}", html)).strip()


def _journal(name: str, pages: list[Page], ownership: int) -> bytes:
    ids = {page.id for page in pages}
    written = [
        {
            "_id": _page_id(page.id),
            "name": page.name.strip() or "Unnamed",
            "type": "text",
            "title": {"show": True, "level": page.level},
            "text": {"format": 1, "content": _linked(page.html, ids)},
            "sort": 100_000 * number,
            "ownership": {"default": ownership},
        }
        for number, page in enumerate(pages, 1)
    ]
    entry = {"name": name, "pages": written, "flags": {}, "_stats": {"coreVersion": CORE_VERSION}}
    return (json.dumps(entry, ensure_ascii=False, indent=1) + "\n").encode()
