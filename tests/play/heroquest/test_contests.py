STEPS = "Climb the wall; Calm the hound; Lift the lid"


async def raid(table, **options):
    options = {"title": "The raid", "length": "short", "steps": STEPS} | options
    return (await table.gm("contest start", **options)).last


async def test_steps_are_hidden_until_reached(party):
    reply = await party.gm(
        "contest start", title="Raid", length="short", steps=STEPS, opposition=73
    )
    secret, card = reply.cards
    assert secret.private
    assert "Step 3: Lift the lid; any ability, against 73%" in secret
    assert "Step 1: Climb the wall" in card
    assert "Step 3: hidden" in card
    await party.ann.click(card, "Orla: Air", dice=[20, 90])
    assert "Step 2: Calm the hound" in card
    assert "Lift the lid" not in repr([card, await party.ann("log")])
    await party.bob.click(card, "Bran: Earth", dice=[20, 90])
    assert "The contest “Raid” is won." in card
    assert "✓ Step 3: Lift the lid" in card
    for shown in (card, await party.ann("log", entry=party.last_entry())):
        assert "Step 3 is passed too: Lift the lid" in shown
        assert "73" not in shown.words
    await party.ann.click(card, "GM", refused="The rest is the GM's")


async def test_steps_may_be_open(party):
    assert "Step 3: Lift the lid" in await raid(party, hidden=False)


async def test_only_a_win_is_a_success_and_it_ends_once_it_cannot_be_won(party):
    card = await raid(party, opposition=80)
    await party.ann.click(card, "Orla: Air", dice=[30, 30])
    assert "It is a tie" in card
    assert "2 attempts left of 3" in card
    await party.ann.click(card, "Orla: Air", dice=[90, 90])
    assert "is lost" in card


async def test_one_step_may_be_left_behind_after_a_failure(party):
    card = await raid(party, length="medium")
    assert "Leave this step behind" not in card.buttons
    await party.ann("contest roll", ability="Air", dice=[90])
    await party.cat.click(card, "Leave this step behind", refused="someone else's")
    await party.bob.click(card, "Leave this step behind")
    assert "Climb the wall, left behind" in card
    await party.restart()
    card = await party.ann("contest roll", ability="Air", dice=[90])
    assert "Leave this step behind" not in card.buttons
    for _ in range(3):
        await party.ann.click(card, "Orla: Air", dice=[50])
    assert "is won" in card


async def test_points_are_offered_only_for_a_win(party):
    await party.gm("hero set", points=3, character="Orla")
    card = await raid(party, strength="middling")
    await party.ann.click(card, "Orla: Air", dice=[50, 50])
    assert card.buttons == ["Spend 2 → Win (2 lasting)", "Accept", "GM"]
    await party.bob("contest roll", ability="Earth", refused="still being settled")
    await party.ann.click(card, "Spend 2")
    assert "1 of 2" in card


async def test_the_gm_changes_a_step_and_ends_the_contest(party):
    card = await raid(party)
    await party.ann("contest step", number=1, text="Walk in", refused="Only the GM")
    await party.gm("contest step", number=4, text="Leave", refused="are 1 to 3")
    await party.gm("contest step", number=1, abilities="Listen", opposition=40)
    await party.ann("contest roll", ability="Air", refused="calls for Listen")
    await party.cat("contest roll", ability="Air", refused="no character")
    await party.ann.click(card, "Orla: Listen 70%", dice=[50, 50])
    assert "Orla wins" in card
    await party.gm("contest end", result="broken off")
    assert "is broken off" in card


async def test_too_many_steps_are_refused(party):
    await party.gm(
        "contest start", title="T", length="short", steps="a;b;c;d", refused="has 3 steps"
    )


async def test_the_party_may_give_up(party):
    card = await raid(party)
    await party.bob.click(card, "Give up")
    await party.bob.click(card, "Yes, give up")
    assert "is lost" in card
