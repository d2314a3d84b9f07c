"""What the bot's sweep does while nobody plays."""

import pytest


@pytest.mark.real_sweeps
async def test_the_last_rolls_message_is_stored_within_ten_minutes(table):
    roll = await table.ann("roll", what="1d6")
    stored = ("SELECT count(*) FROM posts WHERE message = ?", roll.message.id)
    assert table.sql(*stored) == [(0,)]
    await table.env.advance_time(10 * 60 + 1)
    assert table.sql(*stored) == [(1,)]
