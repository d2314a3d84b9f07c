"""One member's heavy work doesn't hold up the rest. `python -m benchmarks fairness` times it."""

import asyncio
import os
import threading
from concurrent.futures import BrokenExecutor

import pytest

from bot.hosting.workers import Workers
from bot.rates import Rates
from rules.campaign.core import Caller
from rules.campaign.core.fair_queue import FairQueue
from rules.campaign.odds import dice_and_d100
from rules.errors import Refusal


async def test_servers_take_turns_at_a_worker():
    queue, served, opened = FairQueue(), [], threading.Event()

    def work(party):
        opened.wait()
        served.append(party)

    jobs = [asyncio.create_task(queue.run(party, work, party)) for party in (1, 1, 1, 1, 2, 3)]
    await asyncio.sleep(0)
    opened.set()
    await asyncio.gather(*jobs)
    assert served == [1, 2, 3, 1, 1, 1]


async def test_a_job_that_is_given_up_keeps_no_worker():
    queue, opened = FairQueue(), threading.Event()
    first, second = (asyncio.create_task(queue.run(1, opened.wait)) for _ in range(2))
    await asyncio.sleep(0)
    second.cancel()
    opened.set()
    assert await first
    assert await queue.run(2, int, "7") == 7


@pytest.mark.slow
async def test_when_a_worker_dies_what_was_queued_is_still_done():
    with Workers(1) as workers:
        queue = FairQueue(workers)
        jobs = [queue.run(1, os._exit, 1), queue.run(2, int, "7"), queue.run(3, int, "8")]
        fatal, *others = await asyncio.gather(*jobs, return_exceptions=True)
    assert isinstance(fatal, BrokenExecutor)
    assert others == [7, 8]


async def test_one_person_can_queue_only_so_much(server):
    campaigns = server.env.bot.campaigns
    asked = [
        campaigns.perform(Caller(user, 5), dice_and_d100.of("2D6")) for user in (1, 1, 1, 1, 2)
    ]
    refused = [isinstance(e, Refusal) for e in await asyncio.gather(*asked, return_exceptions=True)]
    assert refused == [False, False, False, True, False]


async def test_odds_that_would_fill_the_memory_are_refused_at_once(server):
    await server.ann("odds", what="1000D100", against="1000D100", refused="would take too long")


def test_a_server_rests_from_just_the_step_that_was_heavy():
    rates = Rates(120)
    rates.charge(1, "turn", 0.5)
    rates.check_rested(1, "turn")
    rates.charge(1, "turn", 0.5)
    with pytest.raises(Refusal, match="40 seconds"):
        rates.check_rested(1, "turn")
    rates.check_rested(1, "roll")
    rates.check_rested(2, "turn")
