"""A stat block, as typed or as pasted from a book."""

import re
from collections.abc import Iterator

from rules.errors import Refusal
from rules.model import NAME_LIMIT
from rules.names import fold
from rules.sheets.abilities import Kind, usual_kind
from rules.sheets.readers.draft import Draft, is_nothing
from rules.sheets.readers.labels import DETAILS, LISTS, NOT_KEPT, pieces
from rules.sheets.readers.reading import Reading
from rules.sheets.readers.sections import RATED, STAT, TABLE, Section, sections

MAX_LENGTH = 60_000

_ANOTHER_BLOCK = 3
"""So many characteristics given twice mean a second character."""
_POINTS = re.compile(r"\b(MP|DP|Magic Points|Hero Points|Rune Points):? ?([0-9/]+)", re.IGNORECASE)
_BRACKETS = re.compile(r"\([^()]*\)")
_VALUE = re.compile(
    r"(?<![^\s:=)])([0-9]{1,4})(?: ?(%)|(?=\.?\s*$| ?\n| ?/ ?\D| [A-Z(]| [12]H\b))(?![-+–][0-9])"
)
_PERCENTAGE = re.compile(r"[0-9] ?%")
_HYPHENATED = re.compile(r"(?<=[a-z])-\n(?=[a-z])")
_NOT_A_NAME = re.compile(r"%|[0-9]d[0-9]|[.:!?] |\b[0-9]+\b", re.IGNORECASE)
_WORDS_IN_A_NAME = 6


def read(text: str) -> Reading:
    if len(text) > MAX_LENGTH:
        raise Refusal(f"A stat block can be at most {MAX_LENGTH:,} characters long.")
    found, draft = sections(text), Draft()
    if found and not found[0].label and not _PERCENTAGE.search(found[0].text):
        heading = found.pop(0).text
        draft.name = heading if len(heading) <= NAME_LIMIT else re.split("[,.(]", heading)[0]
    for section in found:
        _take(draft, section)
    if draft.empty:
        raise Refusal(
            "I found no abilities in that. A stat block has a name, then lines such as "
            "“STR 12 CON 10 POW 15” and “Runes: Air 80%, Earth 40%”."
        )
    if draft.repeated_characteristics >= _ANOTHER_BLOCK:
        raise Refusal("That text has more than one stat block. Import them one at a time.")
    return draft.finish()


def _take(draft: Draft, section: Section) -> None:
    label, text = fold(section.label), _HYPHENATED.sub("", section.text)
    if LISTS.get(label) is Kind.CHARACTERISTIC:
        _characteristics(draft, text)
    elif label in LISTS:
        # Under "Magic", what has no percentage is a spell.
        _abilities(draft, text, LISTS[label], bare=label != "magic")
    elif label in DETAILS:
        if "," not in text and ";" not in text:
            text = text.strip().replace("\n", ", ")
        noted = section.note and DETAILS[label] == "rune_points"
        draft.detail(section.label, f"{text} ({section.note})" if noted else text)
    elif section.label == TABLE:
        heading = re.split(r"[|\t\n%]", text)[0].strip()
        draft.skip(f"the table “{heading}”")
    elif label in NOT_KEPT or (label and not _PERCENTAGE.search(text)):
        draft.skip(section.label)
    elif label:
        draft.skip(f"{section.label}: {text}")
    elif RATED.search(text):
        _abilities(draft, text, None, bare=False)
    else:
        draft.skip(text)


def _characteristics(draft: Draft, text: str) -> None:
    for name, value in STAT.findall(text):
        draft.rate(name, int(value))
    for label, points in _POINTS.findall(text):
        draft.detail(label, points)
    _abilities(draft, _POINTS.sub(",", STAT.sub(",", text)), None, bare=False)


def _abilities(draft: Draft, text: str, kind: Kind | None, *, bare: bool) -> None:
    """Unless `bare`, a number with no % counts only for a Rune or a Passion."""
    for piece in pieces(text):
        for name, value, percent in _entries(piece):
            outside = _BRACKETS.sub("", name).strip()
            named = outside and len(outside.split()) <= _WORDS_IN_A_NAME
            rated = value and (percent or bare or usual_kind(name) is not Kind.SKILL)
            if named and rated and not _NOT_A_NAME.search(outside):
                draft.rate(name, int(value), kind)
            elif value or not is_nothing(name):
                draft.skip(f"{name} {value}{percent}")


def _entries(piece: str) -> Iterator[tuple[str, str, str]]:
    """Each name with its value and its % sign. What is left over comes with no value."""
    masked = _BRACKETS.sub(lambda found: f"({'x' * (len(found[0]) - 2)})", piece)
    start = 0
    for found in _VALUE.finditer(masked):
        name = piece[start : found.start()].strip(" \n\t/.:=–—-")
        if remark := _BRACKETS.match(name):
            yield remark[0], "", ""
            name = name[remark.end() :].strip(" \n\t/.")
        yield name.removeprefix("and "), found[1], found[2] or ""
        start = found.end()
    yield piece[start:].strip(" \n\t/."), "", ""
