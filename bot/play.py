"""From an interaction to its answer. Every command, button and form comes through `play`."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Any
from weakref import WeakValueDictionary

import discord
from discord import app_commands

from bot.callers import Interaction, caller_of
from bot.delivery import Delivery
from rules.campaign.core import Request
from rules.errors import Refusal

log = logging.getLogger(__name__)

_FAULT = "Something went wrong inside Godtime, and it has been logged. /log shows what stands."
_turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


async def play(
    interaction: Interaction,
    request: Request[Any] | Callable[[], Awaitable[Request[Any]]],
    *,
    campaign: int | None = None,
    page: int | None = None,
) -> None:
    """Perform a request and show its outcome, or say privately why not.

    If making the request takes work, such as reading a file, pass the async function that does it.
    """
    bot = interaction.client
    async with Delivery(interaction) as delivery:
        try:
            if bot.rates:
                bot.rates.admit(interaction.user.id)
            _check_text(interaction)
            async with _turn(interaction):
                if not isinstance(request, Request):
                    request = await request()
                outcome = await bot.campaigns.perform(caller_of(interaction, campaign), request)
                await delivery.show(outcome, page)
            await delivery.refresh(outcome)
        except Refusal as refusal:
            await delivery.refuse(str(refusal))
        except Exception:
            log.exception("%s failed", getattr(request, "name", "Preparing a request"))
            await delivery.refuse(_FAULT)


def _check_text(interaction: Interaction) -> None:
    """JSON can carry half of a surrogate pair, which can be neither stored nor sent back."""
    try:
        json.dumps(interaction.data, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise Refusal("That has a broken character, such as half an emoji. Retype it.") from None


def _turn(interaction: Interaction) -> AbstractAsyncContextManager[None]:
    """Clicks on one card take turns, so that an older drawing never lands on a newer one."""
    if interaction.message is None:
        return nullcontext()
    return _turns.setdefault(interaction.message.id, asyncio.Lock())


async def on_command_error(interaction: Interaction, error: app_commands.AppCommandError) -> None:
    """For whatever fails before a command reaches `play`."""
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
        await Delivery(interaction).refuse(text)
