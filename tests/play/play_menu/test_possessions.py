"""Possessions are listed, imported and handed over, and Reputation rises by dice."""

import pytest

from rules.sheets import readers
from tests.support.driver import shared_file

SHEET = "Orla\nSTR 12 POW 14\nRunes: Air 80%\n"


def owned(text):
    (reading,) = readers.read_text(SHEET + text, None)
    assert not reading.doubts
    return reading.parts.get("possessions", {}).get("counts", {})


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("Treasures: 1,200 L, 3 cows, a horse.", {"Lunars": 1_200, "Cows": 3, "Horse": 1}),
        ("Ransom: 500L", {"Ransom": 500}),
        ("Ransom: 20 cows", {"Ransom in cows": 20}),
        ("Move 8 Ransom 1,000 L", {"Ransom": 1_000}),
        ("Coins: 45", {"Coins": 45}),
        ("Equipment:\n- Arrows x20\n- Torches (3)", {"Arrows": 20, "Torches": 3}),
        ("Gear: 15 m rope, 2H spear", {"15 m rope": 1, "2H spear": 1}),
        ("Treasure: none", {}),
    ],
)
def test_a_stat_blocks_possessions_are_kept(text, counts):
    assert owned(text) == counts


def test_foundrys_gear_is_kept():
    (reading,) = readers.read_file(
        shared_file("sheets/foundry-2023-adventurer.json"), "a.json", None, None
    )
    counts = {"Demo Bag": 1, "Demo Coins": 10, "Demo Food Rations": 5}
    assert reading.parts["possessions"]["counts"] == counts


@pytest.fixture
async def orla(table):
    text = SHEET + "Treasures: 12 cattle, a horse"
    await table.ann("character import", file=("a.txt", text.encode()))
    await table.character(table.bob, "Bran")
    return table


async def edit(person, text, **options):
    sheet = await person("character show")
    return await person.do(sheet, "Edit", "Possessions", possessions=text, **options)


async def give(person, **boxes):
    return await person.do(await person("play"), "Characters", "Hand something over", **boxes)


async def test_they_are_edited_as_text_and_never_rolled(orla):
    assert "Cattle ×12, Horse" in await orla.ann("character show")
    told = await edit(orla.ann, "Cattle: +3\nLunars: 1,500")
    assert all(each in told for each in ("12 → 15", "Horse is removed", "New: Lunars ×1,500"))
    await edit(orla.ann, "Cattle: -16\nLunars: 1500", refused="only 15")
    await orla.ann("roll", what="Cattle", refused="Cattle")


async def test_some_are_handed_over_and_that_is_undone(orla):
    await give(orla.ann, what="Cattle", how_many="13", to_whom="Bran", refused="from 1 to 12")
    told = await give(orla.ann, what="Cattle", how_many="5", to_whom="Bran")
    assert "Orla hands Cattle ×5 to Bran" in told
    assert [each["counts"]["Cattle"] for each in orla.records("possessions")] == [7, 5]
    await orla.ann.undo()
    assert orla.record("possessions")["counts"] == {"Cattle": 12, "Horse": 1}


@pytest.mark.parametrize("kind", ["csv", "json"])
async def test_an_export_carries_them(orla, kind):
    await edit(orla.ann, "Cattle: 12\n3 bells, cracked: 2")
    (file,) = (await (await orla.ann("character export", format=kind)).files()).items()
    await orla.cat("character import", file=file, name="Twin")
    first, twin = orla.records("possessions")
    assert first["counts"] == twin["counts"] == {"Cattle": 12, "3 bells, cracked": 2}


async def test_a_newer_sheet_changes_the_counts_that_it_gives(orla):
    newer = ("a.txt", f"{SHEET}Treasures: 9 cattle".encode())
    await orla.ann.click(await orla.ann("character import", file=newer), "Update")
    assert orla.record("possessions")["counts"] == {"Cattle": 9, "Horse": 1}


async def test_reputation_rises_by_dice(orla):
    await orla.ann("character set", ability="Reputation", value="5")
    path = ("Characters", "Raise Reputation")
    told = await orla.ann.do(await orla.ann("play"), *path, by="2D6", dice=[3, 4])
    assert "rises from 5 to 12" in told
    assert "Reputation 12" in await orla.ann("character show")
