"""The ring's contest outlasts a day, as its deed waits for the result."""

from tests.play.saga.test_the_vote import starting
from tests.support import ring
from tests.support.post import newest
from tests.support.without_gm import from_play, today


async def test_a_new_day_leaves_the_rings_contest_to_be_won(table, library):
    ring.only(library, starting({"contest": "Orate"}))
    await table.ann.do(await ring.begin(table, table.ann, no_gm=True), "Dare", "Begin")
    before = today(table)
    await from_play(table.ann, "Time, comm", "Let some days", "Let 1 day")
    assert today(table) == before + 1
    for _ in range(2):
        contest = newest(table.ann, "Waiting for")
        await table.ann.click(contest, contest.highlighted[0], dice=[5])
    assert ring.saga(table)["herds"] == 5 + 2
