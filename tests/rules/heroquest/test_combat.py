import pytest

from rules.d100.levels import Level
from rules.dice import parse
from rules.heroquest import combat
from rules.heroquest.combat import Blow, Critical, Fighter, Tactic
from rules.heroquest.spells import Effect, Spell, Spells
from rules.sheets.sheet import Vital
from tests.support.loaded_dice import loaded

PLAIN = Fighter(10, parse("1D6+1"))


@pytest.mark.parametrize(
    ("critical", "blow"),
    [(None, Blow(4)), (Critical.HEAVY, Blow(11)), (Critical.PIERCING, Blow(4, piercing=True))],
)
def test_damage_by_level(critical, blow):
    assert combat.strike(PLAIN, critical, loaded(3))[0] == blow


def test_a_spell_adds_once_and_a_penalty_stops_at_nothing():
    assert combat.strike(PLAIN._replace(extra_damage=2), Critical.HEAVY, loaded(3))[0] == Blow(13)
    assert combat.strike(PLAIN._replace(extra_damage=-9), None, loaded(3))[0] == Blow(0)
    rust = Spells(each=[Spell(name="Rust", effect=Effect.ARMOUR, amount=-4)])
    assert (combat.armour(1, rust, Vital.MP), combat.armour(1, rust, Vital.DP)) == (0, 1)


@pytest.mark.parametrize(
    ("own", "other", "loser"),
    [
        (Level.FUMBLE, Level.FAILURE, 0),
        (Level.FAILURE, Level.FUMBLE, 1),
        (Level.FUMBLE, Level.FUMBLE, None),
        (Level.FAILURE, Level.CRITICAL, None),
    ],
)
def test_a_fumble_loses_unless_both_fumbled(own, other, loser):
    assert combat.fumbler([own, other]) == loser


@pytest.mark.parametrize(
    ("winner", "loser", "tactic", "deals", "takes"),
    [(4, 6, Tactic.TRADE, 4, 6), (4, 6, Tactic.BLOCK, 0, 2), (6, 4, Tactic.BLOCK, 2, 0)],
)
def test_trade_or_block(winner, loser, tactic, deals, takes):
    through = combat.exchange([PLAIN, PLAIN], [Blow(winner), Blow(loser)], 0, tactic)
    assert through == (Blow(deals), Blow(takes))


@pytest.mark.parametrize(
    ("speeds", "winner", "takes"),
    [((1, 0), 0, 0), ((0, -1), 0, 0), ((1, 1), 0, 6), ((1, 0), 1, 6), ((1, 0), None, 6)],
)
def test_the_quicker_side_takes_nothing_when_it_wins(speeds, winner, takes):
    fighters = [PLAIN._replace(speed=speed) for speed in speeds]
    assert combat.exchange(fighters, [Blow(4), Blow(6)], winner, Tactic.TRADE)[1] == Blow(takes)


def test_armour_comes_off_what_lands():
    armoured = PLAIN._replace(armour=3)
    assert [combat.harm(blow, armoured) for blow in (Blow(5), Blow(2), Blow(2, True))] == [2, 0, 2]
    assert combat.harm(Blow(50, True), PLAIN._replace(immune=True)) == 0
