from pathlib import Path

import pytest

from townforge.forge.proofread import proofread
from townforge.forge.towns.order import TownOrder
from townforge.forge.towns.town import forge_town
from townforge.importers.starter import start_tables
from townforge.model.trouble import RUNGS
from townforge.packs.load import load_pack
from townforge.packs.pack import settings


def test_the_commands_that_it_suggests_work(cli):
    suggested = [line.split()[1:] for line in cli("tables", "new").out.splitlines() if line.startswith("  townforge")]
    assert len(suggested) == 3
    extra = {"roll": ["--seed", "elm"], "town": ["--seed", "elm", "--format", "md"], "tables": []}
    assert [cli(*words, *extra[words[0]]).code for words in suggested] == [0, 0, 0]


@pytest.mark.parametrize("setting", settings())
def test_the_example_story_reads_cleanly_at_every_rung(tmp_path, setting):
    start_tables(tmp_path)
    pack = load_pack(setting, [tmp_path])
    for rung in RUNGS:
        town = forge_town(pack, TownOrder(rung, story="bell", stage=rung))
        assert town.troubles[0].stages[-1].beat.startswith("bell-")
        assert [slip for address, slip in proofread(town) if address[0] in ("troubles", "people", "arrival")] == []


def test_an_edited_folder_is_left_as_it_is(cli):
    cli("tables", "new", "own")
    Path("own/bell.yaml").unlink()
    Path("own/names.yaml").write_text("surnames: [Oddie]")
    ran = cli("tables", "new", "own")
    assert ran.code == 1 and "names.yaml" in ran.err
    assert Path("own/names.yaml").read_text() == "surnames: [Oddie]"
    assert not Path("own/bell.yaml").exists()
