"""A way back from death: who has one, whom it returns, and what it can't."""

import pytest

from tests.support import salt_door
from tests.support.salt_door import go


@pytest.fixture
async def holders(table):
    """Orla and Bran each have a way back, and are still in the myth."""
    await salt_door.cross(table)
    await go(table, "The Gate")
    await table.gm.click(await table.gm("myth next"), "All 2")
    return table


def status(table, name):
    return table.record("character", name)["status"]


async def test_it_is_on_the_sheet_and_in_its_export_and_is_not_won_twice(holders):
    await go(holders, "The Gate")
    await holders.gm.click(await holders.gm("myth next"), "All 2")
    sheet = await holders.ann("character show")
    assert sheet.text.count("From The Salt Door: returns one hero from death, once") == 1
    files = await (await holders.ann("character export")).files()
    assert any(b'"ways back"' in each for each in files.values())


async def test_it_returns_another_hero_once_from_play_and_can_be_undone(holders):
    await holders.gm("quest end")
    await holders.gm("character status", character="Bran", status="dead")
    before = holders.state()
    card = await holders.ann.do(await holders.ann("play"), "Bring Bran back", "Bring them back")
    assert "Bran hears Orla call" in card.last
    assert (status(holders, "Bran"), len(holders.records("ways back"))) == ("active", 1)
    assert "way back" not in await holders.ann("character show")
    await holders.ann.undo()
    assert holders.state() == before


async def test_a_deaths_card_offers_it_to_its_holder_and_the_hero_comes_back_whole(holders):
    await holders.gm("quest end")
    wounds = await holders.gm("heal", target="Bran")
    dying = await holders.gm.do(wounds, "Deal damage", damage=40, location="Head", armour="Ignore")
    await holders.gm.click(dying, "GM: Bran dies")
    await holders.cat.click(dying, "Use Bran's way back", refused="not your character")
    await holders.bob.do(dying, "Use Bran's way back", "Bring them back")
    assert (status(holders, "Bran"), holders.records("injuries")) == ("active", [])
    await holders.ann.click(dying, "Use Orla's way back", refused="no dead hero")


@pytest.mark.parametrize(("vital", "fate"), [("MP", "dead"), ("DP", "lost")])
async def test_it_does_not_return_a_destroyed_or_a_lost_soul(holders, vital, fate):
    zero = (await holders.gm("quest damage", character="Bran", amount="40", to=vital)).last
    await holders.bob.click(zero, "Roll", dice=[100])
    assert status(holders, "Bran") == fate
    for player in (holders.ann, holders.bob):
        assert "Bring Bran back" not in (await player("play")).buttons
