"""Connects the games to Discord: commands, the look of cards, and hosting. It decides no rule."""

from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.client import Godtime


def create_bot(database: Path, rng: Random | None = None) -> "Godtime":
    """Build the whole bot on one shard, not yet logged in. It reads no environment."""
    # Imported late, so that a worker that only draws pictures never loads discord.py.
    from bot.client import Godtime

    return Godtime(database, rng)
