"""The shipped myths, played through the bot by a table that clicks whatever it is offered."""

import re

import pytest
from discord import app_commands

from rules.myths import reader

D100_MYTHS = [file.myth for file in reader.shipped().values() if file.myth.game == "d100"]
RUNES = ("Air", "Earth", "Fire", "Death", "Truth", "Harmony", "Movement", "Disorder")
SHEET = "STR 12 CON 12 SIZ 12 DEX 12 INT 18 POW 40 CHA 40\nRunes: " + ", ".join(
    f"{rune} 150%" for rune in RUNES
)
WANTED = re.compile(r"Accept|Everyone who|Roll$|Roll |Trade|Maximum|Keep it|Hero .*%|%\)$")
PRIMARY = 1


async def play_out(table):
    """Make the players' rolls and choices, until only the GM's way on is left."""
    for turn in range(100):
        cards = (await table.gm("quest status")).cards[1:]
        offered = [(card, label) for card in cards for label in card.buttons + card.options]
        moves = [(card, label) for card, label in offered if WANTED.search(label)]
        moves.sort(key=lambda move: not move[1].startswith("Everyone"))
        if not moves:
            return
        if turn > 8 and any(label == "GM: it yields" for _, label in offered):
            await table.gm("combat end", result="won")
        else:
            card, label = moves[0]
            await table.gm.click(card, label)
    raise AssertionError("the challenge never ends")


async def hold_ceremony(table, players):
    rite = await table.gm("quest ceremony", modifier=100)
    for player in players:
        await player.click(rite, "Roll", dice=[20])


async def set_out(table, myth):
    players = [table.ann, table.bob, table.cat]
    await table.gm("quest start", myth=myth.name, power=1)
    for number, player in enumerate(players):
        await player.fill(await player("character import"), SHEET, f"Hero {number}")
        await player("quest join")
    for player, role in zip(players * 2, myth.roles, strict=False):
        await player("myth play", role=role.name)
    await hold_ceremony(table, players)
    return players


async def face_the_challenge(table, station):
    notes = await table.gm("myth next")
    if not notes.buttons[0].startswith(("Begin", "Call", "Offer")):
        return
    card = (await table.gm.click(notes, notes.buttons[0])).last
    if station.gift:
        if not station.gift.stolen:
            await table.gm("figure assign", target="Hero 0", figure=station.gift.source)
        await table.ann("gift wager", stakes="Air 40")
        assert "Accept the wager" in card.buttons
    await play_out(table)
    assert table.record("quest")["scene"]["won"] is not None, station.name


@pytest.mark.slow
@pytest.mark.parametrize("myth", D100_MYTHS, ids=lambda myth: myth.name)
async def test_a_shipped_myth_is_played_to_its_end(table, myth):
    gm, players, played = table.gm, await set_out(table, myth), []
    while "GM: end the quest" not in (card := await lead_on(gm)).buttons:
        station = myth.station(table.record("quest")["scene"]["title"])
        played.append(station.name)
        assert re.split(r"[\[{]", station.text)[0][:40] in card
        await face_the_challenge(table, station)
        if "Hold /quest ceremony" in station.notes:
            await hold_ceremony(table, players)
        if len(played) == 3:
            await table.restart()
    recap = await gm.click(card, "GM: end the quest")
    if "Still to be settled: the outcomes" in recap:
        recap = await gm.click(recap, "End it anyway")
    assert len([each for each in myth.endings if each.title in repr(recap)]) == 1
    assert len(played) >= 7
    wagered = table.records("gifts") or any("loses the wager" in row[0] for row in journal(table))
    assert bool(wagered) is any(myth.station(each).gift for each in played)
    assert table.record("quest")["leg"] == (3 if myth.kind == "sequential" else 1)
    if picks := [each for each in recap.cards[1:] if each.private and "in earnest?" in each]:
        await gm.click(
            picks[0], "Keep " + ("them all" if "Keep them all" in picks[0].buttons else "it")
        )
    assert table.records("prompt") == table.records("quester") == []


def journal(table):
    return table.sql("SELECT body FROM journal")


async def lead_on(gm):
    """By the way that the bot puts forward."""
    notes = await gm("myth next")
    label = next(each["label"] for each in notes.controls if each.get("style") == PRIMARY)
    return (await gm.click(notes, label)).last


@pytest.mark.slow
@pytest.mark.parametrize("myth", D100_MYTHS, ids=lambda myth: myth.name)
async def test_every_station_opens_with_its_challenge(table, myth):
    await set_out(table, myth)
    for station in myth.stations:
        scene = await table.gm("myth go", station=station.name)
        assert station.notes[:30] not in scene
        notes = await table.gm("myth next")
        assert station.notes[:4] in notes
        assert "Earlier lines" not in scene.text + notes.text
        if station.combat or station.contest or station.calls_for_rolls:
            assert "Waiting for" in (await table.gm.click(notes, notes.buttons[0])).last


async def test_the_commands_that_the_myths_name_exist(table):
    commands = table.env.bot.tree.walk_commands()
    known = {each.qualified_name for each in commands if isinstance(each, app_commands.Command)}
    for file in reader.shipped().values():
        for first, second in re.findall(r"\s/(\w+)\s*(\w*)", file.source):
            assert first in known or f"{first} {second}" in known
