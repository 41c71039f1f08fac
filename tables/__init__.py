"""The shipped tables, mounted as townforge.tables."""
