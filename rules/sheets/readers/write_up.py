"""A Hero Wars write-up: abilities with ratings such as 17 or 5w2, under any headings."""

import re
from collections.abc import Sequence

from rules.sheets.readers import inline_values, labelled_values, labels
from rules.sheets.readers.draft import HIGHEST_TARGET, SheetDraft
from rules.sheets.readers.known_names import is_prose
from rules.sheets.readers.markup import Line

_TARGET = r"(?:[1-9]|1[0-9]|20)"
_EDGE = r"(?: ?\^ ?[-+−]?[0-9]{1,2})?"
MASTERY = re.compile(rf"(?<![\w.]){_TARGET}(?:[wWMшШ]|m(?=[1-9]))[1-9]?(?![\w%])")
RATING = re.compile(rf"(?:{_TARGET} ?[wmш][1-9]?|[1-9][0-9]?){_EDGE}", re.IGNORECASE)

_ENTRY = re.compile(
    rf"\s*([^\W\d_](?:\([^()]*\)|[^\d()])*?)[\s:.…=–—-]+\(?({RATING.pattern})(?![\w%/+]|-[0-9])\)?"
    r"(?: ?(\([^()]*\)))?\.?",
    re.IGNORECASE,
)
_HEADING = re.compile(r"([^\W\d_][^:0-9]{0,60}):(?! ?[0-9])(.*)")
_OF_A_BODY = re.compile(r"\b(?:hit locations?|hit points|HP|SR)\b|[0-9]/[0-9]", re.IGNORECASE)
_FEWEST_RATINGS = 4
_MOST_SPELL_POINTS = 6


def is_one(lines: Sequence[Line]) -> bool:
    """Whether a text has no percentages and no characteristics, but masteries or only targets."""
    text = "\n".join(line.text for line in lines)
    stats = inline_values.characteristics_in(text)
    if re.search(r"[0-9] ?%|[0-9][dD][0-9]", text) or len(stats) > 1:
        return False
    numbers = [int(each) for each in re.findall(r"(?<=[^\W\d] )[0-9]{1,3}\b", text)]
    small = len(numbers) >= _FEWEST_RATINGS and _MOST_SPELL_POINTS < max(numbers) <= HIGHEST_TARGET
    has_body = stats or _OF_A_BODY.search(text)
    return bool(MASTERY.search(text)) or (small and not has_body)


def read(draft: SheetDraft, lines: Sequence[Line], heading: str = "") -> None:
    ended = False
    for text in _unwrapped(lines):
        heading = "" if ended else heading
        if headed := _HEADING.fullmatch(text):
            heading, text = headed[1], headed[2].strip()
        ended = bool(headed and text and "," not in text)
        key = labels.meant_by(heading) or ""
        detail = labels.DETAILS.get(key)
        rated = _ENTRY.search(text[:1_000]) and not is_prose(text)
        if headed and text and detail in ("name", "cult", "origins") and not MASTERY.search(text):
            labelled_values.take(draft, key, text, heading)
        elif rated:
            for piece in labels.pieces(text):
                _take(draft, piece, heading)
        elif not headed and len(text.split()) <= 4 and not re.search("[0-9,.]", text):
            heading = text
        elif text and not re.search("[0-9]", text) and (is_prose(text) or not draft.ratings):
            draft.describe(f"{heading}: {text}" if headed else text)
        elif text:
            draft.doubt(f"{heading}: {text}" if heading else text, "It has no rating.")


def _unwrapped(lines: Sequence[Line]) -> list[str]:
    joined: list[str] = []
    for line in (each for each in lines if each.text):
        above = joined[-1] if joined and not line.mark and not _HEADING.match(line.text) else ""
        in_mid_name = "," in above and above[-1].isalpha() and _ENTRY.search(above[:1_000])
        if in_mid_name and RATING.fullmatch(above.split()[-1]):
            in_mid_name = False
        if above and (
            in_mid_name or above.count("(") > above.count(")") or RATING.match(line.text)
        ):
            joined[-1] += f" {line.text}"
        else:
            joined.append(line.text)
    return joined


def _take(draft: SheetDraft, piece: str, heading: str) -> None:
    found, at = [], 0
    while len(piece) < 1_000 and (entry := _ENTRY.match(piece, at)):
        found.append(entry)
        at = entry.end()
    if piece[at:].strip():
        draft.doubt(f"{heading or 'Abilities'}: {piece}", "A rating is written as 17, 5w or 3w2.")
        return
    for name, rating, remark in (each.groups() for each in found):
        if labels.DETAILS.get(labels.meant_by(name) or "") in ("hero", "origins"):
            draft.skip(f"{name} {rating}")
        else:
            draft.rate_for_hero_wars(name, rating, heading)
            draft.skip(f"{name} {remark}" if remark else "")
