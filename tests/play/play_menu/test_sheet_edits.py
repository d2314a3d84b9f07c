"""An edit of a sheet reaches its own line, tells the truth, and overwrites nobody's change."""

import re
from itertools import product
from string import ascii_lowercase

import pytest

from rules.sheets.starters import starters
from rules.will import traits
from rules.will.oppositions import PAIRS
from tests.play.play_menu.test_sheets import opened, sheet, text_of

HEALER, SWORD = "Healer of Chalana Arroy", "Sword of Humakt"
FIELDS = {
    "Characteristics": "characteristics",
    "Runes": "runes",
    "Passions": "passions",
    "Skills": "skills",
    "Weapons": "weapons",
    "Hit points and armour": "values",
    "Hit locations": "locations",
    "Rune spells": "rune_spells",
    "Spirit magic": "spirit_magic",
    "Cult, MP and Rune points": "values",
    "Saved rolls": "saved_rolls",
    "Hero Wars ratings": "ratings",
    "Potentials and factors": "potentials",
    "Traits": "traits",
}
STORED_AS = {"Maximum Rune points": "max_rune_points"}
OTHER_WORDS = {"Cult": "Odayla", "Cult rank": "priest", "Damage bonus": "3D6"}
OPPOSED = dict(PAIRS) | {second: first for first, second in PAIRS}
FIRST_OF_PAIR = {second: first for first, second in dict(traits.PAIRS).items()}
WORDS = ["".join(letters) for letters in product("qxz", ascii_lowercase, ascii_lowercase)]


async def start(table, title):
    await table.ann.do(await table.ann("play"), "Make", start=title, name="Orla")


async def edit(person, section, old, new, **options):
    form = await opened(person, section)
    assert old in text_of(form)
    return await person.fill(form, text_of(form).replace(old, new), **options)


async def without(person, section, name):
    form = await opened(person, section)
    kept = [each for each in text_of(form).splitlines() if each.partition(":")[0] != name]
    return await person.fill(form, "\n".join(kept))


def stored(table):
    """Each thing that is stored about the hero, by its list and its name."""
    things = {}
    for field, value in sheet(table).items():
        if isinstance(value, dict):
            things |= {(field, name): each for name, each in value.items()}
        elif field in ("weapons", "locations"):
            own = (e for e in value if field == "weapons" or e["armour"] or e["hit_points"])
            things |= {(field, each["name"]): each for each in own}
        elif isinstance(value, list):
            things |= {(field, each): each for each in value}
        elif value:
            things["values", field] = value
    for part in table.records("herowars.ratings"):
        things |= {("ratings", each["name"]): each for each in part["abilities"]}
    for part in table.records("will.runes"):
        things |= {("potentials", name): each for name, each in part["affinities"].items()}
    for part in table.records("will.traits"):
        things |= {("traits", name): each for name, each in part["values"].items()}
    return things


def differing(before, after):
    return {key for key in before.keys() | after.keys() if before.get(key) != after.get(key)}


def changed(title, line):
    """A line with another value, and that value as a report would give it."""
    name, _, value = line.partition(": ")
    if not value:
        return "Glue 5", "Glue 5"
    if name in OTHER_WORDS:
        return f"{name}: {OTHER_WORDS[name]}", OTHER_WORDS[name]
    number = re.search("(?<=armour )[0-9]+" if title == "Hit locations" else "[0-9]+", value)
    is_full = name in ("MP", "DP", "Rune points") or title == "Potentials and factors"
    new = str(int(number[0]) + (-1 if is_full else 1))
    return f"{name}: {value[: number.start()]}{new}{value[number.end() :]}", new


def key_of(title, name):
    in_values = STORED_AS.get(name, name.lower().replace(" ", "_"))
    return FIELDS[title], in_values if FIELDS[title] == "values" else name


@pytest.mark.slow
@pytest.mark.parametrize("starter", starters(), ids=lambda each: each.title)
async def test_any_one_line_of_a_starter_changes_just_that_thing(table, starter):
    if starter.game:
        await table.gm("campaign games", game=starter.game, enabled=True)
    await start(table, starter.title)
    before = stored(table)
    offered = await table.ann.click(await table.ann("character show"), "Edit")
    titles = [each for each in offered.buttons + offered.options if each in FIELDS]
    assert set(starter.sections) <= set(titles)
    for title in titles:
        lines = text_of(await table.ann.click(offered, title)).splitlines()
        for at, line in enumerate(lines):
            name = line.partition(": ")[0]
            others, (new, value) = lines[:at] + lines[at + 1 :], changed(title, line)
            for typed, check in ((others, check_deletion), ([*others, new], check_change)):
                card = await table.ann.fill(await table.ann.click(offered, title), "\n".join(typed))
                after = stored(table)
                check(card.text, key_of(title, name), name, value, before, after)
                if "Nothing is changed" not in card:
                    await table.ann("undo")
                assert stored(table) == before


def check_deletion(report, key, name, _value, before, after):
    touched = differing(before, after)
    if key == ("values", "max_rune_points"):
        assert "Rune points: 0" in report
        touched.remove(("values", "rune_points"))
    if key[0] == "weapons" and name != "Fist":
        touched.remove(("put_away", name))
        assert "is removed" in report
    if "is removed" in report or "is forgotten" in report:
        assert (name in report, key in after) == (True, False), report
        assert touched == {key} & before.keys(), report
    elif "the rules" in report:
        assert (touched <= {key}, key in after) == (True, False), report
    else:
        assert not touched, report
        assert "Nothing is changed" in report or f"{name} stays" in report


def check_change(report, key, name, value, before, after):
    expected = {key, (key[0], value)} if value == "Glue 5" else {key}
    if key[0] == "traits" and name in FIRST_OF_PAIR:
        assert f"{name} {value} " in report
        name, value = FIRST_OF_PAIR[name], str(20 - int(value))
        expected = {key := ("traits", name)}
    if key[0] == "potentials" and name in OPPOSED:
        opposite = ("potentials", OPPOSED[name])
        assert f"{OPPOSED[name]}: potential {after[opposite]['potential']}" in report
        expected.add(opposite)
    assert differing(before, after) == expected, report
    assert (name in report, value in report) == (True, True), report
    assert value in str(after[(key[0], value) if value == "Glue 5" else key]), report


@pytest.mark.parametrize(
    ("title", "section", "spell"),
    [
        (HEALER, "Rune spells", "Harmony"),
        ("Storm warrior", "Spirit magic", "Mobility"),
        ("Berserker", "Spirit magic", "Strength"),
    ],
)
async def test_deleting_a_spell_leaves_the_ability_of_its_name(table, title, section, spell):
    await start(table, title)
    before = stored(table)
    assert f"{spell} is removed" in await without(table.ann, section, spell)
    assert differing(before, stored(table)) == {(FIELDS[section], spell)}


async def test_the_command_asks_which_of_two_entries_is_meant(table):
    await start(table, HEALER)
    before = stored(table)
    both = ["Harmony (Rune)", "Harmony (Rune spells)"]
    assert await table.ann.suggestions("character remove", "what", "harmo") == both
    await table.ann("character remove", what="harmony", refused=" or ".join(both))
    await table.ann("character remove", what=both[1])
    assert differing(before, stored(table)) == {("rune_spells", "Harmony")}


@pytest.mark.parametrize(
    ("section", "line", "why"),
    [
        ("Skills", "Harmony: 30", "means the Rune Harmony"),
        ("Skills", "Strength: 30", "means the characteristic STR"),
        ("Passions", "Dodge: 30", "means the skill Dodge"),
        ("Runes", "Life: 30", "another name for Fertility"),
        ("Skills", "Reputation: 30", "Reputation is changed with"),
        ("Hit points", "Dodge: 30", "No value in this part"),
        ("Cult, MP", "Hit points: 30", "No value in this part"),
    ],
)
async def test_a_new_line_reaches_no_other_line(table, section, line, why):
    await start(table, HEALER)
    form = await opened(table.ann, section)
    await table.ann.fill(form, f"{text_of(form)}\n{line}", refused=why)


async def test_a_deleted_weapon_is_not_listed_or_used_until_it_is_written_again(table):
    await start(table, SWORD)
    await table.character(table.bob, "Bran", {"Dagger": 50})
    await without(table.ann, "Weapons", "Large Shield")
    await without(table.ann, "Weapons", "Broadsword")
    assert sheet(table)["skills"]["Broadsword"] == 90
    assert "Broadsword 90:" not in await table.ann("character show")
    assert text_of(await opened(table.ann, "Weapons")).partition(":")[0] == "Dagger"
    offered = await table.ann.suggestions("attack", "weapon")
    assert not [each for each in offered if "Broadsword" in each or "Shield" in each]
    await table.ann("attack", weapon="broadsword", refused="struck off the sheet")
    blow = await table.bob("attack", weapon="Dagger", target="Orla", dice=[40])
    choices = " ".join(blow.buttons + blow.options)
    assert ("Dagger" in choices, "Broadsword" in choices, "Shield" in choices) == (
        True,
        False,
        False,
    )
    await edit(table.ann, "Weapons", "Dagger", "Broadsword: 90%\nDagger")
    assert "Broadsword 90: 1D8+1+1D4" in await table.ann("character show")


async def test_a_weapon_that_only_a_skill_gives_can_be_deleted_too(table):
    await table.character(table.ann, "Orla", {"Broadsword": 60})
    assert "The weapon Broadsword is removed" in await without(table.ann, "Weapons", "Broadsword")
    assert "Broadsword 60:" not in await table.ann("character show")


async def test_deleting_a_skill_tells_what_becomes_of_its_weapon(table):
    await start(table, SWORD)
    assert "The weapon Dagger stays, at 15%" in await without(table.ann, "Skills", "Dagger")


@pytest.mark.parametrize(
    ("section", "old", "by_the_gm", "by_the_player"),
    [
        ("Skills", "Scan: 50", "Scan: 20", "Scan: 55"),
        ("Skills", "Scan: 50", "Scan: 20", ""),
        ("Skills", "Scan: 50", "", "Scan: 55"),
        ("Skills", "Scan: 50", "Scan: 50\nSing: 5", "Scan: 50\nSing: 90"),
        ("Weapons", "12 HP", "4 HP", "14 HP"),
        ("Spirit magic", "Bladesharp 4", "Bladesharp 2", "Bladesharp 5"),
        ("Description", "", "Tall.", "Short."),
    ],
)
async def test_a_stale_form_does_not_overwrite(table, section, old, by_the_gm, by_the_player):
    await start(table, SWORD)
    stale = await opened(table.ann, section)
    fresh = await opened(table.gm, section, character="Orla")
    await table.gm.fill(fresh, text_of(fresh).replace(old, by_the_gm))
    typed = text_of(stale).replace(old, by_the_player)
    refusal = await table.ann.fill(stale, typed, refused="has been changed since this form")
    assert text_of(await table.ann.click(refusal, "Back to the form")) == typed


@pytest.mark.parametrize(
    ("section", "value", "lines", "why"),
    [
        ("Weapons", ": 50%", 250, "can have 50 lines, and that would make 250"),
        ("Hit locations", ": 1-2", 250, "can have 20 lines"),
        ("Saved rolls", ": 1D6", 250, "can have 100 lines"),
        ("Skills", ": 50", 101, "can add or change 100 lines"),
        ("Geases", "", 101, "can add or change 100 lines"),
    ],
)
async def test_too_many_lines_are_refused_before_any_is_read(table, section, value, lines, why):
    await table.character(table.ann, "Orla")
    typed = "\n".join(f"{word}{value}" for word in WORDS[:lines])
    await table.ann.fill(await opened(table.ann, section), typed, refused=why)


async def test_the_largest_edits_are_made(table):
    await table.character(table.ann, "Orla")
    for section, lines in (("Weapons", 50), ("Passions", 100)):
        typed = "\n".join(f"{section[0]}{word}: 50%" for word in WORDS[:lines])
        await table.ann.fill(await opened(table.ann, section), typed)
        assert len(sheet(table)[section.lower()]) == lines


async def test_a_sheet_shows_only_what_its_characteristics_give(table):
    await table.ann("character import", file=("a.txt", b"Orla\nSTR 8 CON 12 POW 10 CHA 9"))
    shown = await table.ann("character show")
    assert ("12 hit points" in shown, "Damage bonus" in shown, " rank" in shown) == (
        True,
        False,
        False,
    )
    assert text_of(await opened(table.ann, "Hit points")).splitlines() == [
        "Hit points: 12",
        "Healing rate: 2",
        "Natural armour: 0",
        "Worn armour: 0",
    ]


async def test_a_csv_export_and_import_leaves_mastery_following_pow(table):
    await start(table, SWORD)
    await without(table.ann, "Weapons", "Large Shield")
    before = sheet(table)
    (data,) = (await (await table.ann("character export", format="csv")).files()).values()
    await table.bob("character import", file=("a.csv", data), name="Bran")
    assert table.record("character", "Bran")["sheet"] == before
    await table.bob("character set", ability="POW", value="18")
    assert "Mastery 18" in await table.bob("character show")
