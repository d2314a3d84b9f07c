from rules.myths import reader
from rules.myths.station import Addition, Fork
from tests.support import forms
from tests.support.writing import FACT, NAME, WAITING, write_myth

FIRE, RAIN = "The Borrowed Fire", "The Rain That Was Owed"


async def exported(gm, myth):
    (data,) = (await (await gm("myth export", myth=myth)).files()).values()
    return data


async def test_a_branching_myth_is_written_through_forms_alone(table):
    card = await write_myth(table.gm)
    assert card.private
    assert f"{NAME} is in the library, with 3 stations" in card
    myth = reader.read(await exported(table.gm, NAME)).myth
    ford, bank, marsh = myth.stations
    assert (myth.power, myth.lasting, ford.roll, bank.next) == (1, (FACT,), ("Air",), "end")
    assert ford.choices == {
        "Spare it": Fork(to=bank.name, sets=(FACT,)),
        "Drive it off": Fork(to=marsh.name),
    }
    assert ford.additions == (Addition(when=(FACT,), text=WAITING, modifier=20),)
    assert "Heron" not in await table.ann("log")
    await table.ann("myth edit", myth=NAME, refused="Only the GM")
    assert await table.ann.suggestions("myth edit", "myth") == []


async def test_the_pattern_leads_on_with_a_map_and_a_draft_outlives_a_restart(table):
    gm = table.gm
    card = await gm.do(await gm("myth new", name="Salt"), "Start from the pattern")
    assert list(await card.files()) == ["picture.png"]
    await table.restart()
    await gm.click(card, "Write The Call")
    assert "Somebody notices that a thing is amiss" in card
    await gm.do(card, *card.highlighted, name="The Bland Feast", text="Nothing tastes.")
    assert "Station 2 of 6: The Ally" in await gm.click(card, *card.highlighted)
    assert (await gm.suggestions("myth edit", "myth"))[0] == "Salt"
    await gm("quest start", myth="Salt", power=1, refused="still a draft")
    await gm("myth new", name="salt", refused="already a myth called")


async def test_what_is_missing_is_shown_and_keeps_a_draft_out_of_the_library(table, fire):
    gm = table.gm
    await gm.do(fire, "4. The Way Down", "New addition", when="thanked him", text="He waves.")
    shelving = (await gm.click(fire, "The whole myth")).buttons
    assert "The Way Down, addition: no fact is called “thanked him”" in fire
    assert "Put it in the library" not in shelving
    assert "When: thanked him" in await gm.click(fire, "Mend what is missing")
    await gm.do(fire, "Back", "Facts, deeds", deeds="Say: thank you: thanked him")
    assert "Still missing" not in fire
    await gm.do(fire, "The whole myth", "Put it in the library")
    assert b"'Say: thank you': thanked him" in await exported(gm, FIRE)


async def test_a_file_comes_back_as_it_was_until_its_edits_are_shelved(table, fire):
    gm = table.gm
    assert "Nothing is changed" in await gm.do(fire, "Name and summary")
    await gm.do(fire, "Name and summary", summary="Cold.")
    assert await exported(gm, FIRE) == reader.template()
    await gm.click(fire, "Put it in the library")
    assert (await exported(gm, FIRE)).startswith(b"name: The Borrowed Fire\nsummary: Cold.\n")
    await gm.click(fire, "Undo")
    assert await exported(gm, FIRE) == reader.template()
    await gm.click(
        await gm("myth upload", file=("f", f"name: {FIRE}\nstations: [A]".encode())), "Replace"
    )
    assert "is not the one that this draft" in await gm.click(fire, "Put it in the library")
    await gm.do(fire, "Keep the old one", "Discard the draft", "Discard")
    assert "1. A" in await gm("myth edit", myth=FIRE)


async def test_a_shipped_myth_becomes_the_campaigns_own_with_nothing_else_changed(table):
    gm, shipped = table.gm, reader.shipped()[RAIN].myth
    card = await gm.do(await gm("myth edit", myth="the rain"), "Power, depth", depth="3")
    assert "takes the place of the shipped myth" in await gm.click(card, "Put it in the library")
    assert reader.read(await exported(gm, RAIN)).myth == shipped.but(depth=3)


async def test_bad_values_are_told_together_with_a_way_back_to_the_form(table, fire):
    gm = table.gm
    await gm.click(fire, "1. The Cold Slope")
    refusal = await gm.do(
        fire, "Modifiers", modifier="lots", days="2D", rest="long", refused="Days"
    )
    assert "Modifier: a whole number goes here" in refusal
    await gm.do(refusal, "Back to the form", modifier="−20", days="2d6")
    card = await gm.do(await gm("myth edit", myth=FIRE), "1. The Cold Slope")
    assert "Modifier: -20\nRest: long\nDays: 2D6" in card
    await gm.do(card, "Text", name="the red door", refused="already a station")
    await gm.do(card, "Text", name="End", refused="stands for the return")


async def test_forms_that_are_open_at_once_keep_each_others_work(table, fire, drafted):
    gm = table.gm
    await gm.click(fire, "2. The Red Door")
    notes, text, rival = [await gm.click(fire, "Text") for _ in range(3)]
    await gm.do(fire, "Move it down")
    await gm.fill(text, name="The Forge", text="Sparks.")
    await gm.fill(notes, your_notes="Be kind.")
    await gm.fill(rival, text="Smoke.", refused="changed since this form was opened")
    forge = (await drafted(fire)).stations[2]
    assert (forge.name, forge.text, forge.notes) == ("The Forge", "Sparks.", "Be kind.")


async def test_a_form_for_an_undone_station_never_reaches_its_successor(table, fire):
    gm = table.gm
    await gm.do(fire, "Add a station", name="First")
    stale = await gm.click(fire, "Text")
    await gm.do(fire, "Undo", "Add a station", name="Second")
    await gm.fill(stale, text="Oops.", refused="no longer in the myth")


async def test_another_challenge_asks_first_and_removal_tells_what_follows(table, fire, drafted):
    gm = table.gm
    assert "will lose its combat" in await gm.do(fire, "2. The Red Door", "A contest")
    await gm.do(fire, "Change it", step_1="Knock", step_2="Bow", step_3="Ask")
    asked = await gm.do(fire, "Next station", "Remove this station")
    assert "The station “The Red Door”: “If lost” becomes The Way Down" in asked
    door = (await drafted(await gm.click(fire, "Remove"))).stations[1]
    assert [step.text for step in door.contest] == ["Knock", "Bow", "Ask"]
    assert (door.combat, door.lost, door.opponents[0].name) == (None, "The Way Down", "The Smith")


async def test_stations_are_pasted_and_too_many_to_list_are_typed(table, fire, drafted):
    gm = table.gm
    slips = "- name: A\n  rest: nap\n  txt: b"
    assert "Line 3" in await gm.do(fire, "Paste YAML", yaml=slips, refused="Line 2")
    rooms = "".join(f"  - Room {number}\n" for number in range(30))
    pasted = f"- name: The Way Down\n    text: Home.\n{rooms}"
    assert "31 stations, 1 in place of the old" in await gm.do(fire, "Paste YAML", yaml=pasted)
    await gm.do(fire, "Paste YAML", yaml=rooms.replace("Room", "Hall"), refused="no room")
    form = await gm.do(fire, "1. The Cold Slope")
    form = await gm.click(form, "Ways on")
    assert forms.boxes(form.result.modal)["if_won"]["type"] == forms.TEXT
    await gm.fill(form, if_won="room 29")
    myth = await drafted(fire)
    assert (myth.name, myth.stations[0].won, myth.stations[3].text) == (FIRE, "Room 29", "Home.")
