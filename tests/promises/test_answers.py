"""The ways in which Discord lets an interaction be answered, and their order."""

import asyncio
import time
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from simcord.http.client import FakeHTTPClient

from bot.rates import Rates
from rules.campaign.core.campaigns import Campaigns
from tests.support.pictures import BLUE, RED, colour, file
from tests.support.post import HOUR

RAIN = "The Rain That Was Owed"
SHEET = "Erna\nPOW 15 CHA 14\nRunes: Earth 85%"


def requests(table, since=0):
    return table.env.backend.http_requests[since:]


def edits_of(table, card, since):
    """The requests that have edited a card, by any way."""
    return [
        each
        for each in requests(table, since)
        if (each.method == "PATCH" and each.path.endswith(f"/{card.message.id}"))
        or (each.json or {}).get("type") == 7
    ]


async def characters_page(person):
    return (await person.click(await person("play"), "Characters")).frozen()


async def test_a_sheet_is_pasted_from_play(table):
    more = await table.ann.do(await table.ann("play"), "Characters", "Import a sheet")
    assert (more.private, more.highlighted) == (True, ["Go on"])
    assert (await table.ann.fill(await table.ann.click(more, "Go on"), SHEET)).card("Earth 85")
    assert table.record("character")["name"] == "Erna"


def slow_down(monkeypatch, *, times):
    """Make the next requests outlast the wait for a first answer."""
    perform, seen = Campaigns.perform, []

    async def late(*args):
        if len(seen) < times:
            await asyncio.sleep(0.05)
            seen.append(args)
        return await perform(*args)

    monkeypatch.setattr("bot.responder._PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr(Campaigns, "perform", late)


async def test_a_form_that_comes_too_late_to_open_is_a_click_away(table, monkeypatch):
    with monkeypatch.context() as patch:
        slow_down(patch, times=1)
        more = await table.ann("character import")
    assert more.deferred
    assert (await table.ann.fill(await table.ann.click(more, "Go on"), SHEET)).card("Earth 85")


async def test_the_wait_for_a_first_answer_counts_a_forms_first_query(table, monkeypatch):
    form = await table.ann.click(await characters_page(table.ann), "Import a sheet")
    slow_down(monkeypatch, times=1)
    monkeypatch.setattr("bot.responder._PATIENCE_SECONDS", 0.04)
    assert (await table.ann.fill(form)).deferred


async def test_a_pick_from_a_private_menu_is_an_update_and_then_a_follow_up(heroes):
    page = await heroes.gm.do(await heroes.gm("play"), "The campaign")
    before, since = page.text, len(requests(heroes))
    reply = await heroes.gm.click(page, "My data")
    update, follow_up = requests(heroes, since)
    assert (update.json["type"], follow_up.method) == (7, "POST")
    assert (page.text, reply.private, reply.message.id != page.message.id) == (before, True, True)


@pytest.mark.parametrize("late", [False, True])
async def test_a_pick_that_opens_a_form_is_reset_by_a_token_that_may(heroes, late):
    page = await heroes.ann.do(await heroes.ann("play"), "Characters")
    await heroes.env.advance_time(HOUR * late)
    since = len(requests(heroes))
    form = await heroes.ann.click(page, "Make a blank character")
    assert len(edits_of(heroes, page, since)) == (not late)
    await heroes.ann.fill(form, "Erna")
    assert len(edits_of(heroes, page, since)) == 1


@pytest.fixture
def closed(heroes):
    """A channel that the players can see, and Godtime can't."""
    people = (heroes.gm.member, heroes.ann.member)
    overwrites = dict.fromkeys(people, discord.PermissionOverwrite(view_channel=True))
    overwrites[heroes.guild.default_role] = discord.PermissionOverwrite(view_channel=False)
    heroes.keeps_cards_true = False
    return heroes.guild.create_text_channel("hall", overwrites=overwrites)


async def test_a_missing_permission_never_ties_a_card_to_what_was_typed(heroes, closed):
    gm, ann = heroes.gm.at(closed), heroes.ann.at(closed)
    await gm("campaign settings", pace="by post")
    reply = await gm("whisper", to="Orla", text="The king is false.")
    assert "won't see what you typed" in reply
    assert all(card.private for card in reply.cards)
    held = [card for card in reply.cards if "Not posted yet" in card]
    assert [card.buttons for card in held] == [["Show the channel"], ["Send the ping"]]
    card = await gm.click(held[0], "Show the channel")
    assert not card.private
    assert "The king is false" in await ann.click(card, "Open it")
    assert (await gm.click(held[1], "Send the ping")).pinged == [ann.id]


async def test_a_ping_goes_before_the_edits_of_older_cards(party):
    await party.gm("campaign settings", pace="by post")
    await party.gm("combat start", opponent="Troll", lead="Orla")
    await party.gm("call", what="Air", character="Bran")
    await party.bob("roll", what="Air", dice=[30])
    since = len(requests(party))
    await party.gm("undo", entry=party.last_entry())
    sent = requests(party, since)
    ping = next(at for at, each in enumerate(sent) if (each.json or {}).get("content"))
    assert ping < next(at for at, each in enumerate(sent) if each.method == "PATCH")


async def test_an_edit_uploads_a_picture_only_if_it_has_changed(party):
    await party.gm("picture", file=file(), of="Troll")
    combat = (await party.gm("combat start", opponent="Troll", lead="Orla")).last
    (first,) = combat.message.attachments
    await party.gm("quest damage", character="Orla", amount="2")
    assert "10/12" in combat
    assert [each.id for each in combat.message.attachments] == [first.id]
    assert await colour(combat) == RED
    await party.gm("picture", file=file(BLUE), of="Troll")
    assert await colour(combat) == BLUE


async def test_the_notes_of_a_past_station_lose_their_buttons(heroes):
    await heroes.cross(heroes.ann, myth=RAIN, power=1)
    past = (await heroes.gm("myth go", station="The Dust Brothers")).notes
    assert past.controls
    present = (await heroes.gm("myth go", station="Old Thirst Stands Up")).notes
    assert (past.controls, bool(present.controls)) == ([], True)


async def test_a_refusal_is_charged_as_heavy_work(heroes, monkeypatch):
    heroes.env.bot.rates, ticks = Rates(1_000), iter(range(1_000))
    slow_clock = SimpleNamespace(**vars(time) | {"thread_time": lambda: next(ticks)})
    monkeypatch.setattr("rules.campaign.core.campaigns.time", slow_clock)
    await heroes.ann("character rename", name="Bran", refused="Bran")
    await heroes.ann("character rename", name="Bran", refused="heavy work")


async def test_turning_a_game_off_warns_of_the_permissions_first(table):
    await table.gm("campaign games", game="Hero Wars", enabled=True)
    asked = await table.gm("campaign games", game="Hero Wars", enabled=False)
    assert asked.private
    assert "deletes any permissions" in asked
    assert table.record("games")["on"] == ["Hero Wars"]
    await table.gm.click(asked, "Turn it off")
    assert table.record("games")["on"] == []


async def test_a_dropped_download_is_refused_in_words(table, monkeypatch):
    async def dropped(*_):
        raise aiohttp.ClientPayloadError("Response payload is not completed")

    monkeypatch.setattr(FakeHTTPClient, "get_from_cdn", dropped)
    await table.ann("character import", file=("a.txt", SHEET.encode()), refused="Upload it again")
