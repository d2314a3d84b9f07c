"""Starters, and editing a sheet as text."""

import pytest

from rules.sheets.starters import starters
from tests.support import forms


@pytest.fixture
async def orla(table):
    await table.character(table.ann, "Orla", {"Air": 80, "Earth": 30, "Listen": 50})
    return table


async def opened(person, section, **options):
    sheet = await person("character show", **options)
    return await person.click(await person.click(sheet, "Edit"), section)


def text_of(form):
    (box,) = forms.boxes(form.result.modal).values()
    return box.get("value", "")


def sheet(table):
    return table.record("character", "Orla")["sheet"]


async def test_every_starter_makes_a_hero_and_one_undo_takes_it_back(table):
    games = [each.game for each in starters()]
    assert [games.count(each) for each in ("", "Hero Wars", "Will and force")] == [8, 2, 2]
    form = await table.ann.click(await table.ann("play"), "Make a character")
    assert len(forms.labels(forms.boxes(form.result.modal)["start_from"])) == 8 + 1
    for game in ("Hero Wars", "Will and force"):
        await table.gm("campaign games", game=game, enabled=True)
    before = table.state()
    for starter in starters():
        card = await table.ann.do(await table.ann("play"), "Make", start=starter.title, name="Orla")
        first = starter.sections.get("Skills") or starter.sections["Hero Wars ratings"]
        assert first.splitlines()[0].replace(":", "").partition(",")[0] in card
        assert "enters the campaign" in await table.ann("log")
        await table.ann("undo")
        assert table.state() == before


async def test_only_changed_lines_apply_even_after_a_restart(orla):
    form = await opened(orla.ann, "Runes")
    assert text_of(form) == "Air: 80\nEarth: 30"
    await orla.gm("character set", ability="Air", value="20", character="Orla")
    await orla.gm("character set", ability="Water", value="15", character="Orla")
    await orla.restart()
    card = await orla.ann.fill(form, "air 80\n\nFire 45%")
    assert sheet(orla)["runes"] == {"Air": 20, "Water": 15, "Fire": 45}
    assert sheet(orla)["skills"] == {"Listen": 50}
    assert ("Earth is removed" in card, "New Rune: Fire 45" in card) == (True, True)


async def test_a_bad_line_changes_nothing_and_the_text_is_not_lost(orla):
    typed = "Listen: 60\nDodge"
    refusal = await orla.ann.fill(await opened(orla.ann, "Skills"), typed, refused="“Dodge” needs")
    again = await orla.ann.click(refusal, "Back to the form")
    assert text_of(again) == typed
    await orla.ann.fill(again, f"{typed} 40")
    assert sheet(orla)["skills"] == {"Listen": 60, "Dodge": 40}


async def test_what_a_form_has_no_room_for_stays(table):
    names = [f"Lore of the {a}{b} {'hill' * 8}" for a in "ABCDEFGHIJ" for b in "abcdefghijkl"]
    rows = "".join(f"{name},40\n" for name in names)
    await table.ann("character import", file=("a.csv", f"Name,Orla\nPOW,9\n{rows}".encode()))
    form = await opened(table.ann, "Skills, part 2")
    shown = len(text_of(form).splitlines())
    await table.ann.fill(form, "")
    assert 0 < len(sheet(table)["skills"]) == 120 - shown < 120


async def test_lines_that_allow_each_other_go_in_any_order(orla):
    await orla.gm("campaign games", game="Will and force", enabled=True)
    await orla.ann.fill(await opened(orla.ann, "Potentials"), "Fire: 14\nDark: 6\nWater: 6")
    assert orla.record("will.runes")["affinities"]["Fire"]["potential"] == 14
    await orla.ann.fill(await opened(orla.ann, "Cult, MP"), "MP: 18\nMaximum MP: 20\nDP: 10")
    assert "18/20" in await orla.ann("character show")


async def test_only_who_may_change_a_sheet_can_edit_it(orla):
    await orla.gm("campaign games", game="Will and force", enabled=True)
    shown = await orla.ann("character show", public=True)
    await orla.bob.click(shown, "Edit", refused="not your character")
    parts = (await orla.ann.click(shown, "Edit")).frozen()
    await orla.gm("will hide", character="Orla", traits=True)
    assert "Traits" not in (await orla.ann.click(shown, "Edit")).buttons
    await orla.ann.click(parts, "Traits", refused="hidden")
    form = await orla.ann.click(parts, "Runes")
    await orla.cross(orla.ann)
    await orla.ann.fill(form, "Air 99", refused="on a quest")


async def test_a_wound_stays_on_the_sheet_until_it_is_struck_out(orla):
    await orla.cross(orla.ann)
    zero = (await orla.gm("quest damage", character="Orla", amount="10")).last
    await orla.ann.click(zero, "Roll", dice=[90, 17])
    await orla.gm("quest end")
    assert "Wound from The Test of Winds, 1625: Air 80 → 60" in await orla.ann("character show")
    await orla.ann.fill(await opened(orla.ann, "Wounds"), "")
    assert sheet(orla)["wounds"] == []


async def test_a_fighters_arms_are_kept_for_the_next_fight(orla):
    fight = await orla.gm("pulse start")
    arms = {"attack": "Listen", "sr": "7", "weapon": "1D6", "armour": 3}
    await orla.ann.do(fight, "Join", "Choose arms", **arms)
    await orla.gm.click(fight, "GM: end the fight")
    await orla.ann.click(await orla.gm("pulse start"), "Join")
    first, second = (each["fighters"][0] for each in orla.records("will.fight"))
    assert (second, second["armour"], second["weapon"]) == (first, 3, "1D6")


async def test_our_own_trait_packages_are_marked(table):
    gods = await table.ann("trait gods")
    assert all(f"{god} (house rule)" in gods for god in ("Orlanth", "Ernalda", "Humakt"))
    assert "Aldrya (house rule)" not in gods


async def test_a_starter_has_weapons_and_armour(table):
    card = await table.ann.do(await table.ann("play"), "Make", start="Sword of Humakt", name="Orla")
    assert "Broadsword 90: 1D8+1+1D4, SR 6, 12 HP" in card
    assert "Head (19–20): 6 HP, armour 5" in card
    assert "Left Arm (16–18): 5 HP, armour 3" in card


async def test_weapons_are_edited_as_lines(orla):
    typed = "Broadsword 60%\nOld pike: 45%, 2d6+DB, SR: 1, impaling"
    await orla.ann.fill(await opened(orla.ann, "Weapons"), typed)
    form = await opened(orla.ann, "Weapons")
    assert text_of(form) == (
        "Broadsword: 60%, 1D8+1, SR 7, 12 HP, slashing\nOld pike: 45%, 2D6, SR 1, 8 HP, impaling"
    )
    await orla.ann.fill(form, "Broadsword: 60% 7 sharp", refused="can't read “7 sharp”")
    await orla.ann.fill(await opened(orla.ann, "Weapons"), "Old pike: 50%, 2D6")
    await orla.ann("character set", ability="STR", value="18")
    assert [each["name"] for each in sheet(orla)["weapons"]] == ["Old pike"]
    assert "Old pike 50: 2D6+1D4" in await orla.ann("character show")


async def test_the_body_is_edited_and_a_deleted_line_follows_the_rules_again(orla):
    form = await opened(orla.ann, "Hit points")
    await orla.ann.fill(form, text_of(form).replace("points: 10", "points: 18"))
    await orla.ann.fill(await opened(orla.ann, "Cult, MP"), "Reputation 7")
    form = await opened(orla.ann, "Hit locations")
    typed = text_of(form).replace("1–4", "3–4").replace("20, armour 0", "20, armour 4")
    await orla.ann.fill(form, f"Tail: 1-2, 2 HP\n{typed}")
    shown = await orla.ann("character show")
    for line in ("Tail (1–2): 2 HP", "Right Leg (3–4): 6 HP", "Head (19–20): 6 HP, armour 4"):
        assert line in shown
    assert "Reputation 7" in await orla.ann("roll", what="reputation", dice=[50])
    await orla.ann.fill(await opened(orla.ann, "Hit points"), "")
    assert "10 hit points" in await orla.ann("character show")


async def test_a_description_is_one_text_and_stays_text(orla):
    typed = "Tall: *very*.\n\nOwes @everyone 3 cows."
    await orla.ann.fill(await opened(orla.ann, "Description"), typed)
    assert text_of(await opened(orla.ann, "Description")) == sheet(orla)["description"] == typed
    assert "Tall: *very*." in await orla.ann("character show")
