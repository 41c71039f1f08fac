"""The graph of a town's people. It stores parents, spouses and ties; all other kin are worked out from those."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

import networkx as nx

from townforge.model.people import Person, Tie
from townforge.prose.pronouns import words_for

Graph: TypeAlias = "nx.MultiDiGraph[str]"

PARENT, SPOUSE = "parent", "spouse"


def build_graph(people: Mapping[str, Person], ties: Iterable[Tie] = ()) -> Graph:
    """A node for each person, a `parent` edge down to each child, `spouse` edges both ways, and an edge a tie."""
    graph: Graph = nx.MultiDiGraph()
    for who, person in people.items():
        graph.add_node(who, name=person.name, alive=person.alive, pronouns=person.pronouns)
    for who, person in people.items():
        for parent in person.parents:
            add_child(graph, parent, who)
        for spouse in person.spouses:
            marry(graph, who, spouse)
    for tie in ties:
        graph.add_edge(tie.source, tie.to, kind=tie.kind, label=tie.words, secret=tie.secret, romantic=tie.romantic)
    return graph


def add_child(graph: Graph, parent: str, child: str) -> None:
    graph.add_edge(parent, child, key=PARENT, kind=PARENT)


def marry(graph: Graph, one: str, other: str) -> None:
    graph.add_edge(one, other, key=SPOUSE, kind=SPOUSE)
    graph.add_edge(other, one, key=SPOUSE, kind=SPOUSE)


def parents(graph: Graph, who: str) -> list[str]:
    return [other for other in graph.predecessors(who) if graph.has_edge(other, who, PARENT)]


def children(graph: Graph, who: str) -> list[str]:
    return [other for other in graph.successors(who) if graph.has_edge(who, other, PARENT)]


def spouses(graph: Graph, who: str) -> list[str]:
    return [other for other in graph.successors(who) if graph.has_edge(who, other, SPOUSE)]


def siblings(graph: Graph, who: str) -> list[str]:
    found = (child for parent in parents(graph, who) for child in children(graph, parent) if child != who)
    return list(dict.fromkeys(found))


RELATIVES = {"spouse": spouses, "child": children, "parent": parents, "sibling": siblings}


def close_kin(graph: Graph, who: str) -> dict[str, str]:
    """Each close relative, and which of `RELATIVES` they are to this person."""
    return {other: bond for bond, find in RELATIVES.items() for other in find(graph, who)}


def kin_word(graph: Graph, who: str, bond: str) -> str:
    """'brother', for a sibling who goes by he."""
    return words_for(graph.nodes[who]["pronouns"])[bond]


def share_blood(graph: Graph, one: str, other: str) -> bool:
    """Whether two people are as close as first cousins."""

    def line(who: str) -> set[str]:
        elders = parents(graph, who)
        return {who, *elders, *(grand for elder in elders for grand in parents(graph, elder))}

    return not line(one).isdisjoint(line(other))
