import pytest

from rules.mundane import missiles
from rules.sheets.possessions import Possessions

MISS = 90


@pytest.mark.parametrize(
    ("weapon", "target", "defences"),
    [
        ("Composite Bow", "Kara", {"Dodge"}),
        ("Javelin", "Kara", {"Parry: Medium Shield", "Dodge"}),
        ("Javelin", "Ulfar", {"Dodge"}),
    ],
)
async def test_a_shot_is_only_dodged_and_a_throw_parried_only_by_a_shield(
    band, enter, weapon, target, defences
):
    await enter(band.cat, "Cyn", weapons=[{"name": weapon, "chance": 60}])
    blow = await band.cat("attack", weapon=weapon, target=target, dice=[50])
    assert {e.rpartition(" ")[0] for e in blow.buttons + blow.options if "%" in e} == defences


async def test_a_standing_parry_dodges_an_arrow(band, enter, stand):
    await enter(band.cat, "Cyn", weapons=[{"name": "Composite Bow", "chance": 60}])
    await stand(band.bob, "Always parry")
    assert "Kara dodges it." in await band.cat("attack", weapon="bow", target="Kara", dice=[50, 20])


@pytest.mark.parametrize(("name", "throws"), [("Javelin", 1), ("Javelin (2)", 2)])
async def test_a_thrown_weapon_is_gone_until_the_skirmish_ends(band, enter, face, name, throws):
    arms = [{"name": name, "chance": 60}, {"name": "Dagger", "chance": 40}]
    await enter(band.cat, "Cyn", weapons=arms)
    card = await face("Raider")
    for _ in range(throws):
        await band.cat("attack", weapon="Javelin", target="Raider", dice=[MISS])
    await band.cat("attack", weapon="Javelin", target="Raider", refused="has thrown that")
    assert "Cyn: Dagger 40%" in card.text
    await band.gm.click(card, "End the skirmish")
    await band.cat("attack", weapon="Javelin", dice=[MISS])


@pytest.mark.parametrize(
    ("name", "owned", "throws"),
    [
        ("1H Javelin", {}, 1),
        ("Javelin x3", {}, 3),
        ("Javelins", {}, None),
        ("Javelin (thrown)", {"Javelins": 4, "Cattle": 9}, 4),
    ],
)
def test_a_sheet_can_have_several(name, owned, throws):
    assert missiles.carried(name, Possessions(counts=owned)) == throws
