"""The finished book, read back with other tools than those that made it."""

import multiprocessing
import re
import shutil
import subprocess
from dataclasses import replace

import pikepdf
import pytest

from townforge.errors import UserError
from townforge.forge.books.book import forge_book
from townforge.render.book import press
from townforge.render.book.build import build_book
from townforge.render.book.index import COLUMNS, LINES, Entry, index_parts
from townforge.render.handout import Style

TEXT = Style(("md", "html"))


@pytest.fixture(scope="module")
def campaign(pack):
    return forge_book(pack, "elm", towns=2, title="Salt & <Ash>", author="A. Keeper")


@pytest.fixture(scope="module")
def folder(campaign, tmp_path_factory):
    build_book(campaign, made := tmp_path_factory.mktemp("book"), jobs=2)
    return made


@pytest.fixture
def copy(folder, tmp_path):
    return shutil.copytree(folder, tmp_path / "copy")


def pages_of(pdf):
    """Each page's text, by its number."""
    text = subprocess.run(["pdftotext", "-raw", pdf, "-"], capture_output=True, check=True).stdout.decode()
    return dict(enumerate((" ".join(page.split()) for page in text.split("\f")[:-1]), 1))


def handouts(folder):
    return {path.name: path.read_bytes() for path in folder.glob("[bp]*.*")}


def with_town(campaign, **changes):
    first, *rest = campaign.visits
    return replace(campaign, visits=[replace(first, town=first.town.but(**changes)), *rest])


def check_numbers(campaign, path):
    """The contents and the index name the right pages, and their links lead there."""
    pages = pages_of(path)
    with pikepdf.open(path) as pdf:
        numbers = {page.obj.objgen: number for number, page in enumerate(pdf.pages, 1)}
        links = {
            number: {numbers[link.Dest[0].objgen] for link in page.get("/Annots", [])}
            for number, page in enumerate(pdf.pages, 1)
        }
        with pdf.open_outline() as outline:
            marks = {item.title: numbers[item.destination[0].objgen] for item in outline.root}
    assert all(text.endswith(f" {number}") for number, text in list(pages.items())[1:])
    titles = ["How to use this book", "The circuit", *(visit.town.name for visit in campaign.visits)]
    titles += ["Rules reference", "Rules for visions", "Spare proto-NPCs", "Index of people"]
    assert [title for title in marks if title in titles] == titles
    contents = subprocess.run(["pdftotext", "-layout", "-f", "3", "-l", "3", path, "-"], capture_output=True).stdout
    for title in titles:
        assert re.search(rf"{re.escape(title)} +{marks[title]}\n", contents.decode())
        assert title in pages[marks[title]]
    assert links[3] == {marks[title] for title in titles}

    index_pages = range(marks["Index of people"], len(pages) + 1)
    index, cited = " ".join(pages[number] for number in index_pages), set()
    for visit, after in zip(campaign.visits, titles[3:], strict=False):
        town = visit.town
        for person in (each for who, each in town.people.items() if each.alive or who in town.principals()):
            given, _, surname = person.name.rpartition(" ")
            cited.add(page := int(re.search(rf"{surname}, {given} ?{re.escape(town.name)} ?(\d+)", index)[1]))
            assert marks[town.name] <= page < marks[after]
            assert f"{person.name}," in pages[page]
        chapter = range(marks[town.name], marks[after])
        assert set().union(*(links[number] for number in chapter[1:])) <= set(chapter)
        assert visit.chapter.questions[-1] in pages[chapter[-1]]
    assert cited <= set().union(*(links[number] for number in index_pages))
    return pages


def test_contents_index_bookmarks_and_links_agree_with_the_pages(campaign, folder):
    pages = check_numbers(campaign, folder / "book.pdf")
    assert "Salt & <Ash>" in pages[1]
    assert "A. Keeper" in pages[1]


def test_after_an_edit_only_that_town_is_set_again_and_every_number_moves(campaign, folder, copy, monkeypatch):
    edited, set_again, real = with_town(campaign, notes="The goat knows. " * 400), [], press.set_part
    monkeypatch.setattr(press, "set_part", lambda style, job: set_again.append(job.part.id) or real(style, job))
    build_book(edited, copy, jobs=1)
    assert "chapter-1" in set_again
    assert set(set_again) <= {"chapter-1", "the-contents", "index-1"}
    pages = check_numbers(edited, copy / "book.pdf")
    assert len(pages) > len(pages_of(folder / "book.pdf"))
    assert "The goat knows." in " ".join(pages.values())


def test_a_damaged_proof_is_set_again_to_the_same_bytes(campaign, folder, copy):
    proof = min((copy / press.PROOFS).glob("*.pages"), key=lambda path: path.stat().st_size)
    proof.write_bytes(proof.read_bytes().replace(b"section", b"suction"))
    build_book(campaign, copy, jobs=1)
    assert handouts(copy) == handouts(folder)


def test_a_changed_template_reaches_pages_that_were_kept(campaign, tmp_path):
    for words in ("First words", "Second words"):
        own = tmp_path / words / "book"
        own.mkdir(parents=True)
        (own / "guide.j2").write_text(words)
        build_book(campaign, tmp_path / "out", replace(TEXT, templates=own.parent), jobs=1)
        assert words in (tmp_path / "out" / "book.md").read_text()


@pytest.mark.parametrize("stem", ["book", "players"])
@pytest.mark.parametrize(("suffix", "link"), [("html", r'href="#([^"]+)"'), ("md", r"\]\(#([^)]+)\)")])
def test_every_link_in_the_text_formats_has_one_anchor(folder, stem, suffix, link):
    text = (folder / f"{stem}.{suffix}").read_text()
    anchors, links = re.findall(r' id="([^"]+)"', text), set(re.findall(link, text))
    assert len(set(anchors)) == len(anchors)
    assert links
    assert links <= set(anchors)
    assert all((folder / file).is_file() for file in re.findall(r"!\[.*\]\((.*)\)", text))
    assert "<Ash>" not in text


def test_the_companion_holds_each_handout_and_no_secret(campaign, folder):
    texts = [" ".join(pages_of(folder / "players.pdf").values()), (folder / "players.md").read_text()]
    for visit in campaign.visits:
        town, tell = visit.town, visit.town.teller().plain
        secrets = [text for stage in town.troubles[0].stages for text in (stage.text, stage.gist)]
        secrets += [town.thread, *(text for person in town.people.values() for text in (person.hides, person.wants))]
        secrets = [*map(tell, secrets), *visit.chapter.questions, visit.encounter.name, "Murder", "False priesthood"]
        for text in texts:
            assert tell(town.summary) in text
            assert not [secret for secret in secrets if secret and secret in text]


def test_spawned_workers_make_the_same_bytes(campaign, folder, tmp_path):
    method = multiprocessing.get_start_method()
    multiprocessing.set_start_method("spawn", force=True)
    try:
        build_book(campaign, tmp_path, TEXT, jobs=2)
    finally:
        multiprocessing.set_start_method(method, force=True)
    assert len(handouts(tmp_path)) == 4
    assert handouts(tmp_path).items() <= handouts(folder).items()


def test_without_pango_there_is_html_and_the_reason(campaign, copy, monkeypatch):
    monkeypatch.setattr("townforge.render.pdf._import_weasyprint", lambda: None)
    built = build_book(with_town(campaign, notes="New."), copy, Style(("pdf",)), jobs=1)
    assert [path.name for path in built.written.paths] == ["book.html", "players.html"]
    assert "Pango is missing" in built.no_pdf


def interrupt(*_):
    raise KeyboardInterrupt


def kill_a_worker(*_):
    for worker in multiprocessing.active_children()[:1]:
        worker.kill()


@pytest.mark.parametrize(("mishap", "error"), [(interrupt, KeyboardInterrupt), (kill_a_worker, UserError)])
def test_a_build_that_is_cut_short_leaves_the_earlier_book_and_no_process(campaign, folder, copy, mishap, error):
    with pytest.raises(error):
        build_book(with_town(campaign, name="Other"), copy, TEXT, jobs=2, progress=mishap)
    assert handouts(copy) == handouts(folder)
    assert not multiprocessing.active_children()
    assert not list(copy.glob(".book*"))


def test_a_long_index_fills_its_columns_in_order_and_never_overfills_one():
    entries = [Entry(f"Name {n}" * (1 + n % 9), "Elm", "chapter-1", f"a-{n}", n % 2 == 0) for n in range(700)]
    sheets = [sheet for part in index_parts(entries, {}) for sheet in part.given["sheets"]]
    columns = [[entry for entry, _ in column] for sheet in sheets for column in sheet]
    assert [entry for column in columns for entry in column] == entries
    assert len(columns) == COLUMNS * len(sheets)
    assert max(sum(entry.lines for entry in column) for column in columns) == LINES
