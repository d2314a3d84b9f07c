import pytest

from tests.support import forms

SPELLINGS = ["Bladesharp II", "Bladesharp x2", "Bladesharp (2 pts)", "Bladesharp 2"]


@pytest.fixture
async def questing(table):
    await table.character(table.ann, "Orla", {"Air": 80, "Climb": 50})
    await table.cross(table.ann)


pytestmark = pytest.mark.usefixtures("questing")


def amounts(holder):
    return [(each["effect"], each["amount"]) for each in holder["spells"]["each"]]


@pytest.mark.parametrize("name", SPELLINGS)
async def test_a_spell_works_in_the_god_time_however_its_points_are_written(table, name):
    card = await table.ann("spell cast", name=name, pay="own MP", dice=[30])
    assert "costs 2 MP" in card
    assert amounts(table.record("enchanted")) == [("damage", 2)]
    await table.gm("opponent add", name="Troll")
    await table.gm("spell opponent", caster="Troll", name=name, magic="spirit magic", dice=[20])
    assert amounts(table.record("opponent")) == [("damage", 2)]


async def test_two_spellings_of_a_spell_do_not_stack(table):
    on_air = {"effect": "a skill, applied to a Rune", "ability": "Air"}
    for points in ("II", "x1"):
        await table.ann("spell cast", name=f"Bladesharp {points}", pay="own MP", dice=[30])
        await table.ann("spell cast", name=f"Gust {points}", pay="own MP", **on_air, dice=[30])
    assert amounts(table.record("enchanted")) == [("damage", 1)]
    assert [each["amount"] for each in table.record("boosts")["boosts"]] == [1]
    await table.gm("spell end", target="Orla", name="Bladesharp")
    assert amounts(table.record("enchanted")) == []


async def test_the_form_asks_for_the_ability_that_an_effect_needs(table):
    """With this many abilities, the first form has no room for their list."""
    skills = {f"Craft ({letter * 3})": 30 for letter in "abcdefghijklmnopqrst"}
    await table.character(table.bob, "Bran", {"Climb": 50, **skills})
    await table.bob("character add", to="spirit magic", name="Sure Foot 2")
    page = await table.bob.click(await table.bob("play"), "Rolls and spells")
    opened = await table.bob.click(page, "Cast any spell, in a form")
    assert "ability" not in forms.boxes(opened.result.modal)
    abilities = await table.bob.fill(opened, name="Sure Foot", effect="a skill")
    card = await table.bob.click(abilities, "Climb", dice=[30])
    assert "Bran is under Sure Foot 2: +10 on Climb" in card.last
