"""Ulfar has 11 hit points and arms of 3, and Kara 16 and arms of 5."""

import pytest

from tests.play.mundane.conftest import stats
from tests.play.mundane.test_skirmishes import order
from tests.play.play_menu.test_sheets import opened


def damage(table, location):
    (injuries,) = table.records("injuries")
    hurts = (each for each in injuries["hurts"] if each["location"] == location)
    return sum(wound["damage"] for each in hurts for wound in each["wounds"])


async def first_aid(healer, patient):
    card = await healer("heal", target=patient)
    return card, [each for each in card.buttons if each.startswith("First Aid")]


async def test_between_equal_strike_ranks_the_higher_dex_is_first(table, enter):
    spear = [{"name": "1H Short Spear", "strike_rank": 6}]
    for player, name, dex in (
        (table.ann, "Slow", 9),
        (table.bob, "Deft", 12),
        (table.cat, "Tie", 9),
    ):
        await enter(player, name, characteristics=stats(10, 10, 10, dex, 10, 10, 10), weapons=spear)
    assert order(await table.gm("skirmish")) == ["➤ Deft", "➤ Slow", "➤ Tie"]


async def test_first_aid_has_a_try_a_day_until_it_succeeds(band, hurt):
    await hurt("Kara", 5, "Left Leg")
    card, _ = await first_aid(band.ann, "Kara")
    stale = card.frozen()
    assert "tried again tomorrow" in await band.ann.click(card, "First Aid", dice=[80])
    await band.ann.click(stale, "First Aid", refused="Try again tomorrow")
    assert (await first_aid(band.bob, "Kara"))[1] == []
    await band.gm("time advance", days=1)
    await band.ann.click((await first_aid(band.ann, "Kara"))[0], "First Aid", dice=[40, 2])
    assert damage(band, "Left Leg") == 3
    await band.gm("time advance", days=1)
    assert (await first_aid(band.ann, "Kara"))[1] == []


async def test_first_aid_has_a_try_a_round_in_a_skirmish(band, hurt):
    skirmish = await band.gm("skirmish")
    await hurt("Kara", 5, "Left Leg")
    for move in ("Next round", "End the skirmish"):
        card, _ = await first_aid(band.ann, "Kara")
        assert "tried again next round" in await band.ann.click(card, "First Aid", dice=[80])
        assert (await first_aid(band.ann, "Kara"))[1] == []
        await band.gm.click(skirmish, move)
        assert (await first_aid(band.ann, "Kara"))[1] == ["First Aid 50%: Left Leg"]


async def test_a_fumble_gives_no_second_try_and_the_dying_get_one_the_next_day(band, hurt):
    await hurt("Kara", 16)
    await band.ann.click((await first_aid(band.ann, "Kara"))[0], "First Aid", dice=[100, 2])
    assert (damage(band, ""), (await first_aid(band.ann, "Kara"))[1]) == (18, [])
    await band.gm("time advance", days=1)
    assert (await first_aid(band.ann, "Kara"))[1] == ["First Aid 50%: No location"]


async def test_shock_ends_when_the_date_moves(band, hurt):
    await hurt("Kara", 10, "Left Arm")
    await band.bob("attack", weapon="mace", refused="Kara is in shock")
    assert "Kara is no longer in shock." in await band.gm("time advance", days=1)
    card = await band.bob("heal", target="Kara")
    assert ("Left Arm −5 of 5: useless" in card, "shock" in card) == (True, False)
    await band.bob("attack", weapon="mace", dice=[90])


async def test_a_healed_stump_has_no_hit_points_and_takes_no_blow(band, hurt):
    await hurt("Kara", 15, "Right Arm")
    await band.gm("time advance", days=28)
    card = await band.bob("heal", target="Kara")
    assert ("Right Arm: severed or maimed" in card, "of 5" in card) == (True, False)
    assert "Nobody is hurt" in await band.bob("heal")
    form = await band.gm.click(await band.gm("heal", target="Kara"), "Deal damage")
    assert "Right Arm" not in str(form.result.modal)
    blow = await band.ann("attack", weapon="Broadsword", target="Kara", dice=[50])
    await band.bob.click(blow, "Take it", dice=[3, 1, 13])
    assert "Chest (D20 13): Kara takes a wound of 3." in blow
    assert damage(band, "Right Arm") == 0


async def test_a_week_mends_a_broken_weapon(band):
    blow = await band.ann("attack", weapon="Broadsword", target="Kara", dice=[1])
    await band.bob.click(blow, "Parry: Medium Shield", dice=[70, 1])
    assert "Kara's Medium Shield is broken" in blow
    await band.gm.click(await band.gm("heal", target="Kara"), "Heal everything")
    await band.gm("time advance", days=6)
    await band.bob("attack", weapon="Medium Shield", refused="A week mends it")
    assert "Kara's Medium Shield is mended." in await band.gm("time advance", days=1)
    assert not band.records("worn weapons")
    await band.gm("undo")
    assert band.record("worn weapons")["lost"] == {"Medium Shield": 12}


@pytest.mark.parametrize("name", ["Body", "Mass"])
async def test_a_body_of_one_location_goes_by_its_total_alone(band, enter, hurt, name, gm_defends):
    await enter(band.gm, "Gorp", hit_points=12, locations=[{"name": name, "low": 1, "high": 20}])
    await band.gm("foe", name="Gorp")
    blow = await band.ann("attack", weapon="Broadsword", target="Gorp", dice=[50])
    await band.gm.click(blow, "Take it", dice=[7, 1, 4])
    card = await band.gm("heal", target="Gorp")
    assert (f"{name} 3 of 12" in card, "3/12" in card) == (True, True)
    assert "Gorp is unconscious." in await hurt("Gorp", 1, name)
    dying = await hurt("Gorp", 40, name)
    assert damage(band, name) == 50
    assert "dies as the round ends" in dying
    assert not any(word in dying for word in ("severed", "shock", "useless", "bleeds"))


async def test_blows_do_not_bring_down_a_sheet_with_no_hit_points(band, enter):
    await enter(band.cat, "Wisp", characteristics={"POW": 15, "DEX": 10})
    skirmish = await band.gm("skirmish")
    blow = (await band.ann("attack", weapon="Broadsword", target="Wisp", dice=[50])).card("attacks")
    await band.cat.click(blow, "Take it", dice=[8, 4, 20])
    assert "Head (13 damage)" in blow
    assert "no hit points" in blow
    await band.gm.click(skirmish, "Next round")
    assert "➤ Wisp" in order(skirmish)
    assert "/0" not in skirmish.in_full + (await band.cat("heal")).in_full
    await band.gm("character set", ability="CON", value="20", character="Wisp")
    assert "7/20" in await band.cat("heal")


async def test_a_weapon_that_is_struck_off_is_not_listed_as_damaged(band):
    blow = await band.ann("attack", weapon="Broadsword", target="Kara", dice=[1])
    await band.bob.click(blow, "Parry: Medium Shield", dice=[70, 1])
    assert "Damaged weapons" in await band.bob("heal", target="Kara")
    await band.bob.fill(await opened(band.bob, "Weapons"), "Heavy Mace: 60%")
    assert "Damaged weapons" not in await band.bob("heal", target="Kara")


async def test_one_hit_point_is_singular(band):
    assert "1 hit point;" in await band.gm("foe", name="Rat", attack=10, hit_points=1)
