"""A myth's opponent is one of the GM's characters only if the GM has said so."""

import pytest

from tests.support.pictures import file

BRIDGE = "stations:\n  [{name: The Bridge, opponent: {name: Troll, strength: strong}, combat: MP}]"
STRONG_AT_POWER_3 = 180


def troll(table):
    return table.records("opponent")[-1]


@pytest.mark.parametrize("retired", [True, False])
async def test_a_quick_foe_does_not_take_its_place(table, embark, choose, retired):
    await table.gm("foe", name="Troll", attack=50)
    if retired:
        await table.gm("character retire", character="Troll")
    await embark(BRIDGE, power=3)
    await choose("Enter")
    assert troll(table)["ability"] == STRONG_AT_POWER_3


async def test_nor_does_a_character_or_its_face_until_the_gm_says_so(table, embark, choose):
    gm = table.gm
    await gm("foe", name="Troll", attack=50)
    await gm("character set", ability="Darkness", value="95", character="Troll")
    await gm("picture", of="Troll", file=file())
    await embark(BRIDGE, power=3)
    bridge = await choose("Enter")
    assert troll(table)["ability"] == STRONG_AT_POWER_3
    assert "This is not your character Troll" in await gm("myth next")
    assert "your character" not in bridge
    assert not await (await gm("opponent reveal", name="Troll")).files()

    await gm.click(await gm("opponent list"), "Use the sheet of Troll")
    assert troll(table)["ability"] == 95
    assert await (await gm("opponent reveal", name="Troll")).files()
    await gm("quest end")
    await table.cross(table.ann, myth="Trial", power=3)
    await choose("Enter")
    assert troll(table)["ability"] == 95


async def test_a_foe_that_format_2_kept_recurs_until_it_is_retired(table, embark, choose):
    await table.gm("foe", name="Troll", attack=50)
    await table.gm("character set", ability="Might", value="133", character="Troll", kind="Rune")
    await embark(BRIDGE, power=3)
    await choose("Enter")
    assert troll(table)["ability"] == 133
    await table.gm("quest end")
    await table.gm("character retire", character="Troll")
    await table.cross(table.ann, myth="Trial", power=3)
    await choose("Enter")
    assert troll(table)["ability"] == STRONG_AT_POWER_3
