import pytest


@pytest.fixture
async def band(table):
    """No GM. Ann plays Orla and Bob plays Bran; Cat and the founder look on."""
    for player, name in ((table.ann, "Orla"), (table.bob, "Bran")):
        abilities = {"Air": 80, "Movement": 70, "Worship": 60, "Broadsword": 70, "Mastery": 60}
        await table.character(player, name, abilities | {"CON": 12, "SIZ": 12, "POW": 12})
    await table.gm("community set", name="Oak clan", followers=10, peers=100)
    await table.gm("campaign settings", no_gm=True)
    return table
