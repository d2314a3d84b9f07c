"""Pictures are kept by the bot, shown with their subjects, and carried in exports."""

from base64 import b64encode
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from tests.support import tree
from tests.support.pictures import BLUE, RED, colour, file, picture

RAIN = "The Rain That Was Owed"


@pytest.fixture
async def orla(table):
    await table.character(table.ann, "Orla")
    return table


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF"])
async def test_a_heros_picture_is_on_their_sheet_and_their_speech(orla, kind):
    await orla.ann("picture", file=file(kind=kind))
    await orla.restart()
    for card in (await orla.ann("character show"), await orla.ann("say", text="Here I am.")):
        assert await colour(card) == RED


async def test_only_the_owner_or_the_gm_sets_or_removes_one(orla):
    await orla.character(orla.bob, "Bran")
    await orla.bob("picture", file=file(), of="Orla", refused="Orla")
    await orla.bob("picture", file=file(), of="The Sickroom", myth=RAIN, refused="Only the GM")
    await orla.gm("picture", file=file(), of="Orla")
    await orla.ann.click(await orla.ann("picture"), "Remove it")
    await orla.ann("picture", refused="no picture yet")
    await orla.ann.undo()
    assert await colour(await orla.ann("picture")) == RED


async def test_a_stations_picture_is_a_secret_until_it_is_reached(orla):
    assert (await orla.gm("picture", file=file(), myth=RAIN, of="The Dust Brothers")).private
    await orla.gm("picture", file=file(BLUE), myth=RAIN, of="Old Thirst")
    await orla.cross(orla.ann, myth=RAIN, power=1)
    assert not any(each.message.attachments for each in tree.cards(orla.ann))
    assert await colour(await orla.gm("myth go", station="The Dust Brothers")) == RED
    await orla.gm("myth go", station="Old Thirst Stands Up")
    assert await colour(await orla.gm("opponent reveal", name="Old Thirst")) == BLUE


async def test_a_large_picture_is_shrunk_and_loses_its_place(orla):
    noise = Image.frombytes("RGB", (1_600, 1_200), Random(1).randbytes(1_600 * 1_200 * 3))
    exif = Image.Exif()
    exif[0x010E], exif[0x0112] = "taken at home", 6
    noise.save(data := BytesIO(), "JPEG", exif=exif)
    await orla.cross(orla.ann)
    card = (await orla.gm("picture", file=("scene.jpg", data.getvalue()))).last
    (kept,) = (await card.files()).values()
    assert len(kept) <= 250_000
    assert b"taken at home" not in kept
    width, height = (await picture(card)).size
    assert width < height <= 1_200


async def test_what_is_no_picture_or_too_large_is_refused(orla):
    svg = b"<svg xmlns='http://www.w3.org/2000/svg'/>"
    for data in (svg, b"https://example.com/a.png", file()[1][:60]):
        await orla.ann("picture", file=("a.png", data), refused="no picture that I can read")
    Image.new("1", (6_000, 6_000)).save(huge := BytesIO(), "PNG")
    await orla.ann("picture", file=("a.png", huge.getvalue()), refused="25 megapixels")
    for kind, options in (("GIF", {}), ("JPEG", {"progressive": True})):
        Image.new("L", (3_001, 3_000)).save(whole := BytesIO(), kind, **options)
        await orla.ann("picture", file=("a.png", whole.getvalue()), refused="9 megapixels")
    await orla.ann("picture", file=("a.png", bytes(10_000_001)), refused="10")


async def test_a_handout_reaches_one_player(orla):
    await orla.character(orla.bob, "Bran")
    await orla.gm("whisper", to="Orla", text="A map.", picture=file())
    card = next(each for each in tree.cards(orla.bob) if "For Orla alone" in each)
    assert not card.message.attachments
    assert await colour(await orla.ann.click(card, "Open it")) == RED


async def test_exports_and_the_chronicle_carry_them(orla):
    await orla.ann("picture", file=file())
    await orla.gm("picture", file=file(BLUE), myth=RAIN, of="The Last Shade")
    await orla.gm("picture", file=file((0, 200, 0)), myth=RAIN, of="The Sickroom")
    await orla.cross(orla.ann, myth=RAIN, power=1)
    (shade,) = (await (await orla.gm("myth go", station="The Last Shade")).files()).values()
    page = (await (await orla.ann("campaign chronicle")).files())["dragon-pass.html"]
    assert (page.count(b"<img"), b64encode(shade) in page) == (1, True)

    away = orla.elsewhere()
    (export,) = (await (await orla.gm("campaign export")).files()).items()
    await away.gm("campaign import", file=export)
    assert await colour(await away.gm("picture", myth=RAIN, of="The Last Shade")) == BLUE
    (hero,) = (await (await orla.ann("character export")).files()).items()
    await orla.bob("character import", file=hero, name="Twin")
    assert await colour(await orla.bob("picture")) == RED
