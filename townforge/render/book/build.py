"""Builds a campaign's book and companion: the chapters first, then whatever needs their page numbers."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from markupsafe import Markup

from townforge.model.book import Campaign
from townforge.render.book.index import index_entries, index_parts
from townforge.render.book.parts import BOOK, Pages, Part, Volume, gm_volume, players_volume
from townforge.render.book.press import Press, Progress, Proof
from townforge.render.book.proofs import Job
from townforge.render.encounter import told
from townforge.render.handout import Style
from townforge.render.pages import html_page
from townforge.render.pdf import NoPango
from townforge.render.town.json import town_json
from townforge.saves.book import write_together
from townforge.saves.outputs import Written
from townforge.workers import cores

BOOK_FORMATS = ("md", "html", "pdf")
FEET_IN_A_PART = 100
FEET_ONLY = """
html, body { background: none }
@page { background: none; @top-left { content: none } @top-center { content: none } @top-right { content: none } }
"""
BODY_GOES_HERE = Markup("<!-- body -->")


@dataclass(frozen=True)
class Built:
    written: Written
    no_pdf: str = ""
    """Why there is HTML in place of the PDF that was asked for."""


@dataclass(frozen=True)
class Edition:
    """A volume's proofs, in order: those for Markdown and HTML, and those with page numbers, for the PDF."""

    volume: Volume
    text: list[Proof]
    pages: list[Proof]


def _numbering(proofs: Sequence[Proof]) -> Pages:
    pages: dict[str, int] = {}
    start = 1
    for proof in proofs:
        pages |= {name: start + page for name, (page, _) in proof.layout.anchors.items()}
        start += proof.layout.pages
    return pages | {"index-1": start}


def _feet(pages: int) -> list[Job]:
    """Blank pages that hold only their numbers. They serve both volumes, and any later build."""
    return [
        Job("", Part("the-feet", "feet", {"pages": FEET_IN_A_PART}, css=f"{FEET_ONLY} {start_at}"), True)
        for first in range(1, pages + 1, FEET_IN_A_PART)
        for start_at in [f"@page :first {{ counter-reset: page {first} }}"]
    ]


def _length(proofs: Sequence[Proof]) -> int:
    return sum(proof.layout.pages for proof in proofs)


def _editions(campaign: Campaign, press: Press) -> list[Edition]:
    volumes, in_pages = [gm_volume(campaign), players_volume(campaign)], "pdf" in press.style.formats

    def proofs(orders: Sequence[Sequence[Job]], doing: str) -> list[list[Proof]]:
        """Several lists in one run, so that no worker waits between them."""
        made = iter(press.proofs([job for order in orders for job in order], doing))
        return [[next(made) for _ in order] for order in orders]

    def jobs(volume: Volume, parts: Sequence[Part], in_pages: bool) -> list[Job]:
        return [Job(volume.stem, part, in_pages) for part in parts]

    drafts = proofs([jobs(volume, volume.parts({}), in_pages) for volume in volumes], "Setting chapters")
    entries = index_entries(campaign, {name for proof in drafts[0] for name in json.loads(proof["ids"])})
    index = jobs(volumes[0], index_parts(entries, {}), False) if {"md", "html"} & {*press.style.formats} else []
    texts = [drafts[0] + press.proofs(index, "Writing the index"), drafts[1]]
    finals: list[list[Proof]] = [[], []]
    if in_pages:
        # The contents keep a column for their numbers, so filling it in moves no page.
        pages = [_numbering(draft) for draft in drafts]
        orders = [jobs(volume, volume.parts(own), True) for volume, own in zip(volumes, pages, strict=True)]
        orders[0] += jobs(volumes[0], index_parts(entries, pages[0]), True)
        *finals, _ = proofs([*orders, _feet(max(map(_length, drafts)) + 1)], "Numbering pages")
    return [Edition(*each) for each in zip(volumes, texts, finals, strict=True)]


def _files(edition: Edition, press: Press) -> Iterator[dict[str, bytes]]:
    volume, style = edition.volume, press.style
    if "md" in style.formats:
        yield {f"{volume.stem}.md": b"\n".join(proof["md"] for proof in edition.text)}
        pictures = (json.loads(proof["pictures"]).items() for proof in edition.text)
        yield {file: svg.encode() for each in pictures for file, svg in each}
    if "html" in style.formats:
        head, _, tail = html_page(volume.title, BODY_GOES_HERE, style).rpartition(BODY_GOES_HERE)
        yield {
            f"{volume.stem}.html": b"".join([head.encode(), *(each["html"] for each in edition.text), tail.encode()])
        }
    if "pdf" in style.formats:
        from townforge.render.book.binding import bind

        feet = press.proofs(_feet(_length(edition.pages)), "Numbering pages")
        yield {f"{volume.stem}.pdf": bind(volume, edition.pages, feet)}


def book_json(campaign: Campaign) -> dict[str, Any]:
    """A campaign as data for other programs, with its text finished."""
    chapters = [
        visit.chapter.model_dump()
        | {"town": town_json(visit.town), "encounter": visit.encounter and told(visit.encounter).model_dump()}
        for visit in campaign.visits
    ]
    npcs = campaign.npcs and campaign.npcs.model_dump()
    return campaign.book.model_dump(by_alias=True) | {"name": campaign.book.name, "chapters": chapters, "npcs": npcs}


def build_book(
    campaign: Campaign,
    folder: Path,
    style: Style | None = None,
    *,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Built:
    """Writes `book.*` and `players.*` into a folder, all of them or none. It reuses what an earlier build set there."""
    style = style or Style(BOOK_FORMATS)
    press = Press(folder, style, jobs or cores(), progress or (lambda *_: None))
    try:
        editions = _editions(campaign, press) if style.formats != ("json",) else []
    except NoPango as error:
        instead = replace(style, formats=Style.of({*style.formats, "html"} - {"pdf"}).formats)
        return replace(build_book(campaign, folder, instead, jobs=jobs, progress=progress), no_pdf=str(error))

    def batches() -> Iterator[dict[str, bytes]]:
        for done, edition in enumerate(editions, 1):
            yield from _files(edition, press)
            press.progress("Binding", done, len(editions))
        if "json" in style.formats:
            yield {f"{BOOK}.json": (json.dumps(book_json(campaign), ensure_ascii=False) + "\n").encode()}

    written = write_together(folder, batches(), style.paper)
    if editions:
        press.tidy()
    return Built(written)
