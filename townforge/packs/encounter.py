"""The rows of the tables for spiritual encounters."""

from townforge.packs.rows import Entry

SHAPES: dict[str, type[Entry]] = {}
