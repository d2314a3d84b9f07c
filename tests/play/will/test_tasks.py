async def test_a_task_needs_no_campaign(server):
    card = await server.ann("will task", skill="60", difficulty=0)
    assert "Effect 12" in card
    card = await server.ann("will task", skill="20", difficulty=20, tools=20, armour=2, dice=[10])
    assert "Skill 20 + 20 tools + 1D20 [10] − 20 = 30; ÷ 5 = 6; − 2 armour = 4" in card
    await server.ann("will task", skill="Climb", difficulty=0, refused="Type a number")
    card = await server.ann("will task", skill="15", difficulty=0, goal=9)
    assert "/campaign start" in card


async def test_a_task_runs_to_its_goal_across_a_restart(table):
    ann, bob = table.ann, table.bob
    await table.character(ann, "Orla", {"Climb": 30})
    card = await ann(
        "will task", skill="climb", difficulty=20, tools=25, upkeep=3, goal=14, dice=[20]
    )
    assert "effect 11, less 3 upkeep; progress +8" in card
    assert "▰▰▰▰▰▱▱▱▱▱ 8/14" in card
    await table.restart()
    await bob.click(card, "Roll", refused="someone else's")
    stale = card.frozen()
    await ann.click(card, "Cautious", dice=[1, 1, 1])
    assert "3D6 [1, 1, 1] − 20 = 38" in card
    assert "has passed" in (await ann.click(stale, "Roll")).last
    await ann.click(card, "Roll", dice=[6, 6, 6])
    assert "Done after 3 rounds (Orla: Climb)" in card
    assert not card.buttons
    await table.gm("undo")
    assert "13/14" in card


async def test_the_card_gives_each_stances_chance(table):
    card = await table.ann("will task", skill="30", difficulty=100, goal=50, dice=[1])
    assert "berserk 30.00% · normal 18.60% · cautious 12.51%" in card


async def test_unmet_upkeep_fails(table):
    card = await table.ann("will task", skill="10", difficulty=0, upkeep=3, title="Swimming")
    assert "Failed after 1 round (Swimming)" in card


async def test_whoever_set_a_task_changes_its_terms(table):
    gm, ann = table.gm, table.ann
    await table.character(ann, "Orla", {"Climb": 60})
    card = await gm("will task", skill="Climb", difficulty=0, goal=40, character="Orla")
    await ann.click(card, "Change", refused="someone else's")
    form = await gm.click(card, "Change")
    await gm.fill(form, "ten", "0", "0", "0", "0", refused="modifier")
    await gm.fill(await gm.click(card, "Change"), "−10", "0", "10", "0", "5")
    await ann.click(card, "Roll", dice=[10])
    assert "15/40" in card


async def test_the_gms_opposing_skill_is_secret(table):
    gm, ann = table.gm, table.ann
    await table.character(ann, "Orla", {"Sneak": 90})
    terms = {"skill": "Sneak", "difficulty": 0, "goal": 40, "opposing": 37}
    card = (await gm("will task", **terms, character="Orla")).last
    await ann.click(card, "Roll")
    assert "effect 11" in card
    assert "37" not in card.words + (await ann("log")).words
    await ann.click(card, "GM", refused="the GM's")
    assert "− 37 opposing" in await gm.click(card, "GM")
    await ann("will task", skill="60", difficulty=0, hidden=True, refused="Only the GM")


async def test_the_limit_caps_a_skill_and_will_adds_on_a_mythic_plane(table):
    ann = table.ann
    await table.character(ann, "Orla", {"Climb": 140})
    await ann("rune govern", skill="Climb", rune="Movement")
    card = await ann("will task", skill="Climb", difficulty=0, plane="Gray Zone", dice=[50])
    assert "Climb (limited by Movement) 100 + 85 Will + 1D50 [50] − 50 = 185" in card
    assert table.record("character")["sheet"]["skills"]["Climb"] == 140
    await table.gm("will hide", character="Orla", runes=True)
    assert "limited" not in await ann("will task", skill="Climb", difficulty=0)


async def test_the_campaigns_options(table):
    gm, ann = table.gm, table.ann
    await table.character(ann, "Orla", {"Climb": 60})
    await ann("will options", fumbles=True, refused="Only the GM")
    await ann("will task", skill="4", difficulty=1, push=5, refused="Only combat")
    await gm("will options", scale="points", fumbles=True, pushed_tasks=True)
    assert "Scale: points" in await ann("will options")
    card = await ann("will task", skill="Climb", difficulty=1, push=2, dice=[3])
    assert "Climb 12 + 2 push + 1D6 [3] − 6 = 11" in card
    assert "fumble of severity 6" in await ann("will task", skill="4", difficulty=2, dice=[1, 1])
    await ann("will task", skill="4", difficulty=100, refused="a level")


async def test_a_quests_tier_and_plane_set_the_difficulty(table):
    gm, ann = table.gm, table.ann
    await table.character(ann, "Orla")
    await table.cross(ann)
    await gm("will tier", tier="heroic")
    await gm("quest scene", title="The ford", game="Will and force")
    card = await ann("will task", skill="90", difficulty=100, goal=99, dice=[50, 50, 50])
    assert "Difficulty 300 on the Hero Plane (+200)" in card
    assert "+ 90 Will" in card
    await gm("will plane", plane="Gray Zone", depth=30)
    done = await ann("will task", skill="90", difficulty=0, goal=5, dice=[30])
    await gm.click(done, "GM: scene won")
    await gm("quest scene", title="The hill")
    assert "Given up" in card
    assert "2D100 " in await ann("will task", skill="90", difficulty=0)


async def test_a_lower_tier_eases_the_next_run_and_a_mundane_one_adds_no_will(table):
    gm, ann = table.gm, table.ann
    await table.character(ann, "Orla")
    await table.cross(ann)
    await gm("will tier", tier="mundane")
    assert "Will" not in await ann("will task", skill="60", difficulty=0)
    await gm("will prize", character="Orla", prize="a fetch", refused="takes a heroic")
    await gm("quest end")
    await table.cross(ann)
    assert "takes 25 off" in await gm("will tier", tier="heroic", kind="the god's path")
    assert "1D100+1D75" in await ann("will task", skill="60", difficulty=0)
    assert "Will 18 → 17" in await gm("will prize", character="Orla", prize="a fetch")


async def test_an_opposing_skill_that_the_gm_adds_later_is_secret_too(table):
    gm, ann = table.gm, table.ann
    await table.character(ann, "Orla", {"Sneak": 90})
    card = await ann("will task", skill="Sneak", difficulty=0, goal=99)
    await gm.fill(await gm.click(card, "Change"), "0", "0", "0", "37", "18")
    await ann.click(card, "Change", refused="someone else's")
    await ann.click(card, "Roll")
    assert "37" not in card.words


async def test_a_player_changes_their_own_terms_but_never_their_progress(table):
    ann = table.ann
    card = await ann("will task", skill="60", difficulty=0, goal=99)
    await ann.fill(await ann.click(card, "Change"), "0", "0", "0", "0", "99", refused="Only the GM")
    await ann.fill(await ann.click(card, "Change"), "0", "20", "0", "0", "12")
    await ann.click(card, "Roll")
    assert "28/99" in card
