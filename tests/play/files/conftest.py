import pytest


@pytest.fixture
async def played(table):
    """Orla and Bran in mid-combat, after a turned roll, a gift, a cult turn and a secret roll."""
    gm, ann, bob = table.gm, table.ann, table.bob
    await table.character(ann, "Orla", {"Air": 40, "POW": 12}, hero_points=3)
    await table.character(bob, "Bran", {"Earth": 70})
    await gm("gift grant", name="Thunder Voice", power=20, character="Orla")
    await gm("cult add", name="Storm Ring", members=100, funds=500, mythic=5)
    await gm("cult give", cult="Storm Ring", to=ann.member)
    await gm("cult add", name="Reed Temple", members=100, funds=500, mythic=5)
    await gm.click(await gm("cult turn"), "Resolve")
    await table.cross(ann, bob)
    await gm("quest scene", title="The Gate of <Winds>")
    await ann.click(await ann("roll", what="air", dice=[72]), "Spend 2")
    await bob("roll", what="earth", dice=[50])
    await gm("roll", what="50 ambush", secret=True, dice=[1])
    await ann("hero sacrifice")
    await gm("combat start", opponent="Gale Wolf")
    return table
