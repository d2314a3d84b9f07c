async def test_a_failed_roll_is_turned_after_a_restart(table):
    gm, ann, bob = table.gm, table.ann, table.bob
    await table.character(ann, "Orla", {"Air": 40, "POW": 12}, hero_points=3)
    await table.character(bob, "Bran")
    await table.cross(ann, bob)

    roll = await ann("roll", what="air", dice=[72])
    assert "72 → Failure" in roll
    assert roll.buttons == ["Spend 2 → Success", "Accept"]
    await table.restart()
    roll = (await gm("quest status")).last
    await bob.click(roll, "Spend 2", refused="someone else's")
    await ann.click(roll, "Spend 2")
    assert "Air 40 + 40 Hero Points = 80" in roll
