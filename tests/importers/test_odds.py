import pytest


def sheet(dice, *rolls):
    return f"{dice};Bird\n" + "".join(f"{roll};Bird {index}\n" for index, roll in enumerate(rolls))


@pytest.mark.parametrize(
    ("dice", "typed", "read_as", "kept"),
    [
        ("d100", ["01–50", "51 - 96", "97-00"], "1d100", ["1-50", "51-96", "97-100"]),
        ("d%", ["00-49", "50-99"], "1d100-1", ["0-49", "50-99"]),
        ("d10", ["1-8", "9", "0"], "1d10", ["1-8", "9", "10"]),
        ("Roll", ["2-6", "7-10", "11,12"], "2d6", ["2-6", "7-10", "11,12"]),
        ("2d6", ["6 or less", "7 to 9", "10+"], "2d6", ["2-6", "7-9", "10-12"]),
        ("2d6+1", ["3-7", "8-13"], "2d6+1", ["3-7", "8-13"]),
    ],
)
def test_ranges_are_read_as_people_write_them(read, dice, typed, read_as, kept):
    [table] = read("csv", sheet(dice, *typed)).tables
    assert (table.dice, [row.roll for row in table.rows]) == (read_as, kept)


def test_d66_has_thirty_six_results(read):
    [table] = read("csv", sheet("d66", "11-26", "31", "32-66")).tables
    assert [row.weight for row in table.rows] == [12, 1, 23]


def test_every_gap_and_overlap_is_reported_by_line(faults):
    found = faults("csv", sheet("d12", "1-4", "4-6", "9-11"))
    assert sorted(found) == [3, 4]
    assert "Two rows claim a roll of 4" in found[3]


def test_loose_ranges_become_weights(read):
    reading = read("csv", sheet("d12", "1-4", "4-6", "9-12"), loose=True)
    assert [row.weight for row in reading.tables[0].rows] == [3.5, 2.5, 4]
    assert [note.line for note in reading.notes] == [3, 4]


def test_unnumbered_rows_follow_the_curve_of_their_dice(rows):
    assert rows("txt", "2d2 Birds\nCrow\nOwl\nJay") == ["2=Crow", "3=Owl", "4=Jay"]


def test_a_row_without_a_number_is_a_fault(faults):
    assert "no number" in faults("csv", sheet("d2", "1", "", "2"))[3]
