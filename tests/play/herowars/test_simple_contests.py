from tests.support.driver import Reply


async def test_typed_ratings_need_no_campaign(server):
    ann = server.ann
    card = await ann("herowars contest", rating="17w2", resistance="14", dice=[18, 15])
    assert "17w2: 18 → Critical" in card
    assert "Resistance 14: 15 → Failure" in card
    assert "A major victory" in card
    assert "A tie" in await ann("herowars contest", rating="85%", dice=[14, 14])
    assert "gives +5" in await ann("herowars augment", source="17w2", dice=[19])
    await ann("herowars contest", rating="25w", resistance="14", refused="must be 1 to 20")
    await ann("herowars contest", rating="Sword", resistance="14", refused="has no rating")
    await ann("herowars contest", rating="14", resistance="Troll", refused="has no rating")
    await ann("herowars status", refused="no campaign")


async def test_the_sum_has_every_modifier(table, hero):
    await hero(table.ann, "Orla", Sword="5w")
    await table.gm("herowars wounds", wounds=2, character="Orla")
    options = {"modifier": 4, "improvised": True, "opponents": 3}
    card = await table.ann("herowars contest", rating="sw", **options, dice=[18, 15])
    assert (
        "Sword 5w + 4 modifier − 3 improvising − 6 for 2 extra opponents − 2 wounded = 18" in card
    )
    assert "A minor victory for Orla" in card


async def test_a_percentage_converts_and_a_lacking_ability_is_6(table):
    ann = table.ann
    await table.character(ann, "Orla", {"Ride": 85})
    assert "Ride 17" in await ann("herowars contest", rating="ride", dice=[2, 3])
    await ann("herowars contest", rating="Juggle", refused="“Juggle 6”")
    assert "Juggle 6" in await ann("herowars contest", rating="Juggle 6", dice=[2, 3])
    assert "Swim is not on Orla's sheet, so it is 6" in await ann(
        "herowars contest", rating="Swim", dice=[2, 3]
    )
    assert "Hero Wars" not in await ann("character show")
    await ann("herowars set", name="ride", rating="3M")
    assert "Abilities: Ride 3w" in await ann("character show")
    assert await ann.suggestions("herowars contest", "rating", "ri") == ["Ride"]
    await ann("herowars remove", name="ride")
    assert "Hero Wars" not in await ann("character show")


async def test_one_bump_is_bought_after_a_restart_and_undone(table, hero):
    ann = table.ann
    await hero(ann, "Orla", hero_points=2, Sword="12")
    assert (await ann("herowars contest", rating="Sword", dice=[1, 3])).buttons == []
    card = await ann("herowars contest", rating="Sword", dice=[20, 15])
    assert card.buttons == ["Bump → tie (1 hero point)", "Accept"]
    await table.restart()
    before = table.state()
    await table.bob.click(card, "Bump", refused="someone else's")
    await ann.click(card, "Bump")
    assert "A tie" in card
    assert card.buttons == []
    assert table.record("herowars.fortune")["hero_points"] == 1
    await table.gm("undo")
    assert table.state() == before


async def test_the_next_roll_of_any_game_settles_an_open_one(table, hero):
    await hero(table.ann, "Orla", hero_points=1, Sword="12")
    card = await table.ann("herowars contest", rating="Sword", dice=[13, 3])
    await table.ann("roll", what="POW", dice=[30])
    assert "A minor defeat for Orla" in card
    assert table.record("herowars.fortune")["hero_points"] == 1


async def test_a_rival_consents_and_one_bump_reopens_the_others_choice(table, hero):
    ann, bob = table.ann, table.bob
    await hero(ann, "Orla", hero_points=1, Boast="15")
    await hero(bob, "Bran", hero_points=1, Scorn="15")
    card = await ann("herowars contest", rating="Boast", resistance="Bran: scorn")
    await ann.click(card, "Roll", refused="someone else's")
    await bob.click(card, "Roll", dice=[4, 9])
    await ann.click(card, "Orla: Accept")
    await bob.click(card, "Bump → minor victory")
    await ann.click(card, "Bump → tie")
    assert "A tie" in card


async def test_the_gms_numbers_stay_hidden(table, hero):
    gm, ann = table.gm, table.ann
    await hero(ann, "Orla", Sword="12")
    await hero(gm, "Grim", Axe="19")
    for resistance in ("19", "Grim: Axe"):
        options = {"rating": "Sword", "resistance": resistance, "character": "Orla"}
        told, card = (await gm("herowars contest", **options, dice=[3, 18])).cards
        assert told.private
        assert "19" in told
        assert "marginal victory" in card
        assert "19" not in card
        assert "18" not in card
        assert "18 → Success" in await gm.click(card, "GM")
        await ann.click(card, "GM", refused="GM's")
    assert "Axe 19" not in await ann("log")
    await ann("herowars odds", rating="Sword", resistance="Grim: Axe", refused="No character")
    assert await ann.suggestions("herowars contest", "rating", character="Grim") == []
    assert (await gm("herowars odds", rating="Axe", character="Grim")).private
    assert (await gm("herowars odds", rating="12", resistance="19")).private
    assert (
        await gm("herowars augment", source="19", character="Grim", ally="Orla", dice=[2])
    ).private


async def test_magic_replaces_an_ability_and_keeps_its_augments(table, hero):
    ann = table.ann
    await hero(ann, "Orla", Jump="9", Strong="15", Flight=("18", "magic"))
    await ann("herowars augment", source="Strong", ability="Jump", dice=[5])
    await ann("herowars contest", rating="Jump", magic="Strong", refused="not magic")
    card = await ann("herowars contest", rating="Jump", magic="Flight", dice=[19, 15])
    assert "Flight 18 + 1 Strong = 19" in card
    assert "minor victory" in card


async def test_the_arrow_is_rolled_only_if_the_bow_wins(table, hero):
    ann = table.ann
    await hero(ann, "Orla", Bow="15", Curse=("10", "magic"))
    shot = {"rating": "Bow", "arrow": "Curse", "arrow_resistance": "6"}
    missed = await ann("herowars contest", **shot, dice=[7, 7])
    assert "The bow fails, with a tie" in missed
    assert "Curse" not in missed
    assert "A major defeat for Orla" in await ann("herowars contest", **shot, dice=[6, 7, 20, 6])

    await table.gm("herowars award", points=1, character="Orla")
    card = await ann("herowars contest", **shot, dice=[8, 7])
    await ann.click(card, "Bump → the bow delivers", dice=[2, 7])
    assert "A minor victory for Orla" in card


async def test_only_the_gm_gives_what_is_the_gms(table, hero):
    ann = table.ann
    await hero(ann, "Orla", Hawk=("12", "spirit"))
    for command, options in {
        "award": {"points": 1, "character": "Orla"},
        "wounds": {"wounds": 0, "character": "Orla"},
        "dispel": {"character": "Orla"},
        "settings": {"automatic_touch": True},
        "set": {"name": "Hawk", "rating": "12", "uses_left": 1},
        "start": {"goal": "A brawl"},
    }.items():
        await ann(f"herowars {command}", **options, refused="Only the GM")
    await table.bob("herowars set", name="Hawk", rating="1", character="Orla", refused="not your")
    await table.gm("herowars award", points=-1, character="Orla", refused="has 0 hero points")
    await ann(
        "herowars set", name="Sword", rating="12", kind="flaw", uses=2, refused="Only a spirit"
    )


async def test_the_odds(server):
    # Of 400 pairs at 14 against 14, 180 win, 78 of them marginally, and 1 is a complete victory.
    card = await server.ann("herowars odds", rating="14", resistance="14", bid=4, edge=1)
    assert "Winning the exchange: 45.00%" in card
    assert "Marginal victory: 19.50%" in await server.ann("herowars odds", rating="14")
    assert "You +15, they −15: 0.25%" in card
    assert "Victory: 20.25%" in await server.ann("herowars odds", rating="14", arrow="14")
    card = await server.ann("herowars augment-odds", source="17w2", levels=7)
    sized = " ".join(card.text.split())
    assert "+10: 5.00% · +5: 90.00% · −5: 5.00%" in sized
    assert "+14: 21.75% · +7: 61.75% · 0: 5.25% · −7: 11.00% · −14: 0.25%" in sized
    assert "Sized, 5 levels" in await server.ann("herowars augment-odds", source="17w2")


async def test_a_scene_is_played_with_hero_wars(table, hero):
    gm, ann = table.gm, table.ann
    await hero(ann, "Orla", hero_points=1, Sword="12", Strong="15")
    await table.cross(ann)
    scene = await gm("quest scene", title="The ford", game="Hero Wars", modifier=20)
    assert "+4 to a rating" in scene
    assert "/herowars contest" in scene
    await ann("herowars set", name="Sword", rating="5w4", refused="on a quest")
    card = await ann("herowars contest", rating="Sword", dice=[1, 15])
    assert "Sword 12 + 4 scene = 16" in card
    await ann.click(card, "GM: scene won", refused="Only the GM")
    await gm.click(card, "GM: scene won")
    assert table.record("quest")["scene"]["won"] is True

    await ann("herowars augment", source="Strong", dice=[5])
    await gm("quest scene", title="The hill")
    card = await ann("herowars contest", rating="Sword", dice=[13, 3])
    assert "Strong" not in card
    await gm("quest end")
    assert "A minor defeat for Orla" in card
    assert card.buttons == []


async def test_ratings_travel_with_a_sheet_and_hero_points_wait_for_the_gm(table, hero):
    await hero(table.ann, "Orla", hero_points=2, Sword="5w^3", Hawk=("12", "spirit"))
    (file,) = (await (await table.ann("character export")).files()).items()
    far = table.elsewhere()
    await far.gm("campaign start", name="Prax")
    card = await far.ann("character import", file=file)
    assert len(table.records("herowars.fortune")) == 1
    await far.gm.click(card.card("GM"), "Approve")
    sheet = await far.ann("character show")
    assert "Abilities: Sword 5w^3" in sheet
    assert "2 hero points" in sheet


async def test_a_simple_contest_works_in_a_dm(server):
    server.rng.load(3, 9)
    card = Reply(
        await server.ann.member.user.slash("herowars contest", rating="5w", resistance="5M")
    )
    assert "A minor victory" in card
