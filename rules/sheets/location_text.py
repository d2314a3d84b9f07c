"""A hit location as a line of text: `Head 19–20, armour 2, 4 HP`."""

import re
from collections.abc import Iterable

from pydantic import ValidationError

from rules.names import fold
from rules.sheets import body, spoken
from rules.sheets.body import HUMANOID, Location, LocationLine
from rules.sheets.sheet import Sheet

EXAMPLE = "19–20, armour 2, 4 HP"

_SIDE = "right|left|rt|lt|[rl][hf]?|fore|hind|front|rear|cent(?:re|er)|middle|upper|lower|both"
_NOUN = "leg|arm|head|chest|abdomen|quarter|wing|tail|body|thorax|tentacle|trunk|neck"
NAME = rf"\b(?:(?:{_SIDE})\.?[ -]?){{0,3}}(?:{_NOUN})s?\b(?: \((?:right|left|r|l)\))?"
FACES = r"(?<![0-9/])([0-9]{1,2})(?: ?(?:[-–—]{1,2}|to) ?([0-9]{1,2}))?(?![0-9/])"

_ARMOUR, _HIT_POINTS = r"(?:armou?r|ap)\b", r"(?:hp|hit points)\b"
_N = "(?<![0-9])[0-9]{1,3}+(?![-–—]+[0-9])"
"""A number that does not start a range."""
_LABELS_FIRST = re.compile(
    rf"{_ARMOUR}[:=]? ?(?P<armour>{_N})(?![0-9/])|{_HIT_POINTS}[:=]? ?(?:{_N}/)?(?P<points>{_N})"
    rf"|(?:{_N}/)?(?P<after>{_N}) ?{_HIT_POINTS}(?![:=]? ?[0-9])",
    re.IGNORECASE,
)
_LABELS_LAST = re.compile(
    rf"(?P<armour>{_N}) ?{_ARMOUR}|(?:{_N}/)?(?P<points>{_N}) ?{_HIT_POINTS}", re.IGNORECASE
)
_PAIR = re.compile(rf"(?:{_ARMOUR} ?/ ?hp:? )?(?P<armour>{_N}) ?/ ?(?P<points>{_N})", re.IGNORECASE)
_LINE = re.compile(rf"(?:\(?{FACES}\)?[ ,:.–—-]*)?((?:[^\W\d]|[ .'’-]|\([^\W\d]+\)|#[0-9])+)(.*)")
_LABEL_AT_END = re.compile(rf"(?i) (?:{_ARMOUR}|{_HIT_POINTS}|d$).*")
_FILLING = " ,;:.()[]|–—-"


def humanoids(name: str) -> list[tuple[str, int, int]]:
    """Find the humanoid locations of a name: one for `R. leg`, and two for `Legs`."""
    said = spoken.words(name.replace(".", " ")) - {"both"}
    plural = name.lower().endswith("s")
    return [
        row
        for row in HUMANOID
        if said == spoken.words(row[0]) or (plural and said < spoken.words(row[0]))
    ]


def read(text: str) -> list[LocationLine]:
    """Read a line, which may be about both arms or legs. Nothing, unless all of it is clear.

    `3/5` is armour and hit points, as the books print them. A humanoid's range may be left out.
    """
    if not (found := _LINE.fullmatch(" ".join(text.split()))):
        return []
    name = _LABEL_AT_END.sub("", found[3])
    rest = re.sub(r"(?i)\b1?d20:?", "", found[3][len(name) :] + found[4])
    name = name.strip(" .-")
    for style in (_LABELS_FIRST, _LABELS_LAST, _PAIR):
        given = [
            ("armour" if field == "armour" else "hit_points", int(value))
            for each in style.finditer(rest)
            for field, value in each.groupdict().items()
            if value
        ]
        left = style.sub("", rest).strip(_FILLING)
        faces = re.fullmatch(FACES, left)
        if len(dict(given)) < len(given) or (left and (found[1] or not faces)):
            continue
        low, high = faces.groups() if faces else found.groups()[:2]
        # A number alone, as in `Head 4`, may be any of the three.
        if given or high or (name, int(low or 0), int(low or 0)) in HUMANOID:
            return _lines(name, low, high, dict(given))
    return []


def read_values(name: str, values: str) -> list[LocationLine]:
    """Read the values of a location whose name stands apart, and may be anything."""
    if humanoids(name):
        return read(f"{name}: {values}")
    return [each.but(name=name.strip()) for each in read(f"Location: {values}")]


def _lines(
    name: str, low: str | None, high: str | None, values: dict[str, int]
) -> list[LocationLine]:
    rows = humanoids(name)
    if low:
        rows = [(rows[0][0] if len(rows) == 1 else name, int(low), int(high or low))]
    try:
        return [LocationLine(name=name, low=low, high=high, **values) for name, low, high in rows]
    except ValidationError:
        return []


def write(location: Location) -> str:
    points = f", {location.hit_points} HP" if location.hit_points else ""
    return f"{location.faces}, armour {location.armour}{points}"


def overlap(one: LocationLine, other: LocationLine) -> bool:
    return one.low <= other.high and other.low <= one.high


def with_locations(sheet: Sheet, lines: Iterable[LocationLine]) -> Sheet:
    """Put locations on a sheet, in the place of any that have their names or their numbers."""
    total = sheet.without_spells().body().hit_points
    armour = sheet.natural_armour + sheet.worn_armour
    table = list(sheet.locations)
    for line in lines:
        table = [e for e in table if fold(e.name) != fold(line.name) and not overlap(e, line)]
        usual = {"hit_points": body.location_points(line, total), "armour": armour}
        table.append(
            line.but(**{f: None for f, value in usual.items() if getattr(line, f) == value})
        )
    table.sort(key=lambda each: each.low)
    if body.whole_table(table) == body.whole_table(()):
        table = []
    return sheet.but(locations=tuple(table))


def gaps(sheet: Sheet) -> list[int]:
    """List the faces of a D20 that a sheet's table has no location for."""
    table = body.whole_table(sheet.locations)
    return [face for face in body.D20 if not any(e.low <= face <= e.high for e in table)]
