"""Makes a set of graded scenes, each of which calls for a virtue test."""

from collections.abc import Sequence

from townforge.errors import UserError, one_of, suggest
from townforge.forge.morals.company import Company, bare, roles_in
from townforge.forge.names import tidy_name
from townforge.model.saved import LONGEST_NAME
from townforge.model.town import Town
from townforge.model.virtue_test import Grade, Scene, Virtue, VirtueTest
from townforge.packs.morals import GradeRow, SceneRow, VirtueRow
from townforge.packs.pack import Pack
from townforge.rules.virtue_test import DIFFICULTIES, STIRRINGS, checked_difficulty

MOST_AT_A_GRADE = 20


def find_virtue(pack: Pack, typed: str) -> VirtueRow:
    virtues = pack.by_id("virtue_test_virtues", VirtueRow)
    try:
        return virtues[one_of(typed, virtues, "virtue")]
    except UserError:
        *most, last = (row.name for row in virtues.values())
        advice = suggest(typed, virtues)
        raise UserError(
            f"There is no virtue called '{typed}'. A virtue test is made with {', '.join(most)} or {last}."
            + (advice if "Did you mean" in advice else "")
        ) from None


def forge_virtue_test(
    pack: Pack,
    seed: str,
    *,
    town: Town | None = None,
    virtues: Sequence[str] = (),
    difficulties: Sequence[int] = (),
    scenes: int = 1,
    name: str | None = None,
) -> VirtueTest:
    """So many scenes at each difficulty, for each of guilt, rage and terror that the virtues are tested against."""
    if not 1 <= scenes <= MOST_AT_A_GRADE:
        raise UserError(f"There are 1 to {MOST_AT_A_GRADE} scenes at each difficulty, not {scenes}.")
    asked = [find_virtue(pack, word.strip()) for typed in virtues for word in typed.split(",")]
    tested = [row for row in pack.rows("virtue_test_virtues", VirtueRow) if row in asked or not asked]
    company = Company(pack, seed, town)
    company.require_townsfolk()
    friend = company.neighbour(company.townsfolk())
    told = [
        _scene(company, row, friend)
        for stirring in STIRRINGS
        if any(virtue.against == stirring for virtue in tested)
        for difficulty in sorted(set(map(checked_difficulty, difficulties))) or DIFFICULTIES
        for row in _rows(company, stirring, difficulty, scenes)
    ]
    title = f"The Beast in {town.name}"[:LONGEST_NAME] if town else company.roller.text("virtue_test_titles")
    return VirtueTest(
        name=title if name is None else tidy_name(name),
        scenes=told,
        virtues=[bare(Virtue, company.tell(row)) for row in tested],
        grades=[bare(Grade, row) for row in pack.rows("virtue_test_grades", GradeRow)],
        **company.saved(),
    )


def _rows(company: Company, stirring: str, difficulty: int, count: int) -> list[SceneRow]:
    roller = company.roller / stirring / difficulty

    def fits(row: SceneRow) -> bool:
        return (row.stirs, row.difficulty) == (stirring, difficulty) and company.has_officers(row)

    rows = [row for _ in range(count) if (row := roller.draw("virtue_test_scenes", SceneRow, fits))]
    if len(rows) < count:
        raise UserError(
            f"The scenes of {stirring} at difficulty {difficulty} number only {len(rows)}, short of the {count} "
            "asked for. Ask for fewer, avoid fewer topics, or add rows to virtue_test_scenes with --tables."
        )
    return rows


def _scene(company: Company, row: SceneRow, friend: str) -> Scene:
    """A scene may kill or maim its $other, so nobody is that twice."""
    fresh = company.unspent(company.townsfolk([friend], principals=False), 1)
    cast = {"other": company.neighbour(fresh)} if "other" in roles_in(row) else {}
    return bare(Scene, company.tell(row, friend=friend, **cast))
