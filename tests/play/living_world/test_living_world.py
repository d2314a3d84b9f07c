"""Troubles, stewards, stakes, events and the season, through the bot."""

import json
import re

import pytest

from rules.saga import content
from tests.support import tree
from tests.support.cults import enter, resolve
from tests.support.post import DAY, availability, newest


async def clan(table, severity=0, **options):
    await table.gm("community set", name="Alder", followers=200, peers=600)
    if severity:
        trouble = {"community": "Alder", "name": "Blight", "severity": severity}
        return await table.gm("community trouble", **trouble, **options)
    return None


def severities(table):
    return [each["severity"] for each in table.record("community")["troubles"]]


async def test_a_gift_mends_and_can_be_named_as_a_ward(table):
    gm = table.gm
    await clan(table, 3)
    await gm("community trouble", community="Alder", name="blight", severity=3, refused="nothing")
    await gm("community trouble", community="Alder", name="Rats", severity=0, refused="No trouble")
    assert "Alder is free of Blight" in await gm(
        "gift grant", name="Rain", power=5, community="Alder"
    )
    assert "Name a ward" not in (await table.ann("community show", community="Alder")).buttons
    await gm.do(await gm("community show", community="Alder"), "Name a ward", wards="raids")
    await table.character(table.ann, "Orla", {"POW": 9, "CHA": 9, "Loyalty (Alder)": 60})
    await table.cross(table.ann, power=9)
    zero = (await gm("quest damage", character="Orla", amount="9")).last
    await table.ann.click(zero, "Roll", dice=[90, 1, 2])
    card = await table.ann("community show", community="Alder")
    assert "Raids (severity 4)" in card
    assert "Rain, power 5: a ward against raids" in card


async def test_an_improvised_quest_mends_at_the_gms_word(table):
    gm, ann = table.gm, table.ann
    await table.character(ann, "Orla", {"POW": 9, "CHA": 9})
    card = await gm.click(await clan(table, 5), "Blight")
    assert "+40 on support" in await gm.do(card, "Lead a quest", power="2", or_improvise="Walk")
    await ann("quest join")
    await ann.click(await gm("quest ceremony"), "Roll", dice=[5])
    asked = (await gm("quest end")).card("Has the quest mended it?")
    await gm.click(asked, "Yes")
    assert severities(table) == [3]
    await gm("time advance", days=294, dice=[6])
    assert "Alder: 174 Followers, 515 Peers.\n• Blight (disaster, severity 1)" in await ann(
        "community list"
    )


async def test_the_gm_sees_events_first_in_a_campaign_with_no_cult(table):
    gm, ann = table.gm, table.ann
    await clan(table)
    await gm("community set", name="Birch", followers=0, peers=100)
    openings = b"- opening: A stranger calls on $name.\n- opening: A dying quester calls on $name."
    await gm("community events", file=("mine.yaml", openings))
    await gm("community events", enabled=True, dice=[1, 1, 1, 2, 1, 8, 1])
    card = await gm("cult turn")
    assert "Black Rust (disaster, severity 2)" in card
    await gm.do(card, "The barley", text="Mildew!", the_trouble="Mildew", severity="4")
    await gm.do(card, "A stranger", verdict="Drop it")
    assert "Mildew" not in "".join(
        [await tree.all_of(c) for c in (await ann("log"), *tree.cards(ann))]
    )
    before = table.state()
    reply = await gm.click(card, "Resolve", dice=[1, 8, 2])
    assert "Mildew!" in reply.last
    assert "Alder loses 32 people to Mildew." in reply.last
    assert "stranger" not in reply.last
    assert "Coming, unless you drop it\n• A dying quester" in reply.notes
    await ann.click(reply.last, "GM", refused="The rest is the GM's")
    await gm("undo")
    assert table.state() == before


async def test_a_gm_adds_events_by_form_and_by_file(table):
    gm, file = table.gm, ("mine.yaml", b"- opening: A bear asks $name for work.")
    await table.ann("community events", file=file, refused="Only the GM")
    card = await gm("community events", file=file)
    await gm("community events", file=file, refused="nothing new")
    card = await gm.do(card, "Trouble", text="Rats in $name.", kind="disaster")
    await gm.click(card, "A bear")
    assert [each["what"]["text"] for each in table.records("own event")] == ["Rats in $name."]


async def test_stewards_are_offered_asked_for_and_lent(table):
    gm, ann = table.gm, table.ann
    await gm("cult add", name="New", members=100, funds=1_000, mythic=9)
    await enter(table, "Oak", ann, funds=1_000, mythic=9)
    assert "The stewards propose\nNew: Gather Funds\nNo orders\nOak" in await gm("cult turn")
    await availability(ann, "I'll be away", back_on="5 days")
    orders = await ann("cult orders")
    assert "The steady steward will add\n• Gather Funds" in orders
    await ann.click(orders, "Edit the steward's orders")
    assert [each["deed"] for each in table.record("cult", "Oak")["orders"]] == ["Gather Funds"]
    await ann.do(orders, "Steward", steward="Warlike", foe="New")
    assert table.record("cult", "Oak")["foe"] == table.record("cult", "New")["id"]


async def test_a_prize_a_payment_and_a_mission_of_relief(table):
    gm, ann = table.gm, table.ann
    await enter(table, "Air", ann, members=200, funds=30_000)
    await enter(table, "Bog")
    await ann.do(await ann.click(await clan(table, 1), "Blight"), "Send a mission")
    await ann("cult order", action="Go on Missions", target="Vault")
    card = await gm("cult turn")
    judged = {"hidden": "5", "victim": "Bog", "news": "Bog's vault is open."}
    await gm.do(card, "Go on Missions", prize="a pony", refused="no prize", **judged)
    await gm.do(card, "Go on Missions", prize="7,000 funds", **judged)
    sheet = await ann("cult show")
    await ann.do(sheet, "Pay", to="Bog", amount="30,001", refused="has only 30,000")
    paid = await ann.do(sheet, "Pay", to="Bog", amount="10,000", **{"as": "Tribute"})
    assert ("Air pays tribute to Bog." in paid, "10,000" in paid) == (True, False)
    news = (await resolve(table, 3, 5, 1, 1, 1, 1)).last
    assert "Alder is free of Blight.\n• Bog's vault is open." in news
    assert [each["funds"] for each in table.records("cult")] == [25_000, 21_000]


@pytest.mark.slow
async def test_with_no_gm_the_players_end_seasons_and_worship_and_then_a_schedule_does(table):
    gm, ann = table.gm, table.ann
    await clan(table, 2)
    await ann.do(await ann("play"), "Make a character", start="Storm warrior", name="Orla")
    await ann("character set", ability="Rune points", value="0")
    await gm("campaign settings", no_gm=True)
    await gm("community events", enabled=True, dice=[1, 8, 1])
    assert (await ann.click(await ann("play"), "Blight")).buttons == ["Play a guided quest"]
    asked = await ann.click(await ann("play"), "End the season")
    stale = asked.frozen()
    news = (await ann.click(asked, "End the season")).last
    await ann.click(stale, "End the season", refused="is over")
    (drawn,) = (e for e in content.dilemmas().values() if f"Alder answers {e.title}:" in news.text)
    assert max(re.split(r"{.*?}", drawn.text), key=len).strip() in news
    assert "Orla regains" in await ann.click(news, "Worship", dice=[2, 1])
    await ann.click(news, "Worship", refused="has yet to keep")
    path = ("Cults", "A schedule for turns")
    await gm.do(await gm("play"), *path, resolve="Every day", time_zone="UTC")
    await table.env.advance_time(6 * DAY)
    assert "The omen for 1626" in newest(ann, "Sacred Time 1625\n")
    assert "Fire season 1626" in await ann("play")


async def test_a_cult_that_was_stored_with_no_steward_is_only_offered_one(table):
    await enter(table, "Old")
    export = next(iter((await (await table.gm("campaign export")).files()).values()))
    document = json.loads(export)
    for record in document["records"]:
        record["body"].pop("steward", None)
    other = table.elsewhere()
    await other.gm("campaign import", file=("old.json", json.dumps(document).encode()))
    await resolve(other, 1, 1)
    assert other.records("cult")[1]["funds"] == 18_000
    card = await other.gm("cult turn")
    await other.gm.click(card, "Give 1 cult of yours a steward")
    assert "The stewards propose\nOld" in await other.gm("cult turn")
