"""Names as people say them: `Large Shield` is `Shields (Large)`, and `Shield, Large`."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rules.names import fold

HANDS = frozenset({"1h", "2h"})

_HANDED = re.compile(r"\b(?:(1|one)|2|two)[- ]?(?:h|hd|hand|handed)\b", re.IGNORECASE)
_GAP = re.compile(r"[\s,;:/()\[\]‐‑–—-]+")
_COMPOUND = re.compile(
    r"(broad|short|long|great|battle|quarter|war)(sword|axe|spear|staff|bow|hammer|club)"
)
_FILLERS = frozenset({"language", "other", "own", "skill", "the", "of", "to", "and"})
_SYNONYMS = {"honour": "honor", "ax": "axe", "throwing": "thrown", "med": "medium"}
_SYNONYMS |= {"r": "right", "l": "left", "rt": "right", "lt": "left", "punch": "fist"}


@lru_cache(maxsize=8192)
def words(name: str) -> frozenset[str]:
    """Give the words that matter in a name, in no order, without plurals or compounds."""
    name = _HANDED.sub(lambda found: " 1h " if found[1] else " 2h ", name)
    found: set[str] = set()
    for typed in filter(None, _GAP.split(name)):
        word = fold(typed.rstrip("."))
        word = word.removesuffix("s") if len(word) > 3 else word
        compound = _COMPOUND.fullmatch(word)
        found.update(compound.groups() if compound else [_SYNONYMS.get(word, word)])
    # With no speciality, Speak Own Language and Speak Other Language must stay two skills.
    return frozenset(found - _FILLERS if len(found - _FILLERS) > 1 else found)


@lru_cache(maxsize=1024)
def _by_words(known: tuple[str, ...]) -> dict[frozenset[str], tuple[str, ...]]:
    """Index names by their words. It is cached, as a sheet is loaded anew for every roll."""
    index: dict[frozenset[str], tuple[str, ...]] = {}
    for name in filter(words, known):
        index[words(name)] = (*index.get(words(name), ()), name)
    return index


def same(typed: str, known: Iterable[str]) -> list[str]:
    """Find the names with just the words that were typed."""
    return list(_by_words(tuple(known)).get(words(typed), ()))


def alike(typed: str, known: Iterable[str]) -> list[str]:
    """Find the `same` names; else those that differ only as one says `1H` or `2H`."""
    index, said = _by_words(tuple(known)), words(typed)
    if said in index or said <= HANDS:
        return list(index.get(said, ()))
    return [
        name
        for hand in sorted(HANDS)
        for name in index.get(said ^ {hand}, ())
        if not said & HANDS - {hand}
    ]


def containing(typed: str, known: Iterable[str]) -> list[str]:
    """Find the names that have every word that was typed: `Tarshite`, or `Speak Pavic`."""
    said = words(typed)
    return [name for name in known if said and said <= words(name)]
