import pytest

HELM = {"name": "Helm", "source": "Yelm", "challenge": "short contest", "stolen": True}
WIN, LOSE = [1, 96], [96, 50]


def sheet(table, name="Orla"):
    return table.record("character", name)["sheet"]


async def challenge(table, stakes="Air 40", **terms):
    await table.gm("gift offer", **HELM | terms)
    card = await table.ann("gift wager", stakes=stakes)
    return card, (await table.ann.click(card, "Accept the wager")).last


async def win(table, **terms):
    _, contest = await challenge(table, **terms)
    await table.ann.click(contest, "Orla: Air", dice=WIN)
    return (await table.ann.click(contest, "Orla: Air", dice=WIN)).card("wins Helm")


async def test_the_card_shows_the_power_the_stakes_and_the_exact_chance(party):
    await party.gm("quest adjust", power=3, hero_points=2)
    card = await party.gm("gift offer", **HELM | {"challenge": "medium contest"}, rune="sky")
    assert "against Yelm at 180%" in card
    assert "rolled with Fire" in card
    form = await party.ann.click(card, "Wager")
    await party.ann.fill(form, "40 of air")
    assert "Power factor 3 − 2 stolen + 4 wager = 5" in card
    assert "To lose, for good: 40 Air" in card
    # Of 10,000 pairs, 80 beats 180 with 4 criticals against 91 lesser rolls, and 76 against 5.
    wins = (4 * 91 + 76 * 5) / 10_000
    chance = 10 * wins**3 * (1 - wins) ** 2 + 5 * wins**4 * (1 - wins) + wins**5
    assert f"Spending no Hero Points: {chance:.2%}" in card
    assert "With the 2 Hero Points at hand" in card
    assert "Exact, with best play: rolling Air 80%" in card
    assert sheet(party)["runes"]["Air"] == 80


async def test_a_lesser_rune_and_an_item(party):
    card = await party.gm("gift offer", **HELM, rune="Fire", binding="bound to an item")
    await party.ann("gift wager", stakes="Air 40", lesser_rune="Listen", refused="lesser Rune is")
    await party.ann("gift wager", stakes="STR 2, Listen 60", lesser_rune="Air")
    assert "2 − 1 short contest − 2 stolen − 2 lesser Rune + 7 wager = 4, doubled = 8" in card
    assert "with the lesser Rune Air, at 80%" in card


@pytest.mark.parametrize(
    ("stakes", "refusal"),
    [("Listen 20", "1 short of a power of 1"), ("Air 100", "At most 80"), ("all", "can't read")],
)
async def test_a_wager_that_is_refused(party, stakes, refusal):
    await party.gm("gift offer", **HELM)
    await party.ann("gift wager", stakes=stakes, refused=refusal)


async def test_a_natural_gift_needs_the_god(party):
    await party.ann("gift offer", **HELM, refused="Only the GM")
    await party.gm("gift offer", **HELM | {"stolen": False})
    await party.ann("gift wager", stakes="Air 40", refused="needs an identification with Yelm")
    await party.gm("figure assign", target="Orla", figure="Yelmalio")
    await party.ann("gift wager", stakes="Air 40", refused="needs an identification with Yelm")
    await party.gm("figure assign", target="Orla", figure="Yelm")
    assert "a gift of power 5" in await party.ann("gift wager", stakes="Air 40")
    assert "Orla, as Yelm" in await party.ann("quest status")


async def test_the_god_and_the_rune_must_fit(party):
    await party.gm("gift offer", **HELM, rune="Water", refused="A gift of Yelm's is of")
    unknown = HELM | {"source": "A troll", "rune": "Water"}
    await party.gm("gift offer", **unknown | {"stolen": False}, refused="No figure is called")
    await party.gm("gift offer", **unknown)


async def test_a_kept_gift_prices_the_quests_prize(party):
    await win(party)
    assert party.record("quest")["priced_as"] == "gift power"


async def test_only_the_wagerer_accepts_and_only_the_wager_that_they_saw(party):
    card = await party.gm("gift offer", **HELM)
    await party.ann("gift wager", stakes="Air 40")
    await party.bob.click(card, "Accept", refused="someone else's")
    seen = card.frozen()
    await party.gm("gift wager", stakes="Air 80", character="Orla")
    await party.ann.click(seen, "Accept")
    assert party.records("mythic contest") == []


async def test_the_wager_is_lost_on_defeat(party):
    offer, contest = await challenge(party, "Air 40, STR 2")
    await party.restart()
    contest = await party.ann("contest roll", ability="Air", dice=LOSE)
    await party.bob.click(contest, "Give up", refused="someone else's")
    before = party.state()
    await party.bob.click(contest, "Bran: Earth", dice=LOSE)
    assert "Air 80 → 40; STR 10 → 8" in contest
    assert "Lost" in offer
    await party.gm("undo")
    assert party.state() == before


async def test_leaving_loses_the_wager_but_the_gm_moving_on_does_not(party):
    await challenge(party)
    await party.gm("quest scene", title="Elsewhere")
    assert sheet(party)["runes"]["Air"] == 80
    await challenge(party)
    await party.ann("quest leave")
    assert sheet(party)["runes"]["Air"] == 40


async def test_a_combat_is_against_the_top_of_the_range_and_its_chance_is_simulated(party):
    await party.gm("opponent add", name="Yelm", ability=10, damage="20", mp=3, dp=3)
    offer, combat = await challenge(party, challenge="combat over MP")
    assert "Simulated" in offer
    assert party.record("opponent")["ability"] == 140
    await party.bob("combat roll", ability="Earth", refused="Orla leads")
    zero = (await party.ann.click(combat, "Orla: Air", dice=LOSE)).last
    await party.ann.click(zero, "Roll", dice=[30])
    assert "Its champion has fallen" in combat
    assert sheet(party)["runes"]["Air"] == 40


async def test_a_won_gift_is_allocated_by_button(party):
    card = await win(party)
    assert "a gift of power 3" in card
    assert "Reusable spell" not in card.buttons
    await party.bob.click(card, "Raise an ability", refused="not your character")
    await party.ann.do(card, "Raise", ability="Air", power=4, refused="3 power left")
    assert "Air 80 → 90" in await party.ann.do(card, "Raise", ability="Air", power=2)
    assert "STR 10 → 11" in await party.ann("gift allocate", gift="Helm", ability="STR")
    await party.ann.do(card, "Raise", ability="Air", refused="power left")
    assert "Air 90%" in await party.ann("roll", what="Air", dice=[50])
    assert "Helm: Power 3, from Yelm; Air +10; STR +1" in await party.ann("character show")
    assert "Orla brought home Helm." in await party.gm("quest end")


async def test_a_gift_to_a_community_raises_each_passion_for_it(party):
    await party.gm("community set", name="Oak clan", followers=0, peers=90)
    await party.gm("character set", ability="Loyalty (Oak clan)", value="60", character="Orla")
    card = await win(party, stakes="Air 80", binding="bound to an item")
    await party.ann.click(card, "Oak clan")
    await party.ann.click(card, "Roll", dice=[60, 4])
    await party.bob.click(card, "Bran: Loyalty (Oak clan)", dice=[60, 4])
    assert sheet(party)["passions"] == {"Loyalty (Oak clan)": 64}
    assert sheet(party, "Bran")["passions"] == {"Loyalty (Oak clan)": 11}
    assert "Power 14" in await party.cat("gift show", community="Oak")
    assert party.records("gifts") == []


async def test_an_unclaimed_gift_is_kept_when_the_quest_ends(party):
    await party.gm("community set", name="Oak clan", followers=0, peers=90)
    await win(party)
    await party.gm("quest end")
    assert "Helm" in await party.ann("gift show")


@pytest.fixture
async def holder(table):
    """Outside any quest, Orla has a horn of power 7, and 5 Hero Points."""
    await table.character(table.ann, "Orla", {"Air": 60, "Love (family)": 60}, hero_points=5)
    await table.character(table.bob, "Bran")
    await table.gm(
        "gift grant", name="Horn", power=7, character="Orla", rune="Air", binding="bound to an item"
    )
    return table


@pytest.mark.parametrize(
    ("die", "works", "left"), [(3, True, 5), (60, True, 2), (61, False, 5), (100, False, 2)]
)
async def test_activation(holder, die, works, left):
    await holder.ann("gift allocate", gift="Horn", spell="Thunder", power=3)
    card = await holder.ann("gift activate", spell="thunder", effect="damage", dice=[die])
    assert ("+6 spirit damage" in card) is works
    assert holder.record("character", "Orla")["hero"]["points"] == left


async def test_a_single_use_is_gone_once_it_works(holder):
    await holder.ann("gift allocate", gift="Horn", spell="Gale", single_use=True, power=2)
    await holder.ann("gift activate", spell="Gale", dice=[90])
    assert "as 10 points" in await holder.ann("gift activate", spell="Gale", dice=[50])
    await holder.ann("gift activate", spell="Gale", refused="No spell of a gift")


async def test_the_cost_is_checked_first_and_kept_back_from_the_roll(holder):
    await holder.ann("gift allocate", gift="Horn", spell="Thunder", power=4)
    await holder.cross(holder.ann)
    assert (await holder.ann("gift activate", spell="Thunder", dice=[81])).buttons == []
    card = await holder.ann("gift activate", spell="Thunder", dice=[80])
    await holder.ann("gift activate", spell="Thunder", refused="Settle it first")
    await holder.ann.click(card, "Spend 1 → Success")
    await holder.ann("gift activate", spell="Thunder", refused="takes 4 Hero Points")


async def test_an_item_takes_its_bonuses_along(holder):
    ann, gm = holder.ann, holder.gm
    await ann("gift allocate", gift="Horn", ability="Love", refused="not a Passion")
    await ann("gift allocate", gift="Horn", ability="STR")
    await holder.bob("gift give", gift="Horn", to="Bran", character="Orla", refused="not your")
    await ann("gift give", gift="Horn", to="Bran")
    assert "STR 10" in await ann("character show")
    assert "STR 17" in await holder.bob("character show")
    await gm("gift give", gift="Horn", to="Orla", character="Bran")
    asked = await ann("gift destroy", gift="Horn")
    assert "STR 17" in await ann("character show")
    await ann.click(asked, "Destroy it")
    assert "STR 10" in await ann("character show")
    await ann.click(asked, "Destroy it", refused="no longer has")


async def test_the_gm_overrules_a_gift(holder):
    ann, gm = holder.ann, holder.gm
    await ann("gift grant", name="More", power=9, character="Orla", refused="Only the GM")
    await ann("gift allocate", gift="Horn", ability="Air")
    await gm("gift set", character="Orla", gift="Horn", power=2, refused="Reallocate")
    await gm("gift set", character="Orla", gift="Horn", power=2, binding="unbound", reallocate=True)
    assert "Air 60" in await ann("character show")
    await ann("gift give", gift="Horn", to="Bran", refused="Only an item")
    await ann("gift destroy", gift="Horn", refused="Only the GM")


async def test_a_prize_that_the_gm_describes_has_no_power_to_allocate(party):
    assert (await win(party, prize="The spring flows again")).buttons == []
    assert "The spring flows again" in await party.ann("gift show")
    await party.ann("gift allocate", gift="Helm", ability="Air", refused="0 power left")


async def test_no_item_is_handed_out_of_the_god_time(holder):
    await holder.cross(holder.ann)
    await holder.ann("gift give", gift="Horn", to="Bran", refused="out of reach")
    await holder.gm("quest join", character="Bran")
    assert "passes from Orla to Bran" in await holder.ann("gift give", gift="Horn", to="Bran")


async def test_nobody_takes_the_wagerers_place_in_this_world_either(table):
    await table.character(table.ann, "Orla", {"Air": 80})
    await table.character(table.bob, "Bran", {"Earth": 60})
    await table.cross(table.ann, table.bob, kind="This World")
    await challenge(table, challenge="combat over MP")
    await table.gm("quest damage", character="Orla", amount="10")
    await table.bob("combat roll", ability="Earth", refused="Orla leads")
    card = await table.ann("combat yield")
    assert "Yield, and lose? Any wager is lost too." in card
    await table.ann.click(card, "Yes, yield")
    assert sheet(table)["runes"]["Air"] == 40
