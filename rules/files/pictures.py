"""Making an uploaded picture small enough to keep."""

from base64 import b64encode
from io import BytesIO
from typing import Annotated, NamedTuple

from pydantic import StringConstraints

from rules.errors import Refusal

MAX_UPLOAD_BYTES = 10_000_000
MAX_PIXELS = 25_000_000
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
_GROUND = (43, 45, 49)


class Image(NamedTuple):
    """A stored picture, as a JPEG file. A `small` one stands beside the text."""

    data: bytes
    small: bool


class Size(NamedTuple):
    """The most that a stored picture may take."""

    side: int
    length: int


WIDE = Size(1_200, 250_000)
PORTRAIT = Size(400, 50_000)
Jpeg = Annotated[
    str,
    StringConstraints(
        pattern=r"^/9j/([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$",
        max_length=WIDE.length * 4 // 3 + 4,
    ),
]
"""A JPEG file in base 64."""


def shrunk(data: bytes, size: Size) -> str:
    """Draw a picture anew as a small JPEG. Nothing else in the file, such as a place, is kept."""
    from PIL import Image as Bitmap  # Only a worker needs it.
    from PIL import ImageOps

    try:
        with Bitmap.open(BytesIO(data), formats=_FORMATS) as given:
            if given.width * given.height > MAX_PIXELS:
                raise Bitmap.DecompressionBombError
            given.thumbnail((size.side, size.side))
            upright = ImageOps.exif_transpose(given).convert("RGBA")
    except Bitmap.DecompressionBombError:
        raise Refusal(f"A picture can have {MAX_PIXELS // 10**6} megapixels at most.") from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal(
            "That is no picture that I can read. Give a JPEG, PNG, WebP or GIF."
        ) from None
    picture = Bitmap.new("RGB", upright.size, _GROUND)
    picture.paste(upright, mask=upright)
    while True:
        picture.save(file := BytesIO(), "JPEG", quality=80)
        if file.tell() <= size.length:
            return b64encode(file.getvalue()).decode()
        picture.thumbnail((picture.width * 4 // 5 + 1, picture.height * 4 // 5 + 1))
