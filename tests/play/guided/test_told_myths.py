"""A guided quest through a myth with approaches, questions, voices and endings."""

from tests.support import salt_door, tree
from tests.support.post import DAY, newest


def waiting(person):
    return newest(person, "Waiting for")


async def begin(table, players, sheet=(), **settings):
    await table.gm("myth upload", file=("salt.yaml", salt_door.SOURCE))
    await table.gm("campaign settings", guided_quests=True, **settings)
    for player, name in zip(players, ("Orla", "Bran"), strict=False):
        await table.character(player, name, sheet)
    await players[0]("quest start", myth=salt_door.NAME, power=1, guided=True)
    for player, role in zip(players, ("The Lender", "The Cat"), strict=False):
        await player.click(newest(player, "A heroquest"), role)
    label = "Begin the ceremony" if players[1:] else "Begin, with companions"
    await players[0].click(newest(players[0], "A heroquest"), label, dice=[90, 90])


async def test_a_companion_says_its_line_and_leaves_the_choices_to_the_player(table):
    await begin(table, [table.ann], {"Air": 70})
    well = waiting(table.ann)
    assert '"I could sleep here," says the Cat' in well.text
    await table.ann.click(well, "A child in a hood")
    door = waiting(table.ann)
    assert door.highlighted == ["Shout it down (Air 90%)", "Lick it thin (Water 0%)"]
    assert [each.split(" (")[0] for each in door.options[:2]] == ["Shout it down", "Lick it thin"]


async def test_a_hero_who_can_make_no_approach_has_a_last_resort(table):
    await begin(table, [table.ann], {"POW": 12})
    await table.ann.click(waiting(table.ann), "A child in a hood")
    assert len(waiting(table.ann).highlighted) == 2
    await table.ann.click(waiting(table.ann), "Shout it down (Air 20%)", dice=[90])
    assert waiting(table.ann).highlighted[-1] == "Press on regardless (POW 60%)"


async def test_a_silent_player_holds_nothing_up(table):
    await begin(table, [table.ann, table.bob], {"Air": 70}, pace="by post", deadline=24)
    assert "I could sleep" not in waiting(table.bob)
    await table.env.advance_time(DAY + 60)
    assert any("Orla keeps silent." in each for each in tree.cards(table.bob))
    await table.bob.click(waiting(table.bob), "Follow the cord")
    assert newest(table.bob, "You said she was a tall woman.")
