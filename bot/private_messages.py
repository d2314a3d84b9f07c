"""Edits a private message after its own interaction has been answered.

Only a token that sent or updated such a message may edit it, and only for 15 minutes.
"""

import discord
from cachetools import TTLCache

from bot.clock import now

_SECONDS = 14 * 60
_MOST = 10_000


class PrivateMessages:
    """Keeps the newest token of each private message that has controls, while it lasts."""

    def __init__(self) -> None:
        self._tokens = TTLCache[int, discord.Webhook, int](_MOST, _SECONDS, now)
        self._notes = TTLCache[tuple[int, int], int, int](_MOST, 24 * 3_600, now)
        """For each GM and channel, the message of the notes that last opened by themselves."""

    def keep_token(self, interaction: discord.Interaction, posted: int) -> None:
        self._tokens[posted] = interaction.followup

    def can_edit(self, posted: int) -> bool:
        return posted in self._tokens

    async def reset_menu(self, message: discord.Message) -> None:
        if token := self._tokens.get(message.id):
            await token.edit_message(message.id, content=message.content or None)

    async def retire_notes(self, user: int, channel: int, newer: int) -> None:
        """Take the controls off a GM's notes, now that newer ones have opened."""
        older = self._notes.get((user, channel), 0)
        self._notes[user, channel] = newer
        if token := self._tokens.pop(older, None):
            await token.edit_message(older, view=None)
