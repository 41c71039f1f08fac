"""Chooses a plain order's story, so that a stack of towns is varied and the other stories go unread."""

from dataclasses import replace
from functools import partial

from townforge.chance import Chance
from townforge.forge.towns.ground import possible_grounds
from townforge.forge.towns.order import TownOrder
from townforge.forge.towns.script import Climb, spares_officers
from townforge.model.trouble import RUNGS
from townforge.packs.beats import Beat
from townforge.packs.ladder import Ladder
from townforge.packs.pack import Pack


def deal_story(pack: Pack, order: TownOrder) -> tuple[Pack, TownOrder]:
    """The pack with one story in it, and the order with that story's other beats put aside.

    The seeds elm-1, elm-2 and so on are dealt from one shuffled deck: every story comes before any comes again, and
    likewise every beat. Each seed still makes its town alone.
    """
    searches = order.story or order.beats or order.challenge is not None or order.recent_beats or order.guests
    if searches or not pack.stories:
        return pack, order
    stem, _, number = order.seed.rpartition("-")
    deck, card = (Chance(stem), abs(int(number) - 1)) if number.isdecimal() else (Chance(order.seed), 0)
    lap, place = divmod(card, len(pack.stories))
    stories = (deck / "stories").shuffled(pack.stories)
    for story in [stories[place], *(Chance(order.seed) / "stories").shuffled(stories)]:
        one = pack.with_one_story(story)
        ladder = Ladder(one.rows("beats", Beat))
        fits = partial(spares_officers, one) if order.troubles > 1 else bool
        if Climb(ladder, list(possible_grounds(one)), fits).chain(len(RUNGS), deck):
            aside = []
            for rung in RUNGS if story == stories[place] else ():
                beats = [beat.id for beat in ladder.beats if beat.rung == rung]
                shuffle, turn = divmod(lap, len(beats))
                dealt = (deck / story / rung / shuffle).shuffled(beats)[turn]
                aside += [beat for beat in beats if beat != dealt]
            return one, replace(order, recent_beats=tuple(aside))
    return pack, order
