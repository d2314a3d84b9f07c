import pytest

WORK = {"gift": "Thunder", "temple": "Old Wind"}


@pytest.fixture
async def temple(table):
    abilities = {"POW": 15, "Mastery": 50, "Loyalty (Old Wind)": 60}
    await table.character(table.ann, "Orla", abilities)
    await table.gm("community set", name="Old Wind", followers=5, peers=300)
    await table.gm("gift grant", name="Thunder", power=3, character="Orla")
    return table


def orla(table):
    return table.record("character", "Orla")


@pytest.mark.parametrize(("mastery", "power"), [(3, 15), (50, 14)], ids=["critical", "success"])
async def test_a_tenth_of_the_congregation_follows(temple, mastery, power):
    card = await temple.ann("hero create-magic", **WORK)
    await temple.ann.click(card, "Allow", refused="someone else's")
    await temple.gm.click(card, "Allow", dice=[60, mastery])
    assert orla(temple)["sheet"]["characteristics"]["POW"] == power
    assert orla(temple)["hero"]["own_worshippers"] == 30
    assert list(temple.record("community")["converts"].values()) == [30]
    assert "Thunder, at Old Wind" in await temple.ann("hero show")
    await temple.ann("hero create-magic", **WORK, refused="already")


async def test_a_failure_waits_a_week_and_points_may_be_spent(temple):
    gm = temple.gm
    assert "will not hear" in await gm("hero create-magic", **WORK, character="Orla", dice=[61])
    await temple.ann("hero create-magic", **WORK, refused="this week")
    await gm("time advance", days=7)
    await gm("hero set", points=1, character="Orla")
    own = {"own_temple": True, "converts": 100, "ritual": "30 minutes", "character": "Orla"}
    card = await gm("hero create-magic", **WORK, **own, dice=[95])
    await temple.ann.click(card, "Spend 1 → Success")
    assert orla(temple)["hero"]["own_worshippers"] == 100


@pytest.mark.parametrize(("dice", "loyalty"), [([60], 60), ([61, 5], 55)])
async def test_a_fumble_costs_points_and_shakes_the_passion(temple, dice, loyalty):
    await temple.gm("hero set", points=6, character="Orla")
    await temple.gm("hero create-magic", **WORK, character="Orla", dice=[10, 100, 4, *dice])
    assert (orla(temple)["hero"]["points"], orla(temple)["hero"]["maximum"]) == (2, 6)
    assert orla(temple)["sheet"]["passions"] == {"Loyalty (Old Wind)": loyalty}


async def test_asking_tells_nothing_of_a_cults_size(temple):
    await temple.gm("cult add", name="Stone Ring", members=4370, funds=1, mythic=1)
    work = {"gift": "Thunder", "temple": "Stone Ring", "passion": "Loyalty", "own_temple": True}
    await temple.ann("hero create-magic", **work, refused="neither Followers nor Peers")
    await temple.gm("cult member", cult="Stone Ring", character="Orla")
    assert "437" not in (await temple.ann("hero create-magic", **work)).words
    card = await temple.ann("hero create-magic", **work, converts=9_000)
    assert "437" not in card.words.replace(",", "")
    await temple.gm.click(card, "Allow", dice=[50])
    assert orla(temple)["hero"]["own_worshippers"] == 4370


async def test_the_cost_in_pow_is_shown_before_the_gm_allows_the_roll(table):
    await table.character(table.ann, "Orla")
    await table.gm("community set", name="Oak clan", followers=0, peers=90)
    await table.gm("gift grant", name="Horn", power=1, character="Orla")
    await table.ann("hero create-magic", gift="Horn", temple="Oak", refused="Loyalty (Oak clan)")
    await table.ann("character set", ability="Loyalty (Oak clan)", value="60")
    lesson = await table.ann("technique learn", technique="Ranging")
    work = await table.ann("hero create-magic", gift="Horn", temple="Oak")
    for card in (lesson, work):
        assert "costs 1 POW" in card
        assert "Allow" in card.buttons
