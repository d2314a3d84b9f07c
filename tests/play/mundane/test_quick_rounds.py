"""A skirmish at a live table: few clicks, standing defences, targets and one passage a round."""

import re
from collections import Counter

import pytest

from tests.support import tree
from tests.support.post import Pings

MISS = 90


def targets(card):
    return dict(re.findall(r"^[➤○] ([\w ]+?)(?::.*)? → (.+)$", card.text, re.MULTILINE))


def passages(card):
    return re.findall(r"^Round \d+\. .*", card.text, re.MULTILINE)


@pytest.mark.parametrize("seed", [pytest.param(0, marks=pytest.mark.slow), 1])
@pytest.mark.slow
async def test_four_heroes_fight_five_foes_for_three_rounds_in_22_clicks(table, four, face, seed):
    table.rng.seed(seed)
    clicks, messages = table.clicks, len(tree.cards(table.gm))
    card = await face("Raider", 2, "Archer", 3)
    by_the_gm = table.clicks - clicks
    for player in four.values():
        await player.click(card, "Always the best defence")
    for number in (1, 2, 3):
        assert f"Round {number}, in order" in card.text
        await table.gm.click(card, next(b for b in card.highlighted if b.startswith("GM: ")))
        by_the_gm += 1
        for player in (p for name, p in four.items() if f"➤ {name}" in card.text):
            await player.click(card, card.highlighted[0])
        (passage,) = passages(card)
        assert passage.startswith(f"Round {number}. ")
        assert len(passage.split()) <= 110
    assert "Round 4, in order" in card.text
    assert table.clicks - clicks <= 22
    assert by_the_gm == 6
    assert len(tree.cards(table.gm)) - messages <= 15


async def test_foes_strike_at_their_ranks_on_spread_targets_and_misses_ask_nobody(
    table, four, face
):
    card, pings = await face("Raider", 2, "Archer", 3), Pings(table)
    aims = targets(card)
    assert sorted(Counter(aims[name] for name in aims if name not in four).values()) == [1, 1, 1, 2]
    assert len({aims[name] for name in four}) == 4
    await table.gm.click(card, "GM: the foes attack", dice=[MISS] * 5)
    assert passages(card) == [
        "Round 1. Archer 1, Archer 2 and Archer 3 shoot wide. Raider 1 and Raider 2 miss."
    ]
    await table.bob.click(card, "Attack")
    assert "Bran attacks" not in card
    await table.ann.click(card, "Attack", dice=[MISS, MISS])
    assert "Raider 1, Raider 2, Asta and Bran miss." in card.text
    assert (table.records("skirmish")[0]["round"], pings.who()) == (1, [])


async def test_the_gm_changes_targets_and_weapons_first(table, four, face):
    gm, card = table.gm, await face("Archer", 3)
    change = "Change the foes' targets"
    await gm.do(card, change, who=["Archer 1", "Archer 2"], target="Dag")
    await gm.do(card, change, who=["Archer 2"], weapon="Dagger")
    await gm.do(card, change, who=["Archer 3"], target="Nobody")
    await gm.do(card, change, who=["Archer 1"], target="Archer 1", refused="themselves")
    await gm.do(card, change, who=["Archer 1"], refused="Pick a target")
    assert "Archer 2: Dagger → Dag" in card.text
    await gm.click(card, "GM: the foes attack", dice=[MISS])
    assert "Archer 1 attacks Dag." in card
    assert passages(card) == ["Round 1. Archer 1 shoots wide. Archer 3 holds back."]


@pytest.mark.parametrize(
    ("stance", "rolled"),
    [
        ("Always the best defence", "Broadsword 60"),
        ("Always parry", "Broadsword 60"),
        ("Always dodge", "Dodge"),
    ],
)
async def test_a_standing_defence_answers_a_hit_and_outlasts_the_fight(
    table, four, stand, stance, rolled
):
    await stand(table.ann, stance)
    blow = await table.bob("attack", weapon="sword", target="Asta", dice=[50, MISS, 6, 12])
    assert rolled in blow.details.partition("Asta, ")[2]
    assert re.search(r"Bran.*Asta.*chest, for 3\.", blow.text)
    assert stance in await table.ann("character show")
    await table.bob("undo", refused="only the GM")
    await table.gm("undo")
    await table.ann("undo")
    asked = await table.bob("attack", weapon="sword", target="Asta", dice=[50])
    await table.ann.click(asked, "The best, now and from now on", dice=[40, 1])
    assert table.record("standing defence")["stance"] == "best"


async def test_foes_defend_by_themselves_until_the_gm_asks(table, four, face):
    card = await face("Raider")
    await table.ann("attack", weapon="sword", target="Raider", dice=[50, 40, 1])
    await table.gm.click(card, "Ask me for the foes' defences")
    blow = (await table.bob("attack", weapon="sword", target="Raider", dice=[50])).card("attacks")
    assert blow.highlighted == ["Parry: 1H Short Spear"]
    assert "Show the blow on Raider" in card.buttons
    await table.gm.click(blow, "Take it", dice=[1, 1])
    await table.gm.click(card, "Let foes defend by themselves")
    await table.cat("attack", weapon="sword", target="Raider", dice=[50, MISS, 1, 1])


async def test_a_round_waits_while_a_dying_hero_can_be_healed(table, four, face, hurt):
    card = await face("Raider")
    await hurt("Dag", 14)
    await table.gm.click(card, "Play the round", dice=[MISS] * 4)
    assert "Dag is dead" in card
    await table.gm("undo")
    await table.gm.click(card, "GM: Raider attacks", dice=[MISS])
    for player in (table.ann, table.bob, table.cat):
        await player.click(card, "Pass")
    assert card.highlighted == ["Heal Dag", "End the round: Dag dies"]
    await table.ann.click(card, "End the round")
    assert table.record("character", "Dag")["status"] == "dead"
    await table.gm("undo")
    await table.ann.do(card, "Heal Dag", "First Aid", dice=[9, 1])
    assert "Round 2, in order" in card.text
    assert table.record("character", "Dag")["status"] == "active"


async def test_a_fighter_whose_target_has_fallen_takes_another(table, four, face):
    card = await face("Trollkin", 2)
    await table.gm.click(card, "GM: the foes attack", dice=[MISS, MISS])
    await table.bob.click(card, "Attack Trollkin 1")
    await table.ann.click(card, "Attack Trollkin 1", dice=[50, MISS, 8, 20, MISS])
    assert "Trollkin 1 drops, and is dying." in card.text
    assert "Bran attacks Trollkin 2." in card


@pytest.mark.slow
async def test_a_round_of_many_fighters_keeps_its_whole_passage(table, four, face):
    card = await face("Trollkin", 12, "Wolf", 6)
    for player in four.values():
        await player.click(card, "Always dodge")
    await table.gm.click(card, "Play the round")
    assert len(passages(card)) == 1
    assert "Round 2, in order" in card.text
    await table.gm.do(card, "Take some out", who=["Trollkin 11", "Trollkin 12"])
    assert len(table.record("skirmish")["fighters"]) == 20


async def test_what_a_fighter_does_in_another_channel_stays_there(table, four, face):
    card = await face("Raider")
    elsewhere = table.ann.at(table.guild.create_text_channel("aside"))
    reply = await elsewhere("attack", weapon="sword", target="Bran", dice=[MISS])
    assert (len(reply.cards), passages(card)) == (1, [])
    assert "✓ Asta" in card.text
