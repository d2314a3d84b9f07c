import pytest


@pytest.fixture
async def heroes(table):
    """Ann's Orla, with 12 MP and 1D6 damage, and Bob's Bran."""
    orla = {"Air": 80, "Earth": 90, "POW": 12, "Listen": 70, "Rune points": 6}
    await table.character(table.ann, "Orla", orla)
    await table.character(table.bob, "Bran", {"Air": 60, "Earth": 60})
    return table


@pytest.fixture
async def party(heroes):
    """Both, in the first scene of a quest of power factor 2, with a Troll to fight."""
    await heroes.cross(heroes.ann, heroes.bob)
    await heroes.gm("opponent add", name="Troll", ability=73, damage="1D8", mp=30, dp=30)
    return heroes
