"""Labels with a single value, which people string along a line: `STR 14 HP 11 DB +1D4`."""

import re
from itertools import chain

from rules.sheets import weapon_text
from rules.sheets.abilities import CHARACTERISTICS, standard_name
from rules.sheets.readers import labelled_values, possession_lists
from rules.sheets.readers.draft import SheetDraft
from rules.sheets.readers.labels import DICE, POINTS, UNKEPT_NUMBERS, any_of

_STATS = any_of(*CHARACTERISTICS, *CHARACTERISTICS.values())
_GAP = r"(?:[ :=.]|[-–—](?= )){0,20}"
_STAT_GAP = r"(?:[ :=.–—-]|average|avg){0,20}"
_ROLLED = r"\(?[0-9]{1,2}d[0-9]{1,2}+(?:(?: ?[+x×] ?|[-−–])[0-9]{1,2}+)?+\)?"
_ENDS = r"(?![\w%]|[-–.,+/][0-9]| ?d ?[0-9])"
_NOTE = r"\([^()]{1,80}\)"

_VALUE = rf"(?:(?P<low>[0-9]{{1,3}}) ?[-–] ?)?(?P<value>[0-9]{{1,3}})(?P<half>\.5)?{_ENDS}"
_TIMES_FIVE = r"\(?(?:[x×]5:? ?)?(?P<times>[0-9]{1,4})(?: ?%)?\)?(?![\w/–-])"
_BOOSTED = r"\([0-9]{1,3},? (?:with\b|w/(?!o)|when|under|if|using|boosted)[^()]{0,60}\)"
_OTHER_VALUE = r"\((?:[0-9]{1,3},? [a-z]{2}[^()]{0,60}|[a-z]{2}[^()0-9]{0,60}[0-9]{1,3})\)"
_STAT = (
    rf"(?P<stat>{_STATS})(?: \((?:{_STATS})\))?{_STAT_GAP}(?:{_ROLLED}{_STAT_GAP})?"
    rf"(?P<open>\()?{_VALUE}(?(open)\))(?: {_ROLLED})?"
    rf"(?: ?(?P<boosted>{_BOOSTED})| ?(?P<other>{_OTHER_VALUE})| {_TIMES_FIVE})?"
)
"""`STR 14`, with any of its dice, its average as a range, and its value times five."""
_COUNTED = (
    rf"(?P<counted>{any_of(*chain(*POINTS.values()), 'Armour', 'Armor', 'AP')})"
    rf"(?: ?(?P<before>{_NOTE}))?{_GAP}(?P<points>[0-9]{{1,4}}(?: ?(?:/|of) ?[0-9]{{1,4}})?)"
    rf"(?: ?%)?{_ENDS}(?!-p)(?: (?:pts?|points?|AP(?![ :=]*[0-9]))\b)?(?: ?(?:per |/ ?)week)?"
    rf"(?: ?(?P<after>{_NOTE}))?"
)
_ROLL = (
    rf"(?P<rolled>{any_of(*chain(*DICE.values()))})[ :=]{{0,3}}"
    rf"(?P<dice>[-+−–]? ?(?:{weapon_text.DAMAGE}|0\b)|none\b|[-–—](?! ?[0-9]))"
)
_UNKEPT = (
    rf"(?P<unkept>{any_of(*UNKEPT_NUMBERS)}){_GAP}[0-9][0-9,/]*(?<!,)(?: ?L\b)?(?![\w%])"
    rf"(?: ?{_NOTE})?"
)
_RANSOM = (
    rf"Ransom{_GAP}(?P<ransom>[0-9][0-9,]*(?<!,)(?: ?L\b| (?:lunars|cows|cattle|wheels)\b)?)"
    rf"(?![\w%/])(?: ?{_NOTE})?"
)
FACT = re.compile(rf"\b(?:{_COUNTED}|{_ROLL}|{_STAT}|{_RANSOM}|{_UNKEPT})", re.IGNORECASE)

_LABELS = rf"{_STATS}|HP|MP"
_NUMBER_FIRST = re.compile(rf"([0-9]{{1,3}}) ({_LABELS})\b", re.IGNORECASE)
_ALL_NUMBERS_FIRST = re.compile(rf"(?:{_NUMBER_FIRST.pattern}[\s,;.]*)+", re.IGNORECASE)
_ROLL_MULTIPLIER = 5
_RANKS = r"\b(?:(?:base )?strike ranks?|SRMs?|SRs?)(?: mod(?:ifier)?s?)?\b"
_RANK = r"(DEX|SIZ)(?: SRM?)?[ :=+]{1,3}([0-5])(?![0-9])"
RANKS_HEADING = re.compile(rf"{_RANKS}:?", re.IGNORECASE)
RANKS_ALONE = re.compile(rf"(?:{_RANK}[ ,;/.]*){{1,2}}", re.IGNORECASE)
_RANKS_LISTED = re.compile(
    rf"(?<!DEX )(?<!SIZ ){_RANKS}[\s:,(–—-]+{_RANK}(?:[\s,;/&+|-]+(?:and )?{_RANK})?\)?",
    re.IGNORECASE,
)
_RANKS_PAIRED = re.compile(
    rf"(?:{_RANKS} \(?)?\b(DEX|SIZ) ?/ ?(DEX|SIZ)\)?(?: {_RANKS})?:? ([0-5]) ?/ ?([0-5])\b",
    re.IGNORECASE,
)


def ranks_labelled(text: str) -> str:
    """Write `Strike Ranks: DEX 2, SIZ 2` as `DEX SR 2 SIZ SR 2`, which are no characteristics."""
    text = _RANKS_PAIRED.sub(r"\1 SR \3 \2 SR \4", text)
    return _RANKS_LISTED.sub(
        lambda found: f"{found[1]} SR {found[2]}" + f" {found[3]} SR {found[4]}" * bool(found[3]),
        text,
    )


def labels_first(text: str) -> str:
    """Write `14 STR 12 POW` as `STR 14 POW 12`, and leave any other text."""
    return _NUMBER_FIRST.sub(r"\2 \1", text) if _ALL_NUMBERS_FIRST.fullmatch(text) else text


def characteristics_in(text: str) -> list[str]:
    return [str(standard_name(each["stat"])) for each in FACT.finditer(text) if each["stat"]]


def take(draft: SheetDraft, text: str) -> str:
    """Read the facts in a text, and give back what stands between them."""
    return FACT.sub(lambda found: _take(draft, found), text)


def _take(draft: SheetDraft, found: re.Match[str]) -> str:
    if found["stat"]:
        value = int(found["value"]) + bool(found["half"])
        is_average = not found["low"] or int(found["low"]) == value - 1
        if (
            is_average
            and not found["other"]
            and int(found["times"] or value * _ROLL_MULTIPLIER) == value * _ROLL_MULTIPLIER
        ):
            draft.rate(found["stat"], value)
            draft.skip(f"{found['stat']} {found['boosted']}" if found["boosted"] else "")
        else:
            draft.doubt(found[0], "It has more than one number.")
    elif found["counted"]:
        labelled_values.take(
            draft, found["counted"], f"{found['points']} {found['before'] or found['after'] or ''}"
        )
    elif found["rolled"]:
        labelled_values.take(draft, found["rolled"], found["dice"])
    elif found["ransom"]:
        possession_lists.take_one(draft, "Ransom", found["ransom"])
    else:
        draft.skip(found["unkept"])
    return ","
