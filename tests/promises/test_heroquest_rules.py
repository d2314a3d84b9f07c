"""Rules of the heroquest that are easy to get nearly right."""

import pytest


def orla(table):
    return table.record("character", "Orla")["sheet"]


async def test_nothing_but_hero_points_reaches_the_roll_at_zero(party):
    await party.gm("quest scene", title="Hell", familiarity="wholly foreign")
    await party.bob("assist", target="Orla", what="Air", dice=[90])
    zero = (await party.gm("quest damage", character="Orla", amount="12")).last
    assert "60 → Success\nPOW×5 60%" in await party.ann.click(zero, "Roll", dice=[60])


@pytest.mark.parametrize(("die", "left", "works"), [(3, 6, 1), (60, 4, 1), (90, 6, 0), (100, 4, 0)])
async def test_rune_magic_is_rolled_and_paid_for(party, die, left, works):
    card = await party.ann("spell cast", name="Shield", points=2, pay="Rune points")
    await party.ann.click(card, "Roll Air 80%", dice=[die])
    assert (orla(party)["rune_points"], "Orla is under Shield" in card) == (left, works)


@pytest.mark.parametrize(("die", "mp"), [(1, 10), (60, 10), (61, None), (100, None)])
async def test_spirit_magic_is_rolled_with_pow(party, die, mp):
    card = await party.ann("spell cast", name="Bladesharp 2", pay="own MP", dice=[die])
    assert (orla(party)["mp"], "is under" in card) == (mp, bool(mp))


async def test_hero_points_add_to_a_casters_pow_and_can_save_the_spell(party):
    await party.gm("hero set", points=2, character="Orla")
    card = await party.ann("spell cast", name="Bladesharp 2", pay="own MP", dice=[80])
    assert "POW×5 60 + 10 for 2 Hero Points held = 70" in card
    await party.ann.click(card, "Spend 1")
    assert orla(party)["mp"] == 10


async def test_the_gods_best_rune_is_offered_first(heroes):
    await heroes.ann("character set", ability="Cult", value="Orlanth Adventurous")
    card = await heroes.ann("spell cast", name="Shield", pay="Rune points")
    assert (card.buttons, card.options) == (["Roll Air 80%", "Don't cast it"], ["Roll Earth 90%"])


async def test_an_opponents_spell_can_fail(party):
    card = await party.gm("spell opponent", caster="Troll", name="Shield", dice=[74])
    assert ("Shield fails" in card, "73" in card.words) == (True, False)


@pytest.mark.parametrize("challenge", ["short contest", "combat over MP"])
@pytest.mark.parametrize("result", ["won", "lost"])
async def test_several_wager_on_one_challenge(party, challenge, result):
    gm, ann, bob = party.gm, party.ann, party.bob
    offer = await gm("gift offer", name="Helm", source="Yelm", challenge=challenge, stolen=True)
    await ann("gift wager", stakes="Air 40")
    await bob("gift wager", stakes="Earth 60")
    await ann.click(offer, "Bran: Accept", refused="not waiting for you")
    await ann.click(offer, "Orla: Accept")
    assert "Bran to accept" in offer
    await bob.click(offer, "Bran: Accept")
    await gm("quest leave", character="Orla")
    await gm(f"{'contest' if 'contest' in challenge else 'combat'} end", result=result)

    base = 2 - 2 - ("contest" in challenge)
    powers = [each["gifts"][0]["power"] for each in party.records("gifts")]
    assert powers == ([base + 4, base + 6] if result == "won" else [])
    runes = [each["sheet"]["runes"] for each in party.records("character")]
    assert (runes[0]["Air"], runes[1]["Earth"]) == ((80, 60) if result == "won" else (40, 0))


async def test_tapped_mp_power_any_spell_of_the_rune(party):
    gm, ann = party.gm, party.ann
    for ability, value in {"Mastery": "90", "Fingers of Fire": "30"}.items():
        await gm("character set", ability=ability, value=value, character="Orla")
    await gm("technique grant", technique="Tap", character="Orla")
    await gm("hero set", points=1, character="Orla")
    await gm("technique tap", target="Troll", rune="Fire", character="Orla", dice=[20])
    await gm("combat end", result="won")
    card = await ann("technique release", spell="Fingers of Fire", dice=[40])
    assert "releases 20 MP of Fire" in card
    assert "30 + 10 Tap = 40" in card


async def test_a_success_brings_any_skill_and_a_critical_two_of_the_cults(party):
    for ability in ("Orate", "Broadsword", "Battle", "Cook"):
        await party.gm("character set", ability=ability, value="40", character="Orla")
    await party.gm("figure set", name="Orlanth", runes="Air, Earth", skills="Orate, Sword, Battle")
    card = await party.ann("identify", figure="Orlanth", dice=[1, 50])
    assert "2 cult skills and 1 skill" in card
    await party.ann.click(card, "Cook")
    assert card.options == ["Orate", "Broadsword", "Battle"]
    await party.ann.click(card, "Bring the best")
    assert party.records("quester")[0]["brought"] == ["Cook", "Orate", "Broadsword"]


async def test_created_rune_magic_can_be_learned_and_cast(heroes):
    gm, ann, bob = heroes.gm, heroes.ann, heroes.bob
    await gm("community set", name="Temple", followers=0, peers=100)
    await ann("character set", ability="Loyalty (Temple)", value="60")
    await gm("gift grant", name="Voice", power=1, rune="Air", character="Orla")
    await ann("gift allocate", gift="Voice", spell="Thunder")
    await bob("spell learn", name="Thunder", refused="No spell that a temple teaches")
    work = {"gift": "Voice", "temple": "Temple", "own_temple": True, "character": "Orla"}
    made = await gm("hero create-magic", **work, dice=[1])
    assert "POW 10 → 9" in await bob.do(made, "Learn Thunder 1", "Give up 1 POW")
    await bob("spell learn", name="Thunder", refused="already")
    assert "costs 1 Rune point" in await bob("spell cast", name="Thunder", rune="Air", dice=[30])
