"""Finds what is wrong with tables, without rolling on them."""

from collections.abc import Iterator

import networkx as nx

from townforge.errors import Problem, UserError, suggest
from townforge.packs.check_beats import beat_problems
from townforge.packs.ladder import LADDERS
from townforge.packs.pack import Pack
from townforge.packs.rows import Entry
from townforge.packs.setting import LIVING_NAMES, Landmark, Living, Trade, Word
from townforge.packs.table import Table
from townforge.prose.telling import token_fault
from townforge.prose.tokens import tokens_in
from townforge.record import prose_in
from townforge.yamlfile import Spot

DEEPEST_REFERENCE = 50


def town_names(pack: Pack) -> list[str]:
    """The tokens that any row may use in a town."""
    return [*LIVING_NAMES, *pack.by_id("words", Word), *pack.by_id("landmarks", Landmark)]


def check_pack(pack: Pack) -> list[Problem]:
    """Every problem, in file order. Tables that do not read are left out of the checks between tables."""
    problems, sound = list(pack.problems), {}
    for name, table in pack.tables.items():
        try:
            table.located  # noqa: B018
        except UserError as error:
            problems += error.problems
            sections = table.sections if _reads(Table(name, [], table.stories)) else table.own
            table = Table(name, [section for section in sections if _reads(Table(name, [section]))])
        sound[name] = table if _reads(table) else Table(name)
    pack = Pack(pack.setting, sound)
    phrases = {*town_names(pack), *pack.tables}
    for table in pack.tables.values():
        problems += _row_problems(pack, table, phrases)
    problems += [*_reference_problems(pack), *_living_problems(pack), *beat_problems(pack, phrases)]
    return sorted(set(problems))


def _reads(table: Table) -> bool:
    try:
        table.located  # noqa: B018
    except UserError:
        return False
    return True


def _row_problems(pack: Pack, table: Table, phrases: set[str]) -> Iterator[Problem]:
    roles = table.roles
    if table.sections and not table.located:
        yield table.sections[0].spot.problem(f"The table '{table.name}' has no rows. Add one, or remove it.")
    for row, spot in table.located:
        for key, other, names in (("topics", "topics", row.topics), *row.refers()):
            ids = pack.by_id(other, Entry) if names else {}
            for name in names:
                if name not in ids:
                    yield spot.at(key).problem(f"'{name}' is not in the {other} table.{suggest(name, ids)}")
        if table.name in LADDERS:
            continue
        known = phrases.union(row.local_names()) if row.local_names() else phrases
        for address, text in prose_in(row).items():
            for token in tokens_in(text):
                if fault := token_fault(token, roles, known, "a table, or a role of this one"):
                    yield spot.at(*address).problem(fault)
                elif token.name in pack.tables and token.name not in (*roles, *row.local_names()):
                    for role in pack.tables[token.name].roles:
                        if role not in roles:
                            yield spot.at(*address).problem(
                                f"${token.name} names ${role}. Add it to this table's roles."
                            )


def _references(pack: Pack) -> Iterator[tuple[str, str, Spot]]:
    words = town_names(pack)
    for name, table in pack.tables.items():
        shadowed = {*words, *table.roles}
        row: Entry
        for row, spot in table.located:
            for token in tokens_in(row.headline):
                if token.name in pack.tables and token.name not in shadowed:
                    yield name, token.name, spot


def _reference_problems(pack: Pack) -> Iterator[Problem]:
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_edges_from((source, target, {"spot": spot}) for source, target, spot in _references(pack))
    for group in nx.strongly_connected_components(graph):
        if len(group) > 1 or graph.has_edge(min(group), min(group)):
            cycle = nx.find_cycle(graph.subgraph(group), min(group))
            path = " -> ".join([*(edge[0] for edge in cycle), cycle[0][0]])
            yield graph.edges[cycle[-1]]["spot"].problem(
                f"These tables roll each other for ever: {path}. Break the loop."
            )
    if nx.is_directed_acyclic_graph(graph) and len(chain := nx.dag_longest_path(graph)) > DEEPEST_REFERENCE:
        message = f"Tables refer to each other {len(chain)} deep from here. The limit is {DEEPEST_REFERENCE}."
        yield graph.edges[chain[0], chain[1]]["spot"].problem(message)


def _living_problems(pack: Pack) -> Iterator[Problem]:
    trades = {trade.text for trade in pack.rows("trades", Trade)}
    for living, spot in pack.tables.get("livings", Table("")).located:
        for trade in living.trades if isinstance(living, Living) else ():
            if trade not in trades:
                yield spot.at("trades").problem(
                    f"'{trade}' is not in the trades table.{suggest(trade, sorted(trades))}"
                )
