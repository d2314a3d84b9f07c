"""Founding, petitions, and the GM's say."""

import pytest

from rules.cults.templates import TEMPLATES
from tests.support.cults import enter, resolve


async def consent(table, petition, label="Consent", **options):
    return await table.gm.click(await table.gm.click(petition.last, "Private"), label, **options)


async def test_a_player_founds_a_cult_and_founds_it_again(table):
    gm, ann, bob = table.gm, table.ann, table.bob
    await ann("cult add", name="Air", members=900, funds=9, mythic=9, refused="Only the GM")
    await ann("cult found", name="Air", refused="needs a god and a holy place")
    petition = await ann(
        "cult found", name="Air", god="Orlanth", holy_place="The Tor", members=80, funds=11_000
    )
    assert table.records("cult") == []
    await consent(table, petition)
    assert "its first /cult order should be a HeroQuest" in petition.last
    assert "11,000" not in petition.last

    assert "Air has dissolved" in (await resolve(table, 1)).last
    await bob("cult found", name="Air", refused="was not your cult")
    await ann("cult found", name="air", funds=99_000, refused="keeps its members and 70%")
    await consent(table, await ann("cult found", name="air"))
    await ann("cult order", action="HeroQuest")
    ledger = await resolve(table, 4)
    assert "Opening: 80 members, Funds 10,000, Mythic −1" in ledger
    assert "Closing: 80 members, Funds 6,000, Mythic 4" in ledger
    await gm("cult found", name="Air", refused="already a cult")


async def test_a_donation_waits_for_the_gm_and_saves_a_debtor(table):
    gm, ann, bob = table.gm, table.ann, table.bob
    await enter(table, "Air", ann, funds=0)
    await resolve(table, 1, 1)
    petition = (await ann("cult donate", amount=2_001)).last
    assert (petition.private, "2,001" in petition) == (False, False)
    await bob.click(petition, "Private", refused="Nothing on this card")
    assert (await ann.click(petition, "Private")).buttons == []
    await table.restart()

    asked = await gm.click(await gm("cult turn"), "A donation of 2,001 to Air")
    stale = asked.frozen()
    await gm.click(asked, "Consent")
    await gm.click(stale, "Consent")
    assert table.record("cult")["funds"] == 1
    assert "A donation is made → Funds +2,001" in await resolve(table, 1, 1)
    assert table.record("cult")["ended"] is None


async def test_a_special_action_is_bought_with_consent_and_can_be_lost(table):
    ann = table.ann
    await enter(table, "Air", ann, funds=14_000)
    await ann("cult buy", action="Warfare", refused="costs 50,000")
    await consent(table, await ann("cult buy", action="Assassination"), "Decline")
    assert table.record("cult")["specials"] == []
    await ann("cult set special", cult="Air", action="Warfare", held=True, refused="Only the GM")

    first, second = [await ann("cult buy", action="assassin") for _ in range(2)]
    await consent(table, first)
    await consent(table, second, refused="already has")
    assert "Assassination" not in first.last
    assert "Assassination" in await ann.suggestions("cult order", "action")
    assert "Assassination is lost" in await resolve(table, 2, 2)
    assert "Assassination" not in await ann.suggestions("cult order", "action")


async def test_arkati_examples_feud_in_their_region(table):
    for template in ("Keepers", "True"):
        await table.gm("cult example", template=template, steward="no steward")
    report = await resolve(table, 18, 12)
    assert "Arkati Infighting with True Heirs of the Liberator → Members +4" in report


async def test_every_example_can_be_entered_and_is_sound(table):
    for template in TEMPLATES:
        assert "At risk" not in await table.gm("cult example", template=template)
    await table.gm("cult example", template="Grey", refused="already a cult")
    await table.gm("cult example", template="Grey", name="Black Oath", owner=table.ann.member)
    assert "Warfare: upkeep 5,000" in await table.ann("cult show")


async def test_the_gm_moves_members_from_one_cult_to_another(table):
    await enter(table, "Air", table.ann)
    await enter(table, "Bog", table.bob)
    await table.gm("cult adjust", cult="Air", members=101, source="Bog", refused="only 100")
    await table.gm("cult adjust", cult="Air", members=30, mythic=-1, source="Bog", reason="Schism")
    assert "The GM: Schism → Members −30, Mythic +1" in await table.bob("cult ledger")
    assert "Now: 130 members, Funds 20,000, Mythic 4" in await table.ann("cult ledger")


OVERRULINGS = [
    ("set stats", {"funds": 7, "size": 6}, "Size 6, moving to 2"),
    ("set stats", {"multiplier": 1.5}, "Gather Funds ×1.5"),
    ("set stats", {"bad_fate": True}, "A bad fate"),
    ("set details", {"god": "Orlanth", "region": "Sartar"}, "Orlanth · Sartar"),
    ("set modifier", {"action": "Recruit", "value": 2}, "Recruit +2"),
    ("set building", {"name": "Hall", "owed": 25_000}, "Hall: 3 seasons and 25,000 to go"),
    ("set building", {"name": "hall", "seasons": 0, "temple": "minor"}, "Hall (minor temple)"),
    ("set item", {"name": "Torc", "power": 4}, "Torc (POW 4)"),
    ("set quest", {"myth": "Dawn", "sponsored": True, "research": 2}, "Research +40 for Dawn"),
    ("set stats", {"dissolved": True}, "Dissolved through the GM's decision"),
    ("set stats", {"dissolved": False, "newly_founded": True}, "Newly founded"),
]


async def test_only_the_gm_overrules(table):
    await enter(table, "Air", table.ann)
    for command, options, shown in OVERRULINGS:
        await table.ann(f"cult {command}", cult="Air", refused="Only the GM", **options)
        assert shown in await table.gm(f"cult {command}", cult="Air", **options)
    await table.ann("cult adjust", cult="Air", funds=1, refused="Only the GM")
    assert "a correction → Funds −19,993" in await table.ann("cult ledger")
    for name in ("Torc", "Hall"):
        asked = await table.ann("cult discard", what=name.lower())
        assert name in await table.ann("cult show")
        assert name not in await table.ann.click(asked, "Give it up")
        await table.ann.click(asked, "Give it up", refused="has changed")


async def test_a_cult_is_handed_over_with_its_ledgers(table):
    await enter(table, "Air", table.ann)
    await resolve(table)
    await table.bob("cult give", cult="Air", to=table.bob.member, refused="not your cult")
    await table.ann("cult give", cult="Air", to=table.bob.member)
    await table.ann("cult ledger", cult="Air", refused="not your cult")
    assert "Closing" in await table.bob("cult ledger")


@pytest.mark.parametrize("action", ["HeroQuest", "Gather Knowledge"])
async def test_removal_asks_first_and_a_rivals_order_is_then_skipped(table, action):
    await enter(table, "Air", table.ann)
    await enter(table, "Bog")
    await resolve(table)
    await table.ann("cult order", action=action, rival="Bog")
    question = await table.gm("cult remove", cult="Bog")
    assert len(table.records("cult")) == 2
    await table.gm.click(question, "Remove it")
    assert len(table.records("ledger")) == 1
    assert "is skipped: the rival has dissolved" in await resolve(table)


async def test_a_command_whose_options_hold_a_secret_answers_privately_first(table):
    gm, ann = table.gm, table.ann
    await table.character(ann, "Orla")
    await enter(table, "Air", ann)
    founding = {"god": "Orlanth", "holy_place": "The Tor", "funds": 7_000}
    for reply in (
        await ann("cult donate", amount=500),
        await ann("cult buy", action="Assassination"),
        await ann("cult found", name="Bog", **founding),
        await gm("cult found", name="Clay", **founding),
        await gm("cult honour", cult="Air", character="Orla", share=50),
    ):
        assert [card.private for card in reply.cards] == [True, False]


async def test_the_gm_clears_a_region_and_a_temple_rank(table):
    await enter(table, "Air", region="Prax")
    await table.gm("cult set building", cult="Air", name="Hall", temple="great")
    await table.gm("cult set building", cult="Air", name="Hall", temple="none")
    await table.gm("cult set details", cult="Air", region="None")
    cult = table.record("cult")
    assert (cult["region"], cult["buildings"][0]["temple"]) == (None, None)


async def test_the_gm_gives_and_takes_away_what_a_cult_knows(table):
    gm, ann = table.gm, table.ann
    await enter(table, "Air", ann)
    await enter(table, "Bog", funds=43_210)
    await gm("cult set target", name="Moonraid", escape=1)
    both = {"cult": "Air", "target": "moon", "rival": "Bog"}
    await ann("cult set knowledge", refused="Only the GM", **both)
    await gm("cult set knowledge", refused="no difficulty yet", **both)
    await gm("cult set target", name="Moonraid", difficulty=8)
    await gm("cult set knowledge", **both)
    known = "Moonraid: difficulty 8\nIn Sea season 1625, Bog had 100 members, Funds 43,210"
    assert known in await ann("cult show")
    await gm("cult set knowledge", known=False, **both)
    assert "Known" not in await ann("cult show")
