"""The bad fate that stops one god's magic."""

import pytest

SHEET = """\
STR 10 CON 10 SIZ 10 DEX 10 INT 10 POW 10 CHA 10
Cult: {cult}
Runes: Air 80%
Passions: Loyalty ({clan}) 60%
Rune Points: 5
Rune spells: Shield, Heal Wound
Spirit magic: Protection 1
"""
STOPPED = "stopped the Rune magic of Orlanth"


async def enter(player, name, cult, clan):
    sheet = SHEET.format(cult=cult, clan=clan).encode()
    await player("character import", file=("sheet.txt", sheet), name=name)


async def suffer(table, fate):
    zero = (await table.gm("quest damage", character="Orla", amount="10")).last
    await table.ann.click(zero, "Roll", dice=[90, 1, fate])
    await table.gm("quest end")
    return zero


@pytest.fixture
async def questing(table):
    await table.gm("community set", name="Hiording", followers=0, peers=100)
    await enter(table.ann, "Orla", "Orlanth Adventurous", "Hiording")
    await table.cross(table.ann)


pytestmark = pytest.mark.usefixtures("questing")


async def test_it_stops_that_gods_magic_for_the_quester_and_their_community(table):
    dan = table.seat("dan")
    await enter(table.bob, "Kin", "Orlanth Thunderous", "Hiording")
    await enter(table.cat, "Healer", "Ernalda", "Hiording")
    await enter(dan, "Stranger", "Orlanth", "Varmandi")
    told = "Until Sea season ends, the Rune magic of Orlanth fails for Orla and Hiording."
    assert told in await suffer(table, 4)
    assert "Silence of Orlanth" in await table.ann("character show")
    for player in (table.ann, table.bob):
        await player("spell cast", name="Shield", refused=STOPPED)
    for player in (table.cat, dan):
        assert "is under Shield" in await player("spell cast", name="Shield", dice=[50])
    assert "is under Protection" in await table.bob("spell cast", name="Protection", dice=[30])

    await table.gm.do(await table.gm("heal", target="Kin"), "Deal damage", damage=2)
    for player, offered in ((table.bob, False), (table.cat, True)):
        assert ("Heal Wound" in str((await player("heal")).buttons)) is offered
    await table.gm("quest start", myth="The Test of Winds", power=1)
    await table.bob("quest join")
    await table.gm("quest ceremony", officiant="Kin", refused=STOPPED)


async def test_it_ends_with_the_season(table):
    await suffer(table, 4)
    await table.gm("time advance", days=55)
    await table.ann("spell cast", name="Shield", refused=STOPPED)
    assert "Orlanth works again" in await table.gm("time advance", days=1)
    assert "is under Shield" in await table.ann("spell cast", name="Shield", dice=[50])


async def test_the_gm_can_lift_it(table):
    await suffer(table, 4)
    assert await table.gm.suggestions("spell end", "name", target="Orla") == ["Silence of Orlanth"]
    await table.gm("spell end", target="Orla", name="Silence of Orlanth")
    assert "is under Shield" in await table.ann("spell cast", name="Shield", dice=[50])


async def test_another_bad_fate_stops_no_magic(table):
    await suffer(table, 2)
    assert "is under Shield" in await table.ann("spell cast", name="Shield", dice=[50])
