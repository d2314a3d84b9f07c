import pytest

from rules.will import trait_tests
from rules.will.oppositions import Rune
from rules.will.trait_tests import TraitRoll
from rules.will.traits import PACKAGES, PAIRS, Lore, Rank, Traits, promote, touch


def worshipper(god, *values):
    traits = Traits(god=god, package=PACKAGES[god])
    for trait, value in zip(PACKAGES[god], values, strict=True):
        traits = traits.with_value(trait, value)
    return traits


@pytest.mark.parametrize(
    "row",
    [
        "Argan Argar: Energetic Selfish Honest Indulgent Trusting",
        "Kyger Litor: Vengeful Selfish Cruel Proud Indulgent",
        "Xiola Umbar: Forgiving Generous Just Merciful Trusting",
        "Zorak Zoran: Valorous Vengeful Arbitrary Cruel Indulgent",
        "Aldrya: Modest Suspicious Lustful Pious Valorous",
        "Asrelia: Selfish Deceitful Temperate Worldly Modest",
        "Babeester Gor: Energetic Vengeful Valorous Cruel Suspicious",
    ],
)
def test_the_packages(row):
    god, package = row.split(": ")
    assert list(Traits(package=PACKAGES[god]).package) == package.split()


def test_twelve_pairs_and_any_others_total_twenty():
    traits = Traits(custom={"Prudent": "Reckless"}).with_value("Reckless", 17).with_value("Just", 4)
    assert len(PAIRS) == 12
    assert (traits["Prudent"], traits["Arbitrary"], traits["Lazy"]) == (3, 16, 10)


def test_cruel_14_through_the_four_ranks():
    traits, seen = worshipper("Zorak Zoran", 10, 14, 10, 14, 19), []
    for rank in list(Rank)[1:]:
        traits = promote(traits, rank, "Cruel")
        seen.append(traits["Cruel"])
    assert seen == [15, 16, 18, 20]
    assert [traits[each] for each in traits.package] == [16, 19, 16, 20, 19]


def test_only_one_trait_of_a_saints_reaches_20_and_a_demotion_shifts_nothing():
    saint = promote(worshipper("Aldrya", 15, 17, 16, 10, 10), Rank.SAINT)
    assert [saint[each] for each in saint.package] == [19, 20, 19, 16, 16]
    again = promote(promote(saint, Rank.INITIATE), Rank.SAINT, "Modest")
    assert again == saint


def test_direct_contact_shifts_a_step_for_each_will():
    favoured = Lore().favoured_by(Rune.LIFE)
    assert favoured == ("Lustful", "Forgiving", "Generous", "Merciful")
    traits = touch(Traits().with_value("Generous", 18), favoured, 3)
    assert [traits[each] for each in favoured] == [13, 13, 20, 13]


@pytest.mark.parametrize(
    ("rolls", "winners"),
    [
        (((15, 12), (17, 9)), [0]),
        (((15, 9), (17, 9)), [0, 1]),
        (((15, 16), (17, 18)), []),
        (((15, 16), (17, 1)), [1]),
        (((27, 4), (17, 10)), [0]),
    ],
)
def test_opposed_trait_rolls(rolls, winners):
    assert trait_tests.winners(*(TraitRoll(*each) for each in rolls)) == winners


def test_a_rating_over_20_adds_to_the_die_and_20_never_fails():
    assert TraitRoll(15 + 12, 4).counts_as == 11
    assert all(TraitRoll(20, die).succeeded for die in range(1, 21))
    assert [TraitRoll(15, die).succeeded for die in (15, 16)] == [True, False]


def test_worship_efficiency():
    traits = worshipper("Aldrya", 16, 15, 14, 19, 8)
    assert trait_tests.efficiency(traits) == 60
    assert trait_tests.split_offering(traits, 7) == (4, 3)


@pytest.mark.parametrize(
    ("score", "chance"), [(5 + 4 + 4, 100), (12, 75), (4 + 3 + 3, 45), (8, 15), (3 + 2 + 2, 0)]
)
def test_the_examiners(score, chance):
    assert trait_tests.examiners_chance(score) == chance
    assert trait_tests.examiners_chance(score, pow_met=False) == 0


def test_five_skills_at_95_qualify():
    assert trait_tests.qualifications([94, 95, 120]) == 2
    assert trait_tests.qualifications([95] * 7) == 5
