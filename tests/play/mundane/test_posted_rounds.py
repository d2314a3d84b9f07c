"""A skirmish by post: everybody declares at once, deadlines, absence and being set aside."""

import pytest

from tests.support import tree
from tests.support.post import DAY, HOUR, availability, newest

MISS = 90
DEADLY = [2, MISS, 20]
"""A critical, a failed defence and the head."""


@pytest.fixture
async def by_post(table, four):
    await table.gm("campaign settings", pace="by post", deadline=24)


def live(table):
    return newest(table.gm, ", in order")


def place(table, name):
    who = table.record("character", name)["id"]
    return next(e for e in table.record("skirmish")["fighters"] if e["character"] == who)


def pinged(table):
    return [user for card in tree.cards(table.gm) for user in card.pinged]


async def all_but_dag(table, label="Pass", dice=()):
    await table.ann.click(live(table), label)
    await table.bob.click(live(table), label)
    await table.cat.click(live(table), label, dice=dice)


async def deadline(table, *dice):
    table.rng.load(*dice)
    await table.env.advance_time(DAY + 60)
    assert not table.rng.faces


@pytest.mark.parametrize("seed", [pytest.param(0, marks=pytest.mark.slow), 1])
@pytest.mark.slow
async def test_three_rounds_with_a_silent_player_take_under_three_days_and_12_pings(
    table, four, by_post, face, seed
):
    table.rng.seed(seed)
    began = table.env.now()
    await face("Raider", 2, "Archer", 3)
    gm_acted = table.sql("SELECT count(*) FROM journal WHERE actor = ?", table.gm.id)
    while (number := table.record("skirmish")["round"]) <= 3:
        before_the_last = pinged(table)
        await table.env.advance_time(4 * HOUR)
        for name in ("Asta", "Bran", "Cyn"):
            if f"➤ {name}" in live(table).text and f"Round {number}," in live(table).text:
                await four[name].click(live(table), live(table).highlighted[0])
    assert (table.env.now() - began).total_seconds() <= 3 * DAY
    assert len(before_the_last) <= 12
    assert len([card for card in tree.cards(table.gm) if card.pinged]) <= 5
    assert table.gm.id not in pinged(table)
    assert table.sql("SELECT count(*) FROM journal WHERE actor = ?", table.gm.id) == gm_acted
    for number in (1, 2, 3):
        assert newest(table.ann, f"Round {number}. ").buttons == []


async def test_nothing_is_rolled_until_all_are_in_and_a_deed_can_be_changed(table, by_post, face):
    await face("Archer")
    await all_but_dag(table, "Attack Archer")
    await table.cat.click(live(table), "Pass")
    assert "Dag to act." in live(table).text
    assert "Round 1." not in live(table).text
    await table.dan.click(live(table), "Pass", dice=[MISS] * 3)
    told = "Round 1. Archer shoots wide. Asta and Bran miss. Cyn and Dag hold back."
    assert told in newest(table.ann, "Round 1. ").text


@pytest.mark.slow
async def test_two_missed_deadlines_make_a_player_away_until_they_act(table, by_post, face):
    await face("Raider")
    for _ in range(2):
        await all_but_dag(table)
        await deadline(table, MISS, MISS)
    assert "Dag counts as away" in newest(table.ann, "Round 2. ").text
    earlier = len(pinged(table))
    await all_but_dag(table, dice=[MISS, MISS])
    assert table.record("skirmish")["round"] == 4
    assert table.dan.id not in pinged(table)[earlier:]
    await table.dan.click(live(table), "Pass")
    await all_but_dag(table, dice=[MISS])
    assert "Dag to act" in live(table).text


@pytest.mark.slow
async def test_an_answer_between_two_missed_deadlines_keeps_a_player_awaited(table, by_post, face):
    await face("Raider")
    await all_but_dag(table)
    await deadline(table, MISS, MISS)
    await table.dan.click(live(table), "Pass")
    await all_but_dag(table, dice=[MISS])
    await all_but_dag(table)
    await deadline(table, MISS, MISS)
    assert "Dag to act" in live(table).text


@pytest.mark.parametrize("face_of_d20", [20, 14], ids=["kill", "maim"])
@pytest.mark.slow
async def test_a_blow_that_would_kill_or_maim_sets_a_silent_hero_aside(
    table, by_post, face, face_of_d20
):
    await face("Warleader")
    await table.gm.do(live(table), "Change the foes' targets", target="Dag")
    await all_but_dag(table)
    before = table.state()
    await deadline(table, 2, MISS, face_of_d20)
    assert "Dag is set aside, out of harm's way" in newest(table.ann, "Round 1. ").text
    assert (table.records("injuries"), table.record("skirmish")["round"]) == ([], 2)
    assert "Warleader: Broadsword → Dag" not in live(table).text
    await table.ann("attack", weapon="sword", target="Dag", refused="set aside")
    await table.dan.click(live(table), "Back into the fight")
    assert "➤ Dag" in live(table).text
    await table.gm("undo")
    await table.gm("undo")
    assert table.state() == before


async def test_the_same_blow_falls_on_a_hero_whose_player_has_answered(table, by_post, face):
    await face("Warleader")
    await table.gm.do(live(table), "Change the foes' targets", target="Dag")
    await table.dan.click(live(table), "Pass")
    await all_but_dag(table, dice=DEADLY)
    assert table.record("character", "Dag")["status"] == "dead"


async def test_a_lesser_wound_is_taken_by_a_silent_hero(table, by_post, face):
    await face("Raider")
    await table.gm.do(live(table), "Change the foes' targets", target="Dag")
    await all_but_dag(table)
    await deadline(table, 50, MISS, 4, 1, 1, MISS)
    assert "right leg, for 2." in newest(table.ann, "Round 1. ").text


async def test_a_player_who_asked_to_be_asked_is_set_aside_at_that_deadline(table, by_post, face):
    await face("Warleader")
    await table.gm.do(live(table), "Change the foes' targets", target="Dag")
    await table.dan.click(live(table), "Ask me at each hit")
    await table.dan.click(live(table), "Pass")
    await all_but_dag(table, dice=[2])
    assert "Dag to meet Warleader's critical blow." in live(table).text
    await deadline(table, MISS, 20)
    assert (place(table, "Dag")["aside"], table.record("skirmish")["round"]) == (True, 2)


async def test_a_spell_is_declared_in_two_clicks_and_cast_at_its_rank(table, by_post, face):
    await face("Raider")
    await table.dan.do(live(table), "Cast a spell", "Disruption")
    assert "○ Dag: casts a spell" in live(table).text
    assert table.record("character", "Dag")["sheet"]["mp"] is None
    await all_but_dag(table, dice=[30, 10, 2, 19, MISS])
    told = "Round 1. Dag casts Disruption at Raider, and wounds them. Raider misses."
    assert told in newest(table.ann, "Round 1. ").text
    assert table.record("character", "Dag")["sheet"]["mp"] == 11
    assert table.records("declared spell") == []


async def test_a_spell_that_would_kill_sets_a_silent_hero_aside(table, by_post, enter):
    magic = {"runes": {"Death": 90}, "rune_spells": ["Sever Spirit"], "rune_points": 3}
    await enter(table.gm, "Priest", **magic)
    await table.gm("skirmish", character="Priest")
    await table.gm("spell cast", name="Sever Spirit", character="Priest", target="Dag")
    assert "Sever Spirit" not in live(table).words
    await all_but_dag(table)
    await deadline(table, 30, 10)
    assert (place(table, "Dag")["aside"], table.records("injuries")) == (True, [])


async def test_a_stand_in_declares_for_both_heroes_and_loses_neither_life(table, by_post, face):
    await availability(table.dan, "I'll be away", back_on="10 days", stand=table.cat.member)
    await face("Warleader")
    await table.gm.do(live(table), "Change the foes' targets", target="Dag")
    await all_but_dag(table)
    await table.cat.click(live(table), "Pass", dice=DEADLY)
    assert place(table, "Dag")["aside"]


async def test_with_every_player_away_no_round_plays_itself(table, by_post, face):
    await face("Raider")
    await deadline(table, *[MISS] * 5)
    await deadline(table, *[MISS] * 5)
    await table.env.advance_time(3 * DAY)
    assert (table.record("skirmish")["round"], live(table).highlighted) == (3, ["Play the round"])
