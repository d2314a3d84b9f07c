async def test_augments_stack_once_each_and_last_one_contest(table, hero):
    ann, bob = table.ann, table.bob
    await hero(ann, "Orla", Sword="12", Strong="5w", Quick="15")
    await hero(bob, "Bran", Bless=("17", "magic"))
    await ann("herowars augment", source="Strong", ability="Sword", dice=[9])
    await ann("herowars augment", source="Quick", dice=[16])
    await ann("herowars augment", source="quick", refused="has augmented once")
    blessing = await bob(
        "herowars augment", source="Bless", ally="Orla", levels=3, touch=True, dice=[9, 11]
    )
    assert "It gives +3 to Orla" in blessing
    await bob("herowars augment", source="Bless", refused="has augmented once")
    assert "Strong +2 on Sword" in await ann("character show")
    await table.restart()

    card = await ann("herowars contest", rating="Sword", dice=[17, 15])
    assert "Sword 12 + 2 Strong + 3 Bless = 17" in card
    assert "Sword 12: 17 → Failure" in await ann("herowars contest", rating="Sword", dice=[17, 15])
    assert "gives −1" in await ann("herowars augment", source="Quick", dice=[20])
    await table.gm("herowars dispel", character="Orla", source="quick")
    assert "Quick" not in await ann("herowars contest", rating="Sword", dice=[17, 15])


async def test_one_automatic_augment_for_an_ability_and_the_gms_one_more(table, hero):
    gm, ann = table.gm, table.ann
    traits = {"Brave": ("2w", "trait"), "Clan": ("15", "relationship"), "Rash": ("13", "flaw")}
    await hero(ann, "Orla", Sword="12", Ride="12", Strong="15", **traits)
    sword = {"ability": "Sword", "character": "Orla"}
    await ann("herowars augment", source="Air", method="automatic", refused="a trait")
    await ann("herowars augment", source="Brave", **sword, touch=True, dice=[2])
    await ann("herowars augment", source="Clan", **sword, refused="one automatic augment")
    await ann("herowars augment", source="Clan", **sword, allow=True, refused="Only the GM")
    await ann("herowars augment", source="Rash", kind="trait", refused="Only the GM")
    await gm("herowars augment", source="Rash", **sword, allow=True, dice=[2])
    await gm("herowars augment", source="Strong", **sword, allow=True, refused="just one more")
    await gm("herowars settings", automatic_touch=True)
    assert "gives +2" in await ann(
        "herowars augment", source="Clan", ability="Ride", touch=True, dice=[2]
    )
    card = await ann("herowars contest", rating="Sword", dice=[2, 3])
    assert "Sword 12 + 2 Brave − 1 Rash = 13" in card


async def test_a_hero_point_saves_a_failed_augment_but_not_a_20(table, hero):
    ann = table.ann
    await hero(ann, "Orla", hero_points=1, Strong="15", Quick="15")
    assert (await ann("herowars augment", source="Quick", dice=[20])).buttons == []
    card = await ann("herowars augment", source="Strong", dice=[16])
    await ann("herowars augment", source="Strong", refused="has augmented once")
    await ann.click(card, "Bump → +1")
    assert "10 − 1 Quick + 1 Strong = 10" in await ann("herowars contest", rating="10", dice=[2, 3])


async def test_what_costs_the_action_and_what_a_snap_lasts(table, hero, points):
    gm, ann = table.gm, table.ann
    await hero(ann, "Orla", Sword="15", Strong="5w", Quick="15", Sly="15", Brave=("15", "trait"))
    card = await gm("herowars start", goal="A duel", opponents="Troll 20", open_numbers=True)
    await ann("herowars augment", source="Strong", refused="/herowars join")
    await ann("herowars join", ability="Sword")
    await ann("herowars augment", source="Brave", dice=[2])
    await ann("herowars augment", source="Strong", benefit="edge", dice=[2])
    assert "Strong +4 edge on Sword" in card
    await ann("herowars augment", source="Quick", refused="turn of the opposition")
    await gm.click(card, "Troll passes")

    await ann("herowars augment", source="Quick", snap=True, dice=[2])
    await ann("herowars augment", source="Sly", snap=True, refused="one snap augment")
    await ann.click(card, "Orla: 3", dice=[17, 18])
    assert "Sword 15 + 1 Brave + 1 Quick = 17" in card
    await ann.click(card, "All 7 AP")
    assert "1 × (bid 3 + 4 Strong)" in card
    assert points() == {"Troll": 13, "Orla": 15}
    await gm.click(card, "Troll: 3", dice=[19, 2])
    assert "Sword 15 + 1 Brave = 16" in card
    assert points() == {"Troll": 10, "Orla": 15}
    await ann("herowars augment", source="Quick", snap=True, refused="has augmented once")
    assert "Brave +1 on Sword" not in await gm("herowars dispel", character="Orla")


async def test_a_spirit_adds_its_ap_once_and_its_uses_return_with_the_date(table, hero, points):
    gm, ann = table.gm, table.ann
    spirits = dict.fromkeys(("Hawk", "Wolf", "Owl", "Elk"), ("12", "spirit"))
    await hero(ann, "Orla", Sword="15", Hengist=("13", "follower"), **spirits)
    await ann("herowars contest", rating="Hawk", refused="is a spirit")
    await ann("herowars augment", source="Elk", dice=[13])
    card = (await gm("herowars start", goal="A duel", opponents="Troll 20")).last
    await ann("herowars join", ability="Sword", followers="hengist, Hawk, Elk")
    assert points()["Orla"] == 15 + 13 + 12 + 12
    await ann("herowars augment", source="Owl", snap=True, dice=[2])
    await ann("herowars augment", source="Hawk", dice=[2])
    assert points()["Orla"] == 52
    await gm.click(card, "Troll passes")
    assert "64/64 AP" in await ann("herowars augment", source="Wolf", dice=[2])

    await gm("herowars end")
    for spirit in spirits:
        await ann("herowars augment", source=spirit, refused="no use left today")
    await ann("herowars set", name="Owl", rating="13", uses=2)
    assert "Owl 13 (1 of 2 uses left today)" in await ann("character show")
    await ann("herowars augment", source="Owl", dice=[2])
    await gm("time advance", days=1)
    sheet = await ann("character show")
    assert "Hawk 12 (1 of 1 use left today)" in sheet
    assert "next contest" not in sheet


async def test_an_ability_augments_an_allys_but_not_itself(table, hero):
    ann = table.ann
    await hero(ann, "Orla", Sword="12")
    await hero(table.bob, "Bran", Sword="5w")
    await ann("herowars augment", source="Sword", ability="Sword", refused="itself")
    await ann("herowars augment", source="Sword", dice=[2])
    await table.bob("herowars augment", source="Sword", ally="Orla", dice=[2])
    assert "Sword 12 + 2 Sword = 14" in await ann("herowars contest", rating="Sword", dice=[2, 3])


async def test_augmenting_an_ally_leaves_their_open_roll_open(table, hero):
    ann, bob = table.ann, table.bob
    await hero(ann, "Orla", hero_points=1, Brave=("15", "trait"))
    await hero(bob, "Bran", Bless=("17", "magic"), Loyal=("17", "trait"))
    card = await ann("herowars augment", source="Brave", dice=[16])
    await bob("herowars augment", source="Loyal", ally="Orla", refused="one automatic augment")
    await bob("herowars augment", source="Bless", ally="Orla", dice=[2])
    await ann.click(card, "Bump → +1")
    card = await ann("herowars contest", rating="10", dice=[1, 3])
    assert "10 + 1 Bless + 1 Brave = 12" in card


async def test_a_simple_contest_leaves_the_augments_that_it_cannot_use(table, hero):
    ann = table.ann
    await hero(ann, "Orla", Sword="12", Ride="12", Strong="5w", Keen="15")
    await ann("herowars augment", source="Strong", ability="Sword", dice=[2])
    edge = await ann("herowars augment", source="Keen", benefit="edge", dice=[2])
    assert "for the next extended contest" in edge
    assert "Strong" not in await ann("herowars contest", rating="Ride", dice=[2, 3])
    assert "Sword 12 + 2 Strong = 14" in await ann("herowars contest", rating="Sword", dice=[2, 3])
    await table.gm("herowars start", goal="A duel")
    card = await ann("herowars join", ability="Sword")
    assert "Keen +2 edge" in card
    assert "Strong" not in card
