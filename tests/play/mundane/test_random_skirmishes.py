"""Random skirmishes, each result of which a referee works out again from the dice."""

from random import Random

import pytest

from tests.play.mundane.conftest import stats
from tests.support import tree
from tests.support.post import DAY, newest
from tests.support.referee import Arm, Body, Referee
from tests.support.without_gm import from_play, pointers_on, waiting_for_a_gm

STANCES = {"best": "Always the best defence", "parry": "Always parry", "dodge": "Always dodge"}
SECRETS = ("55%", "45%", "Spear 55", "Shield 45", "Bow 50", "1D6+1", "of 12 hit", "of 10 hit")


def foes():
    def raider():
        spear, shield = Arm("Spear", 55, 6, 1, 7, 10), Arm("Shield", 45, 4, 0, 8, 12, crushes=True)
        return Body(12, 2, 11, 25, 4, [spear, shield], is_foe=True)

    def archer():
        bow, dagger = Arm("Bow", 50, 6, 1, 2, 7, shoots=True), Arm("Dagger", 30, 4, 2, 8, 6)
        return Body(10, 1, 14, 35, 0, [bow], is_foe=True, spare=dagger)

    return {"Raider 1": raider(), "Raider 2": raider(), "Archer 1": archer(), "Archer 2": archer()}


async def heroes(table, enter, stand, pick):
    """Three heroes with no damage bonus, some of them frail, unarmoured and unskilled."""
    bodies = {}
    for name, player in {"Asta": table.ann, "Bran": table.bob, "Cyn": table.cat}.items():
        con, armour, chance = pick([6, 9, 16]), pick([0, 0, 4]), pick([20, 62, 90])
        dex, dex_rank = pick([(7, 4), (10, 3), (17, 1)])
        arms = [{"name": "Broadsword", "chance": chance}, {"name": "Large Shield", "chance": 40}]
        sheet = {"characteristics": stats(10, con, 12, dex, 10, 10, 10), "worn_armour": armour}
        await enter(player, name, **sheet, weapons=arms)
        await stand(player, STANCES[stance := pick(list(STANCES))])
        sword = Arm("Sword", chance, 8, 1, dex_rank + 4, 12)
        shield = Arm("Shield", 40, 6, 0, dex_rank + 5, 16, crushes=True)
        bodies[name] = Body(con, armour, dex, 2 * dex, 0, [sword, shield], stance)
    return bodies


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("no_gm", [False, True], ids=["a GM", "no GM"])
@pytest.mark.parametrize("by_post", [False, True], ids=["live", "by post"])
async def test_every_result_follows_from_the_dice(table, enter, stand, face, seed, no_gm, by_post):
    """By post, Cyn's player never answers."""
    table.rng.seed(seed := 4 * seed + 2 * no_gm + by_post)
    pick, gm = Random(seed).choice, table.gm
    bodies = await heroes(table, enter, stand, pick) | foes()
    players = {"Asta": table.ann, "Bran": table.bob} | ({} if by_post else {"Cyn": table.cat})
    await gm(
        "campaign settings", no_gm=no_gm, **{"pace": "by post", "deadline": 24} if by_post else {}
    )
    if no_gm:
        boxes = {"foes": "Raider", "how_many": 2, "with_them": "Archer", "number_of": 2}
        await from_play(table.ann, "Fights and daily life", "Bring on foes", **boxes)
        for player in (table.bob, table.cat):
            await player.click(newest(gm, ", in order"), "Join the skirmish")
    else:
        await face("Raider", 2, "Archer", 2)

    for _ in range(40):
        if not table.records("skirmish"):
            break
        card, before = newest(gm, ", in order"), table.state()
        moves = [(gm, b) for b in card.highlighted if b.startswith(("GM", "End the s", "Play"))]
        deeds = [e for e in card.buttons + card.options if e.startswith(("Attack", "Pass"))]
        moves += [(each, pick(deeds)) for name, each in players.items() if f"➤ {name}" in card.text]
        for name in (name for name in players if f"✓ {name}" in card.text):
            moves += [(players[name], b) for b in card.highlighted if b.startswith("End the round")]
        if moves:
            person, label = pick(moves)
            await person.click(card, label)
            if not no_gm and pick(range(6)) == 0:
                await gm("undo")
                assert table.state() == before
        else:
            assert by_post, f"nobody can go on: {card}"
            await table.env.advance_time(DAY + 60)
        assert not (no_gm and waiting_for_a_gm(table))
        referee = Referee(bodies, "Cyn" if by_post else None).replay(table)

    sides = [
        [b.able for n, b in referee.bodies.items() if (n in foes()) is e] for e in (True, False)
    ]
    assert referee.attacks >= 10 or not all(map(any, sides))
    assert not by_post or table.record("character", "Cyn")["status"] == "active"
    cards = tree.cards(table.cat)
    shown = "\n".join(each.words for each in cards)
    assert [each for each in SECRETS if each in shown] == []
    fights = [each for each in cards if each.text.startswith("Skirmish")]
    assert not (no_gm and [line for each in fights for line in pointers_on(each)])
