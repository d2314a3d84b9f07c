import re
from random import Random

import pytest

from tests.support import tree


def order(card):
    return re.findall(r"^[➤✓○✕] [^:→\n]*[^:→\n ]", card.text, re.MULTILINE)


async def test_a_round_by_buttons_alone(band):
    gm, ann, bob = band.gm, band.ann, band.bob
    await ann("skirmish", refused="the GM starts one")
    path = ("Fights and daily life", "Make quick foes")
    foes = await gm.do(await gm("play"), *path, name="2 Broo", hit_points=6)
    card = await gm.click(foes, "GM: start a skirmish")
    assert order(card) == ["➤ Kara", "➤ Ulfar", "➤ Broo 1", "➤ Broo 2"]
    await band.cat.click(card, "Attack", refused="someone else's")
    await ann.click(card, "GM: the foes attack", refused="someone else's")

    await bob.click(card, "Attack Broo 2", dice=[50, 90, 4, 1, 19])
    assert order(card) == ["✓ Kara", "➤ Ulfar", "➤ Broo 1", "✕ Broo 2"]
    assert re.search(r"Round 1\. Kara.*Broo 2.*head\. Broo 2 is dead\.", card.text)
    await ann.click(card, "Ulfar: Broadsword 65%, rank 7")
    stale = card.frozen()
    await ann.click(card, "Pass")
    await gm.do(card, "Change the foes' targets", target="Ulfar")
    await gm.click(card, "GM: Broo 1 attacks", dice=[40])
    assert card.highlighted == ["Parry: Broadsword 65%"]
    assert "Next round" not in card.buttons + card.options
    await ann.click(card, "Parry: Broadsword 65%", dice=[50, 8])

    assert "Round 2, in order" in card
    assert "Next defence" not in card.text
    assert "has been answered" in (await ann.click(stale, "Pass")).last
    await gm.click(card, "Take out Broo 1")
    assert card.highlighted == ["End the skirmish"]
    await gm.click(card, "End the skirmish")
    assert ("Dead: Broo 2." in card, card.buttons) == (True, ["GM"])
    assert await ann.suggestions("attack", "target") == ["Kara"]
    await gm("undo")
    assert order(card) == ["○ Kara", "○ Ulfar", "✕ Broo 2"]


async def test_rounds_bleed_kill_and_end_spells(band, hurt):
    gm = band.gm
    card = await gm("skirmish")
    await band.ann("spell cast", name="Mobility", dice=[30])
    await hurt("Kara", 12, "Abdomen")
    for _ in range(3):
        await gm.click(card, "Next round")
    assert "Kara bleeds 1, and has 1 of 16 hit points." in card
    await gm.click(card, "Next round")
    assert "Kara is dead." in card
    for _ in range(5):
        await gm.click(card, "Next round")
    assert "Mobility, 1 round" in card
    await gm.click(card, "Next round")
    assert "Ulfar's Mobility ends." in card
    await band.ann("spell cast", name="Bladesharp", dice=[30])
    assert "Ulfar: Bladesharp 2: +10 to attack" in await gm("spell list")
    await gm("spell end", target="Ulfar", name="Bladesharp 2")
    assert not band.records("running spells")


async def test_copies_and_quick_foes_take_the_places_of_spent_ones(band, enter):
    gm = band.gm
    await enter(gm, "Troll", hit_points=23)
    await gm("foe", name="Trol", count=6)
    card = await gm("skirmish")
    await gm("foe", name="Wyvern", refused="For a quick foe")
    await gm("foe", name="Troll 2")
    assert order(card)[-1] == "➤ Troll 7"
    assert (await gm.click(card, "GM")).text.count("23/23") == 7
    assert "23" not in card.words
    await gm.click(card, "End the skirmish")
    await gm("character status", character="Troll 7", status="active")
    await gm("foe", name="7 Wolf", attack=40)
    assert len(band.records("character")) == 2 + 1 + 1 + 7
    assert "You face Troll 7." in (await gm("foe", name="Troll 7")).last
    assert (await gm("heal", target="Wolf 7")).text.count("12/12") == 1


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
async def test_random_play_keeps_the_gms_numbers_and_always_has_a_way_on(band, seed):
    """The driver also compares the live cards after each step."""
    pick, gm, people = Random(seed).choice, band.gm, [band.ann, band.bob]
    band.rng.seed(seed)
    names = ["Ulfar", "Kara", "Broo 1", "Broo 2"]
    commands = [
        lambda: pick(people)(
            "attack", weapon=pick(["axe", "mace"]), target=pick(names), refused=...
        ),
        lambda: band.ann(
            "spell cast", name=pick(["Heal", "Prot"]), target=pick(names), refused=...
        ),
        lambda: gm("undo", refused=...),
    ]
    for _ in range(45):
        if not band.records("skirmish"):
            await gm("foe", name="Broo", count=2, attack=73, damage="1D6+1D2", hit_points=19)
            await gm("skirmish")
        if pick(range(4)) == 0:
            await pick(commands)()
            continue
        waiting = [each for each in tree.cards(band.cat)[-12:] if "Waiting for" in each]
        card = waiting[-1] if waiting else await gm("skirmish")
        moves = card.highlighted * 3 + [b for b in card.buttons if b not in ("Cast a spell", "GM")]
        await gm.click(card, pick(moves))

    shown = "\n".join([await tree.all_of(each) for each in tree.cards(band.cat)])
    assert "wound of" in shown
    assert not [each for each in ("73%", "1D6+1D2", "of 19", "/19\n") if each in shown]
