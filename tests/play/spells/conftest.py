import json

import pytest

from rules.mundane.injuries import Injuries
from rules.mundane.spells import RunningSpells
from rules.sheets.character import Character
from rules.sheets.sheet import Sheet
from rules.spells import catalogue
from rules.spells.rows import Magic

STATS = {"STR": 13, "CON": 12, "SIZ": 14, "DEX": 12, "POW": 12, "INT": 10, "CHA": 10}
"""13 hit points: 5 in the head, 6 in the chest and 4 in an arm. +1D4, and ranks 3 and 2."""
WEAPONS = ("Broadsword", "Heavy Mace", "1H Battle Axe", "Composite Bow", "Fist")


class Circle:
    """Ann's Ulfar has POW 16 and every spell with numbers. Bob's Kara and a Raider have POW 12."""

    def __init__(self, table):
        self.table, self.gm, self.ann, self.bob = table, table.gm, table.ann, table.bob

    async def enter(self, person, name, stats=(), **changes):
        given = {
            "characteristics": STATS | dict(stats),
            "runes": {"Air": 80},
            "skills": dict.fromkeys(WEAPONS, 60) | {"Dodge": 45},
            "rune_points": 9,
            "max_rune_points": 9,
        }
        sheet = Sheet.model_validate(given | changes).model_dump(mode="json")
        file = {"format": "godtime-character", "version": 1, "name": name, "sheet": sheet}
        hidden = {"gm_run": True} if person is self.gm else {}
        await person("character import", file=("a.json", json.dumps(file).encode()), **hidden)

    async def cast(self, spell, target=None, *dice, caster="Ulfar", **options):
        """Cast with a die of 30, and then some more dice. The GM can aim at anybody."""
        aim = {"target": target} if target else {}
        return await self.gm(
            "spell cast", name=spell, character=caster, dice=[30, *dice], **aim, **options
        )

    async def hurt(self, name, damage, location="None"):
        card = await self.gm("heal", target=name)
        await self.gm.do(card, "Deal damage", damage=damage, location=location, armour="Ignore")

    def character(self, name):
        return Character.model_validate(self.table.record("character", name))

    def sheet(self, name="Ulfar"):
        return self.character(name).sheet

    def _part(self, kind, name):
        who = self.character(name).id
        stored = map(kind.model_validate, self.table.records(kind.stored_as))
        return next((each for each in stored if each.id == who), kind(id=who))

    def running(self, name="Ulfar"):
        return self._part(RunningSpells, name)

    def under(self, name="Ulfar"):
        return [each.name for each in self.running(name).each]

    def wounds(self, name):
        return {each.location: each.damage for each in self._part(Injuries, name).hurts}


def spells_of(magic):
    return [each.name for each in catalogue.shipped() if each.magic is magic and each.points]


@pytest.fixture
async def circle(table):
    circle = Circle(table)
    known = {"spirit_magic": spells_of(Magic.SPIRIT), "rune_spells": spells_of(Magic.RUNE)}
    await circle.enter(table.ann, "Ulfar", {"POW": 16}, **known)
    await circle.enter(table.bob, "Kara", **known)
    await circle.enter(table.gm, "Raider", worn_armour=5, **known)
    return circle
