"""A town's graph as GraphML, for Gephi, yEd and their like."""

from io import BytesIO

import networkx as nx

from townforge.model.kin import Graph
from townforge.model.town import Town
from townforge.render.town.maps import map_key


def graphml_files(town: Town) -> dict[str, bytes]:
    tell, key, principals, own = town.teller().plain, map_key(town), set(town.principals()), town.graph()
    graph: Graph = nx.MultiDiGraph(name=town.name)
    for who, person in town.people.items():
        facts = {
            "label": person.name,
            "age": person.age,
            "calling": person.calling,
            "home": key[person.home].name if person.home else "",
            "principal": who in principals,
            "secret": person.secret,
            "wants": tell(person.wants),
            "hides": tell(person.hides),
        }
        graph.add_node(who, **own.nodes[who] | {name: fact for name, fact in facts.items() if fact not in (None, "")})
    # The writer takes an edge's key as its id, which GraphML needs to be unique in the whole file.
    for number, (source, to, data) in enumerate(own.edges(data=True)):
        graph.add_edge(source, to, f"e{number}", **{"label": data["kind"], "secret": False, "romantic": False} | data)
    file = BytesIO()
    nx.write_graphml_xml(graph, file)
    return {"town.graphml": file.getvalue()}
