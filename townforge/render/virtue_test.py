"""The handout for a set of virtue tests."""

from typing import Any

from townforge.model.virtue_test import VirtueTest
from townforge.render.company import finished, shared_context
from townforge.render.handout import Handout, Renderer
from townforge.rules.virtue_test import DIFFICULTIES, STIRRINGS, Trial, instinct_to_choose, odds_of_passing


def _odds(difficulty: int) -> dict[str, Any]:
    """The chances of passing, without and with a retest, for a character who takes ties and one who does not."""
    trials = {"strong": Trial(difficulty + 1, difficulty), "weak": Trial(difficulty, difficulty)}
    chances = {
        key: [round(100 * odds_of_passing(trial, retesting)) for retesting in (False, True)]
        for key, trial in trials.items()
    }
    return {"takes_ties": trials["strong"].traits, "instinct_to_choose": instinct_to_choose(difficulty)} | chances


def _handouts(tests: VirtueTest) -> list[Handout]:
    context = {"stirrings": STIRRINGS, "odds": {difficulty: _odds(difficulty) for difficulty in DIFFICULTIES}}
    return [Handout("gm", "virtue-test/gm.j2", tests.name, shared_context(tests) | context)]


def _json(tests: VirtueTest) -> dict[str, Any]:
    data = finished(tests)
    return data | {"scenes": [scene | {"odds": _odds(scene["difficulty"])} for scene in data["scenes"]]}


RENDERER = Renderer(_handouts, _json)
