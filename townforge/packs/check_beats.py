"""Checks that beats join up, and that each uses only the names that every path to it supplies."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from townforge.errors import Problem, suggest
from townforge.model.saved import Fault
from townforge.model.trouble import RUNGS
from townforge.packs.beats import Beat, Offshoot
from townforge.packs.ladder import LADDERS, Ladder
from townforge.packs.pack import SHIPPED, Pack
from townforge.packs.setting import Living, Office, Season
from townforge.prose.telling import token_fault
from townforge.prose.tokens import tokens_in
from townforge.record import prose_in
from townforge.yamlfile import Address, Spot


@dataclass(frozen=True)
class Known:
    """What is sure to exist by the end of a beat, and who may be dead by then."""

    roles: set[str]
    phrases: set[str]
    dead: set[str]


def beat_problems(pack: Pack, phrases: set[str]) -> Iterator[Problem]:
    for table in LADDERS:
        yield from _ladder_problems(pack, table, phrases)
    beats = pack.by_id("beats", Beat)
    first_facts = {claim.verb for beat in beats.values() if not beat.because for claim in beat.leaves}
    for row, spot in pack.tables["offshoots"].located:
        if row.id in beats:
            yield spot.at("id").problem(f"The id '{row.id}' is taken in the beats table. Change it.")
        # A GM who replaces the beats leaves the shipped offshoots with nothing to grow from, which is no fault.
        if isinstance(row, Offshoot) and row.beside and row.beside.verb not in first_facts and not _shipped(spot):
            advice = suggest(row.beside.verb, sorted(first_facts))
            yield spot.at("beside").problem(f"No {RUNGS[0]} beat leaves '{row.beside.verb}'.{advice}")


def _ladder_problems(pack: Pack, table: str, phrases: set[str]) -> Iterator[Problem]:
    ladder = Ladder(pack.rows(table, Beat))
    spots = {row.id: spot for row, spot in pack.tables[table].located}
    offered = {tag for row in pack.rows("livings", Living) for tag in row.has}
    offered |= {tag for row in pack.rows("seasons", Season) for tag in row.has}
    start = Known({name for office in pack.rows("offices", Office) for name in office.names}, set(), set())
    known: dict[str, Known] = {}
    for beat in ladder.beats:
        earlier = [known[each.id] for each in ladder.before(beat)] or [start]
        bound = {beat.because.who, beat.because.whom} if beat.because else set(beat.borrowed)
        known[beat.id] = here = Known(
            set.intersection(*(each.roles for each in earlier)) | bound | set(beat.cast),
            set.intersection(*(each.phrases for each in earlier)) | set(beat.phrases),
            set().union(*(each.dead for each in earlier), (name for name, role in beat.cast.items() if role.dead))
            | ({beat.kills} - {""}),
        )
        faults = [*_joint_faults(beat, ladder), *_need_faults(beat, offered)]
        if ladder.before(beat) or not beat.because:
            faults += [*_role_faults(beat, here, start), *_token_faults(beat, here, phrases)]
        yield from (spots[beat.id].at(*address).problem(message) for address, message in faults)


def _shipped(spot: Spot) -> bool:
    return Path(spot.file).is_relative_to(SHIPPED)


def _joint_faults(beat: Beat, ladder: Ladder) -> Iterator[Fault]:
    if beat.because and not ladder.before(beat):
        below = RUNGS[beat.height - 1]
        left = sorted({claim.verb for each in ladder.beats if each.rung == below for claim in each.leaves})
        advice = suggest(beat.because.verb, left)
        yield ("because",), f"Nothing leads to '{beat.id}': no {below} beat leaves '{beat.because.verb}'.{advice}"
    if ladder.is_top(beat):
        return
    above = RUNGS[beat.height + 1]
    if not beat.leaves:
        yield (), f"Nothing leads on from '{beat.id}'. Give it 'leaves': a fact that a {above} beat needs."
    for claim in beat.leaves:
        if not ladder.needing(claim.verb, beat.height + 1):
            yield ("leaves",), f"Nothing leads on from '{beat.id}': no {above} beat follows because of '{claim.verb}'."


def _need_faults(beat: Beat, offered: set[str]) -> Iterator[Fault]:
    for need in beat.needs:
        if need not in offered:
            yield ("needs",), f"No living or season has '{need}'.{suggest(need, sorted(offered))}"


def _role_faults(beat: Beat, known: Known, start: Known) -> Iterator[Fault]:
    writer = beat.letter.writer if beat.letter else ""
    named: list[tuple[Address, list[str]]] = [
        *((("cast", name), role.leans_on) for name, role in beat.cast.items()),
        *((("people", name), [name]) for name in beat.people),
        *((("leaves",), [claim.who, claim.whom]) for claim in beat.leaves),
        *((("ties",), [claim.who, claim.whom]) for claim in beat.ties),
        (("holds",), beat.holds),
        (("kills",), [beat.kills]),
        (("letter", "from"), [writer]),
        (("cult",), beat.cult.people if beat.cult else []),
    ]
    for address, names in named:
        for name in filter(None, names):
            if name not in known.roles:
                yield address, f"'{name}' is not a role in this beat.{suggest(name, sorted(known.roles))}"
    for name, role in beat.cast.items():
        if name in start.roles or name in role.leans_on:
            yield ("cast", name), f"'{name}' is an office, or is defined by itself. Give this role another name."
    for name in known.roles & known.phrases:
        yield (), f"'{name}' is both a role and a detail or place. Rename one."
    for name in known.dead:
        if name == writer or (name in beat.people and beat.people[name].wants):
            yield (
                ("letter",) if name == writer else ("people", name),
                f"'{name}' is dead, and can want or write nothing.",
            )


def _token_faults(beat: Beat, known: Known, phrases: set[str]) -> Iterator[Fault]:
    phrases = phrases | known.phrases
    for address, text in prose_in(beat).items():
        roles = known.roles | {"self"} if address[0] == "bystanders" else known.roles
        for token in tokens_in(text):
            if fault := token_fault(token, roles, phrases, "a role in this beat, a detail or a table"):
                yield address, fault
