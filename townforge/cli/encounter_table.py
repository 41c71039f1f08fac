"""Takes the players of a spiritual encounter through it, turn by turn."""

import sys
import textwrap
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from townforge.chance import Chance
from townforge.cli.console import say, warn
from townforge.errors import UserError
from townforge.model.encounter import Encounter
from townforge.render import narration
from townforge.render.encounter import told
from townforge.rules import encounter as game
from townforge.rules.encounter import Seeker
from townforge.rules.seekers import FORM, Player, parse_player

WIDTH = 100
HELP = "At each turn, press Enter to roll or type what your own die shows. You may also type undo or quit."


class Undo(Exception):
    pass


class Quit(Exception):
    pass


def tell(paragraphs: Iterable[str]) -> None:
    for paragraph in filter(None, paragraphs):
        say(textwrap.fill(paragraph, WIDTH) + "\n")


def read_line(prompt: str) -> str | None:
    """What is typed next, or None when there is no more."""
    say(prompt)
    sys.stdout.flush()
    line = sys.stdin.readline()
    return line.strip() if line else None


def ask_for_players() -> list[Player]:
    players = []
    while line := read_line(f"Next player, as {FORM}, or Enter to begin:"):
        try:
            players.append(parse_player(line))
        except UserError as error:
            warn(error)
    return players


@dataclass
class Table:
    encounter: Encounter
    """With its tokens still in it."""
    own: dict[str, Encounter]
    """By Thesis, the encounter whose Synthesis and endings are that ideal's."""
    chance: Chance
    auto: bool
    rolled: bool = False
    """Whether the die has been cast in this turn. An undo then takes back this turn, and otherwise the last."""

    def ask(self, prompt: str, choices: Collection[str], advice: str, unasked: str = "") -> str:
        """One of the choices, or nothing for Enter. `unasked` is the choice when nobody is typing."""
        while not self.auto:
            line = read_line(prompt)
            if line is None and not sys.stdin.isatty():
                say("There is no more input, so the rest is rolled for you.\n")
                self.auto = True
            elif line is None or line.lower() in ("q", "quit"):
                raise Quit
            elif line.lower() == "undo":
                raise Undo
            elif not line or line.lower() in choices:
                return line.lower()
            else:
                warn(f"'{line[:40]}' will not do here. {advice}")
        return unasked

    def roll(self, seeker: Seeker, index: int, die: int) -> int:
        """Each roll has its own stream, so undoing one is no way to get another."""
        faces = [str(face) for face in range(1, die + 1)]
        advice = f"A d{die} shows 1 to {die}. Type that, or press Enter to roll."
        typed = self.ask(f"{seeker.name}, at {seeker.range}, rolls a d{die}:", faces, advice)
        self.rolled = True
        return int(typed) if typed else (self.chance / index / seeker.name / seeker.relics).between(1, die)

    def settled_roll(self, seeker: Seeker, index: int) -> tuple[Seeker, int]:
        """The roll as it stands after the player's modifications."""
        rules = self.encounter.rules
        die = game.die_for(rules, seeker, self.encounter.ground)
        roll = self.roll(seeker, index, die)
        nudges = [f"{by:+}" for by in game.nudges(rules, seeker, roll, die)]
        choices = [*nudges, *["reroll"] * ("relic-of-virtues" in seeker.modifications)]
        if not choices:
            return seeker, roll
        landing = [by for by in nudges if seeker.range.side(roll + int(by)) == "inside"]
        best = min(landing, key=lambda by: abs(int(by)), default="") if seeker.range.side(roll) != "inside" else ""
        advice = f"Press Enter to keep it, or type one of: {', '.join(choices)}."
        choice = self.ask(f"The die shows {roll}. {advice}", choices, advice, best)
        if choice == "reroll":
            say(f"{seeker.name} gives up a possession.")
            return self.settled_roll(replace(seeker, relics=seeker.relics + 1), index)
        if choice:
            say(f"{seeker.name} moves the {roll} by {choice}.")
        return seeker, roll + int(choice or 0)

    def agrees(self, question: str, unasked: str) -> bool:
        return self.ask(f"{question} [y/N]", ("y", "yes", "n", "no"), "Type y or n.", unasked).startswith("y")

    def turn(self, seeker: Seeker, index: int) -> Seeker:
        rules, antithesis, own = self.encounter.rules, self.encounter.antithesis.name, self.own[seeker.thesis]
        self.rolled = False
        seeker, roll = self.settled_roll(seeker, index)
        after = game.after_roll(rules, seeker, roll)
        tell(narration.outcome(self.encounter, own, index, seeker, after, roll))
        if game.may_fight(seeker, roll) and self.agrees(f"Does {seeker.name} give {antithesis} a body to fight?", "y"):
            tell([f"{antithesis} takes flesh before {seeker.name}. Fight it by your own game's rules, then go on."])
        if game.may_go_on(rules, after) and self.agrees(f"Does {seeker.name} go on, for a further reward?", "y"):
            tell([f"{seeker.name} goes on, from {seeker.declared}."])
            return game.going_on(after)
        return after

    def play(self, seekers: list[Seeker]) -> None:
        encounter = told(self.encounter)
        tell([*narration.opening(encounter), "" if self.auto else HELP])
        history, shown = [seekers], -1
        while waiting := [seeker for seeker in history[-1] if not seeker.done]:
            seeker = min(waiting, key=lambda each: len(each.sides))
            if (index := len(seeker.sides)) != shown:
                tell(narration.setting_out(encounter, shown := index))
            try:
                after = self.turn(seeker, index)
                history.append([after if each is seeker else each for each in history[-1]])
            except Undo:
                say("That roll is taken back." if self.rolled or len(history) > 1 else "Nothing has been rolled yet.")
                history = history if self.rolled else history[:-1] or history
            except Quit:
                say("Stopped before the end.")
                for each in history[-1]:
                    say(f"{each.name}: {'done' if each.done else each.range} ({', '.join(each.sides) or 'no rolls'})")
                return
        tell(narration.journeys_end(encounter, shown + 1))
        for seeker in history[-1]:
            ending = getattr(told(self.own[seeker.thesis]).endings, seeker.ending)
            tell(narration.consequences(encounter, seeker, ending))
