"""Whole jobs, with no typed command but /play. A pick or a submitted form counts as a click."""

import pytest

MYTH = "The Rain That Was Owed"


@pytest.fixture(autouse=True)
def only_play_is_typed(server):
    server.env.strict_sync = True
    yield
    assert set(server.typed) == {"play"}


async def start(table, *games):
    card = await table.gm.do(await table.gm("play"), "Start a campaign", name="Dragon Pass")
    for game in games:
        await table.gm.do(
            await table.gm("play"), "The campaign", "Turn a game", game=game, enabled="Yes"
        )
    return card


async def make(player, starter, name):
    return await player.do(await player("play"), "Make a character", start=starter, name=name)


async def test_from_a_new_server_to_a_roll_of_ones_own(server):
    gm = server.gm
    sheet = await gm.do(await start(server), "Make a character", start="Storm warrior", name="Orla")
    assert all(each in sheet for each in ("Air 85", "Honor 65", "Broadsword 80", "Lightning"))
    assert "40 → Success\nAir 85%" in await gm.do(sheet, "Roll", "Air", dice=[40])
    assert server.clicks <= 8


@pytest.mark.slow
async def test_the_first_myth_from_its_start_to_its_recap(server):
    gm, ann, bob, cat = server.gm, server.ann, server.bob, server.cat
    await start(server)
    heroes = {ann: ("Storm", "Orla"), bob: ("Earth", "Bran"), cat: ("Trader", "Cara")}
    for player, hero in heroes.items():
        await make(player, *hero)
    path = ("Time, communities", "Add or edit a community")
    await gm.do(await gm("play"), *path, name="my clan", followers=40, peers=560)
    before = server.clicks

    quest = await gm.do(
        await gm("play"), "Start a quest", myth=MYTH, power="1", community="my clan"
    )
    for player, role in zip(heroes, ("The Lender", "The Reckoner", "The Go-Between"), strict=True):
        await player.click(quest, role)
    await bob.do(quest, "Call for support", dice=[30])
    ceremony = await gm.do(await gm("play"), "Hold the ceremony")
    for player in heroes:
        crossing = (await player.click(ceremony, "Roll", dice=[30])).last
    assert "The empty roles fall: The Cat to Orla" in crossing
    for player, god in zip(heroes, ("Orlanth", "Ernalda", "Issaries"), strict=True):
        card = await player.click(crossing, "Identify", dice=[30, 30])
        assert god in card
        await player.click(card, "Bring the best")

    scene = await gm.do(await gm("play"), "Notes and ways on", "Enter: From the Storm Stead")
    await ann.click(scene.last, "She had not slept")
    card = (await gm.click(scene.notes, "Offer the approaches")).last
    await bob.click(card, "Pick at the knot", dice=[4, 97])
    scene = await gm.click(card, "GM: Take the river road")
    card = (await gm.click(scene.notes, "Begin the contest")).last
    for player, approach in ((cat, "Promise the fish"), (ann, "Tell it about evening")):
        await player.click(card, approach, dice=[4, 97])
    scene = await gm.click(card, "GM: go on")
    assert "The Last Shade" in scene
    scene = await gm.click(scene.notes, "Knock at the door")
    combat = (await gm.click(scene.notes, "Begin the combat")).last
    while "is won" not in combat:
        await cat.click(combat, "Agree with every word", dice=[20, 97, 6])
    scene = await gm.click(combat, "GM: Go in")
    await ann.click(scene.last, "I meant you to have it")
    card = (await gm.click(scene.notes, "Offer the approaches")).last
    await bob.click(card, "Give the girl the last cup", dice=[4, 97])
    scene = await gm.do(card, "GM: go on", "Share the cloud")
    offer = (await gm.click(scene.notes, "Offer the gift")).last
    await ann.do(offer, "Wager", what=["40 Air"])
    won = (await ann.click(offer, "Accept the wager")).last
    for player in (ann, bob):
        await player.click(won, won.buttons[0], dice=[4, 97])
    scene = await gm.click(won, "GM: Take the cloud home")
    await gm.click(scene.notes, "All 3: Kept their word")
    await gm.click(scene.notes, "Next: the return")
    recap = await gm.do(await gm("play"), "End the quest")
    assert "The Returning Rain" in recap.card("Orla brought home")
    assert recap.card("The Rain That Was Shared")
    assert server.clicks - before <= 70


async def test_a_year_for_two_cults_on_standing_orders(server):
    gm = server.gm
    await start(server)
    before, cults = server.clicks, await gm.click(await gm("play"), "Cults")
    for player, cult in ((server.ann, "Voices"), (server.bob, "Barley")):
        await gm.do(cults, "Enter a ready-made cult", template=cult, owner=player.member)
        orders = await player.click(await player("play"), "Give your cult's orders")
        await player.do(orders, "Gather Funds…", standing="every turn but Sacred Time")
        await player.do(orders, "HeroQuest…", standing="every Sacred Time")
    report = await gm.do(await gm("play"), "Play the season", "Resolve")
    for _ in range(5):
        await gm.click(report, "Resolve")
    assert len(server.records("ledger")) == 2 * 6
    assert "1626" in await gm("play")
    assert server.clicks - before <= 25


async def test_a_hero_wars_hero_through_an_extended_contest(server):
    gm, ann = server.gm, server.ann
    await start(server, "Hero Wars")
    assert "Close Combat 5w" in await make(ann, "Clan champion", "Orla")
    path = ("Hero Wars", "Start an extended contest")
    card = (await gm.do(await gm("play"), *path, goal="Hold the ford", opponents="Raider 6")).last
    await ann.do(card, "Join", ability="Close Combat")
    assert "42" in card
    await ann.click(card, "Orla: 3 AP against Raider", dice=[3, 19])
    assert "Victory for Orla: Hold the ford" in card


async def test_a_will_hero_through_a_task_and_a_fight(server):
    gm, ann = server.gm, server.ann
    await start(server, "Will and force")
    await make(ann, "Spear of the Sun", "Orla")
    path = ("Will and force: play", "Do a task")
    task = await ann.do(await ann("play"), *path, skill="Climb", difficulty=20, goal=10, dice=[20])
    assert "Climb 55 + 1D20 [20] − 20 = 55; ÷ 5 = 11" in task

    page = await gm.click(await gm("play"), "Will and force: play")
    fight = await gm.do(page, "Start a fight", title="At the ford")
    await ann.click(fight, "Join")
    await gm.do(fight, "GM: add foes", name="Broo", attack=30, sr="9", hit_points=5)
    await gm.click(fight, "Begin pulse 1")
    await ann.click(fight, "Strike", dice=[90, 8])
    assert "Broo is down" in fight
