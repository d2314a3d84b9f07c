"""The real `godtime sandbox` process, and its page in Chromium."""

import sqlite3
from contextlib import closing

from bot.sandbox.opening import MYTH
from tests.support.page import sandbox


def column(data, sql):
    with closing(sqlite3.connect(data / "sandbox.db")) as connection:
        return [value for (value,) in connection.execute(sql)]


async def test_a_quest_begun_in_the_page_goes_on_after_a_restart(tmp_path):
    async with sandbox(tmp_path) as page:
        assert "Welcome to Godtime" in await page.newest()
        await page.command("quest start", myth=MYTH, power=1)
        await page.sit("Player 1")
        await page.click("Join")
        await page.command("quest end")
        assert "Only the GM" in await page.newest()
        await page.sit("GM")
        assert "Only the GM" not in await page.text()
        await page.command("quest ceremony", modifier=10)
        assert "@Player 1" in await page.newest()
    (earlier,) = column(tmp_path, "SELECT max(message) FROM posts")

    async with sandbox(tmp_path) as page:
        await page.sit("Player 1")
        await page.click("Roll")
        assert "Kestrin" in await page.text()
        assert "→" in await page.text()
        assert int(await page.messages.first.get_attribute("data-message-id")) > earlier
    assert len(column(tmp_path, "SELECT id FROM campaigns")) == 1


async def test_it_starts_with_a_table_and_a_reset_starts_again(discord, start, tmp_path):
    kinds = "SELECT kind FROM records"
    async with start("sandbox", "--no-browser", "--port", discord.port) as process:
        assert await process.ended() == 1
    assert f"port {discord.port}. Try another" in process.output
    assert column(tmp_path, kinds).count("character") == 3
    assert column(tmp_path, kinds).count("cult") == 2

    with closing(sqlite3.connect(tmp_path / "sandbox.db")) as connection:
        connection.execute("PRAGMA user_version = 99")
    async with start("sandbox", "--no-browser") as process:
        assert await process.ended() == 1
    assert "Upgrade Godtime" in process.output
    assert "Traceback" not in process.output

    async with start("sandbox", "--no-browser", "--reset") as process:
        await process.says("sandbox is at")
        assert await process.stop() == 0
    assert column(tmp_path, kinds).count("character") == 3
    assert len(list(tmp_path.glob("backups/*before-reset.db"))) == 1
    assert not (tmp_path / "godtime.db").exists()
