import pytest


@pytest.mark.parametrize(
    "form", ["{}. {}", "{}) {}", "({}) {}", "{}: {}", "{} - {}", "{}\t{}", "{} {}", "**{}** {}", "{}\n{}"]
)
def test_numbers_are_read_however_they_are_set_off(rows, form):
    text = "\n".join(form.format(*row) for row in [("1", "Rain"), ("2-3", "Fog"), ("4", "Hail")])
    assert rows("txt", text) == ["1=Rain", "2-3=Fog", "4=Hail"]


@pytest.mark.parametrize("title", ["d4 The sky is...", "The sky is... (d4)", "# The sky is... (roll 1d4)"])
def test_a_title_gives_the_name_and_the_dice(read, title):
    [table] = read("txt", f"{title}\n1-3 Grey\n4 Green\n").tables
    assert (table.title, table.dice, len(table.rows)) == ("The sky is...", "1d4", 2)


def test_wrapped_rows_are_joined_even_where_the_rest_starts_with_a_number(read):
    reading = read("txt", "1. The ferry costs\n2 pennies a head\n2. A half-\nbuilt wall\n\n3. It took\n40 years\n")
    assert [row.text for row in reading.tables[0].rows] == [
        "The ferry costs 2 pennies a head",
        "A half-built wall",
        "It took 40 years",
    ]
    assert [note.line for note in reading.notes] == [2, 4, 7]


@pytest.mark.parametrize(
    "lines",
    [
        ["3 goats", "A pedlar", "12 crows", "2 riders"],
        ["1 goat", "2 riders", "A pedlar", "The widow"],
        ["1d6 goats", "A pedlar", "1,000 bees"],
        ["10", "20", "50"],
        ["7 Sisters Inn", "The Plough", "3 Tuns"],
        ["1.5 miles of fence", "2.5 acres"],
    ],
)
def test_rows_that_happen_to_start_with_a_number_keep_it(rows, lines):
    assert rows("txt", "\n".join(lines)) == lines


def test_a_new_table_starts_where_the_numbers_start_again(read):
    tables = read("txt", "Birds\n1. Crow\n2. Owl\n\nd3 Trees\n1. Elm\n2. Ash\n3. Yew\nMoods\n1. Glad\n2. Sad").tables
    assert [(table.title, len(table.rows)) for table in tables] == [("Birds", 2), ("Trees", 3), ("Moods", 2)]


def test_a_line_that_is_no_row_is_reported(read):
    reading = read("txt", "1. Crow\n2. Owl\n\nPrinted in Leeds\n")
    assert len(reading.tables[0].rows) == 2
    assert [(note.line, "Printed in Leeds" in note.message) for note in reading.notes] == [(4, True)]


def test_bullets_are_dropped_and_titles_part_bare_lists(read):
    tables = read("txt", "Birds:\n• Crow\n• Owl, the one\nthat hoots\n\nTrees:\n• Elm\n• Ash\n").tables
    assert {table.title: [row.text for row in table.rows] for table in tables} == {
        "Birds": ["Crow", "Owl, the one that hoots"],
        "Trees": ["Elm", "Ash"],
    }


def test_every_line_can_be_taken_as_it_stands(rows):
    assert rows("txt", "Signs:\n1. Crow\n2. Owl", kind="lines") == ["Signs:", "1. Crow", "2. Owl"]


def test_a_missing_or_repeated_number_is_a_fault(faults):
    assert "No row covers a roll of 3" in faults("txt", "1. Crow\n2. Owl\n4. Wren\n")[3]
    assert "Two rows claim a roll of 2" in faults("txt", "1. Crow\n2. Owl\n2. Wren\n3. Jay")[3]


def test_a_title_with_dice_needs_no_blank_line_above_it(read):
    tables = read("txt", "d2 Birds\n1 Crow\n2 Owl\nd2 Trees\n1 Elm\n2 Ash").tables
    assert [(table.title, table.rows[-1].text) for table in tables] == [("Birds", "Owl"), ("Trees", "Ash")]
