"""Where cults and heroes meet."""

from tests.support.cults import enter, resolve

MYTH = "The Test of Winds"
DEVOUT = {"Loyalty (Storm Voices)": 60, "Cult Rituals": 50, "Cult Lore": 30}


def congregations(table, name="Orla"):
    return list(table.record("character", name)["hero"]["congregations"].values())


async def test_from_a_heroquest_order_through_a_quest_to_mythic_and_worshippers(table):
    gm, ann = table.gm, table.ann
    await table.character(ann, "Orla", DEVOUT)
    await enter(table, "Storm Voices", ann, members=303)
    await ann("cult order", action="HeroQuest", quest=MYTH)
    await ann("cult order", action="Gather Knowledge", quest=MYTH.lower())
    await gm("cult order", action="Make Buildings", target="Hall", price=10_000, temple="major")
    news = (await resolve(table, 10, 1, 1)).last
    assert "Storm Voices calls for heroes to walk The Test of Winds." in news

    await ann.click(news, MYTH, refused="Only the GM")
    await gm.fill(await gm.click(news, MYTH), "0", refused="power")
    start = await gm.fill(await gm.click(news, MYTH), "3")
    await gm.click(news, MYTH, refused="started already")
    assert "Storm Voices sponsors The Test of Winds" in start
    await ann("quest join")
    research = await ann("quest research", lore="Cult Lore", dice=[50])
    assert "30 + 40 archive + 20 earlier findings = 90" in research
    support = await ann("quest support", community="storm", dice=[50])
    assert "Supporters who come: 150" in support
    assert "40 major temple" in await ann.click(await gm("quest ceremony"), "Roll", dice=[50])
    gift = await gm("gift grant", name="The Seventh Wind", power=7, community="storm")
    assert "Mythic" not in gift
    assert "A gift from a sponsored quest → Mythic +7" in await ann("cult ledger")
    await gm("quest end")
    cult = table.record("cult")
    assert (cult["mythic"], cult["sponsoring"], cult["sponsorships"]) == (12, [], [])

    await ann("cult honour", cult="storm", character="Orla", share=50, refused="Only the GM")
    honour = await gm("cult honour", cult="storm", character="Orla", share=50)
    assert "150" not in honour.last
    assert congregations(table) == [150]
    await resolve(table)
    assert congregations(table) == [148]


async def test_a_quest_started_by_name_finds_its_sponsor(table):
    await enter(table, "Storm Voices", table.ann)
    await table.ann("cult order", action="HeroQuest", quest="the test")
    await resolve(table)
    assert "sponsors" not in await table.gm("quest start", myth="Another Tale", power=1)
    await table.gm("quest end")
    assert "Storm Voices sponsors" in await table.gm("quest start", myth=MYTH, power=1)


async def test_a_gift_from_a_quest_that_it_did_not_sponsor_adds_no_mythic(table):
    await table.character(table.ann, "Orla", DEVOUT)
    await enter(table, "Storm Voices", table.ann)
    await table.cross(table.ann, community="Storm Voices")
    await table.gm("gift grant", name="The Seventh Wind", power=7, community="storm")
    assert table.record("cult")["mythic"] == 5


async def test_backing_reaches_a_quest_that_has_already_started(table):
    await enter(table, "Storm Voices", table.ann, members=200)
    await table.gm("quest start", myth=MYTH, power=2)
    assert await table.ann.suggestions("cult order", "quest") == [MYTH]
    await table.ann("cult order", action="HeroQuest", quest=MYTH)
    await table.ann("cult order", action="Gather Knowledge")
    await resolve(table, 10)
    quest, cult = table.record("quest"), table.record("cult")
    assert (quest["communities"], quest["research_bonus"]) == ([cult["id"]], 20)
    assert (cult["sponsoring"], cult["research"]) == ([quest["id"]], {})


async def test_members_are_peers_of_a_member_and_nothing_to_an_outsider(table):
    ann, bob = table.ann, table.bob
    await table.character(bob, "Bran", DEVOUT)
    await enter(table, "Storm Voices", ann, members=300)
    await table.gm("quest start", myth=MYTH, power=2)
    await bob("quest join")
    await bob("quest support", community="storm", refused="neither Followers nor Peers")
    await bob("cult member", character="Bran", cult="storm", refused="not your cult")
    await ann("cult member", character="Bran")
    assert "Supporters who come: 30." in await bob("quest support", community="storm", dice=[50])


async def test_worshippers_follow_the_membership_to_its_end(table):
    gm = table.gm
    await table.character(table.ann, "Orla")
    await enter(table, "Storm Voices", members=1_000)
    await gm("cult honour", cult="storm", character="Orla", share=25)
    await gm("cult adjust", cult="storm", members=-950)
    assert congregations(table) == [12]
    await resolve(table)
    assert congregations(table) == []
    await gm("undo")
    assert congregations(table) == [12]
    await gm.click(await gm("cult remove", cult="storm"), "Remove it")
    assert congregations(table) == []


async def test_a_questers_bad_fate_costs_the_cult_2_in_its_next_turn(table):
    gm, ann = table.gm, table.ann
    await table.character(ann, "Orla")
    await enter(table, "Storm Voices", ann)
    await table.cross(ann, community="Storm Voices")
    fall = await gm("quest damage", character="Orla", amount="10")
    await ann.click(fall.last, "Roll", dice=[80, 3, 1])
    assert "1D20−10 join" in await ann("cult order", action="Recruit")
    assert "1D20 [15] − 8 modifier − 2 bad fate = 5" in await resolve(table, 15)
    assert "1D20−8 join" in await ann("cult order", action="Recruit")


async def test_a_cult_cannot_take_another_communitys_name(table):
    await table.gm("community set", name="Hiording", followers=1, peers=1)
    await table.gm("cult add", name="hiording", members=50, funds=0, mythic=1, refused="already")


async def test_the_gm_sets_a_heros_followers_in_a_cult(table):
    gm, bob = table.gm, table.bob
    await table.character(bob, "Bran", DEVOUT)
    await enter(table, "Storm Voices", table.ann, members=300)
    terms = {"cult": "storm", "character": "Bran", "members": 40}
    await table.ann("cult set followers", refused="Only the GM", **terms)
    assert "Bran has 40 Followers in it" in await gm("cult set followers", **terms)
    await gm("quest start", myth=MYTH, power=2)
    await bob("quest join")
    assert "Supporters who come: 20." in await bob("quest support", community="storm", dice=[50])


async def test_the_gm_ends_the_sponsorship_of_a_running_quest(table):
    await enter(table, "Storm Voices")
    await table.gm("quest start", myth=MYTH, power=2)
    await table.gm("cult set quest", cult="storm", myth=MYTH, sponsored=True)
    assert table.record("cult")["sponsoring"] == [table.record("quest")["id"]]
    await table.gm("cult set quest", cult="storm", myth=MYTH, sponsored=False)
    assert table.record("cult")["sponsoring"] == []


async def test_a_gift_that_is_won_in_a_sponsored_quest_adds_its_power_once(table):
    gm, ann = table.gm, table.ann
    await table.character(ann, "Orla", {"Air": 80, **DEVOUT})
    await enter(table, "Storm Voices", ann)
    await ann("cult order", action="HeroQuest", quest=MYTH)
    await gm.fill(await gm.click((await resolve(table)).last, MYTH), "3")
    await ann("quest join")
    await ann.click(await gm("quest ceremony"), "Roll", dice=[5])
    await gm("gift offer", name="Helm", source="Yelm", challenge="short contest", stolen=True)
    contest = (await ann.click(await ann("gift wager", stakes="Air 80"), "Accept the")).last
    await ann.click(contest, "Orla: Air", dice=[1, 96])
    won = (await ann.click(contest, "Orla: Air", dice=[1, 96])).card("wins Helm")
    stale = won.frozen()
    await ann.click(won, "Storm Voices")
    await ann.click(stale, "Storm Voices")

    power = 3 - 1 - 2 + 8  # the quest's, a short contest, stolen, the wager
    sheet = await ann("cult show")
    assert f"Mythic {5 + power}" in sheet
    assert "Helm" in await ann.click(sheet, "Gifts")
    await gm("quest end")
    assert f"A gift from a sponsored quest → Mythic +{power}" in await resolve(table)
    await gm.click(await gm("cult remove", cult="storm"), "Remove it")
    assert table.records("community gift") == []


async def test_research_for_any_quest_is_lent_by_a_cult_that_gives_support(table):
    await table.character(table.ann, "Yrsa", {"Cult Lore": 30, "Devotion (Orlanth)": 60})
    await enter(table, "Wind Lodge", table.ann)
    await table.ann("cult order", action="Gather Knowledge")
    await resolve(table, 15)
    await table.gm("quest start", myth="The Test of Winds", power=1)
    await table.ann("quest join")
    await table.ann("quest support", community="Wind Lodge", passion="Devotion")
    assert "30 + 20 earlier findings = 50" in await table.ann("quest research", lore="Cult Lore")
