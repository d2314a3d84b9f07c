import re

import pytest

from rules.campaign.guided import rehearsing

COIN = b"""
name: The Coin
stations:
  - name: The Toss
    choices: {Call heads: Heads, Call tails: Tails}
  - {name: Heads, next: end}
  - name: Tails
    opponent: {name: Doom, ability: 900}
    modifier: -1000
    roll: Air
    next: end
"""


@pytest.fixture(autouse=True)
def short_rehearsals():
    """These are played in full."""


@pytest.fixture
async def coin(table):
    await table.character(table.ann, "Orla", {"Air": 70, "Worship": 100})
    await table.gm("myth upload", file=("coin.yaml", COIN))
    return table


def share(card, ending):
    return int(re.search(rf"(\d+)% {ending}", card.text)[1])


@pytest.mark.slow
async def test_it_finds_the_odds_on_its_own_dice_and_changes_nothing(coin, monkeypatch):
    monkeypatch.setattr(rehearsing, "SECONDS", 100)
    await coin.ann("myth rehearse", myth="The Coin", power=1, refused="Only the GM")
    before, dice = coin.state(journal=True), coin.rng.getstate()
    card = (await coin.gm("myth rehearse", myth="The Coin", power=1)).last
    assert (coin.state(journal=True), coin.rng.getstate()) == (before, dice)
    assert card.private
    assert "100 runs at power 1, with Orla" in card
    heads, chart = share(card, "Heads"), card.message.attachments[0].description
    assert 35 <= heads <= 65, "three standard deviations of 100 tosses"
    assert f"The Toss (reached 100%), Heads (reached {heads}%)" in chart
    assert f"Tails (reached {100 - heads}%, won 0%)" in chart


@pytest.mark.slow
async def test_with_too_little_time_it_says_so_and_typical_heroes_stand_in(table, monkeypatch):
    monkeypatch.setattr(rehearsing, "SECONDS", 0.2)
    card = (await table.gm("myth rehearse", myth="The Rain That Was Owed", power=2)).last
    assert "three typical heroes" in card
    assert "no time for all 100" in card
    assert "written for power 1" in card
    assert any("0 of 100 runs" in str(each.json) for each in table.env.http_requests)


async def test_a_myth_of_another_game_is_refused(table):
    await table.gm("myth rehearse", myth="The Swarm", power=1, refused="D100")
