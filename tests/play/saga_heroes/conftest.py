import pytest

from rules.saga import content
from tests.support import ring_heroes


@pytest.fixture(autouse=True)
def library(monkeypatch):
    """The dilemmas that can be drawn. A test may add to them."""
    plain = ring_heroes.plain_dilemmas()
    monkeypatch.setattr(content, "dilemmas", lambda: plain)
    return plain


@pytest.fixture
async def alone(table):
    """A saga whose only hero is Ann's Orla, at its first vote."""
    await ring_heroes.make_hero(table.ann, "Orla")
    await ring_heroes.begin(table)
    return table


@pytest.fixture
async def pair(table):
    """The same, with Bob's Bran."""
    await ring_heroes.make_hero(table.ann, "Orla")
    await ring_heroes.make_hero(table.bob, "Bran")
    await ring_heroes.begin(table)
    return table
