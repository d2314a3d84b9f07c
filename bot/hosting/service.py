"""Keeps the bot connected to Discord until it is told to stop, for `godtime run`."""

import asyncio
import logging
import sqlite3
import time
from concurrent.futures import Executor
from datetime import UTC, datetime

import aiohttp
import discord

from bot import permissions
from bot.client import Godtime
from bot.discord_errors import briefly, is_malformed
from bot.hosting.console import say
from bot.hosting.gateway import stay_connected
from bot.hosting.lock import claimed
from bot.hosting.login_backoff import Memo, fingerprint
from bot.hosting.settings import WHERE_TOKENS_ARE, HostSettings
from bot.hosting.workers import LONG, Workers, give_memory_back
from bot.picker import NO_GOOD_REPLY
from bot.rates import Rates
from rules.campaign.core.campaigns import load_games
from rules.campaign.core.fair_queue import FairQueue
from rules.errors import Refusal
from rules.store import backups
from rules.store.database import prepare

log = logging.getLogger(__name__)

_LASTING_SECONDS = 15 * 60
_LONG_WORKERS_IDLE_SECONDS = 3
_HOUR = 60 * 60
_UNREACHABLE = (
    aiohttp.ClientError,
    OSError,
    discord.HTTPException,
    discord.GatewayNotFound,
    discord.ConnectionClosed,
)
_BAD_TOKEN = f"Discord rejected DISCORD_TOKEN. {WHERE_TOKENS_ARE}. The client secret won't do."
_BAD_SHARDS = "Discord rejected the shards. Raise GODTIME_SHARD_COUNT, or leave it unset."
_BAD_CERTIFICATE = (
    "Python could not verify Discord's certificate. On macOS, run “Install Certificates.command” "
    "in Python's folder under Applications. Elsewhere, install or update the system's CA "
    "certificates, and check its clock."
)
_REJECTED = (
    "Discord rejected the commands, so it keeps those that it had. This is a fault in Godtime, "
    "which tries again only when it next logs in: %s"
)
_FINAL_CLOSES = {4004: _BAD_TOKEN, 4010: _BAD_SHARDS, 4011: _BAD_SHARDS}


class Service:
    """Runs one process's shards on its data folder."""

    def __init__(self, settings: HostSettings) -> None:
        self._settings = settings
        self._token = settings.require_token()
        self._memo_file = settings.data / "logins.json"
        self._memo = Memo.read(self._memo_file, self._token)

    async def run(self) -> None:
        """Stay connected until cancelled, or refused in a way that only the host can mend."""
        settings = self._settings
        give_memory_back()
        with (
            claimed(settings.database),
            Workers(settings.workers) as workers,
            Workers(1, _LONG_WORKERS_IDLE_SECONDS, LONG) as long_worker,
        ):
            prepare(settings.database)
            log.info("The data folder is %s", settings.data)
            workers.submit(load_games)
            backing_up = asyncio.create_task(self._back_up_daily())
            try:
                while True:
                    await self._wait_to_log_in()
                    await self._try_session(workers, long_worker)
            finally:
                backing_up.cancel()

    async def _wait_to_log_in(self) -> None:
        """Wait out the back-off. A login counts as failed until it lasts, so crashes count."""
        if wait := self._memo.wait(time.time(), self._settings.shard_count or 1):
            log.warning("The last login failed or did not last. Waiting %.0f s.", wait)
            await asyncio.sleep(wait)
        self._memo.failures += 1
        self._memo.last_login = time.time()
        self._memo.write(self._memo_file)

    async def _try_session(self, workers: Executor, long_worker: Executor) -> None:
        settings = self._settings
        bot = Godtime(
            settings.database,
            workers=FairQueue(workers, settings.workers),
            long_worker=FairQueue(long_worker),
            rates=Rates(settings.actions_per_minute),
            shard_count=settings.shard_count,
            shard_ids=settings.shard_ids,
            sync=False,
        )
        try:
            async with bot:
                await bot.login(self._token)
                await self._stay_connected(bot)
        except discord.LoginFailure:
            raise Refusal(_BAD_TOKEN) from None
        except _UNREACHABLE as error:
            if isinstance(error, discord.ConnectionClosed) and error.code in _FINAL_CLOSES:
                raise Refusal(_FINAL_CLOSES[error.code]) from None
            if isinstance(error, aiohttp.ClientConnectorCertificateError):
                raise Refusal(_BAD_CERTIFICATE) from None
            log.warning("Could not reach Discord: %s", briefly(error))

    async def _stay_connected(self, bot: Godtime) -> None:
        invite = discord.utils.oauth_url(bot.application_id or 0, permissions=permissions.NEEDED)
        say(f"Logged in as {bot.user}. Add it to a server with this link:\n{invite}")
        chores = [asyncio.create_task(self._sync(bot)), asyncio.create_task(self._watch(bot))]
        try:
            await stay_connected(bot)
        except asyncio.CancelledError:
            log.info("Stopping")
            self._note_that_it_lasted()
            await bot.finish_answering()
            raise
        finally:
            for chore in chores:
                chore.cancel()

    async def _watch(self, bot: Godtime) -> None:
        await bot.wait_until_ready()
        log.info("Ready. Servers: %d; shards: %s", len(bot.guilds), list(bot.shards))
        await asyncio.sleep(_LASTING_SECONDS)
        self._note_that_it_lasted()

    def _note_that_it_lasted(self) -> None:
        self._memo.failures = 0
        self._memo.write(self._memo_file)

    async def _sync(self, bot: Godtime) -> None:
        """Send Discord the commands, from shard 0, unless these very ones were sent today."""
        commands = bot.picker.commands()
        state = fingerprint(commands, f"{datetime.now(UTC):%Y-%m-%d}")
        while 0 in (bot.shard_ids or [0]) and self._memo.synced != state:
            try:
                await bot.picker.sync_everywhere()
            except NO_GOOD_REPLY as error:
                if is_malformed(error):
                    log.error(_REJECTED, briefly(error))
                    return
                log.warning(
                    "Could not sync the commands; trying again in an hour: %s", briefly(error)
                )
                await asyncio.sleep(_HOUR)
            else:
                self._memo.synced = state
                self._memo.write(self._memo_file)
                log.info("Synced %d commands", len(commands))

    async def _back_up_daily(self) -> None:
        database, keep = self._settings.database, self._settings.backups
        while keep:
            try:
                if taken := await asyncio.to_thread(backups.daily, database, keep):
                    log.info("Backed up to %s", taken)
            except (OSError, sqlite3.DatabaseError, Refusal) as error:
                log.error("The daily backup failed; trying again in an hour: %s", error)
            await asyncio.sleep(_HOUR)
