"""A button says what it costs, and a ruinous one is not highlighted while there is a safer."""

import pytest


@pytest.mark.parametrize(
    ("left", "buttons", "highlighted"),
    [
        (7, ["Trade: deal 4, take 6", "Block: deal 0, take 2"], slice(0, 2)),
        (6, ["Trade: deal 4, take 6 and fall", "Block: deal 0, take 2"], slice(1, 2)),
        (2, ["Trade: deal 4, take 6 and fall", "Block: deal 0, take 2 and fall"], slice(0, 2)),
    ],
)
async def test_a_blow_that_would_fell_the_hero_says_so(party, left, buttons, highlighted):
    await party.gm("character set", ability="MP", value=str(left), character="Orla")
    await party.gm("opponent add", name="Troll", ability=73, damage="1D8", mp=17, dp=19)
    card = await party.gm("combat start", opponent="Troll")
    await party.ann.click(card, "Orla: Air 80%", dice=[20, 50, 4, 6])
    assert (card.buttons[:2], card.highlighted) == (buttons, buttons[highlighted])


async def test_no_button_tells_that_an_opponent_is_about_to_fall(party):
    await party.gm("opponent add", name="Troll", ability=73, damage="1D8", mp=3, dp=19)
    card = await party.gm("combat start", opponent="Troll")
    await party.ann.click(card, "Orla: Air 80%", dice=[50, 10, 4, 6])
    assert card.highlighted == ["Trade: deal 6, take 4", "Block: deal 2, take 0"]


@pytest.mark.parametrize(
    ("pool", "worshippers", "spend", "highlighted"),
    [
        (2, 0, "Spend 2 → Success", "Spend 2 → Success"),
        (1, 0, "Spend 2 → Success (1 lasting)", "Accept"),
        (0, 500, "Spend 2 → Success (2 lasting)", "Spend 2 → Success (2 lasting)"),
    ],
)
async def test_a_spend_names_its_lasting_points(party, pool, worshippers, spend, highlighted):
    await party.gm("hero set", points=2 - pool, character="Bran")
    await party.gm("hero worshippers", count=worshippers, character="Bran")
    await party.gm("quest adjust", hero_points=pool)
    card = await party.bob("roll", what="Earth", dice=[90])
    assert (card.buttons, card.highlighted) == ([spend, "Accept"], [highlighted])


async def test_lasting_points_are_highlighted_when_they_would_save_the_hero(party):
    await party.gm("hero set", points=1, character="Orla")
    zero = (await party.gm("quest damage", character="Orla", amount="40")).last
    await party.ann.click(zero, "Roll", dice=[70])
    assert zero.highlighted == ["Spend 1 → Success (1 lasting)"]


@pytest.mark.parametrize("answer", ["Accept the wager", "No wager"])
async def test_a_gifts_card_offers_the_sacrifice_only_while_the_wager_is_open(party, answer):
    terms = {"name": "Horn", "source": "Troll", "stolen": True, "rune": "Darkness"}
    await party.gm("gift offer", **terms, challenge="short contest")
    card = await party.ann("gift wager", stakes="Air 40")
    assert "Give up 1 POW?" in await party.ann.click(card, "Give up 1 POW")
    await party.ann.click(card, answer)
    assert "Give up 1 POW for a Hero Point" not in card.buttons
