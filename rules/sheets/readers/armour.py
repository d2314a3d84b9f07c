"""Armour in words: `3-point skin`, `head 4, chest 5`, or `helm (2 pts.), greaves (1 pt.)`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rules.sheets import spoken
from rules.sheets.body import HUMANOID, LocationLine, whole_table
from rules.sheets.readers.labels import pieces

_COVERS = {
    "head": "head helm helmet hood cap coif",
    "arm": "arm vambrace sleeve bracer limb",
    "leg": "leg greave pant trews trouser limb",
    "chest": "chest cuirass breastplate hauberk linothorax byrnie torso body",
    "abdomen": "abdomen skirt pant trews trouser hauberk linothorax byrnie torso body",
}
_PLACES = spoken.words("head arm leg chest abdomen limb torso body left right both")
_NATURAL = spoken.words("skin hide fur shell bark feather natural chitin")
_EVERYWHERE = spoken.words("all everywhere over location point pt pts ap armour armor worn in on")
_POINTS = re.compile(r"(?<![\w+])[0-9]{1,2}(?=[ -]?(?:pts?|points?|ap)\b|(?![\w%]))", re.IGNORECASE)


class Armour(NamedTuple):
    """Natural armour, what is worn everywhere, and what is worn on humanoid locations by name."""

    natural: int
    worn: int
    by_location: dict[str, int]

    def over(self, table: Sequence[LocationLine]) -> list[LocationLine]:
        """Put this armour on those of a sheet's hit locations that print none."""
        return [
            line.but(armour=self.natural + self.worn + self.by_location[line.name])
            if line.armour is None and line.name in self.by_location
            else line
            for line in (whole_table(table) if self.by_location else table)
        ]


def _covered(said: frozenset[str]) -> set[str]:
    return {part for part, words in _COVERS.items() if spoken.words(words) & said}


def _items(text: str) -> list[frozenset[str]]:
    """Give the words of each thing in `4 AP (linen and a helmet)`."""
    listed = re.split(r"(?i)[,;+&]| and | with | plus | over ", re.sub("[0-9]", " ", text))
    return [said for each in listed if (said := spoken.words(each) - _EVERYWHERE)]


def read(text: str) -> Armour | None:
    """Read armour, if it is clear what each number covers. One before a list is its total."""
    numbers, items = _POINTS.findall(text), _items(text)
    if len(numbers) == 1 and len(items) > 1:
        gear = [said for said in items if not said <= _PLACES]
        is_partly_placed = len({bool(_covered(said)) for said in items}) > 1
        is_first = bool(gear and _POINTS.match(text))
        if is_first and (is_partly_placed or len(gear) > 2):
            return Armour(0, int(numbers[0]), {})
        if is_partly_placed or (is_first and _covered(gear[0])):
            return None
    return _summed(text)


def _summed(text: str) -> Armour | None:
    """Add up the pieces of armour, each of which has one number."""
    natural, worn, by_location = 0, 0, dict[str, int]()
    found = pieces(re.sub(r"(?i)(?<=[a-z)])\.? (?:plus|\+) |(?<=\)) and ", ", ", text))
    for piece in found:
        if len(numbers := _POINTS.findall(piece)) != 1:
            return None
        points, said = int(numbers[0]), spoken.words(re.sub("[0-9]", " ", piece))
        covered = _covered(said)
        sides = said & {"left", "right"} or {"left", "right"}
        for name, _, _ in HUMANOID:
            if (own := spoken.words(name)) & covered and own - covered <= sides:
                by_location[name] = by_location.get(name, 0) + points
        if not covered and said & _NATURAL:
            natural += points
        elif not covered and (said <= _EVERYWHERE or len(found) == 1):
            worn += points
        elif not covered:
            return None
    return Armour(natural, worn, by_location)
