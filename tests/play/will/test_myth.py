import pytest

SWARM = "The Swarm That Was Not Told"


@pytest.fixture
async def beekeepers(table):
    for player, name in ((table.ann, "Orla"), (table.bob, "Bran")):
        await table.character(
            player, name, {"Cult": "Ernalda", "POW": 14, "Spear": 90, "Track": 70}
        )


pytestmark = pytest.mark.usefixtures("beekeepers")


async def choose(table, label, **options):
    return await table.gm.click(await table.gm("myth next"), label, **options)


async def will_of(player):
    return int((await player("will show")).text.splitlines()[1].removeprefix("Will "))


@pytest.mark.slow
async def test_the_shipped_myth_is_played_through_with_a_restart(table):
    gm, ann, bob = table.gm, table.ann, table.bob
    await table.gm("campaign games", game="Will and force", enabled=True)
    await table.character(table.cat, "Cara")
    await gm("quest start", myth=SWARM, power=2)
    await table.cat("quest join", refused="for those who follow")
    for player, roles in ((ann, ["The Skep-Bearer"]), (bob, ["The Liner", "The Child"])):
        await player("quest join")
        for role in roles:
            await player("myth play", role=role)
    ceremony = await gm("quest ceremony")
    for player in (ann, bob):
        await player.click(ceremony, "Roll", dice=[5])
    assert (
        "Enter: From the funeral (needs The Guest at the Ford)" in (await gm("myth next")).buttons
    )

    skeps = await choose(table, "Enter: A hive")
    assert "The quest is simple" in skeps.card("Silent Skeps")
    warming = await ann("will task", skill="60", difficulty=20, goal=20, upkeep=5, dice=[100, 20])
    assert "Difficulty 120 in the Gray Zone (+100)" in warming
    assert "effect 30, less 5 upkeep" in warming
    await gm.click(warming, "GM: scene won")
    lost = await gm("quest conclude", won=False)
    assert "Bran: +30 presence in Life" in await gm.do(lost, "GM: award", "Life", amount=30)

    await choose(table, "Next: The Bee-Line")
    chase = await bob("will task", skill="Track", difficulty=50, goal=60, upkeep=8, dice=[100, 50])
    await bob.click(chase, "Roll", dice=[100, 50])
    await bob.click(chase, "Roll", dice=[100, 50])
    assert "Done after 3 rounds" in chase
    await choose(table, "If won: The Shut Meadow")
    assert "INT 7 and POW 9" in (await choose(table, "a flower wakes", dice=[3, 4, 4, 5, 1])).last

    await choose(table, "Next: The Old Comb", dice=[1, 1])
    fight = (await choose(table, "Begin the fight", dice=[1, 1, 2, 2])).last
    assert all(name in fight for name in ("Wax-grub 2", "The Moth"))
    await ann("pulse join", attack="Spear", sr=3, weapon="1d8+4")
    await gm.click(fight, "Begin pulse 1")
    await ann.click(fight, "The Moth", dice=[100, 100, 50, 8])
    assert "Orla hits The Moth for 32" in fight
    await table.restart()
    await ann.click(fight, "Strike", dice=[100, 100, 50, 1])
    await ann.click(fight, "Strike", dice=[100, 100, 50, 1])
    assert "the party wins" in fight
    public = fight.words + (await ann("log")).words
    assert not any(secret in public for secret in ("150", "250"))
    assert "Difficulty 250" in await gm.click(fight, "GM")
    await choose(table, "scarred")
    assert await will_of(ann) == 19

    for station in ("The Hornets' Toll", "The Other Beekeepers"):
        await choose(table, f"Next: {station}")
    for role in await gm.suggestions("myth release", "role"):
        if role not in ("The Skep-Bearer", "The Liner", "The Child"):
            await gm("myth release", role=role)
    tests = (await choose(table, "Next: The Hollow Tree")).card("The tests at")
    await ann.click(tests, "Roll", refused="someone else's")
    await bob.click(tests, "Roll", dice=[10, 11])
    assert "Bran, Honest: 10 → Success" in tests
    assert "Bran, Forgiving: 11 → Failure" in tests

    await choose(table, "Next: The Flowers' Verdict")
    await choose(table, "No outcome")
    await choose(table, "loses the flower", dice=[2])
    await choose(table, "Next: The Telling")
    assert "prevails" in await ann("will contest", against="20", dice=[45])
    assert "your familiar" in await choose(table, "wins the Queen")
    await choose(table, "Next: The Way Home")
    assert "own hives" in (await choose(table, "Let the dice choose", dice=[1])).card("Garden")
    ending = (await choose(table, "Next: the return")).card("The end of")
    assert f"The return from {SWARM}" in await gm.click(
        await gm.click(ending, "GM: end the quest"), "End it anyway"
    )
    assert [await will_of(ann), await will_of(bob)] == [18, 19]

    await gm("quest start", myth=SWARM, power=2)
    await bob("quest join")
    await bob("myth play", role="The Liner")
    assert await will_of(bob) == 19
    assert "gives up 1 POW" in (await bob("myth play", role="The Child")).last
    assert await will_of(bob) == 18
    assert table.record("character", "Bran")["sheet"]["characteristics"]["POW"] == 14 - 2 - 1


async def test_a_stations_own_difficulty_is_secret_until_the_gm_says_it(table):
    gm, ann = table.gm, table.ann
    await table.cross(ann, myth=SWARM)
    await gm("myth go", station="The Old Comb")
    card = await ann("will task", skill="Track", difficulty=0, goal=99, dice=[90, 40])
    assert "effect 28" in card
    assert "150" not in card.words
    assert "Difficulty 150" in await gm.click(card, "GM")
    await gm("will plane", plane="Hero Plane", depth=150)
    assert "− 150" in await ann("will task", skill="Track", difficulty=0)


async def test_a_myths_percentages_become_points_on_the_point_scale(table):
    await table.gm("will options", scale="points")
    await table.cross(table.ann, myth=SWARM)
    await table.gm("myth go", station="The Old Comb")
    fight = (await choose(table, "Begin the fight")).last
    assert "attack 28, parry 10" in await table.gm.click(fight, "GM")
