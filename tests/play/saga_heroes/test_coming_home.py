"""A quest for the clan: what the clan gives it, and what it brings back."""

import pytest

from tests.support import clans
from tests.support.post import newest
from tests.support.ring_heroes import (
    CLAN,
    MYTH,
    begin,
    hero,
    make_hero,
    pursue,
    saga,
    season,
    vote,
    walk,
    with_button,
)


async def start(person, myth="The Ford", **options):
    return await person("quest start", myth=myth, power=1, guided=True, **options)


async def quest(table, way="Spare it", dice=(), **options):
    await start(table.gm, **options)
    return await table.ann.click(await walk(table.ann, way), "Return home", dice=dice)


def honours(table):
    orla = hero(table)
    return orla["sheet"]["reputation"], orla["hero"]["own_worshippers"], saga(table)["readiness"]


async def test_a_mending_end_brings_reputation_worshippers_and_readiness(alone):
    home = await quest(alone, dice=[3, 4])
    assert honours(alone) == (5, 35 + 7, 1)
    assert "A new custom: spared the heron." in home.card("Orla gains 42 worshippers").text
    await alone.gm.undo()
    assert honours(alone) == (0, 0, 0)
    assert alone.records("heritage") == []


async def test_a_myth_gives_readiness_once_and_a_poor_end_gives_nothing(alone):
    await quest(alone, "Stone it")
    assert honours(alone) == (0, 0, 0)
    await quest(alone, dice=[1, 1])
    await quest(alone, dice=[1, 1])
    assert honours(alone) == (10, 74, 1)


@pytest.mark.parametrize("when", ["spared the heron", "The Dry Crossing", "The Ford was won"])
async def test_a_dilemma_reads_what_the_quest_left(alone, library, when):
    await vote(alone.ann)
    library.clear()
    library["feathers"] = clans.dilemma("feathers", when=when)
    library["mud"] = clans.dilemma("mud", when="The Ford was lost")
    await quest(alone)
    await alone.gm.click(await alone.gm("cult turn"), "Resolve")
    card = with_button(alone.ann, "Wait")
    assert "Feathers" in card
    assert "This comes of the quest of The Ford." in card


async def test_a_gift_to_the_clan_is_honoured_once_at_the_return(alone):
    await alone.cross(alone.ann)
    for name in ("Horn", "Drum"):
        await alone.gm("gift grant", name=name, power=1, community=CLAN)
    assert honours(alone) == (0, 0, 0)
    await alone.gm("quest end")
    reputation, worshippers, readiness = honours(alone)
    assert (reputation, readiness) == (5, 1)
    assert 37 <= worshippers <= 47


async def test_an_improvised_quest_is_honoured_when_the_gm_says_that_it_mended(alone):
    await alone.gm("community trouble", community=CLAN, name="Blight", severity=2)
    card = await alone.gm.do(
        await alone.gm("play"), "Blight", "Lead a quest", or_improvise_one="Weeding"
    )
    await alone.ann.click(card, "Join")
    await alone.ann.click(await alone.gm("quest ceremony"), "Roll", dice=[5])
    await alone.gm("quest end")
    assert honours(alone) == (0, 0, 0)
    await alone.gm.click(newest(alone.gm, "Has the quest mended it?"), "Yes", dice=[6, 6])
    assert honours(alone) == (5, 47, 1)


async def test_players_make_one_quest_a_season(table):
    await make_hero(table.ann, "Orla")
    await begin(table, no_gm=True)
    await vote(table.ann)
    await start(table.ann)
    await table.ann("quest join")
    await table.ann.do(await table.ann("play"), "The quest", "Call it off", "Call it off")
    await start(table.ann)
    await table.ann.click(await walk(table.ann), "Return home")
    await start(table.ann, refused="one quest a season, and this season's is The Ford")
    assert "Play a guided quest" not in (await table.ann("play")).buttons
    assert newest(table.ann, "The return from").highlighted == ["Back to the saga"]
    clan = await table.ann.click(with_button(table.ann, "Back to the saga"), "Back to the saga")
    card = await table.ann.click(clan, clan.highlighted[0])
    assert "Go on a quest" not in card.buttons
    await table.ann.click(card, "End the season")
    await start(table.ann)


async def test_the_last_scene_offers_a_lasting_point_and_says_why(alone):
    await start(alone.gm)
    last = await walk(alone.ann)
    assert "your worshippers refill only such points" in last.text
    assert last.highlighted == ["Return home"]
    await alone.ann.do(last, "Last chance: give up 1 POW", "Give it up for good")
    await alone.ann.click(with_button(alone.ann, "Return home"), "Return home")
    orla = hero(alone)
    assert (orla["hero"]["maximum"], orla["sheet"]["characteristics"]["POW"]) == (1, 14)


async def test_unity_counts_in_support_and_blessing_at_the_ceremony(alone):
    await vote(alone.ann, answer="Act")
    card = await alone.gm("quest start", myth="A Test", power=1)
    await alone.ann.click(card, "Join")
    called = await alone.ann("quest support", community=CLAN, dice=[70])
    assert "Loyalty (my clan) 60 + 10 Unity = 70" in called
    rolled = await alone.ann.click(await alone.gm("quest ceremony"), "Roll", dice=[46])
    assert "Worship (Humakt) 50 − 5 Blessing = 45" in rolled


async def test_a_quest_for_another_community_is_none_of_the_sagas(alone):
    await vote(alone.ann, answer="Act")
    await alone.gm("community set", name="Far temple", followers=10, peers=10)
    home = await quest(alone, community="Far temple")
    assert honours(alone) == (0, 0, 0)
    assert "custom" not in repr(home)
    assert "Blessing" not in newest(alone.ann, "The ceremony for")


async def test_a_myth_that_was_learnt_is_researched_for_one_quest(table):
    await make_hero(table.ann, "Orla")
    await table.gm("campaign settings", guided_quests=True)
    await begin(table)
    await pursue(table.ann, "Learn a myth", "The Ford")
    assert "Orla gets the myth of The Ford by heart." in await season(table)
    card = await start(table.gm)
    assert "The heron was a king once." in card
    assert "Research the myth" not in card.buttons
    await table.ann.click(await walk(table.ann), "Return home")
    assert "50 + 20 research = 70" in newest(table.ann, "The ceremony for")
    assert "Research the myth" in (await start(table.gm)).buttons


async def test_the_gms_own_myths_are_not_listed_for_players_who_cannot_start_them(alone):
    assert "The Ford" not in (await pursue(alone.ann, "Learn a myth")).options


@pytest.mark.parametrize("events", [True, False])
async def test_outside_a_saga_customs_come_home_only_where_events_are_on(table, events):
    await make_hero(table.ann, "Orla")
    await table.gm("myth upload", file=("ford.yaml", MYTH.encode()))
    await table.gm("community set", name=CLAN, followers=20, peers=480)
    if events:
        await table.gm("community events", enabled=True)
    await start(table.gm, community=CLAN)
    last = await walk(table.ann)
    assert "Last chance" not in repr(last)
    await table.ann.click(last, "Return home")
    customs = [c["name"] for each in table.records("heritage") for c in each["customs"]]
    assert customs == ["spared the heron"] * events
    assert hero(table)["hero"]["own_worshippers"] == 0
