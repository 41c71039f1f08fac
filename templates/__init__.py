"""The shipped templates, mounted as townforge.templates."""
