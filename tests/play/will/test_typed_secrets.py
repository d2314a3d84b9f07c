"""Anyone can see the options of a command whose first reply is public."""

import pytest

SECRET = 137


@pytest.fixture(autouse=True)
async def fighting(table):
    await table.character(table.ann, "Orla", {"Sword": 60})
    await table.gm("character create", name="Ogre", gm_run=True)
    await table.gm("pulse start")
    await table.gm("pulse add", name="Broo", attack=40, sr=9, hit_points=11)


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("pulse add", {"name": "Troll", "attack": SECRET, "sr": 9, "hit_points": 11}),
        ("pulse join", {"character": "Ogre", "attack": str(SECRET), "sr": 9}),
        ("pulse adjust", {"fighter": "Broo", "hit_points": SECRET}),
        ("will task", {"skill": "60", "difficulty": SECRET, "hidden": True}),
        ("will task", {"character": "Orla", "skill": "60", "difficulty": 0, "opposing": SECRET}),
        ("will contest", {"character": "Orla", "against": str(SECRET)}),
        ("trait roll", {"character": "Orla", "trait": "Just", "against": str(SECRET)}),
    ],
)
async def test_the_gms_numbers_get_a_private_first_reply(table, command, options):
    first, card = (await table.gm(command, **options)).cards
    assert first.private
    assert not card.private
    assert str(SECRET) not in card.words


async def test_what_holds_no_secret_is_answered_in_the_open(table):
    assert not (await table.gm("will task", skill="60", difficulty=20)).private
    assert not (await table.ann("pulse join", attack="Sword", sr=7)).private
    assert not (await table.gm("pulse adjust", fighter="Orla", hit_points=3)).private
    assert not (await table.ann("will contest", against="15")).private
