"""A town's handouts."""

from townforge.render.handout import Renderer
from townforge.render.town.gm import gm_handout
from townforge.render.town.json import town_json
from townforge.render.town.players import players_handout

RENDERER = Renderer(lambda town: [gm_handout(town), players_handout(town)], town_json)
