import pytest

HIT, MISS = 20, 95


def figure(table, name):
    found = table.record("entity", name)["identity"]
    return found and found["figure"]["name"]


def vitals(table, name):
    sheet = table.record("character", name)["sheet"]
    return sheet["mp"], sheet["dp"]


@pytest.fixture
async def meeting(crossing):
    """Bran has become Orlanth after Orla, and so rolls first."""
    await crossing.ann("identify", figure="Orlanth", dice=[HIT, HIT])
    reply = await crossing.bob("identify", figure="Orlanth", dice=[HIT, HIT])
    return reply.card("A collision")


async def stand_firm(table, card, dice):
    await table.ann.fill(await table.ann.click(card, "Orla: Stand firm"), "Vinga")
    await table.bob.fill(await table.bob.click(card, "Bran: Stand firm"), "Harmast", dice=dice)


async def name_spells(table, card, dice):
    spells = "Flight", "Lightning", "Leap: Movement"
    await table.ann.fill(await table.ann.click(card, "Orla: Name spells"), *spells)
    await table.bob.fill(await table.bob.click(card, "Bran: Name spells"), *spells, dice=dice)


async def merge(table, card):
    await stand_firm(table, card, [HIT] * 4)
    await name_spells(table, card, [HIT] * 6)
    trial = await table.gm.click(card, "Set the trial")
    await table.gm.fill(trial, "Scan", "Air, Movement", "First Aid", dice=[MISS, HIT, MISS] * 2)


async def test_giving_way_costs_only_the_identity(crossing, meeting):
    await crossing.ann.click(meeting, "Bran: Give way", refused="someone else's")
    await crossing.bob.click(meeting, "Bran: Give way")
    assert (figure(crossing, "Orla"), figure(crossing, "Bran")) == ("Orlanth", None)
    assert vitals(crossing, "Bran") == (None, None)


async def test_they_may_meet_later(crossing, meeting):
    await crossing.ann("figure collide", refused="no rival")
    await crossing.gm.click(meeting, "GM: they don't meet")
    again = await crossing.ann("figure collide")
    await crossing.bob("figure drop")
    assert not again.buttons


async def test_the_named_identity_must_share_what_was_rolled(crossing, meeting):
    for wrong in ("Humakt", "Orlanth", "Yinkin"):
        form = await crossing.ann.click(meeting, "Orla: Stand firm")
        await crossing.ann.fill(form, wrong, refused="has both Air and Movement")


async def test_the_loser_is_hurt_and_rolls_for_the_named_identity(crossing, meeting):
    await stand_firm(crossing, meeting, [HIT, MISS, HIT, HIT, 3, 5])
    assert "Successes: Bran 1, Orla 2" in meeting
    assert vitals(crossing, "Bran") == (11, 9)
    await crossing.restart()
    card = (await crossing.gm("quest status")).last
    await crossing.bob.click(card, "Roll for Vinga", dice=[HIT, MISS])
    assert (figure(crossing, "Orla"), figure(crossing, "Bran")) == ("Orlanth", "Vinga")

    await crossing.gm("hero set", points=1, character="Orla")
    contest = await crossing.ann("figure force", figure="Yinkin", target="Bran", dice=[96])
    assert "Mastery 50 + 40 against a partial identity + 20 collisions won = 110" in contest


async def test_failing_the_named_identity_only_leaves_them_faceless(crossing, meeting):
    await stand_firm(crossing, meeting, [HIT] * 4)
    await name_spells(crossing, meeting, [HIT, HIT, HIT, HIT, HIT, MISS, 1, 1])
    await crossing.ann.click(meeting, "Roll for Harmast", dice=[MISS, MISS])
    assert (figure(crossing, "Orla"), figure(crossing, "Bran")) == (None, "Orlanth")
    assert vitals(crossing, "Orla") == (13, 13)


async def test_a_partial_identity_casts_only_the_spells_that_it_knows(crossing):
    await crossing.gm("character add", to="Rune spells", name="Flight", character="Bran")
    await crossing.ann("identify", figure="Orlanth", dice=[HIT, HIT])
    card = (await crossing.bob("identify", figure="Orlanth", dice=[HIT, MISS])).last
    await stand_firm(crossing, card, [HIT] * 4)
    assert "Air 80 + 40 against a partial identity = 120" in card
    await name_spells(crossing, card, [HIT, HIT, HIT, 96, 1, 1])
    assert "does not know Lightning" in card
    assert "Successes: Bran 1, Orla 2" in card


async def test_merged_souls_alternate_and_quarrel(crossing, meeting):
    ann, bob = crossing.ann, crossing.bob
    await merge(crossing, meeting)
    assert "The souls of Bran and Orla merge" in meeting
    assert "Stage 3" in meeting
    assert "Stage 2" not in meeting
    await ann("roll", what="Air", dice=[HIT])
    await ann("roll", what="Air", refused="next roll is Bran's")
    assert "Bran, who rolls next" in await ann("technique story")
    await bob("roll", what="Air", dice=[HIT])
    await ann("roll", what="Air", dice=[HIT])
    await crossing.gm("roll", what="Air", character="Orla", dice=[HIT])
    await ann("figure quarrel", dice=[1, 2, 3, 1])
    assert (vitals(crossing, "Orla"), vitals(crossing, "Bran")) == ((13, 12), (11, 13))


async def test_when_one_soul_dies_the_other_is_torn(crossing, meeting):
    await merge(crossing, meeting)
    hurt = await crossing.gm("quest damage", character="Bran", amount="14")
    await crossing.bob.click(hurt.card("at 0 MP"), "Roll", dice=[100, 1, 2, 3, 4])
    assert vitals(crossing, "Orla") == (11, 7)
    assert figure(crossing, "Orla") is None
    await crossing.ann("figure quarrel", refused="no other")


async def test_a_new_scene_breaks_a_collision_off(crossing, meeting):
    await stand_firm(crossing, meeting, [HIT] * 4)
    await crossing.gm("quest scene", title="On")
    assert not meeting.buttons
    assert figure(crossing, "Orla") == figure(crossing, "Bran") == "Orlanth"


async def test_a_being_of_the_myth_collides_with_hidden_numbers(crossing):
    gm, ann = crossing.gm, crossing.ann
    await gm("opponent add", name="Stranger", ability=137, mp=20, dp=20)
    await ann("identify", figure="Orlanth", dice=[HIT, HIT])
    card = (await gm("figure assign", target="Stranger", figure="Orlanth")).last
    await ann.fill(await ann.click(card, "Orla: Stand firm"), "Vinga")
    form = await gm.click(card, "Stranger: Stand firm")
    await gm.fill(form, "Humakt", dice=[97, 97, HIT, HIT, 2, 6])
    assert "Orla wins the collision" in card
    assert "137" not in card.words + (await ann("log")).words
    assert (crossing.record("opponent")["mp"], crossing.record("opponent")["dp"]) == (18, 14)


async def force(table):
    return await table.ann("figure force", figure="Vinga", target="Bran", dice=[HIT])


async def test_two_successes_force_it_with_no_points_to_spend(myth):
    card = await force(myth)
    await myth.gm("hero set", points=5, character="Bran")
    await myth.ann.click(card, "Submit", refused="someone else's")
    await myth.bob.click(card, "Submit", dice=[70, 50])
    assert "Is Vinga (full, forced)" in await myth.bob("technique story")
    await myth.bob("figure drop", refused="forced")


@pytest.mark.parametrize("dice", [[60, 30], [30, 60, MISS, MISS]], ids=["resisted", "no success"])
async def test_the_attempt_may_end(myth, dice):
    card = await force(myth)
    await myth.bob.click(card, "Resist", dice=dice)
    assert "Bran is not made Vinga" in card
    assert myth.record("character", "Orla")["hero"]["points"] == 0


@pytest.mark.parametrize(("last", "forced"), [("Uphold", "Vinga"), ("Deny", None)])
async def test_one_success_leads_to_three_claims(myth, last, forced):
    card = await force(myth)
    await myth.bob.click(card, "Submit", dice=[HIT, MISS])
    await myth.ann.click(card, "Uphold", refused="someone else's")
    await myth.gm.click(card, "Deny")
    await myth.gm.fill(await myth.gm.click(card, "Opposed roll"), "CHA", "Air", dice=[HIT, MISS])
    await myth.gm.click(card, last)
    assert figure(myth, "Bran") == forced
    assert not card.buttons


async def test_a_being_that_nobody_has_met_is_the_gms_to_allow(myth):
    await myth.gm("opponent add", name="Troll")
    naming = {"figure": "Vinga", "target": "Troll"}
    await myth.gm.click(await myth.ann("figure force", **naming), "Decline")
    assert not myth.record("opponent")["met"]
    await myth.gm("opponent reveal", name="Troll")
    assert "Resist" in (await myth.ann("figure force", **naming, dice=[HIT])).buttons


async def test_merged_souls_alternate_in_a_challenge_that_names_its_abilities(crossing, meeting):
    await merge(crossing, meeting)
    await crossing.gm("contest start", title="Riddles", abilities="Air")
    await crossing.ann("roll", what="Air", dice=[HIT])
    await crossing.ann("contest roll", ability="Air", refused="next roll is Bran's")
