"""An edit tells all that it does and doesn't do, and a list holds only those who are in play."""

import pytest

from tests.play.play_menu.test_sheet_edits import edit, without
from tests.play.play_menu.test_sheets import opened, sheet, text_of
from tests.support import forms


@pytest.mark.parametrize("typed", [True, False])
async def test_a_weapon_stays_when_its_skill_is_removed(table, typed):
    await table.character(table.ann, "Orla", {"Broadsword": 80})
    if typed:
        card = await table.ann("character remove", what="Broadsword")
    else:
        card = await without(table.ann, "Skills", "Broadsword")
    assert "Broadsword is removed. The weapon Broadsword stays, at 10%" in card
    assert "Broadsword: 10%" in text_of(await opened(table.ann, "Weapons"))
    await table.ann("undo")
    assert "Broadsword: 80%" in text_of(await opened(table.ann, "Weapons"))


async def test_a_deleted_characteristic_is_said_to_stay(table):
    await table.character(table.ann, "Orla", {"CON": 12})
    assert "CON can't be removed" in await without(table.ann, "Characteristics", "CON")
    card = await edit(table.ann, "Characteristics", "CON: 12\nSIZ: 10", "SIZ: 15")
    assert "SIZ 10 → 15" in card
    assert "CON can't be removed" in card
    assert sheet(table)["characteristics"]["CON"] == 12


@pytest.mark.parametrize("retyped", ["Protection x2", "protection II", "Protection (2 pts)"])
async def test_a_spell_that_is_spelt_another_way_is_no_change(table, retyped):
    await table.character(table.ann, "Orla")
    await table.ann.fill(await opened(table.ann, "Spirit magic"), "Protection 2")
    assert "Nothing is changed" in await edit(table.ann, "Spirit magic", "Protection 2", retyped)
    await edit(table.ann, "Spirit magic", "Protection 2", "Protection x3")
    assert sheet(table)["spirit_magic"] == ["Protection 3"]


async def test_wounds_with_no_hit_points_read_as_damage(table):
    text = b"STR 10 SIZ 11 DEX 12 INT 13 POW 14 CHA 15\nSkills: Listen 40%"
    await table.bob("character import", file=("erna.txt", text), name="Erna")
    wounds = await table.gm("heal", target="Erna")
    await table.gm.do(wounds, "Deal damage", damage="8", location="Left Leg")
    card = await table.bob("character show")
    assert "8 damage to heal (no hit points on the sheet)\nLeft Leg (8 damage)" in card


@pytest.mark.parametrize("status", ["retired", "lost", "dead"])
async def test_only_those_in_play_are_offered_to_act_or_be_acted_on(table, status):
    gm = table.gm
    for player, name in ((table.ann, "Orla"), (table.bob, "Bran"), (table.cat, "Aldrith")):
        await table.character(player, name, {"Broadsword": 50})
    await gm("character status", character="Aldrith", status=status)
    for command, option in (
        ("attack", "target"),
        ("attack", "character"),
        ("heal", "target"),
        ("spell cast", "target"),
        ("hero set", "character"),
    ):
        assert await gm.suggestions(command, option) == ["Bran", "Orla"], command
    assert (await gm("heal")).options == ["Bran", "Orla"]
    for command in ("character status", "character show", "character export", "log"):
        assert "Aldrith" in await gm.suggestions(command, "character"), command
    form = await gm.click(await gm.click(await gm("play"), "Characters"), "Mark as dead")
    assert "Aldrith" in forms.labels(forms.boxes(form.result.modal)["character"])
