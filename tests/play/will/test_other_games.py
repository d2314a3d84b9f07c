import pytest

POWER = {"character": "Orla", "name": "Gust", "rune": "Air", "kind": "fixed", "force": 9}


@pytest.fixture
async def questing(table):
    await table.character(table.ann, "Orla", {"Air": 80})
    await table.cross(table.ann)
    await table.gm("campaign games", game="Will and force", enabled=True)


pytestmark = pytest.mark.usefixtures("questing")


async def test_a_campaign_without_this_game_hears_nothing_of_will(table):
    asked = await table.gm("campaign games", game="Will and force", enabled=False)
    await table.gm.click(asked, "Turn it off")
    assert "Will" not in await table.gm("gift grant", name="Feather", power=2, character="Orla")
    assert not table.records("will.ledger")


async def test_a_kept_gift_costs_will_and_rules_out_force(table):
    gm = table.gm
    await gm("rune set", rune="Air", potential=16, factor=1, override=True, character="Orla")
    offer = await gm("force buy", **POWER)
    assert "−1 Will (A kept gift)" in await gm(
        "gift grant", name="Feather", power=2, character="Orla"
    )
    await table.ann.click(offer, "Pay", refused="can't be force too")
    await gm("force buy", **POWER, refused="can't be force too")


async def test_force_rules_out_a_gift(table):
    gm = table.gm
    await gm("rune set", rune="Air", potential=16, factor=1, override=True, character="Orla")
    await table.ann.click(await gm("force buy", **POWER), "Pay")
    await gm("gift grant", name="Feather", power=2, character="Orla", refused="priced as force")


async def test_a_lasting_wound_gives_will(table):
    await table.gm("will tier", tier="simple")
    zero = (await table.gm("quest damage", character="Orla", amount="10")).last
    await table.ann("will task", skill="60", difficulty=0, refused="roll at zero")
    await table.ann.click(zero, "Roll", dice=[90, 12])
    assert "+1 Will (A lasting wound)" in zero


async def test_a_scenes_modifier_counts_in_this_game_too(table):
    scene = await table.gm("quest scene", title="The ford", game="Will and force", modifier=20)
    assert "Use /will task" in scene
    assert "+ 90 Will + 20 scene" in await table.ann("will task", skill="60", difficulty=0)


async def test_an_export_leaves_out_what_is_hidden(table):
    await table.gm("rune set", rune="Death", potential=17, character="Orla")
    await table.gm("trait set", trait="Cruel", value=17, character="Orla")
    await table.gm("will hide", character="Orla", runes=True)
    exported = b"".join((await (await table.ann("character export")).files()).values())
    assert b"Merciful" in exported
    assert b"potential" not in exported


async def test_a_lost_wager_gives_will(table):
    gm, ann = table.gm, table.ann
    await gm("will tier", tier="simple")
    await gm("gift offer", name="Helm", source="Yelm", challenge="short contest", stolen=True)
    await ann.click(await ann("gift wager", stakes="Air 40"), "Accept the wager")
    await ann("quest leave")
    assert "+1 A lost wager" in await ann("will show")
