"""The one-page rules reference. All of it is in its template, so there is nothing to save."""

from townforge.model.saved import Saved
from townforge.render.handout import Handout, Renderer

REFERENCE = Saved(kind="rules", name="Rules reference")

RENDERER = Renderer(lambda page: [Handout("rules", "rules/page.j2", page.name, {"name": page.name})], Saved.plain)
