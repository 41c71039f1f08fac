import json
from pathlib import Path


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def test_an_import_says_what_it_read_and_keeps_its_odds(cli):
    file = write("marsh é birds.md", "| 2d6 | Marsh Birds |\n|-|-|\n| 2-11 | Crow |\n| 12 | Owl |\n")
    assert "marsh_birds: 2 rows, 2d6" in cli("tables", "import", file).out
    assert "2.78%  12  Owl" in cli("tables", "show", "marsh_birds", "--tables", "my-tables").out


def test_imported_text_rolls_exactly_as_it_was_typed(cli):
    lines = ["$town owes $5 and $$", "$x.they [has|have] {{ 7 * 7 }}", "No", "Lot #4: *sold*", "${a} 'b", "0123"]
    ran = cli("tables", "import", write("marks.txt", "\n".join(lines)), "--json", "--out", "own")
    assert json.loads(ran.out) == [{"name": "marks", "rows": 6}]
    rolled = cli("roll", "marks", "-n", 6, "--unique", "--tables", "own", "--seed", "elm").out
    assert sorted(rolled.splitlines()) == sorted(lines)


def test_a_table_adds_to_a_shipped_one_only_when_asked(cli):
    file = write("surnames.txt", "Oddie\nThackray\n")
    ran = cli("tables", "import", file)
    assert "surnames_2: 2 rows" in ran.out and "--name surnames" in ran.err
    assert "surnames: 2 rows" in cli("tables", "import", file, "--name", "Surnames", "--out", "added").out
    assert "need more than text" in cli("tables", "import", file, "--name", "beats").err


def test_a_file_that_differs_is_never_overwritten(cli):
    file = write("CON.txt", "Crow\nOwl\n")
    assert [cli("tables", "import", file).code for _ in range(2)] == [0, 0]
    [made] = Path("my-tables").iterdir()
    write(made, "con: [Jay]")
    assert cli("tables", "import", file).code == 1
    assert made.read_text(encoding="utf-8") == "con: [Jay]"


def test_a_refused_file_writes_nothing(cli):
    ran = cli("tables", "import", write("birds.txt", "1-3 Crow\n3-4 Owl\n"))
    assert (ran.code, ran.out) == (1, "")
    assert ran.err.startswith("birds.txt:2: Two rows claim a roll of 3.")
    assert not Path("my-tables").exists()
