import html
import io
import json
import re
import subprocess
from xml.etree import ElementTree

import pikepdf
import pytest
from markdown_it import MarkdownIt

from townforge.draw.relations import faults, lay_out
from townforge.errors import UserError
from townforge.model.people import Person, Tie
from townforge.model.places import Place
from townforge.record import map_prose
from townforge.render.files import render_files
from townforge.render.handout import FORMATS, Style
from townforge.render.town.maps import drawn_people, relations

PUBLIC = ("summary", "season", "arrival", "letter", "rumours", "words")
AWKWARD = "<b>&amp; *a* _b_ | `c` [d](file:///etc/passwd) {{ 7*7 }} {% x %} \\ #tag ~~e~~ <img src=x> Zoë"


def files(town, *formats, **style):
    return render_files(town, Style(formats, **style)).files


def pdf_text(content):
    return subprocess.run(["pdftotext", "-", "-"], input=content, capture_output=True, check=True).stdout.decode()


def seen_by_players(town):
    return {name: content for name, content in files(town, "md", "html", "pdf").items() if name.startswith("players")}


def test_the_gms_handout_has_every_section(forge):
    town = forge(stage="priesthood")
    page, tell = files(town, "md")["gm.md"].decode(), town.teller().plain
    trouble = town.troubles[0]
    lines = [town.arrival, trouble.demons, trouble.if_nobody_comes, *trouble.questions]
    lines += [text for stage in trouble.stages for text in (stage.text, stage.shows, stage.clues[0].find)]
    lines += [text for who in town.principals() for text in (town.people[who].wants, town.people[who].hides)]
    assert [line for line in lines if tell(line) not in page.replace("\\", "")] == []
    assert all(words in page for words in ("4d10", "Proto-NPCs", "(gm-ties.svg)", "(gm-map.svg)", town.spare_names[0]))


def test_the_gm_is_told_when_a_letter_is_older_than_the_killing(forge):
    stale, fresh = (forge(stage="murder", beats=(beat,)) for beat in ("grief-substitute", "water-at-the-gate"))
    assert b", sent before the killing:**" in files(stale, "md")["gm.md"]
    assert b", sent " not in files(fresh, "md")["gm.md"].partition(b"have a letter")[2].partition(b":")[0]


def test_someone_long_dead_has_an_entry_only_if_there_is_more_to_say(forge):
    town = forge(stage="pride", beats=("grief-monument",))
    who = next(who for who in town.principals() if not town.people[who].alive)
    noted = town.but(people=town.people | {who: town.people[who].but(notes="Sang alto.")})
    entry = f"**{town.people[who].name}**, dead".encode()
    assert entry not in files(town, "md")["gm.md"]
    assert entry in files(noted, "md")["gm.md"]


def test_no_secret_changes_a_byte_of_the_players_files(forge):
    town = forge(stage="priesthood", troubles=2)

    def mark(address, text):
        is_public = address[0] in PUBLIC or (address[0] == "places" and address[-1] == "name")
        return text if is_public else f"MARKER {text}"

    first, second = town.principals()[:2]
    marked = map_prose(town, mark)
    people = {who: each.but(notes="MARKER", wants="MARKER") for who, each in reversed(marked.people.items())}
    marked = marked.but(
        seed="MARKER",
        notes="MARKER",
        topics=["MARKER"],
        thread="MARKER",
        letter=marked.letter.but(sent="MARKER"),
        troubles=marked.troubles[::-1],
        people=people | {"spy": Person(name="MARKER Spy", secret=True, home="den", spouses=[first])},
        places={"den": Place(name="the $spy house"), "cave": Place(name="A MARKER", kind="wild", secret=True)}
        | marked.places,
        ties=[
            Tie(source=first, to=second, kind="MARKER"),
            Tie(source="spy", to=first, kind="x", secret=False),
            *town.ties[::-1],
        ],
        rumours=[each.but(true=each.false, false=each.true) for each in reversed(town.rumours)],
    )
    assert b"MARKER" in files(marked, "md")["gm.md"]
    plain = seen_by_players(town)
    assert len(plain) == 4
    assert [name for name, content in seen_by_players(marked).items() if content != plain[name]] == []


def test_the_players_see_every_household_and_a_hidden_death_as_life(forge):
    town = forge(stage="sin")
    who = town.principals()[0]
    page = files(town, "md")["players.md"]
    assert all(each.name.encode() in page for each in town.people.values() if each.alive and not each.secret)
    for hidden in (True, False):
        dead = town.but(people=town.people | {who: town.people[who].but(alive=False, death_hidden=hidden)})
        assert (files(dead, "md")["players.md"] == page) == hidden


def test_awkward_text_prints_as_typed_in_every_format(forge):
    town = forge()
    who = town.principals()[0]
    person = town.people[who].but(name=AWKWARD, wants=AWKWARD, alive=True)
    made = files(town.but(name=AWKWARD, notes=AWKWARD, people=town.people | {who: person}), *FORMATS)
    pages = [MarkdownIt("gfm-like", {"linkify": False}).render(made["gm.md"].decode()), made["gm.html"].decode()]
    for page in pages:
        assert "<img src=x" not in page
        assert 'href="file' not in page
        assert html.unescape(re.sub(r"<[^>]+>", "", page)).count(AWKWARD) >= 6
    assert "".join(AWKWARD.split()) in "".join(pdf_text(made["gm.pdf"]).split())
    assert json.loads(made["town.json"])["notes"] == AWKWARD
    assert "{{ 7*7 }}" in " ".join(ElementTree.fromstring(made["gm-ties.svg"]).itertext())


@pytest.mark.parametrize(("paper", "width"), [("letter", 612), ("a4", 595)])
def test_the_pdf_is_a_few_pages_with_bookmarks_and_the_town_on_the_first(forge, paper, width):
    town = forge(stage="murder")
    content = files(town, "pdf", paper=paper)["gm.pdf"]
    with pikepdf.open(io.BytesIO(content)) as pdf, pdf.open_outline() as outline:
        assert 4 <= len(pdf.pages) <= 7
        assert round(float(pdf.pages[0].mediabox[2])) == width
        assert "What is wrong" in [item.title for item in outline.root[0].children]
    first_page = " ".join(pdf_text(content).split("\f")[0].split())
    assert all(town.people[who].name in first_page for who in town.principals() if town.people[who].alive)


def test_html_stands_alone_and_every_link_has_its_entry(forge):
    page = files(forge(troubles=2), "html")["gm.html"].decode()
    links = set(re.findall(r'href="#([^"]+)"', page))
    assert links
    assert links <= set(re.findall(r'id="([^"]+)"', page))
    assert not re.search(r'src="(?!data:)|url\("(?!data:)|href="(?!#)', page)


def test_json_has_the_promised_keys_and_finished_text(forge):
    data = json.loads(files(forge(), "json")["town.json"])
    assert {"id", "name", "given", "age", "pronouns", "alive", "parents", "spouses", "wants"} <= data["people"][
        0
    ].keys()
    assert {"from", "to", "kind", "secret", "romantic"} <= data["ties"][0].keys()
    assert {"stage", "beat", "people", "text", "shows"} <= data["troubles"][0]["stages"][0].keys()
    assert (data["seed"], bool(data["troubles"][0]["if_nobody_comes"])) == ("elm", True)
    assert not re.search(r"\$[a-z]", json.dumps(data))


def test_a_town_keeps_its_map_when_its_text_is_edited(forge):
    town = forge()
    edited = town.but(name="Other", notes="More.", arrival="Dusk.")
    assert files(edited, "md")["gm-map.svg"] == files(town, "md")["gm-map.svg"] != files(forge(2), "md")["gm-map.svg"]


def test_nearly_every_relationship_map_is_clean(forge):
    towns = [forge(f"map-{seed}") for seed in range(100)]
    assert sum(not faults(lay_out(*relations(town, drawn_people(town)))) for town in towns) >= 95


def test_ones_own_templates_override_ours_and_fetch_nothing(forge, tmp_path):
    (tmp_path / "town").mkdir()
    (tmp_path / "private.txt").write_text("PRIVATE")
    (tmp_path / "town/players.j2").write_text(
        f'Mine: {{{{ name }}}} <a rel="attachment" href="{(tmp_path / "private.txt").as_uri()}">x</a>'
    )
    (tmp_path / "custom.css").write_text("h1 { color: teal }")
    made = files(forge(name="Elm"), "md", "html", "pdf", templates=tmp_path)
    assert made["players.md"].startswith(b"Mine: Elm")
    assert b"color: teal" in made["gm.html"]
    assert b"EmbeddedFile" not in made["players.pdf"]
    with pikepdf.open(io.BytesIO(made["players.pdf"])) as pdf:
        assert not [
            each for each in pdf.objects if isinstance(each, pikepdf.Stream) and b"PRIVATE" in each.read_bytes()
        ]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("town/gm.j2", "ok\n{{ town.nmae }}", r"gm.j2:2: .*nmae"),
        ("town/gm.j2", "ok\n\n{% if %}", r"gm.j2:3: "),
        ("town/gn.j2", "ok", "Did you mean town/gm.j2"),
    ],
)
def test_a_broken_template_is_named_by_line(forge, tmp_path, name, text, message):
    (tmp_path / "town").mkdir()
    (tmp_path / name).write_text(text)
    with pytest.raises(UserError, match=message):
        files(forge(), "md", templates=tmp_path)
