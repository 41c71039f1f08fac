import pytest

from townforge.forge.stats.npcs import forge_npcs
from townforge.forge.stats.party import forge_party
from townforge.packs.dogs import BlowRow, GradeRow
from townforge.packs.rows import Row
from townforge.packs.setting import RungRow
from townforge.render import npcs, party, rules
from townforge.render.handout import PAPERS, Style
from townforge.render.pages import html_body, html_page, markdown
from townforge.render.pdf import lay_out


def pages(module, thing, paper):
    style, (handout,) = Style(paper=paper), module.RENDERER.handouts(thing)
    return len(lay_out(html_page(handout.title, html_body(handout, style), style, False), style).pages)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("cards", [False, True])
@pytest.mark.parametrize("named", [False, True])
def test_a_batch_takes_one_page_however_full(pack, paper, cards, named):
    thing = forge_npcs(pack, "full", batches=2, named=named, cards=cards, sorcerer=True, possessed=True, group=12)
    assert pages(npcs, thing, paper) == 2


@pytest.mark.parametrize("paper", PAPERS)
def test_each_dog_and_the_reference_take_one_page(pack, forge, paper):
    assert pages(party, forge_party(pack, "a", dogs=5, town=forge()), paper) == 5
    assert pages(rules, rules.REFERENCE, paper) == 1


def test_the_reference_agrees_with_the_tables(pack):
    text = markdown(rules.RENDERER.handouts(rules.REFERENCE)[0], Style())
    choices = [
        row.text for kind in ("short_term", "lasting", "experience") for row in pack.rows(f"fallout_{kind}", Row)
    ]
    assert [line[2:] for line in text.splitlines() if line.startswith("- ")] == choices
    assert all(f"| {row.least}+ |" in text for row in pack.rows("fallout_grades", GradeRow)[1:])
    assert all(f" {row.influence}" in text for row in pack.rows("rungs", RungRow))
    ceremonies = [row for row in pack.rows("conflict_blows", BlowRow) if row.ceremony]
    assert len(ceremonies) == 8
    for row in ceremonies:
        assert any(line.startswith(f"| {row.die[1:]} |") and row.text in line for line in text.lower().splitlines())
