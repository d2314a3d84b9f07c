"""Reading what a character owns, such as `Treasures: 120 L, 3 cows, a horse`."""

import re

from rules.model import NAME_LIMIT
from rules.names import fold
from rules.sheets.possessions import MAX_COUNT, MAX_POSSESSIONS
from rules.sheets.readers.draft import SheetDraft, is_nothing
from rules.sheets.readers.labels import pieces
from rules.words import read_whole_number

_COUNT = r"(?P<count>[0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,10})"
_MEASURE = r"(?:m|ft|feet|foot|met(?:er|re)s?|kg|kilos?|lbs?|pounds?|lit(?:er|re)s?|points?)\b"
_SHAPES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_COUNT} ?(?P<name>L|)",
        rf"(?P<name>.+?)(?: [x×] ?|: ){_COUNT}",
        rf"{_COUNT} (?:[x×] )?(?!{_MEASURE})(?P<name>[^\W\d].*)",
        rf"(?P<name>.+?) \([x×]?{_COUNT}\)",
    )
]
_COINS = "Lunars"


def take(draft: SheetDraft, label: str, text: str) -> None:
    """Take the entries under a label. An amount with no name is named by its label."""
    for entry in pieces(text):
        take_one(draft, label, entry.strip(" ."))


def name_and_count(entry: str) -> tuple[str, int | None]:
    """Split an entry such as `3 cows`. One with no count means one."""
    found = next(filter(None, (shape.fullmatch(entry) for shape in _SHAPES)), None)
    return (found["name"], read_whole_number(found["count"])) if found else (entry, 1)


def take_one(draft: SheetDraft, label: str, entry: str) -> None:
    """Take one entry, commas and all."""
    name, count = name_and_count(entry)
    if fold(label) == "ransom":
        name = "Ransom" if fold(name) in ("", "l", "lunars") else f"Ransom in {name}"
    elif name.upper() in ("", "L"):
        name = _COINS if name else label
    if not is_nothing(entry):
        keep(draft, name, count or 0)


def keep(draft: SheetDraft, name: str, count: int) -> None:
    """Add a possession, or name it as left out if a sheet has no room for it."""
    name, owned = re.sub(r"(?i)^(?:and )?(?:an? )?", "", " ".join(name.split())), draft.possessions
    fits = len(name) <= NAME_LIMIT and len(owned.counts) < MAX_POSSESSIONS
    if fold(name) and fits and owned.count(name) + count <= MAX_COUNT:
        draft.possessions = owned.changed(name[0].upper() + name[1:], max(0, count))
    else:
        draft.skip(name)
