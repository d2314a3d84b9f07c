"""The worked examples, and how spells meet each other."""

import pytest

from rules.mundane.experience import Experience
from rules.sheets.sheet import Vital


async def test_disruption_goes_through_a_helmet_unless_it_is_resisted(circle):
    await circle.gm("spell cast", name="Disruption", character="Ulfar", target="Raider", dice=[81])
    assert circle.sheet().current(Vital.MP) == 16
    await circle.cast("Disruption", "Raider", 70, 2, 19)
    assert (circle.sheet().current(Vital.MP), circle.wounds("Raider")) == (15, {"Head": 2})
    assert "POW" in circle.table.record(Experience.stored_as)["checks"]
    await circle.gm("undo")
    card = await circle.cast("Disruption", "Raider", 71)
    assert (circle.sheet().current(Vital.MP), circle.wounds("Raider")) == (15, {})
    assert "70" not in card.words


async def test_lightning_against_armour_and_a_ward(circle):
    await circle.cast("Protection 2", caster="Raider")
    await circle.cast("Lightning 2", "Raider", 70, 4, 5, 12)
    assert circle.wounds("Raider") == {"Chest": 7}
    await circle.gm("undo")
    await circle.cast("Countermagic 4", caster="Raider")
    assert "breaks on Raider's ward" in await circle.cast("Lightning 2", "Raider")
    assert (circle.wounds("Raider"), circle.under("Raider")) == ({}, ["Protection", "Countermagic"])
    await circle.cast("Lightning 2", "Raider", 70, 4, 5, 12, mp=1)
    assert (circle.wounds("Raider"), circle.under("Raider")) == ({"Chest": 7}, ["Protection"])
    assert (circle.sheet().current(Vital.MP), circle.sheet().rune_points) == (15, 5)


async def test_strength_raises_the_damage_bonus(circle):
    assert "Damage bonus +1D4" in await circle.ann("character show")
    await circle.cast("Strength")
    assert "Damage bonus +1D6" in await circle.ann("character show")
    assert "deals 15 damage" in await circle.ann("attack", weapon="Broadsword", dice=[50, 8, 6])


async def test_the_multiplier_comes_first(circle):
    """At 100 a die of 20 is a special, which rolls the sword twice, and 21 is not."""
    await circle.cast("Bladesharp 2")
    await circle.cast("Fanaticism")
    special = await circle.ann("attack", weapon="Broadsword", dice=[20, 1, 1, 1])
    normal = await circle.ann("attack", weapon="Broadsword", dice=[21, 1, 1])
    assert ("deals 7 special" in special, "deals 5 damage" in normal) == (True, True)


async def test_a_shield_is_never_used_up_and_a_friendly_spell_passes(circle):
    await circle.cast("Shield 1", caster="Raider")
    await circle.cast("Befuddle", "Raider")
    assert circle.under("Raider") == ["Shield"]
    await circle.cast("Befuddle", "Raider", 70, mp=1)
    assert circle.under("Raider") == ["Shield", "Befuddle"]
    assert circle.sheet().current(Vital.MP) == 16 - 2 - 3
    await circle.cast("Countermagic 4", "Kara")
    await circle.cast("Mobility", "Kara")
    assert circle.under("Kara") == ["Countermagic", "Mobility"]


@pytest.mark.parametrize(
    "pair", [("Bladesharp", "Fireblade"), ("Firearrow", "Speedart"), ("Protection", "Shimmer")]
)
async def test_the_later_replaces_the_earlier(circle, pair):
    for spell in (*pair, pair[0]):
        await circle.cast(spell)
        assert circle.under() == [spell]


async def test_demoralize_and_fanaticism_cancel(circle):
    for _ in range(2):
        await circle.cast("Fanaticism", caster="Raider")
        await circle.cast("Demoralize", "Raider", 70)
        assert circle.under("Raider") == []
    await circle.cast("Demoralize", "Raider", 70)
    await circle.cast("Fanaticism", caster="Raider")
    assert circle.under("Raider") == []


async def test_a_fellow_players_hero_is_asked_but_a_foes_spell_is_resisted_at_once(circle):
    ann, bob = circle.ann, circle.bob
    card = await ann("spell cast", name="Sleep", target="Kara", dice=[30])
    await ann.click(card, "Let it take hold", refused="someone else")
    await bob.click(card, "Resist", dice=[71])
    assert circle.under("Kara") == []
    card = await ann("spell cast", name="Slow", target="Kara", dice=[30])
    await bob.click(card, "Let it take hold")
    await circle.cast("Befuddle", "Kara", 50, caster="Raider")
    assert circle.under("Kara") == ["Slow", "Befuddle"]
    await bob("spell cast", name="Mobility", refused="befuddled")


async def test_a_missile_uses_up_its_spell_and_a_sword_does_not(circle):
    await circle.cast("Speedart")
    await circle.ann("attack", weapon="Broadsword", dice=[61])
    assert "deals 9" in await circle.ann("attack", weapon="Composite Bow", dice=[75, 5])
    assert circle.under() == []


async def test_sureshot_holds_against_any_modifier(circle):
    await circle.cast("Sureshot")
    shot = await circle.ann("attack", weapon="Composite Bow", modifier=-40, dice=[95, 5])
    assert "deals 6" in shot


@pytest.mark.parametrize(
    ("spell", "defences"),
    [("Parry 2", {"Parry: Broadsword 70%", "Dodge 45%"}), ("Fanaticism", {"Dodge 23%"})],
)
async def test_spells_on_a_defence(circle, spell, defences):
    await circle.cast(spell, "Kara")
    blow = await circle.ann("attack", weapon="Fist", target="Kara", dice=[50])
    assert {each for each in blow.buttons if "%" in each} == defences


async def test_a_berserker_neither_defends_nor_casts(circle):
    await circle.cast("Berserker", "Kara")
    await circle.bob("spell cast", name="Mobility", refused="berserk")
    await circle.ann("attack", weapon="Fist", target="Kara", dice=[50, 1, 1, 12])
    assert circle.wounds("Kara") == {"Chest": 2}


async def test_a_sleeper_takes_the_blow_and_wakes(circle):
    await circle.cast("Sleep", "Kara", 50, caster="Raider")
    assert "asleep" in await circle.bob("character show")
    await circle.ann("attack", weapon="Fist", target="Kara", dice=[50, 1, 1, 12])
    assert (circle.wounds("Kara"), circle.under("Kara")) == ({"Chest": 2}, [])


async def test_the_end_of_vigor_can_fell_the_wounded(circle):
    await circle.cast("Vigor", "Kara")
    await circle.hurt("Kara", 12)
    assert "Kara is unconscious" in await circle.gm("spell end", target="Kara", name="Vigor")


async def test_a_sheets_file_carries_no_spell_and_an_import_keeps_one(circle):
    await circle.cast("Strength")
    ((name, file),) = (await (await circle.ann("character export")).files()).items()
    assert (b'"STR": 13' in file, b'"STR": 8' in file) == (True, False)
    asked = await circle.ann("character import", file=(name, file))
    if asked.private and asked.highlighted:
        await circle.ann.click(asked, asked.highlighted[0])
    assert circle.sheet().value("STR") == 21


async def test_the_same_row_gives_the_standard_effect_in_the_god_time(circle):
    await circle.cast("Vigor")
    await circle.table.cross(circle.ann)
    assert circle.sheet().value("CON") == 12
    card = await circle.ann("spell cast", name="Strength", dice=[30])
    assert "Strength: +20 on Air" in card
    assert circle.sheet().value("STR") == 13


async def test_the_gm_is_asked_of_one_whom_the_days_end_leaves_dying(circle):
    await circle.cast("Vigor", "Kara")
    await circle.hurt("Kara", 13)
    assert "GM: Kara dies" in (await circle.gm("time advance", days=1)).card("spells end").buttons
