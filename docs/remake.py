"""Remakes everything in the project that is generated: samples, pictures, schemas and the command reference."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
DOCS, SAMPLES = ROOT / "docs", ROOT / "output" / "samples"
TOWN = SAMPLES / "candlewick"
SEED = "lantern"

RECIPES = [
    ["town", "--name", "Candlewick", "--stage", "priesthood", "--story", "water", "--format", "md,pdf,html,json"],
    ["town", "--name", "Thornmere", "--setting", "marches"],
    ["npcs", "--name", "Proto-NPCs"],
    ["npcs", "--name", "NPC Cards", "--named", "--cards", "--sorcerer", "--group", "4"],
    ["party", "--name", "Party"],
    ["encounter", "--name", "Encounter", "--town", TOWN],
    ["congregation", "--name", "Congregation"],
    ["dilemma", "--name", "Dilemma"],
    ["virtue-test", "--name", "Virtue Test"],
    ["book", "--title", "Three Towns", "--towns", "3", "--format", "pdf"],
]
PICTURES = {"first-page": ("gm.pdf", 1), "ties": ("gm.pdf", 4), "players-map": ("players.pdf", 2)}


def townforge(*args: object) -> str:
    command = [sys.executable, "-m", "townforge", *map(str, args)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def commands(*group: str) -> list[tuple[str, ...]]:
    listed = townforge(*group, "--help").partition("Commands:\n")[2].partition("\n\n")[0]
    names = [line.split()[0] for line in listed.splitlines()]
    return [each for name in names for each in (commands(name) if name in ("play", "tables") else [(*group, name)])]


def remake_samples() -> None:
    shutil.rmtree(SAMPLES, ignore_errors=True)
    for recipe in RECIPES:
        townforge(*recipe, "--seed", SEED, "--out", SAMPLES)
    townforge("rules", "--out", SAMPLES)
    for hidden in list(SAMPLES.rglob(".*")):
        shutil.rmtree(hidden) if hidden.is_dir() else hidden.unlink(missing_ok=True)
    (DOCS / "pictures").mkdir(exist_ok=True)
    for name, (file, page) in PICTURES.items():
        options = ["-png", "-gray", "-r", "90", "-singlefile", "-f", str(page)]
        subprocess.run(["pdftoppm", *options, TOWN / file, DOCS / "pictures" / name], check=True)


def remake_references() -> None:
    (DOCS / "schemas").mkdir(exist_ok=True)
    for kind in ("town", "tables"):
        (DOCS / "schemas" / f"{kind}.json").write_text(townforge("schema", kind), encoding="utf-8")
    sections = [f"## {' '.join(each)}\n\n```text\n{townforge(*each, '--help')}```\n" for each in commands()]
    intro = "# Commands\n\nEach command's `--help`. `townforge --install-completion` sets up your shell.\n"
    (DOCS / "commands.md").write_text("\n".join([intro, *sections]), encoding="utf-8")


if __name__ == "__main__":
    remake_references()
    remake_samples()
