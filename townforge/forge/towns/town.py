"""Makes a town, in the order that a GM would."""

from dataclasses import replace

from townforge.chance import Chance
from townforge.errors import UserError, one_of
from townforge.forge.names import tidy_name
from townforge.forge.roller import Roller, as_themselves
from townforge.forge.stats.npcs import with_stats
from townforge.forge.towns.campaign import thread_from
from townforge.forge.towns.dealing import deal_story
from townforge.forge.towns.fingerprints import pieces_of, stamped
from townforge.forge.towns.folk import Folk
from townforge.forge.towns.further import further_trouble
from townforge.forge.towns.ground import found_town
from townforge.forge.towns.neighbours import add_households, idle_ties, spare_names
from townforge.forge.towns.offshoots import offshoot
from townforge.forge.towns.order import TownOrder
from townforge.forge.towns.principals import with_guests_drawn_in, with_hooks, with_loose_ends_tied, with_values
from townforge.forge.towns.scenes import roll_details
from townforge.forge.towns.script import Climb
from townforge.forge.towns.settling import settle
from townforge.forge.towns.story import write_story
from townforge.forge.towns.troubles import Brew, first_trouble, judgment_of, required_beats
from townforge.model.town import Town
from townforge.model.trouble import RUNGS, Plot
from townforge.packs.beats import Beat
from townforge.packs.check import town_names
from townforge.packs.ladder import Ladder
from townforge.packs.pack import Pack
from townforge.packs.setting import RungRow, Size


def town_roller(pack: Pack, seed: str) -> Roller:
    """A roller whose prose keeps the tokens that a saved town can tell."""
    return Roller(pack, Chance(tidy_name(seed, "seed")), as_themselves(*town_names(pack)))


def _rungs_reached(order: TownOrder, roller: Roller) -> int:
    least = max((beat.height for beat in required_beats(roller.pack, order)), default=0)
    if order.challenge is not None:
        judgment = judgment_of(roller.pack, order.challenge).id
        least = max(
            least, min((beat.height for beat in roller.pack.rows("beats", Beat) if judgment in beat.tests), default=0)
        )
    if order.stage is None:
        return max(least, RUNGS.index(roller.roll("rungs", RungRow).id)) + 1
    height = RUNGS.index(one_of(order.stage, RUNGS, "stage"))
    if height < least:
        raise UserError(f"That beat or challenge needs a town that has reached {RUNGS[least]}. Ask for a later stage.")
    return height + 1


def forge_town(pack: Pack, order: TownOrder) -> Town:
    whole, (pack, order) = pack, deal_story(pack, order)
    roller = town_roller(pack, order.seed)
    size = pack.choice("sizes", Size, order.size, "size") if order.size else (roller / "size").roll("sizes", Size)

    folk, brew = first_trouble(
        pack, order, _rungs_reached(order, roller / "stage"), _guests(order), roller.chance / "trouble"
    )
    town = found_town(order, size, {need for beat in brew.script.beats for need in beat.needs}, roller / "ground")
    brews = [brew]
    climb = Climb(Ladder([]), [frozenset(town.ground.has)], recent=order.recent_beats)
    for index in range(1, order.troubles):
        chance = roller.chance / "trouble" / index
        if not (found := offshoot(pack, brews, folk, climb, chance)):
            roller = town_roller(whole, order.seed)
            found = further_trouble(whole, brews, folk, climb, chance)
        folk, brew = found
        brews.append(brew)

    folk = add_households(folk, size.households, roller / "households")
    players = list(dict.fromkeys(who for brew in brews for who in brew.cast.values()))
    town, ids = settle(town.but(people=dict(order.guests)), folk, players, roller / "folk", order.taken_names)
    town = town.but(ties=idle_ties(town, {ids[who] for who in players}, roller / "ties"))

    plots = []
    for index, brew in enumerate(brews):
        steps = roll_details(brew.script, roller / "details" / index)
        plots.append((Plot(steps=steps, cast={slot: ids[who] for slot, who in brew.cast.items()}), brew.reached))
    town = with_guests_drawn_in(write_story(town, plots, roller / "story"), order.guests, roller / "guests")
    town = with_loose_ends_tied(town, roller / "loose ends")
    town = with_hooks(town, roller / "hooks")
    town = with_values(with_stats(town, roller / "stats"), roller / "values")
    town = town.but(
        spare_names=spare_names(town, roller / "spare names"),
        thread=thread_from(order.after, town, roller / "thread") if order.after else "",
        challenge=_challenge(pack, order, brews[0]),
    )
    return stamped(town, _own_text(town, order))


def _guests(order: TownOrder) -> Folk:
    """Guests who give the same `home` share one, which is named once they are settled."""
    return Folk.of({who: each.but(home=each.home and f"#{each.home}") for who, each in order.guests.items()})


def _challenge(pack: Pack, order: TownOrder, brew: Brew) -> str:
    if order.challenge is None:
        return ""
    judgment = judgment_of(pack, order.challenge)
    rungs = [beat.rung for beat in brew.script.beats[: brew.reached] if judgment.id in beat.tests]
    return f"{judgment.text} ({', '.join(rungs)})"


def _own_text(town: Town, order: TownOrder) -> set[str]:
    """What the GM typed, which stays theirs even where the story has added to it."""
    typed = {(who, key) for who, each in order.guests.items() for key in each.plain()}
    pieces = pieces_of(town) if typed else {}
    own = {text for address, text in pieces.items() if address[0] == "people" and address[1:3] in typed}
    return own | {town.name} if order.name else own


def forge_seeded(order: TownOrder, pack: Pack, seed: str) -> Town:
    """One of many towns made to the same order."""
    return forge_town(pack, replace(order, seed=seed))
