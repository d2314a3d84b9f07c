"""The spells on a sheet. Each is written with its points after its name, as in `Bladesharp 3`."""

import re
from typing import NamedTuple

COMMON_SPELLS = "All common Rune spells"
"""The entry that stands for the spells that every initiate has."""

_POINTS = re.compile(
    r"(.*?[^\s:,–-])(?:[\s:,–-]+|\s*(?=[(\[×]))[(\[]?\s*[x×]? ?([1-9][0-9]?)"
    r"(?: ?\+|(?: ?[-–/] ?| or | to )[1-9][0-9]?| or more)?"
    r"[ -]?(?:pts?|points?|mp|rp)?\.?(?:, (?:variable|stackable))?\s*[)\]]?\.?",
    re.IGNORECASE,
)
_VARIABLE = re.compile(r"(?<=\w) ?\(var(?:\.|iable)?\)$", re.IGNORECASE)
_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


class KnownSpell(NamedTuple):
    """A spell that somebody knows."""

    name: str
    points: int
    rune_magic: bool


def split(entry: str) -> tuple[str, int | None]:
    """Split a spell's name from its points: `Heal 2`, `Heal II`, `Heal x2` or `Heal (2 pts.)`.

    One that is printed with a choice, as in `Shield 1+` or `Ban (1 or 3)`, has the least.
    """
    entry = _VARIABLE.sub("", entry.strip())
    name, _, last = entry.rpartition(" ")
    if name and (numeral := last.strip("()[]").upper()) in _NUMERALS:
        return name, _NUMERALS.index(numeral) + 1
    found = _POINTS.fullmatch(entry)
    return (found[1], int(found[2])) if found else (entry, None)


def known(entry: str, *, rune_magic: bool) -> KnownSpell:
    """Read a sheet's entry as a spell. One that gives no points has 1."""
    name, points = split(entry)
    return KnownSpell(name, points or 1, rune_magic)


def written(name: str, points: int | None, *, rune_magic: bool) -> str:
    """Write a spell as a sheet keeps it. Most Rune spells cost 1, which goes without saying."""
    return name if points is None or (rune_magic and points == 1) else f"{name} {points}"
