"""townforge play contest"""

import re
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from townforge.cli import options as o
from townforge.cli.console import say
from townforge.errors import UserError

if TYPE_CHECKING:
    from townforge.rules.contest import Numbers, Soul, Verdict

EXAMPLES = o.examples(
    "play contest --virtue 3 --sin 2 --blessing 2",
    "play contest --virtue 7 --sin 3 --secret-vice 2 --spend-virtue 4",
    "play contest --rolled 10,9,7,7,7,2 --against 10,9,7,6,5,3",
    "play contest --accusers 3,2 --defenders 4",
)


def _dice(about: str) -> Any:
    return Option(metavar="N", min=0, max=100, help=about)


def contest(
    virtue: Annotated[int | None, Option(metavar="N", help="The member's Virtue.  [default: 1]")] = None,
    sin: Annotated[int | None, Option(metavar="N", help="The member's Sin.  [default: 1]")] = None,
    blessing: Annotated[int | None, _dice("The rating of a Blessing that helps.")] = None,
    opposed_vice: Annotated[int | None, _dice("The rating of an Opposed Vice that is being fought.")] = None,
    secret_vice: Annotated[int | None, _dice("The rating of a Secret Vice that is tempting them.")] = None,
    extra: Annotated[int | None, _dice("Dice saved from earlier, or given for good play.")] = None,
    take_sin: Annotated[int | None, _dice("Dice bought by gaining as much Sin.")] = None,
    spend_virtue: Annotated[int | None, _dice("Dice bought by losing as much Virtue.")] = None,
    opponent: Annotated[int | None, _dice("Another member's dice, rolled in place of this one's Sin.")] = None,
    attacker: Annotated[int | None, _dice("An attacker's Sin, for turning the other cheek.")] = None,
    accusers: Annotated[
        str | None, Option(metavar="LIST", help="A disputed sin: each accuser's Virtue, the first accuser first.")
    ] = None,
    defenders: Annotated[
        str | None, Option(metavar="LIST", help="And each defender's Virtue, the accused first.")
    ] = None,
    rolled: Annotated[
        str | None, Option(metavar="LIST", help="Real dice that the member or the accusers rolled.")
    ] = None,
    against: Annotated[str | None, Option(metavar="LIST", help="Real dice that the other side rolled.")] = None,
    sides: Annotated[
        int | None, Option(metavar="N", help="The size of the dice, from 2 to 100.  [default: 10]")
    ] = None,
    seed: o.Seed = None,
    tables: o.Tables = None,
) -> None:
    """Resolve a roll of Virtue against Sin, or a disputed sin, in Virtues and Vices."""
    from townforge.forge.shelf import Shelf
    from townforge.packs.morals import NumbersRow
    from townforge.rules import contest as rules

    shelf = Shelf.of(o.SETTING, tables, None, games=("congregation",))
    numbers = shelf.pack.rows("congregation_numbers", NumbersRow)[0]
    real = _both(rolled, against, "--rolled and --against")
    dispute = _both(accusers, defenders, "--accusers and --defenders")
    own = (virtue, sin, blessing, opposed_vice, secret_vice, extra, take_sin, spend_virtue, opponent, attacker)
    has_member = any(each is not None for each in own)
    if dispute and has_member:
        raise UserError("A disputed sin is total Virtue against total Virtue. Leave out the options for one member.")
    if opponent is not None and attacker is not None:
        raise UserError("A contest has one other side. Give --opponent or --attacker.")
    if real and seed is not None:
        raise UserError("The dice have been rolled already, so a seed would do nothing. Leave out --seed.")

    def settle(pools: tuple[int, int] | None, names: tuple[str, str]) -> "Verdict | None":
        if real:
            return _judge(real, pools, sides, names)
        return pools and _roll(pools, numbers.sides if sides is None else sides, shelf.seed(seed), names)

    if dispute:
        if verdict := settle((sum(dispute[0]), sum(dispute[1])), ("The accusers", "The defenders")):
            _after_dispute(verdict, *dispute)
    elif real and not has_member:
        settle(None, ("The first side", "The other side"))
    else:
        soul = rules.Soul(numbers.virtue if virtue is None else virtue, numbers.sin if sin is None else sin)
        helps = sum(each or 0 for each in (blessing, opposed_vice, extra))
        stake = rules.Stake(helps, secret_vice or 0, take_sin or 0, spend_virtue or 0)
        left, pools = rules.paid(soul, stake), rules.pools(soul, stake, opponent if attacker is None else attacker)
        if verdict := settle(pools, ("The member", "The other side")):
            _after_contest(verdict, left, attacker is not None)
            _after_scene(verdict, {"Blessing": blessing, "Opposed Vice": opposed_vice}, secret_vice, numbers)


def _both(one: str | None, other: str | None, options: str) -> tuple[list[int], list[int]] | None:
    def numbers(typed: str) -> list[int]:
        words = typed.replace(",", " ").split()
        if not 1 <= len(words) <= 100 or not all(re.fullmatch("[0-9]{1,3}", word) for word in words):
            raise UserError(f"'{typed}' will not do for {options}. Give 1 to 100 whole numbers, like 3,2,2.")
        return list(map(int, words))

    if one is None and other is None:
        return None
    if one is None or other is None:
        raise UserError(f"A contest has two sides. Give both {options}.")
    return numbers(one), numbers(other)


def _roll(pools: tuple[int, int], sides: int, seed: str, names: tuple[str, str]) -> "Verdict":
    from townforge.chance import Chance
    from townforge.rules.contest import odds_of_winning, roll_contest

    mine, theirs, verdict = roll_contest(*pools, sides, Chance(seed) / "contest")
    say(f"Seed: {seed}")
    say(f"{pools[0]}d{sides} against {pools[1]}d{sides}: a {odds_of_winning(*pools, sides):.0%} chance of winning.")
    _show((mine, theirs), verdict, names)
    return verdict


def _judge(
    real: tuple[list[int], list[int]], pools: tuple[int, int] | None, sides: int | None, names: tuple[str, str]
) -> "Verdict | None":
    from townforge.dice import MOST_SIDES
    from townforge.rules.contest import check_pools, judge

    sides = MOST_SIDES if sides is None else sides
    check_pools(len(real[0]), len(real[1]), sides)
    for name, dice, pool in zip(names, real, pools or map(len, real), strict=True):
        if len(dice) != pool:
            raise UserError(f"{name} should roll {pool} here, and you gave {len(dice)}. Check the dice and the scores.")
        if strays := [die for die in dice if not 1 <= die <= sides]:
            raise UserError(f"A die here shows 1 to {sides}, not {strays[0]}.")
    verdict = judge(*real)
    _show(real, verdict, names)
    return verdict


def _show(dice: tuple[list[int], list[int]], verdict: "Verdict | None", names: tuple[str, str]) -> None:
    for name, faces in zip(names, dice, strict=True):
        say(f"{name}: {' '.join(map(str, sorted(faces, reverse=True))) or 'no dice'}")
    if verdict is None:
        say("A full tie. Roll again.")
    else:
        say(f"{names[not verdict.first_wins]} won with {verdict.dice} {'die' if verdict.dice == 1 else 'dice'}.")


def _after_contest(verdict: "Verdict", soul: "Soul", attacked: bool) -> None:
    from townforge.rules.contest import turned_cheek

    say("Each winning die buys one fact, a die for a related contest, or 1 Virtue. The loser narrates.")
    if attacked and not verdict.first_wins:
        soul = turned_cheek(soul, verdict)
        say(f"The cheek is not turned: the member gains {verdict.dice} Sin, and must tell how.")
    say(f"The member now has Virtue {soul.virtue} and Sin {soul.sin}, before any winning dice are spent.")


def _after_scene(verdict: "Verdict", helps: dict[str, int | None], secret_vice: int | None, numbers: "Numbers") -> None:
    from townforge.rules.contest import cost_of_cure, deepened, weakened

    for name, rating in helps.items():
        if rating is not None and not verdict.first_wins:
            left = weakened(rating)
            say(f"After the scene, the {name} {'is gone' if left is None else f'falls to {left}'}.")
    if secret_vice is not None and verdict.first_wins:
        say(f"After the scene, {cost_of_cure(secret_vice, numbers)} Virtue would remove the Secret Vice.")
    elif secret_vice is not None:
        say(f"After the scene, the Secret Vice rises to {deepened(secret_vice)}.")


def _after_dispute(verdict: "Verdict", accusers: list[int], defenders: list[int]) -> None:
    from townforge.rules.contest import shares

    say("It was a sin." if verdict.first_wins else "It was no sin.")
    sides = (("The first accuser", "Accuser", accusers), ("The accused", "Defender", defenders))
    for (leader, follower, side), won in zip(sides, (verdict.first_wins, not verdict.first_wins), strict=True):
        for place, share in enumerate(shares(verdict.dice, len(side)), 1):
            say(f"{leader if place == 1 else f'{follower} {place}'} gains {share} {'Virtue' if won else 'Sin'}.")
