"""Names, whether rolled or typed."""

from collections.abc import Collection, Sequence

from townforge.errors import UserError
from townforge.forge.roller import Roller
from townforge.model.saved import LONGEST_NAME
from townforge.packs.rows import Row
from townforge.prose.telling import Teller
from townforge.yamlfile import CONTROL_CHARACTER

NAME_TRIES = 30


def tidy_name(typed: str, what: str = "name") -> str:
    """A name or seed as typed on a command line, on one line and within the limit."""
    name = " ".join(typed.split())
    if not name or len(name) > LONGEST_NAME or CONTROL_CHARACTER.search(name):
        raise UserError(f"A {what} is 1 to {LONGEST_NAME} printable characters. Give another.")
    return name


def new_name(roller: Roller, table: str, taken: Collection[str], *dislikes: Collection[str]) -> str:
    """A name that is not taken. Each dislike (whole names, or initials) is given up in turn, the last one first."""

    def fits(name: str, kept: Sequence[Collection[str]]) -> bool:
        return name not in taken and not any(name in each or name[:1] in each for each in kept)

    for count in range(len(dislikes), -1, -1):
        for _ in range(NAME_TRIES):
            if fits(name := roll_name(roller, table), dislikes[:count]):
                return name
        for row in roller.chance.shuffled(roller.pack.rows(table, Row)):
            if fits(name := _plain(roller, row.text), dislikes[:count]):
                return name
    raise UserError(f"The table '{table}' has too few names for a town this size. Add more, or leave out 'replace'.")


def roll_name(roller: Roller, table: str) -> str:
    return _plain(roller, roller.roll(table, Row).text)


def _plain(roller: Roller, text: str) -> str:
    return " ".join(str(Teller({}, {}).tell(roller.pieces(text))).split())


def given_names_table(roller: Roller, pronouns: str) -> str:
    return f"{pronouns if pronouns in ('he', 'she') else roller.chance.pick(('he', 'she'))}_names"


def full_name(roller: Roller, pronouns: str, taken: set[str]) -> str:
    """A name that shares no part with those taken, to which it is added."""
    names = [new_name(roller, table, (), taken) for table in (given_names_table(roller, pronouns), "surnames")]
    taken.update(names)
    return " ".join(names)
