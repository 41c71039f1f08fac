"""A setting's tables, with the GM's own laid over them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from importlib.resources import files
from itertools import accumulate
from pathlib import Path
from typing import Any, TypeVar

from townforge.errors import Problem, UserError, one_of, refuse, suggest
from townforge.packs.rows import Entry, Row
from townforge.packs.table import Header, Section, Table
from townforge.record import Record, Words, read_record
from townforge.yamlfile import Keyed, Spot, plain_key, read_yaml

E = TypeVar("E", bound=Entry)

SHIPPED = Path(str(files("townforge.tables")))
SETTING_FILE = "setting.yaml"
GAMES = "games"
STORIES = "stories"
STORY_TABLES = ("beats", "offshoots", "facts")


class Setting(Record):
    """The file that makes a shipped folder a setting."""

    includes: Words[str] = []


@dataclass(repr=False)
class Pack:
    setting: str
    tables: dict[str, Table]
    avoid: tuple[str, ...] = ()
    stories: dict[str, Path] = field(default_factory=dict)
    """The folder of each shipped story, if they hold all the beats that there are."""
    problems: list[Problem] = field(default_factory=list)
    """Files that could not be read. Only `tables check` carries on past them."""
    tally: Counter[tuple[str, str]] | None = None
    """How often each row has come up, by table and row, while an audit is counting."""
    _rows: dict[str, list[Any]] = field(default_factory=dict)
    _ids: dict[str, dict[str, Any]] = field(default_factory=dict)
    _narrowed: dict[str, "Pack"] = field(default_factory=dict)
    _totals: dict[str, list[float]] = field(default_factory=dict)

    def table(self, name: str) -> Table:
        if name not in self.tables:
            raise UserError(f"There is no table called '{name}'.{suggest(name, self.tables)}")
        return self.tables[name]

    def rows(self, name: str, shape: type[E]) -> list[E]:
        """A table's rows, less those on an avoided topic. A table that the setting lacks has none."""
        if name not in self._rows:
            located = self.tables[name].located if name in self.tables else []
            self._rows[name] = [row for row, _ in located if not any(topic in self.avoid for topic in row.topics)]
        return self._rows[name]

    def by_id(self, name: str, shape: type[E]) -> dict[str, E]:
        if name not in self._ids:
            self._ids[name] = {row.id: row for row in self.rows(name, shape)}
        return self._ids[name]

    def choice(self, name: str, shape: type[E], word: str, what: str) -> E:
        """The row whose id a user typed."""
        rows = self.by_id(name, shape)
        return rows[one_of(word, rows, what)]

    def running_totals(self, name: str) -> list[float]:
        if name not in self._totals:
            self._totals[name] = list(accumulate(row.weight for row in self.rows(name, Entry)))
        return self._totals[name]

    def with_one_story(self, story: str) -> "Pack":
        """These tables without the other shipped stories, which then need not be read."""
        if story not in self._narrowed:
            read = partial(_story_sections, self.stories[story])
            tables = self.tables | {name: Table(name, self.tables[name].own, [read]) for name in STORY_TABLES}
            self._narrowed[story] = Pack(self.setting, tables, self.avoid)
        self._narrowed[story].tally = self.tally
        return self._narrowed[story]

    def unfiltered(self) -> "Pack":
        """These tables with no topic avoided, for retelling what a town already holds."""
        return Pack(self.setting, self.tables, (), self.stories) if self.avoid else self

    def avoiding(self, topics: Sequence[str]) -> "Pack":
        """These tables without some topics. `all` stands for every one."""
        known = [row.id for row in self.rows("topics", Row)]
        typed = [word for each in topics for word in each.split(",") if word.strip()]
        chosen = {one_of(word, [*known, "all"], "topic") for word in typed} | set(self.avoid)
        return Pack(self.setting, self.tables, tuple(topic for topic in known if chosen & {topic, "all"}), self.stories)


def settings() -> list[str]:
    return sorted(path.parent.name for path in SHIPPED.glob(f"*/{SETTING_FILE}"))


def read_pack(setting: str, folders: Sequence[Path] = (), games: Sequence[str] | None = ()) -> Pack:
    """Reads a setting, the named folders under `games/` (all of them for None), and then the GM's own folders."""
    setting = one_of(setting, settings(), "setting")
    includes = read_record(Setting, read_yaml(SHIPPED / setting / SETTING_FILE)).includes
    extras = [SHIPPED / GAMES] if games is None else [SHIPPED / GAMES / game for game in games]
    shipped = [*(SHIPPED / name for name in includes), *filter(Path.is_dir, extras), SHIPPED / setting]
    stories = {path.name: path for folder in shipped for path in sorted(folder.glob(f"{STORIES}/*/"))}
    readers: list[Callable[[str], list[Section]]] = [partial(_story_sections, path) for path in stories.values()]
    pack = Pack(setting, {name: Table(name, [], readers) for name in STORY_TABLES})
    for layer, folder in enumerate([*shipped, *folders]):
        for path in _table_files(folder):
            if layer < len(shipped) and path.parent in stories.values():
                continue
            try:
                _add_file(pack, path, layer)
            except UserError as error:
                pack.problems += error.problems
    if not (pack.tables["beats"].own or pack.tables["offshoots"].own):
        pack.stories = stories
    return pack


@cache
def _read_story(folder: Path) -> dict[str, Table]:
    story = Pack(folder.name, {})
    for path in _table_files(folder):
        _add_file(story, path, 0)
    return story.tables


def _story_sections(folder: Path, table: str) -> list[Section]:
    return _read_story(folder).get(table, Table(table)).own


def _table_files(folder: Path) -> list[Path]:
    if folder.is_file():
        return [folder]
    found = [
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in (".yaml", ".yml")
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and (path.name != SETTING_FILE or folder.parent != SHIPPED)
    ]
    if not found:
        cause = "There is no .yaml file in this folder" if folder.exists() else "There is no such folder"
        raise UserError(Problem(str(folder), 0, f"{cause}. Check the path, or start one with 'townforge tables new'."))
    return sorted(found, key=lambda path: path.parts)


def _sections(path: Path) -> Iterator[tuple[str, Spot]]:
    """A file holds tables by name, or else is one table, named after the file."""
    spot = read_yaml(path)
    if isinstance(spot.value, Keyed) and "rows" not in spot.value:
        yield from ((name, spot.at(name)) for name in spot.value)
    elif isinstance(spot.value, str):
        raise UserError(spot.problem("This is not a table. Start each row with a dash and a space."))
    elif spot.value is not None:
        yield plain_key(path.stem), spot


def _add_file(pack: Pack, path: Path, layer: int) -> None:
    problems = []
    for name, spot in _sections(path):
        if isinstance(spot.value, str):
            problems.append(
                spot.problem(f"'{name}' is not a table. Put its rows below it, each after a dash and a space.")
            )
            continue
        try:
            header = read_record(Header, spot)
        except UserError as error:
            problems += error.problems
            continue
        table = pack.tables.setdefault(name, Table(name))
        if header.replace:
            header = header.but(roles=header.roles or [role for each in table.own for role in each.header.roles])
            table.own, table.stories = [section for section in table.own if section.layer == layer], []
        table.own.append(Section(header, spot, layer))
    refuse(problems)
