"""The way in to the tables."""

from collections.abc import Sequence
from pathlib import Path

from townforge.errors import refuse
from townforge.packs.check import check_pack
from townforge.packs.pack import Pack, read_pack

DEFAULT_SETTING = "frontier"


def load_pack(
    setting: str = DEFAULT_SETTING,
    folders: Sequence[Path] = (),
    avoid: Sequence[str] = (),
    games: Sequence[str] | None = (),
) -> Pack:
    """Tables that are ready to roll on. The shipped ones are checked by the tests; a GM's own are checked here."""
    pack = read_pack(setting, folders, None if folders else games)
    refuse(check_pack(pack) if folders else pack.problems)
    return pack.avoiding(avoid)
