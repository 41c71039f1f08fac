"""Carries a GM's edits to a town into the text that quotes it: its encounter, its questions, the next thread."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from townforge.model.book import Visit
from townforge.model.town import Town
from townforge.prose.tokens import escape
from townforge.record import map_prose, prose_in


def _same_people(was: Town, now: Town) -> dict[str, str]:
    """Each person's id now, by the id that they had. Renaming changes an id, but keeps its place in the list."""
    in_place = dict(zip(was.people, now.people, strict=True)) if len(was.people) == len(now.people) else {}
    renamed = {old: new for old, new in in_place.items() if old not in now.people and new not in was.people}
    return {who: who for who in was.people if who in now.people} | renamed


def _names(was: Town, now: Town, given: bool) -> dict[str, str]:
    pairs = [(was.people[old], now.people[new]) for old, new in _same_people(was, now).items()]
    names = {old.given: new.given for old, new in pairs if given} | {old.name: new.name for old, new in pairs}
    return names | {was.name: now.name}


def _passages(was: Town, now: Town) -> Iterator[tuple[str, str | None]]:
    """Each piece of the story as it read then, and as it reads now if it is still there."""
    ids, current, told_then, told_now = _same_people(was, now), prose_in(now), was.teller(), now.teller()
    for address, text in prose_in(was).items():
        if address[0] == "people" and address[-1] == "hides":
            address = ("people", ids.get(str(address[1]), ""), "hides")
        elif address[0] not in ("troubles", "places"):
            continue
        yield told_then.plain(text), told_now.plain(current[address]) if address in current else None


def _swap(text: str, changes: Mapping[str, str]) -> str:
    """Unchanged and new phrases are matched too, so that a name is never changed inside a longer one."""
    changes = {new: new for new in changes.values()} | dict(changes)
    phrases = sorted((old for old in changes if old and old in text), key=len, reverse=True)
    if not phrases:
        return text
    return re.sub(rf"(?<![\w$])(?:{'|'.join(map(re.escape, phrases))})(?!\w)", lambda old: changes[old[0]], text)


def _swap_prose(text: str, changes: Mapping[str, str]) -> str:
    return _swap(text, {escape(old): escape(new) for old, new in changes.items()})


def retold(visit: Visit, was: Town) -> tuple[Visit, bool]:
    """A visit whose town was once `was`, brought up to date; and whether it quotes something that is now gone."""
    town, chapter, encounter, lost = visit.town, visit.chapter, visit.encounter, False
    names = _names(was, town, given=True)
    chapter = chapter.but(road=_swap(chapter.road, names), questions=[_swap(each, names) for each in chapter.questions])
    if encounter:
        passages = list(_passages(was, town))
        changes = _names(was, town, given=False) | {old: new for old, new in passages if new is not None}
        prose = {escape(old): escape(new) for old, new in changes.items()}
        lost = any(new is None and escape(old) == encounter.insight for old, new in passages)
        encounter = map_prose(encounter, lambda _, text: _swap(text, prose)).but(town=town.name)
    return replace(visit, chapter=chapter, encounter=encounter), lost


def rethreaded(town: Town, was: Town, now: Town) -> Town:
    """A town whose thread follows the names in the town before it, which was `was` and is `now`."""
    return town.but(thread=_swap_prose(town.thread, _names(was, now, given=True)))


def leads_from(town: Town, others: Sequence[Town]) -> Town | None:
    """The first of these that the town's thread names."""
    thread = town.thread
    named = (each for each in others if escape(each.name) in thread)
    return next((each for each in named if _swap_prose(thread, {each.name: ""}) != thread), None)
