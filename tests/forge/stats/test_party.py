from collections import Counter

import pytest

from townforge.errors import UserError
from townforge.forge.stats.party import forge_party, with_party
from townforge.model.people import Person
from townforge.model.town import Town
from townforge.packs.pack import Pack
from townforge.prose.tokens import names_in
from townforge.rules.pools import read_pool

BACKGROUNDS = {
    "Well-rounded": (17, "1d4 4d6 2d8", "4d6 2d8"),
    "Strong history": (13, "3d6 4d8 3d10", "1d4 3d6 2d8"),
    "Complicated history": (15, "4d4 2d6 2d10", "5d6 2d8"),
    "Strong community": (13, "1d4 3d6 2d8", "4d6 4d8 3d10"),
    "Complicated community": (15, "6d6 2d8", "4d4 2d6 2d8 2d10"),
}


def dice(*pools):
    return Counter(read_pool(" ".join(pools)))


def test_every_dog_is_legal(pack, forge):
    town, met = forge(), Counter()
    for seed in range(200):
        party = forge_party(pack, str(seed), dogs=1 + seed % 8, town=town if seed % 3 else None)
        assert len({dog.name[0] for dog in party.dogs}) == len(party.dogs)
        for dog in party.dogs:
            block, (stats, traits, relationships) = dog.stats, BACKGROUNDS[dog.background]
            met[dog.background] += 1
            assert sum(block.stats.values()) == stats
            assert min(block.stats.values()) >= 2
            assert dice(*(trait.dice for trait in block.traits)) == dice(traits)
            assert dice(*(bond.dice for bond in block.relationships), *dog.free_dice) == dice(relationships)
            assert dice(*dog.free_dice).total() >= dice(relationships).total() / 2
            rated = block.traits + block.relationships
            assert all(each.name and len(dice(each.dice)) == 1 for each in rated)
            assert {"I'm a Dog", "The Dogs"} & {each.name for each in rated}
            assert len(block.belongings) == 6
            assert (block.belongings[0].name, block.belongings[0].dice) == ("My coat", "2d6")
            assert dog.coat.endswith(".")
            assert dog.hope.startswith("I hope")
            assert dog.upbringing
            assert 18 <= dog.age <= 22
    assert set(met) == set(BACKGROUNDS)


@pytest.mark.parametrize("seed", range(8))
def test_each_dog_has_a_tie_to_someone_living_and_known_and_the_town_says_so(pack, forge, seed):
    town = forge(seed, stage="murder")
    party, after = forge_party(pack, "a", dogs=6, town=town), with_party(pack, "a", town, dogs=6)
    for dog, line in zip(party.dogs, after.party, strict=True):
        (who,) = names_in(line)
        person = town.people[who]
        assert person.alive
        assert not person.secret
        assert person.name in dog.stats.relationships[0].name
        assert dog.name in dog.tie
        assert after.teller().plain(line).endswith(dog.tie)


def test_a_new_party_replaces_the_last_and_spares_the_gms_own_lines(pack, forge):
    town = with_party(pack, "a", forge().but(party=["Jo's sister lives here."]))
    again = with_party(pack, "b", town, dogs=2)
    assert again.party[0] == "Jo's sister lives here."
    assert len(again.party) == 3
    assert set(again.party[1:]).isdisjoint(town.party)


def test_one_person_can_be_tied_to_a_whole_party_but_nobody_cannot(pack):
    town = Town(name="Lone", people={"jo": Person(name="Jo $5 Bill")})
    assert all("Jo $5 Bill" in dog.tie for dog in forge_party(pack, "a", dogs=8, town=town).dogs)
    with pytest.raises(UserError, match="too few living people"):
        forge_party(pack, "a", town=Town(name="Empty"))


def test_a_setting_without_backgrounds_is_refused(pack):
    with pytest.raises(UserError, match="no tables for player characters"):
        forge_party(Pack("bare", {}), "a")
