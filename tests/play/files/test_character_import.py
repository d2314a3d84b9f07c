import json
from pathlib import Path

import pytest

from tests.support.driver import shared_file

YANNA = (Path(__file__).parents[2] / "fixtures/sheets/yanna.md").read_text()
FILE = ("yanna.md", YANNA.encode())
PARTY = ("party.csv", b"Name,POW,CHA,Air\nOrla,12,13,80%\nBran,9,11,35%\n")


async def exported(person, **options):
    (file,) = (await (await person("character export", **options)).files()).items()
    return file


def gifted(file):
    document = json.loads(file[1])
    document["hero"] |= {"points": 2, "maximum": 3}
    document["sheet"]["bonuses"] = [{"source": "Otter's Grace", "ability": "Swim", "amount": 20}]
    return file[0], json.dumps(document).encode()


async def test_a_file_makes_the_character_at_once_and_tells_what_it_skipped(table):
    before = table.state()
    reply = await table.ann("character import", file=("y.md", f"{YANNA}\nMove: 8".encode()))
    assert "Water 75" in reply
    report = reply.card("Read: 7 characteristics, 6 Runes, 2 Passions, 5 skills and 5 spells")
    assert ("Also 1 weapon" in report, "Not kept: Move" in report) == (True, True)
    assert table.record("character")["owner"] == table.ann.id
    assert "Boat 80" in await table.ann("roll", what="boat", dice=[50])
    await table.gm("undo")
    await table.gm("undo")
    assert table.state() == before


async def test_a_real_players_sheet(table):
    await table.ann("character import", file=("orstan.md", shared_file("sheets/orstan.md")))
    assert "Loyalty (White Bull) 60" in await table.ann("character show")


async def test_with_no_file_a_stat_block_is_pasted(table):
    form = await table.ann("character import")
    await table.restart()
    await table.ann.fill(form, YANNA, "")
    assert table.record("character", "Yanna Reedwalker")["sheet"]["runes"]["Beast"] == 55


async def test_importing_again_updates_and_keeps_what_was_won(table):
    await table.ann("character import", file=FILE)
    await table.gm("character import", file=gifted(await exported(table.ann)), name="Twin")
    await table.gm("character give", character="Twin", to=table.ann.member)
    newer = ("y.txt", YANNA.replace("Swim 65", "Swim 70").replace("Boat 80%, ", "").encode())

    card = await table.ann("character import", file=newer, name="twin")
    assert card.buttons == ["Update", "Import as a copy", "Cancel"]
    await table.bob.click(card, "Update", refused="someone else's")
    await table.restart()
    await table.ann.click(card, "Update")
    assert "Swim 65 → 70" in card
    sheet = await table.ann("character show", character="Twin")
    assert all(words in sheet for words in ("Swim 90", "Boat 80", "Hero Points 2 of 3"))
    assert len(table.records("character")) == 2


async def test_anothers_character_can_only_be_copied(table):
    await table.ann("character import", file=FILE)
    card = await table.bob("character import", file=FILE)
    assert card.buttons == ["Import as a copy", "Cancel"]
    await table.bob.click(card, "Import as a copy")
    assert table.record("character", "Yanna Reedwalker 2")["owner"] == table.bob.id


@pytest.mark.parametrize(("choice", "points", "swim"), [("Approve", 3, 85), ("Decline", 0, 65)])
async def test_a_players_hero_points_and_gifts_wait_for_the_gm(table, choice, points, swim):
    await table.bob("character import", file=FILE, name="Model")
    file = gifted(await exported(table.bob))
    card = (await table.ann("character import", file=file, name="Yanna")).card("Approve what")
    assert "Swim +20 from Otter's Grace" in card
    assert table.record("character", "Yanna")["hero"]["maximum"] == 0
    await table.ann.click(card, "Approve", refused="someone else's")
    await table.gm.click(card, choice)
    assert table.record("character", "Yanna")["hero"]["maximum"] == points
    assert f"Swim {swim}" in await table.ann("character show")


async def test_the_other_games_parts_travel_and_a_gift_needs_approval(table):
    await table.character(table.ann, "Orla", {"Air": 40})
    await table.gm("gift grant", name="Thunder Voice", power=20, character="Orla")
    await table.ann("gift allocate", gift="Thunder Voice", ability="Air")
    file, other = await exported(table.ann), table.elsewhere()
    await other.gm("campaign start", name="Prax")
    card = (await other.ann("character import", file=file)).card("Approve what")
    assert "Thunder Voice" not in await other.ann("character show")
    await other.gm.click(card, "Approve")
    assert await exported(other.ann) == file


async def test_a_file_cannot_put_a_character_on_a_quest(table):
    await table.character(table.ann, "Orla")
    document = json.loads((await exported(table.ann))[1])
    document["parts"] = {"quester": {"quest": 1, "temporary_points": 99}}
    file = ("a.json", json.dumps(document).encode())
    await table.bob("character import", file=file, name="Cheat", refused="not a part")


async def test_a_player_cannot_import_during_their_quest(table):
    await table.ann("character import", file=FILE)
    waiting = await table.ann("character import", file=FILE)
    await table.cross(table.ann)
    await table.ann("character import", file=FILE, refused="on a quest")
    await table.ann("character import", refused="on a quest")
    await table.ann.click(waiting, "Update", refused="on a quest")
    await table.gm.click(await table.gm("character import", file=FILE), "Update")


async def test_a_party_comes_whole_or_not_at_all(table):
    broken = ("party.csv", PARTY[1].replace(b"35%", b"3.5"))
    await table.gm("character import", file=broken, refused="row 3, Air is “3.5”")
    await table.character(table.ann, "Bran")
    card = await table.gm("character import", file=PARTY)
    assert len(table.records("character")) == 1
    await table.gm.click(card, "Update")
    assert table.record("character", "Bran")["owner"] == table.ann.id
    assert table.record("character", "Orla")["sheet"]["runes"] == {"Air": 80}


async def test_the_gms_own_characters_stay_hidden(table):
    await table.ann("character import", file=FILE, gm_run=True, refused="Only the GM")
    reply = await table.gm("character import", file=FILE, gm_run=True)
    assert all(card.private for card in reply.cards)
    assert (await table.gm("character import", file=FILE)).private
    assert "Yanna" not in await table.ann("log")
    await table.ann("character export", character="Yanna", refused="No character")


@pytest.mark.parametrize("form", ["json", "csv"])
async def test_an_export_is_the_same_sheet_elsewhere(table, form):
    await table.ann("character import", file=FILE)
    await table.ann("character save-roll", name="=spear", formula="1d6+1")
    await table.ann("character set", ability="MP", value="4")
    for what in ("Hit points", "Worn armour", "SIZ rank", "Stealth modifier"):
        await table.ann("character set", ability=what, value="9")
    await table.ann("character set", ability="Damage bonus", value="-1d4")
    await table.ann("character add", to="geases", name="Never cross a bridge, or eat fish")
    await table.bob("character export", character="Yanna", refused="not your character")
    file = await exported(table.ann, format=form)
    other = table.elsewhere()
    await other.gm("campaign start", name="Prax")
    await other.gm("character import", file=file)
    assert await exported(other.gm, format=form) == file


async def test_a_file_past_the_limit_is_refused_unread(table):
    await table.ann("character import", file=("a.txt", b" " * 5_000_000), refused="the limit is")


async def test_saved_rolls(table):
    ann = table.ann
    await table.character(ann, "Orla")
    card = await ann("character save-roll", name="axe", formula="1d8+2+1d4")
    assert "= 10" in await ann("roll", what="Axe", dice=[5, 3])
    assert "= 4" in await ann.click(card, "Roll it", dice=[1, 1])
    await ann("character save-roll", name="pow", formula="1d6", refused="is an ability")
    await ann("character save-roll", name="2d6", formula="1d6", refused="Choose a word")
    await table.bob("character forget-roll", name="axe", character="Orla", refused="not your")
    assert await ann.suggestions("character forget-roll", "name") == ["axe"]
    await ann("character forget-roll", name="axe")
    assert table.record("character")["sheet"]["saved_rolls"] == {}


async def test_letters_that_depend_on_the_code_page_are_never_guessed_silently(table):
    file = ("a.txt", "Michał\nPOW 12".encode("cp1250"))
    assert (await table.ann("character import", file=file)).card("Western European: “Micha³”")
    await table.ann("undo")
    reply = await table.ann("character import", file=file, alphabet="Central European")
    assert "Western" not in repr(reply)
    assert table.record("character")["name"] == "Michał"
