import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from townforge.errors import UserError
from townforge.yamlfile import CONTROL_CHARACTER, MOST_BYTES, dump_yaml, parse_yaml, read_yaml


def read(text):
    return parse_yaml(text, "f.yaml").value


def test_every_scalar_stays_as_typed():
    assert read("- No\n- 0123\n- 1e3\n- null\n- 2020-01-01\n-\n- 12:30") == [
        "No",
        "0123",
        "1e3",
        "null",
        "2020-01-01",
        "12:30",
    ]


def test_keys_ignore_case_and_spacing():
    assert read("If Nobody-Comes: x") == {"if_nobody_comes": "x"}


def test_a_value_knows_its_line():
    assert parse_yaml("a:\n  - x\n\n  - b: y\n    c: z\n", "f").at("a", 1, "c").line == 5


def test_ordinary_comments_are_comments():
    assert read("name: Amos Pruitt # the miller\nwants: Peace. #1\nage: 3  #ish") == {
        "name": "Amos Pruitt",
        "wants": "Peace.",
        "age": "3",
    }


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a: 1\nA: 2", 2, "already given on line 1"),
        ("a:\n\tb: 1", 2, "tab"),
        ("a: 1\nb: He said: no", 2, "colon"),
        ("a: Lot #4 is his", 1, "#"),
        ("a: The # on the door.", 1, "#"),
        ("a: 1\nb: 'open\nc: 2", 2, "quotes are closed"),
        ("```yaml\na: 1\n```", 1, "Markdown"),
        ("a:\xa01\nb: 2", 1, "no-break"),
        ("a: *sighs*", 1, "quotes"),
        ("a: !important news", 1, "tag"),
        ("- {text: one, two}", 1, "comma"),
        ("a: 1\n---\nb: 2", 2, "second YAML document"),
        ('a: "\\e[31m"', 1, "control"),
        ("a: 1\nb: \x00", 2, "control"),
        ("[" * 500 + "]" * 500, 1, "nesting"),
        ("a: &a [*a]", 1, "alias"),
    ],
)
def test_a_fault_names_its_line_and_cause(text, line, cause):
    with pytest.raises(UserError, match=f"f.yaml:{line}: .*{cause}"):
        read(text)


def test_aliases_work_but_cannot_multiply_without_end():
    assert read("a: &x [1]\nb: *x") == {"a": ["1"], "b": ["1"]}
    bomb = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
    with pytest.raises(UserError, match="aliases"):
        read(bomb)


def test_files_are_utf8_with_or_without_a_mark_and_within_the_limit(tmp_path):
    path = tmp_path / "é f.yml"
    path.write_bytes("\ufeffa: “é”\r\nb: >-\r\n  x\r\n  y\r\n".encode())
    assert read_yaml(path).value == {"a": "“é”", "b": "x y"}
    path.write_bytes("a: 1\nb: é".encode("cp1252"))
    with pytest.raises(UserError, match=r":2: This is not UTF-8"):
        read_yaml(path)
    path.write_bytes(b"#" * (MOST_BYTES + 1))
    with pytest.raises(UserError, match="limit"):
        read_yaml(path)


@given(st.text(min_size=1).filter(lambda text: not CONTROL_CHARACTER.search(text)))
def test_any_text_is_read_back_as_it_was_written(text):
    assert read(dump_yaml({"a": [text], "b": {"c": text}})) == {"a": [text], "b": {"c": text}}


@given(st.text("ab:-[]{},#&*!|>'\"? \n\t%@", max_size=30))
def test_any_text_is_read_or_refused(text):
    with contextlib.suppress(UserError):
        assert isinstance(read(text), str | list | dict | None)
