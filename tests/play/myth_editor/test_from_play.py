import pytest

from rules.myths import reader

FIRE = "The Borrowed Fire"


@pytest.fixture
async def orla(table):
    await table.character(table.ann, "Orla", {"Air": 70})


async def test_the_present_station_is_corrected_in_mid_quest(table, orla):
    gm = table.gm
    await gm("myth upload", file=("fire.yaml", reader.template()))
    await table.cross(table.ann, myth=FIRE)
    scene = await gm("myth go", station="The Red Door")
    card = await gm.click(scene.notes, "Correct this station")
    await gm.do(card, "Text", name="The Blue Door", refused="is in play")
    await gm.do(card, "Text", text="A young smith.", your_notes="She is deaf.")
    assert "A young smith." in scene
    assert "old smith" not in scene
    assert "deaf" not in scene
    await gm.do(card, "Modifiers", modifier="-20")
    assert table.record("quest")["scene"]["modifier"] == -20
    await gm.do(card, "Ways on", if_lost="The end")
    await gm.do(card, "A combat", its_strength="weak", dice=[1, 1, 1, 1])
    assert table.record("opponent")["ability"] == 60
    notes = await gm.click(card, "Back to the notes")
    assert "She is deaf." in notes
    assert "If lost: the return" in notes.buttons
    assert "old smith" in await gm("myth show", myth=FIRE)

    await gm("quest end")
    await gm.do(card, "The whole myth", "Put it in the library")
    assert "A young smith." in await gm("myth show", myth=FIRE)


async def test_an_improvised_quest_is_saved_as_a_myth(table, orla, drafted):
    gm = table.gm
    await gm("myth save", refused="No improvised quest")
    await table.cross(table.ann, myth="Winds")
    await gm(
        "quest scene",
        title="The Gate",
        text="It is **shut**.",
        familiarity="unfamiliar",
        rest="short",
    )
    await gm("opponent add", name="Gale", strength="strong", armour=2)
    await gm("combat start", opponent="Gale")
    await gm("quest scene", title="A slip")
    await gm("undo")
    await gm("quest scene", title="The Gate", modifier=10)
    await gm("contest start", title="Up", length="short", steps="Climb; Cling; Leap")
    await gm("quest conclude", won=False)
    await gm("quest scene", title="The Lull")
    await gm("call", what="Air")
    await gm("quest scene", title="End")
    await gm("gift offer", name="Gust", source="Orlanth", challenge="combat over MP")
    await gm("quest end")

    myth = await drafted(await gm("myth save", name="The Two Gates"))
    fight, climb, lull, last = myth.stations
    assert (myth.name, myth.power) == ("The Two Gates", 2)
    assert (fight.name, fight.familiarity, fight.rest) == ("The Gate", "unfamiliar", "short")
    assert fight.text == "It is **shut**."
    (gale,) = fight.opponents
    assert (fight.combat, gale.name, gale.strength, gale.armour) == ("MP", "Gale", "strong", 2)
    assert (climb.name, climb.modifier, climb.expected) == ("The Gate 2", 10, "lost")
    assert [step.text for step in climb.contest] == ["Climb", "Cling", "Leap"]
    assert (lull.roll, last.name, last.gift.source, last.combat) == (
        ("Air",),
        "End 2",
        "Orlanth",
        "MP",
    )
