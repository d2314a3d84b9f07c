"""A stand-in plays on for an away player, and loses nothing of theirs for good."""

import pytest

from rules.campaign.core import Choice
from rules.campaign.core.asking import Asked
from tests.support.post import availability

HORN = {"name": "Horn", "source": "Troll", "stolen": True, "challenge": "combat over MP"}
KEPT = "no lasting choice"


@pytest.fixture
async def crossed(heroes):
    await heroes.cross(heroes.ann)
    return heroes


async def go_away(table):
    await availability(table.ann, "I'll be away", back_on="5 days", stand=table.cat.member)


def test_a_choice_is_closed_to_a_stand_in_unless_it_says_otherwise():
    player, deputy = 2**40, 2**41
    asked = Asked(None, "", [], {player: [deputy]})
    assert asked.open_to(Choice("new", "Anything", [player])) == {player: player}
    assert asked.open_to(Choice("new", "Anything", [player], harmless=True))[deputy] == player


async def test_a_stand_in_neither_names_nor_accepts_a_wager(crossed):
    offer = await crossed.gm("gift offer", **HORN)
    await crossed.ann("gift wager", stakes="Air 40")
    await go_away(crossed)
    await crossed.cat.click(offer, "Another wager", refused=KEPT)
    await crossed.cat.click(offer, "Accept the wager", refused=KEPT)
    await crossed.cat.click(offer, "No wager")
    assert crossed.record("gift offer")["stage"] == "passed by"


async def test_a_stand_in_fights_for_a_wager_but_does_not_yield_it(crossed):
    offer = await crossed.gm("gift offer", **HORN)
    await crossed.ann("gift wager", stakes="Air 40")
    combat = (await crossed.ann.click(offer, "Accept the wager")).last
    await go_away(crossed)
    await crossed.cat.click(combat, "Yield", refused=KEPT)
    await crossed.cat.click(combat, "Orla: Air", dice=[97, 97])
    assert crossed.record("mythic combat")["rounds"] == 1


async def test_a_stand_in_may_yield_when_nothing_is_wagered(crossed):
    combat = await crossed.gm("combat start", opponent="Troll", lead="Orla")
    await go_away(crossed)
    await crossed.cat.click(combat, "Yield")
    await crossed.cat.click(combat, "Yes, yield")
    assert crossed.record("mythic combat")["ending"] == "lost"


async def test_a_stand_in_spends_the_pool_but_no_lasting_point(crossed):
    await crossed.gm("hero set", points=3, character="Orla")
    await go_away(crossed)
    call = await crossed.gm("call", what="Air", character="Orla")
    await crossed.cat.click(call, "Roll", dice=[90])
    await crossed.cat.click(call, "Spend 1", refused=KEPT)
    await crossed.gm("quest adjust", hero_points=1)
    await crossed.cat.click(call, "Spend 1 ")
    assert crossed.record("character", "Orla")["hero"]["points"] == 3


async def test_a_stand_in_makes_no_roll_that_could_kill(crossed):
    await go_away(crossed)
    hurt = await crossed.gm("quest damage", character="Orla", amount="40")
    await crossed.cat.click(hurt.last, "Roll", refused="not waiting for you")
