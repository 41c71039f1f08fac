"""townforge play encounter"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from townforge.cli import options as o
from townforge.cli.encounter import Antithesis, Ground, Thesis

EXAMPLES = o.examples(
    "play encounter --player Ann:8 --player Bo:12:open-minded,deep-lore",
    "play encounter output/the-last-sheaf --player Cy:6-8:unwavering --auto",
    "play encounter --thesis Purity --antithesis Insolence --player Farsipal:8",
)


def encounter(
    file: Annotated[
        Path | None, Argument(metavar="[FILE]", help="A saved encounter. Without one, a new one is rolled.")
    ] = None,
    player: Annotated[
        list[str] | None,
        Option(metavar="WHO", help="NAME:NUMBER[:MODIFICATIONS[:IDEAL]], once for each of up to 12 players."),
    ] = None,
    thesis: Thesis = None,
    antithesis: Antithesis = None,
    ground: Ground = None,
    auto: Annotated[bool, Option("--auto", help="Roll everything, and ask nothing.")] = False,
    seed: o.Seed = None,
    setting: o.Setting = o.SETTING,
    tables: o.Tables = None,
    avoid: o.Avoid = None,
) -> None:
    """Run a spiritual encounter until every player reaches Synthesis."""
    from townforge.chance import Chance
    from townforge.cli.console import say
    from townforge.cli.encounter_table import Table, ask_for_players
    from townforge.errors import UserError
    from townforge.forge.shelf import Shelf
    from townforge.forge.visions.encounter import forge_encounter
    from townforge.forge.visions.ideals import opposed_to
    from townforge.model.encounter import Encounter
    from townforge.rules.encounter import ground_called
    from townforge.rules.seekers import parse_player, seat
    from townforge.saves.store import load_as

    if file and (thesis is not None or antithesis is not None or avoid):
        raise UserError("A saved encounter has its ideals and scenes already. Drop --thesis, --antithesis and --avoid.")
    saved = load_as(Encounter, file) if file else None
    chosen = None if ground is None else ground_called(ground)
    shelf = Shelf.of(setting, tables, avoid, games=("encounter",))
    pack, seed = shelf.pack, shelf.seed(seed)
    players = [parse_player(each) for each in player or ()] if player or auto else ask_for_players()

    ideals = [each.ideal for each in players if each.ideal]
    first = next(iter(ideals), None) if thesis is None else thesis
    if antithesis is None and ideals and not saved:
        antithesis = opposed_to(pack, seed, [*ideals, *filter(None, [thesis])])
    vision = saved or forge_encounter(pack, seed, thesis=first, antithesis=antithesis, ground=chosen or "plain")
    seekers = seat(vision.rules, players, vision.thesis.name, thesis_is_set=bool(saved or thesis))
    own = {
        ideal: vision
        if ideal == vision.thesis.name
        else forge_encounter(pack, seed, thesis=ideal, antithesis=vision.antithesis.name)
        for ideal in (seeker.thesis for seeker in seekers)
    }
    say(f"Seed: {seed}\n")
    Table(vision.but(ground=chosen or vision.ground), own, Chance(seed) / "dice", auto).play(seekers)
