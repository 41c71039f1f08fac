"""Virtue tests: one throw of rock, paper, scissors against a difficulty, and one retest."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Literal, get_args

from townforge.errors import UserError

Sign = Literal["rock", "paper", "scissors"]
SIGNS: tuple[Sign, ...] = get_args(Sign)
Throw = Literal["win", "tie", "lose"]
Stirring = Literal["guilt", "rage", "terror"]
STIRRINGS: tuple[Stirring, ...] = get_args(Stirring)

DIFFICULTIES = range(1, 6)
MOST_TRAITS = 50


@dataclass(frozen=True)
class Trial:
    """One character facing one difficulty. `blood` matters only against rage."""

    traits: int
    difficulty: int
    blood: int | None = None

    def __post_init__(self) -> None:
        checked_difficulty(self.difficulty)
        for what, count in (("Virtue", self.traits), ("Blood", self.blood or 0)):
            if not 0 <= count <= MOST_TRAITS:
                raise UserError(f"A character has 0 to {MOST_TRAITS} {what} Traits, not {count}.")

    @property
    def usable(self) -> int:
        return self.traits if self.blood is None else min(self.traits, self.blood)

    @property
    def may_retest(self) -> bool:
        return self.traits > 0

    def passes(self, throw: Throw) -> bool:
        return throw == "win" or (throw == "tie" and self.usable > self.difficulty)


@dataclass(frozen=True)
class Outcome:
    passed: bool
    trait_spent: bool = False
    """A Virtue Trait is gone for the rest of the session."""
    deranged: bool = False


def checked_difficulty(difficulty: int) -> int:
    if difficulty not in DIFFICULTIES:
        raise UserError(f"A difficulty runs from {DIFFICULTIES[0]} to {DIFFICULTIES[-1]}, and this is {difficulty}.")
    return difficulty


def check_retest(trial: Trial) -> None:
    if not trial.may_retest:
        raise UserError("A retest risks a Virtue Trait, and this character has none to risk.")


def compare(player: Sign, narrator: Sign) -> Throw:
    results: tuple[Throw, ...] = ("tie", "win", "lose")
    return results[(SIGNS.index(player) - SIGNS.index(narrator)) % len(SIGNS)]


def resolve(trial: Trial, throw: Throw, retest: Throw | None = None) -> Outcome:
    if trial.passes(throw) or retest is None:
        return Outcome(trial.passes(throw))
    check_retest(trial)
    return Outcome(True, trait_spent=True) if trial.passes(retest) else Outcome(False, deranged=True)


def odds_of_passing(trial: Trial, retesting: bool = False) -> Fraction:
    """Exact, against a narrator who throws at random."""
    once = Fraction(sum(trial.passes(compare(*signs)) for signs in product(SIGNS, SIGNS)), len(SIGNS) ** 2)
    return once + (1 - once) * once if retesting and trial.may_retest else once


def troubles_conscience(sin: int, morality: int) -> bool:
    """A sin graded above a character's Morality is too slight to need a test."""
    return sin <= morality


def instinct_to_choose(difficulty: int) -> int:
    """The fewest Instinct Traits that let a character choose whether to frenzy."""
    return 2 * difficulty + 1
