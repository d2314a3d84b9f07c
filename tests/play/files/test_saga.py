"""A campaign with every game in mid-play: moved to another server, and with a player forgotten."""

import json
import re

import pytest

from tests.play.files.test_campaign_files import export
from tests.play.files.test_privacy import download, forget
from tests.support import tree
from tests.support.saga import SECRETS, play_saga

ANNS_OWN = {"Veiledlabel", "77,773", "Veiledwork", "Veiledmission"}
ANNS_OWN |= {"4377", "4,377", "987653", "987,653"}


@pytest.fixture
async def file(table):
    await play_saga(table)
    return (await export(table.gm))[0]


async def waiting_cards(gm):
    reply = await gm("quest status")
    cards = reply.cards[1:]
    while any(label.startswith("Earlier") for label in reply.buttons):
        reply = await gm.click(reply, "Earlier")
        cards += reply.cards[1:]
    return cards


async def answer_everything(gm):
    """Every card that waits takes a choice, and then the quest and a season end."""
    cards = await waiting_cards(gm)
    assert len(cards) == 12
    snapshot = tree.Snapshot(gm.table)
    for card in [each.frozen() for each in cards]:
        for label in (each for each in card.buttons + card.options if each != "GM"):
            if not (reply := await gm.click(card, label, refused=...)).refused:
                break
        assert not reply.refused, reply
        assert "Nothing more was done" not in repr(reply)
        snapshot.restore()
    await gm("quest end")
    await gm("cult turn")
    await gm("time advance", days=56)
    await gm("campaign chronicle")


@pytest.mark.slow
async def test_it_is_the_same_on_another_server_and_plays_on(table, file):
    away = table.elsewhere()
    await away.gm("campaign import", file=file)
    ((_, again),) = await export(away.gm)
    assert again == file[1].replace(b"%d" % table.channel.id, b"%d" % away.channel.id)
    old_gm = type(table.gm)(away, away.guild.add_member(table.gm.member.user), away.channel)
    await old_gm("campaign export", refused="Only the GM")
    await answer_everything(away.gm)


@pytest.mark.slow
async def test_an_import_is_undone_to_its_start_and_can_be_moved_on_the_way(table, file):
    away, undone = table.elsewhere(), 0
    await away.gm("campaign import", file=file)
    while not (await away.gm.undo(refused=...)).refused:
        undone += 1
        if undone % 12 == 0:
            await table.elsewhere().gm("campaign import", file=(await export(away.gm))[0])
    assert table.sql("SELECT 1 FROM records WHERE campaign = 2 AND kind = 'character'") == []


@pytest.mark.slow
async def test_the_sandboxs_players_are_absent_and_the_gm_is_told_what_to_hand_over(table, file):
    data = file[1]
    for number, person in enumerate((table.gm, table.ann, table.bob)):
        data = data.replace(b"%d" % person.id, b"%d" % (10**18 + number))
    away = table.elsewhere()
    reply = await away.gm("campaign import", file=(file[0], data))
    assert "/character give: Yrsa and Bran." in reply
    assert "/cult give: Wind Lodge and Stone Ring." in reply
    for command in ("quest status", "character list", "log"):
        reply = await away.gm(command)
        assert "an absent player" in reply
        assert "<@" not in repr(reply)
    await away.gm("character give", character="Yrsa", to=away.ann.member)
    await away.ann.click((await away.ann("quest status")).card("Yrsa rolls Air"), "Spend 1")


@pytest.mark.usefixtures("file")
async def test_a_download_has_nothing_that_is_the_gms_alone(table):
    text = json.dumps(json.loads(await download(table.ann)))
    assert {each for each in SECRETS if re.search(rf"(?<!\d){each}(?!\d)", text)} == ANNS_OWN


@pytest.mark.usefixtures("file")
@pytest.mark.slow
async def test_a_forgotten_player_is_in_no_byte_on_disk_and_every_game_goes_on(table):
    await forget(table.ann)
    on_disk = b"".join(each.read_bytes() for each in table.database.parent.glob("godtime.db*"))
    traces = (b"%d" % table.ann.id, table.ann.id.to_bytes(8), b"Yrsa", b"yrsa", b"Veiledlabel")
    assert [each for each in traces if each in on_disk] == []
    await answer_everything(table.gm)
