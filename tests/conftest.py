import io
import sys
from dataclasses import dataclass

import pytest
from hypothesis import Phase, settings

from townforge.cli.main import run as run_cli
from townforge.forge.shelf import _pack
from townforge.forge.towns.order import TownOrder
from townforge.forge.towns.town import forge_town
from townforge.packs.load import load_pack

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, phases=[Phase.generate]
)
settings.load_profile("seeded")


@dataclass
class Ran:
    code: int
    out: str
    err: str


@pytest.fixture(scope="session")
def pack():
    """The frontier tables, with every game's."""
    return load_pack(games=None)


@pytest.fixture(scope="session")
def forge(pack):
    return lambda seed="elm", **order: forge_town(pack, TownOrder(str(seed), **order))


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs a command in an empty folder, as the installed program does. `typed` is its standard input."""
    monkeypatch.chdir(tmp_path)

    def run(*args, typed=""):
        if "--tables" in args:
            _pack.cache_clear()
        monkeypatch.setattr(sys, "argv", ["townforge", *map(str, args)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as stop:
            run_cli()
        return Ran(stop.value.code or 0, *capsys.readouterr())

    return run
