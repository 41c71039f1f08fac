"""An encounter's handout, and its data for other programs."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from townforge.model.encounter import Encounter
from townforge.record import map_prose
from townforge.render.handout import Handout, Renderer
from townforge.rules.encounter import Range, Rules
from townforge.rules.encounter_odds import odds


@dataclass(frozen=True)
class OddsLine:
    """For one starting number and one die: each ending in per cent, and the average count of rolls."""

    endings: list[str]
    rolls: str


def _per_cent(share: Fraction) -> str:
    shown = f"{float(share) * 100:.1f}"
    return "<0.1" if share and not float(shown) else shown


def _starts(rules: Rules) -> dict[int, Range]:
    return {number: Range(number, number) for number in range(rules.lowest, rules.highest + 1)}


def _dice(rules: Rules) -> tuple[int, int, int]:
    return rules.die, rules.holy_die, rules.diabolical_die


def _odds_line(rules: Rules, start: Range, die: int) -> OddsLine:
    found = odds(rules, start, die)
    return OddsLine([_per_cent(share) for share in found.endings.values()], f"{float(found.rolls):.1f}")


def told(encounter: Encounter) -> Encounter:
    """The encounter with its text finished."""
    teller = encounter.teller()
    return map_prose(encounter, lambda _, text: teller.plain(text))


def encounter_context(encounter: Encounter) -> dict[str, Any]:
    """What the templates in `encounter/` see. All but `rules.j2` need only `encounter`."""
    rules = encounter.rules
    lines = {
        number: [_odds_line(rules, start, die) for die in _dice(rules)] for number, start in _starts(rules).items()
    }
    return {"encounter": told(encounter), "odds": lines}


def encounter_handout(encounter: Encounter) -> Handout:
    return Handout("encounter", "encounter/encounter.j2", encounter.name, encounter_context(encounter))


def encounter_json(encounter: Encounter) -> dict[str, Any]:
    rules = encounter.rules
    found = ((number, die, odds(rules, start, die)) for die in _dice(rules) for number, start in _starts(rules).items())
    return told(encounter).model_dump(by_alias=True) | {
        "odds": [
            {"number": number, "die": die, "rolls": float(each.rolls)}
            | {ending: float(share) for ending, share in each.endings.items()}
            for number, die, each in found
        ]
    }


RENDERER = Renderer(lambda encounter: [encounter_handout(encounter)], encounter_json)
