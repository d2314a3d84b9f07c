"""Whatever has been played, export, import and export give the same file."""

import asyncio
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.campaign.challenges import combat_actions
from rules.campaign.characters import editing
from rules.campaign.core import Caller
from rules.campaign.core.campaigns import Campaigns
from rules.campaign.core.requests import revive
from rules.campaign.export_and_privacy import campaign_export, campaign_import
from rules.campaign.history import undoing
from rules.campaign.myths import quest_start
from rules.campaign.quest import crossing, hero_point_actions, homecoming, party, scenes
from rules.campaign.rolls import everyday
from rules.campaign.setup import starting
from rules.errors import Refusal
from rules.sheets.abilities import Kind

HOME, AWAY = 10**17, 2 * 10**17
WORDS = st.sampled_from(["channel", "owner", 'a"\\b', "風 🎲", "=1+1"]) | st.text(max_size=12)
ACTIONS = st.one_of(
    WORDS.map(editing.create),
    WORDS.map(editing.rename),
    WORDS.map(lambda name: editing.create(name, gm_run=True)),
    WORDS.map(lambda name: editing.set_value(name, "60", None, Kind.SKILL)),
    WORDS.map(lambda label: everyday.roll_anything(f"2d6 {label}", secret=True)),
    WORDS.map(scenes.start),
    st.sampled_from(
        [
            everyday.roll_anything("POW"),
            combat_actions.start("Wolf"),
            combat_actions.roll_as_lead("POW"),
        ]
    ),
    st.sampled_from([hero_point_actions.sacrifice(), undoing.undo(), homecoming.end()]),
)


def gm(server):
    return Caller(user=server + 1, channel=server + 2, server=server, places=(server + 2,))


async def exported(campaigns, server):
    (data,) = (await campaigns.perform(gm(server), campaign_export.export())).result.files.values()
    return data


async def round_trip(path, actions):
    campaigns = Campaigns(path, Random(1))
    opening = [
        starting.start("Saga"),
        editing.create("Orla"),
        hero_point_actions.set_points(3, "Orla"),
    ]
    opening += [quest_start.start("Winds", 2), party.join(), crossing.hold(modifier=100)]
    await campaigns.database.open()
    try:
        for request in opening:
            card = (await campaigns.perform(gm(HOME), request)).replies[0]
        await campaigns.perform(gm(HOME), revive(card.offers[0].step, card.offers[0].args))
        for request in actions:
            with suppress(Refusal):
                await campaigns.perform(gm(HOME), request)
        first = await exported(campaigns, HOME)

        async def fetch():
            return [first]

        async def exists(user):
            return True

        await campaigns.perform(gm(AWAY), campaign_import.bring(fetch, frozenset(), exists))
        return first, await exported(campaigns, AWAY)
    finally:
        await campaigns.close()


@pytest.mark.slow
@settings(max_examples=25)
@given(st.lists(ACTIONS, min_size=4, max_size=15))
def test_only_the_channel_changes(actions):
    with tempfile.TemporaryDirectory() as folder:
        first, second = asyncio.run(round_trip(Path(folder) / "godtime.db", actions))
    assert second == first.replace(b"%d" % (HOME + 2), b"%d" % (AWAY + 2))
