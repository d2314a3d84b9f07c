"""Dilemmas for cults and clans that have no saga."""

import pytest

from rules.saga import drawing
from tests.support import ring
from tests.support.clans import dilemma
from tests.support.post import newest

CULT = "Barley Mothers"


@pytest.fixture(autouse=True)
def an_elf_comes(library, monkeypatch):
    won = {"text": "It is paid.", "funds": -777, "people": -10}
    ring.only(library, dilemma("elf", won, befalls="anyone"))
    monkeypatch.setattr(drawing, "comes_outside_a_saga", lambda dice: True)


async def a_season_passes(table):
    await table.gm("community events", enabled=True)
    return await ring.resolve(table)


async def test_a_cults_player_answers_and_nobody_else_sees_its_stakes(table):
    await table.gm("cult example", template=CULT, owner=table.ann.member)
    card = (await a_season_passes(table)).card(f"{CULT}: Elf")
    funds = table.record("cult")["funds"]
    await table.bob.click(card, "Answer it", refused="its player")
    assert "Answer Elf" in (await table.ann("play")).buttons
    answers = await table.ann.click(card, "Answer it")
    assert (answers.private, answers.highlighted) == (True, ["Act", "Wait", "Talk"])
    assert "Funds −777" in answers
    told = await table.ann.click(answers, "Act")
    assert "It is paid." in told
    assert "777" not in told.words + card.words
    assert table.record("cult")["funds"] == funds - 777
    await table.ann.click(answers, "Act", refused="has been answered")


async def test_unanswered_it_holds_up_nothing_and_takes_the_cautious_answer(table):
    await table.gm("cult example", template=CULT, owner=table.ann.member)
    card = (await a_season_passes(table)).card(f"{CULT}: Elf")
    assert "Waiting for" not in card.text
    assert (await ring.resolve(table)).card(f"{CULT} answers Elf: “Wait”. Nothing.")
    assert not card.highlighted


async def test_a_steward_takes_the_cautious_answer_at_once(table):
    await table.gm("cult example", template=CULT, steward="steady")
    assert (await a_season_passes(table)).card(f"{CULT} answers Elf: “Wait”.")
    assert not table.records("matter")


async def test_a_clans_is_for_the_heroes_with_a_passion_for_it(table):
    await table.gm("community set", name=ring.CLAN, followers=0, peers=500)
    await table.character(table.ann, "Orla", {"Loyalty (Hiording clan)": 60, "Orate": 70})
    await table.character(table.bob, "Bran")
    await a_season_passes(table)
    card = newest(table.ann, f"{ring.CLAN}: Elf")
    await table.bob.click(card, "Answer it", refused="a Passion for it")
    assert "Orla wins." in await table.ann.do(card, "Answer it", "Talk", dice=[70])


async def test_the_gm_sees_it_first_and_can_drop_it(table):
    await table.gm("cult example", template=CULT, owner=table.ann.member)
    await table.gm("community events", enabled=True)
    await table.gm.do(await table.gm("cult turn"), f"Elf ({CULT})", "Drop it")
    await ring.resolve(table)
    assert not table.records("matter")


async def test_with_no_events_there_is_none(table):
    await table.gm("cult example", template=CULT, owner=table.ann.member)
    await ring.resolve(table)
    assert not any(map(table.records, ("matter", "coming dilemmas", "ring", "heritage")))
