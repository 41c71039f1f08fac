import json
from pathlib import Path

import pytest

from townforge.saves.store import as_yaml

SMALL = ("book", "--towns", 1, "--seed", "elm", "--title", "Elm", "--jobs", 1)


@pytest.fixture
def towns(forge, cli):
    for name in ("Ash", "Oak"):
        Path(f"{name}.yaml").write_bytes(as_yaml(forge(name, name=name)) + b"# My own remark.\n")
    return [Path("Oak.yaml"), Path("Ash.yaml")]


def test_a_book_is_built_again_with_the_edits_in_the_formats_that_it_has(cli):
    ran = cli(*SMALL, "--format", "md", "--paper", "a4")
    assert (ran.code, ran.out.splitlines()[-1]) == (0, str(Path("output/elm/players.md")))
    assert "Making towns: 1 of 1" in ran.err
    book = Path("output/elm/book.yaml")
    book.write_text(book.read_text().replace("title: Elm", "title: Yew\nauthor: A. Keeper"))
    assert cli("book", book, "--jobs", 1).code == 0
    assert Path("output/elm/book.md").read_text().startswith("# Yew")
    assert "A. Keeper" in Path("output/elm/players.md").read_text()
    assert sorted(path.name for path in book.parent.glob("book.*")) == ["book.md", "book.yaml"]


def test_saved_towns_keep_their_order_their_comments_and_their_files(cli, towns):
    before = [path.read_bytes() for path in towns]
    assert cli("book", *towns, "--title", "Two", "--format", "json").code == 0
    chapters = json.loads(Path("output/two/book.json").read_text())["chapters"]
    assert [chapter["town"]["name"] for chapter in chapters] == ["Oak", "Ash"]
    assert "Oak" in chapters[1]["town"]["thread"]
    assert [path.read_bytes() for path in towns] == before
    assert "# My own remark." in Path("output/two/towns/ash/town.yaml").read_text()


def test_count_makes_several_books_each_from_its_own_seed(cli):
    assert cli(*SMALL, "--count", 2, "--format", "json").code == 0
    books = [json.loads(path.read_text()) for path in Path("output").glob("*/book.json")]
    assert sorted(book["seed"] for book in books) == ["elm-1", "elm-2"]


def test_all_broken_towns_are_reported_before_anything_is_made(cli):
    Path("a.yaml").write_text("name: A\npeople:\n  amos: {age: old}\n")
    Path("b.yaml").write_text("name: B\nsummary: $nobody\n")
    ran = cli("book", "a.yaml", "b.yaml")
    assert (ran.code, [line.split(" ")[0] for line in ran.err.splitlines()]) == (1, ["a.yaml:3:", "b.yaml:2:"])
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["Ash.yaml", "--towns", 3], "either saved towns or --towns"),
        (["Ash.yaml", "Ash.yaml"], "given twice"),
        (["Ash.yaml", "book.yaml"], "only towns, or only books"),
        (["Ash.yaml", "--setting", "marches"], "Keep to one"),
        (["book.yaml", "--seed", "elm", "--count", 2], "Leave out --seed, --count"),
        (["--towns", 0], "1 to 1,000"),
    ],
)
def test_what_cannot_be_honoured_is_refused(cli, towns, args, cause):
    Path("book.yaml").write_text("kind: book\ntitle: Mine\nchapters: [Ash.yaml]\n")
    ran = cli("book", *args)
    assert ran.code == 1
    assert cause in ran.err
    assert not Path("output").exists()
