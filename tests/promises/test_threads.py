"""Play in threads that are private, archived or locked."""

import pytest

from tests.support import tree
from tests.support.post import HOUR
from tests.support.threads import archive, thread

ARCHIVED = 50083


def pings(person):
    return [card for card in tree.cards(person) if card.pinged]


@pytest.fixture
async def hidden(heroes):
    """A private thread of a campaign by post, with the GM and Ann in it, and not Bob."""
    await heroes.gm("campaign settings", pace="by post", reminders=24)
    return await thread(heroes, heroes.gm, heroes.ann, private=True)


async def test_one_who_is_outside_is_pinged_in_the_parent_channel_without_the_text(heroes, hidden):
    gm, ann, bob = heroes.gm.at(hidden), heroes.ann, heroes.bob
    call = await gm("call", what="Listen")
    assert f"<@{bob.id}>" not in repr(call)
    for sent in (1, 2):
        assert [card.pinged for card in pings(gm)] == [[ann.id]] * sent
        assert [card.pinged for card in pings(bob)] == [[bob.id]] * sent
        await heroes.env.advance_time(24 * HOUR + 60)
    for card in pings(bob):
        assert "a private thread" in card
        assert not any(word in card for word in ("Listen", "Orla", "Bran", "Hidden Road"))
        assert not card.controls


async def test_with_nobody_inside_the_thread_gets_no_ping_and_it_counts_as_sent(heroes, hidden):
    gm = heroes.gm.at(hidden)
    await gm("call", what="Air", character="Bran")
    await heroes.env.advance_time(HOUR)
    assert (pings(gm), len(pings(heroes.bob))) == ([], 1)


async def test_one_who_has_been_added_since_is_reminded_inside(heroes, hidden):
    gm = heroes.gm.at(hidden)
    await gm("call", what="Air", character="Bran")
    heroes.env.backend.add_thread_member(hidden.id, heroes.bob.id)
    await heroes.env.advance_time(24 * HOUR + 60)
    assert [card.pinged for card in pings(gm)] == [[heroes.bob.id]]
    assert len(pings(heroes.bob)) == 1


async def test_a_notification_says_why(heroes):
    await heroes.gm("campaign settings", pace="by post")
    await heroes.gm("call", what="Air", character="Bran")
    (ping,) = pings(heroes.bob)
    assert ping.message.content.removeprefix(f"<@{heroes.bob.id}> ").strip()


@pytest.fixture
async def called(heroes):
    """A card that waits in a thread, and the thread."""
    aside = await thread(heroes)
    return await heroes.gm.at(aside)("call", what="Air", character="Orla"), aside


async def rename(table):
    return await table.ann("character rename", name="Orlanda")


async def test_a_card_in_an_archived_thread_is_put_right(heroes, called):
    card, aside = called
    await archive(heroes, aside)
    assert len((await rename(heroes)).cards) == 1
    assert "Orlanda to roll" in card


async def test_so_is_one_whose_thread_has_only_just_been_archived(heroes, called):
    card, aside = called
    heroes.env.inject_error("PATCH", f"/channels/{aside.id}/messages/*", status=400, code=ARCHIVED)
    await rename(heroes)
    assert "Orlanda to roll" in card


@pytest.mark.parametrize("archived", [True, False])
async def test_a_locked_thread_is_left_locked_and_named_as_the_cause(heroes, called, archived):
    _, aside = called
    state = {"archived": archived, "locked": True}
    heroes.env.backend.edit_channel(aside.id, {}, thread_metadata=state)
    await heroes.env.settle()
    heroes.keeps_cards_true = False
    reply = await rename(heroes)
    assert reply.card("Ask a moderator to unlock it").private
    assert "permission" not in repr(reply).lower()
    assert heroes.env.backend.channels[aside.id].thread_metadata.archived == archived


async def test_a_click_in_an_archived_thread_redraws_its_card(heroes, called):
    card, aside = called
    await archive(heroes, aside)
    await heroes.ann.at(aside).click(card, "Roll", dice=[30])
    assert "30 → Success" in card
