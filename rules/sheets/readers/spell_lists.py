"""A list of spells. A line that is no spell may be the next heading, so the rest are doubted."""

import re
from collections.abc import Sequence

from rules.model import NAME_LIMIT
from rules.sheets.abilities import RUNES, standard_name
from rules.sheets.readers import known_spells
from rules.sheets.readers.draft import SheetDraft, is_nothing
from rules.sheets.readers.known_names import is_a_name, is_known
from rules.sheets.readers.labels import DETAILS, pieces
from rules.sheets.readers.markup import Line
from rules.sheets.spells import COMMON_SPELLS, split

_GROUP = re.compile(
    r"^(?:and |plus |as well as |(?:common|special|cult special)(?: rune spells)?: ?)",
    re.IGNORECASE,
)
_COMMON = re.compile(r"all|(?:all )?(?:the )?common(?: rune)?(?: spells| magic)?", re.IGNORECASE)
_AFTER_COMMON = re.compile(r"(?i)(?<=spells|.magic),? (?:plus|and|\+) (?=[A-Z])|(?<=common) \+ ")
_NEXT_SPELL = re.compile(
    r"(?<=[0-9)+])\.? (?:and )?(?=[A-Z][a-z]{2})(?!Pts?\b|Points?\b)(?![^()]{0,80}\))"
)
_LAST_WORD = re.compile(r"(.*?\S) (\([^()]*\)|\S+)")
_USUAL_POINTS = 6


def read(draft: SheetDraft, label: str, key: str, lines: Sequence[Line], *, inline: bool) -> None:
    """Read the lines under a label. If they start `inline`, on its line, those are spells."""
    strayed = False
    rows = [(line, _entries(line.text)) for line in _unwrapped(lines)]
    with_runes = any(_names_its_rune(each) for _, entries in rows for each in entries)
    for at, (line, printed) in enumerate(rows):
        entries = list(map(_without_runes, printed)) if with_runes else printed
        known = any(known_spells.is_known(each) or _COMMON.fullmatch(each) for each in entries)
        placed = line.mark or (at == 0 and (inline or entries[1:]))
        likely = (placed or any(map(_has_usual_points, entries))) and not strayed
        if known or likely or draft.trusting or is_nothing(line.text):
            for entry in entries:
                take(draft, entry, DETAILS[key], label)
        else:
            strayed = True
            draft.doubt(f"{label}: {line.text}", "It is no spell that I know.")


def _entries(text: str) -> list[str]:
    text = text.removesuffix(".")
    text = _AFTER_COMMON.sub(", ", text, count=1) if _COMMON.match(text) else text
    return [_GROUP.sub("", each) for each in pieces(_NEXT_SPELL.sub(", ", text))]


def _has_usual_points(entry: str) -> bool:
    """Whether a strange name may be a spell's by its number. `Fly 4` and `Cattle 12` are not."""
    name, points = split(entry)
    return 0 < (points or 0) <= _USUAL_POINTS and not is_known(name)


def _names_its_rune(entry: str) -> bool:
    """Whether an entry is surely a spell and then its Rune, as `Oath Truth 2` is."""
    plain = split(_without_runes(entry))[0]
    return plain != split(entry)[0] and known_spells.is_listed(plain)


def _without_runes(entry: str) -> str:
    """Drop the Runes after a spell's name. That of `Face Chaos` or `Find Magic` is part of it."""
    if len(entry) > NAME_LIMIT:
        return entry
    name, points = split(entry)
    while not known_spells.is_listed(name) and (found := _LAST_WORD.fullmatch(name)):
        runes = (standard_name(each) for each in re.split("[/,] ?| or ", found[2].strip("()")))
        if not all(each in RUNES for each in runes) or known_spells.is_family(found[1]):
            break
        name = found[1]
    return f"{name} {points}" if points else name


def take(draft: SheetDraft, entry: str, field: str, label: str) -> None:
    """Add an entry to one of `SPELL_LISTS`. Under `spells`, its name must tell which."""
    if is_nothing(entry := " ".join(entry.split())):
        return
    rune_magic = known_spells.is_rune_magic(entry) if field == "spells" else field == "rune_spells"
    name = split(entry)[0]
    if rune_magic is None:
        draft.doubt(f"{label}: {entry}", "Put “Rune spells:” or “Spirit magic:” before it.")
    elif rune_magic and _COMMON.fullmatch(entry):
        draft.learn(COMMON_SPELLS, None, rune_magic=True)
    elif re.search("[0-9]", name) or not is_a_name(name):
        draft.doubt(f"{label}: {entry}", "A spell is a name and its points, as in “Heal 2”.")
    else:
        draft.learn(entry, None, rune_magic=rune_magic)


def _unwrapped(lines: Sequence[Line]) -> list[Line]:
    """Join the lines of a list with commas, in which a line may end in mid-name."""
    joined: list[Line] = []
    for line in lines:
        above = joined[-1].text[-200:] if joined and not line.mark else ""
        last, first = (pieces(above) or [""])[-1], (pieces(line.text) or [""])[0]
        is_open = above.endswith((",", ";")) or above.rfind("(") > above.rfind(")")
        is_rest = re.match(r"[(0-9]", first) or known_spells.is_known(f"{last} {first}")
        is_half = "," in above and not (split(last)[1] or known_spells.is_known(last))
        if above and (is_open or ((is_rest or is_half) and not known_spells.is_known(first))):
            joined[-1] = joined[-1]._replace(text=f"{joined[-1].text} {line.text}")
        else:
            joined.append(line)
    return joined
