"""Ranks a person's loyalties and beliefs by what they have done."""

from collections import Counter
from collections.abc import Iterator, Sequence

from townforge.errors import UserError, one_of, suggest
from townforge.forge.roller import Roller
from townforge.model.town import Town
from townforge.model.trouble import Trouble
from townforge.packs.ladder import every_beat
from townforge.packs.morals import Signs, ValueRow
from townforge.packs.pack import Pack
from townforge.rules.dilemma import FEWEST_OF_A_KIND, HELD, ranking_faults

Evidence = Counter[tuple[str, str]]
"""How often each sign, such as ("ties", "shields"), is true of a person."""

STRENGTH = {"marks": 1.5, "themes": 1.5, "ties": 1.1, "tests": 0.5, "flouts": 1}
"""How far one sign lifts a value, where luck lifts it by up to 1."""
FAINT = {("marks", "kin"): 0.4}
DENIAL = 3
"""A deed against a value outweighs so many of the same strength for it."""
TAKING_A_PART = ("shields", "helps", "backs", "tends")
DOING_HARM = ("wronged", "failed", "uses", "killed")


def ranked_values(town: Town, who: str, roller: Roller) -> list[str]:
    """Ten legal values for one of a town's people, by name and highest first."""
    if who not in town.people:
        raise UserError(f"'{who}' is not among the people of {town.name}.{suggest(who, town.people)}")
    return [row.text for row in rank(roller, evidence_of(town, who, roller.pack))]


def rank(roller: Roller, evidence: Evidence | None = None) -> list[ValueRow]:
    """The best-attested values, with luck to settle the rest."""
    weights = [(*sign, times * FAINT.get(sign, STRENGTH[sign[0]])) for sign, times in (evidence or {}).items()]

    def weight_of(signs: Signs) -> float:
        return sum(weight for sort, word, weight in weights if word in getattr(signs, sort))

    def score(row: ValueRow) -> float:
        luck: float = roller.chance.fraction() ** (1 / row.weight)
        return luck + weight_of(row.shown_by) - DENIAL * weight_of(row.belied_by)

    rows = sorted(roller.pack.rows("values", ValueRow), key=score, reverse=True)
    loyalties, beliefs = ([row for row in rows if row.kind == kind] for kind in ("loyalty", "belief"))
    if len(rows) < HELD or min(len(loyalties), len(beliefs)) < FEWEST_OF_A_KIND:
        raise UserError(f"The table 'values' needs {HELD} rows, with {FEWEST_OF_A_KIND} of each kind. Add more.")
    loyal = sum(row.kind == "loyalty" for row in rows[:HELD])
    loyal = max(FEWEST_OF_A_KIND, min(loyal, HELD - FEWEST_OF_A_KIND))
    return [roller.noted("values", row) for row in (*loyalties[:loyal], *beliefs[: HELD - loyal])]


def read_values(pack: Pack, typed: Sequence[str]) -> list[ValueRow]:
    """A GM's own list, highest first, or an error that gives each rule that it breaks."""
    known = {name.lower(): row for row in pack.rows("values", ValueRow) for name in (row.text, *row.also)}
    rows, problems = [], []
    for word in (word.strip() for each in typed for word in each.split(",") if word.strip()):
        try:
            rows.append(known[one_of(word, known, "loyalty or belief")])
        except UserError as error:
            problems.append(str(error))
    if problems := problems or list(ranking_faults([(row.text, row.kind) for row in rows])):
        raise UserError(*problems)
    return rows


def evidence_of(town: Town, who: str, pack: Pack) -> Evidence:
    person = town.people[who]
    # Building the town's graph would cost more than all the rest of this.
    kin = {
        other
        for other, each in town.people.items()
        if other != who
        and (
            other in (*person.parents, *person.spouses)
            or who in (*each.parents, *each.spouses)
            or any(parent in each.parents for parent in person.parents)
        )
    }
    doings = [(tie.kind.lower(), tie.to) for tie in town.ties if tie.source == who]
    doings += [(tie.kind.lower(), tie.source) for tie in town.ties if tie.mutual and tie.to == who]
    cults = [trouble.cult for trouble in town.troubles if trouble.cult]
    marks = {
        "kin": any(town.people[other].alive for other in kin),
        "for-kin": any(verb in TAKING_A_PART and other in kin for verb, other in doings),
        "against-kin": any(verb in DOING_HARM and other in kin for verb, other in doings),
        "newcomer": person.newcomer,
        "cultist": any(who in cult.people for cult in cults),
        "sorcerer": any(who == cult.sorcerer for cult in cults),
    }
    evidence = Counter(("ties", verb) for verb, _ in doings)
    evidence.update(("marks", word) for word in person.office.lower().split())
    evidence.update(("marks", mark) for mark, holds in marks.items() if holds)
    for trouble in town.troubles:
        evidence.update(_deeds(trouble, who, pack))
    return evidence


def _deeds(trouble: Trouble, who: str, pack: Pack) -> Iterator[tuple[str, str]]:
    """The themes of the rungs whose wrong this person did, and the tests of those that name them."""
    beats, cast = every_beat(pack), trouble.plot.cast if trouble.plot else {}
    for stage in trouble.stages:
        if (beat := beats.get(stage.beat)) and who in (named := stage.mentions):
            excused = [cast[role] for role, part in beat.people.items() if part.excuse and role in cast]
            yield from (("tests", test) for test in beat.tests)
            if who in (excused or named[:1]):
                yield from (("themes", theme) for theme in beat.themes)
                yield from (("flouts", test) for test in beat.tests)
