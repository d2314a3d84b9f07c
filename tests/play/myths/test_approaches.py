"""Approaches to a station's roll, a contest's steps and a combat's rounds."""

import pytest

from tests.support import salt_door
from tests.support.salt_door import choose, go

SHOUT, LICK = "Shout it down (Orla 90%, Bran 60%)", "Lick it thin (Orla 20%, Bran 60%)"


@pytest.fixture
async def party(table):
    await salt_door.cross(table)
    return table


async def at_the_door(table):
    await go(table, "The Door")
    return await choose(table, "Offer the approaches")


def facts(table):
    return table.record("memory")["facts"]


async def test_each_button_shows_every_heros_chance_and_a_shut_approach_has_none(party):
    assert (await at_the_door(party)).highlighted == [SHOUT, LICK]


async def test_an_answers_fact_opens_an_approach(party):
    await party.ann.click(await go(party, "The Well"), "A tall woman")
    assert "Say her name (Orla 50%, Bran 10%)" in (await at_the_door(party)).buttons


async def test_a_win_tells_its_text_sets_its_facts_takes_its_price_and_wins_the_station(party):
    card, before = await at_the_door(party), party.state()
    await party.bob.click(card, SHOUT, dice=[60])
    bran = party.record("character", "Bran")["sheet"]
    assert "It cracks, and Bran steps through." in card.text
    assert (facts(party), party.record("quest")["scene"]["won"]) == (["woke the house"], True)
    assert bran["mp"] == bran["characteristics"]["POW"] - 1
    await party.gm.undo()
    assert party.state() == before


async def test_a_loss_tells_its_own_text_and_loses_the_station(party):
    card = await at_the_door(party)
    await party.bob.click(card, SHOUT, dice=[61])
    assert "It drinks the shout." in card.text
    assert "It cracks" not in card
    assert party.record("quest")["scene"]["won"] is False


async def test_only_a_quester_picks_and_only_the_gm_allows_another_roll(party):
    card = await at_the_door(party)
    await party.cat.click(card, SHOUT, refused="not waiting for you")
    await party.ann.click(card, "GM: another roll", refused="not waiting for you")
    await party.gm.do(card, "GM: another roll", who="Bran", rolls="Earth", dice=[80])
    assert party.record("quest")["scene"]["won"] is True
    assert "It cracks" not in card


async def test_a_once_is_used_up_for_the_whole_contest_and_a_plain_step_plays_as_ever(party):
    await go(party, "The Stair")
    card = await choose(party, "Begin the contest")
    await party.ann.click(card, "Leap", dice=[71])
    assert card.highlighted == ["Feel for it (Orla 30%, Bran 80%)"]
    await party.ann.click(card, "Leave this step behind")
    await party.ann.click(card, "Orla: Air 70%", dice=[70])
    assert card.highlighted == ["Crawl (Orla 30%, Bran 80%)"]
    await party.bob.click(card, "Crawl", dice=[80])
    assert party.record("quest")["scene"]["won"] is True


async def test_a_typed_roll_takes_the_approach_of_its_ability(party):
    await go(party, "The Stair")
    await choose(party, "Begin the contest")
    await party.ann("contest roll", ability="Water", refused="calls for Earth or Air")
    assert "You land." in await party.ann("contest roll", ability="Air", dice=[70])
    assert facts(party) == ["leapt"]


async def test_a_step_whose_roll_the_gm_sets_has_no_approaches(party):
    await go(party, "The Stair")
    card = await choose(party, "Begin the contest")
    await party.gm("contest step", number=1, abilities="Water")
    assert card.options == ["Orla: Water 20%", "Bran: Water 60%"]


async def test_a_combats_rounds_have_approaches_and_its_foe_a_voice(party):
    await go(party, "The Hall")
    card = await choose(party, "Begin the combat")
    assert '"It was a gift," it says.' in card.text
    await party.ann.click(card, "Roar (Orla 80%, Bran 50%)", dice=[80, 90, 1])
    assert "The rafters shake." in card.text
    assert '"I remember the ribbon, Orla."' in card.text
    assert (facts(party), card.highlighted[0]) == (["woke the house"], "Argue (Truth 50%)")
    assert not any(each.startswith("Roar") for each in card.buttons)
    for _ in range(2):
        await party.ann.click(card, "Argue", dice=[90, 90])
    assert card.text.count("It laughs.") == 1
    assert "It sits down in its own salt." in await party.gm("combat end", result="won")


async def test_a_gifts_contest_has_its_steps_approaches(table):
    ways = "[{do: Coax it, roll: Water}, {do: Rope it, roll: Air}]"
    source = salt_door.SOURCE.replace(
        b"[Catch it,", f"[{{text: Catch it, approaches: {ways}}},".encode()
    )
    await salt_door.cross(table, source.replace(b"unique: yes", b"unique: yes\n      stolen: yes"))
    await go(table, "The Cloud")
    await choose(table, "Offer the gift")
    card = (await table.ann("gift wager", stakes="Air 60")).last
    card = (await table.ann.click(card, "Accept the wager")).last
    assert card.highlighted == ["Coax it (Orla 20%, Bran 60%)", "Rope it (Orla 70%, Bran 40%)"]
