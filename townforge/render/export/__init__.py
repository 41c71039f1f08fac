"""A town in the formats of other programs."""

from collections.abc import Callable
from pathlib import Path

from townforge.errors import UserError, one_of
from townforge.model.town import Town
from townforge.render.export.foundry import foundry_files
from townforge.render.export.graphml import graphml_files
from townforge.render.export.obsidian import obsidian_files
from townforge.render.handout import Style

EXPORTS: dict[str, Callable[[Town, Style], dict[str, bytes]]] = {
    "obsidian": obsidian_files,
    "foundry": foundry_files,
    "graphml": lambda town, _: graphml_files(town),
}


def export_files(town: Town, to: str, templates: Path | None = None) -> dict[str, bytes]:
    """The bytes of each file, by its path within the town's folder."""
    to = one_of(to, EXPORTS, "export")
    if templates and to == "graphml":
        raise UserError("GraphML is made without templates. Leave out --templates.")
    return EXPORTS[to](town, Style.of(None, templates=templates))
