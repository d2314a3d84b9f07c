import pytest

from tests.support.post import Pings


@pytest.fixture
async def heroes(table):
    await table.character(table.ann, "Orla", {"Air": 80, "POW": 12})
    await table.character(table.bob, "Bran", {"Air": 60})
    return table


@pytest.fixture
async def by_post(heroes):
    await heroes.gm("campaign settings", pace="by post")
    return heroes


@pytest.fixture
def pings(table):
    return Pings(table)


@pytest.fixture
async def fighting(by_post, pings):
    """Orla leads a combat by post, against a Troll that will last."""
    await by_post.cross(by_post.ann, by_post.bob)
    await by_post.gm("opponent add", name="Troll", ability=73, damage="1", mp=90, dp=90)
    await by_post.gm("combat start", opponent="Troll", lead="Orla")
    pings.new()
    return by_post
