import json

import pytest

from rules.campaign.export_and_privacy import campaign_deletion

DAY = 86_400
TABLES = ("campaigns", "records", "tags", "journal", "changes", "posts")


def everything(table):
    return repr([table.sql(f"SELECT * FROM {name}") for name in TABLES])


async def download(person):
    reply = await person.click(await person("privacy"), "Download")
    assert reply.private
    return (await reply.files())["my-data.json"].decode()


async def forget(person):
    card = await person.click(await person("privacy"), "Delete my data")
    await person.click(card, "Delete it all")
    assert "Your data is deleted" in card


async def visit(table, person):
    """The same user, as a member of another server with a campaign."""
    away = table.elsewhere()
    await away.gm("campaign start", name="Prax")
    return type(person)(away, away.guild.add_member(person.member.user), away.channel)


async def test_a_download_covers_every_server_and_no_secret_of_anothers(played):
    await (await visit(played, played.ann))("character create", name="Sable")
    await played.ann("roll", what="1d6 for luck", secret=True)
    text = await download(played.ann)
    held = json.loads(text)["campaigns"]
    assert [[c["name"] for c in each["characters"]] for each in held] == [["Orla"], ["Sable"]]
    assert "Thunder Voice" in text
    assert "for luck" in text
    assert held[0]["earlier_values"][-1]["was"]["sheet"]["characteristics"] == {"POW": 12}
    assert not any(words in text for words in ("ambush", "Reed Temple", str(played.bob.id)))
    assert json.loads(await download(played.cat))["campaigns"] == []


async def test_deletion_leaves_no_trace_on_any_server(played):
    ann = played.ann
    visitor = await visit(played, ann)
    await visitor("character import", file=("a.txt", b"Sable\nPOW 12\nMy phone: unlisted"))
    await visitor("character import", file=("a.txt", b"Sable\nPOW 13"))
    await visitor("character rename", name="Raven")
    await visitor("character create", name="Heron")
    await visitor("character create", name="Undine")
    await visitor("undo")
    await ann("roll", what="1d6 for luck", secret=True)
    bran = played.record("character", "Bran")

    await forget(ann)
    traces = (str(ann.id), "Orla", "Sable", "Raven", "Heron", "Undine", "phone", "for luck")
    assert [each for each in traces if each in everything(played)] == []
    assert played.record("character", "Bran") == bran
    assert json.loads(await download(ann))["campaigns"] == []


async def test_the_others_play_on(played):
    await forget(played.ann)
    await played.bob("combat roll", ability="Earth")
    assert "Forgotten hero" in await played.gm("quest status")
    await played.gm("quest end")
    await played.bob("campaign chronicle")


async def test_undo_goes_all_the_way_back_without_bringing_them_back(played):
    await forget(played.ann)
    while not (await played.gm.undo(refused=...)).refused:
        pass
    assert played.records("character") == []
    assert not any(each in everything(played) for each in ("Orla", str(played.ann.id)))


async def test_a_character_that_was_given_away_stays(table):
    await table.character(table.ann, "Orla", {"Air": 40})
    await table.ann("character give", character="Orla", to=table.bob.member)
    await forget(table.ann)
    assert "Air 40" in await table.bob("character show")
    assert str(table.ann.id) not in everything(table)


async def test_it_works_in_a_dm(server):
    result = await server.ann.member.user.slash("privacy")
    assert result.response.embeds[0].title == "Your data"


async def test_a_gm_deletes_a_campaign_after_being_asked(played):
    away = played.elsewhere()
    await away.gm("campaign start", name="Prax")
    await played.ann("campaign delete", refused="Only the GM")
    card = await played.gm("campaign delete")
    stale = card.frozen()
    assert "Orla" in everything(played)
    await played.gm.click(card, "Delete it")
    assert "Dragon Pass is deleted" in card
    assert not any(each in everything(played) for each in ("Orla", "Dragon Pass"))
    await played.gm("campaign start", name="Anew")
    await played.gm.click(stale, "Delete it", refused="no longer played here")
    assert played.sql("SELECT name FROM campaigns") == [("Prax",), ("Anew",)]


@pytest.mark.slow
async def test_a_server_is_purged_30_days_after_it_removes_the_bot(table):
    away = table.elsewhere()
    await away.gm("campaign start", name="Prax")
    table.env.backend.remove_guild(away.guild.id)
    await table.env.settle()
    await table.env.advance_time(29 * DAY)
    assert "Prax" in everything(table)
    await table.env.advance_time(2 * DAY)
    assert table.sql("SELECT name FROM campaigns") == [("Dragon Pass",)]
    assert table.sql("SELECT * FROM departures") == []


async def test_departures_while_offline_returns_and_other_shards(table):
    campaigns, here = table.env.bot.campaigns, table.guild.id

    async def purge(day, present=(), ours=True):
        return await campaign_deletion.purge(campaigns, present, lambda _: ours, day * DAY)

    assert [await purge(0, ours=False), await purge(40, ours=False)] == [0, 0]
    assert [await purge(50), await purge(60, [here]), await purge(85)] == [0, 0, 0]
    assert [await purge(114), await purge(115)] == [0, 1]
    assert table.sql("SELECT * FROM journal") == []


async def test_a_deleted_campaign_is_in_no_byte_on_disk(played):
    await played.gm.click(await played.gm("campaign delete"), "Delete it")
    assert not any(b"Orla" in f.read_bytes() for f in played.database.parent.glob("godtime.db*"))
