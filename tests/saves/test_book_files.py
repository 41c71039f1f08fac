import errno
from pathlib import Path

import pytest

from townforge.errors import UserError
from townforge.forge.books.book import forge_book
from townforge.forge.revise.rename import rename
from townforge.saves.book import load_book, save_book, write_together
from townforge.saves.store import as_yaml
from townforge.yamlfile import dump_yaml


@pytest.fixture(scope="module")
def campaign(pack):
    return forge_book(pack, "elm", towns=3, title="Elm")


@pytest.fixture
def book(campaign, tmp_path):
    return save_book(campaign, tmp_path)


def rewrite(book, visit, town):
    (book.parent / visit.chapter.town).write_bytes(as_yaml(town))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_book_reads_back_as_it_was_saved(campaign, book):
    loaded = load_book(book.parent)
    assert loaded.book.plain() == campaign.book.plain()
    assert [each.town.plain() for each in loaded.visits] == [each.town.plain() for each in campaign.visits]
    assert loaded.cautions == ()


def test_saving_again_reuses_the_folder_unless_something_in_it_was_edited(campaign, book, tmp_path):
    assert save_book(campaign, tmp_path) == book
    visit = campaign.visits[1]
    rewrite(book, visit, visit.town.but(notes="Mine."))
    assert save_book(campaign, tmp_path).parent.name == "elm-2"
    assert load_book(book).visits[1].town.notes == "Mine."


def test_every_broken_file_is_reported_at_once_by_file_and_line(campaign, book):
    first, second, third = (book.parent / visit.chapter.town for visit in campaign.visits)
    first.write_text("name: A\npeople:\n  amos: {age: old}\n")
    second.write_text("name: B\nsummary: $nobody\n")
    third.unlink()
    with pytest.raises(UserError) as error:
        load_book(book)
    line = book.read_text().splitlines().index(f"- town: {campaign.visits[2].chapter.town}") + 1
    found = {(Path(each.file), each.line) for each in error.value.problems}
    assert found == {(first, 3), (second, 2), (book, line)}


def test_new_names_reach_the_vision_the_questions_and_the_next_thread(campaign, book):
    visit = campaign.visits[1]
    town = visit.town.but(name="Newtown")
    for number, who in enumerate(visit.town.principals()):
        town = rename(town, who, f"Zed{'abcdefghijklmnopqrst'[number]} Quill").town
    rewrite(book, visit, town)
    loaded = load_book(book)
    now = loaded.visits[1]
    quoting = f"{now.encounter.plain()} {now.chapter.questions} {now.chapter.road} {loaded.visits[2].town.thread}"
    for old in (visit.town.name, *(visit.town.people[who].name for who in visit.town.principals())):
        assert old not in quoting
    assert "Quill" in " ".join(now.chapter.questions)
    assert "Newtown" in loaded.visits[2].town.thread
    assert loaded.cautions == ()


def test_the_vision_reveals_the_rung_as_it_now_reads_and_warns_when_it_is_gone(campaign, book):
    visit = campaign.visits[2]
    (trouble,) = visit.town.troubles
    *lower, top = trouble.stages
    rewrite(book, visit, visit.town.but(troubles=[trouble.but(stages=[*lower, top.but(text="It was the goat.")])]))
    assert load_book(book).visits[2].encounter.insight == "It was the goat."
    rewrite(book, visit, visit.town.but(troubles=[trouble.but(stages=lower)]))
    assert "no longer has" in load_book(book).cautions[0]


def test_a_thread_from_a_town_that_has_moved_is_left_out_with_a_warning(campaign, book):
    one, two, three = (chapter.town for chapter in campaign.book.chapters)
    book.write_text(dump_yaml({"kind": "book", "title": "Elm", "chapters": [two, three, one]}))
    loaded = load_book(book)
    assert [bool(visit.town.thread) for visit in loaded.visits] == [False, True, False]
    assert len(loaded.cautions) == 1
    assert campaign.visits[0].town.name in loaded.cautions[0]


def test_a_thread_from_a_town_that_was_dropped_is_left_out(campaign, book):
    one, _, three = (chapter.town for chapter in campaign.book.chapters)
    book.write_text(dump_yaml({"kind": "book", "title": "Elm", "chapters": [one, three]}))
    assert load_book(book).visits[1].town.thread == ""


def test_a_name_that_the_gm_changed_in_both_places_is_not_changed_twice(campaign, book):
    visit = campaign.visits[0]
    rewrite(book, visit, visit.town.but(name=(name := f"{visit.town.name} Minor")))
    chapter = {"town": visit.chapter.town, "questions": [f"Why {name}?", f"Why {visit.town.name}?"]}
    book.write_text(dump_yaml({"kind": "book", "title": "Elm", "chapters": [chapter]}))
    assert load_book(book).visits[0].chapter.questions == [f"Why {name}?"] * 2


def test_a_full_disk_leaves_every_earlier_file_as_it_was(tmp_path, monkeypatch):
    write_together(tmp_path, [{"book.md": b"old"}, {"book.pdf": b"old"}], "letter")
    before, real = contents(tmp_path), Path.open

    def full_at_the_pdf(path, mode="r", *args, **options):
        if "w" in mode and "book.pdf" in path.name:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, mode, *args, **options)

    monkeypatch.setattr(Path, "open", full_at_the_pdf)
    with pytest.raises(UserError, match="No space left") as error:
        write_together(tmp_path, [{"book.md": b"new"}, {"book.pdf": b"new"}], "letter")
    assert error.value.problems[0].file == str(tmp_path / "book.pdf")
    assert contents(tmp_path) == before


def test_a_book_that_was_written_on_is_set_aside_each_time(tmp_path):
    for number in (1, 2):
        write_together(tmp_path, [{"book.md": b"ours"}], "letter")
        (tmp_path / "book.md").write_text(f"mine {number}")
    write_together(tmp_path, [{"book.md": b"ours"}], "letter")
    assert [path.read_text() for path in sorted(tmp_path.glob("*.md"))] == ["mine 1", "mine 2", "ours"]
