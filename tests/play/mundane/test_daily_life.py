import pytest

from tests.support.driver import shared_file

SECTION = "Fights and daily life"


def sheet(table, name="Ulfar"):
    return table.record("character", name)["sheet"]


def checks(table):
    return [each["checks"] for each in table.records("experience")]


async def test_example_7_rune_magic_with_added_mp(band):
    for die, spent in ((3, (0, 3)), (60, (2, 3)), (90, (0, 1)), (100, (2, 1))):
        await band.ann("spell cast", name="Shield", points=2, mp=3, rune="Air", dice=[die])
        assert (5 - sheet(band)["rune_points"], 12 - sheet(band)["mp"]) == spent
        await band.gm("undo")
    await band.ann("spell cast", name="Shield", mp=12, refused="must leave 1")


async def test_example_7_worship(table, enter):
    gm = table.gm
    await enter(table.ann, "Ulfar", rune_points=1)
    await enter(table.bob, "Kara", rune_points=0, max_rune_points=18, cult_rank="priest")
    card = await gm.do(await gm("play"), SECTION, "Hold a holy day")
    await table.ann.click(card, "Roll", dice=[20, 1, 2])
    assert (sheet(table)["rune_points"], sheet(table)["mp"]) == (4, 10)
    assert checks(table) == [["Worship (Orlanth)", "POW"]]
    await table.bob.click(card, "Roll", dice=[50])
    assert "Kara regains nothing" in card
    await gm("undo")
    await table.bob.click(card, "Roll", dice=[5])
    assert sheet(table, "Kara")["rune_points"] == 18


async def test_the_gm_overrules_the_unchecked_values(table, enter, hurt):
    gm, ann = table.gm, table.ann
    await enter(ann, "Ulfar", rune_points=0)
    page = await gm.do(await gm("play"), SECTION, "Edit the unchecked")
    await gm.do(page, "Edit First Aid", a_success="lots", refused="can't read")
    await gm.do(page, "Edit First Aid", a_success="1d6")
    await gm.do(page, "Edit Worship", minor="2")
    await hurt("Ulfar", 6)
    assert "heals Ulfar by 5" in await ann.do(await ann("heal"), "First Aid", dice=[30, 5])
    for given, points in (({}, 2), ({"rune_points": "ALL"}, 5)):
        card = await gm.do(await gm("play"), SECTION, "Hold a holy day", the_day="Minor", **given)
        await ann.click(card, "Roll", dice=[20])
        assert sheet(table)["rune_points"] == points


async def test_heal_wound_saves_a_limb_and_first_aid_may_do_harm(band, hurt):
    ann = band.ann
    await hurt("Ulfar", 9, "Left Arm")
    await ann("spell cast", name="Heal", target="Kara", refused="no wound to heal")
    await ann("spell cast", name="Bladesharp", refused="in shock")
    assert "Ulfar takes 2 damage" in await ann.do(await ann("heal"), "First Aid", dice=[100, 2])
    cast = await ann.do(await ann("heal"), "Heal Wound: Left Arm (1 Rune point, 6 MP)")
    await ann.click(cast, "Roll Air", dice=[30])
    assert "The limb is saved.\nLeft Arm 3 of 3. 9 of 11 hit points left." in cast
    assert (sheet(band)["rune_points"], sheet(band)["mp"]) == (4, 6)
    assert "Heal 1 costs 1 MP" in await ann("spell cast", name="heal 1", location="no", dice=[30])


async def test_example_8_a_seasons_experience(table, enter):
    gm, ann = table.gm, table.ann
    skills = {"Scan": 105, "Spirit Combat": 50, "Cult Lore": 90}
    numbers = {"runes": {"Truth": 97, "Illusion": 3}, "characteristics": {"POW": 17}}
    await enter(ann, "Sage", skills=skills, category_modifiers={"Perception": 5}, **numbers)
    for what in ("Scan", "Scan", "Truth", "Spirit Combat", "Cult Lore", "POW", "90 Listen"):
        await ann("roll", what=what, dice=[30])
    await ann("roll", what="Search", secret=True, dice=[1])
    await ann("roll", what="Climb", dice=[90])
    assert "Experience checks\nScan, Truth, Spirit Combat, POW" in await ann("character show")
    await gm.do(await gm("play"), SECTION, "Experience", "Sage: Spirit Combat")

    assert len((await gm("time advance", days=55)).cards) == 1
    card = (await gm("time advance", days=1)).last
    await table.bob.click(card, "Roll my experience", refused="someone else's")
    await ann.do(card, "Choose fixed gains", fixed_gains=["Truth"], dice=[95, 4, 98, 15, 3])
    after = sheet(table, "Sage")
    assert (after["skills"]["Scan"], after["characteristics"]["POW"]) == (109, 19)
    assert (after["runes"]["Truth"], after["runes"]["Illusion"]) == (99, 1)
    assert (checks(table), card.buttons) == ([], [])


async def test_overcoming_pow_with_a_spell_earns_a_check_and_the_gm_calls_for_the_rolls(band):
    gm = band.gm
    cast = await band.ann("spell cast", name="Mobility", target="Kara", hostile=True, dice=[30])
    await band.bob.click(cast, "Resist", dice=[20])
    await gm.do(await gm("play"), SECTION, "Experience", "Kara", ability="mace")
    assert checks(band) == [["POW"], ["Heavy Mace"]]
    card = await gm.do(await gm("play"), SECTION, "Experience", "Call for the rolls")
    await band.ann.click(card, "Roll my experience", dice=[46])
    await gm.click(card, "Everyone", dice=[61, 2])
    assert "Ulfar: no gain in POW." in card
    assert "Kara: Heavy Mace rises from 60 to 62." in card


async def test_a_skill_augments_one_ability_once_a_day(band):
    ann = band.ann
    card = await ann.click(await ann("augment", what="Sing"), "Broadsword", dice=[12])
    assert "+30 on their next Broadsword roll" in card
    await ann("augment", what="First Aid", ability="Broadsword", refused="has had a try")
    await ann("augment", what="Sing", ability="Air", refused="once a game day")
    assert "Air 80%" in await ann("roll", what="Air", dice=[90])
    assert "65 + 30 from Sing = 95" in await ann("attack", weapon="Broadsword", dice=[97])
    await band.gm("time advance", days=1)
    await ann("augment", what="Sing", ability="Sing", refused="can't augment itself")
    assert "−20 on their next Air roll" in await ann(
        "augment", what="Sing", ability="Air", dice=[70]
    )


@pytest.mark.parametrize("hero", ["Orstan", "Ulfar"])
@pytest.mark.slow
async def test_a_sheet_through_a_skirmish_healing_a_holy_day_and_a_season(table, enter, hero):
    gm, ann = table.gm, table.ann
    if hero == "Orstan":
        await ann("character import", file=("orstan.md", shared_file("sheets/orstan.md")))
    else:
        await enter(ann, hero)
    await gm("foe", name="Trollkin", count=3, attack=40, damage="1D6", hit_points=8, rank=9)
    card = await gm("skirmish")
    assert "1H Battle Axe 70%, rank 8 → Trollkin 1\nHP ▰▰▰▰▰▰▰▰▰▰ 11/11" in card
    await ann("spell cast", name="Shield", rune="Air", dice=[50])

    await ann.click(card, "Attack Trollkin 1", dice=[50, 90, 6, 2, 20])
    assert "deals 10 damage" in card
    assert "Trollkin 1 is dead." in card.text
    await gm.click(card, "GM: the foes attack", dice=[30])
    await ann.click(card, "Parry: 1H Battle Axe 70%", dice=[80, 6, 2, 90])
    assert "wound of 3.\n6 − 3 armour\nRight Leg 1 of 4. 8 of 11 hit points left." in card
    await gm.click(card, "End the skirmish")
    assert "Right Leg 2 of 4" in await ann.do(card, "Heal", "First Aid", dice=[18, 1])

    day = await gm.do(await gm("play"), SECTION, "Hold a holy day")
    await ann.click(day, "Roll", dice=[20, 1, 1])
    assert "regains 1 Rune point" in day
    season = await gm("time advance", days=56)
    assert "has 11 of 11 hit points" in season
    await ann.click(season.last, "Roll my experience", dice=[1, 90, 4, 1, 1, 45, 2])
    assert "from 70 to 74" in season.last
    assert "POW rises from 12 to 13" in season.last
    assert "74%" in await ann("attack", weapon="Battle Axe", dice=[90])
