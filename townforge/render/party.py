"""A party as character sheets, one to a page."""

from typing import Any

from townforge.model.party import Party
from townforge.record import map_prose
from townforge.render.handout import Handout, Renderer


def _handouts(party: Party) -> list[Handout]:
    return [Handout("party", "party/sheets.j2", party.name, {"party": party, "tell": party.teller().plain})]


def _json(party: Party) -> dict[str, Any]:
    teller = party.teller()
    data = map_prose(party, lambda _, text: teller.plain(text)).model_dump()
    for dog, told in zip(party.dogs, data["dogs"], strict=True):
        told["stats"]["pools"] = dog.stats.pools
    return data


RENDERER = Renderer(_handouts, _json)
