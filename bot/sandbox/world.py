"""The simulated server, its channels and its members, with the same ids on every run."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Self

from simcord import ChannelHandle, Env, MemberActor


@dataclass(frozen=True)
class World:
    """The page shows `table`. The campaign is set up `backstage`, so that it starts out clear."""

    table: ChannelHandle
    backstage: ChannelHandle
    gm: MemberActor
    players: list[MemberActor]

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
        table = guild.create_text_channel("table")
        backstage = guild.create_text_channel("backstage")
        env.backend.advance_clock(max(0, (datetime.now(UTC) - env.now()).total_seconds()))
        return cls(table, backstage, gm, players)
