"""The index of people. Its pages are filled here, so that a long one can be set a few pages at a time."""

import unicodedata
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from townforge.draw.lettering import measure
from townforge.model.book import Campaign
from townforge.render.book.parts import Pages, Part, chapter_id

COLUMNS = 3
PAGES_IN_A_PART = 3
# These agree with styles/book.css, on the narrower and the shorter of the two papers.
LINES = 59
LINES_UNDER_TITLE = 52
TYPE_SIZE = 9
LINE_WIDTH = 137


class Entry(NamedTuple):
    name: str
    town: str
    chapter: str
    anchor: str
    principal: bool

    @property
    def lines(self) -> int:
        """An entry that might not fit on one line gives its town a line of its own."""
        widths = (
            measure(self.name, "bold" if self.principal else "roman", TYPE_SIZE),
            measure(self.town, "italic", TYPE_SIZE),
        )
        return 1 if sum(widths) <= LINE_WIDTH else sum(1 + int(width // LINE_WIDTH) for width in widths)


def _alphabetical(entry: Entry) -> str:
    return "".join(
        each for each in unicodedata.normalize("NFKD", entry.name.casefold()) if not unicodedata.combining(each)
    )


def index_entries(campaign: Campaign, anchors: Collection[str]) -> list[Entry]:
    """Everyone who has an entry in a chapter, by surname."""
    entries = []
    for number, visit in enumerate(campaign.visits, 1):
        chapter, principals = chapter_id(number), set(visit.town.principals())
        for who, person in visit.town.people.items():
            given, _, surname = person.name.strip().rpartition(" ")
            if f"{chapter}-{who}" in anchors:
                name = f"{surname}, {given}" if given else surname
                entries.append(Entry(name, visit.town.name, chapter, f"{chapter}-{who}", who in principals))
    return sorted(entries, key=_alphabetical)


def _pages(entries: Sequence[Entry]) -> Iterator[list[list[Entry]]]:
    """Each page's columns. Those of the last page are made even."""
    heights = [entry.lines for entry in entries]
    start, left, room = 0, sum(heights), LINES_UNDER_TITLE
    while True:
        room, page = min(room, -(-left // COLUMNS) + 1), []
        for _ in range(COLUMNS):
            end, used = start, 0
            while end < len(entries) and (end == start or used + heights[end] <= room):
                end, used = end + 1, used + heights[end]
            page.append(list(entries[start:end]))
            start, left = end, left - used
        yield page
        if not left:
            return
        room = LINES


def index_parts(entries: Sequence[Entry], pages: Pages) -> list[Part]:
    sheets = [
        [[(entry, pages.get(entry.anchor, "")) for entry in column] for column in page] for page in _pages(entries)
    ]
    return [
        Part(f"index-{number}", "index", {"sheets": sheets[start : start + PAGES_IN_A_PART], "first": not start})
        for number, start in enumerate(range(0, len(sheets), PAGES_IN_A_PART), 1)
    ]
