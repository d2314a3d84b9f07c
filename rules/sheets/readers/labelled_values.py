"""What stands under a label that is no list of abilities: points, dice, a cult, a description."""

import re

from rules.dice import parse
from rules.errors import Refusal
from rules.model import NAME_LIMIT
from rules.names import fold
from rules.sheets.body import MAX_POINTS, NO_BONUS
from rules.sheets.character import Hero
from rules.sheets.readers import cults, spell_lists
from rules.sheets.readers.draft import SheetDraft, is_nothing
from rules.sheets.readers.known_names import is_a_name
from rules.sheets.readers.labels import DETAILS, DICE, SPELL_LISTS, pieces

_Values = dict[str, object]

_POINTS = re.compile(
    r"(?:([^\d(]+?)[ :]+)?([0-9]{1,4})(?: ?(?:/|of) ?([0-9]{1,4}))? ?%?(?: ?\((.*)\))?\.?"
)
_ANOTHER_NUMBER = re.compile(r"(?i)(?:(?:max|maximum|of|current|now)[.:]? ?)?[0-9]+(?: \w+)?")
_OF_THE_BODY = ("healing_rate", "dex_rank", "siz_rank", "natural_armour", "worn_armour")
_RANGES = {"hit_points": range(1, MAX_POINTS + 1)} | dict.fromkeys(
    _OF_THE_BODY, range(MAX_POINTS + 1)
)


def take(draft: SheetDraft, label: str, text: str, written: str = "") -> None:
    """Take the text under one of the labels in `DETAILS`, which may be `written` otherwise."""
    field, text, written = DETAILS[fold(label)], " ".join(text.split()), written or label
    text = re.sub(r"^([0-9]+)[.,]0{1,2}$", r"\1", text)
    if is_nothing(text):
        if field == "damage_bonus" and text:
            draft.details.setdefault(field, NO_BONUS)
    elif field in (*SPELL_LISTS, "geases"):
        _take_list(draft, fold(label), text, written)
    elif field in ("description", "origins"):
        draft.describe(text if field == "description" else f"{written}: {text.rstrip(',;')}")
    elif field == "armour":
        draft.armour.append(text)
    elif field == "name":
        draft.call(text)
    elif (values := _values(draft, field, text, written)) is None:
        draft.doubt(f"{written}: {text}", "I can't tell its value.")
    elif any(draft.details.get(name, value) != value for name, value in values.items()):
        draft.doubt(f"{written}: {text}", "It is there twice. I kept the first.")
    else:
        draft.details |= values


def _take_list(draft: SheetDraft, label: str, text: str, written: str) -> None:
    """Take the entries under a label. One in the singular has one entry, commas and all."""
    field = DETAILS[label]
    if label.endswith("spell"):
        draft.learn(text, None, rune_magic=field == "rune_spells")
    elif field == "geases":
        draft.lists[field] += [text] if label == "geas" else pieces(text.removesuffix("."))
    else:
        for entry in pieces(text.removesuffix(".")):
            spell_lists.take(draft, entry, field, written)


def _values(draft: SheetDraft, field: str, text: str, label: str) -> _Values | None:
    """Give the fields of the sheet that a text fills, or None if it can't be read."""
    if field == "cult":
        return _cult(draft, text, label)
    if field == "cult_rank":
        return {field: rank} if (rank := cults.rank_in(text)) else None
    if field == "lunar":
        return {field: text.lower() in ("yes", "y", "true", "1")}
    if field in DICE:
        try:
            dice = str(parse(text.removesuffix(".")))
        except Refusal:
            return None
        return {field: NO_BONUS if dice == "−0" else dice}
    first, *others = pieces(text) or [""]
    if not (points := _POINTS.fullmatch(first)):
        return None
    left, most = int(points[2]), int(points[3] or points[2])
    note = (points[1] or points[4] or "").strip()
    if left > most or most not in _RANGES.get(field, [most]) or _ANOTHER_NUMBER.fullmatch(note):
        return None
    draft.skip(f"{label} {', '.join(others)}" if others else "")
    if field == "rune_points" and note[:1].isupper() and is_a_name(note):
        draft.details.setdefault("cult", note[:NAME_LIMIT])
    else:
        draft.skip(f"{label}: {note}" if note else "")
    return _points(draft, field, left, most)


def _cult(draft: SheetDraft, text: str, label: str) -> _Values:
    first, *others = re.split(r"; |, (?=[^,]* of )| and (?=[A-Z])", text)
    draft.skip(f"a second cult, {others[0]}" if others else "")
    name, rank = cults.without_rank(first)[:NAME_LIMIT], cults.rank_in(f"{label} {first}")
    is_new = name not in str(draft.details.get("cult", ""))
    return ({"cult": name} if is_new else {}) | ({"cult_rank": rank} if rank else {})


def _points(draft: SheetDraft, field: str, left: int, most: int) -> _Values:
    if field == "rune_points":
        return {"rune_points": left, "max_rune_points": most}
    if field == "hero":
        draft.hero = Hero(points=left, maximum=most)
        return {}
    if field in ("max_mp", "max_dp") and left < most:
        return {field: most, field.removeprefix("max_"): left}
    if field == "hit_points":
        draft.skip(f"wounds: {left} of {most} HP" if left < most else "")
        return {field: most}
    return {field: left}
