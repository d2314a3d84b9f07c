import asyncio
import gc
import logging
import time

import pytest
from hypothesis import HealthCheck, settings
from simcord.http import router

from bot import create_bot
from bot.housekeeping import Housekeeping
from rules.campaign.guided import rehearsing
from rules.store import database
from tests.support import shortcuts
from tests.support.driver import Table
from tests.support.loaded_dice import Loaded
from tests.support.refusals import Doorman

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


def pytest_configure(config):
    patch = pytest.MonkeyPatch()
    config.add_cleanup(patch.undo)
    shortcuts.hurry_simcord(patch)
    shortcuts.keep_files_in_memory(patch)


def pytest_collection_finish():
    """Spare the collector from walking every module and test, time after time."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


@pytest.fixture(autouse=True)
def no_errors_logged(request, caplog):
    """discord.py only logs what goes wrong in a button or in autocomplete."""
    yield
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    if not request.node.get_closest_marker("logs_errors"):
        assert not errors, "\n".join(map(logging.Formatter().format, errors))


@pytest.fixture(autouse=True)
def doorman(monkeypatch):
    """No test may make a request that Discord refuses."""
    monkeypatch.setattr(router, "dispatch", doorman := Doorman(router.dispatch))
    yield doorman
    assert not doorman.refused, "\n".join(doorman.refused)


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


@pytest.fixture(autouse=True)
def short_rehearsals(monkeypatch):
    """The tests that try every command would otherwise spend most of their time on this one."""
    monkeypatch.setattr(rehearsing, "RUNS", 2)


@pytest.fixture(autouse=True)
def rare_sweeps(request):
    """Each sweep stops the virtual clock, so a week of them is a thousand stops for nothing."""
    usual = Housekeeping._sweep.minutes
    if not request.node.get_closest_marker("real_sweeps"):
        Housekeeping._sweep.change_interval(hours=6)
    yield
    Housekeeping._sweep.change_interval(minutes=usual)


@pytest.fixture
def rng():
    return Loaded()


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """The bytes of a new database, which are quicker to write than its migrations are to run."""
    database.prepare(path := tmp_path_factory.mktemp("empty") / "godtime.db")
    return path.read_bytes()


@pytest.fixture(scope="session")
def command_payloads():
    """What a bot sends Discord of its commands. It is the same for each, so one works it out."""
    return {}


@pytest.fixture
async def simcord_bot(tmp_path, rng, empty_database, command_payloads):
    if not (path := tmp_path / "godtime.db").exists():
        path.write_bytes(empty_database)
    bot = create_bot(path, rng)
    bot.picker._payloads = command_payloads
    yield bot
    await bot.close()


@pytest.fixture
async def server(simcord_env, tmp_path, rng, stalls):
    """A server with no campaign yet."""
    simcord_env.settle_timeout = 120
    # So that a test can type an optional game's commands without first turning it on.
    simcord_env.strict_sync = False
    yield Table(simcord_env, tmp_path / "godtime.db", rng, stalls)
    await simcord_env.bot.campaigns.close()


@pytest.fixture
async def table(server):
    """A server whose GM has started a campaign."""
    await server.gm("campaign start", name="Dragon Pass")
    return server
