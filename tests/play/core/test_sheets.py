import pytest


@pytest.mark.parametrize("name", ["\u200b", "\x00", "\u3164 \u200e"])
async def test_a_name_must_be_seen(table, name):
    await table.ann("character create", name=name, refused="can't be seen")


async def test_a_name_of_marks_alone_works(table):
    await table.ann("character create", name="---")
    assert "--- rolls Air" in await table.ann("roll", what="Air", character="-")


async def test_hero_points_never_become_a_skill(table):
    await table.character(table.ann, "Orla")
    await table.ann("character set", ability="hero points", value="3", refused="/hero set")


async def test_a_change_of_kind_is_told_and_spares_what_the_rules_derive_from(table):
    await table.character(table.ann, "Orla", {"Dodge": 90})
    moved = await table.ann("character set", ability="Dodge", value="90", kind="Passion")
    assert "It is now a Passion" in moved
    for ability in ("power", "Mastery"):
        await table.ann("character set", ability=ability, value="9", kind="skill", refused="always")
