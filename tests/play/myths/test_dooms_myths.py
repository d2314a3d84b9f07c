"""A doom's myth is kept for the end of its saga."""

import pytest

from rules.saga import content
from tests.support import ring

DOOMS = [each.myth for each in content.dooms().values()]


async def test_no_list_names_a_dooms_myth(table):
    listed = await table.gm("myth list")
    assert "The Rain That Was Owed" in listed
    assert [each for each in DOOMS if each in listed] == []


@pytest.mark.parametrize("myth", DOOMS)
async def test_the_gm_can_read_one_by_its_whole_name(table, myth):
    assert myth in await table.gm("myth show", myth=myth)


async def test_a_player_cannot_walk_it_before_the_last_sacred_time(table):
    await ring.begin(table, table.ann, no_gm=True)
    myth = content.dooms()[ring.saga(table)["doom"]].myth
    refusal = f"{myth} waits for the last Sacred Time of the saga."
    await table.ann("quest start", myth=myth, power=2, guided=True, refused=refusal)
    assert table.records("quest") == []
