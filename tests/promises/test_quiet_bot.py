"""What the bot's sweep does while nobody plays."""

import weakref

import pytest


@pytest.fixture(autouse=True)
def rare_sweeps():
    """Leave the sweep at its real pace, which other tests slow down."""


class Typed:
    """Stands for the text of an unfinished form."""


async def test_an_unfinished_form_has_left_memory_within_the_hour(table):
    await table.env.advance_time(60)
    table.env.bot.memory.keep(table.ann.id, typed := Typed())
    kept = weakref.ref(typed)
    del typed
    await table.env.advance_time(45 * 60)
    assert kept() is not None
    await table.env.advance_time(15 * 60)
    assert kept() is None


async def test_the_last_rolls_message_is_stored_within_ten_minutes(table):
    roll = await table.ann("roll", what="1d6")
    stored = ("SELECT count(*) FROM posts WHERE message = ?", roll.message.id)
    assert table.sql(*stored) == [(0,)]
    await table.env.advance_time(10 * 60 + 1)
    assert table.sql(*stored) == [(1,)]
