"""One side in a conflict, and the ways that it gains dice."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from townforge.errors import UserError
from townforge.rules.pools import ARENAS, STAT_DIE, Faces, Pool, show_faces

Roll = Callable[[str, Pool], Faces]
"""Gives the faces of a pool, when told whose it is."""


@dataclass(frozen=True)
class Asset:
    """A trait, relationship or thing. One with `arenas` comes in by itself in any of them."""

    name: str
    pool: Pool
    arenas: tuple[str, ...] = ()


@dataclass(frozen=True)
class Side:
    name: str
    stats: Mapping[str, int] = field(default_factory=dict)
    """Empty for a side that is only a pool."""
    assets: tuple[Asset, ...] = ()
    demonic: bool = False
    """Whether ceremony works against it."""
    spares: int = 0
    """Fallout dice fewer on each blow taken."""
    worsens: int = 0
    """Sizes larger for the fallout that it deals."""
    arena: str = ""
    rolled: tuple[str, ...] = ()
    used: tuple[Asset, ...] = ()
    dice: Faces = ()
    held: Faces = ()
    """The die that reversed a blow, waiting for the next Raise."""
    gifts: Faces = ()
    """Dice that helpers have lent for the coming Raise or See."""
    lent: bool = False
    fallout: Pool = ()
    gave: bool = False

    @property
    def kept(self) -> int:
        """The die that a side which gave takes into a follow-up."""
        return max(self.dice + self.held, default=0)


def escalate(side: Side, arena: str, roll: Roll, pool: Pool = ()) -> Side:
    """Moves a side into an arena, rolling whichever of its stats are new. A side with no stats names its `pool`."""
    if arena == side.arena:
        raise UserError(f"{side.name} is in that arena already. Choose another, or bring in a trait.")
    fresh = tuple(stat for stat in ARENAS[arena] if stat not in side.rolled)
    if pool and not fresh:
        raise UserError(f"{side.name} has rolled both stats for {arena}, and each comes in once. Leave out the dice.")
    if pool and side.stats:
        raise UserError(f"{side.name} has stats, and those settle the dice. Leave out the dice.")
    if not pool and not side.stats:
        fresh = ()
    woken = tuple(asset for asset in side.assets if arena in asset.arenas and asset not in side.used)
    pool += (STAT_DIE,) * sum(side.stats.get(stat, 0) for stat in fresh)
    pool += tuple(size for asset in woken for size in asset.pool)
    faces = roll(side.name, pool)
    return replace(side, arena=arena, rolled=side.rolled + fresh, used=side.used + woken, dice=side.dice + faces)


def bring_in(side: Side, asset: Asset, roll: Roll) -> Side:
    if any(each.name.casefold() == asset.name.casefold() for each in side.used):
        raise UserError(f"{side.name} has used '{asset.name}' already. Each gives its dice once in a conflict.")
    return replace(side, used=(*side.used, asset), dice=side.dice + roll(side.name, asset.pool))


def spend(side: Side, faces: Faces) -> Side:
    left = Counter(side.dice)
    left.subtract(faces)
    for face in faces:
        if left[face] < 0:
            has = f"only {side.dice.count(face)} showing {face}" if face in side.dice else f"no {face}"
            raise UserError(f"{side.name} has {has}. The pool is: {show_faces(side.dice)}.")
    return replace(side, dice=tuple(left.elements()))
