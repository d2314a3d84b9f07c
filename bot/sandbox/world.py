"""The simulated server, its channels and its members, with the same ids on every run."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Self

from simcord import ChannelHandle, Env, MemberActor


@dataclass(frozen=True)
class World:
    """Play begins in the first of its `channels`. The second is for a second party."""

    channels: list[ChannelHandle]
    gm: MemberActor
    players: list[MemberActor]

    @property
    def table(self) -> ChannelHandle:
        return self.channels[0]

    @classmethod
    def of(cls, env: Env) -> Self:
        """Call this before `env` starts.

        An id is made of the time and a count, and simcord's clock always starts at one instant.
        So what is made here has stable ids, while no message takes an id from an earlier run.
        """
        guild = env.create_guild("Sandbox")
        gm, *players = (
            guild.add_member(env.create_user(name))
            for name in ("GM", "Player 1", "Player 2", "Player 3")
        )
        channels = [guild.create_text_channel(name) for name in ("table", "second-table")]
        env.backend.advance_clock(max(0, (datetime.now(UTC) - env.now()).total_seconds()))
        return cls(channels, gm, players)
