import re
from functools import partial
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.calendar import Date, Season
from rules.cults import turn
from rules.cults.cult import Cult
from rules.cults.forecast_orders import Rehearsal
from rules.cults.ledger import Stock
from rules.cults.orders import Order, OrderKind, Recurrence, Target, within
from rules.cults.tables import SPECIALS, Action
from rules.cults.turn_state import Position, Turn
from rules.dice import Dice
from tests.support.cults import SEA, cult, quiet

NAMES = "ABCD"
TARGETS = [Target(id=8, name="Near", difficulty=5), Target(id=9, name="Far", difficulty=15)]
MODIFIERS = st.dictionaries(st.sampled_from(Action), st.integers(-12, 12))


def orders(name):
    rivals = [number for number, other in enumerate(NAMES, 1) if other != name]
    return st.builds(
        Order,
        deed=st.sampled_from(OrderKind),
        times=st.integers(1, 3),
        standing=st.sampled_from(Recurrence),
        target=st.sampled_from(["Near", "Far"]),
        rival=st.sampled_from(rivals),
        quest=st.just("A myth"),
        members=st.integers(25, 300),
        spend=st.integers(0, 35_000),
        price=st.integers(0, 90_000),
        priced=st.just(True),
    )


def cults(name):
    return st.builds(
        lambda given, **fields: cult(*given, name=name, region="Safelster", **fields),
        st.lists(orders(name), min_size=2, max_size=6),
        members=st.integers(50, 1_500),
        funds=st.integers(-2_000, 200_000),
        mythic=st.integers(-1, 15),
        size=st.integers(0, 5),
        modifiers=MODIFIERS,
        specials=st.sets(st.sampled_from(list(SPECIALS))).map(tuple),
        ill_fated=st.booleans(),
    )


WORLDS = st.tuples(*map(cults, NAMES))


@settings(max_examples=60)
@given(WORLDS, st.integers(0, 2**32))
@pytest.mark.slow
def test_every_ledger_balances_and_shows_every_die_for_a_year(world, seed):
    rng, date, closed = Random(seed), SEA, {each.id: each.stock for each in world}
    for number in range(1, 7):
        dice = Dice(rng)
        result = turn.resolve(world, TARGETS, number, date, dice)
        shown = []
        for after, ledger in zip(result.cults, result.ledgers, strict=True):
            assert ledger.opening == closed[after.id]
            for part in ("members", "funds", "mythic"):
                change = sum(getattr(entry, part) for entry in ledger.entries)
                assert getattr(ledger.opening, part) + change == getattr(after, part)
            assert ledger.closing == Cult.model_validate_json(after.model_dump_json()).stock
            closed[after.id] = ledger.closing
            for entry in ledger.entries:
                for sides, faces in re.findall(r"D(\d+) \[(.*?)\]", entry.working):
                    shown += [(int(sides), int(face)) for face in faces.split(",")]
        assert sorted(shown) == sorted(dice.rolled)
        living = (each for each in result.cults if not each.ended)
        world = [each.posted("A donation", Stock(funds=500)) for each in living]
        date = date.next_season()


@settings(max_examples=30)
@given(WORLDS, st.integers(0, 2**32), st.sampled_from(Season))
def test_a_rehearsed_turn_goes_as_a_real_one_with_the_same_dice(world, seed, season):
    lone, date = world[0], Date.of(1625, season)
    (real,) = turn.resolve([lone], TARGETS, 1, date, Dice(Random(seed))).cults
    position, sacred = Position(lone, Dice(Random(seed))), turn.is_sacred(date)
    rehearsed = Turn(date, {lone.id: position}, {each.name.lower(): each for each in TARGETS})
    plan = within(lone.actions(sacred=sacred), lone.due(sacred=sacred))
    plan = sorted(plan, key=lambda each: each[0].kind is not OrderKind.GUARD)
    one_by_one = Rehearsal(lone, (), date, Random(0))
    turn.play(rehearsed, partial(one_by_one.take, rehearsed, plan), sacred=sacred)
    for part in ("members", "funds", "mythic", "size", "ended"):
        assert getattr(real, part) == getattr(position, part)


@given(
    st.lists(
        st.tuples(st.integers(0, 200), st.integers(-30, 30), st.sampled_from("XY")), max_size=8
    ),
    st.integers(0, 2**32),
)
def test_infighting_conserves_the_members_of_each_region(arkati, seed):
    world = [
        quiet(
            name=chr(65 + number),
            members=members,
            region=region,
            modifiers={Action.INFIGHTING: modifier},
            specials=(Action.INFIGHTING,),
        )
        for number, (members, modifier, region) in enumerate(arkati)
    ]
    after = turn.resolve(world, [], 1, SEA, Dice(Random(seed))).cults
    assert all(each.members >= 0 for each in after)
    for region in "XY":
        counts = [sum(c.members for c in cults if c.region == region) for cults in (world, after)]
        assert counts[0] == counts[1]
