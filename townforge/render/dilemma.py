"""A dilemma's handout."""

from dataclasses import asdict
from typing import Any

from townforge.model.dilemma import Dilemma
from townforge.render.company import finished, shared_context
from townforge.render.handout import Handout, Renderer
from townforge.rules.dilemma import primary


def _handouts(dilemma: Dilemma) -> list[Handout]:
    held = {name for character in dilemma.characters for name in character.values}
    context = shared_context(dilemma) | {
        "primary": lambda character: primary(dilemma.ranking(character)),
        "glossary": {value.name: value for value in dilemma.glossary if value.name in held},
    }
    return [Handout("gm", "dilemma/gm.j2", dilemma.name, context)]


def _json(dilemma: Dilemma) -> dict[str, Any]:
    data = finished(dilemma)
    for character, told in zip(dilemma.characters, data["characters"], strict=True):
        told["primary"] = primary(dilemma.ranking(character))
        for situation, told_situation in zip(character.dilemmas, told["dilemmas"], strict=True):
            price = dilemma.price(character, situation)
            told_situation |= asdict(price) | {"points": dilemma.level_gap and price.points(dilemma.level_gap)}
    return data


RENDERER = Renderer(_handouts, _json)
