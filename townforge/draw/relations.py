"""The relationship map: who is what to whom.

Up to sixteen figures share one panel. A larger crowd is divided among panels, one beneath another,
and a figure appears in each panel that holds one of its links.
"""

from collections.abc import Sequence

from townforge.draw.ties.arranging import arrange
from townforge.draw.ties.dividing import divide
from townforge.draw.ties.faults import faults
from townforge.draw.ties.inking import ink
from townforge.draw.ties.shapes import Figure, Layout, Link

__all__ = ["Figure", "Layout", "Link", "draw_relation_panels", "faults", "lay_out"]


def lay_out(figures: Sequence[Figure], links: Sequence[Link]) -> Layout:
    """Where every box, line and label goes. A link to someone who is not among the figures is left out."""
    return [arrange(company) for company in divide(figures, links)]


def draw_relation_panels(figures: Sequence[Figure], links: Sequence[Link]) -> list[str]:
    """One `<svg>` a panel, seven inches wide, so that a page can break between them."""
    return [ink(panel) for panel in lay_out(figures, links)]
