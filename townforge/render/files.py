"""A saved thing as the bytes of its files, in each format asked for."""

import json
from dataclasses import dataclass, field
from pkgutil import resolve_name

from townforge.model.saved import Saved
from townforge.render.handout import Renderer, Style
from townforge.render.pages import html_body, html_page, markdown
from townforge.render.pdf import NoPango, make_pdf


@dataclass
class Rendered:
    files: dict[str, bytes] = field(default_factory=dict)
    no_pdf: str = ""
    """Why there is HTML here in place of the PDF that was asked for."""


def render_files(thing: Saved, style: Style) -> Rendered:
    renderer: Renderer = resolve_name(f"townforge.render.{thing.kind.replace('-', '_')}:RENDERER")
    made = Rendered()
    for handout in renderer.handouts(thing) if style.formats != ("json",) else ():
        if "md" in style.formats:
            made.files[f"{handout.stem}.md"] = markdown(handout, style).encode()
            made.files |= {picture.file: picture.svg.encode() for picture in handout.pictures}
        if not {"html", "pdf"}.isdisjoint(style.formats):
            body = html_body(handout, style)
            if "pdf" in style.formats:
                try:
                    made.files[f"{handout.stem}.pdf"] = make_pdf(html_page(handout.title, body, style, False), style)
                except NoPango as error:
                    made.no_pdf = str(error)
            if "html" in style.formats or made.no_pdf:
                made.files[f"{handout.stem}.html"] = html_page(handout.title, body, style).encode()
    if "json" in style.formats:
        made.files[f"{thing.kind}.json"] = (json.dumps(renderer.json(thing), ensure_ascii=False) + "\n").encode()
    return made
