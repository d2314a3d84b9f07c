import pytest

from rules.myths import reader

FIRE = reader.template()
RAIN = "The Rain That Was Owed"


async def test_a_myth_is_uploaded_listed_shown_and_exported_as_it_was_written(table):
    gm = table.gm
    (data,) = (await (await gm("myth template")).files()).values()
    data = b"# My comment\n" + data
    uploaded = await gm("myth upload", file=("fire.yaml", data))
    assert uploaded.private
    assert "The Borrowed Fire is in the library, with 4 stations" in uploaded
    await table.restart()

    listing = await gm("myth list")
    assert "The Borrowed Fire" in listing
    assert RAIN in listing
    shown = await gm("myth show", myth="the borr")
    assert shown.private
    assert "He wants to be thanked" in shown
    assert "If lost: The Back Stair" in shown
    exported = await gm("myth export", myth="The Borrowed Fire")
    assert exported.private
    assert await exported.files() == {"the-borrowed-fire.yaml": data}
    assert await gm.suggestions("quest start", "myth", "borr") == ["The Borrowed Fire"]


async def test_the_library_is_the_gms(table):
    ann = table.ann
    await ann("myth list", refused="Only the GM")
    await ann("myth upload", file=("fire.yaml", FIRE), refused="Only the GM")
    for command in ("show", "export", "remove"):
        await ann(f"myth {command}", myth=RAIN, refused="Only the GM")
        assert await ann.suggestions(f"myth {command}", "myth") == []
    await table.gm("myth upload", file=("fire.yaml", FIRE))
    assert "Borrowed" not in await ann("log")


async def test_anyone_can_check_a_file_with_no_campaign(server):
    stray = FIRE + b"    next: end\n  - The Attic\n"
    checked = await server.ann("myth check", file=("fire.yaml", stray))
    assert checked.private
    assert "The Borrowed Fire can be played" in checked
    assert "No way leads to The Attic" in checked
    slip = FIRE.replace(b"won: The Way Down", b"won: The Way Dwon")
    cause = "Line 22: no station is called “The Way Dwon”. Did you mean The Way Down?"
    await server.ann("myth check", file=("fire.yaml", slip), refused=cause)


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"\x89PNG\r\n\x1a\n\0\0", "not text"), (b"#" * 300_000, "the limit is 256,000")],
    ids=["a picture", "too large"],
)
async def test_a_bad_upload_stores_nothing(table, data, cause):
    await table.gm("myth upload", file=("fire.yaml", data), refused=cause)


async def test_replacing_and_removing_ask_first_and_can_be_undone(table):
    gm, changed = table.gm, FIRE.replace(b"has teeth", b"has claws")
    await gm("myth upload", file=("fire.yaml", FIRE))
    await gm("myth upload", file=("fire.yaml", FIRE), refused="just as it is")
    await gm.click(await gm("myth upload", file=("fire.yaml", changed)), "Keep")
    assert "has teeth" in await gm("myth show", myth="The Borrowed Fire")
    await gm.click(await gm("myth upload", file=("fire.yaml", changed)), "Replace")
    assert "has claws" in await gm("myth show", myth="The Borrowed Fire")

    await gm.click(await gm("myth remove", myth="The Borrowed Fire"), "Keep")
    await gm.click(await gm("myth remove", myth="The Borrowed Fire"), "Remove")
    await gm("myth show", myth="The Borrowed Fire", refused="No myth is called")
    await gm("undo")
    assert "has claws" in await gm("myth show", myth="The Borrowed Fire")


async def test_an_upload_hides_a_shipped_myth_until_it_is_removed(table):
    gm = table.gm
    await gm("myth remove", myth=RAIN, refused="comes with Godtime")
    await gm("myth upload", file=("rain.yaml", f"name: {RAIN}\nstations: [Puddle]".encode()))
    assert "Puddle" in await gm("myth show", myth=RAIN)
    assert (await gm("myth list")).text.count(RAIN) == 1
    await gm.click(await gm("myth remove", myth=RAIN), "Remove")
    shown = await gm("myth show", myth=RAIN)
    assert "The Empty Cistern" in shown
    assert "Page 2" in await gm.click(shown, "Next page")


@pytest.mark.parametrize("command", ["myth check", "myth upload"])
async def test_letters_that_may_have_been_misread_are_pointed_out(table, command):
    saved = "name: Переправа\nstations: [Брод]".encode("cp1251")
    assert "UTF-8" in await table.gm(command, file=("myth.yaml", saved))
