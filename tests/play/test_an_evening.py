"""The main job, from a player's own sheet to a cult's turn, with only the required options."""

import pytest

from tests.support.driver import shared_file

OUR_OWN = """\
Orstan the Twin
STR 14 CON 11 SIZ 11 DEX 10 INT 13 POW 12 CHA 13
Runes: Air 80%, Earth 50%
Passions: Loyalty (Hiording clan) 60%
Skills: Worship (Orlanth) 35%
"""


@pytest.mark.parametrize("sheet", ["a player's", "our own"])
async def test_an_evening(table, sheet):
    gm, ann = table.gm, table.ann
    text = OUR_OWN.encode() if sheet == "our own" else shared_file("sheets/orstan.md")
    assert "Orstan the" in await ann("character import", file=("orstan.md", text))

    await gm("community set", name="Hiording clan", followers=300, peers=905)
    await gm("quest start", myth="The Test of Winds", power=2)
    await ann("quest join")
    assert "The quest has 240" in await ann("quest support", community="Hiording", dice=[60])
    ceremony = await gm("quest ceremony")
    await ann.click(ceremony, "Roll", dice=[35, 2, 3, 1, 2, 3, 4])
    assert "5 Hero Points and 10 MP" in ceremony

    roll = await ann("roll", what="Earth", dice=[72])
    assert "72 → Failure" in roll
    await table.restart()
    await ann.click(roll, "Spend 2 → Success")
    assert "Earth 50 + 40 for 2 Hero Points = 90" in roll
    assert "3 Hero Points, 10 MP" in await gm("quest status")
    assert "POW 12 → 11; Hero Points 1 of 1" in await ann("hero sacrifice")
    assert "brought home 1 Hero Point, and left 1 POW there." in await gm("quest end")

    await gm("cult add", name="Wind Lodge", members=100, funds=5_000, mythic=4)
    assert (await gm("cult order", action="Gather Funds")).private
    turn, before = await gm("cult turn"), table.state()
    await gm.click(turn, "Resolve", dice=[1, 2, 3, 4, 2, 2])
    cult = table.record("cult")
    assert (cult["funds"], cult["members"]) == (5_000 + 10_000 - 4_000, 99)
    assert "Fire season" in await ann("time show")
    await gm("undo")
    assert table.state() == before
