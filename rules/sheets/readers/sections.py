"""A stat block's layout: Markdown, wrapped lines and tables, cut into labelled sections."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from rules.names import fold
from rules.sheets.abilities import CHARACTERISTICS, standard_name
from rules.sheets.readers.labels import ANY_LABEL, DETAILS, LISTS, NO_NAME, NOT_KEPT

STATS = "Characteristics"
TABLE = "Table"

_STAT = "|".join([*CHARACTERISTICS, *CHARACTERISTICS.values()])
STAT = re.compile(
    rf"\b({_STAT})[ \t:=|.]{{0,20}}([0-9]{{1,4}})(?![\w%]|[-–.,+/][0-9]| ?d ?[0-9])", re.IGNORECASE
)

RATED = re.compile(r"[0-9](?: ?%|$)", re.MULTILINE)
"""What tells a line of abilities from a line of prose."""

_PLAIN = str.maketrans(
    "\u00a0\u2009\u202f\u3000：％（）", "    :%()", "*_`\\\u00ad\u200b\ufeff\x1a"
) | {0xFB01: "fi", 0xFB02: "fl"}
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")
_BULLET = re.compile(r"[>\s]*(?:(#+|[-+•◦▪–](?=\s)|•)\s*)?")
_RULE = re.compile(r"[-=|:+~\s]*")
_MODIFIER = r"(?: ?\([^()\n]{0,40}\)| [-+−–][0-9]{1,3}%?)?"
_INLINE_LABEL = re.compile(rf"(?<!\S)(?:{ANY_LABEL}){_MODIFIER} ?:(?! ?[0-9]+ ?%)", re.IGNORECASE)
_KNOWN_LABEL = re.compile(rf"({ANY_LABEL})({_MODIFIER})(?: ?[:=]| [-–—] |$|\t)(.*)", re.IGNORECASE)
_NAME_FIRST = re.compile(
    rf"((?:name ?: ?)?[^\d:|\t]{{1,80}}?)[ ,;:.–—-]+(?={STAT.pattern})", re.IGNORECASE
)
_BARE_LABEL = re.compile(rf"({ANY_LABEL}) (.*)", re.IGNORECASE)
_OTHER_LABEL = re.compile(r"([^\W_][^:,;%]{0,79}):(.*)")
_VALUE = re.compile(r"[0-9]{1,4} ?%?")
_CELL = re.compile(r"[-+–—]?[0-9].*|[-–—]")
_TABLE_HEADER = re.compile(r"(?:hit )?locations?\b|weapons?\b.*\b(?:damage|sr)\b", re.IGNORECASE)
_UNFINISHED = re.compile(r"(?:^|[,;/]|\([^()]*)\Z")


@dataclass
class Section:
    """The text under a label, or under none. Its lines are joined with `\\n`."""

    label: str
    text: str
    note: str = ""
    """What stands in brackets after the label."""

    @property
    def is_list(self) -> bool:
        return fold(self.label) in LISTS and self.label != STATS

    @property
    def unfinished(self) -> bool:
        tail = self.text[-100:]
        return bool(self.label and _UNFINISHED.search(tail)) or (
            self.is_list and tail[-1:].isalpha()
        )


def sections(text: str) -> list[Section]:
    found: list[Section] = []
    apart = True
    for mark, line in _rejoined(list(_unstacked(_lines(text)))):
        last = found[-1] if found else None
        if not line:
            apart = True
            continue
        if started := _start(line, last):
            found.append(started)
        elif last and _goes_on(last, line, mark, apart=apart):
            last.text += f",\n{line}" if mark and last.text else f"\n{line}"
        else:
            found.append(Section("", line))
        # The first line is the name, whatever follows it.
        apart = len(found) == 1 and not found[0].label
    return found


def _lines(text: str) -> Iterator[tuple[str, str]]:
    """Give each line without Markdown, with the mark that made it a heading or a bullet."""
    at_top = True
    for raw in text.splitlines():
        raw = _LINK.sub(r"\1", re.sub(r"^(\s*)\*(?=\s)", r"\1-", raw)).translate(_PLAIN)
        start = _BULLET.match(raw)
        assert start
        line = re.sub(" +", " ", raw[start.end() :]).strip("# \t")
        if line and (_RULE.fullmatch(line) or NO_NAME.fullmatch(line)):
            continue
        if at_top and (name := _NAME_FIRST.match(line)) and fold(name[1]) not in LISTS:
            yield "", name[1]
            line = line[name.end() :]
        at_top = at_top and not line
        first, *others = _at_labels(line)
        yield start[1] or "", first
        yield from (("", other) for other in others)


def _at_labels(line: str) -> Iterator[str]:
    """A line cut before each label that follows a number, a stop or another label's text."""
    start, colon = 0, line.find(":")
    for label in _INLINE_LABEL.finditer(line):
        at = label.start()
        if at > 1 and (0 <= colon < at or line[at - 2] in "0123456789%.,;)|"):
            yield line[start:at].rstrip()
            start = at
    yield line[start:]


def _unstacked(lines: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """A table in a PDF is pasted with a cell to a line: some labels, then as many values."""

    def sort(line: tuple[str, str]) -> str:
        return "value" if _VALUE.fullmatch(line[1]) else "label" if standard_name(line[1]) else ""

    labels: list[tuple[str, str]] = []
    for what, run in ((what, list(run)) for what, run in groupby(lines, sort)):
        if what == "value" and len(run) == len(labels):
            pairs = zip(labels, run, strict=True)
            yield from ((mark, f"{label} {value}") for (mark, label), (_, value) in pairs)
        else:
            yield from labels
            yield from () if what == "label" else run
        labels = run if what == "label" else []
    yield from labels


def _rejoined(lines: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """Put values beside their labels: from the row below, or from the next cell."""
    below: set[int] = set()
    for at, (mark, line) in enumerate(lines):
        if at in below:
            continue
        cells = _cells(line)
        if sum(standard_name(cell) is not None for cell in cells) > 1 and "," not in line:
            under = at + 1 if lines[at + 1 : at + 2] != [("", "")] else at + 2
            values = _cells(lines[under][1]) if under < len(lines) else []
            if len(values) == len(cells) and all(map(_CELL.fullmatch, values)):
                below.add(under)
                line = ", ".join(map(" ".join, zip(cells, values, strict=True)))
        elif re.search(r"[|\t]", line) and len(cells) == 2:
            if _VALUE.fullmatch(cells[1]):
                line = " ".join(cells)
            elif fold(cells[0]) in LISTS and not re.search("[0-9]", cells[1]):
                line = cells[0]
        yield mark, line.strip("| ")


def _cells(line: str) -> list[str]:
    cells = re.split(r"[|\t]", line) if re.search(r"[|\t]", line) else line.split()
    return [cell.strip() for cell in cells if cell.strip()]


def _start(line: str, last: Section | None) -> Section | None:
    """The section that a line opens, if it opens one."""
    if _TABLE_HEADER.match(line) and ":" not in line:
        return Section(TABLE, line)
    wrapped = bool(last and last.text and last.unfinished and last.label != STATS)
    if known := _KNOWN_LABEL.fullmatch(line):
        is_ability = fold(known[1]) in LISTS and _VALUE.fullmatch(known[3].strip())
        if not is_ability:
            return Section(known[1], known[3].strip(), known[2].strip(" ()"))
    elif _is_stats(line, last, wrapped=wrapped):
        # Under a label of their own, they may be a fetch's or a horse's.
        other = _OTHER_LABEL.fullmatch(line)
        if other and not re.search(rf"[0-9]|\b(?:{_STAT})\b", other[1], re.IGNORECASE):
            return Section(other[1], other[2].strip())
        return Section(STATS, line)
    elif not wrapped and (bare := _bare(line)):
        return bare
    elif (other := _OTHER_LABEL.fullmatch(line)) and not _VALUE.match(other[2].strip()):
        return Section(other[1], other[2].strip())
    return None


def _is_stats(line: str, last: Section | None, *, wrapped: bool) -> bool:
    """Whether a text lists characteristics. Strength is also a spell, and a crystal has POW."""
    stats = STAT.findall(line)
    if len(stats) != 1:
        return bool(stats)
    among_spells = last is not None and DETAILS.get(fold(last.label)) == "spirit_magic"
    return bool(STAT.match(line)) and not wrapped and not (among_spells and len(stats[0][0]) > 3)


def _bare(line: str) -> Section | None:
    """A label with no colon: `Magic Points 12`, or `Runes Air 80%`."""
    if not (found := _BARE_LABEL.fullmatch(line)):
        return None
    label = fold(found[1])
    counted = label not in LISTS and re.match(r"[-+]?[0-9]", found[2])
    if counted or label in ("runes", "passions", "skills", "runespells", "spiritmagic"):
        return Section(found[1], found[2])
    return None


def _goes_on(last: Section, line: str, mark: str, *, apart: bool) -> bool:
    """Whether a line with no label of its own belongs to the section above."""
    label = fold(last.label)
    if mark.startswith("#"):
        return False
    if last.label == TABLE:
        return not apart or "|" in line
    if last.unfinished:
        return True
    if last.is_list:
        return not apart or "%" in line or bool(_VALUE.fullmatch(line.rpartition(" ")[2]))
    if DETAILS.get(label) in ("rune_spells", "spirit_magic", "geases"):
        return not apart and "%" not in line
    one_line = last.label == STATS or label in DETAILS or not last.label
    counted = label in NOT_KEPT and _VALUE.fullmatch(last.text)
    prose = not last.label and not (RATED.search(line) or RATED.search(last.text[-200:]))
    return not (apart or mark) and (prose or not (one_line or counted))
