"""A name is only a name, even the one that marks the GM's buttons."""

RAIN = "The Rain That Was Owed"


async def test_they_keep_a_menu_that_is_offered_to_them(table):
    ann = table.ann
    await table.character(ann, "GM", {"Air": 40})
    await table.gm("campaign settings", no_gm=True)
    start = await ann("quest start", myth=RAIN, power=1)
    await ann("quest join")
    ceremony = (await ann.click(start, "Begin the ceremony")).card("The ceremony for")
    await ann.click(ceremony, "Honor")
    assert "Honor" in table.record("character", "GM")["sheet"]["passions"]


async def test_they_are_in_a_list_of_names(table):
    for person, name in ((table.ann, "GM"), (table.bob, "Bran")):
        await table.character(person, name, {"CON": 12, "SIZ": 12})
        await table.gm.do(await table.gm("heal", target=name), "Deal damage", damage=2, dice=[1])
    await table.gm("campaign settings", no_gm=True)
    assert sorted((await table.ann("heal")).buttons) == ["Bran", "GM"]


async def test_they_keep_their_answers_beside_anothers(table):
    await table.character(table.ann, "GM", {"Air": 40}, hero_points=3)
    await table.character(table.bob, "Bran", {"Air": 40}, hero_points=3)
    await table.gm("campaign settings", no_gm=True)
    start = await table.ann("quest start", myth=RAIN, power=1)
    for each in (table.ann, table.bob):
        await each("quest join")
    await table.ann.click(start, "Begin the ceremony", dice=[5, 5])
    roll = await table.ann("roll", what="Air", against="Bran")
    await table.bob.click(roll, "Roll", dice=[55, 55])
    assert {"GM: Accept", "Bran: Accept"} <= set(roll.buttons)
