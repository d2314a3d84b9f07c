"""A myth's cards read as they should, whatever the party's size."""

from rules.myths import reader


async def test_a_party_of_two_come_face_to_face(table, embark):
    await embark()
    await table.gm("foe", name="Rival", attack=50)
    meeting = await table.gm.do(await table.gm("play"), "The quest", "Meet another party")
    met = await table.gm.fill(await table.gm.click(meeting, "A rival party"), ["Rival"])
    assert met.card("Orla and Bran come face to face with Rival.")


def test_the_new_knot_says_what_nobody_need_do():
    knot = reader.shipped()["The Rain That Was Owed"].myth.station("The New Knot")
    assert knot.guided.text.startswith("The bargain holds even if nobody stands surety.")
