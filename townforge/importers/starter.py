"""Starts a GM's folder of tables from the commented example."""

from pathlib import Path

from townforge.errors import Problem, refuse
from townforge.packs.pack import SHIPPED
from townforge.saves.files import write_file


def start_tables(folder: Path) -> list[Path]:
    """Copies all of the example, or none of it if that would change a file."""
    files = {folder / path.name: path.read_bytes() for path in sorted((SHIPPED / "starter").glob("*.yaml"))}
    refuse(
        Problem(str(path), 0, "This file is already here, and differs from the example. Name another folder.")
        for path, content in files.items()
        if path.exists() and not (path.is_file() and path.read_bytes() == content)
    )
    for path, content in files.items():
        write_file(path, content)
    return list(files)
