from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.d100.check import Term
from rules.errors import Refusal
from rules.will import planes
from rules.will.difficulty import Stance, chance_over, dice_for, spelt
from rules.will.options import Options
from rules.will.planes import Plane
from rules.will.scales import Scale
from rules.will.skills import Skill, will_terms
from rules.will.tasks import Omen, Progress, Task, TaskEnding
from rules.will.tiers import Journey, Prize, Tier
from tests.support.loaded_dice import loaded

POINTS = Scale.POINTS


def trial(skill, difficulty, options=(), **terms):
    task = Task(skill=Skill(value=skill), base=difficulty, **terms)
    return task.trial([Term(label="Skill", value=skill)], Options(**dict(options)))


def results(trial, *more_sides):
    faces = product(*(range(1, sides + 1) for sides in (*trial.dice, *more_sides)))
    return [trial.roll(loaded(*each)) for each in faces]


def effects(trial):
    return {result.net for result in results(trial)}


def test_skill_60():
    assert effects(trial(60, 0)) == {12}
    assert effects(trial(60, 10)) == {11, 12}


@pytest.mark.parametrize(("total", "effect"), [(1, 1), (5, 1), (6, 2), (0, 0), (-6, -2)])
def test_a_total_becomes_effect(total, effect):
    assert effects(trial(0, 0, modifier=total)) == {effect}
    assert effects(trial(0, 0, {"setbacks": False}, modifier=total)) == {max(0, effect)}


def test_tools_and_upkeep():
    assert effects(trial(30, 0, tools=25)) == {11}
    assert Progress(upkeep=3).after(11).points == 8
    assert effects(trial(30, 20, tools=25)) == {8, 9, 10, 11}


def test_a_hazard_grows_the_die():
    hazardous = trial(30, 20, hazards=30)
    assert (hazardous.dice, hazardous.constant) == ((50,), -20)
    assert hazardous.chance == Fraction(60, 100)
    assert sum(result.net >= 3 for result in results(hazardous)) == 20


def test_armour_slows_a_task_to_two_rounds():
    (net,) = effects(trial(15, 0, armour=1))
    first = Progress(goal=3).after(net)
    assert (first.ending, first.after(net).ending) == (None, TaskEnding.DONE)


def test_the_cliff():
    result = trial(20, 20, tools=20, armour=2).roll(loaded(10))
    assert (result.total, result.net) == (30, 4)


def test_armour_10():
    assert effects(trial(50, 0, armour=10)) == effects(trial(5, 0, armour=10)) == {0}
    assert Progress(goal=1).after(*effects(trial(55, 0, armour=10))).ending is TaskEnding.DONE


def test_skill_200_at_400():
    assert round(float(trial(200, 400).chance) * 100, 5) == 50.99995


def test_a_conditional_tool_rolls_only_on_a_positive_total():
    assert trial(30, 50, tool="1D8").roll(loaded(26, 4)).net == 2 + 4
    assert trial(30, 50, tool="1D8").roll(loaded(20)).net == 0


def test_progress_stops_at_0_and_only_upkeep_fails():
    assert Progress(goal=9, points=1).after(-4) == Progress(goal=9, rounds=1)
    assert Progress(upkeep=3, points=1).after(2).ending is None
    assert Progress(upkeep=3, points=1).after(1).ending is TaskEnding.FAILED


def test_great_difficulties_roll_hundreds():
    assert spelt(trial(0, 250).dice) == "2D100+1D50"
    assert trial(0, 250, {"single_die": True}).dice == (250,)


def test_fumbles():
    def fumbled(skill, difficulty, options):
        rolled = results(trial(skill, difficulty, options))
        return [each.faces[0] for each in rolled if Omen.FUMBLE in each.omens]

    on = {"fumbles": True}
    assert fumbled(30, 100, on) == [1, 2, 3, 4, 5]
    assert fumbled(10, 50, on) == [1, 2, 3]
    assert fumbled(99, 100, on) == fumbled(30, 100, {}) == []


@pytest.mark.parametrize(
    ("plane", "depth", "levels"),
    [("mundane", 0, 0), ("Gray Zone", 50, 2), ("Hero Plane", 100, 4), ("God Time", 1000, 34)],
)
def test_the_planes(plane, depth, levels):
    place = planes.place(Plane(plane))
    assert (place.added(Scale.PERCENT), place.added(POINTS)) == (depth, levels)
    added = [
        sum(term.value for term in will_terms(12, place, scale, Options(weak_will=weak)))
        for scale, weak in ((Scale.PERCENT, False), (Scale.PERCENT, True), (POINTS, False))
    ]
    assert added == ([60, 12, 12] if depth else [0, 0, 0])


@pytest.mark.parametrize(
    ("tier", "depth"), [("mundane", 0), ("simple", 100), ("heroic", 200), ("superheroic", 300)]
)
def test_a_tier_replaces_the_planes_depth(tier, depth):
    journey = Journey(tier=tier)
    assert journey.place(Plane.GOD_TIME).depth == depth
    assert journey.place(Plane.HERO_PLANE).will_counts == (tier != "mundane")
    assert journey.place(Plane.GRAY_ZONE, 40).depth == 40
    assert journey.but(eased=True).place(Plane.HERO_PLANE).depth == max(0, depth - 25)


def test_a_tier_bounds_the_prize():
    assert Journey(tier=Tier.MUNDANE).price(Prize.BOON) == 0
    for lower, tier, prize in (
        (Tier.MUNDANE, Tier.SIMPLE, Prize.BENEFIT),
        (Tier.SIMPLE, Tier.HEROIC, Prize.FETCH),
        (Tier.HEROIC, Tier.SUPERHEROIC, Prize.INFINITY),
    ):
        assert Journey(tier=tier).price(prize) == 1
        with pytest.raises(Refusal, match=f"takes a {tier}"):
            Journey(tier=lower).price(prize)


@pytest.mark.parametrize(
    "row",
    [
        "1D6 2D3 3D2 3D2",
        "1D12 2D6 3D4 3D4",
        "1D20 2D10 3D6 3D6",
        "1D30 2D15 3D10 3D10",
        "1D50 2D25 3D16 3D12",
        "1D100 2D50 3D33 3D30",
        "1D2 2D1 1D2 1D2",
    ],
)
def test_the_dice_of_each_stance(row):
    sides, usual, listed = int(row.split()[0][2:]), Options(), Options(listed_dice=True)
    ways = [(each, usual) for each in list(Stance)[1:]] + [(Stance.CAUTIOUS, listed)]
    assert [spelt(dice_for(sides, Scale.PERCENT, *way)) for way in ways] == row.split()


@pytest.mark.parametrize(
    ("stance", "share"), [("flat", 0), ("berserk", 0.1), ("normal", 0.01), ("cautious", 0)]
)
def test_blunders_and_criticals_on_a_d20(stance, share):
    rolled = results(trial(50, 20, stance=stance))
    assert sum(bool(result.omens) for result in rolled) / len(rolled) == share


@pytest.mark.parametrize(
    ("skill", "chances"), [(30, [30, 18.6, 12.508]), (70, [70, 82.6, 88.7025])]
)
def test_chances_by_stance(skill, chances):
    found = [float(trial(skill, 100, stance=each).chance) * 100 for each in list(Stance)[1:]]
    assert found == pytest.approx(chances, abs=5e-5 if skill == 70 else 5e-4)


@given(st.lists(st.integers(1, 30), min_size=1, max_size=4), st.integers(-5, 125))
def test_chances_agree_with_icepool(dice, total):
    summed = sum(icepool.d(sides) for sides in dice)
    assert chance_over(tuple(dice), total) == summed.probability(">", total)


def test_the_point_scale():
    assert effects(trial(12, 1, scale=POINTS)) == set(range(7, 13))
    poor = trial(6, 2, scale=POINTS, modifier=-4)
    assert (poor.dice, poor.constant) == ((6, 6), -10)
    assert effects(poor) == set(range(-8, 3))
    assert trial(4, 2, scale=POINTS, tools=4, armour=2).roll(loaded(4, 6)).net == 4


def test_on_the_point_scale_a_weapon_joins_the_roll():
    sword = trial(12, 3, scale=POINTS, tool="2D6")
    for faces in ((1, 1, 1, 1, 1), (1, 2, 1, 6, 5), (6, 6, 6, 6, 6)):
        assert sword.roll(loaded(*faces)).net == sum(faces) - 6


def test_on_the_point_scale_all_ones_fumble():
    rolled = results(trial(2, 2, {"fumbles": True}, scale=POINTS))
    assert [each.faces for each in rolled if each.omens] == [(1, 1)]
