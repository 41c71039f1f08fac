import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_a_built_wheel_makes_a_town_from_an_empty_folder(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    for name in ("townforge", "tables", "templates"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", source], check=True, capture_output=True
    )
    (wheel,) = (source / "dist").glob("*.whl")
    zipfile.ZipFile(wheel).extractall(site)

    def files(folder):
        return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}

    for name in ("tables", "templates"):
        assert files(site / "townforge" / name) == files(source / name)
    assert files(source / "townforge") <= files(site / "townforge")
    script = "import townforge.tables as t; print(t.__file__); from townforge.cli.main import run; run()"
    ran = subprocess.run(
        [sys.executable, "-c", script, "town", "--name", "Elm", "--format", "md,html"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(site)},
        capture_output=True,
        text=True,
    )
    assert (ran.returncode, ran.stdout.startswith(str(site))) == (0, True), ran.stderr
    assert (tmp_path / "output/elm/gm.html").exists()
