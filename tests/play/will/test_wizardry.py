import pytest


@pytest.fixture
async def wizard(table):
    await table.character(table.ann, "Orla", {"POW": 25, "CHA": 16})
    await table.ann("wizardry learn", element="Fire", skill=100)


pytestmark = pytest.mark.usefixtures("wizard")


async def test_a_spell_is_built_slowed_and_cast(table):
    ann = table.ann
    card = await ann("wizardry spell", element="Fire", effect="shape", amount=9)
    for words in ("Difficulty 90", "Shape 45 + 45 for 9 m³", "Chance 10%, in 4 SR", "Cost 90 MP"):
        assert words in card
    await ann.click(card, "Cast", refused="takes 90 MP")
    shirt = await ann("wizardry shirt", points=3)
    assert "Will 17 → 16" in shirt
    await ann.click(shirt, "Fill")
    await table.restart()
    for _ in range(3):
        await ann.click(card, "1 SR more")
    assert "Chance 40%, in 7 SR" in card
    assert "Cost 18 MP" in card
    assert "spends 1 MP" in await ann.click(card, "Cast", dice=[41])
    shape = await ann.click(card, "Cast", dice=[40, *[2] * 9])
    assert "spends 18 MP, 2 of them from the shirt, and has 3 left" in shape
    await ann.fill(await ann.click(shape, "A turn passes"), "5", dice=[3])
    assert "energy 18 → 10" in shape
    await ann.fill(await ann.click(shape, "A turn passes"), "9", dice=[1])
    assert "It is gone" in shape


async def test_what_is_invoked_takes_an_order_for_each_int(table):
    ann = table.ann
    await table.gm("wizardry set", character="Orla", shirt_pow=2)
    spell = await ann("wizardry spell", element="Fire", effect="invoke", mode="feel")
    card = await ann.click(spell, "Cast", dice=[25, 6, 6, 6, 1, 1])
    await ann.click(card, "Give an order", dice=[50])
    assert "POW (25 + 2 shirt against 18) 95%" in card
    assert "It obeys" in card
    await ann.click(card, "Give an order", dice=[99])
    assert "Give an order" not in card.buttons
    assert "Success" in await ann("wizardry contest", against=27, dice=[50])


async def test_what_cannot_be_cast(table):
    ann = table.ann
    unknown = await ann("wizardry spell", element="Air", effect="feel", extra_sr=9)
    await ann.click(unknown, "Cast", refused="doesn't speak Air")
    await ann("wizardry learn", element="Air", skill=5)
    await ann("wizardry spell", element="Fire", effect="feel", extra_sr=-1, refused="at least 1 SR")
    await ann.click(
        await ann("wizardry spell", element="Air", effect="feel"), "Cast", refused="no chance"
    )
    await table.gm("rune sever", rune="Fire", character="Orla")
    await ann.click(
        await ann("wizardry spell", element="Fire", effect="feel"), "Cast", refused="not answer"
    )


async def test_the_longest_spell_keeps_its_buttons(table):
    most = {"amount": 999, "extend": 99, "intensify": 20, "retain": 20, "extra_sr": -98}
    card = await table.ann(
        "wizardry spell", element="Water", effect="invoke", mode="appearance", **most
    )
    assert len(card.buttons) == 3


async def test_more_time_is_offered_only_while_it_helps(table):
    await table.character(table.cat, "Cara")
    await table.cat("wizardry learn", element="Air", skill=95)
    card = await table.cat("wizardry spell", element="Air", effect="appearance")
    await table.cat.click(card, "1 SR more")
    assert "Chance 95%" in card
    assert card.buttons == ["Cast", "1 SR less: −10%"]
