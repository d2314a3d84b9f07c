"""`godtime move`, between the data folders of two processes."""

from contextlib import closing

import pytest

from rules.store import campaigns
from rules.store.database import connect, prepare

EVEN, ODD = 2 << 22, 3 << 22


def found(folder, *servers):
    prepare(folder / "godtime.db")
    with closing(connect(folder / "godtime.db")) as connection:
        for server in servers:
            campaigns.create(connection, server, 0, "A campaign")


def servers(folder):
    with closing(connect(folder / "godtime.db")) as connection:
        return [each for (each,) in connection.execute("SELECT server FROM campaigns ORDER BY 1")]


@pytest.mark.parametrize("id_is_taken", [False, True])
async def test_a_server_moves_away_and_back_with_its_game(
    table, cli, tmp_path, monkeypatch, id_is_taken
):
    neighbour, other = table.elsewhere(), tmp_path / "other"
    await neighbour.gm("campaign start", name="Prax")
    await table.character(table.ann, "Orla", {"Air": 40}, hero_points=3)
    await table.cross(table.ann)
    roll = await table.ann("roll", what="Air", dice=[72])
    found(other, *[EVEN, ODD] * id_is_taken)

    monkeypatch.setenv("GODTIME_DATA", str(other))
    assert "Moved 1 server" in cli("move", tmp_path, table.guild.id)
    await table.ann("character show", refused="no campaign")
    assert "Prax" in await neighbour.gm("campaign show")
    assert table.sql("SELECT count(DISTINCT campaign) FROM changes") == [(1,)]

    monkeypatch.setenv("GODTIME_DATA", str(tmp_path))
    cli("move", other, table.guild.id)
    if id_is_taken:
        table.keeps_cards_true = False
        roll = (await table.gm("quest status")).last
    await table.ann.click(roll, "Spend 2")
    assert "Success" in roll
    assert "Orla rolls Air" in await table.ann("log")
    await table.gm("undo")


def test_a_process_takes_the_servers_of_its_own_shards(cli, tmp_path, monkeypatch):
    found(other := tmp_path / "other", EVEN, ODD, ODD + 1)
    found(tmp_path, ODD + 1)
    monkeypatch.setenv("GODTIME_SHARD_COUNT", "2")
    monkeypatch.setenv("GODTIME_SHARD_IDS", "1")
    assert f"campaigns of it too: server {ODD + 1}" in cli("move", other)
    assert servers(tmp_path) == [ODD, ODD + 1]
    assert servers(other) == [EVEN, ODD + 1]


def test_a_wrong_folder_or_server_moves_nothing(cli, tmp_path):
    found(other := tmp_path / "other", EVEN)
    assert "own data folder" in cli("move", tmp_path, fails=True)
    assert "There is no godtime.db" in cli("move", "nowhere", fails=True)
    assert "no campaign of server 7" in cli("move", other, EVEN, 7, fails=True)
    assert servers(other) == [EVEN]
