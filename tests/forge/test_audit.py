import pytest

from townforge.forge.audit import audit, pairs
from townforge.forge.proofread import slips
from townforge.model.trouble import RUNGS
from townforge.packs.load import load_pack
from townforge.packs.pack import settings


@pytest.mark.parametrize("setting", settings())
def test_the_audit_finds_nothing_wrong_with_the_shipped_tables(setting):
    report = audit(load_pack(setting), 300, "audit")
    assert (dict(report.dead_ends), report.slips, report.thin_facts) == ({}, {}, [])
    assert sum(times for _, times in report.uses["beats"]) == 300 * len(RUNGS)
    assert sum(times for _, times in report.uses["offshoots"]) == 150 * 2


def test_the_audit_finds_a_dead_end_a_slip_and_an_unreached_row(tmp_path):
    (tmp_path / "beats.yaml").write_text(
        "- {id: water-never, rung: murder, because: a water-parches b, text: t, shows: s,\n"
        "   cast: {c: {is: parent of a, age: [5, 6]}}}\n"
        "- {id: water-sloppy, rung: murder, because: a water-parches b, text: $a.they has a axe., shows: s}\n"
    )
    pack = load_pack(folders=[tmp_path])
    report = audit(pack, 120, "audit", "water")
    assert report.dead_ends
    assert all(chain.endswith("water-never") for chain in report.dead_ends)
    assert set(report.slips) == {"water-sloppy text, a/an", "water-sloppy text, verb agreement"}
    assert ("water-never", 0) in report.uses["beats"]


def test_every_pair_of_a_story_can_be_printed(pack):
    found = list(pairs(pack, "pairs", "water"))
    assert len(found) == 64
    assert all([each.beat for each in town.troubles[0].stages[-2:]] == [a.id, b.id] for a, b, town in found)


@pytest.mark.parametrize("text", ["an cow", "the the cow", "It fell. then", "so she have", "in the a barn", "so , on"])
def test_each_kind_of_slip_is_caught(text):
    assert len(list(slips(text))) == 1
