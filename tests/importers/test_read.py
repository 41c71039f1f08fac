"""Files as people save them, the limits, and fuzzing."""

import json
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from townforge.errors import UserError
from townforge.importers.read import LONGEST_ROW, MOST_LINES, MOST_ROWS, READERS
from townforge.importers.save import as_yaml
from townforge.packs.pack import Pack, _add_file
from townforge.prose.tokens import parse

WORDS = ["No", "Lot #4: “sold”", "Zoë’s 0123"]
SAMPLES = {
    "txt": "d3 Signs\n\n1. {}\n2.\t{}\n\n3. {}\n",
    "csv": "D3,SIGNS\n1,{}\n,\n2,{}\n\n3,{}\n",
    "md": "| D3 | Signs |\n|-|-|\n| 1 | {} |\n|\t2 | {} |\n| | |\n| 3 | {} |\n",
    "json": '{{"Results": [{{"range": [1, 1], "TEXT": "{}"}},\n\t{{"range": [2, 2], "text": "{}"}},\n'
    '{{"range": [3, 3], "text": "{}"}}]}}',
}
CLEAN = [f"{number}={text}" for number, text in enumerate(WORDS, 1)]
FUZZ = settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.mark.parametrize("suffix", SAMPLES)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_a_byte_order_mark_and_any_line_ending_change_nothing(rows, suffix, ending, mark):
    assert rows(suffix.upper(), mark + SAMPLES[suffix].format(*WORDS).replace("\n", ending)) == CLEAN


@pytest.mark.parametrize("suffix", SAMPLES)
@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_is_refused_until_it_is_named(rows, faults, suffix, encoding):
    saved = SAMPLES[suffix].format(*WORDS).encode(encoding)
    [message] = faults(suffix, saved).values()
    assert "not UTF-8" in message and "--encoding" in message
    assert rows(suffix, saved, encoding=encoding) == CLEAN


@pytest.mark.parametrize("encoding", ["klingon", "hex", "rot13", "undefined"])
def test_an_unknown_encoding_is_refused(faults, encoding):
    assert encoding in faults("txt", "Crow", encoding=encoding)[0]


@pytest.mark.parametrize("suffix", ["md", "json"])
def test_a_misnamed_file_is_known_by_its_contents(rows, suffix):
    assert rows("txt", SAMPLES[suffix].format(*WORDS)) == CLEAN


def test_a_control_character_is_dropped_and_told(read):
    reading = read("txt", "Crow\nO\x01wl\n")
    assert (reading.tables[0].rows[1].text, reading.notes[0].line) == ("Owl", 2)


@pytest.mark.parametrize(
    ("suffix", "text", "cause"),
    [
        ("txt", "x" * (LONGEST_ROW + 1), "limit"),
        ("txt", "\n" * MOST_LINES, "limit"),
        ("md", "- x\n" * (MOST_ROWS + 1), "limit"),
        ("csv", "x," * 300 + "\ny,z", "limit"),
        ("csv", ("x," * 100 + "\n") * 4_000, "limit"),
        ("md", ("[" * 9_000 + "\n") * 6, "limit"),
        ("txt", "1. Crow\n2. Owl\n" * 1_001, "limit"),
        ("txt", "", "no table"),
        ("xlsx", "PK", "Save it as CSV"),
    ],
    ids=lambda value: value[:8],
)
def test_a_file_past_a_limit_or_with_no_table_is_refused(faults, suffix, text, cause):
    assert cause in "".join(faults(suffix, text).values())


def test_an_option_that_cannot_apply_is_refused(faults):
    assert "--from csv" in faults("txt", "Crow", header=True)[0]


PIECES = [
    *'\n\n\n\n ,;|\t"#*$[]-.:>^\\\x85\u2028²٣',
    *["1", "2", "3", "00", "0", "1-2", "3+", "11-66", "d6", "2d6", "d0", "Crow", "owl", "Weight", "Roll", "1. ", "- "],
    *["\n|-|-|\n", "```", "\n1. ", "\n2. ", "\n1,", "\n2,", "$x", "[a|b]"],
]


@pytest.mark.parametrize("kind", [kind for kind in READERS if kind != "foundry"])
@FUZZ
@given(pieces=st.lists(st.sampled_from(PIECES), max_size=30), loose=st.booleans())
def test_any_text_is_refused_or_loads_as_it_was_read(read, tmp_path, kind, pieces, loose):
    try:
        tables = read("txt", "".join(pieces), kind=kind, loose=loose).tables
    except UserError as error:
        assert error.problems[0].file.endswith("sample.txt")
        return
    path, pack = tmp_path / "made.yaml", Pack("", {})
    path.write_text(as_yaml({f"t{index}": table for index, table in enumerate(tables)}), encoding="utf-8")
    _add_file(pack, path, 0)
    for table, loaded in zip(tables, pack.tables.values(), strict=True):
        assert [parse(row.text) for row, _ in loaded.located] == [(row.text,) for row in table.rows]


SCALARS = (
    st.none()
    | st.booleans()
    | st.integers(-3, 12)
    | st.floats()
    | st.sampled_from(["<![x", "<p>&#1;", "1d6", "\ud800"])
)
RESULT = st.fixed_dictionaries(
    {"range": st.lists(st.integers(-3, 12) | SCALARS, min_size=1, max_size=2), "text": SCALARS}
)


@FUZZ
@given(
    data=st.fixed_dictionaries({"results": st.lists(RESULT | SCALARS, max_size=3), "formula": SCALARS, "name": SCALARS})
)
def test_any_json_is_refused_or_keeps_every_result(read, data):
    with suppress(UserError):
        [table] = read("json", json.dumps(data)).tables
        assert len(table.rows) == len(data["results"])
        assert as_yaml({"made": table}).encode()
