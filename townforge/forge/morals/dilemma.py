"""Makes a character with ranked values, or ranks a town's principals, and finds their dilemmas."""

from collections.abc import Sequence

from townforge.errors import UserError, one_of
from townforge.forge.morals.company import Company, bare
from townforge.forge.morals.situations import ANYWHERE, IN_TOWN, Situations
from townforge.forge.morals.values import evidence_of, rank, read_values
from townforge.forge.names import tidy_name
from townforge.model import kin
from townforge.model.dilemma import MOST_LEVEL_GAP, Character, Dilemma, Value
from townforge.model.people import Person
from townforge.model.saved import LONGEST_NAME
from townforge.model.town import Town
from townforge.packs.morals import ScaleRow, ValueRow
from townforge.packs.pack import Pack
from townforge.prose.pronouns import tidy_pronouns
from townforge.rules.dilemma import Scale

USUAL_ALONE, USUAL_IN_TOWN = 6, 1
MOST_SITUATIONS = 20
RANKINGS_TRIED = 30


def forge_dilemma(
    pack: Pack,
    seed: str,
    *,
    town: Town | None = None,
    character: str | None = None,
    pronouns: str | None = None,
    values: Sequence[str] | None = None,
    situations: int | None = None,
    level_gap: int | None = None,
    name: str | None = None,
) -> Dilemma:
    """With a town, `character` picks one of its people; left out, every principal is ranked."""
    if situations is not None and not 1 <= situations <= MOST_SITUATIONS:
        raise UserError(f"A character gets 1 to {MOST_SITUATIONS} situations, not {situations}.")
    if level_gap is not None and not 1 <= level_gap <= MOST_LEVEL_GAP:
        raise UserError(f"The experience between two levels is 1 to {MOST_LEVEL_GAP:,}, not {level_gap}.")
    if town and pronouns is not None:
        raise UserError("A town's people have pronouns already. Leave out --pronouns, or change them in the town.")
    if town and values is not None and character is None:
        raise UserError("A list of values belongs to one person. Say which of the town's with --character.")
    company = Company(pack, seed, town)
    own = None if values is None else read_values(company.pack, values)
    leads = _townspeople(town, character) if town else [_newcomer(company, character, pronouns)]
    dealer = Situations(company)
    characters = [_character(dealer, who, own, situations).but(family=_family(company, who, leads)) for who in leads]
    subject = town.name if town and character is None else company.known[leads[0]].name
    return Dilemma(
        name=f"Dilemmas of {subject}"[:LONGEST_NAME] if name is None else tidy_name(name),
        level_gap=level_gap,
        troubles=_troubles(company),
        characters=characters,
        scale=bare(Scale, (company.roller / "scale").roll("dilemma_scale", ScaleRow)),
        glossary=[Value(name=row.text, kind=row.kind, means=row.means) for row in pack.rows("values", ValueRow)],
        **company.saved(*leads),
    )


def _newcomer(company: Company, name: str | None, pronouns: str | None) -> str:
    if name is not None:
        return company.enrol(Person(name=tidy_name(name), pronouns=tidy_pronouns(pronouns or "they")))
    return company.stranger(pronouns="" if pronouns is None else tidy_pronouns(pronouns))


def _townspeople(town: Town, typed: str | None) -> list[str]:
    if sum(person.alive for person in town.people.values()) < 2:
        raise UserError(
            f"A dilemma names a neighbour, and {town.name} has fewer than two living people. "
            "Add some under 'people', or leave out --town."
        )
    if typed is None:
        return town.principals() or [who for who, person in town.people.items() if person.alive]
    ids = {person.name: who for who, person in town.people.items()} | {who: who for who in town.people}
    who = ids[one_of(typed, ids, f"person in {town.name}")]
    if not town.people[who].alive:
        raise UserError(f"{town.people[who].name} is dead, and past all dilemmas. Name somebody living.")
    return [who]


def _character(dealer: Situations, who: str, own: list[ValueRow] | None, asked: int | None) -> Character:
    """The dead are ranked, but face nothing. A rolled list that leaves too few dilemmas is rolled again."""
    company, town = dealer.company, dealer.company.town
    person, roller = company.known[who], company.roller / "values" / who
    evidence = evidence_of(town, who, company.pack) if town else None
    needed = (asked or 1) if person.alive else 0
    for _ in range(1 if own else RANKINGS_TRIED):
        values = own or rank(roller, evidence)
        if len(fitting := dealer.fitting(who, values)) >= needed:
            break
    else:
        cure = "Ask for fewer, or add" if fitting else "Give the town more grown neighbours, or add"
        raise UserError(
            f"Only {len(fitting)} of the situations fit {person.name} and these values, short of the {needed} needed. "
            f"{cure if town or fitting else 'Add'} rows to {IN_TOWN if town else ANYWHERE} with --tables."
        )
    chosen = fitting[: asked or (USUAL_IN_TOWN if town else USUAL_ALONE)] if person.alive else []
    return Character(
        who=who,
        wants=company.quote(person.wants),
        hides=company.quote(person.hides),
        values=[value.text for value in values],
        dilemmas=[dealer.deal(who, values, row, other) for row, other in chosen],
    )


def _family(company: Company, who: str, leads: list[str]) -> str:
    close = kin.close_kin(company.graph, who).items()
    return ", ".join(f"{kin.kin_word(company.graph, other, bond)} ${other}" for other, bond in close if other in leads)


def _troubles(company: Company) -> list[str]:
    """Each of the town's troubles in full, since the wants turn on details that a gist leaves out."""
    troubles = company.town.troubles if company.town else []
    rungs = ([" ".join(f"{stage.text} {stage.shows}".split()) for stage in each.stages] for each in troubles)
    return [told for lines in rungs if (told := company.quote("\n".join(lines)))]
