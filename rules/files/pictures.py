"""Making an uploaded picture small enough to keep."""

import re
from base64 import b64encode
from typing import TYPE_CHECKING, Annotated, NamedTuple

from pydantic import StringConstraints

from rules.errors import Refusal

if TYPE_CHECKING:
    import pyvips

MAX_UPLOAD_BYTES = 10_000_000
MAX_PIXELS = 25_000_000
MAX_SIDE = 20_000
_MAX_PIXELS_READ_WHOLE = 9_000_000
"""For a GIF or an interlaced picture, which is held whole in memory before it can be shrunk."""
_MAX_SCANS = 32
"""The most scans that a JPEG may have. Ten is usual, and each is a pass over the picture."""
_SCAN = re.compile(rb"\xff\xda\x00(?:\x08\x01|\x0a\x02|\x0c\x03|\x0e\x04)")
_READERS = ("Jpeg", "Png", "Webp", "Nsgif")
_DARK_GROUND, _LIGHT_GROUND = [43, 45, 49], [248, 242, 228]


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
    import pyvips  # Only a worker needs it.

    pyvips.cache_set_max(0)
    pyvips.operation_block_set("VipsForeignLoad", True)
    for reader in _READERS:
        pyvips.operation_block_set(f"VipsForeignLoad{reader}", False)
    try:
        _check_size(pyvips.Image.new_from_buffer(data, ""), data)
        small = pyvips.Image.thumbnail_buffer(
            data, size.side, size="down", output_profile="srgb", option_string="fail_on=truncated"
        )
        picture = _on_a_ground(small.copy_memory())
    except pyvips.Error:
        raise Refusal(
            "That is no picture that I can read. Give a JPEG, PNG, WebP or GIF."
        ) from None
    while len(jpeg := picture.jpegsave_buffer(Q=80, keep="none")) > size.length:
        picture = picture.resize(0.8)
    return b64encode(jpeg).decode()


def _check_size(header: "pyvips.Image", data: bytes) -> None:
    """Refuse a picture that would take long to decode, before any of it is decoded."""
    if header.width * header.height > MAX_PIXELS or max(header.width, header.height) > MAX_SIDE:
        raise Refusal(
            f"A picture can have {MAX_PIXELS // 10**6} megapixels at most, "
            f"and {MAX_SIDE:,} pixels along a side."
        )
    if len(_SCAN.findall(data)) > _MAX_SCANS:
        raise Refusal(f"That JPEG has over {_MAX_SCANS} scans. Save it again as an ordinary one.")
    is_read_whole = header.get_typeof("interlaced") or data.startswith(b"GIF")
    if is_read_whole and header.width * header.height > _MAX_PIXELS_READ_WHOLE:
        raise Refusal(
            "A GIF, a progressive JPEG or an interlaced PNG can have "
            f"{_MAX_PIXELS_READ_WHOLE // 10**6} megapixels at most. Save it as an ordinary JPEG."
        )


def _on_a_ground(picture: "pyvips.Image") -> "pyvips.Image":
    """Fill a transparent picture's ground: light behind dark ink, and dark behind light."""
    if not picture.hasalpha():
        return picture
    is_dark = picture.flatten().avg() < picture.extract_band(picture.bands - 1).avg() / 2
    return picture.flatten(background=_LIGHT_GROUND if is_dark else _DARK_GROUND)
