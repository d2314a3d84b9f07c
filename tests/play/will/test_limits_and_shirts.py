"""What runes, shirts and cults do outside the commands that set them."""

import pytest


@pytest.fixture
async def orla(table):
    await table.gm("campaign games", game="Will and force", enabled=True)
    await table.character(table.ann, "Orla", {"Broadsword": 90, "Climb": 90, "POW": 13})


pytestmark = pytest.mark.usefixtures("orla")
LIMITED = "90 − 40 over the limit of Death = 50"


async def test_death_limits_a_weapon_skill_wherever_it_is_rolled(table):
    ann = table.ann
    assert "limits weapon skills to 50" in await ann("rune set", rune="Death", potential=5)
    assert "Effect 10" in await ann("will task", skill="Broadsword", difficulty=0)
    assert "Effect 18" in await ann("will task", skill="Climb", difficulty=0)
    for card in (
        await ann("roll", what="Broadsword", dice=[60]),
        await ann("attack", weapon="Broadsword", dice=[60]),
    ):
        assert (LIMITED in card, "Failure" in card) == (True, True)
    await table.character(table.bob, "Bran")
    blow = await table.bob("attack", weapon="Fist", target="Orla", dice=[20])
    assert "Parry: Broadsword 50%" in blow.buttons


async def test_a_governed_skill_is_limited_in_a_d100_roll_on_either_scale(table):
    await table.ann("rune set", rune="Movement", potential=6)
    await table.ann("rune govern", skill="Climb", rune="Movement")
    assert "= 60" in await table.ann("roll", what="Climb", dice=[70])
    await table.gm("will options", scale="points")
    assert "= 30" in await table.ann("roll", what="Climb", dice=[70])


async def test_a_hidden_limit_counts_and_does_not_show(table):
    await table.ann("rune set", rune="Death", potential=5)
    await table.gm("will hide", character="Orla", runes=True)
    card = await table.ann("roll", what="Broadsword", dice=[60])
    assert ("Failure" in card, "50" in card.words, "Death" in card) == (True, False, False)
    assert LIMITED in await table.gm.click(card, "GM")


async def test_no_limit_holds_with_the_game_off_or_with_no_runes_set(table):
    await table.ann("character set", ability="Broadsword", value="130")
    assert "Broadsword 130%" in await table.ann("roll", what="Broadsword", dice=[60])
    await table.ann("rune set", rune="Death", potential=5)
    asked = await table.gm("campaign games", game="Will and force", enabled=False)
    await table.gm.click(asked, "Turn")
    assert "Broadsword 130%" in await table.ann("roll", what="Broadsword", dice=[60])


async def test_a_shirt_adds_to_every_struggle_of_pow(table):
    ann = table.ann
    await ann("wizardry shirt", points=3)
    assert "13 against 12" in await ann("resist", active="POW", passive=12, dice=[50])
    assert "10 + 3 shirt against 12) 55%" in await ann("wizardry contest", against=12, dice=[50])
    assert "shirt" not in await ann("roll", what="POW", dice=[50])
    assert "50 + 15 spirit shirt = 65" in await ann("roll", what="POW", against="40", dice=[60, 90])
    await table.character(table.bob, "Bran")
    curse = {"name": "Befuddle", "pay": "own MP", "target": "Orla", "hostile": True}
    card = await table.bob("spell cast", **curse, dice=[30])
    await ann.click(card, "Resist", dice=[36])
    assert "Bran, 36 against Orla's resistance 35: failure." in card.text
    assert "Orla shrugs off Befuddle" in card
    card = await ann("spell cast", **curse | {"target": "Bran"}, dice=[30])
    await table.bob.click(card, "Resist", dice=[65])
    assert "Orla, 65 against Bran's resistance 65: success." in card.text


@pytest.mark.parametrize(
    ("how", "will"),
    [("as an initiate", 18), ("as lord or priest", 15), ("by its exclusive skills or spells", 15)],
)
async def test_an_initiates_rune_ties_up_no_will(table, how, will):
    await table.gm("rune hold", character="Orla", cult="Humakt", rune="Death", how=how)
    assert f"Will {will} " in await table.ann("character show")
