import re
from pathlib import Path

from bot.manual import spell_table
from rules.heroquest import pantheon
from rules.mundane.blows import Armament, Might
from rules.mundane.spells import RunningSpells
from rules.sheets.sheet import Sheet
from rules.sheets.spells import split
from rules.sheets.starters import starters
from rules.spells import catalogue

ROOT = Path(__file__).parents[3]


def test_the_manuals_table_is_up_to_date():
    assert (ROOT / spell_table.PAGE).read_text("utf-8") == spell_table.page()


def test_no_two_spells_share_a_name():
    keys = [key for row in catalogue.shipped() for key in row.keys]
    assert len(keys) == len(set(keys))


def test_every_ready_made_spell_has_its_cost_and_says_what_it_does():
    lists = [s.sections.get(e, "") for s in starters() for e in ("Rune spells", "Spirit magic")]
    for sheet in (ROOT / "bot/sandbox/sheets").glob("*.md"):
        lists += re.findall(r"(?:Rune Spells|Spirit Magic):\*\* (.*)", sheet.read_text("utf-8"))
    entries = [split(each) for text in lists for each in re.split("[\n,]", text) if each]
    assert len(entries) > 50
    for name, points in entries:
        row = catalogue.shipped_row(name)
        assert row.points, name
        assert row.does(), name
        assert points is None or row.points in (points, "n"), name


def test_every_gods_spell_says_what_it_does():
    spells = {name for god in pantheon.starters().values() for name in god.spells}
    assert [name for name in spells if not catalogue.shipped_row(name).does()] == []


def test_spells_as_format_2_stored_them_go_on_working():
    names = {"Bladesharp": 2, "Protection": 3, "Shield": 1, "True Sword": 1}
    stored = [{"name": n, "working": n, "points": p, "rounds": 5} for n, p in names.items()]
    narrated = {"name": "Befuddle", "working": None, "points": 1, "rounds": 1, "location": ""}
    running = RunningSpells.model_validate({"id": 1, "each": [*stored, narrated]})
    sword = Armament.of(Sheet().weapon("Broadsword"), running)
    assert (running.armour, sword.roll(Might.MAXIMUM, None).total) == (5, 4 * 9 + 2)
    assert [each.strength for each in running.each] == [2, 3, 2, 2, 1]
    assert [each.name for each in running.after_round().each] == list(names)
