"""Words the moments that deserve more than a report, from the lines in `prose.toml`."""

import tomllib
from enum import StrEnum
from functools import cache
from importlib.resources import files
from zlib import crc32


class ProseKind(StrEnum):
    """Something that is told in prose. Its value names its lines in the file."""

    DEATH = "death"
    SOUL_DESTROYED = "soul destroyed"
    SOUL_LOST = "soul lost"
    THROWN_OUT = "ejected by violence"
    GIVEN_UP = "ejected by despair"
    GIFT = "gift"
    MENDED = "mended"
    EASED = "eased"


@cache
def lines(moment: ProseKind) -> tuple[str, ...]:
    return tuple(tomllib.loads((files(__package__) / "prose.toml").read_text("utf-8"))[moment])


def line(moment: ProseKind, turn: int = 0, **names: str) -> str:
    """Pick a moment's line by the names in it, so that no die is drawn.

    The same names get the next line with each `turn`, such as a quest's id or a day.
    """
    choices = lines(moment)
    picked = crc32("\n".join(sorted(names.values())).encode()) + turn
    return choices[picked % len(choices)].format(**names)
