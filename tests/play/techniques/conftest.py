import pytest

ORLA = {"Air": 80, "Movement": 60, "Mastery": 50, "POW": 14, "CHA": 14}
BRAN = {"Air": 70, "Movement": 50, "Mastery": 40, "POW": 14, "CHA": 14}


@pytest.fixture
async def crossing(table):
    """Ann's Orla and Bob's Bran, with no Hero Points, in a quest's first scene."""
    await table.character(table.ann, "Orla", ORLA)
    await table.character(table.bob, "Bran", BRAN)
    table.first_scene = (await table.cross(table.ann, table.bob)).card("The crossing")
    return table


@pytest.fixture
async def myth(crossing):
    """The same in the second scene, where Orla has 1 Hero Point."""
    await crossing.gm("quest scene", title="The hall")
    await crossing.gm("hero set", points=1, character="Orla")
    return crossing
