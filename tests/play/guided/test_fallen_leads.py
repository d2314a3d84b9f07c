"""What follows when a guided party's lead falls, or their player is not there."""

import pytest

from tests.support import tree
from tests.support.post import DAY, HOUR, availability, newest

MYTH = b"""
name: Gate
mends: raids
lasting: [came by]
roles: [{name: Chief, figure: Orlanth}, {name: Wife, figure: Ernalda}]
stations:
  - name: Gate
    lead: Chief
    sets: came by
    opponent: {name: Troll, ability: 60}
    combat: MP
    won: Feast
    lost: Ditch
    guided: {won: The gate is yours., lost: You are thrown out.}
  - {name: Feast, mends: yes, next: end}
  - {name: Ditch, next: end}
"""
DUEL = MYTH.replace(
    b"    won: Feast", b"    gift: {name: Horn, from: Troll, stolen: yes}\n    won: Feast"
)
FELLED = [90, 30]
"""The lead fails and the Troll succeeds, for 20 against 12 MP."""
HELPLESS, EJECTED = [30], [90, 17]
"""Rolls at zero against POW 12. The Wound of 17 takes 20 off the highest Rune."""


def waiting(person):
    return newest(person, "Waiting for")


def seen(table):
    return "\n".join(card.text for card in tree.cards(table.ann))


def runes(table, name="Orla"):
    return table.record("character", name)["sheet"]["runes"]


async def to_the_gate(table, *players, myth=MYTH):
    """Cross on failed rolls, with no Hero Points to spend."""
    for player, name in zip(players, ("Orla", "Bran"), strict=False):
        await table.character(player, name, {"Air": 80, "POW": 12, "Worship": 60})
    await table.gm("myth upload", file=("gate.yaml", myth))
    await table.gm("community set", name="Clan", followers=10, peers=10)
    await table.gm("community trouble", community="Clan", name="Trolls", kind="raids", severity=3)
    card = await table.gm("quest start", myth="Gate", power=1, guided=True, community="Clan")
    for player, role in zip(players, ("Chief", "Wife"), strict=False):
        await player.click(card, role)
    await players[0].click(card, "Begin the ceremony", dice=[90] * len(players))
    await table.gm("quest adjust", hero_points=0)
    await table.gm("opponent set", name="Troll", damage="20", mp=5, armour=0)
    return waiting(players[0])


async def go_home(table, player):
    """Return from the ending. Give that ending, and the trouble's severity."""
    ending = table.record("quest")["scene"]["title"]
    await player.click(newest(player, "Go on, when"), "Return home")
    return ending, table.record("community")["troubles"][0]["severity"]


async def test_a_lone_lead_rolls_at_zero_and_the_fight_is_lost(table):
    combat = await to_the_gate(table, table.ann)
    await table.ann.click(combat, "Orla: Air", dice=FELLED)
    assert table.record("mythic combat")["ending"] is None
    assert "Orla's roll at zero comes before" in combat
    await table.ann.click(newest(table.ann, "must roll to hold on"), "Roll", dice=HELPLESS)
    assert table.record("mythic combat")["ending"] == "lost"
    assert await go_home(table, table.ann) == ("Ditch", 3)
    assert "You are thrown out." in seen(table)
    assert "The gate is yours." not in seen(table)


async def test_another_takes_the_lead_after_the_roll_at_zero(table):
    combat = await to_the_gate(table, table.ann, table.bob)
    await table.ann.click(combat, "Orla: Air", dice=FELLED)
    await table.ann.click(newest(table.ann, "must roll to hold on"), "Roll", dice=HELPLESS)
    await table.bob.click(combat, "Bran: Air", dice=[50, 90, 6])
    assert await go_home(table, table.bob) == ("Feast", 2)
    assert "The gate is yours." in seen(table)


async def test_a_foe_who_falls_in_the_same_trade_is_overcome(table):
    combat = await to_the_gate(table, table.ann)
    await table.ann.click(combat, "Orla: Air", dice=[50, 30, 6])
    await table.ann.click(newest(table.ann, "must roll to hold on"), "Roll", dice=HELPLESS)
    assert await go_home(table, table.ann) == ("Feast", 2)


async def test_a_fight_that_is_broken_off_takes_no_winning_way(table):
    await to_the_gate(table, table.ann)
    await table.gm("combat end", result="broken off")
    assert await go_home(table, table.ann) == ("Ditch", 3)
    assert not any(text in seen(table) for text in ("The gate is yours.", "You are thrown out."))


@pytest.mark.slow
async def test_a_duel_whose_champion_falls_costs_the_wager(table):
    offer = await to_the_gate(table, table.ann, table.bob, myth=DUEL)
    await table.ann("gift wager", stakes="Air 40")
    await table.ann.click(offer, "Accept the wager")
    await table.ann.click(waiting(table.ann), "Orla: Air", dice=FELLED)
    await table.ann.click(newest(table.ann, "must roll to hold on"), "Roll", dice=HELPLESS)
    assert runes(table)["Air"] == 80 - 40
    assert await go_home(table, table.bob) == ("Ditch", 3)


async def test_a_declined_gift_leads_on_without_a_tale_of_victory(table):
    await table.ann.click(await to_the_gate(table, table.ann, myth=DUEL), "No wager")
    assert await go_home(table, table.ann) == ("Ditch", 3)
    assert "The gate is yours." not in seen(table)


async def test_an_away_players_hero_withdraws_and_another_leads(table):
    combat = await to_the_gate(table, table.ann, table.bob)
    await availability(table.ann, "I'll be away", back_on="5 days")
    await table.env.advance_time(HOUR)
    assert "Orla withdraws" in seen(table)
    assert table.record("mythic combat")["rounds"] == 0
    await table.bob.click(combat, "Bran: Air", dice=[50, 90, 6])
    assert table.record("mythic combat")["ending"] == "won"


async def test_a_silent_lone_player_yields_and_the_quest_stands_still(table):
    await to_the_gate(table, table.ann)
    await table.gm("campaign settings", deadline=24)
    await table.env.advance_time(5 * DAY)
    combat = table.record("mythic combat")
    assert (combat["ending"], combat["rounds"]) == ("lost", 0)
    assert table.record("quest")["scene"]["title"] == "Gate"


async def set_aside(table):
    combat = await to_the_gate(table, table.ann, table.bob)
    await table.gm("campaign settings", deadline=24)
    await table.ann.click(combat, "Orla: Air", dice=FELLED)
    await table.env.advance_time(DAY + 60)
    await table.bob.click(combat, "Bran: Air", dice=[50, 90, 6])
    return newest(table.ann, "Orla's roll at zero waits")


@pytest.mark.slow
async def test_an_unanswered_roll_at_zero_waits_for_its_player(table):
    card = await set_aside(table)
    await table.bob.click(card, "Roll", refused="not waiting for you")
    await table.ann.click(card, "Roll", dice=EJECTED)
    assert [each["standing"] for each in table.records("quester")] == ["ejected", "questing"]
    assert await go_home(table, table.bob) == ("Feast", 2)


@pytest.mark.parametrize(
    ("dice", "air", "status"),
    [(HELPLESS, 80, "active"), (EJECTED, 60, "active"), ([100], 80, "dead")],
)
@pytest.mark.slow
async def test_a_roll_that_is_set_aside_outlasts_the_quest(table, dice, air, status):
    card = await set_aside(table)
    assert await go_home(table, table.bob) == ("Feast", 2)
    await table.gm("time advance", days=7)
    await table.gm("quest start", myth="Gate", power=1, guided=True)
    await table.ann("quest join", refused="a roll at zero to make first")
    await table.ann.click(card, "Roll", dice=dice)
    assert (runes(table)["Air"], table.record("character", "Orla")["status"]) == (air, status)


async def test_a_hero_who_is_set_aside_is_rescued_if_they_come_back_helpless(table):
    await table.ann.click(await set_aside(table), "Roll", dice=HELPLESS)
    assert table.record("quest")["scene"]["title"] == "Feast"
    assert [each["standing"] for each in table.records("quester")] == ["questing"] * 2


async def test_the_party_picks_what_lasts_and_the_gm_can_strike_it(table):
    await table.ann.click(await to_the_gate(table, table.ann), "Orla: Air", dice=[50, 90, 6])
    await go_home(table, table.ann)
    assert "The GM picks" not in seen(table)
    await table.ann.click(newest(table.ann, "What lasts of Gate"), "Keep it")
    shown = await table.gm.do(await table.gm("play"), "The story", "How the myths stand")
    assert "Came by" in shown
    assert "no longer told" in await table.gm.do(shown, "Came by", "Strike it out")


async def test_guided_cards_and_refusals_name_no_command_of_the_gms(table):
    combat = await to_the_gate(table, table.ann, table.bob)
    await table.character(table.cat, "Dara")
    await table.ann.click(combat, "Orla: Air", dice=FELLED)
    await table.ann.click(newest(table.ann, "must roll to hold on"), "Roll", dice=HELPLESS)
    replies = [
        await table.ann("quest status"),
        await table.ann("roll", what="Air", refused="helpless"),
        await table.bob("gift wager", stakes="Air 40", refused="No gift"),
        await table.bob("contest roll", ability="Air", refused="No contest"),
        await table.cat("quest join", refused="already crossed"),
    ]
    assert not [each for each in (*replies, combat) if "GM" in each]
    assert not [label for label in combat.buttons if label.startswith("GM:")]


async def test_companions_are_not_players(table):
    await table.character(table.ann, "Orla")
    card = await table.gm("quest start", myth="The Rain That Was Owed", power=1, guided=True)
    await table.ann.click(card, "Join")
    await table.ann.click(card, "Begin, with companions")
    for shown in (await table.ann("quest status"), await table.ann("character list")):
        assert shown.text.count("Godtime's companion") == 3
        assert "absent player" not in shown
    await table.gm("quest end")
    assert "The players have 1 character." in await table.gm("play")


async def test_setting_a_hero_aside_can_be_undone(table):
    combat = await to_the_gate(table, table.ann, table.bob)
    await table.gm("campaign settings", deadline=24)
    await table.ann.click(combat, "Orla: Air", dice=FELLED)
    before = table.state()
    await table.env.advance_time(DAY + 60)
    await table.gm.click(newest(table.gm, "Godtime answers for"), "GM: undo that")
    assert table.state() == before


async def test_a_seen_die_is_kept_for_a_hero_who_is_set_aside(table):
    combat = await to_the_gate(table, table.ann, table.bob)
    await table.gm("campaign settings", deadline=24)
    await table.ann.click(combat, "Orla: Air", dice=FELLED)
    await table.gm("quest adjust", hero_points=1)
    await table.ann.click(newest(table.ann, "must roll to hold on"), "Roll", dice=[70])
    await table.env.advance_time(DAY + 60)
    card = newest(table.ann, "Orla's roll at zero waits")
    await table.ann.click(card, "Settle the roll")
    await table.ann.click(card, "Spend 1")
    assert table.records("quester")[0]["standing"] == "helpless"


async def test_a_player_who_deletes_their_data_leaves_nobody_waiting_for_their_roll(table):
    card = await set_aside(table)
    await table.ann.do(await table.ann("privacy"), "Delete my data", "Delete it all for good")
    assert "Waiting for" not in card
    assert await go_home(table, table.bob) == ("Feast", 2)
