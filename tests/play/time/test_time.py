import pytest


async def worshipped(table, worshippers, maximum=10, name="Orla"):
    await table.gm("hero set", points=maximum, current=0, character=name)
    return await table.gm("hero worshippers", count=worshippers, character=name)


def points(table, name="Orla"):
    return table.record("character", name)["hero"]["points"]


@pytest.fixture
async def orla(table):
    await table.character(table.ann, "Orla")


async def test_the_gm_moves_the_date(table):
    gm, ann = table.gm, table.ann
    assert "Freezeday, Disorder week, Sea season 1625" in await ann("time show")
    await ann("time advance", days=1, refused="Only the GM")
    await ann("time set", year=1, refused="Only the GM")
    assert "Godsday, Fate week, Sacred Time 1625" in await gm("time advance", days=293)
    await gm("time set", year=1621, season="Sacred Time", day=15, refused="1 to 14")
    await gm(
        "time set", year=1621, season="Sea season", day=1, elapse=True, refused="only forwards"
    )
    await gm("time set", year=1621, season="Dark season", day=10)
    assert "Clayday, Harmony week, Dark season 1621" in await ann("time show")


async def test_750_000_worshippers_give_5d6_a_day_up_to_the_maximum(table, orla):
    assert "5D6 a day" in await worshipped(table, 750_000, maximum=20)
    before = table.state()
    card = await table.gm("time advance", days=30, dice=[1, 2, 3, 4, 5, 2, 2, 2, 2, 2])
    assert "Orla gains 20 Hero Points from worship: now 20 of 20" in card
    assert "5D6 a day: rolled 15, 10" in card
    await table.gm("undo")
    assert table.state() == before


async def test_a_year_is_rolled_for_on_the_holy_day(table, orla):
    gm = table.gm
    await worshipped(table, 200)
    assert "1D6 a year, next in 280 days" in await table.ann("time show")
    await gm("hero holyday", season="Fire season", day=2, character="Orla")
    assert "on day 2 of Fire season" in await table.ann("hero show")
    assert "worship" not in await gm("time advance", days=56)
    await gm("time advance", days=1, dice=[4])
    await gm("time set", year=1630, season="Sea season", day=1)
    assert points(table) == 4
    await gm("time set", year=1631, elapse=True, dice=[2])
    assert points(table) == 6


async def test_a_century_is_one_summary(table, orla):
    await table.character(table.bob, "Bran")
    await worshipped(table, 1_000_000_000, maximum=9_999)
    await worshipped(table, 2_000, maximum=9_999, name="Bran")
    reply = await table.gm("time advance", days=100 * 294)
    assert len(reply.cards) == 1
    assert "Sea season 1725" in reply
    assert points(table) == 9_999
    assert "1D3 a week: 4,200 rolls" in reply


async def test_a_century_needs_no_dice_for_those_whom_it_must_fill(table, monkeypatch):
    monkeypatch.setattr("rules.campaign.world.worship.MAX_DICE", 0)
    for number in range(12):
        name = f"Hero {number}"
        await table.character(table.ann, name)
        await worshipped(table, 750_000, maximum=9_999, name=name)
    card = await table.gm("time advance", days=29_400)
    assert "100 years pass" in card
    assert "It is now Freezeday, Disorder week, Sea season 1725" in card
    assert [each["hero"]["points"] for each in table.records("character")] == [9_999] * 12


async def test_too_many_dice_are_refused(table, orla, monkeypatch):
    monkeypatch.setattr("rules.campaign.world.worship.MAX_DICE", 50)
    await worshipped(table, 20_000, maximum=100)
    await table.gm("time advance", days=51, refused="shorter steps")
    await table.gm("time advance", days=50)


async def test_the_gms_heroes_replenish_in_secret(table):
    await table.gm("character create", name="Harrek", gm_run=True)
    await worshipped(table, 20_000, name="Harrek")
    assert "Harrek" not in await table.ann("time show")
    card = await table.gm("time advance", days=1, dice=[3])
    assert "Harrek" not in card.in_full + (await table.ann("log")).text
    assert "Harrek gains 3 Hero Points" in await table.gm.click(card, "GM")


async def test_nothing_comes_back_in_the_god_time_and_mp_after_it(table, orla):
    await worshipped(table, 20_000)
    await table.cross(table.ann)
    await table.gm("quest damage", character="Orla", amount="3")
    await table.gm("time advance", days=1)
    assert (points(table), table.record("character")["sheet"]["mp"]) == (0, 7)
    await table.gm("quest end")
    await table.gm("time advance", days=1, dice=[6])
    assert (points(table), table.record("character")["sheet"]["mp"]) == (6, None)


async def test_the_gm_refills_rune_points_and_sets_worship(table, orla):
    ann = table.ann
    await ann("character set", ability="Maximum Rune points", value="4")
    await ann("hero refill", refused="Only the GM")
    await ann("hero worshippers", count=9, character="Orla", refused="Only the GM")
    await ann("hero holyday", season="Sea season", day=1, character="Orla", refused="Only the GM")
    assert "Orla has 4 Rune points again" in await table.gm("hero refill")
    await table.gm("hero refill", character="Orla", refused="No Rune points are missing")


async def leave_pow(table, power):
    await table.cross(table.ann)
    for scene in range(power):
        await table.gm("quest scene", title=f"Trial {scene}")
        await table.ann("hero sacrifice")
    await table.gm("quest end")
    await table.character(table.bob, "Bran")


@pytest.mark.parametrize(("die", "met"), [(40, True), (41, False)])
async def test_8_pow_leave_an_echo_at_40(table, orla, die, met):
    await leave_pow(table, 8)
    await table.gm("quest start", myth="the test of winds", power=1)
    await table.bob("quest join")
    crossed = await table.bob.click(await table.gm("quest ceremony"), "Roll", dice=[5, die])
    assert ("meets the echo of Orla" in crossed.card("The crossing")) == met
    assert "echo" not in await table.gm("quest scene", title="On")


async def test_an_echo_is_for_others_and_ranging_finds_it(table, orla):
    await leave_pow(table, 1)
    assert "echo" not in (await table.cross(table.ann)).last
    await table.gm("quest end")
    await table.gm("technique grant", technique="Ranging", character="Bran")
    await table.gm("hero set", points=1, character="Bran")
    assert "echo" not in (await table.cross(table.bob, myth="Elsewhere")).last
    ranging = {"myth": "The Test of Winds", "character": "Bran"}
    assert "meets the echo of Orla" in await table.gm("technique range", **ranging, dice=[10, 5])


async def test_the_echo_of_the_gms_hero_is_secret_until_it_is_met(table, orla):
    await leave_pow(table, 1)
    await table.gm.click(await table.gm("character give", character="Orla"), "Give them")
    await table.gm("quest start", myth="The Test of Winds", power=1)
    await table.bob("quest join")
    crossed = await table.bob.click(await table.gm("quest ceremony"), "Roll", dice=[5, 6])
    assert "Orla" not in crossed.card("The crossing")
    assert "6 against 5%" in await table.gm.click(crossed.card("The crossing"), "GM")
