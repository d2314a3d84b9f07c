"""A station's questions: who is asked, how an answer is quoted, and how it is erased."""

import pytest

from tests.support import salt_door
from tests.support.salt_door import choose, go

TRICKY = "*thin* [2D6] {The Cat} [x](https://a.example) <@4194305>"


@pytest.fixture
async def well(table):
    await salt_door.cross(table)
    return await go(table, "The Well")


async def say(table, well, words, **boxes):
    opened = await table.ann.click(well, "In my own words")
    return await table.ann.fill(opened, words, **boxes)


async def test_a_ready_answer_is_said_aloud_and_quoted(table, well):
    assert "The well is dry, and Orla remembers why." in well.text
    assert "What do you remember of her?" in well.text
    await table.bob.click(well, "A child in a hood", refused="not waiting for you")
    await table.ann.click(well, "A child in a hood")
    assert "> A child in a hood\n— Orla" in well.text
    assert "You said she was a child in a hood." in await go(table, "The Door")


async def test_the_first_answer_is_quoted_if_nobody_gave_one_and_sets_nothing(table, well):
    await table.bob.click(well, "Go on without an answer")
    assert "You said she was a tall woman." in await go(table, "The Door")
    assert [each["facts"] for each in table.records("memory")] in ([], [[]])


async def test_an_undone_answer_is_forgotten(table, well):
    await say(table, well, "my own sister")
    await table.ann.undo()
    assert "You said she was a tall woman." in await go(table, "The Door")


async def test_a_typed_answer_is_quoted_as_text(table, well):
    await say(table, well, TRICKY)
    door = await go(table, "The Door")
    assert f"You said she was {TRICKY}." in door.text
    assert r"\*thin\* \[2D6\] {The Cat} \[x\](https\://" in door.message.embeds[0].description


async def test_a_blank_answer_is_refused(table, well):
    await say(table, well, "\u200b", refused="Write a few words")


async def test_a_typed_answer_can_count_as_a_ready_one(table, well):
    await say(table, well, "my aunt.", it_is_nearest_to="a tall woman")
    assert table.record("memory")["facts"] == ["remembered her"]
    assert "You said she was my aunt.\n" in (await go(table, "The Door")).text + "\n"


async def test_with_no_role_named_the_heroes_are_asked_in_turn(table):
    asked = [f"{{name: q{n}, ask: Why {n}, answers: [Yes {n}, No {n}]}}" for n in (1, 2)]
    station = f"{{name: A, questions: [{', '.join(asked)}]}}"
    myth = f"name: M\nroles: The Lender, The Cat\nstations: [{station}]"
    await salt_door.cross(table, myth.encode(), "M")
    card = await go(table, "A")
    assert "Why 2" not in card
    await table.ann.click(card, "Yes 1")
    assert "Bran to answer." in card.text


async def test_deleting_a_users_data_erases_their_answer_and_their_hero_everywhere(table, well):
    await say(table, well, "my *sister* Zelda")
    await go(table, "The Door")
    await table.ann.click(await choose(table, "Offer the approaches"), "Shout it down", dice=[50])
    await table.gm("quest end")
    await table.ann.do(await table.ann("privacy"), "Delete my data", "Delete")
    stored = str([table.sql(f"SELECT * FROM {each}") for each in ("records", "journal", "changes")])
    assert "Zelda" not in stored
    assert "Orla" not in stored
    assert "You said she was (erased)." in stored


async def test_an_answer_is_kept_through_an_export_and_an_import(table, well):
    await say(table, well, "my own sister")
    ((name, data),) = (await (await table.gm("campaign export")).last.files()).items()
    other = table.elsewhere()
    await other.gm("campaign import", file=(name, data))
    first, second = table.records("tale")
    assert first["answers"]["theborrower"]["own"] == second["answers"]["theborrower"]["own"] | {
        "owner": table.ann.id
    }
