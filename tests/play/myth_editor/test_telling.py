"""Writing approaches, questions, voices and endings in the editor, and seeing them shown."""

import re

from rules.campaign.guided import rehearsing
from tests.support import salt_door


async def test_a_gm_writes_them_with_forms_alone(table):
    gm = table.gm
    card = await gm("myth new", name="Salt")
    door = await gm.do(card, "Add a station", name="The Door", text="She was {who}.")
    card = await gm.do(door, "New question", name="who", question="Who was she?")
    for answer in ("tall", "small"):
        card = await gm.do(card, "New answer", answer=answer)
    card = await gm.click(card, "Back")
    for do, roll in (("Shout", "Air"), ("Lick", "Water")):
        card = await gm.do(card, "New approach", approach=do, roll=roll)
        card = await gm.do(card, "New result if won", text=f"{do} works.", changes="MP: -1")
        card = await gm.click(card, "Back")
    card = await gm.do(card, "New opponent", name="Salt")
    card = await gm.do(card, "Opponent: Salt", "Its voice", lines="No; never.\nListen: no.")
    card = await gm.do(card, "Back", "Question: who", "Edit", name="the guest")
    card = await gm.do(
        card, "Back", "The whole myth", "New role", name="Cat", a_companion="the door: Hm: salt."
    )
    card = await gm.do(card, "New ending", title="Home", epilogue="Done.", the_best="Yes")
    await gm.click(card, "Put it in the library")
    myth = table.record("myth")["file"]["myth"]
    (station,) = myth["stations"]
    assert station["text"] == "She was {the guest}."
    assert [each["won"]["text"] for each in station["approaches"]] == [
        "Shout works.",
        "Lick works.",
    ]
    assert station["opponents"][0]["lines"] == ["No; never.", "Listen: no."]
    assert myth["roles"][0]["lines"] == {"The Door": "Hm: salt."}
    assert myth["endings"][0]["best"] is True


async def test_a_myth_is_shown_and_mapped_with_them(table):
    await table.gm("myth upload", file=("salt.yaml", salt_door.SOURCE))
    card = await table.gm("myth show", myth=salt_door.NAME)
    assert "The Door (3 approaches)" in card.message.attachments[0].description
    assert "Question of The Lender, kept as {the borrower}" in card
    assert "Approach: Shout it down (Air, +20). Won: MP −1, “woke the house”." in card
    assert "The Doorkeeper, falling: It sits down in its own salt." in card
    assert "The Rain That Was Shared (the best, mends, if The Hall was won and not woke" in card


GATE = b"""
name: Gate
endings: [{title: Quiet, when: not loud, best: yes}, Loud]
stations:
  - name: A
    questions: {name: q, ask: Why, answers: [This, That]}
    approaches:
      - {do: Smash, roll: Air, won: {sets: loud}, lost: {sets: loud}}
      - {do: Creep, roll: Water}
"""


async def test_a_rehearsal_gives_the_endings_odds_by_each_policy(table, monkeypatch):
    monkeypatch.setattr(rehearsing, "RUNS", 12)
    monkeypatch.setattr(rehearsing, "SECONDS", 100)
    await table.character(table.ann, "Orla", {"Air": 80, "Water": 30})
    await table.gm("myth upload", file=("gate.yaml", GATE))
    card = (await table.gm("myth rehearse", myth="Gate", power=1)).last
    assert 0 < int(re.search(r"(\d+)% Quiet \(the best\)", card.text)[1]) < 100
    greedy = (await table.gm.click(card, "Always taking the best chance")).last
    assert "100% Loud\n0% Quiet (the best)" in greedy
    careful = await table.gm.do(greedy, "With choices of mine", they_choose="creep")
    assert "100% Quiet (the best)\n0% Loud" in careful.last
