"""The skirmish that format 2 stored goes on, by the buttons that it had posted."""

import json
from dataclasses import replace

import pytest

from rules.campaign.core import prompts
from tests.support.released import RELEASED, opened, rows, the_gm

CARD, PROMPT, CHANNEL = 101, 104, 1456074443980800090
DORVATH, BOAR = 2, 51


def stored(campaigns, kind):
    found = rows(campaigns.database.path, f"SELECT body FROM records WHERE kind = '{kind}'")
    return [json.loads(body) for (body,) in found]


async def click(campaigns, card, prompt, key):
    gm = replace(the_gm(campaigns), channel=CHANNEL, places=(CHANNEL,))
    assert (await campaigns.perform(gm, prompts.answer(card, prompt, key))).entry


@pytest.mark.parametrize("key", [f"hit.{DORVATH}.{BOAR}", f"pass.{DORVATH}"])
async def test_an_old_button_takes_its_turn_and_the_round_goes_on_anew(tmp_path, key):
    async with opened(RELEASED / "format-2", tmp_path) as campaigns:
        await click(campaigns, CARD, PROMPT, key)
        (skirmish,) = stored(campaigns, "skirmish")
        assert skirmish["fighters"][0]["plan"] == ("attack" if "hit" in key else "pass")
        (waiting,) = [each for each in stored(campaigns, "prompt") if each["episode"] == CARD]
        assert waiting["question"]["is"] == "mundane.declarations"
        await click(campaigns, 53, 54, "take")
        await click(campaigns, CARD, waiting["id"], "play")
        assert stored(campaigns, "skirmish")[0]["round"] == 2


async def test_the_old_menu_ends_it(tmp_path):
    async with opened(RELEASED / "format-2", tmp_path) as campaigns:
        await click(campaigns, CARD, PROMPT, "end")
        assert stored(campaigns, "skirmish") == []
