import pytest

from rules.errors import Refusal
from rules.sheets.sheet import Sheet
from rules.will import spell_results
from rules.will.wizardry import Casting, Effect, Element, Mode, Spell, charisma
from tests.support.loaded_dice import loaded

HEAT = Mode.ATTRIBUTE


def spell(effect, element="Fire", **parts):
    return Spell(Element(element), Effect(effect), **parts)


def casting(spoken, *, shirt=False, skill=100, extra=0):
    return Casting(spoken, skill, 16, shirt, extra)


@pytest.mark.parametrize(
    ("effect", "parts", "difficulty"),
    [
        ("feel", {"amount": 5}, 25),
        ("appearance", {}, 10),
        ("intuition", {"amount": 3}, 30),
        ("substance", {}, 20),
        ("dry wood", {}, 25),
        ("metal", {}, 70),
        ("attribute", {}, 25),
        ("emotion", {}, 30),
        ("attribute", {"extend": 3}, 25 + 45),
        ("attribute", {"intensify": 3}, 25 + 50),
        ("shape", {"amount": 9}, 90),
        ("transpose", {"mode": Mode.FEEL}, 55),
        ("animate", {"amount": 3, "speed": 6}, 100),
        ("mesh", {"amount": 6, "mode": HEAT}, 115),
        ("invoke", {"amount": 10, "mode": HEAT}, 140),
        ("quell", {"amount": 140}, 70),
        ("quell", {"amount": 30}, 70),
        ("quell", {"amount": 141}, 71),
        ("attribute", {"retain": 1}, 105),
        ("banish", {}, 80),
        ("bind", {}, 85),
        ("hold", {}, 90),
        ("force", {}, 95),
        ("reverse", {}, 100),
        ("birth", {}, 105),
        ("counter", {}, 110),
    ],
)
def test_difficulties(effect, parts, difficulty):
    assert {spell(effect, each, **parts).difficulty for each in Element} == {difficulty}


@pytest.mark.parametrize(
    ("effect", "parts", "cause"),
    [
        ("mesh", {}, "through a mode"),
        ("shape", {"mode": HEAT}, "no mode"),
        ("shape", {"speed": 2}, "no speed"),
        ("attribute", {"amount": 2}, "no amount"),
    ],
)
def test_a_part_that_does_not_fit_is_refused(effect, parts, cause):
    with pytest.raises(Refusal, match=cause):
        spell(effect, **parts).parts()


def test_difficulty_90_at_skill_100():
    shape = spell("shape", amount=9)
    plain, slow = casting(shape), casting(shape, shirt=True, extra=3)
    assert (plain.strike_ranks, plain.chance, plain.mp) == (4, 10, 90)
    assert (slow.strike_ranks, slow.chance, slow.mp) == (7, 40, 18)
    assert casting(shape, extra=-1).chance == 0


def test_three_volumes_of_heat():
    heat = casting(spell("attribute", intensify=3), shirt=True)
    assert (heat.spell.difficulty, heat.mp) == (75, 15)


def test_rounding_and_the_least_time():
    quell = casting(spell("quell", amount=141), shirt=True, skill=0)
    assert (quell.mp, quell.strike_ranks) == (15, 8)
    assert casting(spell("appearance"), skill=200).strike_ranks == 1


def test_96_always_fails():
    easy = casting(spell("appearance"), skill=200)
    assert [easy.succeeds(die) for die in (95, 96, 100)] == [True, False, False]


def test_range():
    assert casting(spell("appearance")).range_cm == 160
    assert casting(spell("appearance", extend=3), shirt=True).reach == "48 m"
    assert charisma(Sheet(characteristics={"POW": 15, "CHA": 9}, skills={"APP": 12})) == 13


@pytest.mark.parametrize(
    ("spoken", "shirt", "faces", "words"),
    [
        (spell("appearance"), False, (3, 2), "12,288 m³ for 2 hours"),
        (spell("appearance"), True, (3, 2), "for 4 hours"),
        (spell("feel", amount=5), False, (), "+5 APP"),
        (spell("substance"), False, (), "lights kindling. Unfed, it lasts 2 SR"),
        (spell("attribute"), False, (2, 5), "2 and 5 damage over 2 SR"),
        (spell("attribute", retain=1), True, (1, 2, 3, 4, 5, 6), "over 6 SR"),
        (spell("emotion"), False, (5, 3), "with 5 points, and then leaves it helpless for 15 SR"),
        (
            spell("emotion", intensify=3),
            False,
            (5, 1, 2, 3),
            "8 points, and then leaves it helpless for 24 SR",
        ),
        (spell("shape", amount=3), False, (1, 2, 6), "9 energy"),
        (spell("animate", amount=3, speed=6), False, (2,), "wander for 2 rounds"),
        (
            spell("invoke", amount=10, mode=HEAT),
            False,
            (3, 4, 5, 1, 2),
            "60 points, POW 12 and INT 3",
        ),
        (spell("quell", amount=140), False, (), "140 of Dark"),
        (spell("quell", "Water"), False, (), "140 of Fire"),
        (spell("banish"), False, (), "What comes of it is narrated"),
    ],
)
def test_what_a_spell_does(spoken, shirt, faces, words):
    assert words in spell_results.work(casting(spoken, shirt=shirt), loaded(*faces)).text


def test_a_shape_fades():
    assert spell_results.faded(20, 5, loaded(4)) == 11
    assert spell_results.faded(3, 0, loaded(4)) == 0
