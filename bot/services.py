"""Holds what every answer draws on. It imports no command, so that each command may import it."""

from typing import Any

import discord
from discord.ext import commands

from bot.channels import Channels, Pace
from bot.forms.memory import Memory
from bot.picker import GameOf, Picker
from bot.private_messages import PrivateMessages
from bot.rates import Rates
from bot.scheduler import Scheduler
from bot.uploads import Uploads
from rules.campaign.core.campaigns import Campaigns


class Services(commands.AutoShardedBot):
    """Gives an interaction's handler the campaigns, the caches and the ways of sending."""

    def __init__(
        self, campaigns: Campaigns, rates: Rates | None, game_of: GameOf, **options: Any
    ) -> None:
        super().__init__(**options)
        self.campaigns, self.rates = campaigns, rates
        self.memory, self.private_messages, self.uploads = Memory(), PrivateMessages(), Uploads()
        self.picker = Picker(self.tree, campaigns.database, game_of)
        self.scheduler = Scheduler(campaigns, self.channels)
        self.advised: set[int] = set()
        """The channels that someone has been asked to grant a permission in."""

    def channels(
        self, party: int, pace: Pace | None = None, interaction: discord.Interaction | None = None
    ) -> Channels:
        """Make the sender of one outcome's messages, for a server or a lone user."""
        return Channels(self, self.campaigns, self.uploads, self.picker, party, pace, interaction)
