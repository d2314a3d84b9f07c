import pytest

from rules.d100.levels import Level
from rules.mundane import blows
from rules.mundane.blows import Armament, Might, Wear
from rules.mundane.spells import MundaneSpell, RunningSpells
from rules.sheets.sheet import Sheet
from rules.sheets.weapons import DamageType, Use
from tests.support.loaded_dice import loaded

C, S, OK, F, X = sorted(Level, reverse=True)
NORMAL, SPECIAL, MOST = Might
ONE, EXCESS, ALL = Wear


def hit(might, *, armour=True):
    return (might, not armour, None, False)


def on_parry(might, wear, *, armour=True):
    return (might, not armour, wear, False)


def on_attacker(might, wear):
    return (might, False, wear, True)


PIERCING = hit(MOST, armour=False)
PARRY = {
    C: [
        on_parry(NORMAL, ONE),
        on_parry(MOST, ONE, armour=False),
        on_parry(MOST, ALL, armour=False),
        PIERCING,
        PIERCING,
    ],
    S: [
        on_attacker(NORMAL, ONE),
        on_parry(NORMAL, ONE),
        on_parry(SPECIAL, EXCESS),
        hit(SPECIAL),
        hit(SPECIAL),
    ],
    OK: [
        on_attacker(SPECIAL, EXCESS),
        on_attacker(NORMAL, ONE),
        on_parry(NORMAL, ONE),
        hit(NORMAL),
        hit(NORMAL),
    ],
    F: [
        on_attacker(SPECIAL, ALL),
        on_attacker(SPECIAL, EXCESS),
        on_attacker(NORMAL, ONE),
        None,
        hit(NORMAL),
    ],
    X: [
        on_attacker(SPECIAL, ALL),
        on_attacker(SPECIAL, EXCESS),
        on_attacker(NORMAL, ONE),
        None,
        None,
    ],
}
DODGE = {
    C: [None, hit(SPECIAL), hit(SPECIAL, armour=False), PIERCING, PIERCING],
    S: [None, None, hit(SPECIAL), hit(SPECIAL), hit(SPECIAL)],
    OK: [None, None, None, hit(NORMAL), hit(NORMAL)],
    F: [None, None, None, None, hit(NORMAL)],
    X: [None] * 5,
}


@pytest.mark.parametrize("attack", Level)
def test_every_cell_of_both_tables(attack):
    columns = (C, S, OK, F, X)
    assert [blows.exchanged(attack, each, parried=True) for each in columns] == PARRY[attack]
    assert [blows.exchanged(attack, each) for each in columns] == DODGE[attack]
    assert blows.exchanged(attack, None) == PARRY[attack][3]


@pytest.mark.parametrize(
    ("wear", "losses"), [(ONE, [0, 0, 1, 1]), (EXCESS, [0, 0, 5, 12]), (ALL, [4, 12, 12, 12])]
)
def test_what_a_weapon_of_12_hit_points_loses(wear, losses):
    assert [wear.loss(damage, 12) for damage in (4, 12, 17, 40)] == losses


SWORD = Armament(name="Sword", damage="1D8+1", bonus="1D4")
MACE = Armament(name="Mace", damage="1D8+2", bonus="1D6", type=DamageType.CRUSHING)
SPEAR = SWORD.but(type=DamageType.IMPALING)
WEAK_MACE = MACE.but(bonus="−1D4")


@pytest.mark.parametrize(
    ("armament", "might", "faces", "total"),
    [
        (SWORD, NORMAL, [6, 3], 7 + 3),
        (SWORD.but(bladesharp=2), SPECIAL, [6, 4, 3], 17),
        (SPEAR, SPECIAL, [6, 4, 3], 7 + 5 + 3),
        (SWORD.but(bladesharp=2), MOST, [], 9 + 9 + 4 + 2),
        (MACE, SPECIAL, [3, 2], 5 + 2 + 6),
        (MACE, MOST, [], 22),
        (WEAK_MACE, SPECIAL, [3, 2], 5 - 2),
        (WEAK_MACE, MOST, [], 10 - 1),
        (WEAK_MACE, NORMAL, [1, 4], 0),
        (SPEAR.but(use=Use.THROWN), NORMAL, [6, 3], 7 + 2),
        (SWORD.but(bonus="0", true_sword=True), NORMAL, [3, 5], 10),
        (SWORD.but(true_sword=True), SPECIAL, [1, 2, 3, 4, 2], 14 + 2),
        (MACE.but(true_sword=True), SPECIAL, [1, 2, 3], 7 + 3 + 6),
    ],
)
def test_damage(armament, might, faces, total):
    dice = loaded(*faces)
    assert armament.roll(might, dice).total == total
    assert [face for _, face in dice.rolled] == faces


def spell(working, points=1, rounds=10):
    return MundaneSpell(name=working, working=working, points=points, rounds=rounds)


@pytest.mark.parametrize(
    ("weapon", "bladesharp", "true_sword"),
    [("Broadsword", 3, True), ("Heavy Mace", 0, True), ("Javelin", 3, False), ("Sling", 0, False)],
)
def test_which_weapons_a_spell_helps(weapon, bladesharp, true_sword):
    running = RunningSpells(each=(spell("Bladesharp", 3), spell("True Sword")))
    armament = Armament.of(Sheet().weapon(weapon), running)
    added = int(armament.added.get("Bladesharp", 0))
    assert (added, armament.true_sword) == (bladesharp, true_sword)


def test_shield_stacks_with_protection_but_no_spell_with_itself():
    running = RunningSpells().plus(spell("Protection", 4)).plus(spell("Shield", 3))
    assert running.armour == 4 + 6
    assert running.plus(spell("Protection", 1)).armour == 1 + 6
