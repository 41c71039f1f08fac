"""Makes a campaign: the towns, the roads between them, a vision in each, and what to ask afterwards."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from townforge.chance import Chance
from townforge.errors import UserError
from townforge.forge.books.circuit import Recent, forge_circuit
from townforge.forge.names import tidy_name
from townforge.forge.roller import Roller
from townforge.forge.stats.npcs import forge_npcs
from townforge.forge.towns.campaign import thread_from
from townforge.forge.towns.fingerprints import stamped
from townforge.forge.visions.encounter import forge_encounter
from townforge.model.book import MOST_TOWNS, Book, Campaign, Chapter, Visit
from townforge.model.saved import LONGEST_NAME
from townforge.model.town import Town, prose_faults
from townforge.model.trouble import RUNGS
from townforge.packs.pack import Pack
from townforge.packs.rows import Row
from townforge.packs.setting import Word
from townforge.prose.tokens import Token, capitalise, escape
from townforge.saves.book import chapter_files

GAMES = ("book", "encounter")
"""The folders of tables that a book rolls on, besides its setting."""
TOWNS = 12
SPARE_BATCHES = 2
SPARE_TRIALS = 2
"""Fewer than an encounter has alone: the rest are seldom reached, and would fill a page of every chapter."""
LONGEST_SEED = LONGEST_NAME - 20
"""Leaves room for what is added to make each town's own seed."""


def forge_book(
    pack: Pack,
    seed: str,
    *,
    towns: int | Sequence[Town] = TOWNS,
    title: str | None = None,
    author: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Campaign:
    """A campaign of so many new towns, or of these towns in this order. `progress` hears how many of how many."""
    count, seed = towns if isinstance(towns, int) else len(towns), tidy_name(seed, "seed")
    if not 1 <= count <= MOST_TOWNS:
        raise UserError(f"A book holds 1 to {MOST_TOWNS:,} towns, not {count:,}.")
    if len(seed) > LONGEST_SEED:
        raise UserError(f"A book's seed is at most {LONGEST_SEED} characters. Give a shorter one.")
    title, author = title if title is None else tidy_name(title, "title"), author and tidy_name(author, "name")
    words = {word.id: word.text for word in pack.rows("words", Word)}
    roller = Roller(pack, Chance(seed) / "book", words | {"town": Token("town")})

    route = _threaded(forge_circuit(pack, seed, count) if isinstance(towns, int) else towns, roller / "threads")
    if isinstance(towns, int):
        route = (stamped(town) for town in route)  # So that rerolls do not take a thread for the GM's own.
    stops, scenes = [], Recent()
    for number, town in enumerate(route, 1):
        encounter = None
        if town.troubles and town.people:
            own_seed = f"{seed}-vision-{number}"
            encounter = forge_encounter(pack, own_seed, town=town, spares=SPARE_TRIALS, recent=scenes.latest())
            scenes.note(encounter.scene_ids)
        stops.append((town, encounter))
        if progress:
            progress(number, count)

    visits: list[Visit] = []
    for (town, encounter), files in zip(stops, chapter_files(town.name for town, _ in stops), strict=True):
        chapter = Chapter(
            town=files[0],
            encounter=files[1] if encounter else "",
            journey=capitalise(_dealt(roller, "book_journeys", town)) if visits else "",
            road=_road(roller, town, visits[-1].town if visits else None),
            questions=_questions(roller, town, last=len(visits) == count - 1),
        )
        visits.append(Visit(chapter, town, encounter))

    has_dice = "npc_stats" in pack.tables
    npcs = forge_npcs(pack, f"{seed}-spares", batches=SPARE_BATCHES, name="Spare proto-NPCs") if has_dice else None
    book = Book(
        name=title or _dealt(roller / "title", "book_titles", visits[-1].town)[:LONGEST_NAME],
        seed=seed,
        author=author or "",
        rules=has_dice,
        npcs="spares/npcs.yaml" if npcs else "",
        chapters=[visit.chapter for visit in visits],
    )
    return Campaign(book, visits, npcs)


def _threaded(towns: Iterable[Town], roller: Roller) -> Iterator[Town]:
    """Gives a thread from the town before to each that has none. No row comes twice while another would fit."""
    last = None
    for number, town in enumerate(towns):
        if last and not town.thread:
            if not (thread := thread_from(last, town, roller)):
                roller = roller / number
                thread = thread_from(last, town, roller)
            if not any(prose_faults(Town(name=town.name, thread=thread), town.teller())):
                town = town.but(thread=thread)
        yield (last := town)


def _dealt(roller: Roller, table: str, town: Town, who: str = "") -> str:
    """The table's next row, as finished text. A town that was written by hand may lack the usual landmarks."""
    teller = town.teller()
    lacking = {mark.id: mark.text for mark in roller.pack.rows("landmarks", Row) if mark.id not in town.places}
    living = {name: escape(name) for name in ("works", "goods", "holding", "blight") if name not in teller.phrases}
    return str(teller.tell(roller.pieces(roller.deal(table, Row).text, lacking | living | {"self": Token(who)})))


def _road(roller: Roller, town: Town, last: Town | None) -> str:
    """The country, then something met on the way: a kindness where the campaign eases, or else a hard question."""
    met = "book_departures" if last is None else "book_respites" if town.height < last.height else "book_wayside"
    return f"{_dealt(roller, f'book_country_{town.ground.land}', town)} {_dealt(roller, met, town)}"


def _questions(roller: Roller, town: Town, last: bool) -> list[str]:
    """About someone who did wrong, someone else, the rung that was reached, the party, and the road ahead."""
    people = {who: town.people[who] for who in town.principals()}
    grown = {who: person for who, person in people.items() if person.grown}
    culprits = [who for who, person in grown.items() if person.alive and person.excuse]
    victims = [who for who, person in people.items() if not person.alive and person.home]
    others = [who for who, person in grown.items() if person.alive and person.wants and not person.excuse]
    about = {"culprit": culprits, "victim": victims} if victims else {"culprit": culprits, "petitioner": others}
    asked = [_dealt(roller, f"book_ask_{kind}", town, roller.chance.pick(ids)) for kind, ids in about.items() if ids]
    tables = [*([RUNGS[town.height]] if town.troubles else []), "party", "ending" if last else "onward"]
    return asked + [_dealt(roller, f"book_ask_{table}", town) for table in tables]
