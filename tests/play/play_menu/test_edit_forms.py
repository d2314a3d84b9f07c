"""A form shows what is stored now, and offers just what its command takes."""

import gc
import weakref

import pytest

from bot.forms import present_values
from bot.forms.filling import Filling
from bot.forms.inputs import inputs_of
from bot.play_menu.sections import entries
from tests.support import forms


def box(reply, label):
    return next(e for e in reply.result.modal["components"] if e["label"].lower() == label)


async def opened(person, *path):
    card = await person("play")
    for label in path:
        card = await person.click(card, label)
    return card


def test_every_edit_form_can_show_present_values():
    edits = {name for name, each in entries().items() if "edit " in each.label.lower()}
    without_values = {"myth edit", "figure assign", "ledger spirit", "cult set knowledge"}
    commands = {name for name in edits if not name.startswith("step ")}
    assert commands - without_values <= present_values.READERS.keys()
    for command in present_values.READERS:
        assert set(present_values.subjects(command)) <= inputs_of(command).keys()


async def test_a_clans_form_holds_its_numbers_and_lists_no_cult(table):
    await table.gm("community set", name="Heron clan", followers=40, peers=560, temple="minor")
    await table.gm("cult example", template="Grey Oath")
    picks = await opened(table.gm, "Time, communities", "Add or edit a community")
    assert picks.options == ["Heron clan"]
    form = await table.gm.click(picks, "Heron clan")
    assert box(form, "followers")["component"]["value"] == "40"
    assert box(form, "temple")["description"].startswith("Now: minor.")
    await table.gm.fill(form, peers="600")
    assert "40 Followers, 600 Peers, and a minor temple" in await table.gm("log")


async def test_an_empty_box_keeps_what_was_changed_meanwhile(table):
    await table.gm("cult example", template="Grey Oath")
    await table.gm("cult set stats", cult="Grey Oath", members=321, funds=4_000)
    form = await opened(table.gm, "Edit a cult", "Edit its statistics")
    assert box(form, "members")["component"]["placeholder"] == "321"
    await table.gm("cult set stats", cult="Grey Oath", members=400)
    await table.gm.fill(form, funds="5000")
    assert (table.record("cult")["members"], table.record("cult")["funds"]) == (400, 5_000)


async def test_a_hidden_trait_is_not_shown_to_its_player(table):
    await table.gm("campaign games", game="Will and force", enabled=True)
    await table.character(table.ann, "Orla")
    await table.gm("trait set", trait="Proud", value=17, character="Orla")
    path = ("Will and force: sheets", "Set a trait", "Proud")
    assert "Now: 17" in box(await opened(table.ann, *path), "value")["description"]
    await table.gm("will hide", character="Orla", traits=True)
    assert "17" not in str(
        (await opened(table.ann, *path)).result.modal["components"][0]["description"]
    )


@pytest.mark.parametrize("typed", ["1 5", "1_5", "15,00"])
async def test_a_number_with_a_gap_is_refused(table, typed):
    path = ("Time, communities", "Let days pass")
    await table.gm.do(await table.gm("play"), *path, days=typed, refused="a whole number")


async def test_will_is_rolled_against_a_typed_number(table):
    await table.gm("campaign games", game="Will and force", enabled=True)
    await table.character(table.ann, "Orla", {"POW": 12})
    form = await opened(table.ann, "Will and force: play", "Will against Will")
    more = await table.ann.fill(form, against="Something else")
    assert "13" in await table.ann.do(more, "Go on", against="13")
    assert inputs_of("trait roll")["against"].is_open


async def test_research_offers_only_lores(table):
    await table.character(table.ann, "Orla", {"CON": 15, "Plant Lore": 30, "Cult Lore": 45})
    await table.gm("quest start", myth="The Test of Winds", power=1)
    await table.ann("quest join")
    form = await opened(table.ann, "The quest", "Research the myth")
    assert forms.labels(box(form, "lore")["component"]) == [
        "Cult Lore",
        "Plant Lore",
        "Something else…",
    ]


@pytest.mark.real_sweeps
async def test_what_was_typed_leaves_memory_within_the_hour_on_a_quiet_bot(server):
    typed = Filling("say", entered={"text": "A secret"})
    kept = weakref.ref(typed)
    server.env.bot.memory.keep(server.ann.id, typed)
    del typed
    await server.env.advance_time(40 * 60)
    assert kept()
    await server.env.advance_time(20 * 60)
    gc.collect()
    assert kept() is None
