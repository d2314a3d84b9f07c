"""The pictures that a campaign keeps, each under the subject that it shows."""

from base64 import b64decode

from rules import names
from rules.files.pictures import Image, Jpeg
from rules.model import Record
from rules.store.records import Records

_SMALL = ("character", "opponent")


class Illustration(Record, stored_as="picture"):
    """A picture of a scene, a station or an opponent. Discord's own copy would expire."""

    subject: str
    jpeg: Jpeg

    def unique_name(self) -> str:
        return self.subject


def subject(kind: str, *which: str | int) -> str:
    """Name what a picture shows, as in `subject("station", myth, station)`."""
    return ":".join(
        [kind, *(names.key(names.fold(w)) if isinstance(w, str) else str(w) for w in which)]
    )


def is_small(shown: str) -> bool:
    return shown.startswith(_SMALL)


def stored(records: Records, shown: str) -> Record | None:
    """Find the record that has a subject's picture. A character's is a part of their sheet."""
    kind, _, which = shown.partition(":")
    if kind == "character" and which.isdecimal():
        return records.find(Record.kinds["portrait"], int(which[:12]))
    return records.named(Illustration, shown)


def image(records: Records, *subjects: str) -> Image | None:
    """Give the picture of the first of some subjects that has one."""
    for shown in filter(None, subjects):
        if found := stored(records, shown):
            return Image(b64decode(vars(found)["jpeg"]), is_small(shown))
    return None
