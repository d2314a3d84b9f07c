"""Taking a vow, and seeing on /play whether it is met."""

import pytest

from tests.support.ring_heroes import resolve, saga, season, vote


async def swear(player, vow):
    return await player.do(await player("play"), "My vow", vow)


async def test_play_shows_a_vow_as_met_or_not(alone):
    assert "Orla has taken no vow yet." in await alone.ann("play")
    sworn = await swear(alone.ann, "To make the clan one hearth")
    assert "Orla vows to make the clan one hearth." in sworn
    assert not sworn.private
    assert "one hearth (Unity at least 7): not met." in await alone.ann("play")
    await vote(alone.ann, answer="Act")
    assert "one hearth (Unity at least 7): met." in await alone.ann("play")


async def test_a_vow_is_undone(alone):
    before = alone.state()
    await swear(alone.ann, "To be worshipped")
    await alone.ann.undo()
    assert alone.state() == before


async def test_those_who_take_none_are_given_different_ones_that_are_not_met(pair):
    card = await season(pair, pair.ann, pair.bob, answer="Act")
    assert "Orla vows to" in card
    assert "Bran vows to" in card
    assert len(set(saga(pair)["vows"].values()) - {"one-hearth"}) == 2


@pytest.mark.slow
async def test_sacred_time_binds_a_vow_for_all_but_the_gm(alone):
    await swear(alone.ann, "To be worshipped")
    await swear(alone.ann, "To make the clan rich")
    menu = await alone.ann.click(await alone.ann("play"), "My vow")
    for _ in range(5):
        await season(alone)
    await resolve(alone)
    await alone.ann.click(menu, "To be worshipped", refused="Sacred Time has bound Orla")
    assert "My vow" not in (await alone.ann("play")).buttons
    await alone.gm.do(await alone.gm("play"), "Vows", "Orla", "To be worshipped")
    assert list(saga(alone)["vows"].values()) == ["worship"]
