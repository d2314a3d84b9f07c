from random import Random

import pytest

SOURCES = ["Sword", "Bolt", "Brave", "Rash", "Hawk", "17w"]
NAMES = ["Orla", "Bran", "Troll", "Hag"]


def any_command(pick):
    return pick(
        [
            ("bid", {"points": pick([1, 4, 9]), "target": pick(NAMES)}),
            ("bid", {"arrow": pick(SOURCES)}),
            ("augment", {"source": pick(SOURCES), "snap": pick([True, False])}),
            ("augment", {"source": pick(SOURCES), "levels": 2, "ally": pick(NAMES)}),
            ("lend", {"points": pick([3, 12]), "ally": pick(NAMES)}),
            ("contest", {"rating": pick(SOURCES)}),
            ("adjust", {"character": pick(NAMES), "ap": pick([-5, 20])}),
            ("withdraw", {"character": pick(NAMES)}),
            ("join", {"ability": "Sword", "followers": pick(["none", "Hawk"])}),
            ("add", {"name": pick(NAMES[2:]), "rating": "3w"}),
        ]
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
async def test_a_running_contest_always_waits_for_somebody(table, hero, seed):
    pick, gm = Random(seed).choice, table.gm
    kinds = {"Bolt": "magic", "Brave": "trait", "Rash": "flaw", "Hawk": "spirit"}
    ratings = {"Sword": "2w", **{name: ("15", kind) for name, kind in kinds.items()}}
    players = {"Orla": table.ann, "Bran": table.bob}
    for name, player in players.items():
        await hero(player, name, hero_points=6, **ratings)

    for _ in range(70):
        running = [each for each in table.records("contest") if not each["over"]]
        if not running:
            await gm("herowars start", goal="A brawl", opponents="Troll 5w^2, Hag 14")
            for player in players.values():
                await player("herowars join", ability="Sword")
            continue
        card = await gm("herowars status")
        choices = [each for each in card.buttons if each not in ("GM", "Join") and "…" not in each]
        assert bool(choices) == (len({each["side"] for each in running[0]["contestants"]}) == 2)
        if choices and pick([True, False]):
            await gm.click(card, pick(choices))
        else:
            command, options = any_command(pick)
            await pick([gm, *players.values()])(f"herowars {command}", **options, refused=...)
