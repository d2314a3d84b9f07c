import pytest

from rules.heroquest.sidelining import Exposure
from rules.heroquest.spells import Crystal, Crystals, Effect, Magic, last_scene, strength


@pytest.mark.parametrize(
    ("effect", "rune_magic", "spirit_magic"),
    [
        (Effect.SKILL, 60, 15),
        (Effect.RUNE, 15, 3),
        (Effect.DAMAGE, 6, 3),
        (Effect.ARMOUR, 6, 3),
        (Effect.BODY, 20, 20),
    ],
)
def test_the_standard_effects_of_three_points(effect, rune_magic, spirit_magic):
    assert [strength(effect, magic, 3) for magic in Magic] == [rune_magic, spirit_magic]


def test_more_points_are_no_quicker():
    assert strength(Effect.SPEED, Magic.RUNE, 5) == strength(Effect.SPEED, Magic.SPIRIT, 1)


@pytest.mark.parametrize(
    ("magic", "scene", "extension", "last"),
    [
        (Magic.RUNE, 4, 0, 4),
        (Magic.RUNE, 4, 2, 6),
        (Magic.SPIRIT, 4, 0, None),
        (Magic.RUNE, None, 0, None),
    ],
)
def test_how_long_a_spell_lasts(magic, scene, extension, last):
    assert last_scene(magic, scene, extension) == last


def test_crystals_are_emptied_in_turn():
    two = Crystals(crystals=[Crystal(name=name, mp=3, maximum=3) for name in "AB"])
    assert [each.mp for each in two.drained(4).crystals] == [0, 2]
    assert two.drained(6).mp == 0


def test_what_draws_a_bystander_in():
    assert [term.value for term in Exposure(mp=3, rune_magic=2, dealing=True).terms()] == [
        15,
        40,
        20,
    ]
