import pytest

from tests.support.recaps import chronicle_at_the_end


@pytest.fixture
async def duel(table, hero):
    """Orla, with Sword 15, against a hidden Troll 18."""
    await hero(table.ann, "Orla", Sword="15", Bolt=("19", "magic"))
    card = (await table.gm("herowars start", goal="The bridge", opponents="Troll 18")).last
    await table.ann("herowars join", ability="Sword")
    return card


async def test_three_against_two_with_a_restart(table, hero, points):
    gm, ann, bob, cat = table.gm, table.ann, table.bob, table.cat
    await hero(ann, "Orla", hero_points=1, Sword="5w", Hengist=("13", "follower"))
    await hero(bob, "Bran", Spear="17")
    await hero(cat, "Kest", Sling="10", Heal=("16", "magic"))
    await hero(gm, "Grim", Maul="8w")
    card = (await gm("herowars start", goal="Hold the ford", opponents="Trollkin 12")).last
    await gm("herowars join", character="Grim", ability="Maul", weapon=4, armour=1)
    await ann.fill(await ann.click(card, "Join"), "Sword", followers=["Hengist"])
    await bob("herowars join", ability="Spear", weapon=3)
    await cat("herowars join", ability="Sling")
    assert points() == {"Trollkin": 12, "Grim": 28, "Orla": 38, "Bran": 17, "Kest": 10}
    assert "Orla · Sword 5w\n▰▰▰▰▰▰▰▰▰▰ 38/38 AP" in card

    # Equal masters both fail, so both succeed, and the higher die forfeits 5 less 1 for armour.
    await ann.fill(await ann.click(card, "Orla: other bid…"), "5", "Grim", "", dice=[9, 12])
    await bob("herowars bid", refused="not settled")
    await ann.click(card, "Accept")
    assert "1 × (bid 5 − 1 armour), for the higher die" in await gm.click(card, "GM")
    await ann("herowars bid", refused="has acted this round")
    await gm("herowars bid", character="Grim", refused="turn of the heroes")
    # Grim's mastery makes his fumble a failure, so he loses 2 × (3 + 3 − 1).
    card = await bob("herowars bid", target="Grim", dice=[4, 20])
    assert "Maul 8w − 3 for 1 extra opponent = 5w" in await gm.click(card, "GM")
    await bob.click(card, "A wound and 3 AP")
    await cat.click(card, "Kest: 3 AP against Trollkin", dice=[15, 16])
    assert points() == {"Trollkin": 9, "Grim": 21, "Orla": 38, "Bran": 17, "Kest": 7}

    # Grim is at 1w, with a wound and two more opponents. His success is bumped: 2 × (3 + 4).
    await gm("herowars bid", character="Grim", target="Kest", dice=[1, 11])
    await table.restart()
    card = await cat("herowars status")
    await cat.click(card, "All 14 AP", refused="someone else's")
    await gm.click(card, "All 14 AP")
    assert "Kest is dazed (a marginal defeat)" in card
    await gm("herowars bid", target="Kest", refused="dazed already")
    await gm("herowars bid", target="Orla", points=6, dice=[13, 2])
    await ann.click(card, "All 12 AP")
    assert points() == {"Trollkin": -3, "Grim": 35, "Orla": 50, "Bran": 17, "Kest": -7}

    assert "Round 2: the heroes to act" in card
    await cat("herowars bid", refused="Kest is dazed")
    await bob("herowars lend", points=18, ally="Kest", refused="can't lend more")
    await bob("herowars lend", points=12, ally="Kest", touch=True, dice=[10, 8])
    assert "Kest is back in the contest" in card
    card = await cat("herowars augment", source="Heal", ally="Orla", dice=[1])
    await ann("herowars bid", points=39, refused="from 1 to 38")
    await ann("herowars bid", points=30, dice=[7, 20])
    assert "Sword 5w + 2 Heal = 7w" in card
    await ann.click(card, "Bump → +87 AP, foe −87 AP")
    await ann.click(card, "All 87 AP")
    assert points() == {"Trollkin": -3, "Grim": -52, "Orla": 137, "Bran": 5, "Kest": 5}
    assert "Grim is dying (a complete defeat)" in card
    assert "Victory for Orla, Bran and Kest" in card
    assert card.buttons == ["GM"]
    assert "0 hero points, 1 wound" in await gm("character show", character="Grim")
    await ann("herowars bid", refused="No extended contest")


async def test_an_opponents_numbers_are_the_gms_alone(table, duel):
    gm, ann = table.gm, table.ann
    await gm("herowars adjust", character="Troll", ap=777, starting_ap=777, armour=1)
    await gm("herowars augment", character="Troll", source="Rage 17w2", kind="trait", dice=[2])
    await ann.click(duel, "Orla: 3", dice=[2, 20])
    assert "Troll · −4 AP so far" in duel
    for seen in (duel, *(await ann("log")).cards, *(await ann("quest status")).cards):
        assert not [each for each in ("773/", "AP 777", "17w2", "+5", "armour") if each in seen]
    await ann.click(duel, "GM", refused="GM's")
    assert "773/777 AP" in await gm.click(duel, "GM")
    assert await ann.suggestions("herowars bid", "character") == ["Orla"]


async def test_nobody_acts_for_another_or_twice(table, duel, points):
    gm, ann, bob = table.gm, table.ann, table.bob
    await bob.click(duel, "Orla: 3", refused="someone else's")
    await bob("herowars bid", character="Orla", refused="not yours")
    await ann("herowars adjust", ap=50, refused="Only the GM")
    await ann("herowars adjust", character="Troll", armour=0, refused="not yours")
    await ann("herowars withdraw", character="Troll", refused="Only the GM")
    await ann("herowars end", refused="Only the GM")
    await ann("herowars join", ability="Bolt", refused="already")
    await gm("herowars start", goal="Another", refused="is running here")
    forms = [await ann.click(duel, "Orla: other bid…") for _ in range(3)]
    await ann.fill(forms[0], "lots", "Troll", "", refused="whole number")
    await ann.fill(forms[1], "2", "Troll", "", dice=[2, 3])
    assert "has been answered" in (await ann.fill(forms[2], "2", "Troll", "")).last
    assert points() == {"Troll": 16, "Orla": 15}


async def test_undo_takes_back_a_whole_exchange_and_its_wound(table, duel):
    before = table.state()
    await table.ann("herowars bid", points=8, dice=[9, 3])
    await table.gm.click(duel, "A wound and 1 AP")
    assert "Sword 15 − 1 wounded = 14" in await table.ann("herowars odds", rating="Sword")
    await table.gm("undo")
    await table.gm("undo")
    assert table.state() == before
    assert "Orla: 3 AP against Troll" in duel.buttons


async def test_magic_in_an_exchange(table, duel, points):
    gm, ann = table.gm, table.ann
    await ann("herowars bid", magic="Bolt", edge=-5, dice=[19, 19])
    assert "2 × (bid 3 − 5 handicap)" in await gm.click(duel, "GM")
    await gm.click(duel, "Troll passes")
    await ann("herowars bid", arrow="Bolt", dice=[9, 3])
    assert "The bow fails" in duel
    assert points() == {"Troll": 16, "Orla": 15}
    await gm.click(duel, "Troll passes")
    await ann("herowars bid", arrow="Bolt", dice=[3, 9, 17, 19])
    assert "Orla · Bolt 19" in await ann("herowars adjust", ability="Bolt")
    assert points() == {"Troll": 10, "Orla": 15}


async def test_both_sides_can_fall_together(table, duel):
    await table.gm("herowars adjust", character="Troll", ap=3)
    await table.ann("herowars bid", points=15, dice=[16, 19])
    assert "Orla is dazed" in duel
    assert "Troll is hurt" in duel
    assert "nobody wins" in duel


async def test_ap_stay_when_the_opponent_changes(table, duel, points):
    gm = table.gm
    await table.ann.click(duel, "Orla: 3", dice=[9, 3])
    await gm("herowars add", name="Hag", rating="Claws 2w^2", followers="Toad 8")
    await gm("herowars withdraw", character="Troll")
    await gm.click(duel, "Hag: 3 AP against Orla", dice=[3, 9])
    assert points() == {"Orla": 7, "Hag": 30}


async def test_the_opposition_may_go_first_and_a_full_table_fits_one_card(table, hero):
    await hero(table.ann, "Orla", Sword="15")
    horde = ", ".join(f"Trollkin {letter} 9" for letter in "ABCDEFGHIJKLMNOPQRST")
    card = (
        await table.gm("herowars start", goal="The horde", opponents=horde, first="opposition")
    ).last
    await table.gm("herowars add", name="One more", rating="9", refused="is full")
    await table.ann("herowars join", ability="Sword")
    assert "Round 1: the opposition to act" in card
    await table.gm.click(card, "Trollkin T: 3", dice=[10, 2])
    await table.gm.click(card, "Trollkin A: 3", dice=[10, 2])
    assert "Sword 15 − 3 for 1 extra opponent = 12" in card


async def test_a_new_scene_settles_the_roll_and_breaks_off_the_contest(table, hero, points):
    gm, ann = table.gm, table.ann
    await hero(ann, "Orla", hero_points=1, Sword="15")
    await table.cross(ann)
    await gm("quest scene", title="The bridge", game="Hero Wars")
    card = (await gm("herowars start", goal="Cross it", opponents="Troll 18")).last
    await ann("herowars join", ability="Sword")
    await ann("herowars bid", points=4, dice=[2, 19])
    await gm("quest scene", title="The gate", game="Hero Wars")
    assert "broken off" in card
    assert points() == {"Troll": 10, "Orla": 15}
    assert table.records("prompt") == []

    card = (await gm("herowars start", goal="Open it", opponents="Porter 3")).last
    await ann("herowars join", ability="Sword")
    await ann.click(card, "Orla: 3", dice=[1, 2])
    await gm.click(card, "GM: scene won")
    assert "Victory for Orla: Open it" in await chronicle_at_the_end(gm)


async def test_the_contest_outlives_a_player_who_deletes_their_data(table, duel, points):
    gm, ann = table.gm, table.ann
    await ann("herowars bid", points=7, dice=[9, 3])
    asked = await ann.click(await ann("privacy"), "Delete my data")
    await ann.click(asked, "Delete it all")
    card = await gm("herowars status")
    await gm.click(card, "A wound")
    await gm.click(card, "Troll: 3", dice=[3, 9])
    assert "Orla" not in card
    assert sorted(points().values()) == [12, 18]
    assert "Orla" not in str(table.sql("SELECT * FROM records"))


async def test_what_the_gm_types_of_an_opponent_is_answered_privately_first(table, hero):
    gm = table.gm
    await hero(table.ann, "Orla", Sword="5w")
    await hero(gm, "Grim", Maul="8w")
    replies = [
        await gm("herowars start", goal="The bridge", opponents="Troll 9w", first="opposition"),
        await gm("herowars add", name="Hag", rating="9w"),
        await gm("herowars join", character="Grim", ability="Maul", armour=2),
    ]
    assert not (await table.ann("herowars join", ability="Sword")).private
    replies += [
        await gm("herowars adjust", character="Hag", ap=50),
        await gm("herowars augment", character="Hag", source="Spite 9w", dice=[2]),
        await gm("herowars dispel", character="Hag", source="Spite"),
        await gm(
            "herowars lend", character="Grim", ally="Hag", points=3, ability="9w", dice=[2, 2]
        ),
        await gm("herowars bid", character="Troll", modifier=4, dice=[15, 15]),
    ]
    for told, card in (reply.cards for reply in replies):
        assert told.private
        assert "Troll · 9w" in told
        assert not card.private
        assert "9w" not in card
        assert "equal masters" not in card


@pytest.mark.parametrize("typed", ["Sword", "swo"])
async def test_naming_the_usual_ability_keeps_its_edge_and_modifier(table, duel, points, typed):
    await table.ann("herowars adjust", edge=2, modifier=3)
    await table.ann("herowars bid", ability=typed, dice=[17, 18])
    assert "Sword 15 + 3 modifier = 18" in duel
    assert points() == {"Troll": 18 - (3 + 2), "Orla": 15}


async def test_a_ceremony_breaks_off_a_contest_of_the_gathering(table, hero):
    gm, ann = table.gm, table.ann
    await hero(ann, "Orla", Sword="15")
    await gm("quest start", myth="The Test of Winds", power=1)
    await ann("quest join")
    await gm("herowars start", goal="Win the clan over", opponents="Chief 18")
    card = await ann("herowars join", ability="Sword")
    await gm("quest ceremony")
    assert "broken off" in card
    await ann("herowars status", refused="No extended contest")


async def test_the_odds_of_a_bid_know_the_contest_and_keep_its_secrets(table, duel):
    gm, ann = table.gm, table.ann
    await ann("herowars adjust", weapon=3, modifier=2)
    await gm("herowars adjust", character="Troll", armour=1, modifier=-4)
    await ann("herowars odds", rating="Sword", bid=4, refused="Give a guess")
    guessed = await ann("herowars odds", rating="Sword", resistance="14", bid=4)
    assert "Sword 15 + 2 modifier = 17" in guessed
    assert "a bid of 4, edge 3" in guessed
    known = await gm("herowars odds", rating="Sword", resistance="tro", bid=4, character="Orla")
    assert "18 − 4 modifier = 14" in known
    # Only a 1 against a 20 transfers three bids of 4 + 3 − 1.
    assert "You +18, they −18: 0.25%" in known
