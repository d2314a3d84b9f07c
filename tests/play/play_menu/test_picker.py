"""The optional games' commands are in the picker only where a campaign plays them."""

import sqlite3
from contextlib import closing

import pytest

WILL = {"will", "rune", "trait", "pulse", "ledger", "force", "wizardry"}


@pytest.fixture(autouse=True)
def strict(server):
    server.env.strict_sync = True


def optional(table):
    shown = {each.split()[0] for each in table.ann.member.available_commands(table.channel)}
    assert {"play", "roll", "quest", "cult"} <= shown
    return shown & {*WILL, "herowars"}


def syncs(table):
    return [r for r in table.env.http_requests if r.method == "PUT" and "/guilds/" in r.path]


async def turn(person, game, on=True):
    return await person("campaign games", game=game, enabled=on)


async def test_they_come_and_go_with_the_setting_on_that_server_alone(table):
    away = table.elsewhere()
    assert (optional(table), syncs(table)) == (set(), [])
    await turn(table.gm, "Will and force")
    await turn(table.gm, "Hero Wars")
    assert (optional(table), optional(away)) == ({*WILL, "herowars"}, set())
    assert "17 against 14" in await table.ann("herowars contest", rating="17", resistance="14")
    await table.gm("undo", entry=3)
    assert optional(table) == WILL
    await table.gm.click(await table.gm("campaign delete"), "Delete")
    assert optional(table) == set()


async def test_an_upgrade_syncs_one_server_at_a_time_and_one_that_plays_first(table):
    tables = [table, *(table.elsewhere() for _ in range(4))]
    for each in tables[1:]:
        await each.gm("campaign start", name="Far")
    with closing(sqlite3.connect(table.database)) as db, db:
        db.execute("""UPDATE records SET body = '{"on": ["Hero Wars"]}' WHERE kind = 'games'""")
    await table.restart()
    assert syncs(table) == []
    await tables[-1].ann("roll", what="1d6")
    assert (len(syncs(table)), optional(tables[-1])) == (1, {"herowars"})
    await table.env.advance_time(2.5)
    assert len(syncs(table)) == 2
    await table.env.advance_time(10)
    await table.restart()
    await table.env.advance_time(10)
    assert (len(syncs(table)), [optional(each) for each in tables]) == (5, [{"herowars"}] * 5)


async def test_a_failed_sync_is_told_to_the_gm_once_and_tried_again(table):
    table.env.inject_error("PUT", "/applications/*/guilds/*/commands", status=403, code=50001)
    assert (await turn(table.gm, "Hero Wars")).card("Godtime keeps trying").private
    assert len((await table.gm("play")).cards) == 1
    assert ("Hero Wars" in (await table.ann("play")).options, optional(table)) == (True, set())
    await table.env.advance_time(65)
    assert optional(table) == {"herowars"}
