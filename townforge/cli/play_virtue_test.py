"""townforge play virtue-test"""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from townforge.cli import options as o
from townforge.cli.console import say
from townforge.errors import UserError, one_of

if TYPE_CHECKING:
    from townforge.chance import Chance
    from townforge.packs.morals import VirtueRow
    from townforge.rules.virtue_test import Sign, Throw, Trial

EXAMPLES = o.examples(
    "play virtue-test courage --traits 2 --difficulty 4 --retest",
    "play virtue-test conscience --traits 3 --difficulty 2 --morality 3",
    "play virtue-test self-control --traits 3 --difficulty 2 --blood 0 --throw rock --against rock",
)

Signs = Annotated[
    str | None,
    Option(
        metavar="SIGNS",
        help="rock, paper or scissors; a second, after a comma, is for the retest.  [default: at random]",
    ),
]


def virtue_test(
    virtue: Annotated[
        str, Argument(metavar="VIRTUE", help="conscience, conviction, self-control, instinct or courage.")
    ],
    traits: Annotated[int, Option(metavar="N", help="The character's Traits in that virtue, up to 50.")],
    difficulty: Annotated[int, Option(metavar="N", help="From 1 to 5.")],
    blood: Annotated[int | None, Option(metavar="N", help="Blood Traits, which cap Self-Control and Instinct.")] = None,
    morality: Annotated[int | None, Option(metavar="N", help="Morality Traits, for Conscience and Conviction.")] = None,
    throw: Signs = None,
    against: Signs = None,
    retest: Annotated[bool, Option("--retest", help="Risk a Trait on a second throw if the first fails.")] = False,
    relent: Annotated[bool, Option("--relent", help="Fail by choice, without a throw.")] = False,
    seed: o.Seed = None,
    tables: o.Tables = None,
) -> None:
    """Resolve one virtue test. --throw is the player's sign, and --against the narrator's."""
    from townforge.chance import Chance
    from townforge.forge.morals.virtue_test import find_virtue
    from townforge.forge.shelf import Shelf
    from townforge.rules import virtue_test as rules

    shelf = Shelf.of(o.SETTING, tables, None, games=("virtue-test",))
    tested, trial = find_virtue(shelf.pack, virtue), rules.Trial(traits, difficulty, blood)
    mine, theirs, seed = _signs(throw), _signs(against), shelf.seed(seed)
    retest = retest or max(len(mine), len(theirs)) > 1
    _check(tested, trial, morality, retest)
    if relent and (mine or theirs or retest):
        raise UserError("A player who relents makes no throw. Leave out --relent, or the throws and the retest.")

    say(f"{tested.name} {traits} against difficulty {difficulty}.")
    if morality is not None and not rules.troubles_conscience(difficulty, morality):
        say(f"No test: a sin of {difficulty} is too slight to trouble a Morality of {morality}.")
        return
    _preface(tested, trial)
    if relent:
        outcome = rules.Outcome(passed=False)
    else:
        first = _throw("Throw", mine, theirs, Chance(seed) / "throw")
        again = retest and not trial.passes(first)
        second = _throw("Retest", mine[1:], theirs[1:], Chance(seed) / "retest") if again else None
        outcome = rules.resolve(trial, first, second)
    say(f"Passed. {tested.passing}" if outcome.passed else f"Failed. {tested.failing}")
    if morality is not None and not outcome.passed:
        say(f"Morality falls to {morality - 1}.")
    if outcome.trait_spent:
        say(f"The Trait risked is lost: {tested.name} is {traits - 1} for the rest of the session.")
    if outcome.deranged:
        say("For the failed retest, you also gain a temporary derangement.")
    if not (outcome.passed or retest or relent) and trial.may_retest:
        say("To risk a Trait on a retest, run this again with the same seed and --retest.")
    if not relent:
        say(f"Seed: {seed}")


def _signs(typed: str | None) -> "list[Sign]":
    from townforge.rules.virtue_test import SIGNS

    words = [] if typed is None else typed.split(",")
    if len(words) > 2:
        raise UserError("A virtue test has one throw and at most one retest. Give one sign or two.")
    return [SIGNS[SIGNS.index(one_of(word, SIGNS, "sign"))] for word in words]


def _check(tested: "VirtueRow", trial: "Trial", morality: int | None, retest: bool) -> None:
    from townforge.rules.virtue_test import MOST_TRAITS, check_retest

    if trial.blood is not None and tested.against != "rage":
        raise UserError(
            f"Blood caps only the virtues that resist rage, and {tested.name} is not one. Leave out --blood."
        )
    if morality is not None and tested.against != "guilt":
        raise UserError(f"Morality bears only on tests of guilt, and {tested.name} is not one. Leave out --morality.")
    if morality is not None and not 0 <= morality <= MOST_TRAITS:
        raise UserError(f"A character has 0 to {MOST_TRAITS} Morality Traits, not {morality}.")
    if retest:
        check_retest(trial)


def _preface(tested: "VirtueRow", trial: "Trial") -> None:
    from townforge.rules.virtue_test import instinct_to_choose, odds_of_passing

    if trial.usable < trial.traits:
        say(f"With {trial.blood} Blood, only {trial.usable} of those Traits count.")
    if tested.steers and trial.traits >= instinct_to_choose(trial.difficulty):
        say(f"{tested.name} is more than double the difficulty, so you may choose not to frenzy. If you do frenzy:")
    elif tested.steers:
        say(f"{tested.name} is not more than double the difficulty, so you frenzy. The test is to steer it.")
    once, twice = (float(odds_of_passing(trial, retesting)) for retesting in (False, True))
    ties = "A tie passes" if trial.passes("tie") else "A tie fails"
    say(
        f"{ties}. The chance of passing is {once:.0%}"
        + (f", or {twice:.0%} with a retest." if trial.may_retest else ".")
    )


def _throw(label: str, mine: "list[Sign]", theirs: "list[Sign]", chance: "Chance") -> "Throw":
    from townforge.rules.virtue_test import SIGNS, compare

    player, narrator = (signs[0] if signs else chance.pick(SIGNS) for signs in (mine, theirs))
    result = compare(player, narrator)
    say(f"{label}: {player} against {narrator}, a {'loss' if result == 'lose' else result}.")
    return result
