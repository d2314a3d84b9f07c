"""What comes back, and what Hero Points buy, in the God Time and outside it."""

import pytest

from rules.dice import Dice
from rules.heroquest import wounds
from rules.sheets.sheet import Sheet, Vital


def mp(table):
    sheet = table.record("character", "Orla")["sheet"]
    return sheet["characteristics"]["POW"] if sheet["mp"] is None else sheet["mp"]


@pytest.mark.parametrize(("kind", "left"), [("This World", 15), ("Other World", 10)])
async def test_days_bring_mp_back_only_outside_the_god_time(heroes, kind, left):
    await heroes.cross(heroes.ann, kind=kind)
    await heroes.gm("quest damage", character="Orla", amount="5", to="MP", ignore_armour=True)
    await heroes.gm("time advance", days=1)
    assert mp(heroes) == left


async def test_days_on_the_way_to_the_other_world_are_days_in_this_one(table, embark):
    await embark("kind: This World\nstations: [{name: The Door, days: 2, plane: God Time}]")
    await table.gm("quest damage", character="Orla", amount="5", to="MP", ignore_armour=True)
    await table.gm("myth go", station="The Door")
    assert mp(table) == 15


async def test_in_this_world_hero_points_pay_for_no_gods_spell(heroes):
    await heroes.gm("hero set", points=3, character="Orla")
    await heroes.cross(heroes.ann, kind="This World")
    await heroes.gm("figure assign", target="Orla", figure="Orlanth")
    spell = {"name": "Shield", "pay": "Hero Points"}
    await heroes.ann("spell cast", **spell, refused="pay only for gifts")
    await heroes.gm("quest otherworld")
    assert "Orla casts Shield" in await heroes.ann("spell cast", **spell)


@pytest.fixture
async def hurt(heroes):
    """Orla has a wound of 5 in the God Time."""
    for name in ("CON", "SIZ"):
        await heroes.ann("character set", ability=name, value="14")
    card = await heroes.gm("heal", target="Orla")
    await heroes.gm.do(card, "Deal damage", damage="5")
    await heroes.cross(heroes.ann)
    return heroes


def damage(table):
    hurts = (hurt for each in table.records("injuries") for hurt in each["hurts"])
    return sum(wound["damage"] for hurt in hurts for wound in hurt["wounds"])


@pytest.mark.parametrize(("rest", "left"), [("short", 2), ("long", 0)])
async def test_a_rest_in_the_god_time_heals_wounds(hurt, rest, left):
    assert f"Orla heals by {5 - left}" in await hurt.gm("quest scene", title="A tree", rest=rest)
    assert damage(hurt) == left
    await hurt.gm.undo()
    assert damage(hurt) == 5


async def test_a_bare_heal_in_the_god_time_shows_who_is_hurt(hurt):
    card = await hurt.ann("heal")
    assert "Nobody is hurt" not in card
    assert "Orla" in card
    assert "only a rest heals wounds" in card
    assert not any(each.startswith("First Aid") for each in card.buttons)


class Loaded:
    def __init__(self, *faces):
        self.faces = list(faces)

    def randint(self, least, most):
        return self.faces.pop(0)


def test_one_point_of_rune_magic_is_no_plural():
    sheet = Sheet(rune_points=3, max_rune_points=3)
    assert wounds.roll_harm(sheet, Vital.MP, Dice(Loaded(11, 2))).text.endswith("3 → 1 point")
