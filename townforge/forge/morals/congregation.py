"""Makes a church group: its members, the scenes that will try them, and the people who will help and hinder."""

from typing import TypeVar

from townforge.errors import UserError, one_of
from townforge.forge.morals.company import Company, bare, roles_in
from townforge.forge.names import tidy_name
from townforge.forge.roller import Roller
from townforge.model import kin
from townforge.model.congregation import FEWEST_MEMBERS, MOST_MEMBERS, Congregation, Member, Npc, Trait
from townforge.model.saved import LONGEST_NAME
from townforge.model.town import Town
from townforge.model.trouble import Rumour
from townforge.packs.morals import GroupRow, NumbersRow, TraitRow, ViceRow
from townforge.packs.pack import Pack
from townforge.packs.rows import Row
from townforge.prose.tokens import escape
from townforge.record import map_prose
from townforge.rules.contest import Numbers

R = TypeVar("R", bound=Row)

USUAL_MEMBERS = 4
NPCS_A_SIDE, PENANCES, RUMOURS = 3, 6, 3
MOST_PARTS = 3


def forge_congregation(
    pack: Pack,
    seed: str,
    *,
    town: Town | None = None,
    members: int = USUAL_MEMBERS,
    group: str | None = None,
    name: str | None = None,
) -> Congregation:
    """A town's bystanders become the members, so that no player holds a part in its trouble."""
    if not FEWEST_MEMBERS <= members <= MOST_MEMBERS:
        raise UserError(f"A group has {FEWEST_MEMBERS} to {MOST_MEMBERS} members, not {members}.")
    company = Company(pack, seed, town)
    company.require_townsfolk()
    circle = company.townsfolk(principals=False)[:members]
    circle += [company.stranger() for _ in range(members - len(circle))]
    parish = _Parish(company, circle)
    kind = company.tell(parish.group(group))
    helpful, hostile = parish.npcs("congregation_helpers"), parish.npcs("congregation_hinderers")
    parish.extras = [npc.who for npc in hostile if town and npc.who not in company.principals]
    title = f"{town.name} {kind.text}"[:LONGEST_NAME] if town else kind.text
    return Congregation(
        name=title if name is None else tidy_name(name),
        church=f"the congregation of {escape(town.name)}" if town else parish.line("congregation_churches"),
        purpose=kind.purpose,
        occasion=kind.occasion,
        members=[parish.member(who, left) for who, left in zip(circle, [*circle[1:], circle[0]], strict=True)],
        helpful=helpful,
        hostile=hostile,
        penances=[parish.penance() for _ in range(PENANCES)],
        rumours=parish.rumours(town) if town else [],
        numbers=bare(Numbers, parish.roller.roll("congregation_numbers", NumbersRow)),
        **company.saved(*circle, *(npc.who for npc in (*helpful, *hostile))),
    )


class _Parish:
    """The draws for one group. No row comes twice while another is left."""

    def __init__(self, company: Company, circle: list[str]) -> None:
        self.company, self.circle = company, circle
        self.roller: Roller = company.roller / "congregation"
        self._npcs: list[str] = []
        self.extras: list[str] = []
        """Those who hinder, and new faces. Those who help stay out of the scenes, where they would have to tempt."""

    def _draw(self, table: str, shape: type[R], unlike: tuple[TraitRow, ...] = ()) -> R:
        taken = {trait.about for trait in unlike} - {""}

        def fits(row: R) -> bool:
            return not (isinstance(row, TraitRow) and row.about in taken) and self.company.has_officers(row)

        return self.roller.draw(table, shape, fits) or self.roller.deal(table, shape)

    def group(self, typed: str | None) -> GroupRow:
        if typed is None:
            return self._draw("congregation_groups", GroupRow)
        groups = {row.text: row for row in self.company.pack.rows("congregation_groups", GroupRow)}
        return groups[one_of(typed, groups, "kind of group")]

    def line(self, table: str, /, bond: str = "", **cast: str) -> str:
        return self.company.tell(self._draw(table, Row), bond, **cast).text

    def outsider(self, *apart_from: str) -> str:
        company = self.company
        unrelated = company.townsfolk(apart_from, principals=False)
        spare = [who for who in unrelated if who not in (*self.circle, *self._npcs)]
        extras = [
            who for who in self.extras if who in unrelated or not (company.is_bystander(who) or who in apart_from)
        ]
        who = company.neighbour(company.unspent([*spare, *extras], MOST_PARTS))
        if company.town and who not in (*spare, *self.extras):
            self.extras.append(who)
        return who

    def penance(self) -> str:
        row = self._draw("congregation_penances", Row)
        return self.company.tell(row, other=self.outsider() if "other" in roles_in(row) else "").text

    def rumours(self, town: Town) -> list[Rumour]:
        """A rolled story's rumours mean nothing without the story, so gossip about the neighbours stands in."""
        heard = [] if any(trouble.plot for trouble in town.troubles) else town.rumours[:RUMOURS]
        quoted = [map_prose(rumour, lambda _, text: self.company.quote(text)) for rumour in heard]
        rumours = [rumour for rumour in quoted if rumour.text]
        subjects: list[str] = []
        while len(rumours) < RUMOURS:
            subjects.append(self.outsider(*subjects))
            gossip = self.line("congregation_gossip", other=subjects[-1])
            rumours.append(Rumour(true=gossip) if self.roller.chance.pick((True, False)) else Rumour(false=gossip))
        return rumours

    def npcs(self, table: str) -> list[Npc]:
        for _ in range(NPCS_A_SIDE):
            free = [who for who in self.company.townsfolk() if who not in (*self.circle, *self._npcs)]
            self._npcs.append(self.company.neighbour(free))
        return [Npc(who=who, does=self.line(table, self=who)) for who in self._npcs[-NPCS_A_SIDE:]]

    def member(self, who: str, left: str) -> Member:
        vice = self._draw("congregation_secret_vices", ViceRow)
        blessing = self._draw("congregation_blessings", TraitRow, (vice,))
        opposed = self._draw("congregation_opposed_vices", TraitRow, (vice, blessing))
        met = [who]

        def staged(row: R) -> R:
            if "other" in roles_in(row):
                met.append(self.outsider(*met))
            return self.company.tell(row, self=who, other=met[-1])

        vice, blessing, opposed = staged(vice), staged(blessing), staged(opposed)
        bond = kin.close_kin(self.company.graph, who).get(left)
        return Member(
            who=who,
            blessing=Trait(name=blessing.text, scene=blessing.scene),
            opposed_vice=Trait(name=opposed.text, scene=opposed.scene),
            secret_vice=Trait(name=vice.text, scene=vice.scene),
            joined=self.line("congregation_reasons"),
            left=self.line("congregation_family_ties", kin.kin_word(self.company.graph, left, bond), left=left)
            if bond
            else self.line("congregation_ties", left=left),
            first_sin=vice.sin,
        )
