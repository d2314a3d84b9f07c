"""A myth from its first line to its second quest."""

import pytest

from rules.campaign.guided import rehearsing
from tests.support.pictures import RED, colour, file
from tests.support.post import newest
from tests.support.writing import NAME, WAITING, write_myth


async def walk_to_the_ford(table, player):
    await table.cross(player, myth=NAME, power=1)
    return (await table.gm.click(await table.gm("myth next"), "Enter")).last


async def spare_the_heron(table):
    await table.gm.click(await table.gm("myth next"), "Spare it")
    await table.gm.click((await table.gm("quest end")).cards[-1], "Keep it")


@pytest.mark.slow
async def test_it_is_written_rehearsed_and_changed_for_the_next_party(table, monkeypatch):
    monkeypatch.setattr(rehearsing, "RUNS", 20)
    await table.character(table.ann, "Orla", {"Air": 60})
    await table.character(table.bob, "Bran", {"Air": 50})
    editor = await write_myth(table.gm)
    rehearsal = (await table.gm.do(editor, "Rehearse", power="1")).last
    assert all(
        each in rehearsal for each in ("20 runs at power 1", "% The Far Bank", "% The Marsh")
    )

    assert WAITING not in await walk_to_the_ford(table, table.ann)
    await spare_the_heron(table)
    await table.restart()
    ford = await walk_to_the_ford(table, table.bob)
    assert WAITING in ford
    assert "Air 50 + 20 scene = 70" in await table.bob("roll", what="Air", dice=[30])
    assert "Spared the heron.\nOrla" in ford


@pytest.mark.slow
async def test_a_renamed_station_keeps_its_changes_and_its_picture(table):
    await table.character(table.ann, "Orla", {"Air": 60})
    editor = await write_myth(table.gm)
    await table.gm.do(editor, "Add a picture", file=file(), of="The Ford")
    await walk_to_the_ford(table, table.ann)
    await spare_the_heron(table)
    ford = await table.gm.click(await table.gm("myth edit", myth=NAME), "1. The Ford")
    await table.gm.do(ford, "Text", name="The Shallows")
    await table.gm.do(ford, "The whole myth", "Put it in the library")
    await table.gm("time advance", days=60)
    shallows = await walk_to_the_ford(table, table.ann)
    assert ("The Shallows" in shallows, "As it is told now" in shallows) == (True, True)
    assert await colour(shallows) == RED


async def test_a_player_who_is_forgotten_leaves_the_change_but_no_name_or_face(table):
    await table.character(table.ann, "Orla", {"Air": 60})
    await table.ann("picture", file=file())
    face = table.record("portrait")["jpeg"]
    await write_myth(table.gm)
    await walk_to_the_ford(table, table.ann)
    await table.ann("say", text="Let it live.")
    await spare_the_heron(table)
    await table.ann.do(await table.ann("privacy"), "Delete", "Delete")
    assert table.record("lasting change")["holds"]
    stored = repr(
        [table.sql(f"SELECT * FROM {each}") for each in ("records", "journal", "changes")]
    )
    assert ("Orla" in stored, face in stored) == (False, False)


async def test_with_no_gm_the_party_picks_what_lasts(table):
    myth = (
        b"name: Net\nlasting: cut the net\nstations: [{name: Pool, deeds: {Cut it: cut the net}}]"
    )
    await table.character(table.ann, "Orla", {"Air": 60})
    await table.gm("myth upload", file=("net.yaml", myth))
    await table.gm("campaign settings", no_gm=True)
    ann = table.ann
    card = await ann("quest start", myth="Net", power=1)
    await ann("quest join")
    await ann.click(card, "Begin the ceremony", dice=[90])
    await ann.click(newest(ann, "Scene 2: Pool"), "Cut it")
    await ann.click(newest(ann, "Waiting for"), "Return home")
    picks = newest(ann, "What lasts of Net")
    await table.gm.click(picks, "Keep it", refused="someone else")
    await ann.click(picks, "Keep it")
    assert "Net is changed, at Pool: Cut the net." in picks
