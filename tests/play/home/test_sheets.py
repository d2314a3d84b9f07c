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
