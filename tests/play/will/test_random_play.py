from random import Random

import pytest

STEPS = 80


def commands(rng):
    who = {"character": rng.choice(["Orla", "Bran"])}
    power = {"name": rng.choice(["Gust", "Rain"]), "rune": "Air", "kind": "fixed", "force": 54}
    foe = {"name": "Broo", "attack": 220, "sr": rng.randint(4, 18), "hit_points": 9}
    return [
        ("will task", who | {"skill": "40", "difficulty": 50, "goal": 20, "upkeep": 2}),
        ("pulse start", {"distance": 2}),
        ("pulse join", who | {"attack": "80", "sr": rng.randint(4, 18), "weapon": "1D8"}),
        ("pulse add", foe | {"number": "1D3"}),
        ("pulse add", foe | {"side": "party"}),
        ("pulse declare", {"fighter": who["character"], "delay": 2, "rush_in": 1}),
        ("pulse withdraw", {"fighter": rng.choice(["Orla", "Broo", "Broo 1"])}),
        (
            "pulse adjust",
            {"fighter": rng.choice(["Bran", "Broo"]), "hit_points": rng.randint(0, 1)},
        ),
        ("force buy", who | power),
        ("force use", who | {"power": power["name"], "force": "9"}),
        ("force forgo", who | {"power": power["name"]}),
        ("ledger entry", who | {"will": -9, "reason": "A pact"}),
        ("quest scene", {"title": "Onward", "game": "Will and force", "rest": "long"}),
    ]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
async def test_random_play_can_be_undone_and_can_always_end(table, seed):
    rng, gm = Random(seed), table.gm
    for player, name in ((table.ann, "Orla"), (table.bob, "Bran")):
        await table.character(player, name)
        await gm("rune set", rune="Air", potential=16, factor=2, override=True, character=name)
    await table.cross(table.ann, table.bob)
    await gm("pulse start")
    cards = []
    for _ in range(STEPS):
        before, entry = table.state(), table.last_entry()
        live = [card for card in cards if set(card.buttons) - {"GM"}]
        if live and rng.random() < 0.4:
            card = rng.choice(live[-3:])
            labels = [each for each in card.buttons if not each.startswith(("GM: end", "Change"))]
            reply = await gm.click(card, rng.choice(labels + card.options), refused=...)
        else:
            command, options = rng.choice(commands(rng))
            reply = await gm(command, refused=..., **options)
        cards += [card for card in reply.cards if not card.private]
        if table.last_entry() > entry and rng.random() < 0.15:
            await gm("undo")
            assert table.state() == before
    await gm("quest end")
    assert table.records("prompt") == []
    assert all(fight["over"] for fight in table.records("will.fight"))
