"""Every approach, line and ending of every shipped D100 myth comes up in some guided quest."""

from functools import lru_cache

import pytest

from rules.myths import reader
from rules.store import records
from tests.support.exploring import Explorer

MYTHS = {name: file.myth for name, file in reader.shipped().items() if file.myth.is_all_d100}


@pytest.mark.slow
@pytest.mark.parametrize("myth", MYTHS)
def test_all_that_a_myth_can_tell_is_told_in_some_guided_quest(myth, monkeypatch):
    # Each click reads the quest's myth anew, which would take most of the time.
    monkeypatch.setattr(records, "_parse", lru_cache(maxsize=256)(records._parse))
    explorer = Explorer(MYTHS[myth])
    assert len(explorer.untold) > 50
    assert sorted(explorer.search()) == []
