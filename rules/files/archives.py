"""Zip archives: opening a stranger's within limits, and packing ours to fit Discord."""

import lzma
import zlib
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import chain, islice
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from rules.errors import Refusal

MIB = 2**20
FILE_LIMIT = 10 * MIB
"""The largest file that Discord takes."""
MAX_MEMBERS = 1_000

_PLAIN_LIMIT = 8 * MIB
_DIRECTORY_ROOM = 512
_DAMAGE = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError)
_DAMAGED = "That archive is damaged, or has a password. Download or save it again."


def is_archive(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def sizes(data: bytes) -> dict[str, int]:
    """Give the size that each file of an archive unpacks to. `unpack` never gives more."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            members = [each for each in archive.infolist() if not each.filename.endswith("/")]
    except _DAMAGE as error:
        raise Refusal(_DAMAGED) from error
    found = {each.filename: each.file_size for each in members}
    if len(members) > MAX_MEMBERS:
        raise Refusal(f"An archive can hold {MAX_MEMBERS:,} files, and that one has more.")
    # With the other methods, a few bytes can unpack to gigabytes before any size is checked.
    methods = {each.compress_type for each in members}
    if len(found) < len(members) or not methods <= {ZIP_STORED, ZIP_DEFLATED}:
        raise Refusal("That archive is packed in an unusual way. Save it as an ordinary zip.")
    return found


def unpack(data: bytes, name: str) -> bytes:
    """Unpack one file of an archive whose `sizes` are acceptable."""
    try:
        with ZipFile(BytesIO(data)) as archive, archive.open(name) as member:
            return member.read(archive.getinfo(name).file_size)
    except _DAMAGE as error:
        raise Refusal(_DAMAGED) from error


def fitted(files: Iterable[tuple[str, bytes]], stem: str) -> dict[str, bytes]:
    """Pack files into zips of a size that Discord takes. A lone small file stays as it is."""
    files = iter(files)
    first = list(islice(files, 2))
    if len(first) == 1 and len(first[0][1]) <= _PLAIN_LIMIT:
        return dict(first)
    zips = list(_zips(chain(first, files)))
    if len(zips) == 1:
        return {f"{stem}.zip": zips[0]}
    return {f"{stem}-part-{n}-of-{len(zips)}.zip": data for n, data in enumerate(zips, start=1)}


def _zips(files: Iterable[tuple[str, bytes]]) -> Iterator[bytes]:
    buffer, used = BytesIO(), 0
    for name, data in files:
        size = len(zlib.compress(data)) + _DIRECTORY_ROOM
        if size > FILE_LIMIT:
            raise Refusal(f"{name} is too large for Discord, even compressed.")
        if used + size > FILE_LIMIT:
            yield buffer.getvalue()
            buffer, used = BytesIO(), 0
        with ZipFile(buffer, "a") as archive:
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
        used += size
    yield buffer.getvalue()
