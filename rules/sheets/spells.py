"""The spells on a sheet. Each is written with its points after its name, as in `Bladesharp 3`."""

import re
from typing import NamedTuple

_POINTS = re.compile(
    r"(.*?[^\s:,–-])(?:[\s:,–-]+|\s*(?=[(\[]))[(\[]?\s*([1-9][0-9]?)"
    r"[ -]?(?:pts?|points?|mp|rp)?\.?\s*[)\]]?\.?",
    re.IGNORECASE,
)


class KnownSpell(NamedTuple):
    """A spell that somebody knows. `entry` is how their sheet writes it."""

    entry: str
    name: str
    points: int
    rune_magic: bool


def split(entry: str) -> tuple[str, int | None]:
    """A spell's name and its points, from `Heal 2`, `Heal (2)` or `Heal (2 pts.)`."""
    found = _POINTS.fullmatch(entry.strip())
    return (found[1], int(found[2])) if found else (entry.strip(), None)


def known(entry: str, *, rune_magic: bool) -> KnownSpell:
    """A sheet's entry as a spell. One that gives no points has 1."""
    name, points = split(entry)
    return KnownSpell(entry, name, points or 1, rune_magic)
