from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from rules.d100.levels import Style, Verdict, judge, oppose
from rules.dice import parse
from rules.heroquest.chances import RollToWin, combat_chance, contest_chance
from rules.heroquest.combat import Fighter
from rules.heroquest.contests import MEASURES, Length, Track

DIE = range(1, 101)


def test_the_table():
    assert [MEASURES[each] for each in Length] == [(2, 3, 3, -1), (3, 4, 5, 0), (4, 5, 7, 1)]


@pytest.mark.parametrize(
    ("length", "results", "won"),
    [
        (Length.SHORT, "++", True),
        (Length.SHORT, "-+", None),
        (Length.SHORT, "--", False),
        (Length.MEDIUM, "--++", None),
        (Length.MEDIUM, "--+++", True),
        (Length.MEDIUM, "+---", False),
        (Length.LONG, "---", None),
        (Length.LONG, "----", False),
    ],
)
def test_it_ends_as_soon_as_it_is_won_or_cannot_be(length, results, won):
    track = Track(length=length)
    for result in results:
        track = track.after(result == "+")
    assert track.won is won


@cache
def costs(chance, opposition, points, style):
    """For each least cost of a win, or None, the share of the dice: every pair is judged."""

    def wins(die, other, cost):
        if opposition is None:
            return judge(die, chance + 20 * cost, style).succeeded
        return oppose(die, chance + 20 * cost, other, opposition, style) is Verdict.WIN

    pairs = list(product(DIE, [0] if opposition is None else DIE))
    least = (next((c for c in range(points + 1) if wins(*pair, c)), None) for pair in pairs)
    return {cost: Fraction(found, len(pairs)) for cost, found in Counter(least).items()}


def by_brute_force(length, tasks, points, style):
    """Every way of playing the real track."""

    @cache
    def best(track, spent):
        if track.won is not None:
            return Fraction(track.won)
        task, total = tasks[track.step], 0
        for cost, share in costs(task.after(spent), task.opposition, points, style).items():
            ways = [best(track.after(False), spent)] if cost != 0 else []
            if cost is not None and spent + cost <= points:
                ways.append(best(track.after(True), spent + cost))
            total += share * max(ways)
        return max(total, best(track.leaving_behind(), spent)) if track.may_leave_behind else total

    return best(Track(length=length), 0)


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize(
    ("length", "tasks", "points"),
    [
        (Length.SHORT, [RollToWin(80, 140)] * 3, 0),
        (Length.MEDIUM, [RollToWin(80, 140)] * 4, 4),
        (
            Length.LONG,
            [RollToWin(30), RollToWin(80, 140), RollToWin(5), RollToWin(90), RollToWin(60)],
            4,
        ),
        (Length.SHORT, [RollToWin(70, None, (0, 0, 5, 10))] * 3, 3),
    ],
)
def test_the_chance_of_a_contest_agrees_with_brute_force(length, tasks, points, style):
    assert contest_chance(length, tasks, points, style) == by_brute_force(
        length, tasks, points, style
    )


@pytest.mark.parametrize("length", Length)
def test_even_rolls_give_an_even_contest(length):
    assert contest_chance(length, [(50, None)]) == Fraction(1, 2)


def test_a_simulated_duel_to_the_first_blow_is_near_its_exact_chance():
    # At 60 against 60, a fumble is 99 or 100. Each side has 1 MP and deals 1.
    won = lost = 0
    for own, other in product(DIE, DIE):
        if (own > 98) != (other > 98):
            won, lost = won + (other > 98), lost + (own > 98)
        elif own <= 60 and (other > 60 or own <= other):
            won += 1
        elif other <= 60:
            lost += 1
    # If both fall the party wins, so a winning opponent blocks, and equal blows come to nothing.
    one = Fighter(1, parse("1"))
    blocked = sum(
        1 for own, other in product(DIE, DIE) if 3 < other < own <= 60 or other < own <= 3
    )
    assert combat_chance(one, one, RollToWin(60, 60)) == pytest.approx(
        won / (won + lost - blocked), abs=0.05
    )


def test_points_help_in_a_simulation_and_growth_hurts():
    fighter, task = Fighter(12, parse("1D6")), RollToWin(80, 100)
    plain = combat_chance(fighter, fighter, task)
    assert combat_chance(fighter, fighter, task, growth=20) < plain
    assert combat_chance(fighter, fighter, task, points=5) > plain
