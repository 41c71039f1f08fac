import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from townforge import api
from townforge.errors import UserError
from townforge.model.town import Town
from townforge.packs.pack import SETTING_FILE, SHIPPED
from townforge.packs.schema import tables_schema
from townforge.saves.editing import update
from townforge.saves.files import slug
from townforge.saves.outputs import write_outputs
from townforge.saves.patch import patched
from townforge.schema import schema_of

DATA = Path(__file__).parents[1] / "data"
BY_HAND = (DATA / "by-hand.yaml").read_text()


def load(tmp_path, text):
    (tmp_path / "town.yaml").write_bytes(text.encode())
    return api.load(tmp_path)


def test_a_saved_town_comes_back_whole(forge, tmp_path):
    for seed in range(10):
        town = forge(seed, troubles=2)
        assert api.load(api.save(town, tmp_path)).plain() == town.plain()


def test_a_format_1_town_opens_whole_for_good(tmp_path):
    path = DATA / "format-1.yaml"
    town = api.load(path)
    assert town.plain() == yaml.safe_load(path.read_text(encoding="utf-8"))
    assert town.name in api.render(town, tmp_path, "md")[0].read_text(encoding="utf-8")


def test_a_short_town_written_by_hand_renders(tmp_path):
    assert len(BY_HAND.splitlines()) <= 20
    page = api.render(load(tmp_path, BY_HAND), tmp_path, "md")[0].read_text(encoding="utf-8")
    assert all(line in page for line in ("She has not slept.", "No eats bran.", "The mill burns.", "Child of Keziah"))


def test_removing_someone_lists_every_line_that_mentions_them(tmp_path):
    with pytest.raises(UserError) as error:
        load(tmp_path, BY_HAND.replace("  amos: {name", "  other: {name"))
    assert [problem.line for problem in error.value.problems] == [12, 16]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("name: Candle", "format: 2\nname: Candle", ":1: .*format 2.*Upgrade"),
        ("name: Candle", "kind: twon\nname: Candle", ":1: .*Did you mean town"),
        ("age: 58", "age: old", ":4: 'age' should be a whole number"),
        ("hides:", "hids:", ":8: .*Did you mean hides"),
        ("she/her", "female", ":7: .*pronouns"),
        ("stage: Pride", "stage: envy", ":15: .*'pride'"),
        ("parents: keziah", "home: barn", ":10: 'barn' is not among the places"),
        ("parents: keziah", "parents: no", ":9: .*own parent"),
    ],
)
def test_a_bad_edit_is_named_by_line(tmp_path, old, new, message):
    with pytest.raises(UserError, match=message):
        load(tmp_path, BY_HAND.replace(old, new))


def test_saving_never_overwrites_a_different_file(forge, tmp_path):
    town = forge()
    first = api.save(town, tmp_path)
    assert api.save(town, tmp_path) == first
    first.write_text("name: Mine")
    assert api.save(town, tmp_path).parent.name == f"{first.parent.name}-2"
    assert first.read_text() == "name: Mine"


@pytest.mark.parametrize(
    ("name", "folder"), [("../x", "x"), ("CON", "con-1"), ("///", "unnamed"), ("Dūn's 村", "dūns-村")]
)
def test_any_name_makes_a_safe_folder(name, folder):
    assert slug(name) == folder


def test_a_handout_changed_by_hand_is_set_aside_and_no_other(tmp_path):
    write_outputs(tmp_path, {"gm.md": b"one"})
    assert not write_outputs(tmp_path, {"gm.md": b"two"}).set_aside
    (tmp_path / "gm.md").write_bytes(b"mine")
    (kept,) = write_outputs(tmp_path, {"gm.md": b"three"}).set_aside
    assert (kept.read_bytes(), (tmp_path / "gm.md").read_bytes()) == (b"mine", b"three")


def test_an_update_touches_only_what_changed_and_keeps_the_version_before(tmp_path):
    text = "\ufeff# mine\n" + BY_HAND.replace("one mill.", "one mill.  # really")
    town = load(tmp_path, text.replace("\n", "\r\n"))
    backup = update(tmp_path, town, town.but(summary="Ten."))
    assert backup.read_bytes().decode() == text.replace("\n", "\r\n")
    assert (tmp_path / "town.yaml").read_bytes() == backup.read_bytes().replace(b"Nine families and one mill.", b"Ten.")


def test_patching_adds_drops_and_renames_around_comments():
    text = "a:\n  old:  # who\n    x: one\n  # next\n  b: two\nl:\n- p  # first\n-\n- k: q\n  j: r\n"
    before = {"a": {"old": {"x": "one"}, "b": "two"}, "l": ["p", {"k": "q", "j": "r"}]}
    after = {"a": {"new": {"x": "one", "y": "two"}}, "l": [{"k": "q", "j": "r"}, "z"]}
    assert (
        patched(text, before, after)
        == "a:\n  new:  # who\n    x: one\n    y: two\n  # next\nl:\n# first\n-\n- k: q\n  j: r\n- z\n"
    )


def test_a_file_that_changed_meanwhile_is_left_alone(tmp_path):
    town = load(tmp_path, BY_HAND)
    load(tmp_path, BY_HAND + "notes: Later.\n")
    with pytest.raises(UserError, match="changed while"):
        update(tmp_path, town, town.but(name="Other"))
    assert api.load(tmp_path).notes == "Later."


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
@pytest.mark.parametrize("fatal_write", [1, 2])
def test_a_process_killed_while_saving_leaves_the_old_file(tmp_path, fatal_write):
    load(tmp_path, BY_HAND)
    script = (
        "import itertools, os, sys; from townforge.cli.main import run; writes = itertools.count(1)\n"
        f"os.fsync = lambda _: next(writes) == {fatal_write} and os.kill(os.getpid(), 9)\n"
        "sys.argv[1:] = ['rename', 'town.yaml', 'amos', 'Silas']; run()"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path).returncode == -signal.SIGKILL
    assert (tmp_path / "town.yaml").read_text() == BY_HAND


def as_an_editor_reads(path):
    def keyed_by_text(value):
        if isinstance(value, dict):
            return {str(key).lower(): keyed_by_text(item) for key, item in value.items()}
        return [keyed_by_text(item) for item in value] if isinstance(value, list) else value

    return keyed_by_text(yaml.load(path.read_text(encoding="utf-8"), Loader=yaml.CSafeLoader))


def test_the_town_schema_takes_towns_and_refuses_a_wrong_key(forge, tmp_path):
    validator = Draft202012Validator(schema_of(Town))
    town = as_an_editor_reads(api.save(forge(stage="murder"), tmp_path))
    validator.validate(town)
    assert not validator.is_valid(town | {"people": {"amos": {"aeg": 3}}})


def test_the_tables_schema_takes_the_shipped_tables_and_refuses_a_wrong_key():
    validator = Draft202012Validator(tables_schema())
    paths = [path for path in SHIPPED.rglob("*.yaml") if path.name != SETTING_FILE]
    paths = [path for path in paths if "stories" not in path.parts or "water" in path.parts]
    assert len(paths) > 20
    assert [path for path in paths if not validator.is_valid(as_an_editor_reads(path))] == []
    assert not validator.is_valid({"beats": [{"id": "a", "rung": "envy", "text": "t", "shows": "s"}]})
