"""A folder of notes joined by wikilinks, and the relationship map as a JSON Canvas."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import chain, count
from typing import Any

from townforge.draw.relations import Link, lay_out
from townforge.model.town import Town
from townforge.render.export.notes import Linker, town_notes
from townforge.render.handout import Handout, Style
from townforge.render.markup import as_markdown
from townforge.render.pages import markdown
from townforge.render.town.gm import gm_handout
from townforge.render.town.maps import drawn_people, map_key, relations
from townforge.saves.files import slug

LONGEST_NAME_IN_BYTES = 100
SCALE = 3.2
CARD = (250, 110)
RED = "1"

_BARRED_FROM_NAMES = re.compile(r'[\x00-\x1f\\/:*?"<>|#^\[\]`$%]|=(?==)')
_HELD_LINK = re.compile("\x01([0-9]+)\x02")


@dataclass
class Wikilinks:
    """Templates escape all text, so a link passes through them as a number, between marks that no saved file holds."""

    names: Mapping[str, str]
    held: list[str] = field(default_factory=list)

    def link(self, to: str, words: str) -> str:
        name = self.names[to]
        return f"[[{name}]]" if _bare(words) in (name, "") else f"[[{name}|{_bare(words)}]]"

    def hold(self, to: str, words: str) -> str:
        self.held.append(self.link(to, words))
        return f"\x01{len(self.held) - 1}\x02"

    def put_back(self, note: str) -> str:
        def linked(line: str) -> str:
            bar = "\\|" if line.startswith("|") else "|"  # In a table, a plain bar would end the cell.
            return _HELD_LINK.sub(lambda mark: self.held[int(mark[1])].replace("|", bar), line)

        return "\n".join(map(linked, note.split("\n")))


def obsidian_files(town: Town, style: Style) -> dict[str, bytes]:
    title, names = _note_names(town)
    links, teller = Wikilinks(names), town.teller()

    def tell(text: str) -> str:
        return "".join(links.hold(who, words) if who else words for words, who in teller(text).linking(names).spans)

    def written(note: Handout) -> str:
        return links.put_back(markdown(note, style))

    notes, handout = town_notes(town, links.hold, tell), gm_handout(town)
    account = replace(handout, context={**handout.context, "tell": tell})
    files = {f"{title}.md": f"{written(account)}\n{written(notes.index)}"}
    for folder, group in (("People", notes.people), ("Places", notes.places)):
        files |= {f"{folder}/{names[at]}.md": written(note) for at, note in group.items()}
    files |= {picture.file: picture.svg for picture in handout.pictures}
    files[f"{title} ties.canvas"] = json.dumps(_canvas(town, links.link), ensure_ascii=False, indent=1) + "\n"
    return {f"obsidian/{name}": text.encode() for name, text in files.items()}


def _bare(words: str) -> str:
    """Words that can stand in a wikilink and in a file name."""
    return " ".join(_BARRED_FROM_NAMES.sub(" ", words).split())


def _note_names(town: Town) -> tuple[str, Mapping[str, str]]:
    """The town's note, and everyone else's by id. Places carry the town's name, as a vault may hold many stores."""
    taken: set[str] = set()

    def claim(words: str, suffix: str = "") -> str:
        name = _bare(words).encode()[:LONGEST_NAME_IN_BYTES].decode(errors="ignore").strip(". ") or "Unnamed"
        first = name.partition(".")[0].strip().lower()
        name = f"_{name}" if slug(first) == f"{first}-1" else name
        spares = chain([f"{name}{suffix}"], (f"{name} {number}{suffix}" for number in count(2)))
        name = next(each for each in spares if each.casefold() not in taken)
        taken.add(name.casefold())
        return name

    title = claim(town.name)
    people = {who: claim(person.name) for who, person in town.people.items()}
    return title, people | {at: claim(entry.name, f" ({title})") for at, entry in map_key(town).items()}


def _canvas(town: Town, link: Linker) -> dict[str, Any]:
    """Cards link to notes by name. A card of the type 'file' needs a path, which breaks when the folder is moved."""
    nodes: list[dict[str, Any]] = []
    edges: list[dict[str, str]] = []
    top = 0.0
    width, height = CARD
    for number, panel in enumerate(lay_out(*relations(town, drawn_people(town))), 1):
        centres = {box.figure.id: (box.rect.centre + top * 1j) * SCALE for box in panel.boxes}
        for figure in (box.figure for box in panel.boxes):
            note = ", ".join(filter(None, [figure.note, "dead" if figure.dead else ""]))
            x, y = round(centres[figure.id].real - width / 2), round(centres[figure.id].imag - height / 2)
            text = f"**{link(figure.id, figure.name)}**\n{as_markdown(note)}".strip()
            place = {"x": x, "y": y, "width": width, "height": height}
            nodes.append({"id": f"{number}-{figure.id}", "type": "text", "text": text, **place})
        drawn: Counter[frozenset[str]] = Counter()
        for each in (line.link for line in panel.lines):
            pair = frozenset([each.source, each.target])
            ends = {"fromNode": f"{number}-{each.source}", "toNode": f"{number}-{each.target}"}
            sides = _sides(centres[each.target] - centres[each.source], drawn[pair])
            drawn[pair] += 1
            edges.append({"id": f"tie {len(edges) + 1}", **ends, **sides, **_look(each)})
        top += panel.height + height / SCALE
    return {"nodes": nodes, "edges": edges}


def _sides(way: complex, earlier: int) -> dict[str, str]:
    """The sides that face each other; or, for a further tie between one pair, sides that keep the labels apart."""
    across = ("right", "left") if way.real > 0 else ("left", "right")
    down = ("bottom", "top") if way.imag > 0 else ("top", "bottom")
    level = abs(way.real) > abs(way.imag)
    choices = [across, ("top", "top"), ("bottom", "bottom")] if level else [down, ("left", "left"), ("right", "right")]
    return dict(zip(("fromSide", "toSide"), choices[earlier % len(choices)], strict=True))


def _look(link: Link) -> dict[str, str]:
    return {"label": link.label} | ({"color": RED} if link.secret else {}) | ({"toEnd": "none"} if link.mutual else {})
