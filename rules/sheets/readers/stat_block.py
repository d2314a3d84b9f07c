"""A stat block, as typed or as pasted from a book."""

import re
from collections.abc import Iterator

from rules.errors import Refusal
from rules.model import NAME_LIMIT
from rules.names import fold
from rules.sheets.abilities import Kind, is_well_known, standard_name
from rules.sheets.readers.draft import SheetDraft, is_nothing
from rules.sheets.readers.labels import DETAILS, LISTS, NOT_KEPT, pieces
from rules.sheets.readers.reading import Reading
from rules.sheets.readers.sections import RATED, STAT, STATS, TABLE, Section, sections

MAX_LENGTH = 60_000

_ANOTHER_BLOCK = 3
"""The characteristics that, given twice, mean a second character."""
_POINTS = re.compile(r"\b(MP|DP|Magic Points|Hero Points|Rune Points):? ?([0-9/]+)", re.IGNORECASE)
_BRACKETS = re.compile(r"\([^()]*\)")
_VALUE = re.compile(
    r"(?<![^\s:=)])([0-9]{1,4})(?: ?(%)|(?=\.?\s*$| ?\n| ?/ ?\D| [A-Z(]| [12]H\b))"
    r"(?![-+–][0-9]| [0-9]+ ?%)"
)
_PERCENTAGE = re.compile(r"[0-9] ?%")
_BROKEN_WORD = re.compile(r"(?<=[a-z])-\n(?=[a-z])|(?<=[a-z][-/])\n")
_STARTS_WITH_VALUE = re.compile(r"[0-9]{1,4} ?%? [^\W\d]")
_VALUE_FIRST = re.compile(r"([0-9]{1,4} ?%?) ((?:\([^()]{0,80}\)|[^\d,;\n])+)")
_RESPELT = (
    (re.compile(r"\.{2,}|…"), " "),
    (re.compile(r"(?<=[^\W\d]) ?\([0-9]{1,2} ?%?\)(?=:? [0-9]{1,4}\b)"), ""),
    (re.compile(r"(?<=[^\W\d]|\)) \(([0-9]{1,4} ?%?)\)"), r" \1"),
    (re.compile(r"\b(\w+) ?/ ?(\w+):? ([0-9]+)%? ?/ ?([0-9]+)%?"), r"\1 \3%, \2 \4%"),
)
"""Dot leaders, a base chance before a value, `Air (90%)`, and `Man/Beast 40/60`."""
_WORD = re.compile(r"\w+")
_PAGE_NUMBER = re.compile(r"\n([0-9]{1,3})\n")
_WEAPON_COLUMNS = re.compile(r"weapons?[ |\t]+(?:%|skill|attack|chance)", re.IGNORECASE)
_WEAPON = re.compile(r"((?:[12]H )?[^\d|\t]{1,80}?)[ |\t]+([0-9]{1,3}) ?%?(?:[ |\t]|$)")
_NOT_A_NAME = re.compile(r"%|[0-9]d[0-9]|[.:!?] |\b[0-9]+\b", re.IGNORECASE)
_WORDS_IN_A_NAME = 6


def read(text: str) -> Reading:
    if len(text) > MAX_LENGTH:
        raise Refusal(f"A stat block can be at most {MAX_LENGTH:,} characters long.")
    found, draft = sections(text), SheetDraft()
    if found and not found[0].label and not _PERCENTAGE.search(found[0].text):
        heading = found.pop(0).text
        draft.name = heading if len(heading) <= NAME_LIMIT else re.split("[,.(]", heading)[0]
    if not any(LISTS.get(fold(each.label)) is Kind.CHARACTERISTIC for each in found):
        for section in [each for each in found if len(STAT.findall(each.text)) > 1][:1]:
            section.label = STATS
    # What a list says of a skill comes before what a table of weapons says.
    for section in sorted(found, key=lambda each: each.label == TABLE):
        _take(draft, section)
    if draft.empty:
        raise Refusal(
            "I found no abilities in that. A stat block has a name, then lines such as "
            "“STR 12 CON 10 POW 15” and “Runes: Air 80%, Earth 40%”."
        )
    if draft.repeated_characteristics >= _ANOTHER_BLOCK:
        raise Refusal("That text has more than one stat block. Import them one at a time.")
    return draft.finish()


def _take(draft: SheetDraft, section: Section) -> None:
    label, text = fold(section.label), _BROKEN_WORD.sub("", section.text)
    if label in LISTS and _STARTS_WITH_VALUE.match(text) and not RATED.search(text[-2:]):
        text = _VALUE_FIRST.sub(r"\2 \1, ", text)
    if LISTS.get(label) is Kind.CHARACTERISTIC:
        _characteristics(draft, text)
    elif label in LISTS:
        # Under these, what has no percentage is a spell or a strike rank.
        _abilities(draft, text, LISTS[label], bare=label not in ("magic", "attacks", "combat"))
    elif label in DETAILS:
        if "," not in text and ";" not in text:
            text = text.strip().replace("\n", ", ")
        noted = section.note and DETAILS[label] == "rune_points"
        draft.detail(section.label, f"{text} ({section.note})" if noted else text)
    elif section.label == TABLE:
        _table(draft, text)
    elif label in NOT_KEPT or (label and not _PERCENTAGE.search(text)):
        draft.skip(section.label)
    elif label:
        draft.skip(f"{section.label}: {text}")
    elif RATED.search(text):
        _abilities(draft, text, None, bare=False)
    else:
        draft.skip(text)


def _table(draft: SheetDraft, text: str) -> None:
    """Read a table. Of weapons just the chances are kept, and of hit locations nothing."""
    header, *rows = text.split("\n")
    if not _WEAPON_COLUMNS.match(header):
        heading = re.split(r"[|\t%]", header)[0].strip()
        draft.skip(f"the table “{heading}”")
        return
    listed = [set(_WORD.findall(name.lower())) for name in draft.abilities[Kind.SKILL]]
    for row in rows:
        if not (weapon := _WEAPON.match(row)):
            draft.skip(row)
        elif any(map(set(_WORD.findall(_BRACKETS.sub("", weapon[1].lower()))).issubset, listed)):
            draft.skip("the table's % for weapons under Skills")
        else:
            draft.rate(weapon[1].strip(" †‡"), int(weapon[2]), Kind.SKILL)
    draft.skip("weapons' damage and SR")


def _characteristics(draft: SheetDraft, text: str) -> None:
    for name, value in STAT.findall(text):
        draft.rate(name, int(value))
    for label, points in _POINTS.findall(text):
        draft.detail(label, points)
    _abilities(draft, _POINTS.sub(",", STAT.sub(",", text)), None, bare=False)


def _abilities(draft: SheetDraft, text: str, kind: Kind | None, *, bare: bool) -> None:
    """Read abilities. Unless `bare`, a number with no % counts only for a well-known one."""
    for pattern, plainly in _RESPELT:
        text = pattern.sub(plainly, text)
    if "%" in text:
        text = _PAGE_NUMBER.sub(r" p.\1 ", text)
    for piece in pieces(text):
        for name, value, percent in _entries(piece):
            outside = _BRACKETS.sub("", name).strip()
            named = outside and len(outside.split()) <= _WORDS_IN_A_NAME
            rated = value and (percent or bare or is_well_known(name))
            if named and rated and not _NOT_A_NAME.search(outside):
                draft.rate(_without_glyph(name), int(value), kind)
            elif value or not is_nothing(name):
                draft.skip(f"{name} {value}{percent}")


def _without_glyph(name: str) -> str:
    """A book prints a Rune's sign in a font of its own, which is pasted as a stray letter."""
    return standard_name(re.sub(r"^\S\s|\s\S$", "", name)) or name


def _entries(piece: str) -> Iterator[tuple[str, str, str]]:
    """Give each name with its value and its % sign. What is left over comes with no value."""
    masked = _BRACKETS.sub(lambda found: f"({'x' * (len(found[0]) - 2)})", piece)
    if piece.islower():
        masked = re.sub(r"(?<=[0-9] )[a-z]", "X", masked)
    start = 0
    for found in _VALUE.finditer(masked):
        name = piece[start : found.start()].strip(" \n\t/.:=–—-")
        if remark := _BRACKETS.match(name):
            yield remark[0], "", ""
            name = name[remark.end() :].strip(" \n\t/.")
        yield name.removeprefix("and "), found[1], found[2] or ""
        start = found.end()
    yield piece[start:].strip(" \n\t/."), "", ""
