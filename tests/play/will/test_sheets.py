import pytest


@pytest.fixture
async def orla(table):
    await table.character(table.ann, "Orla")


pytestmark = pytest.mark.usefixtures("orla")


async def test_a_sheet_shows_this_game_only_once_it_has_a_part(table):
    ann = table.ann
    assert "Will" not in await ann("character show")
    assert "Life: potential 5" in await ann("rune set", rune="death", potential=15, factor=4)
    await ann("trait set", trait="cruel", value=14)
    await table.gm("ledger presence", rune="Death", amount=600, character="Orla")
    sheet = await ann("character show")
    for words in ("Death: potential 15, factor 4 (Major)", "Cruel 14", "Will 19 · Spirit 19"):
        assert words in sheet
    assert "skill limit 290" in await ann("rune show")


async def test_who_may_change_runes(table):
    gm, ann = table.gm, table.ann
    await table.bob("rune set", rune="Air", factor=1, character="Orla", refused="not your")
    await ann("rune set", rune="Fire", potential=12, refused="Water 10 limits Fire to 10")
    await ann("rune set", rune="Air", potential=16, refused="Lower Dark and Earth to 4 first")
    await ann("rune set", rune="Fire", factor=11, refused="can't exceed")
    await ann("rune set", rune="Fire", factor=11, override=True, refused="Only the GM")
    await ann("rune sever", rune="Fire", character="Orla", refused="Only the GM")
    assert "Embodied" in await gm(
        "rune set", rune="Fire", factor=32, override=True, character="Orla"
    )
    await table.cross(ann)
    await ann("rune set", rune="Air", factor=1, refused="on a quest")


async def test_severing_tainting_and_mending(table):
    gm = table.gm
    await gm("rune taint", rune="Fire", opposer="Chaos", character="Orla")
    card = await gm("rune sever", rune="Fire", character="Orla")
    for words in (
        "Fire: severed",
        "Dark: potential 20",
        "Air: potential 0",
        "Chaos: potential 10, factor 2",
    ):
        assert words in card
    held = {"character": "Orla", "cult": "Yelm", "how": "as lord or priest"}
    await gm("rune hold", rune="Fire", **held, refused="severed")
    assert "Effect 0" in await table.ann("will task", skill="60", difficulty=0, rune="Fire")
    card = await gm("rune set", rune="Fire", potential=5, override=True, character="Orla")
    assert "Fire and Dark total 25" in card


async def test_percent_runes_are_imported(table):
    await table.ann("rune import", refused="has no Runes")
    await table.ann("character set", ability="Fertility", value="75")
    assert "Death: potential 5" in await table.ann("rune import")


async def test_what_is_hidden_reaches_no_player(table):
    gm, ann = table.gm, table.ann
    await gm("will hide", character="Orla", runes=True, traits=True)
    assert (await gm("rune set", rune="Death", potential=17, character="Orla")).private
    assert (await gm("trait set", trait="Cruel", value=17, character="Orla")).private
    seen = [
        await gm("rune hold", character="Orla", cult="Humakt", rune="Death", how="as an initiate"),
        await gm("trait rank", character="Orla", rank="lay member", god="Zorak Zoran"),
        await ann("trait roll", trait="Cruel", dice=[17]),
        await ann("trait worship", mp=5),
        await ann("character show"),
        await gm("character show", character="Orla", public=True),
        await ann("log"),
        await ann("log", character="Orla"),
    ]
    assert "Orla, Cruel: Success" in seen[2]
    for card in seen:
        assert not any(each in card.words for each in ("l 17", ": 17", "t 17", "20%")), card
    for command in ("rune show", "trait show"):
        await ann(command, refused="GM alone")
    await ann("rune set", rune="Life", potential=9, refused="GM alone")
    await ann("trait set", trait="Cruel", value=9, refused="GM alone")
    assert "potential 17" in await gm("character show", character="Orla")


async def test_rank_worship_and_the_examiners(table):
    gm, ann = table.gm, table.ann
    await ann("trait worship", mp=7, refused="no god yet")
    for trait, value in {"Valorous": 15, "Vengeful": 14, "Arbitrary": 13, "Cruel": 18}.items():
        await ann("trait set", trait=trait, value=value)
    card = await gm("trait rank", character="Orla", rank="initiate", god="zorak")
    assert "Cruel 19 / Merciful 1" in card
    assert "Efficiency 60%" in await ann("trait show")
    card = await ann("trait worship", mp=7)
    assert "receives 4 MP, and 3 stay" in card
    assert "has 3 left" in card
    await ann("trait worship", mp=7, refused="has 3")
    examine = {"character": "Orla", "skills": "4", "standing": 3}
    assert "accept Orla" in await gm("trait examine", **examine, dice=[45])
    assert "turn away" in await gm("trait examine", **examine, dice=[46])
    assert "ask for POW 18" in await gm("trait examine", **examine, least_pow=18)
    await ann("character set", ability="Maul", value="95")
    assert "1 for skills + 3" in await gm(
        "trait examine", **examine | {"skills": "Maul, Scan, maul"}
    )


async def test_trait_rolls(table):
    gm, ann = table.gm, table.ann
    await table.character(table.bob, "Bran")
    await ann("trait set", trait="Valorous", value=15)
    assert "Orla, Valorous wins" in await ann("trait roll", trait="val", against="17", dice=[12, 9])
    assert "Nobody wins" in await ann("trait roll", trait="val", against="Proud", dice=[16, 11])
    await ann("trait roll", trait="val", against="Bran: Proud", refused="not your")
    await ann("trait roll", trait="val", will=True, refused="Only the GM")
    await gm("ledger nature", character="Orla", birth_runes=2)
    card = await gm(
        "trait roll", trait="val", character="Orla", against="Bran: Proud", will=True, dice=[4, 3]
    )
    assert "15 + 12 Will = 27; it counts as 11" in card
    assert "It is a tie" in card


async def test_the_gm_adds_pairs_and_packages(table):
    gm = table.gm
    await gm("trait pair", trait="Prudent", opposite="cruel", refused="not traits yet")
    await gm("trait pair", trait="Prudent", opposite="Reckless")
    await gm("trait package", god="Urox", five="Reckless, Proud", refused="5 traits")
    await gm(
        "trait package",
        god="Urox",
        five="Reckless, Prudent, Just, Lazy, Proud",
        refused="opposites",
    )
    await gm("trait package", god="Urox", five="reck, Valorous, Vengeful, Indulgent, Proud")
    assert "Urox: Reckless, Valorous" in await table.ann("trait gods")
    assert "Reckless 12" in await gm(
        "trait rank", character="Orla", rank="lord or priest", god="Urox"
    )
    assert "Reckless 22" in await gm("trait sever", trait="Prudent", character="Orla")
    await table.ann("trait set", trait="Prudent", value=10, refused="severed")


async def test_the_ledger_explains_every_point(table):
    gm, ann = table.gm, table.ann
    for skill, value in {"Ride": 95, "Sword": 96, "Orate": 120}.items():
        await ann("character set", ability=skill, value=str(value))
    for cult, rune, how in (
        ("Orlanth", "Air", "as lord or priest, in the chief rune"),
        ("orlanth", "Movement", "as lord or priest"),
        ("Ernalda", "Earth", "through an allied cult or an ally"),
    ):
        await gm("rune hold", character="Orla", cult=cult, rune=rune, how=how)
    await gm("ledger presence", rune="Air", amount=2_600, character="Orla")
    await gm("ledger resurrect", character="Orla", refused="is not dead")
    await gm("character status", character="Orla", status="dead")
    await gm("ledger resurrect", character="Orla")
    await gm("hero worshippers", count=150, character="Orla")
    card = await ann("will show")
    for row in (
        "Will 15",
        "+18 Born",
        "−3 Air from Orlanth",
        "−2 Above 95%: Sword and Orate",
        "+5 Glory 2,600",
        "−1 Resurrected",
    ):
        assert row in card
    assert "Will 15 → 21" in await gm("rune leave", character="Orla", cult="Orlanth")
    await gm("ledger refund", character="Orla", entry="Resurrected", refused="not refunded")
    await gm("ledger entry", character="Orla", will=-2, reason="A pact", reversible=True)
    assert await ann.suggestions("ledger refund", "entry", character="Orla") == []
    assert "Will 19 → 21" in await gm("ledger refund", character="Orla", entry="A pact")
    assert "7,000 presence in Air" in await gm("ledger backfill", character="Orla", dice=[3, 4])


async def test_will_0_waits_for_the_gm_and_only_sets_a_flag(table):
    gm, ann = table.gm, table.ann
    await gm("ledger nature", character="Orla", godling="2d3", dice=[1, 2])
    card = await gm("ledger entry", character="Orla", will=-3, reason="Trickster")
    await ann.click(card, "Become", refused="someone else's")
    await gm.click(card, "Become")
    assert "An NPC" in await ann("will show")
    assert table.record("character")["owner"] == ann.id


async def test_spirit_and_contests_of_will(table):
    gm, ann = table.gm, table.ann
    assert "prevails" in await ann("will contest", against="15", dice=[65])
    await ann("will contest", against="15", cost=1, refused="Only the GM")
    card = (await gm("will contest", against="15", character="Orla", cost=1, dice=[66])).last
    assert "gives way" in card
    assert "15" not in card.words
    await table.cross(ann)
    assert "17 → 12" in await gm("ledger spirit", character="Orla", change=-5)
    await gm("quest end")
    assert "17/17" in await ann("will show")


async def test_no_rank_brings_a_severed_trait_back(table):
    gm = table.gm
    await gm("trait sever", trait="Cruel", character="Orla")
    await gm("trait rank", character="Orla", rank="sainted hero", god="Zorak", foremost="Cruel")
    card = await table.ann("trait show")
    assert "Merciful 22 / Cruel −2" in card
    assert "Vengeful 16" in card


async def test_worshippers_give_will_for_as_long_as_they_worship(table):
    gm, ann = table.gm, table.ann
    for count, will in ((9, 18), (10, 19), (999, 20), (1_000, 21), (600, 20)):
        await gm("hero worshippers", count=count, character="Orla")
        assert f"Will {will}\n" in await ann("will show")
    await gm("cult add", name="Storm Voices", members=800, funds=100, mythic=10)
    await gm("cult honour", cult="Storm Voices", character="Orla", share=50)
    assert "+3 Worshippers" in await ann("will show")
    await gm("will options", worship="base 4")
    assert "+5 Worshippers" in await ann("will show")
    await gm("cult honour", cult="Storm Voices", character="Orla", share=0)
    await gm("hero worshippers", count=0, character="Orla")
    assert "Will 18\n" in await ann("will show")
