"""What a guided quest plays by itself, where it stops, and whose turn it is."""

import pytest

from tests.support.guided import begin, prepare, scene, set_out, waiting
from tests.support.post import DAY, availability, newest

FORK = """
  - {name: Fork, choices: {Left: Pit, Right: Hill}}
  - {name: Pit, next: end}
  - {name: Hill}"""
POOLS = [1] * 6
"""The dice for the Hero Points and MP of 200 supporters."""
WALK = "".join(f"\n  - {{name: Mile {number}}}" for number in range(1, 6))


async def test_one_click_holds_the_ceremony_and_wears_a_sure_mask(table):
    await prepare(table, FORK, table.ann, Movement=70, Broadsword=90, Orate=70, Dodge=30)
    await begin(table, table.ann, dice=[30, *POOLS, 50, 50])
    assert table.record("quester")["brought"] == ["Broadsword", "Orate"]
    assert waiting(table.ann).highlighted == ["Left", "Right"]


@pytest.mark.parametrize(
    ("abilities", "chance"), [({"Air": 40, "Movement": 50}, 70), ({"POW": 6, "Movement": 50}, 90)]
)
async def test_a_doubtful_or_dangerous_mask_is_the_players_choice(table, abilities, chance):
    await prepare(table, FORK, table.ann, **abilities)
    await begin(table, table.ann, dice=[30])
    assert f"Orla may become Orlanth ({chance}%)" in waiting(table.ann)
    assert waiting(table.ann).highlighted == ["Identify", "Stay faceless"]


async def test_no_mask_is_put_on_an_away_players_hero(table):
    await prepare(table, FORK, table.ann, table.bob, Earth=90)
    await availability(table.bob, "I'll be away", back_on="5 days")
    await begin(table, table.ann, table.bob, dice=[90, 30])
    assert "Bran may become Ernalda" in waiting(table.ann)


@pytest.mark.parametrize(("dice", "is_whole"), [([90, 30], True), ([30, 90], False)])
async def test_only_a_players_failure_at_the_ceremony_costs_support(table, dice, is_whole):
    """The companion rolls first."""
    await prepare(table, FORK, table.ann)
    await begin(table, table.ann, companions=True, dice=dice)
    assert (table.record("quest")["supporters"] == 200) is is_whole


async def test_stations_with_nothing_to_decide_run_on_three_at_a_time(table):
    card = await set_out(table, WALK)
    assert (scene(table), card.highlighted) == ("Mile 3", ["Go on"])
    assert (await table.ann.click(card, "Go on")).last.highlighted == ["Return home"]
    assert scene(table) == "Mile 5"


async def test_the_way_on_is_in_the_storys_words(table):
    stations = "\n  - {name: Well, onward: Follow the cord}\n  - {name: Gate, onward: Walk home}"
    card = await set_out(table, stations)
    assert (await table.ann.click(card, "Follow the cord")).last.highlighted == ["Walk home"]


async def test_a_called_roll_is_made_at_once_and_one_undo_takes_it_back(table):
    trial = FORK.replace("{name: Pit, next: end}", "{name: Pit, roll: Air, won: Hill, lost: end}")
    card = await set_out(table, trial)
    before = table.state()
    await table.ann.click(card, "Left", dice=[50])
    assert scene(table) == "Hill"
    await table.gm("undo")
    assert table.state() == before


async def test_a_roll_waits_while_a_deed_could_change_it(table):
    card = await set_out(
        table, "\n  - {name: Pool, roll: Air, deeds: {Bow: bowed}}\n  - {name: Hill}"
    )
    await table.ann.click(card, "Roll", dice=[50])
    assert scene(table) == "Hill"


async def test_tied_votes_go_to_each_in_turn(table):
    stations = """
  - {name: One, choices: {Left: Two, Right: end}}
  - {name: Two, choices: {Left: end, Right: Three}}
  - {name: Three, choices: {Left: Four, Right: end}}
  - {name: Four}"""
    await set_out(table, stations, table.ann, table.bob)
    for hero, reached in (("Orla", "Two"), ("Bran", "Three"), ("Orla", "Four")):
        vote = waiting(table.ann)
        assert f"A tie goes to {hero}." in vote
        await table.ann.click(vote, "Left")
        await table.bob.click(vote, "Right")
        assert scene(table) == reached


async def test_a_step_is_offered_first_to_whoever_has_acted_least(table):
    stations = "\n  - {name: Cliff, roll: Air, contest: [Up, Along, Over]}"
    card = await set_out(table, stations, table.ann, table.bob)
    assert card.highlighted == ["Orla: Air 80%", "Bran: Air 80%"]
    await table.ann.click(card, "Orla: Air", dice=[50])
    assert "It is Bran's turn" in card
    assert card.highlighted == ["Bran: Air 80%", "Orla: Air 80%"]
    await table.ann.click(card, "Orla: Air", dice=[50])
    assert table.record("mythic contest")["ending"] == "won"


FIGHT = """
  - {name: Road, onward: Knock, opponent: {name: Troll, ability: 60}}
  - name: Gate
    lead: %s
    opponent: {name: Troll, ability: 60}
    combat: MP
  - {name: Hall}"""
HIT, HURT = [50, 90, 4], [90, 30]
"""Rounds in which the lead alone succeeds, for 4, or the Troll alone, for 2."""


async def knock(table, lead, dice=()):
    road = await set_out(table, FIGHT % lead, companions=lead == "Wife")
    await table.gm("opponent set", name="Troll", damage="2", mp=12, armour=0)
    return (await table.ann.click(road, "Knock", dice=dice)).last


async def after_a_round(table, dice=HIT):
    card = await knock(table, "Chief")
    await table.ann.click(card, "Orla: Air", dice=dice)
    return card


async def test_fight_on_goes_to_the_end_and_can_be_undone(table):
    card = await after_a_round(table)
    assert card.highlighted == ["Fight on"]
    before = table.state()
    await table.ann.click(card, "Fight on", dice=[*HIT, *HURT, *HIT])
    combat = table.record("mythic combat")
    assert (combat["rounds"], combat["ending"], scene(table)) == (4, "won", "Hall")
    await table.gm("undo")
    assert table.state() == before


async def test_fight_on_stops_under_half(table):
    card = await after_a_round(table, HURT)
    await table.ann.click(card, "Fight on", dice=HURT * 3)
    assert table.record("character", "Orla")["sheet"]["mp"] == 12 - 4 * 2
    assert table.record("mythic combat")["rounds"] == 4
    assert card.highlighted == ["Roll Air"]


async def test_fight_on_stops_for_a_spend_that_could_turn_a_round(table):
    card = await after_a_round(table)
    await table.gm("quest adjust", hero_points=1)
    await table.ann.click(card, "Fight on", dice=[*HIT, 90, 90])
    await table.ann.click(card, "Spend 1", dice=[1])
    assert table.record("mythic combat")["rounds"] == 3
    assert card.highlighted == ["Fight on"]


async def test_fight_on_trades_blows_unasked_and_tells_them_in_a_line(table):
    card = await after_a_round(table)
    await table.ann.click(card, "Fight on", dice=[10, 55, 5, *HIT])
    assert "Orla deals 5, and takes 2." in card.text
    assert "damage" not in card.text
    assert "Orla's damage: 5." in card.details


@pytest.mark.slow
async def test_a_deadline_fights_one_round_and_walks_no_further(table):
    await after_a_round(table, [50, 90, 6])
    await table.gm("campaign settings", deadline=24, pace="by post")
    table.rng.load(50, 90, 6)
    await table.env.advance_time(5 * DAY)
    assert (table.record("mythic combat")["ending"], scene(table)) == ("won", "Gate")


async def test_a_companion_fights_until_under_half_and_then_to_the_end_if_told(table):
    beaten = [97, 30]
    card = await knock(table, "Wife", beaten * 4)
    assert table.record("character", "Aldrith")["sheet"]["mp"] == 15 - 4 * 2
    await table.ann.click(card, "Fight on", dice=[*beaten, *[50, 90, 6] * 2])
    assert scene(table) == "Hall"


ARGUMENT = """
  - name: Hall
    lead: %s
    opponent:
      name: Porter
      ability: 60
      lines: [It was a gift., I remember the ribbon.]
      falls: It sits down.
    combat: DP
    approaches:
      - {do: Argue, roll: Truth, won: It has no answer., lost: It laughs.}
      - {do: Roar, roll: Air, modifier: +10, once: yes, won: {text: Rafters shake., sets: roared}}
"""


async def test_a_round_is_fought_by_an_approach_and_the_foe_speaks(table):
    card = await set_out(table, ARGUMENT % "Chief")
    await table.gm("opponent set", name="Porter", damage="1", dp=12, armour=0)
    assert card.highlighted == ["Argue (Truth 50%)", "Roar (Air 90%)"]
    assert "It was a gift." in card.text
    assert "ribbon" not in card
    await table.ann.click(card, "Roar", dice=[85, 90, 4])
    assert card.text.index("Rafters shake.") < card.text.index("I remember the ribbon.")
    assert table.record("memory")["facts"] == ["roared"]
    assert card.highlighted == ["Argue (Truth 50%)"]
    await table.ann.click(card, "Argue", dice=[70, 30])
    assert "It laughs." in card.text
    await table.ann.click(card, "Fight on", dice=[40, 90, 6] * 2)
    assert card.text.count("It has no answer.") == 1
    assert "It sits down." in card.text


async def test_a_typed_roll_takes_its_approach(table):
    await set_out(table, ARGUMENT % "Chief")
    await table.ann("combat roll", ability="Earth", refused="calls for")
    assert "Rafters shake." in await table.ann("combat roll", ability="Air", dice=[85, 90, 4])


async def test_the_party_picks_a_companions_approach(table):
    card = await set_out(table, ARGUMENT % "Wife", companions=True)
    assert table.record("mythic combat")["rounds"] == 0
    await table.ann.click(card, "Roar", dice=[20, 90, 4])
    assert "Aldrith deals" in card.text


SCRYING = """
  - name: Tower
    additions: [{when: saw the child, text: So that is why.}]
    guided: {spells: {Farsee: {text: "{hero} sees a child.", sets: saw the child}}}
  - {name: Hill}"""


async def test_a_spell_without_numbers_does_what_the_station_says_or_is_refused(table):
    await prepare(table, SCRYING, table.ann)
    await table.ann("character add", to="spirit magic", name="Farsee 1")
    await begin(table, table.ann)
    await table.gm("quest adjust", hero_points=0)
    await table.ann("spell cast", name="Light", pay="own MP", refused="would do nothing here")
    card = waiting(table.ann)
    cast = await table.ann.click(card, "Orla: Cast Farsee", dice=[20])
    assert "Orla sees a child." in cast
    assert "So that is why." in cast
    await table.ann.click(newest(table.ann, "Go on, when"), "Go on")
    await table.ann("spell cast", name="Farsee", refused="would do nothing here")
