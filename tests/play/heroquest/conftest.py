import pytest


@pytest.fixture
async def party(table):
    """Orla (1D6 damage, 12 MP) and Bran, in the first scene of a quest of power factor 2."""
    await table.character(table.ann, "Orla", {"Air": 80, "POW": 12, "Listen": 70})
    await table.character(table.bob, "Bran", {"Earth": 60})
    await table.cross(table.ann, table.bob)
    return table
