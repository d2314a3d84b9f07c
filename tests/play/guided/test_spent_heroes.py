"""Setting out again after a quest has left a hero at zero, while the GM isn't there."""

import pytest


@pytest.mark.parametrize("vital", ["MP", "DP"])
async def test_a_spent_hero_rests_before_a_guided_quest(table, vital):
    ann = table.ann
    await table.character(ann, "Orla", {"POW": 12, "CHA": 10, "Worship": 60})
    await table.gm("character set", character="Orla", ability=vital, value="0")
    await table.gm("quest start", myth="The Guest at the Ford", power=1, guided=True)
    spent = table.state()
    home = await ann("play")
    assert "0 " + vital in home
    assert (await ann.click(home, "Join the quest")).card("Orla rests first")
    assert "12 MP, 10 DP" in await ann("play")
    await ann("undo")
    assert table.state() == spent
