"""The rows of the tables for stat blocks and parties."""

from townforge.packs.rows import Entry

SHAPES: dict[str, type[Entry]] = {}
