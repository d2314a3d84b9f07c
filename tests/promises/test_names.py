"""A name never silently becomes 0, or something else."""

import pytest

from rules.sheets.abilities import STANDARD_SKILLS


@pytest.mark.parametrize(
    ("what", "shown"),
    [
        ("Climb", "Climb (base chance) 40%"),
        ("dodge", "Dodge (base chance) 20%"),
        ("Jump", "Jump (base chance) 30%"),
        ("ride (Bison)", "Ride (Bison) (base chance) 5%"),
        ("Moon", "Moon (not on the sheet) 0%"),
        ("Air I call the wind", "“I call the wind”\n50 → Success\nAir 80%"),
        ("Listen: at the door", "“at the door”"),
        ("Air or Earth", "Earth 90%"),
    ],
)
async def test_what_is_rolled_says_where_its_chance_comes_from(heroes, what, shown):
    assert shown in await heroes.ann("roll", what=what, dice=[50])


def test_the_base_chances():
    expected = {"Track": 5, "Orate": 10, "Swim": 15, "Spirit Combat": 20, "Scan": 25, "Fist": 25}
    assert expected.items() <= STANDARD_SKILLS.items()
    assert len(STANDARD_SKILLS) == 11 + 8 + 4 + 2 + 3 + 1 + 2 + 9


@pytest.mark.parametrize("what", ["hit location", "banana", "Beast Lore", "Air Magic", "Lissten"])
async def test_any_other_name_is_refused_before_the_die(heroes, what):
    for command in ("roll", "odds"):
        refusal = await heroes.ann(command, what=what, refused="/character set adds one")
        assert ("Did you mean Listen" in refusal) == (what == "Lissten")


async def test_the_other_games_refuse_a_name_too(heroes):
    await heroes.ann("herowars set", name="Sword", rating="5w")
    assert "Sword 5w: 3 →" in await heroes.ann("roll", what="Sword", dice=[3, 15])
    await heroes.gm("pulse start")
    await heroes.ann("pulse join", attack="Broadswrod", sr=7, refused="Did you mean Broadsword?")
    await heroes.ann("will task", skill="banana", difficulty=20, refused="No ability")


async def test_a_myths_roll_that_the_sheet_lacks_is_0_and_says_so(heroes):
    myth = b"name: Hum\nstations:\n  - name: Hive\n    roll: Bee Lore\n"
    await heroes.gm("myth upload", file=("myth.yaml", myth))
    await heroes.cross(heroes.ann, myth="Hum")
    await heroes.gm("myth go", station="Hive")
    trial = (await heroes.gm.click(await heroes.gm("myth next"), "Call for the rolls")).last
    assert "Bee Lore (not on the sheet) 0%" in await heroes.ann.click(trial, "Roll", dice=[50])


async def test_removing_takes_the_whole_name(heroes):
    ann = heroes.ann
    for name in ("Sword", "Sword and Shield"):
        await ann("herowars set", name=name, rating="15")
    await ann("herowars remove", name="Sword")
    await ann("herowars remove", name="Sword", refused="Did you mean Sword and Shield?")
    await ann("character remove", what="List", refused="Did you mean Listen?")


async def test_a_list_of_spells_is_several_and_a_number_makes_another_name(heroes):
    await heroes.ann("character add", to="Rune spells", name="True Sword, Shield")
    for name in ("1H Axe", "2H Axe"):
        await heroes.ann("character set", ability=name, value="40")
    sheet = heroes.record("character", "Orla")["sheet"]
    assert sheet["rune_spells"] == ["True Sword", "Shield"]
    assert {"1H Axe", "2H Axe"} <= sheet["skills"].keys()


async def test_a_call_for_either_has_each_roll_their_better(heroes):
    await heroes.bob("character set", ability="Movement", value="75")
    call = await heroes.gm("call", what="Air or Movement")
    await heroes.gm.click(call, "Everyone", dice=[50, 50])
    assert ("Air 80%" in call, "Movement 75%" in call) == (True, True)


async def test_a_myth_named_without_its_article_is_asked_about(table):
    await table.gm("myth upload", file=("a.yaml", b"name: The Stolen Bell\nstations: [Tower]"))
    asked = await table.gm("quest start", myth="Stolen Bell", power=2, supporters=40)
    assert table.records("quest") == []
    await table.gm.click(asked, "The Stolen Bell")
    quest = table.record("quest")
    assert (quest["myth"], quest["power"], quest["supporters"]) == ("The Stolen Bell", 2, 40)


async def test_a_combat_with_one_of_the_gms_characters_uses_the_sheet(party):
    await party.gm("character create", name="Harrek", gm_run=True)
    for ability, value in {"POW": 20, "CHA": 15, "Death": 145, "Spirit armour": 2}.items():
        await party.gm("character set", character="Harrek", ability=ability, value=str(value))
    card = await party.gm("combat start", opponent="harrek")
    assert "145" not in card.words
    numbers = "Harrek: 145%, damage 1D6+3, 20 MP, 15 DP, armour 2"
    assert numbers in await party.gm.click(card, "GM")


async def test_a_penalty_to_what_a_hero_lacks_earns_no_will(heroes):
    myth = b"""\
name: Toll
game: Will and force
stations:
  - name: Gate
    outcomes: [{name: pays, changes: {Bee Lore: -10}, will: 1}]
"""
    await heroes.gm("myth upload", file=("myth.yaml", myth))
    await heroes.cross(heroes.ann, myth="Toll")
    await heroes.gm("myth go", station="Gate")
    told = (await heroes.gm.click(await heroes.gm("myth next"), "pays")).last
    assert "Orla has no Bee Lore to lose" in told
    assert "Will 18" in await heroes.ann("will show")
