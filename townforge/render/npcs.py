"""Batches of NPCs as sheets or as cards."""

from typing import Any

from townforge.model.npcs import Npcs
from townforge.record import map_prose
from townforge.render.handout import Handout, Renderer


def _handouts(npcs: Npcs) -> list[Handout]:
    stem, template = ("cards", "npcs/cards.j2") if npcs.cards else ("npcs", "npcs/sheets.j2")
    return [Handout(stem, template, npcs.name, {"npcs": npcs, "tell": npcs.teller().plain})]


def _json(npcs: Npcs) -> dict[str, Any]:
    teller = npcs.teller()
    data = map_prose(npcs, lambda _, text: teller.plain(text)).model_dump()
    for batch, told in zip(npcs.batches, data["batches"], strict=True):
        for block, told_block in zip(batch.blocks, told["blocks"], strict=True):
            told_block["pools"] = block.pools
    return data


RENDERER = Renderer(_handouts, _json)
