"""The skill categories' modifiers, which Foundry works out and does not store."""

from collections.abc import Callable, Mapping

from rules.rounding import divided_up
from rules.sheets.skills import Category


def _primary(value: int) -> int:
    return 5 * (divided_up(value, 4) - 3) if value else 0


def _secondary(value: int) -> int:
    return -5 if 0 < value <= 4 else max(0, _primary(value) - 5)


_Terms = dict[str, tuple[int, Callable[[int], int]]]
_WITS: _Terms = {"INT": (1, _primary), "POW": (1, _secondary)}
_TERMS: dict[Category, _Terms] = {
    Category.AGILITY: {
        "STR": (1, _secondary),
        "SIZ": (-1, _secondary),
        "DEX": (1, _primary),
        "POW": (1, _secondary),
    },
    Category.COMMUNICATION: {"INT": (1, _secondary), "POW": (1, _secondary), "CHA": (1, _primary)},
    Category.KNOWLEDGE: _WITS,
    Category.MAGIC: {"POW": (1, _primary), "CHA": (1, _secondary)},
    Category.MANIPULATION: {"STR": (1, _secondary), "DEX": (1, _primary), **_WITS},
    Category.PERCEPTION: _WITS,
    Category.STEALTH: {
        "DEX": (1, _primary),
        "SIZ": (-1, _primary),
        "INT": (1, _primary),
        "POW": (-1, _secondary),
    },
}
"""The sign and the weight of each characteristic in each category's modifier."""


def modifiers(stats: Mapping[str, int]) -> dict[Category, int]:
    return {
        category: sum(sign * by(stats.get(name, 0)) for name, (sign, by) in terms.items())
        for category, terms in _TERMS.items()
    }
