import pytest


@pytest.fixture
async def heroes(table):
    await table.character(table.ann, "Orla", {"Air": 40, "Listen": 70}, hero_points=2)
    await table.character(table.bob, "Bran", {"Loyalty (Oak clan)": 80})
    return table


async def test_a_cult_ceremony_is_recorded_with_no_rolls(heroes):
    gm, ann = heroes.gm, heroes.ann
    await gm("quest start", myth="Sowing", power=1, supporters=500, kind="cult ceremony")
    await ann("quest join")
    await ann("quest research", lore="Listen", refused="has no rolls")
    heroes.rng.strict = True
    assert (await gm("quest ceremony")).card("recorded with no rolls")
    assert heroes.record("quest")["phase"] == "ended"
    await gm("quest start", myth="Sowing", power=1)
    await ann("quest join")
    card = await gm("quest ceremony")
    assert "+ 20 done before" in await ann.click(card, "Roll", dice=[15])


async def test_this_world_is_mundane_until_the_gm_moves_it(heroes):
    gm, ann = heroes.gm, heroes.ann
    await heroes.cross(ann, kind="This World")
    assert "Spend" not in str((await ann("roll", what="Listen", dice=[75])).buttons)
    assert len((await gm("quest damage", character="Orla", amount="1")).cards) == 1
    await ann("quest otherworld", refused="Only the GM")
    await gm("quest otherworld")
    await ann("roll", what="Listen", refused="can't roll Listen")
    assert "Spend 2 → Success (2 lasting)" in (await ann("roll", what="Air", dice=[72])).buttons
    await gm("quest otherworld", refused="is in the God Time")
    await gm("quest sideline", bystander="Bran", refused="This World")


async def test_whoever_has_no_mp_rolls_at_zero_on_entering_the_other_world(heroes):
    await heroes.cross(heroes.ann, kind="This World")
    assert len((await heroes.gm("quest damage", character="Orla", amount="10")).cards) == 1
    assert (await heroes.gm("quest otherworld")).card("Orla is at 0 MP")


@pytest.mark.parametrize(("die", "pulled_in"), [(95, True), (96, False)])
async def test_a_success_sidelines_a_bystander(heroes, die, pulled_in):
    await heroes.cross(heroes.ann, kind="This World")
    await heroes.gm("quest sideline", bystander="Orla", refused="no bystander")
    card = await heroes.gm("quest sideline", bystander="Bran", mp=3, rune_magic=2, dealing=True)
    await heroes.bob.click(card, "Roll", dice=[die])
    assert "50 + 15 MP spent + 40 Rune magic cast + 20 dealing with the questers = 125" in card
    assert ("as a faceless figure" in card) is pulled_in
    assert len(heroes.record("quest")["party"]) == 1 + pulled_in


async def test_a_bystander_needs_no_sheet(heroes):
    await heroes.cross(heroes.ann, kind="This World")
    for die, fate in ((45, "Miller is pulled"), (46, "Miller stays")):
        reply = await heroes.gm("quest sideline", bystander="Miller", pow=9, dice=[die])
        assert reply.private
        assert not reply.card(fate).private


async def test_each_leg_adds_to_what_the_last_left(heroes):
    gm, ann = heroes.gm, heroes.ann
    await gm("quest start", myth="The Long Road", power=1, supporters=100, kind="sequential")
    await ann("quest join")
    await ann.click(await gm("quest ceremony"), "Roll", dice=[1, 2, 3, 4, 1, 1, 1])
    combat = await gm("combat start", opponent="Wolf")
    card = await gm("quest ceremony", power=3)
    assert "leg 2" in card
    assert "broken off" in combat
    await ann.click(card, "Roll", dice=[1, 1, 1, 5, 2, 2, 2])
    quest, quester = heroes.record("quest"), heroes.record("quester")
    assert (quest["leg"], quest["power"], quest["pool_points"], quest["pool_mp"]) == (2, 3, 9, 9)
    assert (quester["temporary_points"], quester["temporary_mp"]) == (3, 4)


async def test_a_later_leg_counts_its_support_anew(heroes):
    gm, bob = heroes.gm, heroes.bob
    await gm("community set", name="Oak clan", followers=0, peers=90)
    await gm("quest start", myth="The Long Road", power=1, kind="sequential")
    await bob("quest join")
    await bob("quest support", community="Oak clan", dice=[50])
    await bob.click(await gm("quest ceremony"), "Roll", dice=[5])
    await bob("quest support", community="Oak clan", dice=[1])
    assert heroes.record("quest")["supporters"] == 45
    await bob("quest support", community="Oak clan", refused="asked already")


async def test_the_helpless_do_not_roll_for_a_leg_and_the_ejected_can_be_brought_back(heroes):
    gm, ann, bob = heroes.gm, heroes.ann, heroes.bob
    await heroes.cross(ann, bob, kind="sequential")
    await bob.click(
        (await gm("quest damage", character="Bran", amount="10")).last, "Roll", dice=[30]
    )
    await ann.click(
        (await gm("quest damage", character="Orla", amount="10")).last, "Roll", dice=[97, 1, 1]
    )
    assert "Nobody is able to cross" in await gm("quest ceremony")
    await ann("quest join", refused="Only the GM")
    await gm("quest join", character="Orla")
    assert "Orla to roll" in await gm("quest ceremony")


async def test_only_a_sequential_quest_has_a_second_ceremony(party):
    await party.gm("quest ceremony", refused="too late")


async def test_the_gm_declares_a_scene_won_or_lost(party):
    card = await party.gm("quest scene", title="The duel", game="Hero Wars")
    await party.ann.click(card, "GM: scene won", refused="Only the GM")
    await party.gm.click(card, "GM: scene won")
    assert "The duel (won)" in await party.ann("quest status")
    await party.gm("quest conclude", won=True, refused="won already")
    await party.gm("quest conclude", won=False)
    assert party.record("quest")["scene"]["won"] is False
    await party.gm("quest scene", title="Next")
    await party.gm.click(card, "GM: scene won", refused="has passed")


async def test_the_gm_overrules_the_pools_and_temporary_points(party):
    await party.ann("quest adjust", hero_points=9, refused="Only the GM")
    await party.gm("quest adjust", refused="Give a power factor")
    await party.gm("quest adjust", hero_points=3, power=4)
    await party.gm("quest adjust", mp=2, character="Orla")
    status = await party.ann("quest status")
    assert all(
        words in status for words in ("power factor 4", "3 Hero Points, 0 MP", "+ 2 temporary")
    )


async def test_a_bystander_who_is_pulled_in_as_the_quest_ends_comes_home_too(heroes):
    await heroes.cross(heroes.ann, kind="This World")
    card = await heroes.gm("quest sideline", bystander="Bran")
    assert "Orla and Bran brought home" in await heroes.gm("quest end", dice=[30])
    assert "Bran is pulled into" in card
    assert heroes.records("quester") == []


async def test_mp_below_zero_are_forgotten_once_there_are_mp_again(heroes):
    gm = heroes.gm
    await heroes.cross(heroes.ann, kind="This World")
    await gm("quest damage", character="Orla", amount="15")
    await gm("quest scene", title="Camp", rest="long")
    await gm("quest otherworld")
    card = (await gm("quest damage", character="Orla", amount="12")).last
    await heroes.ann.click(card, "Roll", dice=[97, 15])
    assert "Their body takes 2 hit points" in card


async def test_the_preparations_can_be_made_bit_by_bit(heroes):
    gm, bob = heroes.gm, heroes.bob
    await bob.click(await gm("quest start", myth="Sowing", power=1), "Join")
    await bob("quest join", refused="already on Sowing")
    assert "Loyalty (Oak clan) drives them" in await bob("quest join", passion="Loyalty")
    await gm("quest regalia", character="Bran", artefacts=2)
    assert "Bran has +50" in await gm("quest regalia", character="Bran", costume=10)
    await bob("quest research", lore="Loyalty", refused="is no Lore")
    await gm("quest research", lore="Loyalty", character="Bran", dice=[50])


async def test_every_waiting_card_can_be_reached_from_the_status(party):
    for number in range(7):
        await party.gm("call", what=f"{40 + number}")
    status = await party.ann("quest status")
    assert status.card("calls for 42%")
    earlier = await party.ann.click(status, "Earlier cards (2)")
    assert ["40%" in earlier.cards[1], "41%" in earlier.cards[2]] == [True, True]
    assert not any("Earlier" in label for label in earlier.buttons)
