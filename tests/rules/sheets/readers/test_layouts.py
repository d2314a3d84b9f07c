"""Other layouts of the same kinds. Each is read rightly or doubted, and never read wrongly."""

import pytest

from rules.sheets import body_editing
from rules.sheets.readers import read_text

STATS = "STR 16 CON 12 SIZ 13 DEX 14 INT 15 POW 16 CHA 10"


def read(text, above=f"Kel\n{STATS}\n"):
    (reading,) = read_text(above + text, "" if above else "Kel")
    return reading


def abilities(reading):
    return reading.sheet.runes | reading.sheet.passions | reading.sheet.skills


def doubted(reading):
    return [each.line for each in reading.doubts]


@pytest.mark.parametrize(
    "text",
    [
        "Runes\nFertility Rune Icon Fertility 25%\nDeathDeath: 75%",
        "Runes: x Fertility 25%, Death t 75%",
        "Runes: .Fertility 25% / 4Death (power) 75%",
        "<b>Runes:</b> 🌱 Fertility 25%, :death: Death 75%",
        "[b]Runes:[/b] Fertility 25% ☐, Death 75% ☑",
        "\x1b[1;32mRunes:\x1b[0m Fertility \x1b[33m25%\x1b[0m, Death \x1b[33m75%\x1b[m",
        "> [!info] Runes\n> - [[Life|Fertility Rune]]:: 25%\n> - ![[t.png|20]] [[Death]] 75%",
        "Runes & Passions\nFertility 25% ↔ 75% Death",
        "Runes, Passions\n<img src='x.png'> Fertility 25%, Death 75%",
        "Form and Power Runes\nFertility 25 75 Death",
        "Runes: 25% Fertility / Death 75%",
        "Runes: Fertility/Death: 25/75",
        "| Rune | % | % | Rune |\n|-|-|-|-|\n| Fertility | 25 | 75 | Death |",
        "| Fertility | 25% | 75% | Death |",
    ],
)
def test_runes(text):
    reading = read(text)
    assert (abilities(reading), doubted(reading)) == ({"Fertility": 25, "Death": 75}, [])


@pytest.mark.parametrize(
    "text",
    [
        "Skills\nClimb (40%) 65%\nRide (Horse) (05): 30",
        "Skills\nClimb [40] 65%\nRide - Horse 30%",
        "Notable Skills: Climb ..... 65%, Ride: Horse 30%",
        "| Skill | Total | Base |\n|---|---|---|\n| Climb | 65% | 40% |\n| Ride (Horse) | 30 | 5 |",
        "Skill Base Bonus Total\nClimb 40 +5 65\nRide (Horse) 05 +5 30",
        "| Skill | % | Skill | % |\n|--|--|--|--|\n| Climb | 65 | Ride (Horse) | 30 |",
        "Skills\nOutdoors\nClimb 65\nReputation 5%\nRide (Horse) 30\nInventory\nRope 2",
        "Background\nA climber from the hills.\nClimb 65%, Ride (Horse) 30%",
    ],
)
def test_skills(text):
    reading = read(text)
    assert (abilities(reading), doubted(reading)) == ({"Climb": 65, "Ride (Horse)": 30}, [])


def test_commas_in_names_and_between_them():
    reading = read("Skills: Bow, Composite 45%, Axe, Battle 40%, Lore, Plant 20%, Dagger, Scan 30%")
    expected = {"Bow, Composite": 45, "Axe, Battle": 40, "Lore, Plant": 20, "Scan": 30}
    assert (abilities(reading), doubted(reading)) == (expected, ["Skills: Dagger"])


def test_a_heading_says_what_a_strange_name_is():
    text = "Passions: Pride 55%\nAgility +10%: Stilts 40%\nLanguages: Heortling 60%, Beast 20%"
    sheet = read(text).sheet
    assert (sheet.passions, sheet.runes) == ({"Pride": 55}, {})
    assert sheet.skills == {"Stilts": 40, "Speak Heortling": 60, "Speak Beast": 20}
    assert sheet.category_modifier("Stilts") == 10


@pytest.mark.parametrize(
    "line",
    [
        *("Runes: Trade 40%", "Runes: Man/Beast 40%", "Runes: Air Death 70%", "Mystery 40%"),
        *("Skills: Scan 40% (65%)", "Skills: Listen 50% -> 55%", "Skills: Scan Listen 50%"),
        *("Skills: Stealth 10%", "He has Scan 80% when he is sober.", "Weapons: Javelins 3"),
        *("Weapons: Sword 70%/60% 1D8", "Spirit Magic: Heal (3, in a matrix)", "Spells: Zap 3"),
        *("Hit locations: Head 4", "Armour: heavy scale, open helm", "Magic Points: 9 (16)"),
        *("POW 12", "Luck: plenty"),
    ],
)
def test_what_does_not_fit_is_doubted_and_never_a_value(line):
    reading = read(line)
    assert (reading.sheet, doubted(reading)) == (read("").sheet, [line])


def test_a_table_with_no_total_is_doubted():
    reading = read("| Skill | Base | Total |\n| Climb | 40 | |\n| Scan | 25 | 70 |")
    assert (abilities(reading), doubted(reading)) == ({"Scan": 70}, ["Skill: Climb 40?"])


@pytest.mark.parametrize(
    "text",
    [
        "STR 3D6+6 (16–17)\tMove 8\nPOW 3D6 avg. 11",
        "Characteristic Roll Average\nSTR 3D6+6 16.5\nPOW 3D6 10.5",
        "| | STR | POW |\n|-|-|-|\n| Score | 17 | 11 |",
        "STR 17 (3D6+6) POW 2D6 + 4 = 11",
        "Strength (STR): 17 (85%)\nPower—11",
        "---\nSTR: 17\nPOW: 11\ntags:\n  - npc\n---\n",
    ],
)
def test_characteristics_with_no_name_above_them(text):
    reading = read(text, above="")
    assert (reading.sheet.characteristics, doubted(reading)) == ({"STR": 17, "POW": 11}, [])


@pytest.mark.parametrize("text", ["STR 3D6", "STR 3-18", "STR 14 (17)", "STR 11 12"])
def test_a_characteristic_with_no_one_value_is_doubted(text):
    reading = read(f"POW 11\n{text}", above="Kel\n")
    assert (reading.sheet.characteristics, doubted(reading)) == ({"POW": 11}, [text])


@pytest.mark.parametrize(
    ("text", "doubts"),
    [
        (
            "Spirit Magic: Heal [2], Detect\nEnemies (1 pt.), Strength x2\nRune Magic: Oath (2 RP)",
            0,
        ),
        ("Spirit Magic\nHeal II\nDetect Enemies 1\nStrength 2\nRune Spells\nOath - 2pts", 0),
        (
            "Spell | Points\nHeal | 2\nDetect Enemies | 1\nStrength | 2\nOath | 2",
            0,
        ),
        ("Magic: Heal 2, Detect Enemies 1, Strength 2, Oath 2", 0),
        ("Spells: Heal 2, Detect Enemies 1, Strength 2, Oath 2\nFamily\nA sister\nCattle 12", 3),
    ],
)
def test_spells(text, doubts):
    reading = read(text)
    assert reading.sheet.spirit_magic == ("Heal 2", "Detect Enemies 1", "Strength 2")
    assert (reading.sheet.rune_spells, len(reading.doubts)) == (("Oath 2",), doubts)


@pytest.mark.parametrize(
    "text",
    [
        "Weapons\nWar Axe: 75%, damage 1d8+2+1d4, SR: 6, HP: 10",
        "Attacks: War Axe (1D8 + 2 + DB) 75% SR 6 10 HP; Dodge 0%",
        "War Axe - 75% - 1D8+1D4+2 - SR 6 - 10/10 HP",
        "Weapon SR Attack% Damage Parry% Pts\nWar Axe 6 75% 1D8+2+1D4 60% 10",
        "Weapon Damage % HP SR\nWar\nAxe* 1D8+2+1D4 75 10 6",
        "| Weapon | Skill | Damage | Range | SR | HP |\n| War Axe | 75 | 1d8+2+1d4 | - | 6 | 10 |",
    ],
)
def test_weapons(text):
    reading = read(text)
    axe = reading.sheet.weapon("War Axe")
    assert (axe.chance, axe.damage, axe.bonus, doubted(reading)) == (75, "1D8+2", "1D4", [])
    assert (axe.strike_rank, axe.hit_points) == (6, 10)


def test_a_lines_sum_is_as_printed():
    reading = read("Javelin 60% 1D10+1D2\nLance 50% 1D10+1+3D6\nDagger 40% 1D4+2\nMaul 7 35% 2D8")
    sums = {each.name: (each.damage, each.bonus) for each in reading.sheet.arms()[:3]}
    assert sums == {
        "Javelin": ("1D10", "1D4"),
        "Lance": ("1D10+1+3D6", "0"),
        "Dagger": ("1D4+2", "0"),
    }
    assert doubted(reading) == ["Weapons: Maul 7 35% 2D8", "Weapons: Dagger 40% 1D4+2"]


def test_a_foe_with_no_characteristics_has_the_bonus_that_its_weapon_shows():
    sheet = read("Hit Points 14\nArmor 2\nClub 45% 1d6+1+1d6", above="Bog Corpse\n").new_sheet()
    assert (sheet.weapon("Club").damage, sheet.body().damage_bonus) == ("1D6+1", "1D6")
    assert sheet.body().location_at(12)[3:5] == (6, 2)


@pytest.mark.parametrize(
    "text",
    [
        "Location D20 Armor/HP\nRight Arm 13–15 2/4\nLeft Arm 16–18 2/4\nHead 19–20 4/5",
        "| D20 | Location | HP | AP |\n| 13-15 | R. Arm | 4 | 2 |\n| 16-18 | L. Arm | 4 | 2 |\n"
        "| 19-20 | Head | 5 | 4 |",
        "Hit locations: Head 4/5, Arms 2/4",
        "Head (19-20): 5 HP, 4 AP\nRight Arm AP 2 HP 4\n(16-18) - Left Arm Armor: 2 3/4 HP",
        "Armor: head 4, arms 2",
        "Armour: closed helm (4 pts.), leather vambraces (2 pts.)",
    ],
)
def test_hit_locations_and_armour(text):
    reading = read(text)
    found = [(each.armour, each.hit_points) for each in reading.sheet.body().locations]
    assert found == [(0, 5), (0, 5), (0, 5), (0, 6), (2, 4), (2, 4), (4, 5)]
    assert doubted(reading) == []


def test_a_beasts_own_locations_and_a_gap_in_them():
    table = "Tail 01-06 3/5\nHindquarters 07-10 3/6\nForequarters 11-18 3/6\n"
    reading = read(f"Armor: 3-point skin\n{table}Head 19-20 3/5")
    assert body_editing.location_lines(reading.sheet) == {
        "Tail": "1–6, armour 3, 5 HP",
        "Hindquarters": "7–10, armour 3, 6 HP",
        "Forequarters": "11–18, armour 3, 6 HP",
        "Head": "19–20, armour 3, 5 HP",
    }
    assert "None has 19 and 20" in read(table).doubts[0].why
    assert read("Armor: 3-point skin").sheet.natural_armour == 3


@pytest.mark.parametrize(
    "other",
    [
        "War Horse\nSTR 32 CON 17 SIZ 30\nHit Points: 23\nWeapon % Damage SR\nBite 25 1D8+3D6 8",
        "\nThunder\nSTR 30 CON 15 POW 10\nSkills: Jump 50%\nHP 22",
        "Ashfeather\nPOW 9\nSkills: Fly 90%",
        "Ashfeather (allied spirit)\nPOW 9\nFly 90%",
        "Allied Spirit: Whisper (in a sword), INT 12, POW 14. Spirit Magic: Heal 2",
        "Fetch\nName: Whisper\nSpirit Magic: Befuddle\nRune Points: 2",
        "Familiar - Smoke the shadowcat\nHide 90%, Move Quietly 85%",
        "Her horse Dapple: STR 28 CON 14\nSkills: Jump 50%",
        "### Mount\nThunder, a bison\n\n- Jump 60%\n- Scan 30%",
    ],
)
def test_another_being_is_set_aside_and_its_owners_lines_go_on(other):
    reading = read(f"Skills: Scan 40%\n{other}\n### Passions\nHonor 60%")
    assert (reading.name, reading.sheet) == ("Kel", read("Scan 40%, Honor 60%").sheet)
    assert reading.doubts


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Kel | a Humakti", "Kel"),
        ("<h1>Dr. Kel</h1>", "Dr. Kel"),
        ("Kel <the Red>", "Kel <the Red>"),
    ],
)
def test_a_name_ends_where_words_about_them_begin(title, name):
    assert read(STATS, above=f"{title}\n").name == name


def test_no_allied_spirit_takes_no_spells():
    assert read("Allied spirit: none\nSpirit Magic: Heal 1").sheet.spirit_magic == ("Heal 1",)


def test_a_mount_that_is_only_named_takes_nothing_with_it():
    reading = read("Mount: Dapple, a riding horse\nSkills: Scan 40%")
    assert (abilities(reading), reading.skipped) == (
        {"Scan": 40},
        ("Mount: Dapple, a riding horse",),
    )


@pytest.mark.parametrize(
    "text",
    [
        "Personality\nBrave ... 5w2\nHate Lunars ... 17",
        "Personality: Brave (5w2), Hate\nLunars: 17",
        "Ability,Value\nBrave,5w2\nHate Lunars,17",
    ],
)
def test_write_ups(text):
    reading = read(text, above="Kel\n")
    assert [(each.name, each.rating) for each in reading.ratings] == [
        ("Brave", "5w2"),
        ("Hate Lunars", "17"),
    ]
    assert (abilities(reading), doubted(reading)) == ({}, [])


def test_ratings_may_stand_beside_percentages():
    reading = read("Skills: Scan 15%\nHero Wars: Brave 5w, Tall 17")
    assert (abilities(reading), len(reading.ratings)) == ({"Scan": 15}, 2)


@pytest.mark.parametrize(
    ("text", "rank"),
    [
        ("Cult: Orlanth (God Talker)", "God-talker"),
        ("Wind Lord of Orlanth", "Rune Lord"),
        ("Cults: High Priestess of Orlanth, Lay member of Odayla", "priest"),
        ("Cult: Orlanth\nThe son of a priest of Yelm, and proud of it.", None),
    ],
)
def test_a_cult_and_a_rank(text, rank):
    sheet = read(text).sheet
    assert (sheet.cult, sheet.cult_rank) == ("Orlanth", rank)
