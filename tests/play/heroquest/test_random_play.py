from random import Random

import pytest

STEPS = 70


def commands(rng):
    who = rng.choice(["Orla", "Bran"])
    trial = rng.choice(["combat over MP", "combat over DP", "short contest"])
    spell = {
        "name": rng.choice(["Gust", "Chill"]),
        "effect": rng.choice(["damage", "armour", "movement or initiative"]),
        "pay": rng.choice(["own MP", "the shared pool"]),
        "target": rng.choice([who, "Troll"]),
        "hostile": rng.random() < 0.5,
    }
    return [
        ("combat start", {"opponent": "Troll", "strength": "weak"}),
        ("contest start", {"title": "Climb", "length": "short", "strength": "weak"}),
        ("gift offer", {"name": "Helm", "source": "Yelm", "challenge": trial, "stolen": True}),
        ("gift wager", {"stakes": "Air 40", "character": who}),
        ("gift wager", {"stakes": "STR 2", "character": who}),
        ("spell cast", spell | {"character": who}),
        ("quest damage", {"character": who, "amount": "1D6"}),
        ("quest rescue", {"character": who}),
        ("quest join", {"character": who}),
        ("roll", {"what": "Air", "character": who}),
        ("quest scene", {"title": "Onward", "rest": "long"}),
    ]


def within_reach(table):
    lasting = sum(each["hero"]["points"] for each in table.records("character"))
    return lasting + table.record("quest")["pool_points"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
async def test_random_play_makes_no_points_can_be_undone_and_can_always_end(party, seed):
    rng, gm = Random(seed), party.gm
    party.rng.seed(seed)
    await gm("community set", name="Oak clan", followers=0, peers=90)
    await gm("quest adjust", power=1, hero_points=12, mp=6)
    cards = []
    for _ in range(STEPS):
        before, points, entry = party.state(), within_reach(party), party.last_entry()
        live = [card for card in cards if set(card.buttons + card.options) - {"GM"}]
        if live and rng.random() < 0.65:
            card = rng.choice(live[-3:])
            labels = card.buttons + card.options * 3
            label = rng.choice([each for each in labels if each != "GM"])
            reply = await gm.click(card, label, refused=...)
        else:
            command, options = rng.choice(commands(rng))
            reply = await gm(command, refused=..., **options)
        cards += [card for card in reply.cards if not card.private]
        assert 0 <= within_reach(party) <= points + ("gains a Hero Point" in str(reply))
        if party.last_entry() > entry and rng.random() < 0.15:
            await gm("undo")
            assert party.state() == before
    await gm("quest end")
    assert party.records("prompt") == []
    assert all(
        each["ending"] for kind in ("combat", "contest") for each in party.records(f"mythic {kind}")
    )
