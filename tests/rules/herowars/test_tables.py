"""Each table over all 400 pairs of dice, against the rules restated here in another form."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules.herowars import odds
from rules.herowars.action_points import Exchange, defeat, loan
from rules.herowars.contests import Check, ContestResult, Level, Roll

PAIRS = list(product(range(1, 21), repeat=2))
RATINGS = [(1, 20), (6, 14), (14, 14), (17, 25), (21, 40), (25, 30), (57, 35), (57, 14), (3, 90)]
LADDER = "XFSC"
"""Fumble, failure, success, critical."""

SIMPLE = {"CX": 4, "CF": 3, "SX": 3, "CS": 2, "SF": 2, "FX": 2, "CC": 0, "FF": 0, "XX": 0}
BIDS = {
    "CS": (+1, -1),
    "CF": (+2, -2),
    "CX": (+3, -3),
    "SF": (0, -2),
    "SX": (0, -3),
    "FF": (-1, -1),
    "FX": (-1, -2),
    "XX": (-2, -2),
    "CC": (0, 0),
}


def check(*rolls):
    return Check(rolls=tuple(Roll(rating=rating, die=die) for rating, die in rolls))


def results(ratings, dice):
    held, letters = [], ""
    for rating, die in zip(ratings, dice, strict=True):
        masteries = 0
        while rating > 20:
            rating, masteries = rating - 20, masteries + 1
        faces = ["S"] * rating + ["F"] * (20 - rating)
        faces[0], faces[19] = "C" if rating > 1 else "S", "X" if rating < 20 else "F"
        held.append(masteries)
        letters += faces[die - 1]
    if letters == "FF" and held[0] == held[1] > 0:
        return "SS"
    return "".join(
        LADDER[min(3, LADDER.index(letter) + own - min(held))]
        for letter, own in zip(letters, held, strict=True)
    )


@pytest.mark.parametrize("ratings", RATINGS)
def test_the_simple_contest(ratings):
    for dice in PAIRS:
        pair = results(ratings, dice)
        if pair == "SS":
            expected = (dice[0] < dice[1]) - (dice[0] > dice[1])
        else:
            expected = SIMPLE[pair] if pair in SIMPLE else -SIMPLE[pair[::-1]]
        rolled = check(*zip(ratings, dice, strict=True))
        assert (rolled.outcome(0), rolled.outcome(1)) == (expected, -expected), dice


@pytest.mark.parametrize(("bid", "edge", "foes_stake"), [(3, 0, 3), (5, 3, 8), (2, -3, 1)])
@pytest.mark.parametrize("ratings", RATINGS)
def test_the_exchange(ratings, bid, edge, foes_stake):
    for dice in PAIRS:
        pair = results(ratings, dice)
        if pair == "SS":
            own, foe = -(dice[0] > dice[1]), -(dice[0] < dice[1])
        else:
            own, foe = BIDS[pair] if pair in BIDS else BIDS[pair[::-1]][::-1]
        expected = (own * (foes_stake if own > 0 else bid), foe * (bid if foe > 0 else foes_stake))
        exchange = Exchange.of(check(*zip(ratings, dice, strict=True)), bid, edge)
        assert (exchange.change(0), exchange.change(1)) == expected, dice


def test_the_odds_of_14_against_14_counted_by_hand():
    # Each side has 1 critical, 13 successes, 5 failures and 1 fumble.
    wins = {4: 1, 3: 5 + 13, 2: 13 + 13 * 5 + 5, 1: 13 * 12 // 2}
    counts = Counter({**wins, **{-each: n for each, n in wins.items()}, 0: 1 + 13 + 25 + 1})
    assert odds.simple_contest(14, 14) == {each: Fraction(n, 400) for each, n in counts.items()}


@pytest.mark.parametrize(
    ("rating", "die", "level"),
    [
        (14, 1, Level.CRITICAL),
        (14, 14, Level.SUCCESS),
        (14, 15, Level.FAILURE),
        (14, 20, Level.FUMBLE),
        (1, 1, Level.SUCCESS),
        (20, 20, Level.FAILURE),
        (25, 6, Level.SUCCESS),
        (90, 20, Level.CRITICAL),
    ],
)
def test_one_die(rating, die, level):
    assert check((rating, die)).level() is level


def test_a_hero_point_is_one_bump_after_the_masteries():
    masters = check((25, 10), (25, 8))
    assert masters.outcome() is ContestResult.MARGINAL_DEFEAT
    assert masters.with_bump(0).level(0) is Level.CRITICAL
    assert check((14, 20), (14, 3)).with_bump(0).with_bump(0).level(0) is Level.FAILURE


def test_a_wound_takes_the_place_of_7_ap():
    assert not Exchange.of(check((14, 5), (14, 17)), 3).can_wound
    assert not Exchange.of(check((14, 17), (14, 17)), 9).can_wound
    assert Exchange.of(check((14, 5), (14, 6)), 7).can_wound
    transfer = Exchange.of(check((14, 20), (14, 1)), 3).but(wound=True)
    assert (transfer.change(0), transfer.change(1)) == (-2, 2)
    assert (transfer.wounded(0), transfer.wounded(1)) == (True, False)


@pytest.mark.parametrize(
    ("least", "most", "state"),
    [
        (1, 90, None),
        (-10, 0, "dazed"),
        (-20, -11, "hurt"),
        (-30, -21, "injured"),
        (-99, -31, "dying"),
    ],
)
def test_the_end_states(least, most, state):
    assert {defeat(ap) for ap in range(least, most + 1)} == {state}


def test_lending_11_ap():
    from_best_to_worst = [loan(outcome, 11) for outcome in sorted(ContestResult, reverse=True)]
    assert [each.ally for each in from_best_to_worst] == [11, 11, 11, 6, 0, 0, 0, 0, -11]
    assert [each.lender for each in from_best_to_worst] == [0, -11, -11, -6, 0, -6, -11, -11, -11]
