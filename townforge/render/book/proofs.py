"""Sets one part of a book in every format, and notes where on its pages the anchors and links fell."""

import html
import json
import re
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from markupsafe import Markup

from townforge.memory import collecting_afterwards
from townforge.render.book.parts import Part
from townforge.render.handout import Style
from townforge.render.pages import html_body, html_page, markdown
from townforge.render.pdf import lay_out

POINTS_PER_PIXEL = 0.75
DEEPEST_BOOKMARK = 2
UNNUMBERED = """
@page { @bottom-left { content: none } @bottom-center { content: none } @bottom-right { content: none } }
.folio:empty::after { content: none }
"""
"""A part does not know its page numbers, so the foot of each page is laid over it later."""

_PERSON = re.compile(r'(<\w+ (?:[^<>]*? )?(?:id="|href="#))([^"-]+")')
_ANCHOR = re.compile(r'<\w+ (?:[^<>]*? )?id="([^"]+)"')


class Job(NamedTuple):
    volume: str
    part: Part
    in_pages: bool
    """Whether to lay it out, as well as write it."""


@dataclass(frozen=True)
class Layout:
    """Pages count from the part's first, which is 0. Distances are in points, from a page's bottom left."""

    pages: int = 0
    anchors: dict[str, tuple[int, float]] = field(default_factory=dict)
    links: list[tuple[int, str, list[float]]] = field(default_factory=list)
    bookmarks: list[tuple[int, str, int, float]] = field(default_factory=list)


def _layout(document: Any) -> Layout:
    """Takes the links and bookmarks out of a document, for the binder to put into the whole book."""
    layout = Layout(len(document.pages))
    for number, page in enumerate(document.pages):

        def up(y: float, height: float = page.height) -> float:
            return round((height - y) * POINTS_PER_PIXEL, 1)

        for name, (_, y, *_) in page.anchors.items():
            layout.anchors.setdefault(name, (number, up(y)))
        for kind, target, (left, top, right, bottom), _ in page.links:
            if kind == "internal":
                box = [round(left * POINTS_PER_PIXEL, 1), up(bottom), round(right * POINTS_PER_PIXEL, 1), up(top)]
                layout.links.append((number, target, box))
        for level, label, (_, y), _ in page.bookmarks:
            if level <= DEEPEST_BOOKMARK:
                layout.bookmarks.append((level, label, number, up(y)))
        page.links, page.anchors, page.bookmarks = [each for each in page.links if each[0] == "external"], {}, []
    return layout


def _pages(body: Markup, part: Part, style: Style) -> tuple[Layout, bytes]:
    document = lay_out(html_page(part.id, body, style, styled=False), style, part.css or UNNUMBERED)
    return _layout(document), document.write_pdf()


def set_part(style: Style, job: Job) -> dict[str, bytes]:
    """A part's proof: `ids`, `md`, `html` and `pictures`, and its `layout` and `pdf` if those are wanted."""
    part = job.part
    handout = part.handout(job.volume)
    inside = html_body(replace(handout, context={**handout.context, "markdown": False}), style)
    inside = Markup(_PERSON.sub(rf"\1{part.id}-\2", str(inside)))
    body = Markup('<section class="part part-{}" id="{}">\n{}</section>\n').format(part.template, part.id, inside)
    proof = {
        "ids": json.dumps([html.unescape(name) for name in _ANCHOR.findall(str(body))]),
        "html": str(body),
        "md": markdown(replace(handout, context={**handout.context, "markdown": True}), style),
        "pictures": json.dumps({picture.file: picture.svg for picture in handout.pictures}),
    }
    files = {name: text.encode() for name, text in proof.items()}
    if job.in_pages:
        with collecting_afterwards():
            layout, files["pdf"] = _pages(body, part, style)
        files["layout"] = json.dumps(vars(layout)).encode()
    return files
