"""Two parties in one scene."""

import pytest

from tests.support import tree

HIT, MISS = 20, 95
SHEET = {"Air": 80, "Movement": 60, "Mastery": 50, "POW": 14, "CHA": 14}
FORD = b"""
name: The Ford
stations:
  - name: The Bank
    text: The water is loud.
    notes: Stones lie under the foam.
    contest: [Wade, Swim, Climb out]
  - name: The Hill
    text: A fire burns up here.
  - name: The Marsh
    text: Frogs, and more frogs.
"""


class Side:
    """One party of one hero, with the GM, in a channel of its own."""

    def __init__(self, table, player, channel):
        self.player, self.gm = player.at(channel), table.gm.at(channel)

    @property
    def seen(self):
        return "\n".join(card.words for card in tree.cards(self.player))

    def card(self, words):
        return next(card for card in reversed(tree.cards(self.player)) if words in card)


@pytest.fixture
async def sides(table):
    """Orla and Bran each stand at the Bank. The GM has been asked whether they meet."""
    await table.gm("myth upload", file=("ford.yaml", FORD))
    sides = []
    for player, name in ((table.ann, "Orla"), (table.bob, "Bran")):
        await table.character(player, name, SHEET)
        side = Side(table, player, table.guild.create_text_channel(name.lower()))
        await side.gm("quest start", myth="The Ford", power=1)
        await side.player("quest join")
        await side.player.click(await side.gm("quest ceremony"), "Roll", dice=[5])
        side.arrival = await side.gm("myth go", station="The Bank")
        sides.append(side)
    return sides


@pytest.fixture
async def met(sides):
    await sides[1].gm.click(sides[1].arrival.notes, "They meet")
    return sides


async def test_only_the_gm_learns_that_another_party_is_near(sides):
    east, west = sides
    assert "Another party stands here too: Orla" in west.arrival.notes
    assert "Orla" not in west.seen
    await west.gm.click(west.arrival.notes, "They miss each other")
    await west.player("say", text="Is anybody there?")
    assert ("Bran" in east.seen, "Orla" in west.seen) == (False, False)


@pytest.mark.slow
async def test_two_parties_meet_collide_fight_and_part_across_a_restart(table, met):
    east, west = met
    assert all("Bran comes face to face with Orla" in side.seen for side in met)
    await east.player("say", text="Stand aside.")
    await east.gm("whisper", to="Orla", text="His left knee is weak.")
    await west.gm("opponent add", name="The Pike", ability=177)
    await west.player("roll", what="Air", secret=True, dice=[37])

    for hero in ("Orla", "Bran"):
        await table.gm("hero set", points=1, character=hero)
    for side in met:
        await side.player("identify", figure="Orlanth", dice=[HIT] * 3)
    await east.player.click(east.card("A collision"), "Orla: Give way")
    assert "Orla gives way" in west.card("A collision")

    await east.player.click(east.card("Two parties meet"), "Challenge them to a combat over MP")
    await table.restart()
    await east.player.click(east.card("throws down"), "Take it up", refused="someone else's")
    await west.player.click(west.card("throws down"), "Take it up")
    await east.player("combat roll", ability="Air")
    await west.player.click(west.card("Orla's combat with Bran"), "Bran: Air", dice=[HIT, MISS, 3])
    assert all("Bran loses 4 MP" in side.seen for side in met)
    await east.player("combat roll", ability="Air")
    await west.player.click(west.card("Orla's combat with Bran"), "Bran yields")
    assert ("The meeting is won" in east.seen, "The meeting is lost" in west.seen) == (True, True)

    await east.gm("myth go", station="The Hill")
    await west.gm("myth go", station="The Marsh")
    await east.player("say", text="Good riddance.")
    assert all("The parties part" in side.seen and "Stand aside" in side.seen for side in met)
    for secret in ("left knee", "Stones lie", "Pike", "177"):
        assert secret not in east.seen + west.seen
    assert not any(each in west.seen for each in ("A fire burns", "riddance", "For Orla alone"))
    assert not any(each in east.seen for each in ("Frogs", "37 →"))
    recap = await west.gm("quest end")
    assert "A fire burns" not in repr(recap)


async def test_one_undo_takes_a_shared_action_back_in_both_channels(table, met):
    east, west = met
    before = table.state()
    await east.player("say", text="A slip of the tongue.")
    assert "> A slip" in west.seen
    await east.player.undo()
    assert table.state() == before
    assert not any("> A slip" in side.seen for side in met)


async def test_they_roll_against_each_other_and_both_may_spend(table, met):
    east, west = met
    await table.gm("hero set", points=1, character="Bran")
    await east.player("roll", what="Air", against="Bran: Air")
    await west.player.click(west.card("Orla rolls Air"), "Roll", dice=[HIT, 85])
    await west.player.click(west.card("85 → Failure"), "Spend 1")
    assert "Bran spends 1" in east.seen


async def test_the_race_goes_to_the_party_that_needs_fewer_attempts(table, met):
    east, west = met
    await east.gm.click(east.card("Two parties meet"), "Challenge them to a race")
    await west.player("contest roll", ability="Air", dice=[MISS])
    for side in met:
        for _ in range(2):
            await side.player("contest roll", ability="Air", dice=[40])
    assert all("The race goes to Orla" in side.seen for side in met)
    assert ("The meeting is won" in east.seen, "The meeting is lost" in west.seen) == (True, True)


async def test_what_is_open_between_them_settles_when_either_goes_on(table, met):
    east, west = met
    await east.gm.click(east.card("Two parties meet"), "Challenge them to a combat over DP")
    await west.gm("myth go", station="The Marsh")
    assert "broken off" in east.card("combat with Bran")
    await east.player("combat roll", ability="Air", refused="combat")
    await east.player.click(
        east.card("Two parties meet"), "Challenge them to a race", refused="parted"
    )


async def test_by_post_each_is_pinged_in_their_own_channel(table, met):
    east = met[0]
    await table.gm("campaign settings", pace="by post")
    await east.player.click(east.card("Two parties meet"), "Challenge them to a race")
    await table.env.advance_time(30)
    pings = [[c.message.content for c in tree.cards(s.player) if c.message.content] for s in met]
    assert [any(str(table.bob.id) in each for each in side) for side in pings] == [False, True]


async def test_a_rival_party_can_be_the_gms_own(table, sides):
    east = sides[0]
    await table.gm("character create", name="Harrek", gm_run=True)
    await table.gm("character set", character="Harrek", ability="Beast", value="171")
    path = "The quest", "Meet another party", "A rival party of your own"
    meeting = (await east.gm.do(await east.gm("play"), *path, who=["Harrek"])).last
    await east.gm.click(meeting, "Challenge them to a combat over MP")
    await east.player("combat roll", ability="Air", dice=[MISS, 60])
    assert ("Harrek, Beast" in east.seen, "171" in east.seen) == (True, False)
    await east.gm("myth go", station="The Hill")
    assert len(table.records("quester")) == 2
    assert "Harrek" not in sides[1].seen


async def test_the_shipped_myth_of_two_sides_brings_them_to_one_spring(table):
    sides = []
    for player, name, entry in ((table.ann, "Orla", "hill"), (table.bob, "Bran", "valley")):
        await table.character(player, name, SHEET)
        side = Side(table, player, table.guild.create_text_channel(entry))
        await side.gm("quest start", myth="The Border That Was Run", power=1)
        await side.player("quest join")
        await side.player.click(await side.gm("quest ceremony"), "Roll", dice=[5])
        await side.gm.click(await side.gm("myth next"), f"Enter: From the {entry}")
        spring = await side.gm("myth go", station="The Spring Between")
        sides.append((side, spring.card("two small shirts").words))
    await side.gm.click(spring.notes, "They meet")
    (hill, told_hill), (valley, told_valley) = sides
    assert told_hill.replace("Orla", "Bran") != told_valley, "each hears its own side"
    assert ("hill folk" in valley.seen, "valley folk" in hill.seen) == (False, False)
    assert all("comes face to face" in each.seen for each in (hill, valley))


async def test_the_gms_own_party_runs_its_race_by_itself(table, sides):
    east = sides[0]
    await table.gm("character create", name="Harrek", gm_run=True)
    await table.gm("character set", character="Harrek", ability="Beast", value="171")
    path = "The quest", "Meet another party", "A rival party of your own"
    meeting = (await east.gm.do(await east.gm("play"), *path, who=["Harrek"])).last
    await east.gm.click(meeting, "Challenge them to a race", dice=[40, 97, 40])
    for _ in range(2):
        await east.player("contest roll", ability="Air", dice=[40])
    assert ("The race goes to Orla." in east.seen, "171" in east.seen) == (True, False)


async def test_a_technique_reaches_the_other_party(table, met):
    east, west = met
    await table.gm("technique grant", technique="Change", character="Orla")
    await table.gm("hero set", points=1, character="Orla")
    await east.gm("technique change", target="Bran", terms="damp", character="Orla", dice=[HIT])
    assert "By Orla's Change, Bran is damp." in west.seen
