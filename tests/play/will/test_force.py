import pytest

THUNDER = {"character": "Orla", "name": "Thunder", "rune": "Air", "kind": "fixed", "force": 27}


@pytest.fixture
async def stormy(table):
    await table.character(table.ann, "Orla", {"POW": 18})
    await table.gm("rune set", rune="Air", potential=16, factor=3, override=True, character="Orla")


pytestmark = pytest.mark.usefixtures("stormy")


async def test_a_power_is_bought_used_and_given_up(table):
    gm, ann = table.gm, table.ann
    await gm("force buy", **THUNDER, refused="on no quest")
    await table.cross(ann)
    await ann("force buy", **THUNDER, refused="Only the GM")
    await gm("force buy", **THUNDER | {"rune": "Fire"}, refused="needs potential 16")
    await gm("force buy", **THUNDER | {"kind": "free", "force": 36}, refused="has 3 unbound")
    card = await gm("force buy", **THUNDER, flaw="Berserk in any fight", marring=9)
    await table.restart()
    await table.bob.click(card, "Pay 2 Will", refused="someone else's")
    await ann.click(card, "Pay 2 Will")
    assert "Will 18 → 16" in card
    assert table.record("quest")["priced_as"] == "force"
    await gm("force buy", **THUNDER, refused="already have that name")

    used = await ann("force use", power="thun", force="10", dice=[1, 2, 3])
    for words in ("Thunder: 6", "spends 4 MP, and has 14 left", "Berserk in any fight"):
        assert words in used
    await ann("force use", power="thun", force="28", refused="has 27 force")
    await ann.click(await ann("force show"), "Thunder", dice=[6] * 9)
    await ann("force use", power="thun", refused="takes 9 MP, and Orla has 5")
    fury = await ann("force berserk", dice=[5, 5, 5])
    assert "right mind" in await ann.click(fury, "Try to recover", dice=[2, 3, 3])

    await gm("rune sever", rune="Air", character="Orla", refused="bind 1 factor of Air")
    await ann.click(await ann("force forgo", power="Thunder"), "Give it up")
    await gm("rune sever", rune="Air", character="Orla")
    assert "Will 16" in await ann("will show")


async def test_a_pool_is_shared_out(table):
    gm, ann = table.gm, table.ann
    pool = THUNDER | {"kind": "pooled", "waive": True}
    await gm("force buy", **pool, refused="two or more")
    await ann.click(await gm("force buy", **pool, effects="Gust, Rain", share=80), "Pay 3")
    await ann("force use", power="Thunder", refused="Say which effect")
    await ann("force use", power="Thunder", force="gust 18, rain 4", refused="has 21 force")
    card = await ann("force use", power="Thunder", force="gust 6, rain: 3", dice=[1, 2, 6])
    assert "Gust: 3" in card
    assert "Rain: 6" in card


async def test_direct_access_buys_and_reshapes_without_a_quest(table):
    gm, ann = table.gm, table.ann
    await gm("force buy", **THUNDER, direct=True, refused="no direct access")
    await gm("trait favour", rune="Air", favoured="Proud")
    await gm("force contact", character="Orla", rune="Air", site="Kero Fin")
    card = await gm("force buy", **THUNDER, direct=True, flaw="Deaf", marring=9)
    await ann.click(card, "Pay 2")
    assert "2 weeks or more at Kero Fin" in card
    assert "Proud 12" in card
    await ann.click(card, "GM: let 2 weeks pass", refused="Only the GM")
    assert "14 days pass" in await gm.click(card, "GM: let 2 weeks pass")
    await gm("force mar", character="Orla", power="Thunder", flaw="Lame", marring=5, refused="half")
    await gm("force mar", character="Orla", power="Thunder", flaw="Lame")
    assert "Lame" in await ann("force show")
    await ann.click(
        await gm("force reshape", character="Orla", power="Thunder", unmar=True), "Pay 1"
    )
    shown = await ann("force show")
    assert "3 Will paid" in shown
    assert "Deaf" not in shown


async def test_the_last_will_is_the_gms_to_spend(table):
    gm, ann = table.gm, table.ann
    await gm("force buy", **THUNDER | {"force": 171}, waive=True, refused="takes 19 Will")
    card = await gm("force buy", **THUNDER | {"force": 162}, waive=True)
    await ann.click(card, "Pay 18", refused="the GM must")
    await gm.click(card, "Pay 18")
    assert "Become an NPC" in card.buttons


async def test_player_points_and_a_superheros_mp(table):
    gm, ann = table.gm, table.ann
    await gm("force points", character="Orla", points=30, refused="no player points")
    await gm("will options", player_points=True, rate="10 force")
    assert "costs 90 Will, and binds 10 factors" in await ann(
        "force price", kind="fixed", force=900
    )
    await gm("force buy", **THUNDER | {"force": 60}, waive=True, refused="60 player points")
    await gm("force points", character="Orla", points=65)
    card = await gm("force buy", **THUNDER | {"force": 60}, waive=True)
    await ann.click(card, "Pay 6")
    assert "5 are left" in card
    await ann("force use", power="Thunder", refused="takes 20 MP")
    await gm("ledger superhero", character="Orla")
    assert "nothing to a superhero" in await ann("force use", power="Thunder")
