"""Founds the place itself: its name, living, season and landmarks."""

from collections.abc import Collection

from townforge.forge.names import new_name, tidy_name
from townforge.forge.roller import Roller
from townforge.forge.towns.order import TownOrder
from townforge.model.places import Ground, Place
from townforge.model.town import Town
from townforge.model.trouble import Rumour
from townforge.packs.pack import Pack
from townforge.packs.setting import Landmark, Living, Season, Size, Word
from townforge.prose.tokens import free_id

LOCAL_RUMOURS = 2
LAST_SURVEY = 99_999


def possible_grounds(pack: Pack) -> dict[frozenset[str], list[tuple[Living, Season]]]:
    """Each living in each season, by what it offers a story."""
    grounds: dict[frozenset[str], list[tuple[Living, Season]]] = {}
    for living in pack.rows("livings", Living):
        for season in pack.rows("seasons", Season):
            grounds.setdefault(frozenset([*living.has, *season.has]), []).append((living, season))
    return grounds


def found_town(order: TownOrder, size: Size, needs: Collection[str], roller: Roller) -> Town:
    """A town with nobody in it yet, on ground that has all that its story needs."""
    pack, chance = roller.pack, roller.chance
    choices = [pair for has, pairs in possible_grounds(pack).items() if has.issuperset(needs) for pair in pairs]
    living, season = chance.weighted(choices, (living.weight * season.weight for living, season in choices))
    roller.noted("livings", living)
    words = {word.id: word.text for word in pack.rows("words", Word)}
    words |= {"goods": living.goods, "holding": living.holding, "blight": chance.pick(living.blights)}
    places = {mark.id: Place(name=mark.text, kind=mark.kind) for mark in pack.rows("landmarks", Landmark)}
    places["works"] = living.works
    for place in living.places:
        places[free_id(place.name, {"town", *places, *words})] = place
    families = {"families": chance.pick(size.families)}
    return Town(
        name=new_name(roller / "name", "town_names", (), order.taken_names)
        if order.name is None
        else tidy_name(order.name),
        seed=order.seed,
        setting=pack.setting,
        summary=roller.expand(chance.pick(living.summaries), families),
        season=roller.expand(living.seasons.get(season.id, ""), families),
        places=places,
        rumours=[
            Rumour(true=roller.expand(text, families)) for text in chance.shuffled(living.rumours)[:LOCAL_RUMOURS]
        ],
        ground=Ground(
            survey=(chance / "survey").between(2, LAST_SURVEY),
            land=living.land,
            water=living.water,
            plan=size.plan,
            houses=size.houses,
            living=living.id,
            has=[*living.has, *season.has],
        ),
        words={name: roller.expand(text) for name, text in words.items()},
        avoid=list(pack.avoid),
    )
