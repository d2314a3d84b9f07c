"""Ready stakes, stealing a natural gift, and gifts that are won once."""

import pytest

from tests.support.guided import begin, set_out, waiting

CLOUD = """
  - name: Cloud
    contest: [Catch it, Calm it, Lead it]
    roll: Air
    gift: {name: Halter, from: Orlanth, %s}"""
WINS = [50, 99]


async def win(table, card, stake):
    await table.ann.click(card, stake)
    assert card.highlighted == ["Accept the wager", "No wager"]
    contest = (await table.ann.click(card, "Accept the wager")).last
    for _ in range(2):
        await table.ann.click(contest, "Orla: Air", dice=WINS)


def gifts(table):
    return [(g["name"], g["power"]) for each in table.records("gifts") for g in each["gifts"]]


async def test_a_gift_that_nobody_may_win_can_be_stolen_for_two_less(table):
    """Power factor 1, a short contest −1 and theft −2 leave 3 to be wagered for a power of 1."""
    card = await set_out(table, CLOUD % "rune: Air", Honor=70)
    assert card.highlighted == ["Steal it instead (−2 power)", "No wager"]
    await table.ann.click(card, "Steal it")
    stakes = [each.split(",")[0] for each in card.highlighted]
    assert stakes == [
        "Stake 60 Worship: power 1",
        "Stake 40 Honor: power 2",
        "Stake 60 Air: power 4",
        "No wager",
    ]
    assert "Wager" in card.buttons
    await win(table, card, "Stake 40 Honor")
    assert gifts(table) == [("Halter", 2)]


async def test_a_ready_stake_shows_the_chance_that_its_wager_then_has(table):
    card = await set_out(table, CLOUD % "stolen: yes")
    label = card.highlighted[0]
    await table.ann.click(card, label)
    chance = table.record("gift offer")["wager"]["forecast"]["with_points"]
    assert label.endswith(f", {chance:.0%} to win")
    assert "lost for good" in card.text
    assert table.records("mythic contest") == []


async def test_each_of_two_players_has_stakes_of_their_own(table):
    card = await set_out(table, CLOUD % "stolen: yes", table.ann, table.bob)
    assert [each.split()[0] for each in card.highlighted] == ["Orla", "Orla", "Bran", "Bran", "No"]
    await table.bob.click(card, card.highlighted[0], refused="not waiting for you")


async def test_one_hero_wagers_on_a_unique_gift(table):
    card = await set_out(table, CLOUD % "stolen: yes, unique: yes", table.ann, table.bob)
    await table.ann.click(card, card.highlighted[0])
    await table.bob("gift wager", stakes="Air 60", refused="only one Halter")


@pytest.mark.parametrize("again", ["", ", again: {name: Strand}"])
async def test_a_unique_gift_is_won_once(table, again):
    card = await set_out(table, CLOUD % f"stolen: yes, unique: yes{again}")
    await win(table, card, "Stake 60 Worship")
    await table.ann.click(waiting(table.ann), "Return home")
    await begin(table, table.ann)
    await table.gm("quest adjust", hero_points=0)
    if again:
        await win(table, waiting(table.ann), "Stake 60 Worship")
        assert gifts(table) == [("Halter", 1), ("Strand", 1)]
    else:
        assert waiting(table.ann).highlighted == ["Orla: Air 80%"]
        assert len(table.records("gift offer")) == 1


async def test_an_undone_win_frees_a_unique_gift(table):
    await win(table, await set_out(table, CLOUD % "stolen: yes, unique: yes"), "Stake 60 Worship")
    assert [each["name"] for each in table.records("unique gift")] == ["Halter"]
    await table.gm("undo")
    assert table.records("unique gift") == []


@pytest.mark.slow
async def test_a_gifts_challenge_has_its_stations_approaches(table):
    stations = """
  - name: Den
    opponent: {name: Bear, lines: [Mine.]}
    combat: MP
    approaches: [{do: Wrestle, roll: Earth}, {do: Outrun, roll: Air}]
    gift: {name: Pelt, from: Bear, stolen: yes}"""
    card = await set_out(table, stations)
    await table.ann.click(card, card.highlighted[0])
    combat = (await table.ann.click(card, "Accept the wager")).last
    assert "Mine." in combat.text
    assert combat.highlighted == ["Wrestle (Earth 30%)", "Outrun (Air 80%)"]
