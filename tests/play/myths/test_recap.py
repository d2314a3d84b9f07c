"""A quest's ending, its recap, and the same lines in the chronicle."""

import pytest

from tests.support import salt_door
from tests.support.salt_door import choose, go


async def walk(table, approach, *, hall_won=True):
    await table.ann.click(await go(table, "The Well"), "A child in a hood")
    await go(table, "The Door")
    await table.bob.click(await choose(table, "Offer the approaches"), approach, dice=[50])
    await go(table, "The Hall")
    await table.gm("quest conclude", won=hall_won)
    assert "You untie it." in await choose(table, "Take the cloud")
    await go(table, "The Gate")
    await table.gm.click(await table.gm("myth next"), "All 2")
    return await table.gm("quest end")


@pytest.fixture
async def party(table):
    await salt_door.cross(table)
    return table


def ending(table):
    tale = table.record("tale")
    return tale["ending"], tale["best"], tale["mended"]


async def test_the_recap_is_the_myths_lines_its_ending_and_a_line_for_the_heroes(party):
    recap = await walk(party, "Lick it thin")
    assert recap.text.splitlines()[:7] == [
        "The return from The Salt Door",
        "They began at a dry well. They passed a door of salt. They untied the cloud.",
        "",
        "The Rain That Was Shared",
        "It rains on both houses, and a child in a hood waves from the door.",
        "",
        "Orla and Bran each brought home a way back from death.",
    ]
    assert recap.buttons == ["GM: another quest", "Chronicle"]
    assert ending(party) == ("The Rain That Was Shared", True, True)


async def test_the_easy_way_costs_the_best_ending_and_the_chronicle_has_the_same_lines(party):
    recap = await walk(party, "Shout it down")
    tale = "They began at a dry well. Bran shouted it down. They passed a door of salt."
    assert tale in recap.text
    assert ending(party) == ("The Dry Road Home", False, False)
    for book in (await (await party.ann.click(recap, "Chronicle")).files()).values():
        assert all(each in book.decode() for each in (tale, "The Dry Road Home", "stays white."))


async def test_a_quest_that_is_cut_short_has_no_ending(party):
    await go(party, "The Hall")
    await party.gm("quest conclude", won=True)
    assert "The Rain That Was Shared" not in await party.gm("quest end")
    assert ending(party) == ("", False, False)


async def test_an_improvised_quest_is_told_by_its_scenes_and_its_lasting_changes(table):
    await table.character(table.ann, "Orla", {"Air": 70, "POW": 15})
    await table.cross(table.ann)
    for title, won in (("The *Ford*", True), ("The Hill", False)):
        await table.gm("quest scene", title=title)
        await table.gm("quest conclude", won=won)
    await table.ann("hero sacrifice")
    recap = await table.gm("quest end")
    assert "They won through at The *Ford*, and were beaten at The Hill." in recap.text
    assert "Orla brought home 1 Hero Point, and left 1 POW there." in recap.text


async def test_a_long_tale_keeps_its_beginning_and_its_end_on_short_cards(table):
    stations = "".join(f"- {{name: S{n}, recap: Step {n} {'was long ' * 14}.}}\n" for n in range(9))
    endings = f"endings: {{title: Done, best: yes, epilogue: {'All is well. ' * 45}}}"
    myth = f"name: M\nroles: The Lender, The Cat\n{endings}\nstations:\n{stations}"
    await salt_door.cross(table, myth.encode(), "M")
    for number in range(9):
        await go(table, f"S{number}")
    tale, end = (await table.gm("quest end")).cards
    assert all(each in tale.text for each in ("Step 0", "Step 8"))
    assert end.text.startswith("Done\nAll is well.")
    assert max(len(each.text.split()) for each in (tale, end)) < 180


@pytest.mark.parametrize(("approach", "left"), [("Lick it thin", 2), ("Shout it down", 3)])
async def test_only_an_ending_that_mends_eases_the_trouble(table, approach, left):
    await table.gm("community set", name="The Clan", followers=200, peers=600)
    await table.gm(
        "community trouble", community="The Clan", name="Drought", kind="disaster", severity=3
    )
    await salt_door.cross(table, community="The Clan")
    assert "Drought" in await walk(table, approach)
    assert [each["severity"] for each in table.record("community")["troubles"]] == [left]
