"""Undoing with no GM to ask, and what any undo may tell."""

import pytest

from tests.play.files.test_privacy import forget
from tests.promises.test_live_discord import private_channel
from tests.support import tree
from tests.support.post import DAY, HOUR, availability, newest
from tests.support.without_gm import end_season, from_play, today, waits

SEASON = 56


async def scheduled_turn(band):
    section = "Cults", "A schedule for turns"
    await from_play(band.gm, *section, resolve="Every day", time_zone="UTC")
    await band.env.advance_time(DAY)
    return band.sql("SELECT max(number) FROM journal WHERE actor = 0")[0][0]


async def test_a_bystander_can_neither_undo_a_scheduled_turn_nor_agree_to_it(band):
    start = today(band)
    entry = await scheduled_turn(band)
    for bystander in (band.cat, band.gm):
        await bystander("undo", entry=entry, refused="Only a player with a hero or a cult")
    asked = await band.ann("undo", entry=entry)
    await band.cat.click(asked, "Agree", refused="Only a player with a hero or a cult")
    await band.cat.click(asked, "Object", refused="not waiting for you")
    assert today(band) == start + SEASON
    await band.bob.click(asked, "Agree")
    assert today(band) == start


async def test_whoever_ended_a_season_needs_a_second_player_to_roll_it_again(band):
    start = today(band)
    await end_season(band.ann)
    entry = band.last_entry()
    asked = await band.ann("undo")
    assert not asked.private
    assert f"<@{band.bob.id}>" in asked
    await band.ann.click(asked, "Agree", refused="waits for a second player")
    assert today(band) == start + SEASON
    done = await band.bob.click(asked, "Agree")
    assert "Bran has agreed" in done.card(f"Entry {entry} of the log is taken back")
    assert today(band) == start
    assert asked.buttons == []


async def test_an_objection_stands_however_long_the_asker_waits(band):
    start = today(band)
    await end_season(band.ann)
    asked = await band.ann("undo")
    await band.bob.click(asked, "Object")
    assert "Bran objects, so it stands" in asked
    await band.env.advance_time(2 * DAY)
    again = await band.ann("undo")
    assert "asks to undo" in again
    await band.env.advance_time(2 * DAY)
    await band.ann("undo", refused="has objected")
    assert today(band) == start + SEASON
    await band.bob.click(again, "Agree")
    assert today(band) == start


@pytest.mark.parametrize("with_a_cult", [False, True])
async def test_talk_and_a_newcomer_do_not_stand_in_the_way_of_an_agreed_undo(band, with_a_cult):
    start = today(band)
    if with_a_cult:
        await band.ann("cult found", name="Elm", god="Orlanth", holy_place="Hill")
        await band.ann.click(newest(band.ann, "The cults plan"), "No more orders")
    await end_season(band.ann)
    await band.bob("say", text="What a season")
    asked = await band.ann("undo")
    await band.bob("say", text="Let me think")
    await band.cat("character create", name="Cara")
    await band.bob.click(asked, "Agree")
    assert today(band) == start


async def test_a_request_closes_and_says_why_once_play_builds_on_its_entry(band):
    await end_season(band.ann)
    asked = await band.ann("undo")
    await from_play(band.bob, "Time, communities", "Let some days pass", "Let 1 day pass")
    assert "Play has moved on since, so it stands" in asked
    assert (asked.buttons, waits(band)) == ([], [])


async def test_a_request_that_can_no_longer_be_granted_closes_at_a_click(band):
    await from_play(band.ann, "Time, communities", "Make a clan", name="Elm clan")
    asked = await band.ann("undo")
    await band.bob("quest start", myth="The Guest at the Ford", power=1, community="Elm clan")
    await band.bob.click(asked, "Agree")
    assert "Play has moved on since, so it stands" in asked
    assert asked.buttons == []
    assert band.record("community", "Elm clan")


async def test_a_silent_second_player_holds_an_undo_up_for_a_day(band):
    start = today(band)
    await end_season(band.ann)
    await band.ann("undo")
    await band.env.advance_time(23 * HOUR)
    await band.ann("undo", refused="1 hour")
    await band.env.advance_time(HOUR)
    assert (await band.ann("undo")).card("Nobody has objected")
    assert today(band) == start


async def test_neither_godtime_nor_a_stand_in_agrees_for_an_absent_player(band):
    start = today(band)
    await availability(band.bob, "I'll be away", back_on="10 days", stand=band.ann.member)
    await end_season(band.ann)
    asked = await band.ann("undo")
    await band.ann.click(asked, "Agree", refused="waits for a second player")
    await band.env.advance_time(DAY)
    assert today(band) == start + SEASON
    await band.ann("undo")
    assert today(band) == start


async def test_a_request_waits_for_nobody_once_its_second_player_is_gone(band):
    await end_season(band.ann)
    asked = await band.ann("undo")
    await forget(band.bob)
    await band.env.advance_time(60)
    assert waits(band) == []
    assert asked.buttons == ["Undo it", "Withdraw the request"]


async def test_a_request_can_be_closed_once_its_asker_is_gone(band):
    await end_season(band.ann)
    asked = await band.ann("undo")
    await forget(band.ann)
    await band.env.advance_time(60)
    if asked.buttons:
        await band.bob.click(asked, "Object")
    assert waits(band) == []


async def test_a_lone_player_undoes_a_season_at_once(band):
    await band.bob("character retire")
    start = today(band)
    await end_season(band.ann)
    await band.ann("undo")
    assert today(band) == start


async def test_what_concerns_only_ones_own_hero_needs_nobody(band):
    before = band.state()
    await band.ann("character set", ability="Air", value="50")
    await band.ann("undo")
    assert band.state() == before


async def set_out(band, *players):
    await players[0]("quest start", myth="The Guest at the Ford", power=1)
    for player in players:
        await player("quest join")
    await players[0].click(newest(players[0], "Waiting for"), "Begin the ceremony")


async def test_a_shared_quests_move_needs_another_of_the_party(band):
    await band.character(band.cat, "Cara")
    await set_out(band, band.ann, band.bob)
    asked = await band.ann("undo")
    await band.cat.click(asked, "Agree", refused="is not yours")
    assert band.record("quest")["phase"] == "under way"
    await band.bob.click(asked, "Agree")
    assert band.record("quest")["phase"] == "preparing"


async def test_a_lone_questers_move_needs_nobody(band):
    await set_out(band, band.ann)
    await band.ann("undo")
    assert band.record("quest")["phase"] == "preparing"


async def test_an_undo_never_changes_who_leads(band):
    gm = band.gm
    await gm("campaign settings", no_gm=False)
    entry = band.last_entry()
    await gm("quest start", myth="Walk", power=1)
    await gm("undo", entry=entry, refused="never undone")
    await gm("quest end")
    ended = band.last_entry()
    await gm("campaign settings", no_gm=True)
    await gm("undo", refused="never undone")
    await gm("undo", entry=ended, refused="before Godtime took the lead")


async def test_an_undo_does_not_post_typed_text_again(table):
    await table.character(table.ann, "Orla", {"Air": 80})
    await table.ann("say", text="The king is a goat")
    await table.ann("undo")
    await table.ann("roll", what="Air", doing="I call the king a goat", dice=[50])
    await table.gm("undo")
    await table.gm("say", text="A goat sits on the throne")
    await table.gm("undo")
    assert [card for card in tree.cards(table.bob) if "goat" in card] == []


async def test_an_undo_tells_a_public_channel_nothing_of_a_private_one(table):
    gm, den = table.gm, private_channel(table)
    await gm.at(den)("community set", name="Hidden Kings", followers=1, peers=2)
    await gm("undo", entry=table.last_entry())
    assert table.records("community") == []
    assert [card for card in tree.cards(table.cat) if "Hidden Kings" in card] == []
