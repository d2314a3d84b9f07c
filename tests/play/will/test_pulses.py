import pytest

BROO = {"name": "Broo", "attack": 43, "parry": 40, "sr": 9, "hit_points": 11, "armour": 3}


@pytest.fixture
async def orla(table):
    await table.character(table.ann, "Orla", {"Sword": 60})


pytestmark = pytest.mark.usefixtures("orla")


async def test_a_fight_in_pulses_across_a_restart(table):
    gm, ann = table.gm, table.ann
    await ann("pulse join", attack="Sword", sr=7, refused="No fight")
    card = await gm("pulse start")
    await gm.click(card, "Begin", refused="Each side")
    await ann("pulse join", attack="Sword", sr=7, weapon="1d8")
    card = (await gm("pulse add", **BROO)).last
    await ann.click(card, "Begin", refused="someone else's")
    await gm.click(card, "Begin pulse 1")
    await table.restart()
    await table.bob.click(card, "Strike", refused="someone else's")
    await ann.click(card, "Strike", dice=[55, 4])
    assert "SR 7: Orla hits Broo for 6" in card
    assert "Broo: hurt" in card
    await ann.click(card, "Strike", refused="someone else's")
    await gm.click(card, "Strike", dice=[67])
    assert "SR 9: Broo misses Orla" in card
    public = card.words + (await ann("log")).words
    assert not any(secret in public for secret in ("k 43", "40 parry", "/11", "3 armour"))
    assert "60 + 50 push − 40 parry + 1D100 [55] − 100 = 25" in await gm.click(card, "GM")
    await ann.click(card, "Strike", dice=[55, 3])
    assert "the party wins, in 1 pulse" in card
    await gm("undo")
    assert "SR 14: Orla to strike" in card


async def test_declarations_targets_and_withdrawing(table):
    gm, ann = table.gm, table.ann
    await gm("pulse start")
    await ann("pulse join", attack="Sword", sr=7, hit_points=90)
    await gm("pulse add", **BROO, number="2d3", dice=[1, 1])
    await ann("pulse declare", fighter="Broo 1", push=0, refused="not yours")
    await ann("pulse declare", focus=12, refused="more than a pulse")
    await ann("pulse declare", target="Orla", refused="no standing enemy")
    card = await ann("pulse declare", rush_blow=1, stance="normal")
    await gm.click(card, "Begin")
    await ann.click(card, "Broo 2", dice=[30, 30])
    assert "SR 6: Orla hits Broo 2 for 1" in card
    assert "Sword 60 − 10 timing + 2D50 [30, 30]" in card
    await gm.click(card, "GM: play out")
    assert "Begin pulse 2" in card.buttons
    assert "77" not in (await gm("pulse adjust", fighter="Broo 1", hit_points=77)).last.words
    assert "beaten" in await ann("pulse withdraw")
    await gm("pulse start")


async def test_death_limits_a_weapon_and_iron_doubles_on_the_fey(table):
    gm, ann = table.gm, table.ann
    await ann("rune set", rune="Death", potential=4)
    await gm("wizardry set", character="Orla", fey=True)
    await gm("pulse start")
    await ann("pulse join", attack="Sword", sr=9)
    card = (await gm("pulse add", **BROO, iron=True)).last
    await gm.click(card, "Begin")
    await gm.click(card, "Strike", dice=[72])
    assert "Broo hits Orla for 10" in card
    await ann.click(card, "Strike", dice=[1])
    assert "Sword (limited by Death) 40" in card
    assert "the party is beaten" in card


async def test_a_new_scene_breaks_a_fight_off(table):
    gm, ann = table.gm, table.ann
    await table.cross(ann)
    await gm("quest scene", title="The ford", game="Will and force")
    card = await gm("pulse start")
    assert "Difficulty 200, on the Hero Plane" in card
    await gm("pulse start", refused="going on here")
    await gm("quest scene", title="The hill")
    assert "broken off" in card
    await ann("pulse show", refused="No fight")


async def test_joining_again_keeps_armour_and_wounds_and_ends_a_withdrawal(table):
    gm, ann = table.gm, table.ann
    await gm("pulse start")
    await ann("pulse join", attack="Sword", sr=7, weapon="1d8", armour=4)
    await gm("pulse adjust", fighter="Orla", hit_points=6)
    await ann("pulse withdraw")
    await ann("pulse join", attack="Sword", sr=5, hit_points=30, refused="/pulse adjust")
    card = await ann("pulse join", attack="Sword", sr=5, weapon="1d4")
    assert "6/10" in card
    assert "SR 5, 1D4, armour 4" in await gm.click(card, "GM")


async def test_a_fight_or_task_that_is_stopped_lets_the_gm_settle_the_scene(table):
    gm, ann = table.gm, table.ann
    await table.cross(ann)
    await gm("quest scene", title="The ford", game="Will and force")
    task = await ann("will task", skill="60", difficulty=0, goal=999)
    await ann.click(task, "Stop")
    assert task.buttons == ["GM: scene lost"]
    fight = await gm("pulse start")
    await gm.click(fight, "GM: end the fight")
    assert "GM: scene lost" in fight.buttons
    assert "The scene is won" in await gm.click(fight, "GM: scene won")


async def test_a_crowded_pulse_is_played_out_sixty_blows_at_a_time(table):
    gm, crowd = table.gm, {"attack": 0, "parry": 99, "sr": 1, "hit_points": 9, "number": "10"}
    await gm("pulse start")
    await gm("pulse add", name="Ant", **crowd)
    card = (await gm("pulse add", name="Bee", side="party", **crowd)).last
    await gm.click(card, "Begin")
    await gm.click(card, "GM: play out", dice=[1] * 60)
    assert "Pulse 1, SR 4" in card


async def test_a_quester_who_is_ejected_fights_no_more(table):
    gm, ann = table.gm, table.ann
    await table.cross(ann)
    await gm("pulse start")
    await ann("pulse join", attack="Sword", sr=7)
    card = (await gm("pulse add", **BROO)).last
    await gm.click(card, "Begin")
    zero = (await gm("quest damage", character="Orla", amount="10")).last
    await ann.click(zero, "Roll", dice=[80, 17])
    assert "the party is beaten" in card
    assert "hits" not in card
