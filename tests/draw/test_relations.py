import re
from collections import Counter
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from townforge.chance import Chance
from townforge.draw.relations import Figure, Link, draw_relation_panels, faults, lay_out

ANN, BEN = Figure("ann", "Ann Cole", "40, smith", "", False), Figure("ben", "Ben Voss", "31, miller", "", False)
GIVEN = ["Hiram", "Keziah", "Obadiah", "Patience", "Eli", "Temperance", "Ruth", "Zebedee", "Abigail", "Cornelius"]
FAMILY = ["Pratt", "Whitlock", "Abernathy", "Cole", "Huntington", "Marsh", "Voss"]
TRADES = ["miller", "farmer", "schoolteacher", "smith", "ditch rider", "midwife"]
LABELS = ["owes", "resents", "shields", "framed", "blackmails", "is in love with", "preaches to", "took the water from"]


def cast(seed: int, size: int = 0) -> tuple[list[Figure], list[Link]]:
    """Households with their kin ties, two hubs, and pairs who are tied more than once."""
    chance = Chance("cast") / seed
    size = size or chance.between(5, 11)
    figures: list[Figure] = []
    links: list[Link] = []
    while len(figures) < size:
        family, first = chance.pick(FAMILY), len(figures)
        for i in range(first, min(size, first + chance.pick([1, 1, 2, 2, 3, 4]))):
            note = f"{chance.between(16, 80)}, {chance.pick(TRADES)}"
            figures.append(Figure(f"p{i}", f"{chance.pick(GIVEN)} {family}", note, f"h{first}", chance.odds(0.08)))
            if i > first:
                wed = i == first + 1
                links.append(Link(f"p{first}", f"p{i}", "married" if wed else "parent of", False, wed, True))
    ids = [figure.id for figure in figures]
    wanted = max(8, chance.between(size + 2, size * 2)) if size > 1 else 0
    while len(links) < wanted:
        a, b = chance.pick([ids[0], ids[-1]] if chance.odds(0.4) else ids), chance.pick(ids)
        if links and chance.odds(0.2):
            earlier = chance.pick(links)
            a, b = earlier.target, earlier.source
        if a != b and sum({link.source, link.target} == {a, b} for link in links) < 4:
            links.append(Link(a, b, chance.pick(LABELS), chance.odds(0.5), chance.odds(0.1), False))
    return figures, links


def words(svg: str) -> list[str]:
    return [node.text or "" for node in ElementTree.fromstring(svg) if node.tag.endswith("text")]


def test_typical_casts_are_clean_and_fit_half_a_page() -> None:
    layouts = [lay_out(*cast(seed)) for seed in range(60)]
    assert sum(bool(faults(layout)) for layout in layouts) <= 1
    assert sum(sum(panel.height for panel in layout) > 299 for layout in layouts) <= 1


def test_faults_notices_overlaps_and_lines_through_names() -> None:
    (panel,) = lay_out([ANN, BEN], [Link("ann", "ben", "owes", False, False, False)])
    assert faults([panel]) == []
    intruder = replace(panel.boxes[0], rect=panel.labels[0].rect)
    found = faults([replace(panel, boxes=[*panel.boxes, intruder])])
    assert "the name 'Ann Cole' overlaps the label 'owes'" in found
    assert "the line 'owes' passes through the name 'Ann Cole'" in found


def test_each_link_between_a_pair_keeps_its_own_direction_and_label() -> None:
    links = [
        Link("ann", "ben", "owes", False, False, False),
        Link("ben", "ann", "blackmails", True, False, False),
        Link("ann", "ben", "sibling", False, True, True),
    ]
    (panel,) = layout = lay_out([ANN, BEN], links)
    boxes = {box.figure.id: box.rect.grown(2) for box in panel.boxes}
    assert not faults(layout)
    assert [label.line.link for label in panel.labels] == links
    for line in panel.lines:
        assert boxes[line.link.source].holds(line.points[0])
        assert boxes[line.link.target].holds(line.points[-1])


def draw_relations(figures, links):
    (panel,) = draw_relation_panels(figures, links)
    return panel


def test_a_map_without_secrets_does_not_mention_them() -> None:
    link = Link("ann", "ben", "owes", False, False, False)
    public, secret = (draw_relations([ANN, BEN], [replace(link, secret=flag)]) for flag in (False, True))
    assert "dasharray" not in public and "secret" not in public
    assert "dasharray" in secret and "secret tie" in words(secret)


@pytest.mark.parametrize("size", [1, 16, 40, 300])
def test_everyone_and_every_link_is_drawn_in_a_crowd(size: int) -> None:
    figures, links = cast(1, size)
    layout = lay_out(figures, links)
    assert {box.figure for panel in layout for box in panel.boxes} == set(figures)
    assert Counter(label.line.link for panel in layout for label in panel.labels) == Counter(links)
    assert len(faults(layout)) <= size // 40


def test_a_crowd_can_be_printed_a_panel_at_a_time() -> None:
    panels = draw_relation_panels(*cast(2, 40))
    assert len(panels) > 1
    assert all(words(panel) for panel in panels)


def test_odd_links_do_no_harm() -> None:
    links = [Link("ann", "nobody", "owes", False, False, False), Link("ann", "ann", "doubts", False, False, False)]
    links += [Link("ann", "ben", label, False, False, False) for label in ["", *"abcdefghij"]]
    printed = [word for panel in draw_relation_panels([ANN, BEN], links) for word in words(panel)]
    assert {"doubts", *"abcdefghij"} <= set(printed)
    assert "owes" not in printed
    assert draw_relation_panels([], []) == []


@pytest.mark.parametrize("name", ["<b>&{{ x }}</b>", "Zoë Ñúñez", "山田太郎" * 6, "W" * 90, "Mary Jo " * 30])
def test_any_name_prints_as_typed_inside_the_picture(name: str) -> None:
    figures, links = cast(3)
    figures[0] = replace(figures[0], name=name, note="a\x00b")
    assert name.replace(" ", "") in "".join(words(draw_relations(figures, links))).replace(" ", "")
    assert not faults(lay_out(figures, links))


def test_the_picture_is_plain_svg_with_legible_type_and_never_varies() -> None:
    svg = draw_relations(*cast(0))
    assert svg == draw_relations(*cast(0))
    assert set(re.findall(r"<(\w+)", svg)) == {"svg", "rect", "path", "text"}
    assert min(map(float, re.findall(r'font-size="([\d.]+)"', svg))) >= 7.5
