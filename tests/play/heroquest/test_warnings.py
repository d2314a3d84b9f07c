"""What can cost a hero dearly is told, with a way round it, before it is risked."""

import pytest

HORN = {"name": "Horn", "source": "Troll", "stolen": True}


@pytest.fixture
async def plain(table):
    """Orla has no Passion, and nobody worships her."""
    await table.character(table.ann, "Orla", {"Air": 80, "POW": 12})
    return table


def power(table):
    return table.record("character", "Orla")["sheet"]["characteristics"]["POW"]


async def test_the_ceremony_offers_a_passion_to_whoever_has_none(plain):
    await plain.character(plain.bob, "Bran", {"Honor": 70})
    await plain.gm("quest start", myth="A Walk", power=1)
    for player in (plain.ann, plain.bob):
        await player("quest join")
    ceremony = await plain.gm("quest ceremony")
    assert "Orla has no Passion, so their roll at 0 DP would be made at 0%" in ceremony
    assert "Bran has no Passion" not in ceremony
    await plain.bob.click(ceremony, "Honor", refused="not your")
    await plain.ann.click(ceremony, "Loyalty (clan)")
    await plain.ann.click(ceremony, "Honor", refused="has a Passion already")
    for player in (plain.ann, plain.bob):
        await player.click(ceremony, "Roll", dice=[5])
    zero = (await plain.gm("quest damage", character="Orla", amount="40", to="DP")).last
    assert "Orla is faceless and aimless" in (await plain.ann.click(zero, "Roll", dice=[60]))


async def test_a_wager_over_dp_warns_of_the_missing_passion(plain):
    await plain.cross(plain.ann)
    await plain.gm("gift offer", **HORN, challenge="combat over DP")
    card = await plain.ann("gift wager", stakes="Air 40")
    assert "Orla has no Passion" in card
    assert "Honor" in card.options


async def test_a_wager_for_a_spell_warns_that_its_points_will_not_come_back(plain):
    await plain.cross(plain.ann)
    await plain.gm("gift offer", **HORN, challenge="short contest", rune="Darkness")
    card = await plain.ann("gift wager", stakes="Air 40")
    assert "Orla has no way to regain them" in card
    assert "Give up 1 POW for a Hero Point" in card.buttons
    await plain.gm("hero worshippers", character="Orla", count=500)
    assert "no way to regain" not in await plain.ann("gift wager", stakes="Air 60")


async def test_a_button_asks_before_it_takes_pow(plain):
    await plain.cross(plain.ann)
    asked = await plain.ann.click(await plain.gm("quest scene", title="Ford"), "Give up 1 POW")
    assert (asked.private, "POW 12 → 11" in asked, power(plain)) == (True, True, 12)
    await plain.ann.click(asked, "Give it up for good")
    assert power(plain) == 11
    await plain.gm("quest scene", title="Bank")
    assert "Give up 1 POW?" in await plain.ann.click(asked, "Give it up for good")
    assert power(plain) == 11


async def test_turning_back_from_the_menu_asks_first(plain):
    await plain.cross(plain.ann)
    asked = await plain.ann.do(await plain.ann("play"), "The quest", "Turn back")
    assert plain.record("quester")["standing"] == "questing"
    await plain.ann.click(asked, "Turn back")
    assert plain.record("quester")["standing"] == "gone home"


async def test_retiring_from_the_menu_asks_first(plain):
    asked = await plain.ann.do(await plain.ann("play"), "Characters", "Retire a character")
    assert plain.record("character", "Orla")["status"] == "active"
    await plain.ann.click(asked, "Retire them")
    assert plain.record("character", "Orla")["status"] == "retired"
