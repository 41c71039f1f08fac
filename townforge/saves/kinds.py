"""The kinds of thing that can be saved, by the `kind` in their files. Each is imported only when it is met."""

from pkgutil import resolve_name

from townforge.model.saved import Saved

KINDS = {
    "town": "town:Town",
    "npcs": "npcs:Npcs",
    "party": "party:Party",
    "encounter": "encounter:Encounter",
    "congregation": "congregation:Congregation",
    "dilemma": "dilemma:Dilemma",
    "virtue-test": "virtue_test:VirtueTest",
    "book": "book:Book",
}


def shape_of(kind: str) -> type[Saved]:
    shape: type[Saved] = resolve_name(f"townforge.model.{KINDS[kind]}")
    return shape
