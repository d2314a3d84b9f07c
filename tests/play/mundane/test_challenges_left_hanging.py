"""Contests and combats outside quests, whose heroes are silent, unfit, gone or shut out."""

import pytest

from tests.play.mundane.test_challenges_outside_quests import ORLA, chronicle, fall, ghost
from tests.support import tree
from tests.support.channels import private_channel
from tests.support.post import newest
from tests.support.without_gm import from_play


@pytest.fixture
async def hall(table):
    await table.character(table.ann, "Orla", ORLA | {"Love (family)": 60, "CON": 12})
    await table.character(table.bob, "Bran", ORLA)
    return table


async def haunted(table):
    """With no GM, Orla faces a ghost, and one round passes with no blow."""
    await table.gm("campaign settings", no_gm=True)
    foe = await from_play(table.ann, "Fights and daily life", "Bring on foes", foes="Ghost")
    card = await table.ann.click(foe, "Face Ghost")
    await table.ann.click(card, card.highlighted[0], dice=[80, 80])
    return card


async def quarrel(table):
    card = await table.gm("combat start", opponent="Bran", over="DP", lead="Orla")
    await table.ann.click(card, "Orla: Honor 80%")
    return card


async def delete(person):
    await person.do(await person("privacy"), "Delete my data", "Delete it all for good")


def ending(table, kind="mythic combat"):
    return table.record(kind).get("ending")


async def test_play_goes_on_without_a_silent_lead(hall):
    await haunted(hall)
    await hall.env.advance_time(3600)
    await hall.bob.click(await hall.bob("play"), "Go on without")
    await hall.env.advance_time(3600)
    assert ending(hall) == "lost"  # the ghost's worst blow is 14, so Orla withdraws


async def test_a_new_day_breaks_off_a_combat_and_a_contest(hall):
    await quarrel(hall)
    await hall.gm("contest start", title="The chase")
    await hall.gm("time advance", days=1)
    assert ending(hall) == ending(hall, "mythic contest") == "broken off"
    assert hall.records("prompt") == []
    await hall.gm.undo()
    assert ending(hall) is None


async def test_only_the_leads_player_is_offered_the_round(hall):
    await haunted(hall)
    own, other = [await from_play(each, "Combats and contests") for each in (hall.ann, hall.bob)]
    assert {"Lead the round", "Yield"} <= {*own.buttons}
    assert not {"Lead the round", "Yield"} & {*other.buttons, *other.options}
    assert "Help the lead" in other.buttons


async def test_a_private_combat_is_for_those_who_are_let_in(hall):
    cellar = private_channel(hall, hall.gm, hall.ann)
    ann = hall.ann.at(cellar)
    await hall.gm.at(cellar)("combat start", opponent="Ghost")
    card = newest(ann, "Waiting for")
    assert card.highlighted == ["Orla: Spirit Combat 60%"]
    for _ in range(2):
        await ann.click(card, card.highlighted[0], dice=[80, 30, 6])
    assert ending(hall) == "lost"
    assert not any(str(hall.bob.id) in each.text for each in tree.cards(ann))
    await hall.gm.at(cellar)("contest start", title="Up", refused="No hero")


async def test_a_reader_by_role_joins_a_private_contest_by_rolling(hall):
    role = hall.guild.create_role("kin")
    dan = hall.seat("dan", roles=[role])
    await hall.character(dan, "Dara", {"Orate": 50})
    cellar = private_channel(hall, hall.gm, hall.ann, role)
    await hall.gm.at(cellar)("contest start", title="Whispers", abilities="Orate")
    card = newest(hall.ann.at(cellar), "Waiting for")
    assert card.highlighted == ["Orla: Orate 70%"]
    await dan.at(cellar)("contest roll", ability="Orate", dice=[30])
    assert sorted(card.highlighted) == ["Dara: Orate 50%", "Orla: Orate 70%"]


async def test_an_unconscious_hero_rolls_only_what_is_asked_of_them(hall):
    await fall(hall, await ghost(hall))
    out = "Orla is unconscious"
    await hall.ann("roll", what="Orate", refused=out)
    await hall.ann("augment", what="Honor", refused=out)
    await from_play(hall.ann, "Rolls and spells", "Passion against Passion", refused=out)
    assert "Success" in await hall.ann("roll", what="CON", dice=[30])
    assert "Success" in await hall.gm("roll", what="Honor", character="Orla", dice=[30])
    call = await hall.gm("call", what="POW", character="Orla")
    await hall.ann.click(call, "Roll", dice=[30])


async def test_wounds_that_leave_a_hero_unconscious_stop_their_rolls(hall):
    await hall.ann("character set", ability="Hit points", value="3")
    await hall.bob("attack", target="Orla", weapon="Fist", modifier=50, dice=[40])
    await hall.ann.click(newest(hall.ann, "Waiting for"), "Take it", dice=[1, 1])
    await hall.ann("roll", what="Orate", refused="Orla is unconscious")


async def test_a_befuddled_hero_does_not_lead(hall):
    await hall.bob("character add", name="Befuddle", to="spirit magic")
    await hall.bob("spell cast", name="Befuddle", target="Orla", dice=[30])
    await hall.ann.click(newest(hall.ann, "Waiting for"), "Let it")
    await hall.gm("combat start", opponent="Ghost", lead="Orla", refused="no state to fight")
    await hall.gm("combat start", opponent="Ghost")
    assert newest(hall.bob, "Waiting for").highlighted == ["Bran: Spirit Combat 60%"]


async def test_retiring_the_rival_ends_a_quarrel_until_that_is_undone(hall):
    card = await quarrel(hall)
    await hall.bob("character retire")
    assert "Bran has left play." in card.text
    assert ending(hall) == "broken off"
    undone = await hall.gm.undo()
    assert "sheet is kept" not in undone
    assert "Bran to meet" in card.text


async def test_deleting_the_rival_ends_a_quarrel(hall):
    await quarrel(hall)
    await delete(hall.bob)
    await hall.env.advance_time(600)
    assert ending(hall) == "broken off"
    assert "Bran" not in await chronicle(hall.ann)


async def test_a_lead_who_retires_is_named(hall):
    card = await haunted(hall)
    await hall.ann("character retire")
    assert "Orla can't go on." in card.text
    assert ending(hall) == "lost"


async def test_no_gm_is_awaited_when_the_lead_is_deleted(hall):
    card = await haunted(hall)
    await delete(hall.ann)
    assert "GM" not in card.text
    await hall.env.advance_time(600)
    assert ending(hall) == "lost"


async def test_undoing_a_retirement_says_what_is_undone(hall):
    await hall.ann("character retire")
    assert "Undone: Orla is retired." in await hall.ann.undo()


async def test_the_chronicle_names_who_took_part_and_who_won(hall):
    await hall.gm("contest start", title="Chase", length="short")
    for each in (hall.ann, hall.bob):
        await each("contest roll", ability="Orate", dice=[30])
    await hall.bob.click(await quarrel(hall), "Bran yields")
    card = await hall.gm("combat start", opponent="Bran", over="DP", lead="Orla")
    await hall.ann.click(card, "Yield")
    await hall.ann.click(card, "Yes, yield")
    book = (await chronicle(hall.ann)).replace("\\", "")
    assert "“Chase” is won by Orla and Bran." in book
    assert "Bran yields. The quarrel with Bran is won by Orla." in book
    assert "The quarrel with Bran is lost by Orla. Bran wins." in book


async def test_setting_a_possession_as_an_ability_points_to_possessions(hall):
    sheet = await hall.ann("character show")
    opened = await hall.ann.click(await hall.ann.click(sheet, "Edit"), "Possessions")
    await hall.ann.fill(opened, "Cattle: 12")
    await hall.ann("character set", ability="cattle", value="+3", refused="then Possessions")


async def test_heal_says_that_a_hero_at_zero_mp_is_unconscious(hall):
    await fall(hall, await ghost(hall))
    assert "Unconscious" in await hall.bob("heal", target="Orla")
