"""Divide a crowd among panels, since no arrangement of forty people in one web can be read."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from townforge.draw.lettering import set_type
from townforge.draw.ties.shapes import Bundle, Figure, Link

WHOLE = (16, 34)  # The most figures and links that are kept in one picture.
SHARE = (11, 17)  # The most in each panel of a crowd.
ABREAST = 6  # The most links that run side by side.


@dataclass
class Company:
    """The figures and links of one panel."""

    figures: list[Figure] = field(default_factory=list)
    bundles: list[Bundle] = field(default_factory=list)

    def size_with(self, figures: Sequence[Figure], links: Sequence[Link]) -> tuple[int, int]:
        newcomers = sum(figure not in self.figures for figure in figures)
        return len(self.figures) + newcomers, len(links) + sum(len(bundle.links) for bundle in self.bundles)

    def add(self, figures: Sequence[Figure], links: Sequence[Link]) -> None:
        self.figures += [figure for figure in dict.fromkeys(figures) if figure not in self.figures]
        if not links:
            return
        first, second = (self.figures.index(figure) for figure in figures)
        if first == second:
            # A tie to oneself runs to a second box of the same name.
            second = len(self.figures)
            self.figures.append(figures[0])
        self.bundles.append(Bundle(first, second, links, [set_type(link.label, "italic", 8.5, 92) for link in links]))


def divide(figures: Sequence[Figure], links: Sequence[Link]) -> list[Company]:
    """Each link goes in exactly one panel, and each figure in every panel that needs it."""
    by_id = {figure.id: figure for figure in figures}
    links = [link for link in links if link.source in by_id and link.target in by_id]
    most_figures, most_links = WHOLE if len(by_id) <= WHOLE[0] and len(links) <= WHOLE[1] else SHARE
    companies: list[Company] = []
    for ends, between in _entries(by_id, links):
        # Looking back only a few panels keeps the work linear.
        fits = []
        for company in companies[-4:]:
            heads, ties = company.size_with(ends, between)
            joined = any(
                [company.figures[bundle.first], company.figures[bundle.second]] == ends for bundle in company.bundles
            )
            if heads <= most_figures and ties <= most_links and not joined:
                fits.append((heads - len(company.figures), company))
        if not fits:
            companies.append(Company())
        (min(fits, key=lambda fit: fit[0])[1] if fits else companies[-1]).add(ends, between)
    return companies


def _entries(by_id: dict[str, Figure], links: Sequence[Link]) -> Iterator[tuple[list[Figure], list[Link]]]:
    """Each figure, followed by its links to those who came before."""
    ties: dict[str, dict[str, list[Link]]] = {id: {} for id in by_id}
    for link in links:
        ties[link.target][link.source] = between = ties[link.source].setdefault(link.target, [])
        between.append(link)
    met = set()
    for id in _neighbours_together(by_id, ties):
        met.add(id)
        earlier = [other for other in ties[id] if other in met]
        if not ties[id]:
            yield [by_id[id]], []
        for other in earlier:
            for start in range(0, len(ties[id][other]), ABREAST):
                yield [by_id[other], by_id[id]], ties[id][other][start : start + ABREAST]


def _neighbours_together(by_id: dict[str, Figure], ties: dict[str, dict[str, list[Link]]]) -> Iterator[str]:
    homes: dict[str, list[str]] = {}
    for id, figure in by_id.items():
        homes.setdefault(figure.household, []).append(id)
    waiting, met = deque(by_id), set()
    while waiting:
        id = waiting.popleft()
        if id not in met:
            housemates = homes[by_id[id].household] if by_id[id].household else [id]
            met.update(housemates)
            yield from housemates
            waiting.extendleft(other for mate in housemates for other in ties[mate])
