"""Rolls fallout, and says what comes of it."""

from collections.abc import Iterator
from textwrap import wrap

from townforge.errors import UserError
from townforge.packs.dogs import GradeRow
from townforge.packs.pack import Pack
from townforge.packs.rows import Row
from townforge.rules.fallout import Grade, gives_experience, grade_of, next_grade, withstands
from townforge.rules.pools import STAT_DIE, Pool, best, show_faces, show_pool
from townforge.rules.sides import Roll

WIDTH = 96


def tell_fallout(pack: Pack, who: str, pool: Pool, roll: Roll, body: int | None = None) -> Iterator[str]:
    """Lines for the terminal. Without `body`, an injured side is told what to roll."""
    rows = pack.rows("fallout_grades", GradeRow)
    if not rows:
        raise UserError("The table 'fallout_grades' has no row left to read. Add one.")
    grades = [Grade(row.least, row.text, row.short_term, row.lasting, row.body_dice) for row in rows]
    faces = roll(who, pool)
    total = best(faces)
    grade = grade_of(total, grades)
    yield f"{who}, {show_pool(pool)}: {show_faces(faces)}. The sum is {total}."
    yield from _indented(grade.text)
    if grade.body_dice:
        worse = next_grade(grade, grades)
        if body is None:
            test = f"Roll Body, and See {total} with {grade.body_dice} dice or fewer."
            yield from _indented(f"{test} If you cannot, the sum is {worse.least}: {worse.text}")
        else:
            rolled = roll("Body", (STAT_DIE,) * body)
            told = f"Body, {body}d{STAT_DIE}: {show_faces(rolled)}. The best {grade.body_dice}"
            if withstands(rolled, total, grade):
                yield from _indented(f"{told} See {total}, so it is no worse.")
            else:
                yield from _indented(f"{told} cannot See {total}, so the sum is {worse.least}. {worse.text}")
                grade = worse
    yield from _choices(pack, "fallout_short_term", "For the next conflict only", grade.short_term)
    yield from _choices(pack, "fallout_lasting", "Lasting", grade.lasting)
    yield from _choices(pack, "fallout_experience", "Experience, for rolling a 1", int(gives_experience(faces)))


def _indented(text: str) -> list[str]:
    return wrap(text, WIDTH, initial_indent="  ", subsequent_indent="  ")


def _choices(pack: Pack, table: str, title: str, count: int) -> Iterator[str]:
    if count:
        yield f"  {title}, choose {count}:"
        yield from (f"    - {row.text}" for row in pack.rows(table, Row))
