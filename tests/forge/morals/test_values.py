import pytest

from townforge.chance import Chance
from townforge.errors import UserError
from townforge.forge.morals.values import ranked_values, read_values
from townforge.forge.roller import Roller
from townforge.model.town import Town
from townforge.packs.morals import ValueRow
from townforge.packs.rows import Entry

PEOPLE = {"ann": {"name": "Ann Roe"}, "bo": {"name": "Bo Roe", "parents": ["ann"]}, "cy": {"name": "Cy Ash"}}


def lists(pack, town, who):
    return [ranked_values(town, who, Roller(pack, Chance(str(seed)))) for seed in range(30)]


def test_there_are_eleven_loyalties_and_twelve_beliefs(pack):
    kinds = [row.kind for row in pack.rows("values", ValueRow)]
    assert (kinds.count("loyalty"), kinds.count("belief")) == (11, 12)


def test_every_sign_in_the_table_is_one_that_towns_use(pack):
    tables = {"ties": "facts", "themes": "themes", "tests": "judgments", "flouts": "judgments"}
    signs = [each for row in pack.rows("values", ValueRow) for each in (row.shown_by, row.belied_by)]
    for sort, table in tables.items():
        used = {word for each in signs for word in getattr(each, sort)}
        assert used and used <= set(pack.by_id(table, Entry))


def test_every_principal_gets_a_legal_list(pack, forge):
    town = forge("values", stage="murder")
    assert town.principals()
    for who in town.principals():
        assert all(len(read_values(pack, values)) == 10 for values in lists(pack, town, who))


def test_one_who_lies_for_a_child_puts_family_first_and_does_not_hold_truth(pack):
    ties = [{"from": "ann", "to": "bo", "kind": "shields"}, {"from": "ann", "to": "cy", "kind": "deceives"}]
    for values in lists(pack, Town(name="Elm", people=PEOPLE, ties=ties), "ann"):
        assert "Blood Ties" in values[:2]
        assert "Truth" not in values


def test_an_officer_holds_the_law(pack):
    town = Town(name="Elm", people={"cy": {"name": "Cy Ash", "office": "Sheriff"}})
    assert all(values[0] == "State Law" for values in lists(pack, town, "cy"))


def test_a_pride_in_money_shows_as_materialism(pack, forge):
    town = forge(beats=("water-last-share",), stage="pride")
    assert all("Materialism" in values for values in lists(pack, town, town.troubles[0].plot.cast["holder"]))


def test_a_stranger_to_the_town_is_refused(pack):
    with pytest.raises(UserError, match="Did you mean ann"):
        lists(pack, Town(name="Elm", people=PEOPLE), "anne")
