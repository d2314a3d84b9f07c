"""Performs an interaction's request and answers it. Every command, button and form comes here."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from pydantic_core import to_json

from bot import permissions
from bot.callers import Interaction, caller_of
from bot.delivery import Delivery, answering
from bot.forms.asking import Ready
from bot.play_menu import sections
from rules.campaign.core import Request
from rules.campaign.core.campaigns import Outcome
from rules.campaign.core.requests import Access
from rules.campaign.export_and_privacy import campaign_deletion
from rules.campaign.play_menu import situation
from rules.campaign.setup.games import Games
from rules.errors import Refusal

log = logging.getLogger(__name__)

RETRY = "retry"
"""The key, in an interaction's `extras`, of the button that a refusal is to offer first."""
_NOT_SYNCED = (
    "Discord would not take this server's commands for Hero Wars, or Will and force. Godtime keeps "
    "trying. Meanwhile, /play reaches all of them."
)
_FAULT = "Something went wrong inside Godtime, and it has been logged. /log shows what stands."


async def play(
    interaction: Interaction,
    request: Request[Any] | Callable[[], Awaitable[Request[Any]]],
    *,
    campaign: int | None = None,
    page: int | None = None,
) -> Ready | None:
    """Perform a request and show its outcome, or say privately why not.

    If making the request takes work, such as reading a file, pass the async function that does it.
    A form that is `Ready` has nothing to show, and is returned for its command to be run.
    """
    bot = interaction.client
    async with answering(interaction) as delivery:
        try:
            if bot.rates and not delivery.admitted:
                delivery.admitted = True
                bot.rates.admit(interaction.user.id)
            _check_text(interaction)
            if not isinstance(request, Request):
                request = await request()
            caller = caller_of(interaction, campaign)
            if bot.rates:
                bot.rates.check_rested(caller.party, request.name)
            outcome = await bot.campaigns.perform(caller, request, delivery.responder.show_progress)
            if isinstance(outcome.result, Ready):
                return outcome.result
            await delivery.show(outcome, page)
            if bot.rates:
                seconds = outcome.seconds + delivery.channels.seconds
                bot.rates.charge(caller.party, request.name, seconds)
            if outcome.campaign and permissions.is_no_member(interaction):
                await campaign_deletion.still_playing(bot.campaigns, caller.party, caller.at)
            await _tend_the_picker(interaction, delivery, request, outcome)
        except Refusal as refusal:
            if bot.rates and isinstance(request, Request):
                party = interaction.guild_id or interaction.user.id
                bot.rates.charge(party, request.name, refusal.seconds)
            await _refuse(interaction, delivery, str(refusal))
        except Exception:
            log.exception("%s failed", getattr(request, "name", "Preparing a request"))
            await delivery.refuse(_FAULT)
    return None


async def _tend_the_picker(
    interaction: Interaction, delivery: Delivery, request: Request[Any], outcome: Outcome[Any]
) -> None:
    """Bring the server's commands up to date, and tell a GM once if that has failed."""
    bot, server = interaction.client, interaction.guild_id
    if server is None:
        return
    reshaping = request.step.outward and request.step.access in (Access.WRITE, Access.JOB)
    changed = reshaping or Games.stored_as in outcome.changed
    await bot.picker.after_action(server, may_have_changed=changed)
    if server in bot.picker.untold:
        facts = await bot.campaigns.perform(caller_of(interaction), situation.facts())
        if situation.Now.GM in facts.result:
            bot.picker.untold.discard(server)
            await delivery.advise("The list of commands is out of date", _NOT_SYNCED)


async def _refuse(interaction: Interaction, delivery: Delivery, text: str) -> None:
    """Send a refusal, with a button back to the form and one for each command that it names."""
    offers = [interaction.extras[RETRY]] if RETRY in interaction.extras else []
    campaign = None
    with suppress(Refusal):
        caller = caller_of(interaction)
        named = await interaction.client.campaigns.perform(caller, sections.named_in(text))
        offers, campaign = offers + named.result, named.campaign
    await delivery.refuse(text, offers, campaign)


def _check_text(interaction: Interaction) -> None:
    """Refuse half of a surrogate pair, which JSON can carry but nothing can store or send back."""
    try:
        to_json(interaction.data)
    except ValueError:
        raise Refusal("That has a broken character, such as half an emoji. Retype it.") from None


async def on_command_error(interaction: Interaction, error: app_commands.AppCommandError) -> None:
    """Answer an error that is raised before a command reaches `play`."""
    if isinstance(cause := error.__cause__, Refusal):
        text = str(cause)
    elif isinstance(error, app_commands.TransformerError):
        text = "One of the options is not something that this command can use. Pick it again."
    elif isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        text = "That command has changed. Reload Discord, and try again."
    else:
        log.error("A command failed", exc_info=error)
        text = _FAULT
    if interaction.type is not discord.InteractionType.autocomplete:
        async with answering(interaction) as delivery:
            await delivery.refuse(text)
