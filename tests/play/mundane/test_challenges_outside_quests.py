"""Scenes, contests, quarrels and spirit combat, with no quest."""

import pytest

from tests.support import tree
from tests.support.channels import history, private_channel
from tests.support.post import newest
from tests.support.without_gm import from_play

ORLA = {"POW": 12, "CHA": 12, "INT": 12, "Spirit Combat": 60, "Orate": 70, "Honor": 80}


@pytest.fixture
async def hall(table):
    """POW and CHA of 12 give 12 MP, and a spirit damage of 1D6."""
    await table.character(table.ann, "Orla", ORLA, hero_points=3)
    return table


async def chronicle(person):
    files = await (await person("campaign chronicle")).files()
    return next(body.decode() for name, body in files.items() if name.endswith(".md"))


async def ghost(table, person=None):
    """Bring on the ready ghost (65%, 15 MP, 1D6+1, armour 1), and have Orla face it."""
    foe = await (person or table.gm)("foe", name="Ghost")
    return await (table.ann.at(person.channel) if person else table.ann).click(
        foe.last, "Face Ghost"
    )


async def test_a_feast_is_played_with_skills_and_goes_into_the_chronicle(hall):
    await hall.gm("quest scene", title="The chief's feast", text="Mead flows.", modifier=10)
    assert "80" in await hall.ann("roll", what="Orate", dice=[75])
    await hall.gm("contest start", title="Boasting", length="short", opposition=50)
    card = newest(hall.ann, "Waiting for")
    await hall.ann.click(card, "Orla: Orate 80%", dice=[85, 90])
    assert not any("Spend" in each for each in card.buttons)
    await hall.ann("contest roll", ability="Orate", dice=[30, 90])
    assert "Won." in await hall.ann("contest roll", ability="Orate", dice=[30, 90])
    await hall.gm("quest conclude", won=True)
    book = await chronicle(hall.ann)
    for words in ("In the world", "The chief's feast", "Mead flows.", "“Boasting” is won"):
        assert words in book.replace("\\", "")
    assert hall.records("quest") == hall.records("mundane scene") == []


async def test_a_scenes_modifier_stays_in_its_channel_and_ends_with_the_day(hall):
    await hall.gm("quest scene", title="Feast", modifier=10)
    yard = hall.guild.create_text_channel("yard")
    assert "Success" in await hall.ann("roll", what="Orate", dice=[75])
    assert "Failure" in await hall.ann.at(yard)("roll", what="Orate", dice=[75])
    await hall.gm("time advance", days=1)
    assert "Failure" in await hall.ann("roll", what="Orate", dice=[75])


async def test_the_next_scene_breaks_off_a_contest_but_no_skirmish(hall):
    await hall.gm("contest start", title="The chase")
    await hall.gm("skirmish")
    await hall.gm("quest scene", title="Dusk")
    assert hall.record("mythic contest")["ending"] == "broken off"
    assert len(hall.records("skirmish")) == 1


async def test_a_quest_starts_beside_a_contest(hall):
    await hall.gm("contest start", title="The chase")
    await hall.gm("quest start", myth="The Test of Winds", power=1)
    assert "Success" in await hall.ann("contest roll", ability="Orate", dice=[30])


async def test_a_ghost_at_zero_departs(hall):
    card = await ghost(hall)
    assert card.highlighted == ["Orla: Spirit Combat 60%"]
    for _ in range(3):  # 6 less 1 armour, three times, is its 15 MP
        assert "departs" not in card
        await hall.ann.click(card, card.highlighted[0], dice=[30, 80, 6])
    assert "Ghost departs." in card
    assert hall.record("character", "Ghost")["status"] == "retired"
    assert "Ghost departs" in await chronicle(hall.ann)
    await hall.gm.undo()
    assert hall.record("character", "Ghost")["status"] != "retired"
    assert "Orla to roll for round 3" in card


async def fall(table, card):
    for _ in range(2):  # 6 + 1, twice, is more than 12 MP
        last = await table.ann.click(card, card.highlighted[0], dice=[80, 30, 6])
    return last


async def test_a_hero_at_zero_is_unconscious_and_the_gm_says_if_they_are_possessed(hall):
    card = await ghost(hall)
    await fall(hall, card)
    assert "Orla is unconscious" in card
    assert "Lost." in card
    asked = newest(hall.gm, "is possessed")
    await hall.ann.click(asked, "Not possessed", refused="not waiting for you")
    await hall.gm.click(asked, "Possessed")
    assert "Possessed by Ghost" in await hall.ann("character show")
    await hall.gm("foe", name="Wolf")
    await hall.ann("attack", target="Wolf", weapon="Fist", refused="unconscious")
    await hall.gm("contest start", title="Up", refused="No hero")
    await hall.gm("character set", ability="MP", value="1", character="Orla")
    await hall.gm("contest start", title="Up")


async def test_spirit_screen_is_armour(hall):
    await hall.ann("character add", name="Spirit Screen 2", to="spirit magic")
    await hall.ann("spell cast", name="Spirit Screen", points=2, dice=[30])
    card = await ghost(hall)
    await hall.ann.click(card, card.highlighted[0], dice=[80, 30, 6])
    assert "takes 5" in card
    assert "5/12" in card


async def test_with_no_gm_a_player_faces_a_ghost(hall):
    await hall.gm("campaign settings", no_gm=True)
    menu = await hall.ann("play")
    foe = await hall.ann.do(menu, "Fights and daily life", "Bring on foes", foes="Ghost")
    card = await hall.ann.click(foe, "Face Ghost")
    assert hall.records("skirmish") == []
    await fall(hall, card)
    assert "Orla is unconscious" in card
    assert hall.records("prompt") == []
    assert not any("GM" in each.text for each in tree.cards(hall.ann)[-2:])


async def test_a_quarrel_between_heroes_takes_speech_or_a_passion(hall):
    await hall.character(hall.bob, "Bran", {"Orate": 50, "DP": 2})
    card = await hall.gm("combat start", opponent="Bran", over="DP", lead="Orla")
    await hall.ann("combat roll", ability="POW", refused="Orate or a Passion")
    await hall.ann.click(card, "Orla: Honor 80%")
    await hall.bob.click(card, "Bran: Orate 50%", dice=[30, 80, 2])
    assert "Bran gives way." in card
    assert hall.records("prompt") == []


async def test_the_gms_own_opponent_is_fought_in_one_channel_at_a_time(hall):
    await hall.gm("opponent add", name="Old Hag", ability=45, dp=3, mp=3)
    assert await hall.ann.suggestions("combat start", "opponent") == []
    card = await hall.gm("combat start", opponent="Old Hag", over="DP")
    yard = hall.gm.at(hall.guild.create_text_channel("yard"))
    await yard("combat start", opponent="Old Hag", refused="is in a combat")
    await hall.ann.click(card, "Orla: Orate", dice=[30, 80, 3])
    assert "Old Hag gives way." in card


async def test_a_contest_whose_heroes_have_all_gone_can_be_ended(hall):
    await hall.gm("contest start", title="The chase")
    card = newest(hall.ann, "Waiting for")
    await hall.ann("character retire")
    await hall.gm.click(card, "End it")
    assert hall.record("mythic contest")["ending"] == "lost"


async def test_a_spirits_armour_is_not_given_away(hall):
    card = await ghost(hall)
    await hall.ann.click(card, card.highlighted[0], dice=[30, 80, 6])
    assert "deals 6" in card
    assert "loses 5" not in card
    assert "10 MP" in await hall.gm.click(card, "GM")


async def test_the_ready_ghost_can_be_named_in_the_command(hall):
    await hall.gm("combat start", opponent="ghost")
    foe = hall.record("opponent")
    assert [foe[each] for each in ("ability", "mp", "damage", "armour")] == [65, 15, "1D6+1", 1]


async def test_a_silent_player_is_withdrawn_before_a_ghost_can_fell_them(hall):
    await hall.gm("campaign settings", pace="by post", deadline=24)
    await ghost(hall)  # its worst blow is 14, and Orla has 12 MP
    await hall.env.advance_time(25 * 3600)
    assert hall.record("mythic combat")["ending"] == "lost"
    assert hall.records("senseless") == []


async def test_a_private_contest_rolls_only_for_those_who_play_there_and_stays_private(hall):
    await hall.character(hall.bob, "Bran", {"Orate": 95})
    await hall.gm("campaign settings", pace="by post", deadline=24)
    cellar = private_channel(hall, hall.gm, hall.ann)
    await hall.ann.at(cellar)("roll", what="Orate", dice=[30])
    await hall.gm.at(cellar)("contest start", title="The whispering", abilities="Orate")
    hall.rng.load(30)
    await hall.env.advance_time(25 * 3600)
    assert "Orla" in newest(hall.ann.at(cellar), "30 against Orate 70").text
    assert "whispering" not in await history(hall.bob)


async def test_a_combat_goes_on_after_an_import(hall):
    await hall.gm("quest scene", title="The barrow", modifier=10)
    card = await ghost(hall)
    await hall.ann.click(card, card.highlighted[0], dice=[30, 80, 6])
    ((name, body),) = (await (await hall.gm("campaign export")).files()).items()
    other = hall.elsewhere()
    await other.gm("campaign import", file=(name, body))
    card = await other.gm(
        "combat roll", ability="Spirit Combat", character="Orla", dice=[65, 80, 6]
    )
    assert "Struck for 12 in all" in card


async def test_heroes_at_home_feast_while_a_quest_runs_elsewhere(hall):
    await hall.character(hall.bob, "Bran", {"Orate": 50})
    await hall.cross(hall.ann)
    yard = hall.guild.create_text_channel("yard")
    await hall.bob.at(yard)("roll", what="Orate", dice=[30])
    await hall.gm.at(yard)("contest start", title="Boasting", abilities="Orate")
    assert newest(hall.bob.at(yard), "Waiting for").highlighted == ["Bran: Orate 50%"]
    assert hall.record("mythic contest")["quest"] is None


@pytest.mark.parametrize(
    ("dice", "news"),
    [
        ([30, 90], "Orla follows Honor, over Love (family)."),
        ([90, 30], "Orla follows Love (family), over Honor."),
        ([90, 90], "Orla stays torn between Honor and Love (family)."),
    ],
)
async def test_one_passion_against_another(hall, dice, news):
    await hall.ann("character set", ability="Love (family)", value="60")
    card = await from_play(hall.ann, "Rolls and spells", "Passion against Passion", dice=dice)
    assert news in card.text
    assert f"{dice[0]} against Honor 80" in card.text
    assert "wins" not in card.text


async def test_play_reaches_a_contest_with_no_quest(hall):
    await from_play(hall.gm, "Combats and contests", "Start a contest", title="The chase")
    menu = await hall.ann.click(await hall.ann("play"), "Combats and contests")
    assert "Attempt the step" in menu.buttons
