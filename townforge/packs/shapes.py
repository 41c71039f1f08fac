"""Which shape each table's rows have. A table that is not named here holds plain rows."""

from townforge.packs import dogs, encounter, morals
from townforge.packs.beats import Beat, Fact
from townforge.packs.rows import Entry
from townforge.packs.setting import (
    HomeName,
    Household,
    Landmark,
    Living,
    Office,
    RungRow,
    Season,
    Size,
    Thread,
    Trade,
    Word,
)

SHAPES: dict[str, type[Entry]] = {
    "beats": Beat,
    "facts": Fact,
    "home_names": HomeName,
    "households": Household,
    "landmarks": Landmark,
    "livings": Living,
    "offices": Office,
    "rungs": RungRow,
    "seasons": Season,
    "sizes": Size,
    "threads": Thread,
    "trades": Trade,
    "words": Word,
    **dogs.SHAPES,
    **encounter.SHAPES,
    **morals.SHAPES,
}
