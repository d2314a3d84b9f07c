"""The whole loop, through the bot: a Wound blights a clan, a quest mends it, and a rival raids."""

import re

import pytest

from tests.support import tree
from tests.support.cults import enter

RAIN = "The Rain That Was Owed"


@pytest.mark.slow
async def test_three_years(table):
    gm, ann, bob = table.gm, table.ann, table.bob
    await table.character(ann, "Orla", {"POW": 12, "CHA": 12, "Loyalty (Alder clan)": 60})
    await gm("community set", name="Alder clan", followers=200, peers=600)
    await enter(table, "Oak Ring", bob, members=600, funds=60_000, mythic=20, steward="steady")
    await enter(table, "Red Knives", members=400, funds=60_000, mythic=20, steward="warlike")

    async def season(*dice):
        card = await gm.click(await gm("play"), "Play the season")
        return (await gm.click(card, "Resolve", dice=dice)).card("It is now")

    await table.cross(ann, power=3, community="Alder clan")
    zero = (await gm("quest damage", character="Orla", amount="12")).last
    wound = (await ann.click(zero, "Roll", dice=[90, 4, 1])).card("Orla's Wound")
    assert "Alder clan now suffers from Blight (disaster, severity 3)" in wound
    await gm("quest end")
    card = await ann.click(wound, "Blight")
    assert "Each season, Blight takes 3% of the people: 24 now." in card
    assert card.buttons == []

    before = table.state()
    await bob("cult order", action="Recruit", times=6)
    ordered = table.state()
    news = await season(10, 10)
    assert "Alder clan loses 24 people to Blight." in news
    assert "Oak Ring now suffers from Raids" in news
    await gm("undo")
    assert before != table.state() == ordered
    news = await season(10, 10)
    theirs = [news, await bob.click(news, "My ledger"), await bob("cult show"), await bob("log")]
    theirs += [await bob("cult orders"), await bob.click(await bob("privacy"), "Download my data")]
    assert "Somebody who has yet to be unmasked was behind the raid" in theirs[2]
    for card in (*theirs[:3], *theirs[4:]):
        assert not re.search('Red Knives(?! has finished)|"attacker"', await tree.all_of(card))
    assert "behind the raid" not in theirs[3]
    assert "Red Knives was behind the raid against Oak Ring" in await gm.click(news, "GM")
    await bob.click(await bob("cult orders"), "Unmask")
    assert "Oak Ring unmasks its enemy: Red Knives was behind the raid." in await season(10)
    assert "Red Knives was behind the raid" in await bob("cult show")

    card = await gm.do(await gm("community show", community="Alder"), "Blight")
    assert f"The myth for this: {RAIN}" in card
    quest = await gm.do(card, "Lead a quest", myth=RAIN)
    await ann("quest join")
    support = await ann.do(quest, "Call for support", dice=[70])
    assert "+ 20 great benefit" in support
    await ann.click(await gm("quest ceremony"), "Roll", dice=[5])
    await gm("myth go", station="Rain on the Stead")
    recap = await gm("quest end")
    assert "The Rain That Was Taken" in recap
    assert re.search("(free|rid) of Blight", recap.text)
    assert "Blight" not in [each["name"] for each in table.record("community")["troubles"]]
    assert table.record("community")["followers"] + table.record("community")["peers"] == 753

    report = await gm.do(await gm("play"), "Play the season", "Resolve")
    for _ in range(15):
        await gm.click(report, "Resolve")
    assert "Sea season 1628" in await gm("play")
    assert "200 Followers, 600 Peers" in await ann("community list")
    files = await (await ann("campaign chronicle")).files()
    story = next(data for name, data in files.items() if name.endswith(".md")).decode()
    told = [
        "Wound",
        "suffers from Blight",
        "suffers from Raids",
        "unmasks",
        "free of Blight",
        "recovers",
    ]
    places = [story.index(each) for each in told]
    assert places == sorted(places)
    assert "Worth a scene" not in story
