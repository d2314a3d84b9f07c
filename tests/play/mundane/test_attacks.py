import pytest


async def test_example_3_a_special_against_a_shield(band, gm_defends):
    gm, ann = band.gm, band.ann
    await gm("foe", name="Guard", attack=50, armour=3, weapon="Medium Shield")
    assert "costs 2 MP.\n10 left" in await ann("spell cast", name="Bladesharp", dice=[41])
    card = await ann("attack", weapon="broadsword", target="gua", dice=[12])
    assert "12 → Special\nBroadsword 65 + 10 Bladesharp = 75" in card
    assert card.buttons == ["Parry: Medium Shield", "Dodge", "Take it"]
    await ann.click(card, "Take it", refused="someone else's")
    before = band.state()
    await gm.click(card, "Parry", dice=[40, 6, 4, 3, 10])

    assert "deals 17 special damage" in card
    assert "Abdomen (D20 10): Guard is wounded." in card
    assert not [each for each in ("40", "50", "of 12", "armour", "wound of") if each in card.words]
    notes = await gm.click(card, "GM")
    for told in ("5 gets through", "down to 7 of 12", "wound of 2.\n5 − 3 armour", "10 of 12"):
        assert told in notes
    await gm("undo")
    assert band.state() == before


async def test_example_4_a_critical_maims_an_arm(band, gm_defends):
    await band.gm("foe", name="Broo", dodge=40, armour=5)
    card = await band.bob("attack", weapon="mace", target="Broo", dice=[2])
    await band.gm.click(card, "Dodge", dice=[70, 14])
    assert "deals 22 maximum damage, past any armour" in card
    assert "Right Arm: severed or maimed; in shock" in card
    assert "wound of 6." in (notes := await band.gm.click(card, "GM"))
    assert "6 of 12 hit points left" in notes
    await band.gm("attack", weapon="Weapon", character="Broo", refused="Broo is in shock")


@pytest.mark.slow
async def test_examples_5_and_6_a_second_parry_and_the_healing(band, enter, stand):
    gm, ann, bob = band.gm, band.ann, band.bob
    magic = {"runes": {"Death": 90}, "rune_spells": ["True Sword"], "rune_points": 1}
    await enter(gm, "Duellist", weapons=[{"name": "Broadsword", "chance": 130}], **magic)
    skirmish = await gm("skirmish", character="Duellist")
    await gm("spell cast", name="True Sword", character="Duellist", dice=[30])
    await bob("spell cast", name="Shield", dice=[30])
    swing = {"weapon": "Broadsword", "target": "Kara", "character": "Duellist"}
    await stand(bob, "Parry even a miss")
    await gm("attack", **swing, dice=[97, 90])
    await stand(bob, "Ask me")
    assert "Next defence −20" in skirmish

    card = await gm("attack", **swing, dice=[50])
    await bob.click(card, "Parry: Medium Shield 60%", dice=[35, 3, 5, 19])
    assert "35 → Failure\nMedium Shield 80 − 20 for 1 earlier defence = 60, less any excess" in card
    assert "deals 10 damage" in card
    assert "wound of 6.\n10 − 4 armour\nHead 0 of 6: unconscious; dies in 5 minutes" in card
    assert "10 of 16 hit points left" in card
    assert "Kara: unconscious" in skirmish
    assert "130" not in card.words + skirmish.words

    aid = await ann.do(card, "Heal Kara", "First Aid 50%: Head", dice=[8, 2, 1])
    assert "Head 3 of 6. 13 of 16 hit points left.\nKara is able to fight again." in aid
    wounds = await ann("heal")
    assert not [each for each in wounds.buttons if "First Aid" in each]
    assert "Head 5 of 6" in await ann.click(wounds, "Heal 2: Head", dice=[30])
    assert "has 16 of 16 hit points" in await gm("time advance", days=7)
    assert "The skirmish is over" in skirmish


async def test_with_no_target_it_rolls_the_attack_and_its_damage(band):
    card = await band.ann("attack", weapon="axe", modifier=10, dice=[16, 1, 8, 4])
    assert "16 → Special" in card
    assert "deals 17 special damage" in card
    assert "deals 9 damage" in await band.ann("attack", weapon="Javelin", dice=[70, 7, 3])
    assert "Ulfar fumbles" in await band.ann("attack", weapon="Fist", dice=[100])
    assert not band.records("injuries")


async def test_a_parry_breaks_the_attackers_weapon_until_the_gm_repairs_it(band, stand):
    gm, ann, bob = band.gm, band.ann, band.bob
    await stand(bob, "Parry even a miss")
    card = await ann("attack", weapon="axe", target="Kara", dice=[80, 2, 2, 2])
    assert "Ulfar's battle axe breaks." in card.text
    assert "Kara deals 10 special damage to Ulfar's 1H Battle Axe" in card
    assert "is broken" in card
    await ann("attack", weapon="axe", refused="is broken")
    assert "1H Battle Axe 0 of 8 HP: unusable" in await ann("character show")
    await gm.do(await gm("heal"), "Repair 1H Battle Axe")
    assert "1H Battle Axe" in await ann.suggestions("attack", "weapon")


async def test_what_a_fist_loses_is_a_wound_to_the_arm(band, stand):
    await stand(band.bob, "Parry even a miss")
    card = await band.ann("attack", weapon="Fist", target="Kara", dice=[80, 50, 4, 6])
    assert "Right Arm: Ulfar takes a wound of 1." in card


async def test_a_chance_over_100_in_the_defence_comes_off_the_attack(band):
    card = await band.ann("attack", weapon="axe", target="Kara", dice=[60])
    given = {"defence": "Dodge", "modifier": "+100"}
    await band.bob.do(card, "With a modifier", dice=[98], **given)
    assert "60 → Failure\n1H Battle Axe 70%, judged at 44" in card
    assert "No harm is done." in card
    assert not band.records("experience")


async def test_a_miss_holds_nobody_up_and_a_hit_cant_be_hurried_or_warded_late(band):
    ann, bob = band.ann, band.bob
    miss = await ann("attack", weapon="axe", target="Kara", dice=[90])
    hit = await ann("attack", weapon="axe", target="Kara", dice=[50])
    assert (miss.buttons, "No harm is done." in miss) == ([], True)
    await ann("roll", what="Air", dice=[90])
    await bob("spell cast", name="Shield", dice=[30])
    stale = hit.frozen()
    await bob.click(hit, "Take it", dice=[1, 1, 12])
    assert "wound of 2.\n4 − 2 armour" in hit
    assert "has been answered" in (await bob.click(stale, "Take it")).last


async def test_the_gms_characters_are_offered_and_reached_once_met(band, enter, gm_defends):
    await enter(band.gm, "Veiled Troll")
    assert await band.ann.suggestions("attack", "target") == ["Kara"]
    refusal = await band.ann("attack", weapon="axe", target="Veiled", refused="No target")
    assert "Troll" not in refusal
    await band.ann("attack", weapon="axe", target="veiled troll", refused="No target")
    await band.gm("foe", name="Veiled Troll")
    await band.ann("attack", weapon="axe", target="veiled troll", dice=[50])
    assert await band.bob.suggestions("attack", "target") == ["Ulfar", "Veiled Troll"]
    await band.ann("attack", weapon="axe", target="Ulfar", refused="Nobody attacks themselves")
    await band.ann("attack", weapon="Banjo", refused="No weapon is called")


async def test_outside_a_skirmish_the_gm_confirms_a_death(band, hurt):
    gm = band.gm
    dying = await hurt("Ulfar", 11)
    assert dying.buttons == ["GM: Ulfar dies", "GM: Ulfar lives"]
    await band.bob.do(await band.bob("heal"), "First Aid", dice=[9, 1])
    assert dying.buttons == []
    await band.ann("spell cast", name="Heal", refused="Ulfar is unconscious")

    mortal = await hurt("Kara", 18, "Head")
    assert not (await band.ann("heal", target="Kara")).buttons
    assert "Kara is still dying" in await gm("time advance", days=7)
    await band.bob.click(mortal, "GM: Kara lives", refused="someone else's")
    await gm.click(mortal, "GM: Kara dies")
    assert band.record("character", "Kara")["status"] == "dead"


async def test_this_world_has_these_rules_and_an_ejected_body_takes_what_is_left_over(band):
    gm, ann = band.gm, band.ann
    await band.cross(ann, band.bob, kind="This World")
    skirmish = await gm("skirmish")
    await ann("spell cast", name="Protection", dice=[30])
    card = await band.bob("attack", weapon="mace", target="Ulfar", dice=[50])
    await ann.click(card, "Take it", dice=[1, 1, 1])
    assert "wound of 2.\n4 − 2 armour" in card

    await gm("quest otherworld")
    assert "The skirmish is over" in skirmish
    assert not band.records("running spells")
    await ann("attack", weapon="axe", refused="in the God Time")
    zero = await gm("quest damage", character="Ulfar", amount="15", ignore_armour=True)
    await ann.click(zero.last, "Roll", dice=[90, 17])
    wounds = "5 of 11 hit points\nRight Leg 2 of 4\nNo location (4 damage)"
    assert wounds in await ann("character show")
    assert "heals Ulfar by 2" in await ann.do(await ann("heal"), "First Aid 50%: No", dice=[30, 2])
