"""Syncs Discord's command picker: the commands of all servers, and each one's optional games."""

import json
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from hashlib import sha256
from sqlite3 import Connection
from typing import Any, NamedTuple

import discord
from discord.app_commands import CommandTree
from discord.ext import tasks

from bot.discord_errors import UNSENT, briefly
from bot.errands import Errands
from rules.campaign.setup import games
from rules.campaign.setup.games import OptionalGame
from rules.errors import StorageFailure
from rules.store import pickers
from rules.store.database import Database

log = logging.getLogger(__name__)

NO_GOOD_REPLY = (*UNSENT, LookupError, TypeError, ValueError, AttributeError)
"""discord.py hands on whatever comes with a 200, such as a proxy's page, and reading that fails."""
PAUSE_SECONDS = 2
"""The time between two servers' syncs in the background, so that an upgrade makes no flood."""
_PATIENCE_SECONDS = 10
"""Past its limit for the day, Discord would have a sync wait for hours."""
_PATIENCE_FOR_IDS = 0.7
_FIRST_RETRY_SECONDS = 60
_LAST_RETRY_SECONDS = 6 * 3_600

GameOf = Callable[[str], OptionalGame | None]


class _Due(NamedTuple):
    """Counts a server's failed syncs, and says when to try again."""

    failures: int = 0
    not_before: float = 0


class Picker:
    """Sends Discord each command of the bot's one tree, for just the servers that want it."""

    def __init__(self, tree: CommandTree[Any], database: Database, game_of: GameOf) -> None:
        self._tree, self._database, self._game_of = tree, database, game_of
        self._due: dict[int, _Due] = {}
        self.untold: set[int] = set()
        """The servers whose sync has failed, and whose GM has not been told so."""
        self._syncs, self._look_ups = Errands(), Errands()
        self._ids: dict[int | None, dict[str, str]] = {}
        self._payloads: dict[OptionalGame | None, list[Any]] = {}

    def commands(self, game: OptionalGame | None = None) -> list[Any]:
        """Give the commands of a game, or else those of every server, as Discord takes them."""
        if game not in self._payloads:
            found = (each for each in self._tree.get_commands() if self._game_of(each.name) is game)
            self._payloads[game] = [each.to_dict(self._tree) for each in found]
        return self._payloads[game]

    async def sync_everywhere(self) -> None:
        bot = self._tree.client
        sent = await bot.http.bulk_upsert_global_commands(bot.application_id, self.commands())
        self._ids[None] = {each["name"]: str(each["id"]) for each in sent}

    async def ids(self, server: int | None) -> dict[str, str]:
        """Give the id of each command on a server. Give fewer if Discord is slow to answer."""
        for place in {None, server} - self._ids.keys():
            await self._look_ups.run(place, partial(self._look_up, place), _PATIENCE_FOR_IDS)
        return self._ids.get(None, {}) | self._ids.get(server, {})

    async def _look_up(self, server: int | None) -> None:
        try:
            guild = discord.Object(server) if server else None
            found = await self._tree.fetch_commands(guild=guild)
            self._ids[server] = {each.name: str(each.id) for each in found}
        except NO_GOOD_REPLY as error:
            log.warning("Could not look up the commands' ids: %s", briefly(error))

    async def catch_up(self, servers: set[int]) -> None:
        """Queue a sync for each of these servers whose commands are out of date."""

        def outdated(db: Connection) -> list[int]:
            known = (each for each in pickers.servers(db) if each in servers)
            return [each for each in known if self._wanted(db, each)]

        with suppress(StorageFailure):
            for server in await self._database.read(outdated):
                self._due.setdefault(server, _Due())
        self._work_in_background()

    async def start_afresh(self, server: int) -> None:
        """Send a server's commands again: Discord drops them when the bot is removed."""
        await self._database.jot(partial(pickers.note, server=server, digest=""))
        await self.catch_up({server})

    async def after_action(self, server: int, *, may_have_changed: bool) -> None:
        """Sync a server now if its games may have changed, or if it is still in the queue."""
        due = self._due.get(server)
        if may_have_changed or (due and due.not_before <= time.monotonic()):
            await self._sync(server)

    def stop(self) -> None:
        self._work.cancel()
        self._syncs.stop()
        self._look_ups.stop()

    def _wanted(self, db: Connection, server: int) -> tuple[list[Any], str] | None:
        """Give a server's own commands and their digest, or None if Discord has just those."""
        wanted = [c for game in sorted(games.on_server(db, server)) for c in self.commands(game)]
        digest = sha256(json.dumps(wanted, sort_keys=True).encode()).hexdigest() if wanted else ""
        return None if digest == pickers.sent(db, server) else (wanted, digest)

    async def _sync(self, server: int) -> None:
        if server not in self._syncs:
            await self._syncs.run(server, partial(self._send, server), _PATIENCE_SECONDS)
            if server in self._syncs:
                self._note_failure(server, "Discord is keeping it waiting")

    async def _send(self, server: int) -> None:
        """Send a server its commands, until they are those of its games as they are by then."""
        bot, database = self._tree.client, self._database
        try:
            while wanted := await database.read(partial(self._wanted, server=server)):
                sent = await bot.http.bulk_upsert_guild_commands(
                    bot.application_id, server, wanted[0]
                )
                self._ids[server] = {each["name"]: str(each["id"]) for each in sent}
                await database.jot(partial(pickers.note, server=server, digest=wanted[1]))
        except (*NO_GOOD_REPLY, StorageFailure) as error:
            self._note_failure(server, briefly(error))
        else:
            self._due.pop(server, None)
            self.untold.discard(server)

    def _note_failure(self, server: int, why: str) -> None:
        log.warning("Could not sync a server's commands: %s", why)
        failures = self._due.get(server, _Due()).failures
        wait = min(_LAST_RETRY_SECONDS, _FIRST_RETRY_SECONDS * 2 ** min(failures, 20))
        self._due[server] = _Due(failures + 1, time.monotonic() + wait)
        self.untold |= set() if failures else {server}
        self._work_in_background()

    def _work_in_background(self) -> None:
        if self._due and not self._work.is_running():
            self._work.start()

    @tasks.loop(seconds=PAUSE_SECONDS)
    async def _work(self) -> None:
        due = (s for s, each in self._due.items() if each.not_before <= time.monotonic())
        ready = (server for server in due if server not in self._syncs)
        if self._work.current_loop and (server := next(ready, None)):
            await self._sync(server)
        if not self._due:
            self._work.stop()
