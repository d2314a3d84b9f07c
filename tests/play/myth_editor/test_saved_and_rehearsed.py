"""What a saved quest keeps, what the editor remarks on, and which version is rehearsed."""

import pytest

from rules.campaign.guided import rehearsing
from rules.myths import reader
from tests.support.pictures import BLUE, colour, file

FORK = """
name: Trial
stations:
  - {name: Door, roll: Air, won: Feast, lost: Ditch}
  - {name: Feast}
  - {name: Ditch}
"""


@pytest.fixture
async def winds(table):
    await table.character(table.ann, "Orla", {"Air": 70})
    await table.cross(table.ann, myth="Winds")
    return table


async def test_a_saved_quest_keeps_its_narration_pictures_and_dice(winds, drafted):
    gm, ann = winds.gm, winds.ann
    await gm("myth save", refused="no scene since the crossing")
    await gm("quest scene", title="The Gate", text="It is shut.")
    await gm("say", text="Snow begins to *fall*.")
    await gm("say", text="Go away.", speaker="The Porter")
    await ann("say", text="Never!")
    await gm("whisper", to="Orla", text="He is your uncle.")
    await gm("picture", file=file(BLUE))
    await ann.click(await gm("call", what="Air"), "Roll", dice=[90])
    await gm("quest scene", title="The Yard")
    fight = (await gm("combat start", opponent="Gale", strength="weak")).last
    await ann.click(fight, "Yield")
    await ann.click(fight, "Yes")
    await gm("quest scene", title="The Stair")
    await ann.click(await gm("call", what="Air"), "Roll", dice=[20])
    await gm("quest end")

    card = await gm("myth save", name="The Shut Gate")
    gate, yard, stair = (await drafted(card)).stations
    assert gate.text == "It is shut.\n\nSnow begins to *fall*.\n\nThe Porter: Go away."
    assert gate.notes == "How the dice went:\nOrla, Air: 90 → Failure"
    assert [each.expected for each in (gate, yard, stair)] == ["lost", "lost", "won"]
    await gm.do(card, "1. The Gate", "Text", name="The Door")
    await gm.do(await gm("myth edit", myth="The Shut Gate"), "Put it in the library")
    assert await colour(await gm("picture", myth="The Shut Gate", of="The Door")) == BLUE
    assert "this campaign's own" in await gm("myth list")
    assert "uploaded" not in await gm("myth list")


async def test_a_crossing_is_saved_if_something_was_told_there(winds, drafted):
    await winds.gm("say", text="The door opens.")
    (crossing,) = (await drafted(await winds.gm("myth save"))).stations
    assert (crossing.name, crossing.text) == ("The crossing", "The door opens.")


async def test_the_editor_remarks_on_an_ending_that_runs_into_the_next(table):
    card = await table.gm.do(await table.gm("myth new", name="Trial"), "Paste YAML", yaml=FORK)
    assert "Feast runs on into Ditch" in card
    await table.gm.do(card, "2. Feast", "Ways on", otherwise="The end")
    assert "runs on" not in await table.gm("myth edit", myth="Trial")


@pytest.mark.parametrize(
    ("old", "new", "runs_on"),
    [
        ("won: Feast, lost: Ditch", "choices: {Knock: Feast, Run: Ditch}", True),
        ("{name: Feast}", "{name: Feast, roll: Air}", True),
        ("{name: Feast}", "{name: Feast}\n  - {name: Dawn}", True),
        ("{name: Feast}", "{name: Feast, next: Ditch}", False),
        ("{name: Ditch}", "{name: Ditch, roll: Air}", False),
        (", won: Feast, lost: Ditch", "", False),
    ],
)
def test_only_a_way_that_was_never_said_is_remarked_on(old, new, runs_on):
    remarks = reader.read_text(FORK.replace(old, new)).remarks()
    assert any("runs on into Ditch" in each for each in remarks) is runs_on


async def test_a_rehearsal_plays_the_draft_and_says_which_version_it_is(table, monkeypatch):
    monkeypatch.setattr(rehearsing, "RUNS", 2)
    gm = table.gm

    async def rehearse(**options):
        return (await gm("myth rehearse", myth="Trial", power=1, **options)).last

    card = await gm("myth new", name="Trial")
    await gm("myth rehearse", myth="Trial", power=1, refused="can't be played yet")
    await gm.do(card, "Add a station", name="Dusk", text="It is dark.")
    card = await gm("myth edit", myth="Trial")
    assert "Rehearse" in card.buttons
    assert "Trial" in await gm.suggestions("myth rehearse", "myth")
    played = await rehearse()
    assert ("This is your draft" in played, "100% Dusk" in played) == (True, True)

    await gm.click(card, "Put it in the library")
    assert "draft" not in await rehearse()
    await gm.do(card, "Add a station", name="Dawn", text="It is light.")
    played = await rehearse()
    assert ("This is your draft" in played, "100% Dawn" in played) == (True, True)

    broken = "- {name: Dawn, combat: MP}"
    await gm.do(await gm("myth edit", myth="Trial"), "Paste YAML", yaml=broken)
    played = await rehearse()
    assert ("This is the library's version" in played, "100% Dusk" in played) == (True, True)
