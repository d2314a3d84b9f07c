from tests.support.driver import Reply


async def test_a_percentage_needs_no_campaign(server):
    card = await server.ann("odds", what="65")
    for words in ("Succeed: 65.00%", "Critical 3.00%", "Success 62.00%", "Fumble 2.00%"):
        assert words in card
    assert "1 point: 85.00% (+20.00%)\n2 points: 95.00% (+10.00%)\nIn the" in card
    await server.ann("odds", what="Air", refused="needs a sheet")
    await server.ann("odds", what="65", against="Orla", refused="percentage")


async def test_an_opposed_roll(server):
    # Each side: 3 criticals, 47 successes, 50 misses. Equal dice tie, and the rest is shared.
    card = await server.ann("odds", what="50", against="50%")
    assert "Odds: 50% against 50%\nWin: 37.25%" in card
    assert "Win 37.25%\nTie 0.50%\nLose 37.25%\nNobody wins 25.00%" in card


async def test_dice_come_with_a_picture(server):
    card = await server.ann("odds", what="2d6+3 axe", against="12", public=True)
    assert not card.private
    assert "From 5 to 15; mean 10.00" in card
    assert "10: 16.67% · 58.33%" in card
    assert "At least 12: 27.78%" in card
    assert (await card.files())["picture.png"].startswith(b"\x89PNG")
    assert "2D6+3" in card.message.attachments[0].description
    versus = await server.ann("odds", what="1d6", against="1d6")
    assert "Higher 41.67% · Equal 16.67% · Lower 41.67%" in versus


async def test_large_dice_are_summed_up_or_refused(server):
    assert "mean 210.00" in await server.ann("odds", what="20d20")
    await server.ann("odds", what="1000d1000000", refused="would take too long")
    await server.ann("odds", what="2d6", contest="short", refused="not with dice")


async def test_a_contest(server):
    # Two successes in three at 50%.
    assert "Win a short contest: 50.00%" in await server.ann("odds", what="50", contest="short")


async def test_an_ability_has_all_that_the_bot_knows_and_uses_nothing_up(table):
    await table.character(table.ann, "Orla", {"Air": 30, "POW": 10}, hero_points=5)
    assert "POW×5 50 + 25 for 5 Hero Points held = 75" in await table.ann("odds", what="pow")
    await table.cross(table.ann)
    await table.gm("quest scene", title="Fog", familiarity="unfamiliar")
    await table.ann("hero spend", points=1)
    before = table.state(journal=True)
    card = await table.bob("odds", what="air", character="Orla", modifier=5)
    assert "Air 30 − 20 unfamiliar + 5 modifier + 20 pledged = 35" in card
    assert "Usable now: 4" in card
    assert table.state(journal=True) == before


async def test_hidden_numbers_stay_hidden(table):
    gm, ann = table.gm, table.ann
    await table.character(ann, "Orla", {"Air": 60})
    await gm("character create", name="Harrek", gm_run=True)
    await table.cross(ann)
    await gm("opponent add", name="Troll", ability=123)
    await ann("odds", what="Air", against="Troll", refused="No character is called")
    await ann("odds", what="Air", against="Harrek", refused="No character is called")
    await ann("odds", what="Air", character="Harrek", refused="No character is called")
    await gm("opponent reveal", name="Troll")
    await ann("odds", what="Air", against="Troll", refused="GM's secret")
    card = await gm("odds", what="Air", character="Orla", against="Troll", public=True)
    assert card.private
    assert "Troll: 123%" in card
    assert (await gm("odds", what="POW", character="Orla", against="Harrek", public=True)).private
    assert (await gm("odds", what="POW", character="Harrek", public=True)).private


async def test_percentages_and_dice_work_in_a_dm(server):
    user = server.ann.member.user
    assert "Succeed: 95.00%" in Reply(await user.slash("odds", what="500%"))
    assert "mean 3.50" in Reply(await user.slash("odds", what="d6"))
