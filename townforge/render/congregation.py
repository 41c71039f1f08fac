"""A church group's handouts: the GM's, and a sheet for each member."""

from dataclasses import dataclass

from townforge.model.congregation import Congregation
from townforge.render.company import finished, shared_context
from townforge.render.handout import Handout, Renderer
from townforge.rules.contest import odds_of_winning

POOLS = range(1, 7)


@dataclass(frozen=True)
class Sheet:
    """All that a member's player sees. The scenes aimed at them are not in it."""

    name: str
    calling: str
    left_name: str
    blessing: str
    opposed_vice: str
    secret_vice: str
    joined: str
    left: str
    first_sin: str
    sin: int


def _sheets(group: Congregation) -> list[Sheet]:
    tell = group.teller().plain
    return [
        Sheet(
            name=group.people[member.who].name,
            calling=group.people[member.who].calling,
            left_name=group.people[left.who].name,
            blessing=tell(member.blessing.name),
            opposed_vice=tell(member.opposed_vice.name),
            secret_vice=tell(member.secret_vice.name),
            joined=tell(member.joined),
            left=tell(member.left),
            first_sin=tell(member.first_sin),
            sin=group.numbers.proud_sin if member.proud else group.numbers.sin,
        )
        for member, left in zip(group.members, [*group.members[1:], group.members[0]], strict=True)
    ]


def _percent(likelihood: float) -> str:
    """Exact halves go to the even number, so that the two sides' chances add up to 100."""
    return f"{round(round(100 * likelihood, 6))}%"


def _handouts(group: Congregation) -> list[Handout]:
    tell, sheets = group.teller().plain, _sheets(group)
    odds = {mine: [_percent(odds_of_winning(mine, theirs, group.numbers.sides)) for theirs in POOLS] for mine in POOLS}
    players = {"name": group.name, "occasion": tell(group.occasion), "numbers": group.numbers, "sheets": sheets}
    return [
        Handout("gm", "congregation/gm.j2", group.name, shared_context(group) | {"sheets": sheets, "odds": odds}),
        Handout("players", "congregation/players.j2", group.name, players),
    ]


RENDERER = Renderer(_handouts, finished)
