from tests.support.post import HOUR, Pings, newest


async def test_outside_a_skirmish_a_hit_has_a_deadline_and_a_deadly_one_waits_for_a_person(band):
    gm, pings = band.gm, Pings(band)
    await gm("campaign settings", pace="by post", deadline=10, reminders=0)
    await gm("foe", name="Broo", damage="1D4", hit_points=30)
    await gm("attack", weapon="Weapon", character="Broo", target="Ulfar", dice=[90])
    assert pings.who() == []
    await gm("attack", weapon="Weapon", character="Broo", target="Ulfar", dice=[40])
    assert pings.who() == ["ann"]
    band.rng.load(50, 4)
    await band.env.advance_time(11 * HOUR)
    assert "1H Battle Axe stops it" in newest(gm, "Broo attacks Ulfar")

    deadly = await band.bob("attack", weapon="mace", target="Ulfar", doing="Traitor!", dice=[50])
    await band.env.advance_time(30 * HOUR)
    assert "> Traitor!" in deadly
    assert "Take it" in deadly.buttons


async def test_with_no_gm_nobody_dies_unasked(band, hurt):
    await hurt("Ulfar", 12)
    await band.gm("campaign settings", no_gm=True)
    assert "1 of 11 hit points: unconscious" in await band.ann("character show")


async def test_the_end_of_a_round_leaves_a_message_that_later_news_does_not_replace(band, hurt):
    await band.gm("campaign settings", pace="by post")
    card = await band.gm("skirmish")
    await hurt("Kara", 12, "Abdomen")
    await band.gm.click(card, "Next round")
    await band.ann("spell cast", name="Mobility", dice=[30])
    kept = newest(band.ann, "Round 1 is over")
    assert ("Kara bleeds 1, and has 3 of 16 hit points." in kept, kept.buttons) == (True, [])
