"""Sets a character's own values against each other, and casts the people who make them choose."""

from collections import Counter
from collections.abc import Iterator

from townforge.forge.morals.company import Company, roles_in
from townforge.model import kin
from townforge.model.dilemma import Side, Situation
from townforge.model.people import ADULT
from townforge.model.trouble import RUNGS
from townforge.packs.ladder import every_beat
from townforge.packs.morals import SituationRow, ValueRow

ANYWHERE, IN_TOWN = "dilemma_situations", "dilemma_town_situations"
MOST_ON_A_SIDE = 2
"""More would carry the penalty far past the usual 2 to 4."""
KILLED = "killed"
LAST_ORDINARY_RUNG = RUNGS.index("doctrine")
"""Past this, a principal's life is too far upset for a dilemma that was written for anywhere."""


class Situations:
    """Deals dilemmas to one character after another, and repeats a row only when no other fits."""

    def __init__(self, company: Company) -> None:
        self.company = company
        self._dealt: Counter[str] = Counter()
        self._local = {row.title for row in company.pack.rows(IN_TOWN, SituationRow)}
        stages = company.town.stages if company.town else []
        beats = every_beat(company.pack) if stages else {}
        self._height = company.town.height if company.town else 0
        self._themes = {theme for stage in stages if stage.beat in beats for theme in beats[stage.beat].themes}
        self._relatives: dict[str, tuple[str, str]] = {}
        self._doings: dict[str, list[tuple[str, str]]] = {}
        for tie in company.town.ties if company.town else ():
            for who, whom in ((tie.source, tie.to), (tie.to, tie.source))[: 1 + tie.mutual]:
                self._doings.setdefault(who, []).append((tie.kind.lower(), whom))

    def fitting(self, who: str, values: list[ValueRow]) -> list[tuple[SituationRow, str]]:
        """Each row that suits a character, with the person whom a tie makes its $other. The best come first."""
        held, person = {value.id for value in values}, self.company.known[who]
        rows = self._in_town(who) if self.company.town else self._anywhere(who)
        found = [
            (row, other)
            for row, other in rows
            if held.intersection(row.one)
            and held.intersection(row.other)
            and row.suits(ADULT if person.age is None else person.age, person.pronouns)
            and self._is_timely(row)
        ]
        found = (self.company.roller.chance / "situations" / who).shuffled(found, (row.weight for row, _ in found))
        found.sort(key=lambda each: (self._dealt[each[0].title], not each[1], each[0].title not in self._local))
        found.sort(key=lambda each: KILLED not in each[0].ties)
        return list({row.title: (row, other) for row, other in found}.values())

    def _is_timely(self, row: SituationRow) -> bool:
        in_span = RUNGS.index(row.since) <= self._height <= RUNGS.index(row.until)
        return in_span and self._themes.isdisjoint(row.unless)

    def _anywhere(self, who: str) -> Iterator[tuple[SituationRow, str]]:
        rows = self.company.pack.rows(ANYWHERE, SituationRow)
        return ((row, "") for row in rows if self.company.has_officers(row, besides=who))

    def _in_town(self, who: str) -> Iterator[tuple[SituationRow, str]]:
        company, has = self.company, self.company.town.ground.has if self.company.town else []
        caught_up = self._height > LAST_ORDINARY_RUNG and who in company.principals
        at_large = company.is_about(who) and company.known[who].grown and not caught_up
        real = {
            "kin": self._relative(who),
            "other": company.townsfolk([who]),
            "friend": company.townsfolk([who], principals=False),
        }
        for row in company.pack.rows(IN_TOWN, SituationRow):
            for verb, other in self._doings.get(who, ()):
                if verb in row.ties and self._can_be_spoken_of(other, verb):
                    yield row, other
            if not row.ties and (real["friend"] or not at_large):
                yield row, ""
        for row, _ in self._anywhere(who) if at_large else ():
            roles = [role for role in roles_in(row) if role in real]
            peopled = any(real[role] for role in roles) and (real["kin"] or "kin" not in roles)
            if row.in_town and peopled and all(need in has for need in row.needs):
                yield row, ""

    def _can_be_spoken_of(self, who: str, verb: str) -> bool:
        person = self.company.known[who]
        if verb == KILLED:
            return not person.alive and not person.death_hidden
        return person.alive and not person.secret and person.grown

    def _relative(self, who: str) -> tuple[str, str] | None:
        """A grown relative with no part in the town's trouble, and the word for them. Out of town, a new sibling."""
        company = self.company
        if not company.town and who not in self._relatives:
            person = company.known[who]
            sibling = company.stranger(person.surname if person.surname != person.given else "")
            self._relatives[who] = sibling, kin.kin_word(company.graph, sibling, "sibling")
        close = (
            (other, kin.kin_word(company.graph, other, bond))
            for other, bond in kin.close_kin(company.graph, who).items()
            if company.is_bystander(other)
        )
        return next(close, self._relatives.get(who))

    def deal(self, who: str, values: list[ValueRow], row: SituationRow, other: str) -> Situation:
        company, roles = self.company, roles_in(row)
        self._dealt[row.title] += 1
        cast, bond = {"self": who} | ({"other": other} if other else {}), ""
        if "kin" in roles and (relative := self._relative(who)):
            cast["kin"], bond = relative
        for role in ("friend", "other"):
            if role in roles and role not in cast:
                cast[role] = company.neighbour(company.townsfolk(cast.values(), principals=role == "other"))
        told = company.tell(row, bond, **cast)
        sides = [
            Side(values=[value.text for value in values if value.id in ids][:MOST_ON_A_SIDE], asks=asks)
            for ids, asks in ((row.one, told.do), (row.other, told.instead))
        ]
        return Situation(title=row.title, text=told.text, sides=sides)
