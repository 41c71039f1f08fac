"""Chooses the scenes of a vision, and words them for its two ideals."""

from collections.abc import Sequence
from typing import TypeVar

from townforge.errors import UserError
from townforge.forge.roller import Roller
from townforge.forge.visions.ideals import line
from townforge.model.encounter import Scene
from townforge.packs.encounter import DEPTHS, POLES, Adversary, Journey, SceneRow, Trial, Way

S = TypeVar("S", bound=SceneRow)
Pair = tuple[str, str]


def _freshest(roller: Roller, table: str, rows: list[S], recent: Sequence[str]) -> list[S]:
    """Shuffled, with those not in `recent` first and the latest used last."""
    if not rows:
        raise UserError(f"The table '{table}' has no row for these two ideals. Add one, or avoid fewer topics.")
    last_used = {scene: index for index, scene in enumerate(recent)}
    shuffled = (roller / table).chance.shuffled(rows, (row.weight for row in rows))
    return sorted(shuffled, key=lambda row: last_used.get(row.id, -1))


def choose_journey(roller: Roller, recent: Sequence[str]) -> Journey:
    table = "encounter_journeys"
    return roller.noted(table, _freshest(roller, table, roller.pack.rows(table, Journey), recent)[0])


def choose_adversary(roller: Roller, antithesis: str, recent: Sequence[str]) -> Adversary:
    table = "encounter_adversaries"
    rows = _freshest(
        roller, table, [r for r in roller.pack.rows(table, Adversary) if r.ideal in (antithesis, "")], recent
    )
    unused = [row for row in rows if row.id not in recent]
    return roller.noted(table, min(unused, key=lambda row: not row.ideal, default=rows[0]))


def _ways(trial: Trial, pair: Pair) -> tuple[Way, Way] | None:
    for first, second in (pair, POLES[:2]):
        if first in trial.ways and second in trial.ways:
            return trial.ways[first], trial.ways[second]
    return None


def choose_trials(roller: Roller, pair: Pair, spares: int, recent: Sequence[str]) -> tuple[list[Trial], list[Trial]]:
    """A trial of each depth, and the spares. Those written for the pair come before those that suit any pair."""
    table, used = "encounter_trials", set(recent)
    rows = _freshest(roller, table, [row for row in roller.pack.rows(table, Trial) if _ways(row, pair)], recent)
    rows.sort(key=lambda row: (row.id in used, row.id not in used and pair[0] not in row.ways))
    trials = [next((row for row in rows if row.depth == depth), None) for depth in DEPTHS]
    if not all(trials):
        raise UserError(f"The table '{table}' needs a trial of each depth for these two ideals. Add what is missing.")
    extra = sorted([row for row in rows if row not in trials][:spares], key=lambda row: row.depth)
    return [roller.noted(table, row) for row in trials if row], [roller.noted(table, row) for row in extra]


def _scene(roller: Roller, row: SceneRow, face: str, **prose: str) -> Scene:
    prose = {"title": row.name, "sight": row.sight, "prompt": row.ask, "inside": row.inside} | prose
    worn = face and line(roller, "face", figure=row.figure, who=face)
    return Scene(id=row.id, face=worn, **{key: roller.expand(text) for key, text in prose.items()})


def threshold_scene(roller: Roller, journey: Journey, face: str) -> Scene:
    return _scene(roller, journey, face, title=journey.threshold, under=journey.under, over=journey.over)


def trial_scene(roller: Roller, trial: Trial, pair: Pair, face: str, lead: str = "") -> Scene:
    ways = _ways(trial, pair)
    assert ways, "choose_trials offers only trials that suit the pair"
    prompt = line(roller, "prompt", act=ways[0].act, counter=ways[1].act, what=trial.ask)
    under, over = (line(roller, "outcome", act=way.act, what=way.then) for way in ways)
    return _scene(roller, trial, face, lead=lead, prompt=prompt, under=under, over=over)


def adversary_scene(roller: Roller, adversary: Adversary, journey: Journey, face: str) -> Scene:
    return _scene(roller, adversary, face, lead=journey.seat, under=adversary.under, over=adversary.over)
