import asyncio
import logging
import time

import pytest
from hypothesis import HealthCheck, settings

from bot import create_bot
from tests.support.driver import Table
from tests.support.loaded_dice import Loaded

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def no_errors_logged(request, caplog):
    """discord.py only logs what goes wrong in a button or in autocomplete."""
    yield
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    if not request.node.get_closest_marker("logs_errors"):
        assert not errors, "\n".join(map(logging.Formatter().format, errors))


@pytest.fixture
def stalls(monkeypatch):
    """How long each callback of the event loop computed, by a clock that a busy machine spares."""
    spans, run = [], asyncio.Handle._run

    def timed(handle):
        start = time.thread_time()
        run(handle)
        spans.append(time.thread_time() - start)

    monkeypatch.setattr(asyncio.Handle, "_run", timed)
    return spans


@pytest.fixture
def rng():
    return Loaded()


@pytest.fixture
async def simcord_bot(tmp_path, rng):
    bot = create_bot(tmp_path / "godtime.db", rng)
    yield bot
    await bot.close()


@pytest.fixture
async def server(simcord_env, tmp_path, rng, stalls):
    """A server with no campaign yet."""
    simcord_env.settle_timeout = 120
    # So that a test can type an optional game's commands without first turning it on.
    simcord_env.strict_sync = False
    yield Table(simcord_env, tmp_path / "godtime.db", rng, stalls)
    await simcord_env.bot.campaigns.database.close()


@pytest.fixture
async def table(server):
    """A server whose GM has started a campaign."""
    await server.gm("campaign start", name="Dragon Pass")
    return server
