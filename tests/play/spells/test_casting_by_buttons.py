"""The list of a caster's spells, from a skirmish's card and from /play."""

import pytest

from rules.sheets.sheet import Vital
from tests.play.spells.conftest import Circle

FROM_PLAY = ("Rolls and spells", "Cast a spell")


@pytest.fixture
async def few(table):
    """Ann's Ulfar is the quickest, and has a few spells. Kara has none."""
    circle = Circle(table)
    spirit, rune = ["Bladesharp 2", "Heal 3", "Befuddle"], ["Lightning", "Leap", "Restore Health"]
    stats, runes = {"POW": 16, "DEX": 19}, {"Air": 80, "Death": 40}
    await circle.enter(
        table.ann, "Ulfar", stats, spirit_magic=spirit, rune_spells=rune, runes=runes
    )
    await circle.enter(table.bob, "Kara")
    return circle


async def skirmish(few):
    path = ("Fights and daily life", "Make quick foes")
    foes = await few.gm.do(await few.gm("play"), *path, name="2 Broo")
    return await few.gm.click(foes, "GM: start a skirmish")


@pytest.mark.slow
async def test_two_clicks_cast_on_the_likely_foe_and_that_is_the_turn(few):
    ann, card = few.ann, await skirmish(few)
    await ann.do(card, "Cast a spell", "Bladesharp 2 (2 MP)", dice=[30])
    spells = await ann.click(card, "Cast a spell")
    assert (spells.private, spells.highlighted) == (True, ["Befuddle on Broo 1 (2 MP)"])
    await ann.click(spells, "Befuddle on Broo 1", dice=[30, 80])
    assert (few.under(), few.under("Broo 1")) == (["Bladesharp"], ["Befuddle"])
    assert "Befuddled" in card
    await ann.click(spells, "Lightning 1 on Broo 1", refused="turn")
    later = await ann.do(await ann("play"), *FROM_PLAY)
    assert not [each for each in later.buttons if "Broo" in each]
    await few.gm.undo()
    assert (few.under("Broo 1"), few.sheet().current(Vital.MP)) == ([], 14)


async def test_rune_magic_needs_no_third_click(few):
    card = await skirmish(few)
    await few.ann.do(card, "Cast a spell", "Lightning 1 on Broo 1", dice=[80, 80, 3, 12])
    assert (few.wounds("Broo 1"), few.sheet().rune_points) == ({"Chest": 3}, 8)


async def test_befuddle_ends_with_the_round_in_which_they_are_attacked(few):
    card = await skirmish(few)
    await few.cast("Befuddle", "Broo 1", 80)
    await few.gm.click(card, "Next round")
    await few.cast("Lightning", "Broo 1", 80, 1, 12)
    assert few.under("Broo 1") == ["Befuddle"]
    await few.gm.click(card, "Next round")
    assert few.under("Broo 1") == []


async def test_healing_goes_to_whoever_has_fallen_at_the_size_of_the_wound(few):
    await few.hurt("Ulfar", 2, "Chest")
    spells = await few.ann.do(await few.ann("play"), *FROM_PLAY)
    assert spells.highlighted == ["Heal 2 (2 MP)"]
    await few.hurt("Kara", 5, "Head")
    await few.ann.do(await few.ann("play"), *FROM_PLAY, "Heal 3 on Kara (3 MP)", dice=[30])
    assert few.wounds("Kara") == {"Head": 2}


async def test_the_form_takes_another_target_points_and_rune(few):
    ann = few.ann
    spells = await ann.do(await ann("play"), *FROM_PLAY)
    await ann.do(spells, "Bladesharp", target="Kara", points=1, dice=[30])
    assert few.running("Kara").each[0].points == 1
    await ann.do(spells, "Befuddle", points=1, refused="takes 2 points")
    await ann.do(spells, "Restore Health", target="Kara", the_char="STR", rune="Death", dice=[41])
    await ann.do(spells, "Restore Health", target="Kara", the_char="STR", dice=[41])
    assert few.sheet("Kara").value("STR") == 14


async def test_a_cost_that_is_not_known_is_asked_once(few):
    ann = few.ann
    asked = await ann.do(await ann("play"), *FROM_PLAY, "Leap")
    assert "say what Leap costs" in asked.last
    await ann.click(asked.last, "2 points", dice=[30])
    await ann.do(await ann("play"), *FROM_PLAY, "Leap (2 Rune points)", dice=[30])
    assert few.sheet().rune_points == 5


async def test_what_cannot_be_paid_for_is_not_offered(few):
    await few.ann("character set", ability="MP", value="2")
    card = await skirmish(few)
    spells = await few.ann.click(card, "Cast a spell")
    assert [each for each in spells.buttons if "MP" in each] == ["Bladesharp 1 (1 MP)"]


async def test_the_gm_picks_who_casts(few):
    await few.enter(few.gm, "Witch", spirit_magic=["Disruption"])
    path = (*FROM_PLAY, "Witch", "Disruption on Kara")
    await few.gm.do(await few.gm("play"), *path, dice=[30, 50, 2, 19])
    assert few.wounds("Kara") == {"Head": 2}


async def test_a_button_from_before_the_crossing_casts_nothing(few):
    stale = await few.ann.do(await few.ann("play"), *FROM_PLAY)
    await few.table.cross(few.ann)
    await few.ann.click(stale, "Bladesharp 2", refused="God Time")
    assert (few.under(), few.sheet().current(Vital.MP)) == ([], 16)


async def test_a_befuddled_foe_keeps_still_and_shimmer_turns_the_others_blow(few):
    """Broo 2 attacks at 50 − 10, so a die of 41 misses, and no other die is rolled."""
    card = await skirmish(few)
    await few.enter(few.table.cat, "Hrolf", spirit_magic=["Shimmer 2"])
    for hero in ("Ulfar", "Kara"):
        await few.cast("Shimmer 2", hero, caster="Hrolf")
    await few.cast("Befuddle", "Broo 1", 80)
    await few.bob.click(card, "Pass")
    (attack,) = [each for each in card.buttons if each.startswith("GM: ") and "attack" in each]
    reply = await few.gm.click(card, attack, dice=[41])
    told = " ".join(each.text for each in reply.cards)
    assert "Broo 2 misses" in told
    assert "Broo 1 misses" not in told
    assert few.table.records("injuries") == []


async def test_claws_become_the_weapon_in_hand(few):
    card = await skirmish(few)
    await few.cast("Claws", pay="Rune points", rune="Air")
    assert "Ulfar: Fist 60%" in card
