"""The rows of the tables for congregations, dilemmas and virtue tests."""

from townforge.packs.rows import Entry

SHAPES: dict[str, type[Entry]] = {}
