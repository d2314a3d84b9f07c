from fractions import Fraction

import pytest

from rules.errors import Refusal
from rules.herowars import augments, odds
from rules.herowars.augments import Augment, Benefit, Method, Plan
from rules.herowars.contests import Check, Roll
from rules.herowars.ratings import RatingKind, parse


def plan(source, kind=None, **options):
    return Plan(source=parse(source).but(kind=kind), **options)


def levels(planned, die):
    return planned.levels(Check(rolls=(Roll(rating=planned.source.rating, die=die),)))


@pytest.mark.parametrize(
    ("source", "by_die"),
    [
        ("9", [0] * 20),
        ("17", [2, *[1] * 16, 0, 0, -1]),
        ("20", [4, *[2] * 18, -2]),
        ("1w", [4, *[2] * 18, -2]),
        ("5w", [4, *[2] * 18, -2]),
        ("17w2", [10, *[5] * 18, -5]),
    ],
)
def test_a_basic_augment(source, by_die):
    assert [levels(plan(source), die) for die in range(1, 21)] == by_die


def test_touch_adds_a_level_to_a_success_alone():
    assert [levels(plan("17", touch=True), die) for die in (1, 10, 18, 20)] == [3, 2, 0, -1]


def test_a_flaw_is_a_penalty_and_its_20_does_nothing():
    flaw = plan("17", RatingKind.FLAW, method=Method.AUTOMATIC)
    assert [levels(flaw, die) for die in (1, 10, 18, 20)] == [-2, -1, 0, 0]


def test_the_published_count_for_17w2_against_15w():
    sized = plan("17w2", method=Method.SIZED, named=7)
    assert sized.resistance == parse("15w").rating
    counts = {14: 87, 7: 247, 0: 21, -7: 44, -14: 1}
    assert odds.augment(sized, 57) == {each: Fraction(n, 400) for each, n in counts.items()}


def test_touch_lowers_a_sized_resistance_by_5():
    resistances = [plan("17", method=Method.SIZED, named=n, touch=True).resistance for n in (1, 3)]
    assert resistances == [1, 10]


@pytest.mark.parametrize(
    ("options", "takes_action"),
    [
        ({}, True),
        ({"method": Method.SIZED, "named": 2}, True),
        ({"method": Method.AUTOMATIC}, False),
        ({"snap": True}, False),
    ],
)
def test_which_kinds_cost_the_action(options, takes_action):
    assert plan("17", **options).checked().takes_action is takes_action


@pytest.mark.parametrize(
    ("planned", "cause"),
    [
        (plan("17", method=Method.SIZED), "names its levels"),
        (plan("17", named=2), "names its levels"),
        (plan("17", method=Method.SIZED, named=2, snap=True), "never sized"),
        (plan("17", RatingKind.FLAW), "is a flaw"),
        (
            plan("17", RatingKind.MAGIC, method=Method.AUTOMATIC),
            "a trait, a relationship or a flaw",
        ),
        (plan("17", RatingKind.MAGIC, method=Method.AUTOMATIC, allowed=True), "a mundane one"),
    ],
)
def test_ways_that_the_rules_lack(planned, cause):
    with pytest.raises(Refusal, match=cause):
        planned.checked()


def test_augments_stack_on_their_own_ability_and_a_snap_goes_with_the_action():
    held = [
        Augment(plan=plan("Strong 5w", ability="Sword"), giver=1, levels=2),
        Augment(plan=plan("Quick 17", snap=True), giver=1, levels=1),
        Augment(plan=plan("Keen 17", ability="Sword", benefit=Benefit.EDGE), giver=1, levels=-1),
    ]
    assert [term.value for term in augments.bonuses(held, "sword")] == [2, 1]
    assert [term.value for term in augments.bonuses(held, "Ride")] == [1]
    assert [term.value for term in augments.edges(held, "Sword")] == [-2]
    assert [term.value for term in augments.bonuses(augments.without_snaps(held), "Sword")] == [2]
