"""Time never passes a cult turn without playing it or offering it."""

import pytest

from tests.support.cults import enter, resolve
from tests.support.post import DAY, newest

MYTH = """\
title: The Long Road
stations:
  - name: The road
    text: It is long.
    weeks: {weeks}
  - name: The end
    text: It is over.
"""


def seasons_played(table):
    """The day of the year on which each ledger's season begins."""
    return [each["date"]["day"] % 294 // 56 * 56 for each in table.records("ledger")]


async def walk(table, weeks):
    await table.character(table.ann, "Orla", {"Air": 80})
    await table.gm("myth upload", file=("road.yaml", MYTH.format(weeks=weeks).encode()))
    await table.cross(table.ann, myth="The Long Road")
    ways = await table.gm.click(await table.gm("play"), "Notes and ways on")
    await table.gm.click(ways, ways.highlighted[0])


async def test_a_stations_weeks_leave_each_turn_owed_until_it_is_played(table):
    await enter(table, "Oak", table.bob, funds=90_000)
    await walk(table, 17)
    owed = newest(table.gm, "A cult turn is owed")
    assert "Sea season 1625 is over" in owed
    assert "Sea season 1625: 0 of 1 action" in await table.bob.click(owed, "Give orders")
    today, before = table.record("clock"), table.state()
    card = await table.gm.click(owed, "GM: the cult turn")
    assert "Resolving leaves the date as it is" in card
    await table.gm.click(card, "Resolve")
    await table.gm.undo()
    assert table.state() == before
    for _ in range(2):
        await resolve(table)
    assert (seasons_played(table), table.record("clock")) == ([0, 56], today)
    await resolve(table)
    assert seasons_played(table) == [0, 56, 112]
    assert "Dark season 1625" in await table.gm("time show")


async def test_a_turn_that_was_played_ahead_is_not_owed_again(table):
    await enter(table, "Oak")
    await resolve(table, move_date=False)
    await walk(table, 9)
    assert "Cult turn 2: Fire season 1625" in await table.gm("cult turn")


async def test_the_gm_can_skip_what_is_owed_or_play_it_as_more_time_passes(table):
    await enter(table, "Oak", funds=90_000)
    await walk(table, 9)
    await table.gm.click(await table.gm("cult turn"), "Skip what is owed")
    assert "Cult turn 1: Fire season 1625" in await table.gm("cult turn")
    await table.gm.undo()
    assert "1 day passes" in await table.gm("time advance", days=1)
    await table.gm.click(await table.gm("time advance", days=56), "Play 2 turns")
    assert seasons_played(table) == [0, 56]
    assert "Cult turn 3: Earth season 1625" in await table.gm("cult turn")


async def test_the_events_of_an_owed_turn_wait_for_it(table):
    await enter(table, "Oak")
    await table.gm("community events", enabled=True, dice=[1, 5, 1])
    (coming,) = table.record("fortune")["brewing"]
    await walk(table, 9)
    assert table.record("fortune")["brewing"] == [coming]
    assert coming["what"]["text"] in (await resolve(table)).card("Cult turn 1")


async def test_a_corrected_date_offers_the_turns_that_it_passes(table):
    await enter(table, "Oak")
    card = await table.gm("time set", year=1625, season="Earth season", day=1)
    assert "Earth season 1625" in await table.gm("cult turn")
    assert "Cult turn 1: Sea season 1625" in await table.gm.click(card, "GM: play those turns")


@pytest.mark.slow
@pytest.mark.parametrize("scheduled", [False, True])
async def test_with_no_gm_the_week_after_a_quest_loses_no_turn(table, scheduled):
    gm, ann = table.gm, table.ann
    await enter(table, "Oak", steward="steady")
    await table.character(ann, "Orla", {"Air": 80})
    await gm("myth upload", file=("road.yaml", MYTH.format(weeks=0).encode()))
    await gm("time set", year=1625, season="Sea season", day=53)
    await gm("campaign settings", no_gm=True)
    if scheduled:
        path = ("Cults", "A schedule for turns")
        await gm.do(await gm("play"), *path, resolve="Every day", time_zone="UTC")
    reply = await ann("quest start", myth="The Long Road", power=1)
    while not any("A cult turn is owed" in card for card in reply.cards):
        card = next(card for card in reversed(reply.cards) if card.highlighted)
        reply = await ann.click(card, card.highlighted[0])
    if scheduled:
        await table.env.advance_time(DAY)
    else:
        await ann.do(reply.card("A cult turn is owed"), "Play the turn…", "Play its turn")
    assert seasons_played(table) == [0]
    assert "Windsday, Disorder week, Fire season 1625" in await ann("play")
