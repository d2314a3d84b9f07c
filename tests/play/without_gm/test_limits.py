"""What a player may grant themselves with no GM, and what the cards call people."""

import json

from tests.play.files.test_privacy import forget
from tests.support import tree
from tests.support.cults import enter
from tests.support.post import DAY, availability, newest
from tests.support.without_gm import end_season, from_play, pointers_on, today, waits

MYTH = "The Guest at the Ford"


async def found(player, name, **options):
    return await player("cult found", name=name, god="Orlanth", holy_place="Hill", **options)


async def test_a_player_founds_one_cult_and_donates_one_sum_between_two_turns(band):
    ann, bob = band.ann, band.bob
    await found(ann, "Elm")
    await found(ann, "Ash", refused="founds one cult between two turns")
    await ann("cult donate", amount=6000)
    await found(bob, "Yew")
    await bob("cult give", cult="Yew", to=ann.member)
    await ann("cult donate", cult="Yew", amount=4001, refused="4,000 of that is left")
    await ann("cult donate", cult="Yew", amount=4000)
    await ann.click(newest(ann, "The cults plan"), "No more orders")
    await end_season(ann)
    await ann("cult donate", cult="Elm", amount=10_000)
    await found(ann, "Ash")


async def test_an_undone_founding_is_not_counted(band):
    await found(band.ann, "Elm")
    await band.ann("undo")
    await found(band.ann, "Ash")
    assert band.record("cult")["name"] == "Ash"


async def test_a_file_brings_no_hero_points(table):
    await table.character(table.ann, "Orla", {"POW": 12, "CHA": 12}, hero_points=9)
    files = await (await table.ann("character export")).files()
    await table.gm("campaign settings", no_gm=True)
    name = next(each for each in files if each.endswith(".json"))
    reply = await table.bob("character import", file=(name, files[name]), name="Bran")
    assert reply.card("has to earn Hero Points and gifts in play")
    assert table.record("character", "Bran")["hero"]["maximum"] == 0
    assert waits(table) == []


async def test_a_heros_name_with_an_epithet_is_no_assassins_target(table):
    await table.character(table.ann, "Harl")
    await enter(table, "Knife", table.bob, funds=90_000)
    await table.gm("cult buy", action="Assassination", cult="Knife")
    await table.gm("campaign settings", no_gm=True)
    for target in ("harl the bold", "King Harl, of Sartar"):
        await table.bob(
            "cult order", action="Assassination", target=target, refused="Harl is a player's hero"
        )
    assert "Harlan" in await table.bob("cult order", action="Assassination", target="Harlan")


async def test_a_card_names_who_is_given_a_hero_or_a_cult(band):
    await found(band.ann, "Elm")
    given = await band.ann("cult give", cult="Elm", to=band.bob.member)
    assert "Elm is now run by the player of Bran" in given
    given = await band.ann("character give", character="Orla", to=band.cat.member)
    assert given.card("Orla is now run by a new player")


async def test_a_member_with_no_hero_is_named_as_a_sentence_needs(band):
    assert "the founder" in await band.ann("log")
    await availability(band.bob, "I'll be away", back_on="10 days", stand=band.cat.member)
    assert newest(band.bob, "A player stands in")


async def set_out(*players):
    await players[0]("quest start", myth=MYTH, power=1)
    for player in players:
        await player("quest join")
    gathering = newest(players[0], "Waiting for")
    await players[0].click(gathering, "Begin the ceremony", dice=[5] * len(players))


async def test_a_lone_quester_who_falls_silent_holds_up_neither_date_nor_channel(band):
    bob, days = band.bob, ("Time, communities", "Let some days pass")
    await band.gm("campaign settings", pace="by post")
    await set_out(band.ann)
    start = today(band)
    waiting = await from_play(bob, *days)
    assert "The date waits while a quest is under way" in waiting
    assert waiting.buttons == []
    refusal = await bob("quest start", myth=MYTH, power=1, refused="shows whom it waits for")
    assert "Call it off" not in refusal
    await band.env.advance_time(2 * DAY)
    assert "Go on without Orla" in (await bob("play")).buttons
    await from_play(bob, "The quest", "Call it off", refused="unless they are all away")
    await from_play(bob, *days, "Go on without Orla")
    await from_play(bob, *days, "Let 1 day pass")
    assert today(band) == start + 1
    await from_play(bob, "The quest", "Call it off", "Call it off")
    await bob("quest start", myth=MYTH, power=1)


async def test_godtime_rolls_at_once_for_a_hero_whose_player_has_gone(band):
    await band.gm("campaign settings", no_gm=False)
    await band.gm("call", what="Worship")
    await band.gm("campaign settings", no_gm=True)
    await forget(band.ann)
    await band.env.advance_time(1)
    assert [each.text for each in waits(band)] == ["Bran to roll Worship."]


async def test_a_lone_questers_deletion_leaves_nothing_waiting(band):
    await set_out(band.ann)
    await forget(band.ann)
    await band.env.advance_time(1)
    assert waits(band) == []
    assert [card for card in tree.cards(band.bob) if "Waiting for GM" in card] == []


async def test_the_target_of_a_cults_order_stays_with_the_cult_after_a_deletion(table):
    await enter(table, "Knife", table.bob, funds=90_000)
    await table.gm("cult buy", action="Assassination", cult="Knife")
    await table.bob("cult order", action="Assassination", target="The red tax collector")
    await forget(table.bob)
    cult = json.dumps(table.record("cult"))
    assert "The red tax collector" in cult
    assert str(table.bob.id) not in cult


async def test_what_a_former_player_leaves_is_not_said_to_be_the_gms(band):
    await found(band.ann, "Elm")
    await set_out(band.ann, band.bob)
    await forget(band.ann)
    await band.env.advance_time(1)
    for command in ("quest status", "cult list", "character list"):
        assert pointers_on(await band.bob(command)) == [], command
