"""Reads the players of a spiritual encounter, as they are typed: `Ann:8`, `Bo:6-8:unwavering`, `Cy:12::Purity`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from townforge.dice import parse_ranges
from townforge.errors import UserError, one_of
from townforge.prose.tokens import capitalise
from townforge.rules.encounter import MODIFICATIONS, Modification, Range, Rules, Seeker, declare

MOST_PLAYERS = 12
FORM = "NAME:NUMBER[:MODIFICATIONS[:IDEAL]]"


@dataclass(frozen=True)
class Player:
    name: str
    numbers: Range
    modifications: tuple[Modification, ...] = ()
    ideal: str = ""


def parse_player(typed: str) -> Player:
    name, number, modifications, ideal, *_ = [*map(str.strip, typed.split(":", 3)), "", "", ""]
    if not name or not re.fullmatch(r"-?[0-9]{1,6}(\s*[-–]\s*[0-9]{1,6})?", number):
        raise UserError(f"'{typed}' is not a player. Write {FORM}, like Ann:8 or Bo:12:open-minded,deep-lore.")
    numbers = parse_ranges(number)[0]
    held = (one_of(word.strip(), MODIFICATIONS, "modification") for word in modifications.split(",") if word.strip())
    return Player(
        name,
        Range(numbers[0], numbers[-1]),
        cast(tuple[Modification, ...], tuple(dict.fromkeys(held))),
        capitalise(ideal),
    )


def seat(rules: Rules, players: Sequence[Player], thesis: str, thesis_is_set: bool) -> list[Seeker]:
    """Where the GM has set the Thesis, another ideal can be brought in only if it is Firmly Held."""
    if not 1 <= len(players) <= MOST_PLAYERS:
        raise UserError(f"An encounter is for 1 to {MOST_PLAYERS} players, not {len(players)}. Name each like Ann:8.")
    seekers: dict[str, Seeker] = {}
    for player in players:
        own = player.ideal.casefold() not in ("", thesis.casefold())
        if player.name.casefold() in seekers:
            raise UserError(f"Two players are called {player.name}. Give each a different name.")
        if own and thesis_is_set and "firmly-held" not in player.modifications:
            raise UserError(f"The Thesis here is {thesis}. {player.name} needs firmly-held to bring {player.ideal}.")
        ideal = player.ideal if own else thesis
        seekers[player.name.casefold()] = declare(rules, player.name, ideal, player.numbers, player.modifications)
    return list(seekers.values())
