"""State lasts as long as it should, and counts while it does."""

import json

import pytest

from tests.play.files.test_campaign_files import export

PROTECTION = {"name": "Protection", "points": 3, "pay": "own MP", "dice": [30]}


@pytest.mark.parametrize(
    ("command", "options"), [("time advance", {"days": 1}), ("quest scene", {"title": "On"})]
)
async def test_what_lasts_one_roll_does_not_wait_for_ever(party, command, options):
    await party.ann("spell cast", **PROTECTION)
    await party.bob("assist", target="Orla", what="Air", dice=[30])
    await party.gm(command, **options)
    assert "None." in await party.ann("spell list")
    assert "Air 80%" in await party.ann("roll", what="Air", dice=[50])


async def test_a_spell_cast_at_home_ends_at_the_crossing(heroes):
    await heroes.ann("spell cast", **PROTECTION)
    await heroes.cross(heroes.ann)
    assert "None." in await heroes.ann("spell list")


async def test_a_call_outside_a_quest_is_answered_withdrawn_or_lapses(heroes):
    gm = heroes.gm
    call = await gm("call", what="Air", modifier=-10)
    await heroes.ann("roll", what="Air at the ford", dice=[50])
    assert "Air 80 − 10 modifier = 70" in call
    assert "Bran to roll Air" in call
    await gm.click(call, "GM: withdraw")
    await gm("call", what="Earth")
    await gm("time advance", days=1)
    assert heroes.records("prompt") == []


async def test_nobody_sets_out_at_zero(heroes):
    gm, ann = heroes.gm, heroes.ann
    await ann("character set", ability="MP", value="0")
    await gm("quest start", myth="The Test of Winds", power=1)
    await ann("quest join", refused="Orla has 0 MP")
    await gm("time advance", days=1)
    await ann("quest join")
    await gm("quest damage", character="Orla", amount="99")
    await gm("quest ceremony", refused="Orla has 0 MP")


async def test_ending_a_quest_rolls_for_nobodys_soul(party):
    await party.gm("quest damage", character="Orla", amount="99")
    await party.gm.click(await party.gm("quest end"), "End it anyway")
    assert '"dice"' not in party.sql("SELECT body FROM journal ORDER BY number DESC")[0][0]
    assert party.record("character", "Orla")["status"] == "active"


async def test_a_stations_harm_meets_armour_spells(heroes):
    myth = b"name: Hail\nstations:\n  - name: Slope\n    roll: Air\n    harm: MP\n"
    await heroes.gm("myth upload", file=("myth.yaml", myth))
    await heroes.cross(heroes.ann, myth="Hail")
    await heroes.gm("myth go", station="Slope")
    await heroes.ann("spell cast", **PROTECTION)
    trial = (await heroes.gm.click(await heroes.gm("myth next"), "Call for the rolls")).last
    assert "Orla loses 2 MP" in await heroes.ann.click(trial, "Roll", dice=[90, 5])


async def test_the_dead_neither_bid_nor_strike(heroes):
    gm = heroes.gm
    contest = (await gm("herowars start", goal="Hold the ford", opponents="Raider 15")).last
    fight = await gm("pulse start")
    for player in (heroes.ann, heroes.bob):
        await player("herowars join", ability="Air")
        await player("pulse join", attack="Broadsword", sr=7)
    await gm("pulse add", name="Broo", attack=50, sr=9, hit_points=12)
    await gm("character status", character="Orla", status="dead")
    assert not any("Orla" in label for label in contest.buttons)
    await heroes.ann("herowars bid", refused="nobody in this contest")
    await gm.click(fight, "Begin")
    assert "SR 7: Bran to strike" in fight


async def test_a_quest_that_never_crossed_tells_of_no_return(table):
    await table.gm("quest start", myth="The Test of Winds", power=1)
    recap = await table.gm("quest end")
    assert ("is called off" in recap, "return" in recap.text.lower()) == (True, False)


async def test_a_foe_who_withdraws_is_beaten(heroes):
    contest = (await heroes.gm("herowars start", goal="Hold the ford", opponents="Raider 15")).last
    await heroes.ann("herowars join", ability="Air")
    await heroes.gm("herowars withdraw", character="Raider")
    assert "Victory for Orla: Hold the ford" in contest


async def test_a_lost_wager_leaves_what_a_gift_adds(party):
    gm, ann = party.gm, party.ann
    await gm("gift grant", name="Torc", power=2, character="Orla")
    await ann("gift allocate", gift="Torc", ability="Earth")
    offer = await gm(
        "gift offer", name="Helm", source="Yelm", challenge="short contest", stolen=True
    )
    await ann("gift wager", stakes="Earth 100", refused="At most 90")
    await ann("gift wager", stakes="Earth 90")
    await ann.click(offer, "Accept the wager")
    await gm("contest end", result="lost")
    assert "Earth 10%" in await ann("roll", what="Earth", dice=[1])


@pytest.mark.parametrize("kind", ["gift offer", "mythic contest"])
async def test_an_export_whose_game_has_no_card_is_refused(party, kind):
    await party.gm("gift offer", name="Helm", source="Yelm", challenge="short contest", stolen=True)
    await party.gm("contest start", title="Riddles")
    ((name, data),) = await export(party.gm)
    document = json.loads(data)
    next(each for each in document["records"] if each["kind"] == kind)["body"]["card"] = 0
    edited = (name, json.dumps(document).encode())
    await party.elsewhere().gm("campaign import", file=edited, refused="missing card 0")


async def test_an_imported_name_loses_its_control_characters(table):
    ((name, data),) = await export(table.gm)
    away = table.elsewhere()
    await away.gm("campaign import", file=(name, data.replace(b"Dragon Pass", rb"Pr\u0007\nax", 1)))
    assert table.sql("SELECT name FROM campaigns WHERE id = 2") == [("Pr ax",)]
