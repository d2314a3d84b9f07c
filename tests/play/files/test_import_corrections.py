"""What an import is not sure of, and what it does with a write-up or a sheet stored earlier."""

from pathlib import Path

from tests.support import forms

CASES = Path(__file__).parents[2] / "fixtures/sheets/cases"
TEXT = """Orla
STR 16 CON 12 SIZ 13 DEX 14 POW 12 CHA 10
Runes: Air 70%, Trade 40%
Spirit Magic: Heal 2, Zap (3, in a ring)
Skills: Scan 35+5%, Listen 50% -> 55%, Broadsword 60%
Weapons: Broadsword 7 65% 1D8+1+1D4
"""
FILE = ("orla.txt", TEXT.encode())


def case(name):
    return name, (CASES / name).read_bytes()


def lines_of(form):
    return forms.boxes(form.result.modal)["lines"]["value"].splitlines()


def sheet(table):
    return table.record("character", "Orla")["sheet"]


async def test_doubtful_lines_are_shown_and_corrected_after_a_restart_and_it_can_be_undone(table):
    card = (await table.ann("character import", file=FILE)).card("not sure of 5 lines")
    assert all(line in card for line in ("Skills: Scan 35+5%", "It is no Rune that I know."))
    assert sheet(table)["skills"] == {"Broadsword": 60}
    before = table.state()
    await table.restart()
    await table.bob.click(card, "Correct", refused="not your character")
    form = await table.ann.click(card, "Correct")
    assert lines_of(form)[0] == "Runes: Trade 40%"

    typed = "Runes: Trade 40%\nSpirit Magic: Zap 3\nSkills: Scan 40%\nSkills: Listen 5 0\n"
    result = await table.ann.fill(form, typed + "Weapons: Broadsword 65% 1D8+1+1D4 SR 7")
    assert "Scan 40 (new)" in result
    assert (sheet(table)["runes"], sheet(table)["spirit_magic"]) == (
        {"Air": 70},
        ["Heal 2", "Zap 3"],
    )
    shown = await table.ann("character show")
    assert "Broadsword 65: 1D8+1+1D4, SR 7" in shown
    again = await table.ann.click(shown, "Correct the import")
    assert lines_of(again) == ["Skills: Listen 5 0", "Runes: Trade 40%"]
    await table.ann("undo")
    assert table.state() == before


async def test_a_line_can_be_taken_as_it_is_and_the_rest_left_out(table):
    card = (await table.ann("character import", file=FILE)).card("not sure")
    form = await table.ann.click(card, "Correct")
    await table.ann.fill(form, "Hero Points: 9", refused="the GM's to give")
    form = await table.ann.click(card, "Correct")
    await table.ann.fill(form, lines="Runes: Trade 40%", also="Read the unchanged")
    assert sheet(table)["runes"] == {"Air": 70, "Trade": 40}
    assert "Correct the import" not in (await table.ann("character show")).buttons
    await table.ann.click(card, "Correct", refused="no lines left")


async def test_the_doubts_of_a_hidden_character_are_the_gms_alone(table):
    reply = await table.gm("character import", file=FILE, gm_run=True)
    form = await table.gm.click(reply.card("not sure"), "Correct")
    assert all(card.private for card in reply.cards)
    assert (await table.gm.fill(form, "Skills: Scan 40%")).private
    assert "Scan" not in await table.ann("log")


async def test_a_write_up_becomes_ratings_and_so_do_its_corrections(table):
    name, data = case("hero-wars.txt")
    reply = await table.ann("character import", file=(name, data + b"\nFlaws: Greedy lots"))
    card = reply.card("turns Hero Wars on")
    assert "Spear Fighting 5w2, Climb 17, Proud 3w, Swim 19, Sing 2w" in reply
    await table.ann.fill(await table.ann.click(card, "Correct"), "Flaws: Greedy 13")
    assert "Flaws: Greedy 13" in await table.ann("character show")
    assert table.record("character")["sheet"]["skills"] == {}


async def test_a_spell_is_cast_for_the_points_that_the_import_read(table):
    await table.ann("character import", file=case("spell-points.txt"))
    await table.ann("spell cast", name="Protection", dice=[50])
    assert table.record("character")["sheet"]["mp"] == 16 - 4


async def test_an_earlier_sheet_has_derived_values_and_importing_again_fills_in_the_rest(table):
    old = Path(__file__).parents[2] / "fixtures/format-1/character.json"
    shown = await table.gm("character import", file=("a.json", old.read_bytes()))
    assert all(each in shown for each in ("14 hit points", "Broadsword 60: 1D8+1+1D4, SR 6"))
    await table.gm("character set", ability="Hit points", value="30")
    newer = b"Yrsa\nSTR 14 CON 13 SIZ 13 POW 15 HP 14\nHead 4/5\nBroadsword 70% 1D8+2+1D4"
    await table.gm.click(await table.gm("character import", file=("a.txt", newer)), "Update")
    shown = await table.gm("character show")
    for each in ("14 hit points", "Head (19–20): 5 HP, armour 4", "Broadsword 70: 1D8+2+1D4"):
        assert each in shown
    assert "Broadsword 70" in await table.gm("roll", what="broadsword", dice=[50])


async def test_a_name_is_rolled_and_suggested_as_it_is_said(table):
    await table.ann("character import", file=case("comma-in-name.txt"))
    for said, chance in (("Large Shield", 50), ("Dagger, Throwing", 35), ("Dagger", 60)):
        assert f" {chance}%" in await table.ann("roll", what=said, dice=[90])
    assert "Shield, Large" in await table.ann.suggestions("roll", "what", "large sh")


async def test_lines_that_wait_travel_with_an_export(table):
    await table.ann("character import", file=FILE)
    (file,) = (await (await table.ann("character export")).files()).items()
    reply = await table.bob("character import", file=file, name="Twin")
    assert len(lines_of(await table.bob.click(reply.card("From the import"), "Correct"))) == 5
