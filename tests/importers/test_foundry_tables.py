import json

import pytest


def table(*results, **fields):
    return json.dumps({"name": "Birds", "results": list(results), **fields}, indent=1)


def test_the_odds_are_in_the_ranges_and_never_the_weights(rows):
    text = table({"range": [1, 5], "weight": 1, "text": "Crow"}, {"range": [6, 6], "weight": 9, "text": "Owl"})
    assert rows("json", text) == ["1-5=Crow", "6=Owl"]


@pytest.mark.parametrize("formula", ["", None, "1d4", "1d6 + @luck"])
def test_an_empty_or_wrong_formula_gives_way_to_the_ranges(read, formula):
    text = table({"range": [1, 5], "text": "Crow"}, {"range": [6, 6], "text": "Owl"}, formula=formula)
    assert read("json", text).tables[0].dice == "1d6"


def test_html_and_links_become_words_in_old_and_new_versions(rows):
    text = table(
        {"range": [1, 1], "text": "<p>A <b>crow</b> &amp; @UUID[Actor.x]{a jay}</p><p>1 < 2, <name></p>"},
        {"range": [2, 2], "name": "Owl", "description": "<p>White</p>"},
    )
    assert rows("json", text) == ["1=A crow & a jay 1 < 2, <name>", "2=Owl: White"]


def test_rows_that_share_a_range_divide_it(read):
    results = [{"range": ends, "text": "Bird"} for ends in ([1, 6], [7, 8], [7, 8])]
    reading = read("json", table(*results, formula="1d8", replacement=False))
    assert [row.weight for row in reading.tables[0].rows] == [6, 1, 1]
    assert not reading.tables[0].repeats
    assert "7-8" in reading.notes[0].message and reading.notes[0].line > 10


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"name": "A journal", "pages": []}', "not a Foundry RollTable"),
        ('{"results": [', "not valid JSON"),
        ("[" * 100_000, "too deep"),
        ('{"results": [{"text": "Crow"}]}', "no range"),
        ('{"results": [{"range": [1, 1], "text": "Crow", "text": "Owl"}]}', "twice"),
        ('{"results": [{"range": [1, 999999999], "text": "Crow"}]}', "too high"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_json_is_refused_with_its_cause(faults, text, cause):
    assert cause in faults("json", text)[1]
