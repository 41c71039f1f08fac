import pytest


@pytest.mark.parametrize("mark", [",", ";", "\t", "|"])
def test_any_delimiter_is_found(rows, mark):
    text = 'd4~Bird\n1-3~"Crow, hooded; or grey"\n4~Owl\n'.replace("~", mark)
    assert rows("csv", text) == ["1-3=Crow, hooded; or grey", "4=Owl"]


def test_each_column_is_a_table_however_long(read):
    tables = read("csv", "Birds,Trees\nCrow,Elm\nOwl,Ash\nWren,\nJay\n").tables
    assert [(table.title, len(table.rows)) for table in tables] == [("Birds", 4), ("Trees", 2)]


def test_a_description_stays_with_its_row_unless_split(read, rows):
    text = "Roll,Bird,Description\n1,Crow,Black\n2,Owl,White\n"
    assert rows("csv", text) == ["1=Crow: Black", "2=Owl: White"]
    assert len(read("csv", text, join=False).tables) == 2


def test_a_title_may_stand_above_the_header(read):
    [table] = read("csv", "Marsh birds,\n\n,\nd2,Result\n1,Snipe\n\n2,Heron\n").tables
    assert (table.title, [row.text for row in table.rows]) == ("Marsh birds", ["Snipe", "Heron"])


def test_without_a_header_the_first_line_is_a_row(rows):
    assert rows("csv", "01-04|Rope ### Forty feet\n05-06|Nails") == ["1-4=Rope: Forty feet", "5-6=Nails"]
    assert rows("csv", "Crow\nOwl, barn\nWren\n") == ["Crow", "Owl, barn", "Wren"]


def test_a_guess_at_the_header_is_told_and_can_be_overruled(read, rows):
    assert "--no-header" in read("csv", "Name\nAda\nBea\n").notes[0].message
    assert rows("csv", "Name\nAda\n", header=False) == ["Name", "Ada"]
    assert rows("csv", "Girls\nAda\n", header=True) == ["Ada"]


def test_a_column_of_weights_gives_the_odds(read, faults):
    [table] = read("csv", 'Bird;Weight\nCrow;3\nOwl;"0,5"\n').tables
    assert [row.weight for row in table.rows] == [3, 0.5]
    assert "not a weight" in faults("csv", "Bird,Weight\nCrow,often\n")[2]


def test_an_unclosed_quote_is_refused_on_the_line_that_opens_it(faults):
    assert "not closed" in faults("csv", 'd3,Bird\n1,"Crow"\n2,"Owl\n3,"Wren"\n')[3]
    assert "not closed" in faults("csv", 'Crow\n"Owl\nWren\n')[2]


def test_a_cell_of_several_lines_is_told(read):
    reading = read("csv", 'd2,Bird\n1,"Crow,\nhooded"\n2,Owl\n')
    assert (reading.tables[0].rows[0].text, reading.notes[0].line) == ("Crow, hooded", 2)


def test_speech_needs_no_quoting_between_tabs(rows):
    assert rows("tsv", '1\t"Go," she said\n2\tOwl\n') == ['1="Go," she said', "2=Owl"]


def test_a_stray_comma_and_a_range_turned_to_a_date_are_faults(faults):
    assert "more cells" in faults("csv", "d2,Bird\n1,Crow, hooded\n2,Owl\n")[2]
    assert "date" in faults("csv", "d6,Bird\n04-Jan,Crow\n5,Owl\n6,Jay\n")[2]


def test_a_header_alone_is_no_table(faults):
    assert "no table" in faults("csv", "d6,Bird\n")[0]


def test_a_total_and_a_code_fence_are_not_rows(rows):
    assert rows("csv", "```csv\nBird,Weight\nCrow,3\nOwl,1\nTotal,4\n```") == ["Crow", "Owl"]


def test_a_weight_that_reads_two_ways_is_refused(faults):
    assert "thousands" in faults("csv", "Bird;Weight\nCrow;1.200\nOwl;1\n")[2]
