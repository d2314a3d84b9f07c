"""An edit form shows the true present values, and changes nothing if it is submitted untouched."""

import pytest

from bot.forms.present_values import READERS
from bot.play_menu.sections import entries, sections
from tests.support.saga import play_saga

YRSA, LODGE = {"character": "Yrsa"}, {"cult": "Wind Lodge"}
# For each command: the options that say what it edits, and values that are not the defaults.
EDITS = {
    "campaign settings": ({}, {"reminders": 7}),
    "campaign rename": ({}, {"name": "Prax"}),
    "time set": ({}, {"year": 1631, "season": "Earth season", "day": 33}),
    "character set": (YRSA | {"ability": "Listen"}, {"value": "63"}),
    "hero set": (YRSA, {"points": 3, "current": 1}),
    "hero worshippers": (YRSA, {"count": 41}),
    "hero holyday": (YRSA, {"season": "Fire season", "day": 45}),
    "gift set": (YRSA | {"gift": "Storm Helm"}, {"power": 5}),
    "spell crystal": (YRSA | {"name": "Opal"}, {"mp": 9, "current": 2}),
    "community set": ({"name": "Hiording"}, {"followers": 31, "peers": 702}),
    "community trouble": ({"community": "Hiording", "name": "Blight"}, {"severity": 3}),
    "quest adjust": ({}, {"power": 3, "hero_points": 6, "mp": 8}),
    "quest supporters": ({}, {"count": 77}),
    "quest regalia": (YRSA, {"artefacts": 2}),
    "opponent set": ({"name": "Troll"}, {"ability": 88, "mp": 21}),
    "contest step": ({"number": 2}, {"text": "A riddle", "opposition": 66}),
    "figure set": ({"name": "Old Owl"}, {"runes": "Air, Death", "skills": "Listen"}),
    "cult set stats": (LODGE, {"members": 321, "funds": 4_000}),
    "cult set details": (LODGE, {"god": "Urox", "region": "Prax"}),
    "cult set modifier": (LODGE | {"action": "Recruit"}, {"value": 15}),
    "cult set building": (LODGE | {"name": "Hall"}, {"seasons": 2, "owed": 30}),
    "cult set item": (LODGE | {"name": "Horn"}, {"power": 3}),
    "cult set quest": (LODGE | {"myth": "The Lent Ember"}, {"research": 4}),
    "cult set followers": (LODGE | YRSA, {"members": 12}),
    "cult set target": ({"name": "The Duke"}, {"difficulty": 45}),
    "herowars settings": ({}, {"automatic_touch": True}),
    "herowars set": (YRSA | {"name": "Swordplay"}, {"rating": "7w^2"}),
    "herowars wounds": (YRSA, {"wounds": 2}),
    "herowars adjust": (YRSA, {"edge": 3}),
    "will options": ({}, {"gray_sum_plus": True}),
    "will tier": ({}, {"tier": "heroic"}),
    "will plane": ({}, {"plane": "Hero Plane"}),
    "force reshape": (YRSA | {"power": "Gust"}, {"force": 11}),
    "ledger nature": (YRSA, {"birth_runes": 3}),
    "wizardry set": (YRSA, {"shirt_pow": 6}),
    "pulse adjust": ({"fighter": "Broo"}, {"hit_points": 7, "armour": 2}),
    "rune set": (YRSA | {"rune": "Fire"}, {"potential": 9}),
    "trait set": (YRSA | {"trait": "Proud"}, {"value": 17}),
    "trait rank": (YRSA, {"rank": "initiate", "god": "Orlanth"}),
}
BEFORE_THE_CROSSING = ("quest supporters", "quest regalia")


def test_every_edit_form_is_tried():
    assert EDITS.keys() == READERS.keys()


async def opened(gm, command, subjects):
    """Click from /play to the form, picking what is edited on the way."""
    title = next(each.title for each in sections() if entries()[command] in each.entries)
    card = await gm.click(await gm.click(await gm("play"), title), entries()[command].label)
    while not card.result.modal:
        picks = [str(each) for each in subjects.values() if str(each) in card.options]
        assert picks, card
        card = await gm.click(card, picks[0])
    return card


async def check_form(table, gm, command):
    subjects, values = EDITS[command]
    card = await gm(command, **subjects, **values)
    if command == "force reshape":
        await table.ann.click(card, "Pay")
    form = await opened(gm, command, subjects)
    shown = {}
    for each in form.result.modal["components"]:
        shown[each["component"]["custom_id"]] = each.get("description", "")
        for option in each["component"].get("options", ()):
            shown[option["value"]] = option.get("description", "")
    for name, value in values.items():
        now = f"Now: {'yes' if value is True else value}."
        assert shown[name].lower().startswith(now.lower()), (command, name, shown[name])
    before = table.state(journal=True)
    await gm.fill(form, refused=...)
    assert table.state(journal=True) == before, command


@pytest.mark.slow
async def test_every_untouched_form_shows_present_values_and_changes_nothing(table):
    for game in ("Hero Wars", "Will and force"):
        await table.gm("campaign games", game=game, enabled=True)
    await play_saga(table)
    await table.gm("rune set", **YRSA, rune="Air", potential=16, factor=4, override=True)
    await table.gm("force contact", **YRSA, rune="Air", site="Kero Fin")
    power = {"name": "Gust", "rune": "Air", "kind": "fixed", "force": 9, "direct": True}
    await table.ann.click(await table.gm("force buy", **YRSA, **power), "Pay")
    for command in EDITS:
        if command not in BEFORE_THE_CROSSING:
            await check_form(table, table.gm, command)


@pytest.mark.parametrize("command", BEFORE_THE_CROSSING)
async def test_so_does_a_form_of_the_preparations(table, command):
    await table.character(table.ann, "Yrsa")
    await table.gm("quest start", myth="A Walk", power=1)
    await table.ann("quest join")
    await check_form(table, table.gm, command)


async def test_a_touched_form_still_edits(table):
    await table.character(table.ann, "Yrsa")
    await table.gm("hero set", **YRSA, points=3, current=1)
    form = await opened(table.gm, "hero set", YRSA)
    assert "Nothing is changed" in await table.gm.fill(form)
    form = await opened(table.gm, "hero set", YRSA)
    assert "now has 2 of 4" in await table.gm.fill(form, points="4")
