"""How a reader tells the catalogue's spells from headings and prose."""

from rules.sheets import spells
from rules.spells import catalogue
from rules.spells.rows import Magic


def is_rune_magic(entry: str) -> bool | None:
    """Say whether a known spell is Rune magic, or give None for any other text."""
    name = spells.split(entry)[0].partition("(")[0]
    first, *others = name.lower().split() or [""]
    magic = row.magic if (row := catalogue.shipped_row(name)) else None
    if not magic and 0 < len(others) < 3 and "".join(others).isalpha():
        magic = catalogue.family_magic(first)
    return magic is Magic.RUNE if magic else None


def is_listed(name: str) -> bool:
    """Say whether a spell is known by its whole name, and not only by its family's."""
    return catalogue.shipped_row(name) is not None


def is_family(name: str) -> bool:
    return catalogue.family_magic(name) is not None


def is_known(entry: str) -> bool:
    return is_rune_magic(entry) is not None
