"""A picture comes out looking as it went in, and a costly one is refused before it is decoded."""

from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image, ImageDraw, ImageStat

from rules.errors import Refusal
from rules.files.pictures import PORTRAIT, shrunk
from tests.support.pictures import file, repeated_scans


def kept(picture, kind="PNG"):
    picture.save(data := BytesIO(), kind)
    return Image.open(BytesIO(b64decode(shrunk(data.getvalue(), PORTRAIT)))).convert("L")


def test_thin_lines_in_a_palette_are_kept():
    picture = Image.new("L", (1_600, 1_600), 255)
    for x in range(0, 1_600, 4):
        ImageDraw.Draw(picture).line([(x, 0), (x, 1_600)], fill=0)
    assert ImageStat.Stat(kept(picture.convert("P"))).mean[0] == pytest.approx(255 * 3 / 4, abs=5)


def test_sixteen_bits_keep_their_shade():
    assert kept(Image.new("I;16", (64, 48), 2**14)).getpixel((5, 5)) == pytest.approx(64, abs=3)


@pytest.mark.parametrize("mode", ["RGBA", "LA"])
@pytest.mark.parametrize("ink", ["black", "white"])
def test_ink_stands_out_from_a_transparent_ground(ink, mode):
    picture = Image.new("RGBA", (64, 64))
    ImageDraw.Draw(picture).rectangle([24, 24, 40, 40], fill=ink)
    shown = kept(picture.convert(mode))
    assert abs(shown.getpixel((32, 32)) - shown.getpixel((4, 4))) > 200


def test_a_jpeg_with_repeated_scans_is_refused():
    assert shrunk(repeated_scans(0)[1], PORTRAIT).startswith("/9j/")
    with pytest.raises(Refusal, match="over 32 scans"):
        shrunk(repeated_scans(500)[1], PORTRAIT)


def test_an_endless_strip_is_refused():
    with pytest.raises(Refusal, match="20,000 pixels along a side"):
        shrunk(file(size=(1, 20_001))[1], PORTRAIT)


def test_other_formats_are_not_decoded():
    with pytest.raises(Refusal, match="no picture that I can read"):
        shrunk(file(kind="TIFF")[1], PORTRAIT)
