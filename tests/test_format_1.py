"""Play goes on in what format 1 stored, once it is upgraded."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot import cards
from bot.hosting import backup_commands
from rules.campaign.challenges.combat_state import CombatView
from rules.campaign.characters import lookup
from rules.campaign.core import details
from rules.campaign.core.requests import revive
from rules.campaign.history import log_pages, undoing
from rules.campaign.quest import harm, status
from rules.sheets.sheet import Vital
from rules.store import backups
from rules.store.database import prepare
from rules.store.journal import Journal
from tests.support.released import RELEASED, opened, rows, the_gm

FIXTURES = RELEASED / "format-1"


def upload(name):
    return name, (FIXTURES / name).read_bytes()


@pytest.fixture
async def campaigns(tmp_path):
    shutil.copy(FIXTURES / "godtime.db", tmp_path / "old.db")
    async with opened(FIXTURES, tmp_path) as old:
        yield old


async def test_play_goes_on_in_the_database_and_all_of_it_can_be_undone(campaigns):
    cards.load()
    gm = the_gm(campaigns)
    replies = (await campaigns.perform(gm, status.status())).replies
    offers = {offer.label: offer for view in replies for offer in cards.draw(view).offers}
    spend = offers["Spend 1 → Success"]
    (card,) = (await campaigns.perform(gm, revive(spend.step, list(spend.args)))).replies
    assert card.story[-1].text == "Yrsa, 72 against Air 80 with 1 Hero Point: success."
    (in_full,) = (await campaigns.perform(gm, details.show(card.card))).replies
    assert in_full.rounds[-1][-1].text == "Yrsa, Air: 72 → Success"

    path = campaigns.database.path
    for (number,) in rows(path, "SELECT number FROM journal WHERE state = 'standing'")[::-1]:
        await campaigns.perform(gm, undoing.undo(number))
    assert rows(path, "SELECT kind FROM records ORDER BY kind") == [
        ("clock",),
        ("games",),
        ("settings",),
    ]


async def test_the_campaign_export_imports_whole(server):
    await server.gm("campaign import", file=upload("campaign.json"))
    exported = json.loads((FIXTURES / "campaign.json").read_bytes())
    counts = [server.sql(f"SELECT count(*) FROM {name}")[0][0] for name in ("records", "journal")]
    assert counts == [len(exported["records"]) + 1, len(exported["journal"])]
    assert server.record("games")["on"] == ["Hero Wars", "Will and force"]
    assert "4,377" in await server.gm("cult show", cult="Wind Lodge")
    roll = (await server.gm("quest status")).card("Yrsa rolls Air")
    assert "72 → Success" in await server.gm.click(roll, "Spend 1")


async def test_the_character_export_and_the_myth_are_read(table):
    await table.gm("character import", file=upload("character.json"))
    sheet = await table.gm("character show", character="Yrsa")
    for kept in ("Air 60", "Hero Points 4 of 4", "Storm Helm", "Swordplay 5w", "axe: 1D8+2"):
        assert kept in sheet
    assert "The Borrowed Fire" in await table.gm("myth upload", file=upload("myth.yaml"))


async def test_the_upgrade_keeps_the_log_the_posts_and_the_ids(campaigns, tmp_path):
    path, old = campaigns.database.path, tmp_path / "old.db"
    assert rows(path, "PRAGMA user_version") == [(3,)]
    for sql in ("SELECT * FROM journal", "SELECT * FROM changes", "SELECT * FROM sqlite_sequence"):
        assert rows(path, sql) == rows(old, sql)
    posted = "SELECT campaign, {}, message, channel FROM posts ORDER BY message"
    assert rows(path, posted.format("card")) == rows(old, posted.format("episode"))
    assert rows(path, "PRAGMA foreign_key_check") == []
    (kept,) = backups.existing(path, backups.Occasion.UPGRADE)
    assert rows(kept, "PRAGMA user_version") == [(1,)]
    log = (await campaigns.perform(the_gm(campaigns), log_pages.log())).result
    assert log.entries[0].title == "Yrsa rolls Air"


async def test_a_card_that_format_1_posted_is_kept_true(campaigns):
    gm = the_gm(campaigns)
    edits = (await campaigns.perform(gm, harm.damage("Yrsa", "3", Vital.MP))).edits
    (combat,) = [e.view.panel for e in edits if isinstance(getattr(e.view, "panel", 0), CombatView)]
    assert combat.own.left == 12
    assert "Veiledmaster" in (await campaigns.perform(gm, lookup.visible_names())).result


async def test_a_roll_of_format_1_keeps_a_player_from_undoing_what_it_may_have_used(campaigns):
    """Format 1 kept no reads for a roll that changed nothing."""
    path = campaigns.database.path
    ((roll,),) = rows(path, "SELECT max(number) FROM journal WHERE instr(body, '\"dice\":')")
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("DELETE FROM changes WHERE entry >= ?", (roll - 1,))
    read = await campaigns.database.read(lambda db: Journal(db, 1).relying_on(roll - 1))
    assert read.number == roll


def test_a_backup_of_format_1_is_restored(tmp_path):
    backup = Path(shutil.copy(FIXTURES / "godtime.db", tmp_path / "backup.db"))
    backup_commands.restore(database := tmp_path / "data" / "godtime.db", backup)
    sql = "SELECT kind, id, body FROM records WHERE kind != 'games' ORDER BY kind, id"
    assert rows(database, sql) == rows(backup, sql)
    assert rows(database, "SELECT status, size > 10000 FROM campaigns") == [("playing", 1)]


def test_an_import_and_a_deletion_that_format_1_left_half_done(tmp_path):
    path = Path(shutil.copy(FIXTURES / "godtime.db", tmp_path))
    with closing(sqlite3.connect(path)) as old, old:
        old.execute(
            "INSERT INTO campaigns VALUES (7, -5000000, 1700, 'Coming', 0), (8, -1, 8, '', 0)"
        )
        old.execute("UPDATE sqlite_sequence SET seq = 12")
    prepare(path)
    sql = "SELECT server, status, staged_at FROM campaigns WHERE id > 6"
    assert rows(path, sql) == [(5_000_000, "importing", 1700), (1, "erasing", 0)]
    assert rows(path, "SELECT * FROM sqlite_sequence") == [("campaigns", 12)]


@pytest.mark.parametrize(
    ("unused", "on"), [("", ["Hero Wars", "Will and force"]), ("will.*", ["Hero Wars"]), ("*", [])]
)
def test_the_games_that_a_campaign_has_used_are_on(tmp_path, unused, on):
    path = Path(shutil.copy(FIXTURES / "godtime.db", tmp_path))
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("DELETE FROM records WHERE kind GLOB ?", (unused,))
    prepare(path)
    ((body,),) = rows(path, "SELECT body FROM records WHERE kind = 'games'")
    assert json.loads(body) == {"id": 0, "on": on}
