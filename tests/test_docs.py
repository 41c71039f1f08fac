import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from townforge import api

ROOT = Path(__file__).parents[1]
PAGES = sorted((ROOT / "docs").glob("*.md"))


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh")], ids=lambda page: page.stem)
def test_the_commands_on_a_page_run_in_order(page, tmp_path):
    script = f'townforge() {{ "{sys.executable}" -m townforge "$@"; }}\n' + "".join(blocks(page, "sh"))
    ran = subprocess.run(["sh", "-ec", script], cwd=tmp_path, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert ran.stdout


def test_the_python_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (example,) = blocks(ROOT / "docs/python.md", "python")
    exec(example, {})
    assert "wants:" in capsys.readouterr().out
    assert list(tmp_path.glob("output/*/gm.html"))


def test_a_book_can_be_made_from_python(tmp_path):
    path = api.forge_book("elm", towns=2, title="Two", out=tmp_path)
    assert path.parent / "book.md" in api.build_book(path, "md", jobs=1)
    assert "Two" in (path.parent / "book.md").read_text(encoding="utf-8")


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    found = set()
    for page in (ROOT / "README.md", *PAGES):
        for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
            found |= {Path(os.path.normpath(page.parent / link))} if page.name == "README.md" else set()
    assert set(PAGES) <= found


def test_the_schemas_are_current():
    remake = runpy.run_path(str(ROOT / "docs/remake.py"))
    for kind in ("town", "tables"):
        assert remake["townforge"]("schema", kind) == (ROOT / f"docs/schemas/{kind}.json").read_text(encoding="utf-8")
