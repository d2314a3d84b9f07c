"""The driver compares each live card with a fresh drawing after every action. These are cases."""

import asyncio
from dataclasses import replace

import discord
import pytest

from rules.campaign.core import Caller
from rules.campaign.quest import harm
from rules.campaign.rolls import everyday
from rules.sheets.sheet import Vital
from tests.support import live_cards, tree
from tests.support.driver import Shown

SHIELD = {"name": "Shield", "pay": "Rune points", "rune": "Air", "dice": [30]}
MYTH = b"""\
name: The Short Way
stations:
  - name: The Hoard
    gift: {name: Helm, source: Yelm, stolen: yes}
    combat: MP
    opponent: Guard
"""


async def deliver(channels, outcome, channel):
    await channels.tell(outcome, channel)
    await channels.catch_up()


@pytest.fixture
async def combat(party):
    return await party.gm("combat start", opponent="Troll", lead="Orla")


async def test_damage_from_outside_a_combat_shows_on_its_card(party, combat):
    await party.gm("quest damage", character="Orla", amount="5")
    assert "7/12" in combat


async def test_an_undone_fall_leaves_the_combat_playable(party, combat):
    await party.gm("quest damage", character="Orla", amount="12")
    assert "roll at zero" in combat
    await party.gm("undo")
    assert "12/12" in combat
    await party.ann.click(combat, "Orla: Air", dice=[90, 90])


async def test_an_undone_spell_or_departure_leaves_the_card(party, combat):
    await party.ann("spell cast", **SHIELD)
    assert "Shield" in combat
    await party.gm("undo")
    assert "Shield" not in combat
    await party.ann("quest leave")
    assert "Someone to lead" in combat
    await party.gm("undo")
    assert "Orla to roll" in combat


async def test_a_finished_combat_keeps_what_it_last_showed(party, combat):
    await party.gm("combat end", result="won")
    await party.gm("quest damage", character="Orla", amount="5")
    assert "12/12" in combat
    assert ("12/12" in combat.details, "7/12" in combat.details) == (True, False)


async def test_whatever_told_of_an_undone_action_is_marked(party):
    for card in (
        await party.gm("quest damage", character="Orla", amount="3"),
        await party.ann("spell cast", **SHIELD),
        await party.gm("quest end"),
    )[::-1]:
        await party.gm("undo")
        assert (card.text, card.buttons) == ("Undone", [])


async def test_an_edit_that_lands_late_is_put_right(party, combat, monkeypatch):
    bot, edit, released = party.env.bot, discord.PartialMessage.edit, asyncio.Event()
    gm = Caller(party.gm.id, party.channel.id, party.guild.id, (party.channel.id,))

    async def held_back(message, **options):
        monkeypatch.setattr(discord.PartialMessage, "edit", edit)
        await released.wait()
        return await edit(message, **options)

    async def hurt():
        outcome = await bot.campaigns.perform(gm, harm.damage("Orla", "2", Vital.MP))
        return asyncio.create_task(deliver(bot.channels(0), replace(outcome, replies=[]), 0))

    monkeypatch.setattr(discord.PartialMessage, "edit", held_back)
    older = await hurt()
    await (await hurt())
    assert "8/12" in combat
    released.set()
    await older
    assert "8/12" in combat
    assert live_cards.stale(party) == []


async def test_a_command_moves_a_games_card_down_and_leaves_no_second_copy(heroes):
    gm, ann = heroes.gm, heroes.ann
    await gm("herowars start", goal="Hold the ford", opponents="Raider 15")
    await ann("herowars join", ability="Air")
    await ann("herowars status")
    await gm("pulse start", title="The ambush")
    await ann("pulse join", attack="Broadsword", sr=7)
    await ann("pulse show")
    shown = [card.posted for card in tree.cards(heroes.cat)]
    for title in ("Hold the ford", "The ambush"):
        copies = [each for each in shown if each.embeds[0].title == title]
        assert [bool(each.components) for each in copies] == [False, False, True]
        assert str(copies[1].id) in copies[0].embeds[0].description


async def test_the_way_home_and_a_gift_are_offered_once(heroes):
    gm = heroes.gm
    await gm("myth upload", file=("myth.yaml", MYTH))
    await heroes.cross(heroes.ann, myth="The Short Way")
    await gm("myth go", station="The Hoard")
    choices = await gm("myth next")
    await gm.click(choices, "Offer the gift")
    assert not any("gift" in label for label in choices.buttons)
    before = choices.frozen()
    await gm.click(choices, "Next: the return")
    assert "has been answered" in (await gm.click(before, "Next: the return")).last
    assert sum("told to its end, and" in card for card in tree.cards(gm)) == 1


async def test_an_outcome_reaches_any_channel_with_no_interaction(heroes):
    bot, other = heroes.env.bot, heroes.guild.create_text_channel("other")
    caller = Caller(heroes.gm.id, other.id, heroes.guild.id, (other.id,))
    outcome = await bot.campaigns.perform(caller, everyday.call("Air", "Orla", against="73"))
    await deliver(bot.channels(caller.party), outcome, other.id)
    (card,) = [Shown.of(heroes.ann, each) for each in other.history()]
    assert ("The GM calls for Air" in card, "73" in card.words) == (True, False)
    await heroes.ann.at(other)("roll", what="Air", dice=[10, 99])
    assert "Orla wins" in card
