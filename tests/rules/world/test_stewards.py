import re
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from rules.calendar import Date
from rules.cults import rumours
from rules.cults.cult import Temperament
from rules.cults.grudges import Grudge
from rules.cults.ledger import Stock
from rules.cults.orders import OrderKind
from rules.cults.tables import Action
from rules.dice import Dice
from rules.heroquest.trouble_kinds import TroubleKind
from rules.heroquest.troubles import Trouble
from rules.world import season
from tests.support.cults import SACRED, SEA, cult

STEADY, EXPANSIONIST, VENGEFUL, WARLIKE, NONE = Temperament
B, C = cult(name="B"), cult(name="C")


def plan(steward, *others, date=SEA, given=(), **fields):
    own = cult(*given, steward=steward, **{"members": 400} | fields)
    return season.proposals([own], [own, *others], date)[own.id]


def kinds(*args, **options):
    return [each.kind for each in plan(*args, **options) for _ in range(each.times)]


def aims(*args, **options):
    return [(each.kind, each.rival) for each in plan(*args, **options) if each.rival]


def test_every_steward_keeps_the_cult_alive_first():
    for steward in (STEADY, EXPANSIONIST, VENGEFUL, WARLIKE):
        assert kinds(steward, B, members=150, funds=2_000) == [OrderKind.GATHER_FUNDS]
        assert kinds(steward, B, members=150, mythic=1, size=2) == [OrderKind.HEROQUEST]
        assert kinds(steward, B, members=55) == [OrderKind.RECRUIT]


def test_only_a_cult_that_asked_or_whose_player_is_away_has_a_steward():
    cults = [cult(), cult(name="B", steward=NONE), cult(name="C", owner=5), cult(name="D", owner=6)]
    assert list(season.proposals(cults, cults, SEA, away={5})) == [3]


def test_a_steady_steward_builds_and_works_against_trouble():
    blight = Trouble(name="Blight", kind=TroubleKind.DISASTER, severity=2)
    assert kinds(STEADY, B, troubles=(blight,)) == [
        OrderKind.RELIEVE,
        OrderKind.BUILD,
        *[OrderKind.RECRUIT] * 2,
    ]
    assert OrderKind.PREACH in kinds(EXPANSIONIST)


def test_a_warlike_steward_picks_its_foe_or_the_weakest_that_it_knows_of():
    assert aims(WARLIKE, B, C) == [(OrderKind.SPY, 2)]
    assert aims(WARLIKE, B, C.but(region="Far")) == [(OrderKind.RAID, 2)]
    assert aims(WARLIKE, B, C, foe=3) == [(OrderKind.RAID, 3)]
    assert aims(WARLIKE, B.but(members=50), C, headcounts={2: 900, 3: 800}) == [(OrderKind.RAID, 3)]
    assert aims(WARLIKE, B, truces={2: SEA.day + 1}) == aims(WARLIKE, B, date=SACRED) == []


def test_war_comes_once_a_year_at_most():
    armed = {"specials": (Action.WARFARE,)}
    assert aims(WARLIKE, B, last_war=SEA.day - 294, **armed) == [(OrderKind.WAR, 2)]
    assert aims(WARLIKE, B, last_war=SEA.day - 293, **armed) == [(OrderKind.RAID, 2)]


def test_a_vengeful_steward_finds_out_and_then_strikes_back_in_kind():
    grudge = Grudge(attacker=3, kind=OrderKind.ATTACK, day=SEA.day)
    assert OrderKind.UNMASK in kinds(VENGEFUL, B, C, grudges=(grudge,))
    assert aims(VENGEFUL, B, C, grudges=(grudge,)) == []
    assert aims(VENGEFUL, B, C, grudges=(grudge.but(known=True),)) == [(OrderKind.ATTACK, 3)]


@settings(max_examples=40)
@given(
    st.sampled_from(list(Temperament)[:4]),
    st.integers(50, 2_000),
    st.integers(-5_000, 200_000),
    st.lists(
        st.sampled_from([OrderKind.RECRUIT, OrderKind.HEROQUEST, OrderKind.GATHER_FUNDS]),
        max_size=3,
    ),
    st.integers(50, 5_000),
)
def test_a_steward_fills_just_the_unused_actions_whatever_it_cannot_know(
    steward, members, funds, ordered, secret
):
    def proposed(attacker, *others):
        hidden = (Grudge(attacker=attacker, kind=OrderKind.RAID, day=SEA.day),)
        own = {"members": members, "funds": funds, "specials": (Action.ASSASSINATION,)}
        return plan(steward, *others, given=ordered, grudges=hidden, headcounts={2: 9, 3: 8}, **own)

    orders = proposed(2, B, C)
    changed = cult(OrderKind.GUARD, name="C", members=secret, funds=secret, steward=WARLIKE, foe=1)
    assert proposed(3, B.but(mythic=secret), changed) == orders
    assert sum(each.times for each in orders) == max(
        0, (members + 49) // 100 - len(ordered), 1 - len(ordered)
    )
    assert OrderKind.ASSASSINATE not in [each.kind for each in orders]


def test_a_rumour_is_true_has_no_number_and_is_told_once():
    grown = cult(members=130, talked_of=Stock(members=100, funds=100_000, mythic=10))
    (after,), said = rumours.spread([grown], ())
    assert said == ["There are new faces at the rites of A, and not enough benches."]
    assert rumours.spread([after], ())[1] == rumours.spread([grown], {1})[1] == []


def test_no_news_of_a_season_names_a_hidden_raider():
    cults = [
        cult(name="Axes", members=600, steward=WARLIKE),
        cult(name="Bees", members=600, steward=STEADY),
    ]
    date, dice, raids = Date(), Dice(Random(1)), 0
    for number in range(1, 19):
        ordered = season.with_proposals(cults, season.proposals(cults, cults, date))
        result = season.resolve(ordered, [], [], [], number, date, dice)
        rumoured = " ".join(each.text for each in result.news if "Rumour" in each.text)
        assert not re.search("[0-9]", rumoured)
        if result.hidden:
            raids += 1
            assert "Axes" not in rumoured + str(result.ledgers[1])
        cults, date = result.cults, date.next_season()
    assert raids > 5
