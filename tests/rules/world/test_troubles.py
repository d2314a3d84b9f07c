import pytest

from rules.cults.orders import OrderKind
from rules.heroquest import troubles
from rules.heroquest.community import Folk
from rules.heroquest.support import STAKES_BONUS
from rules.heroquest.trouble_kinds import TroubleKind
from rules.heroquest.troubles import Trouble
from tests.support.cults import SACRED, after, cult, quiet
from tests.support.loaded_dice import loaded


def trouble(severity, name="Blight", kind=TroubleKind.DISASTER):
    return Trouble(name=name, kind=kind, severity=severity)


def clan(*had, **fields):
    return Folk(name="Clan", followers=200, peers=600, troubles=had, **fields)


def test_the_worst_trouble_alone_costs_a_season_its_people():
    left, (news,) = clan(trouble(2, "Wolves"), trouble(3)).after_season(loaded(), sacred=False)
    assert (left.followers, left.peers) == (194, 582)
    assert news.text == "Clan loses 24 people to Blight."


@pytest.mark.parametrize(
    ("severity", "die", "left"), [(3, 1, [4]), (5, 1, [5]), (3, 2, [1]), (2, 6, []), (1, 4, [])]
)
def test_sacred_time_worsens_or_eases(severity, die, left):
    later, _ = clan(trouble(severity)).after_season(loaded(die), sacred=True)
    assert ([each.severity for each in later.troubles], later.people) == (left, 800)


def test_an_untroubled_clan_regains_a_tenth_of_its_former_size_up_to_that():
    folk, sizes = clan().bereft(200), []
    assert folk.but(troubles=(trouble(5),)).after_season(loaded(2), sacred=True)[0].people == 600
    for _ in range(4):
        folk, _ = folk.after_season(loaded(), sacred=True)
        sizes.append(folk.people)
    assert (sizes, folk) == ([680, 760, 800, 800], clan())


def test_a_ward_lessens_only_its_own_kind():
    def severities(new, ward):
        return [each.severity for each in troubles.befallen("A", (), new, [ward]).troubles]

    assert severities(trouble(3), TroubleKind.DISASTER) == [2]
    assert severities(trouble(1), TroubleKind.DISASTER) == []
    assert severities(trouble(3), TroubleKind.CHAOS) == [3]


def test_a_trouble_that_comes_again_worsens_and_ten_are_the_most():
    assert troubles.befallen("A", (trouble(1),), trouble(3), ()).troubles == (trouble(4),)
    assert troubles.befallen("A", (trouble(5),), trouble(3), ()).troubles == (trouble(5),)
    ten = tuple(trouble(1, f"Woe {number}") for number in range(10))
    assert len(troubles.befallen("A", ten, trouble(3), ()).troubles) == 10


def test_stakes_and_difficulty_follow_the_severity():
    assert [STAKES_BONUS[trouble(n).stakes] for n in range(1, 6)] == [20, 20, 20, 40, 40]
    assert [trouble(n).difficulty for n in (1, 5)] == [3, 15]


def test_a_cult_pays_the_toll_after_attrition_and_rolls_in_sacred_time():
    stricken = cult(members=1_000, troubles=(trouble(3),))
    assert after(stricken, dice=[1, 1]).members == 990 - 29
    later = after(stricken, dice=[1, 1, 2], date=SACRED)
    assert (later.members, later.troubles) == (990, (trouble(1),))


@pytest.mark.parametrize(("severity", "joined"), [(2, 7), (3, 5)])
def test_a_grave_trouble_is_a_bad_fate_and_two_count_as_one(severity, joined):
    stricken = quiet(OrderKind.RECRUIT, troubles=(trouble(severity),))
    assert after(stricken, dice=[15]).members == 100 + joined
    assert after(stricken.with_bad_fate(), dice=[15]).members == 105
