"""Where simcord's page differs from Discord."""

from simcord import Env
from simcord.preview import _markdown


def look_like_discord(env: Env) -> None:
    """Name the bot, and show mentions inside embeds by name rather than as `<@id>`."""
    env.backend.bot_user.name = "Godtime"
    for part in ("embed_description", "embed_field_value"):
        _markdown._FIELD_POLICIES[part]["mentions"] = True
