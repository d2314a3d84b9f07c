import pytest

from tests.support.recaps import chronicle_at_the_end

HIT, MISS = 20, 95


def points(table, name="Orla"):
    return table.record("character", name)["hero"]["points"]


async def teach(table, technique, hero_points=1, name="Orla"):
    await table.gm("technique grant", technique=technique, character=name)
    await table.gm("hero set", points=hero_points, character=name)


async def test_learning_is_once_a_week_and_costs_pow(table):
    gm, ann = table.gm, table.ann
    await table.character(ann, "Orla", {"POW": 15})
    await ann("technique learn", technique="Identification", refused="already")
    await ann("technique learn", technique="Tap", teacher="Praxians", refused="by Westerners")
    await ann("technique grant", technique="Tap", character="Orla", refused="Only the GM")
    card = await ann("technique learn", technique="Tap", ritual="1 day")
    await ann.click(card, "Allow", refused="someone else's")
    await gm.fill(await gm.click(card, "With a modifier"), "lots", refused="whole number")
    await gm.fill(await gm.click(card, "With a modifier"), "−20", dice=[46])
    assert "Mastery 15 + 50 ritual − 20 modifier = 45" in card
    await gm("time advance", days=6)
    await ann("technique learn", technique="Change", refused="Freezeday, Harmony week")
    await gm("time advance", days=1)
    await gm("hero set", points=2, character="Orla")
    card = await ann("technique learn", technique="Tap", teacher="Westerners")
    await gm.click(card, "Allow", dice=[35])
    await ann.click(card, "Spend 1 → Success")
    assert "POW 15 → 14" in card
    assert "Tap: known" in await ann("technique show")
    assert "Identification and Tap" in await ann("character show")


async def test_a_technique_must_be_known_and_used_in_the_god_time(table):
    await table.character(table.ann, "Orla", hero_points=1)
    await table.cross(table.ann, kind="This World")
    await table.ann("technique clarify", detail="It rains", refused="does not know")
    await teach(table, "Clarification")
    await table.ann("technique clarify", detail="It rains", refused="only in the God Time")


async def test_a_clarification_is_the_players_right_and_is_recorded(myth):
    await teach(myth, "Clarification")
    await myth.ann("technique learn", technique="Tap", refused="mundane world")
    await myth.ann("technique clarify", detail="The gate is open", dice=[MISS])
    await myth.ann("technique clarify", detail="The gate is *unbarred*", dice=[HIT])
    story = await myth.bob("technique story")
    assert "• The gate is *unbarred*" in story
    assert "open" not in story
    assert "unbarred" in await chronicle_at_the_end(myth.gm)


async def test_changing_a_town_takes_four_and_is_once_a_scene(myth):
    town = {"target": "Apple Lane", "terms": "merry", "scale": "a tribe or town"}
    await teach(myth, "Change", 3)
    await myth.ann("technique change", **town, refused="needs 4 Hero Points")
    await teach(myth, "Change", 6)
    await myth.gm.click(await myth.ann("technique change", **town), "Allow", dice=[HIT])
    assert points(myth) == 2
    await myth.ann("technique change", target="apple", terms="loud", refused="in this scene")
    await myth.gm("quest scene", title="Later")
    changes = {"target": "apple", "character": "Orla", "terms": "drunk, loud"}
    await myth.gm("technique change", **changes, replacing="a, b, c", refused="Mutation")
    await myth.gm("technique change", **changes, replacing="Merry", dice=[HIT])
    assert points(myth) == 0
    assert myth.record("entity", "Apple Lane")["terms"] == ["drunk", "loud"]


@pytest.mark.parametrize(("dice", "term"), [([10, 45], "cruel"), ([39, 10], "kind")])
async def test_of_rival_changes_only_the_winners_holds(myth, dice, term):
    await teach(myth, "Change")
    await teach(myth, "Change", name="Bran")
    await myth.gm("technique change", target="Troll", terms="kind", character="Orla", dice=[HIT])
    await myth.gm("technique change", target="Troll", terms="cruel", character="Bran", dice=dice)
    assert myth.record("entity", "Troll")["terms"] == [term]
    assert points(myth, "Bran") == 0


async def test_an_open_change_cannot_be_bought_over_a_later_one(myth):
    await teach(myth, "Change", 2)
    await teach(myth, "Change", name="Bran")
    troll = {"target": "Troll", "dice": [60]}
    card = await myth.gm("technique change", **troll, terms="kind", character="Orla")
    assert "Spend 1 → Success (1 lasting)" in card.buttons
    await myth.gm("technique change", target="Troll", terms="cruel", character="Bran", dice=[HIT])
    assert not card.buttons
    assert myth.record("entity", "Troll")["terms"] == ["cruel"]


async def test_a_partial_identity_is_easier_to_change(myth):
    await teach(myth, "Change")
    await myth.gm("figure assign", target="Bran", figure="Yelm", depth="partial")
    await myth.ann("technique change", target="Bran", terms="vain", rival=5, refused="Only the GM")
    card = await myth.gm(
        "technique change", target="Bran", terms="vain", character="Orla", rival=77, dice=[90, 78]
    )
    assert card.private
    assert "Bran is vain" in card.last
    assert "77" not in card.last.words


@pytest.mark.parametrize(("die", "terms"), [(96, ["no longer hungry"]), (HIT, [])])
async def test_a_mutation_costs_one_more_and_is_opposed(myth, die, terms):
    await teach(myth, "Mutation", 2)
    await myth.gm("opponent add", name="Troll", ability=123)
    assert await myth.ann.suggestions("technique mutate", "target") == ["Orla", "Bran"]
    card = await myth.ann("technique mutate", target="troll", removing="hungry")
    await myth.gm.click(card, "Allow", dice=[HIT, die])
    assert myth.record("entity", "troll")["terms"] == terms
    assert points(myth) == 0
    assert "123" not in card.words
    assert "123" in await myth.gm.click(card, "GM")


async def test_a_slip_of_the_finger_is_not_taken_for_a_new_being(myth):
    await teach(myth, "Change")
    await myth.gm("opponent add", name="Troll")
    slip = {"terms": "vain", "character": "Orla"}
    await myth.gm("technique change", target="Bram", **slip, refused="Did you mean Bran")
    await myth.gm("technique change", target="Trolk", **slip, refused="Did you mean Troll")
    assert "Troll" not in await myth.ann("technique change", target="Trolk", **slip)


async def test_ranging_moves_the_quest(myth):
    await teach(myth, "Ranging")
    await myth.ann("technique range", myth="the test of winds", refused="already")
    card = await myth.ann("technique range", myth="The Sea's Anger")
    before = myth.state()
    await myth.gm.click(card, "Allow", dice=[HIT])
    assert myth.record("quest")["myth"] == "The Sea's Anger"
    await myth.gm("undo")
    assert myth.state() == before


@pytest.mark.parametrize(("dice", "faceless"), [([10, 30], True), ([30, 30], False)])
async def test_refute_is_resisted_with_pow(myth, dice, faceless):
    await teach(myth, "Refute")
    await myth.ann("technique refute", target="Bran", refused="faceless already")
    await myth.gm("figure assign", target="Bran", figure="Yelm")
    await myth.gm.click(await myth.ann("technique refute", target="A stranger"), "Decline")
    await myth.ann("technique refute", target="Bran", dice=[HIT, *dice])
    assert (myth.record("entity", "Bran")["identity"] is None) == faceless


async def sorcerer(table, technique, power):
    await table.character(table.ann, "Orla", {"Mastery": 50, "Boon of Kargan Tor": 30})
    await table.cross(table.ann, power=power)
    await teach(table, technique)


TAKING = {"target": "Ghoul", "rune": "death", "spell": "boon", "character": "Orla"}


@pytest.mark.parametrize(("ending", "skill"), [("won", 55), ("lost", 30)])
async def test_reduce_at_power_five_gives_25(table, ending, skill):
    await sorcerer(table, "Reduce", 5)
    reply = await table.gm("technique reduce", **TAKING, dice=[HIT])
    assert "The combat with Ghoul" in reply.last
    await table.gm("combat end", result=ending)
    assert table.record("character")["sheet"]["skills"] == {"Boon of Kargan Tor": skill}
    if ending == "won":
        await teach(table, "Reduce")
        await table.gm("technique reduce", **TAKING, refused="has lost the Death Rune")


async def test_tap_at_power_four_stores_40_mp_at_plus_20(table):
    await sorcerer(table, "Tap", 4)
    await table.gm("opponent add", name="Ghoul", mp=0)
    assert "beaten already" in await table.gm("technique tap", **TAKING, dice=[HIT])
    await teach(table, "Tap")
    assert "The combat with Ghoul" in (await table.gm("technique tap", **TAKING, dice=[HIT])).last
    await table.gm("quest end")
    assert "40 MP for a spell of Death, cast at +20" in await table.ann("technique show")
    assert "30 + 20 Tap = 50" in await table.ann("technique release", spell="boon", dice=[50])
    await table.ann("technique release", spell="boon", refused="no tapped MP")
