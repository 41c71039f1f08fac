"""Each export is parsed back, and every link in it is followed."""

import json
import re
from base64 import b64decode
from itertools import combinations
from pathlib import Path, PurePosixPath
from xml.etree import ElementTree

import networkx as nx
import pytest

from townforge.render.export import EXPORTS, export_files
from townforge.saves.store import read_saved, save
from townforge.yamlfile import parse_yaml

AWKWARD = """
name: ../CON
notes: '[[Nowhere]] @Macro[wipe] [[/r 1d6]] <script>x</script> $a and $b'
places:
  shed: 'the shed #2 | [old]'
people:
  a: {name: 'Ann [x] | #1 {y}', home: shed, wants: $b.full gone}
  b: {name: 'A/B: <i>?', spouses: a, wants: $a.full kept}
  c: {name: CON}
  d: {name: con}
  e: {name: '...'}
ties:
  - {from: a, to: b, kind: fears}
  - {from: b, to: a, kind: owes, secret: false}
"""


@pytest.fixture(scope="module", params=["rolled", "awkward", "empty"])
def town(request, forge):
    if request.param == "rolled":
        return forge("elm", stage="murder", troubles=2)
    return read_saved(parse_yaml(AWKWARD if request.param == "awkward" else "name: Bare", "town.yaml"))


def texts(town, to):
    return {PurePosixPath(name): content.decode() for name, content in export_files(town, to).items()}


def test_obsidian_has_a_note_for_everyone_and_every_link_resolves(town):
    files = texts(town, "obsidian")
    notes = [path.stem for path in files if path.suffix == ".md"]
    assert len({name.lower() for name in notes}) == 1 + len(town.people) + len(town.places)
    assert not any(re.search(r'[<>:"|?*\\]|^\.|^(?i:con)\.', part) for path in files for part in path.parts)
    [canvas] = (json.loads(text) for path, text in files.items() if path.suffix == ".canvas")
    prose = "\n".join(
        [*(text for path, text in files.items() if path.suffix == ".md"), *(n["text"] for n in canvas["nodes"])]
    )
    linked = {target.removesuffix("\\") for target in re.findall(r"\[\[([^\]|]*)", prose)}
    assert linked == set(notes[1:])
    assert all(PurePosixPath("obsidian", file) in files for file in re.findall(r"!\[.*?\]\((.*?)\)", prose))
    assert not re.search(r"[\x01\x02]|^\|.*\[\[[^\]\\]*\|", prose, re.MULTILINE)


def test_the_canvas_joins_cards_that_do_not_overlap(town):
    [canvas] = (json.loads(text) for path, text in texts(town, "obsidian").items() if path.suffix == ".canvas")
    nodes = {node["id"]: node for node in canvas["nodes"]}
    assert len(nodes) == len(canvas["nodes"]) >= len(town.principals())
    assert all(type(node[key]) is int for node in nodes.values() for key in ("x", "y", "width", "height"))
    assert all({edge["fromNode"], edge["toNode"]} <= nodes.keys() for edge in canvas["edges"])
    assert {tie.words for tie in town.ties if tie.secret} <= {edge["label"] for edge in canvas["edges"]}
    for one, other in combinations(nodes.values(), 2):
        assert abs(one["x"] - other["x"]) >= one["width"] or abs(one["y"] - other["y"]) >= one["height"]


def test_foundry_journals_have_the_v11_shape_and_every_link_resolves(town):
    for path, text in texts(town, "foundry").items():
        journal, for_gm = json.loads(text), "gm" in path.name
        ids = [page["_id"] for page in journal["pages"]]
        assert journal["_stats"] == {"coreVersion": "11.306"} and len(set(ids)) == len(ids) > 0
        for page in journal["pages"]:
            assert re.fullmatch("[A-Za-z0-9]{16}", page["_id"]) and page["name"].strip()
            assert page["ownership"] == {"default": 0 if for_gm else 2}
            ElementTree.fromstring("<page>" + re.sub("<(br|img)[^>]*>", "", page["text"]["content"]) + "</page>")
        linked = set(re.findall(r"@UUID\[\.(\w+)\]\{[^{}]+\}", text))
        assert linked <= set(ids) and len(linked) == (len(town.people) + len(town.places) if for_gm else 0)
        assert not re.search(r"<script|@Macro\[|\[\[|<a ", text)


def test_the_players_journal_holds_no_secret(forge):
    town = forge("ash", stage="murder")
    hidden = next(iter(town.people))
    town = town.but(people=town.people | {"spy": town.people[hidden].but(name="Zed Quorn", secret=True)})
    gm, players = (
        " ".join(page["text"]["content"] for page in json.loads(text)["pages"])
        for text in texts(town, "foundry").values()
    )
    players += "".join(b64decode(picture).decode() for picture in re.findall('base64,([^"]*)', players))
    prose = [stage.text for stage in town.troubles[0].stages] + [person.hides for person in town.people.values()]
    secrets = ["Zed Quorn", *(run for text in prose for run in re.findall(r"(?<= )[a-z ]{30,}", text))]
    assert len(secrets) > 5
    assert [secret for secret in secrets if secret not in gm or secret in players] == []


def test_graphml_reads_back_as_the_towns_graph(town):
    [text] = texts(town, "graphml").values()
    graph = nx.parse_graphml(text, force_multigraph=True)
    assert dict(graph.nodes(data="label")) == {who: person.name for who, person in town.people.items()}
    assert sorted(graph.edges(data="kind")) == sorted(town.graph().edges(data="kind"))
    assert len({key for _, _, key in graph.edges(keys=True)}) == len(graph.edges)


def test_exporting_again_keeps_a_note_that_the_gm_has_written_on(cli, forge):
    folder = save(forge("elm", name="Candlewick"), Path("output")).parent
    assert [cli("export", folder, "--to", to).code for to in EXPORTS] == [0, 0, 0]
    (folder / "obsidian/Candlewick.md").write_text("Mine.")
    assert "Candlewick.edited-1.md" in cli("export", folder, "--to", "Obsidian").err
    assert (folder / "obsidian/Candlewick.edited-1.md").read_text() == "Mine."
    assert "Did you mean foundry?" in cli("export", folder, "--to", "fondry").err
