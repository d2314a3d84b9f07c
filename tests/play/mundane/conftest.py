import json

import pytest

from rules.sheets.sheet import Sheet


def stats(*values):
    return dict(zip(("STR", "CON", "SIZ", "DEX", "POW", "INT", "CHA"), values, strict=True))


SHEETS = {
    "Ulfar": {
        "characteristics": stats(14, 11, 11, 10, 12, 13, 13),
        "runes": {"Air": 80, "Movement": 80, "Stasis": 20},
        "skills": {"Broadsword": 60, "Worship (Orlanth)": 35, "First Aid": 50, "Sing": 60},
        "weapons": [
            {"name": "Broadsword", "chance": 65},
            {"name": "1H Battle Axe", "chance": 70},
            {"name": "Javelin", "chance": 70},
        ],
        "worn_armour": 1,
        "spirit_magic": ["Bladesharp 2", "Protection 1", "Heal 2", "Mobility"],
        "rune_spells": ["All common Rune spells", "Shield", "True Sword"],
        "rune_points": 5,
        "max_rune_points": 5,
    },
    "Kara": {
        "characteristics": stats(16, 13, 17, 13, 17, 10, 10),
        "runes": {"Earth": 70},
        "skills": {"Heavy Mace": 60, "Medium Shield": 80},
        "worn_armour": 2,
        "rune_spells": ["Shield"],
        "rune_points": 1,
        "max_rune_points": 1,
    },
}
"""Two characters with the numbers of the rules' examples."""


@pytest.fixture
def enter(table):
    async def enter(person, name, **changes):
        """Import a sheet. The GM's is their own to run."""
        sheet = Sheet.model_validate(SHEETS.get(name, {}) | changes).model_dump(mode="json")
        file = {"format": "godtime-character", "version": 1, "name": name, "sheet": sheet}
        hidden = {"gm_run": True} if person is table.gm else {}
        await person("character import", file=("a.json", json.dumps(file).encode()), **hidden)

    return enter


@pytest.fixture
async def band(table, enter):
    """Ann plays Ulfar, and Bob plays Kara."""
    await enter(table.ann, "Ulfar")
    await enter(table.bob, "Kara")
    return table


@pytest.fixture
def hurt(table):
    async def hurt(name, damage, location="None"):
        """The GM deals damage that ignores armour."""
        card = await table.gm("heal", target=name)
        given = {"damage": damage, "location": location, "armour": "Ignore"}
        return await table.gm.do(card, "Deal damage", **given)

    return hurt


@pytest.fixture
def stand(table):
    async def stand(person, label):
        """Set a standing defence from /play or, for the GM, who chooses the foes' defences."""
        path = ("Fights and daily life", "Standing defence", label)
        return await person.do(await person("play"), *path)

    return stand


@pytest.fixture
async def gm_defends(band, stand):
    """The GM has asked to choose each defence of their characters."""
    await stand(band.gm, "GM: Ask me")


@pytest.fixture
async def four(table, enter):
    """Four heroes of 14 HP and armour 4, whose swords strike at rank 7. Each is their player's."""
    table.dan = table.seat("dan")
    arms = [{"name": "Broadsword", "chance": 60}, {"name": "Medium Shield", "chance": 50}]
    heroes = {"Asta": table.ann, "Bran": table.bob, "Cyn": table.cat, "Dag": table.dan}
    for name, player in heroes.items():
        sheet = {"characteristics": stats(12, 14, 12, 10, 12, 12, 12), "worn_armour": 4}
        await enter(player, name, **sheet, weapons=arms, spirit_magic=["Disruption"])
    return heroes


@pytest.fixture
def face(table):
    async def face(kind, number=1, other=None, others=1):
        """The GM starts a skirmish with foes from the list."""
        boxes = {"foes": kind, "how_many": number}
        boxes |= {"with_them": other, "number_of": others} if other else {}
        path = ("Fights and daily life", "Fight foes from the list")
        return (await table.gm.do(await table.gm("play"), *path, **boxes)).last

    return face
