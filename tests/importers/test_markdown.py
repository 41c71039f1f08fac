NOTE = """---
tags:
  - marsh
  - birds
---
- [[#Birds]]
- [Trees](#trees)

# Birds
Roll when the party makes camp.

| dice: 1d100 | Result |
| :-: | - |
| 01 - 96 | A *hooded* [crow](crow.md) |
| **97–00** | An owl<br>or two \\| three |
| | |
^birds

## Trees (d3)
1. Elm
2. Ash
   - split by lightning
   - or not
3. Yew
"""


def test_tables_and_lists_are_found_among_prose(read):
    reading = read("md", NOTE)
    assert [(table.title, table.dice, [row.text for row in table.rows]) for table in reading.tables] == [
        ("Birds", "1d100", ["A hooded crow", "An owl or two | three"]),
        ("Trees", "1d3", ["Elm", "Ash (split by lightning; or not)", "Yew"]),
    ]
    assert [note.line for note in reading.notes] == [6]


def test_the_real_header_may_sit_under_a_blank_one(read):
    [table] = read("md", "| | |\n|-|-|\n| **d2** | **Bird** |\n| **1** | Crow |\n| **2** | Owl |").tables
    assert (table.title, len(table.rows)) == ("Bird", 2)


def test_a_first_row_in_the_place_of_the_header_is_kept(rows):
    assert rows("md", "| 1 | Crow |\n|-|-|\n| 2 | Owl |") == ["1=Crow", "2=Owl"]


def test_halves_printed_side_by_side_are_one_table(rows):
    text = "| d4 | Bird | d4 | Bird |\n|-|-|-|-|\n| 1 | Crow | 3 | Jay |\n| 2 | Owl | 4 | Wren |"
    assert rows("md", text) == ["1=Crow", "2=Owl", "3=Jay", "4=Wren"]


def test_lists_are_numbered_in_every_way(rows):
    assert rows("md", "1. Crow\n1. Owl\n") == ["Crow", "Owl"]
    assert rows("md", "- 1-3: Crow\n- 4: Owl\n") == ["1-3=Crow", "4=Owl"]
    assert rows("md", "# Birds\n1-3 Crow\n4 Owl\n") == ["1-3=Crow", "4=Owl"]
    assert rows("md", "1. Crow\n2. Owl\n\nAt night:\n\n3. Bat\n") == ["1=Crow", "2=Owl", "3=Bat"]


def test_a_range_within_a_numbered_list_is_a_row_of_its_own(rows):
    assert rows("md", "1. Crow\n2-3. Owl\n4. Jay\n5-6. Wren\n") == ["1=Crow", "2-3=Owl", "4=Jay", "5-6=Wren"]


def test_a_cell_that_markdown_would_drop_is_a_fault(faults):
    assert "more cells" in faults("md", "| d2 | Bird |\n|-|-|\n| 1 | Crow | hooded |\n| 2 | Owl |")[3]


def test_a_table_without_its_rule_is_a_fault(faults):
    assert "|---|" in faults("md", "- Elm\n- Ash\n\n| 1 | Crow |\n| 2 | Owl |\n")[4]


def test_deep_nesting_is_refused(faults):
    assert "too deep" in faults("md", "- " * 500 + "Crow")[1]
