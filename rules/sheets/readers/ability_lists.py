"""A list of abilities and weapons. A name counts only if it fits its heading or the rules."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.names import fold
from rules.sheets import weapon_text, weapons
from rules.sheets.abilities import Kind, standard_name, usual_kind
from rules.sheets.readers import inline_values, known_names, known_spells, spell_lists, write_up
from rules.sheets.readers.draft import HIGHEST_MODIFIER, SheetDraft, is_nothing
from rules.sheets.readers.known_names import is_a_name, is_known
from rules.sheets.readers.labelled_values import take as take_detail
from rules.sheets.readers.labels import ARMS, CATEGORIES, DETAILS, LISTS, NOT_KEPT, POINTS, pieces
from rules.sheets.readers.markup import Line
from rules.sheets.skills import Category, category_of
from rules.sheets.weapon_text import Printed

_VALUE = re.compile(
    r"(?:(?<![^\s:=)])|(?<=[a-z][-–—])|(?<=[a-z]{2})(?=[0-9]+%))([0-9]{1,4})"
    r"(?: ?(%)|(?=\.?\s*$| ?\n| ?/ ?\D| [A-Z(]| [12]H\b))"
    r"(?!(?: ?[-+–/→>=]{1,2} ?| )[0-9]+(?![0-9]*-?[A-Za-z]))"
)
_BROKEN_WORD = re.compile(r"(?<=[a-z][-/])\n")
_STARTS_WITH_VALUE = re.compile(r"[0-9]{1,4} ?%? [^\W\d]")
_VALUE_FIRST = re.compile(r"([0-9]{1,4} ?%?) ((?:\([^()]{0,80}\)|[12]H\b|[^\d,;\n])+)")
_RESPELT = (
    (re.compile(r" ?(?:\.{2,}|…+|(?:\. ){2,}) ?"), " "),
    (
        re.compile(
            r"(?<=[^\W\d]|\)) ?\((?:base )?(?:[0-9]{1,2} ?%?|DEX ?[x×] ?[23])\)(?=:? [0-9]{1,4}\b)"
        ),
        "",
    ),
    (re.compile(r"(?<=[^\W\d]|\)) ?\(([0-9]{1,4} ?%?)\)"), r" \1"),
    (re.compile(r"\b(\w+) ?/ ?(\w+):? ([0-9]+) ?%? ?/ ?([0-9]+) ?%?"), r"\1 \3%, \2 \4%"),
)
"""Dot leaders, a base chance before a value, `Air (90%)`, and `Man/Beast 40/60`."""
_MIRRORED = re.compile(
    r"\b(?P<left>[^\W\d]+):? (?P<first>[0-9]{1,3}) ?%?[ /|,↔<>=–—-]+"
    r"(?P<second>[0-9]{1,3}) ?%?[ ,]+(?P<right>[^\W\d]+)\b(?!:? [0-9])"
)
_VALUES_OUTSIDE = re.compile(
    r"(?:^|(?<=[,;] )|(?<=[;\n]))(?P<first>[0-9]{1,3}) ?%? (?P<left>[^\W\d]+)[ /|↔–—-]+"
    r"(?P<right>[^\W\d]+) (?P<second>[0-9]{1,3}) ?%?"
)
_WEAPON_VALUE = re.compile(rf"{weapon_text.DIE}|\bSR\b", re.IGNORECASE)
_FRACTIONS = re.compile(r"\([0-9]+%? ?/ ?[0-9]+%?\)")
_LONGEST_ENTRY = 1_000
_HIGHEST_BARE = 200
_HIGHEST_COUNT = 20
_IMPLIED = {"languages": "Speak {}", "lores": "{} Lore"}


class _Entry(NamedTuple):
    name: str
    value: str = ""
    percent: str = ""
    remark: str = ""
    """What follows the value in brackets."""

    def __str__(self) -> str:
        return " ".join(f"{self.name} {self.value}{self.percent} {self.remark}".split())


class AbilityList:
    """A reader of the entries under one heading. `key` is its known label, if it has one."""

    def __init__(self, draft: SheetDraft, label: str = "", key: str = "") -> None:
        self.draft, self.label, self.key = draft, label, key
        self.kind = LISTS.get(key)
        self.category = None if key in ARMS else CATEGORIES.get(key)
        self.has_percentages = self.has_known_skills = False

    def read(self, lines: Sequence[Line]) -> None:
        found = _pieces(_plainly(_joined(lines)))
        self.has_percentages = any("%" in piece for piece in found)
        self.has_known_skills = any(category_of(re.split(" [0-9]", each)[0]) for each in found)
        for piece in found:
            if len(piece) > _LONGEST_ENTRY:
                self._doubt(piece, "It is too long for an entry.")
            elif inline_values.FACT.match(piece) and not self._is_spell(piece):
                for rest in pieces(inline_values.take(self.draft, piece)):
                    self._piece(rest)
            else:
                self._piece(piece)

    def _doubt(self, text: object, why: str) -> None:
        self.draft.doubt(f"{self.label}: {text}" if self.label else str(text), why)

    def _is_spell(self, piece: str) -> bool:
        return self.key == "magic" and "%" not in piece and known_spells.is_known(piece)

    def _piece(self, piece: str) -> None:
        if self._is_spell(piece):
            spell_lists.take(self.draft, piece, "spells", self.label)
        elif _WEAPON_VALUE.search(piece):
            self._weapon(piece)
        elif write_up.MASTERY.search(piece) and "%" not in piece:
            write_up.read(self.draft, [Line(" ".join(piece.split()))], self.label)
        else:
            for entry in _entries(piece):
                self._entry(self._unwrapped(entry))

    def _weapon(self, piece: str) -> None:
        printed = weapon_text.read(piece)
        name = printed.line.name if printed else ""
        if printed and fold(name) == "spiritcombat" and printed.line.chance and printed.line.damage:
            self.draft.rate(name, printed.line.chance)
            take_detail(self.draft, "Spirit damage", printed.line.damage)
            return
        is_other = is_known(name) and not weapons.is_weapon(name)
        placed = self.key in ARMS or weapons.is_weapon(name) or self.draft.trusting
        if is_other:
            self._doubt(piece, "I can't tell its value.")
        elif not printed or not is_a_name(name) or known_names.runs_together(name):
            self._doubt(piece, f"A weapon is written as in “Broadsword {weapon_text.EXAMPLE}”.")
        elif not (placed or (printed.line.chance and printed.line.damage)):
            self._doubt(
                piece, "It is no weapon that I know. If it is one, put “Weapons:” before it."
            )
        else:
            self.draft.arm(self._with_use(printed, piece), " ".join(piece.split()))

    def _with_use(self, printed: Printed, piece: str) -> Printed:
        """Tell a weapon's use by its heading or its range, where its name and its line say none."""
        line = printed.line
        is_far = weapon_text.FAR.search(piece) and not weapons.is_weapon(line.name)
        use = line.use or weapons.use_under("Missile" if is_far else self.label, line.name)
        first, _ = self.draft.weapons.get(fold(line.name), (None, ""))
        if first and (first.line.use or weapons.use_of(line.name)) is not use:
            line = line.but(name=f"{line.name} ({use})")
        return printed._replace(
            line=line.but(use=line.use if use is weapons.use_of(line.name) else use)
        )

    def _unwrapped(self, entry: _Entry) -> _Entry:
        """Part a name from a line above it that is not the start of it."""
        above, wrapped, name = entry.name.rpartition("\n")
        if wrapped and is_known(name) and not is_known(entry.name):
            self._entry(_Entry(above))
            return entry._replace(name=name)
        return entry._replace(name=" ".join(entry.name.split()))

    def _entry(self, entry: _Entry) -> None:
        name, draft = entry.name, self.draft
        if not entry.value:
            why = "I can't tell its value." if re.search("[0-9]", name) else "It has no value."
            if not is_nothing(name):
                self._doubt(name, why)
            return
        name = self._in_full(name)
        if DETAILS.get(fold(name)) in POINTS or fold(name) == "age":
            take_detail(draft, name, entry.value)
        elif fold(name) in NOT_KEPT and not entry.percent:
            draft.skip(name)
        elif why := _flaw(name, entry) or ("" if draft.trusting else self._misfit(name, entry)):
            self._doubt(entry, why)
        else:
            kind = usual_kind(name) if is_known(name) else self.kind
            name = re.sub(r"(?i) rune$", "", name) if kind is Kind.RUNE else name
            draft.rate(
                name, int(entry.value), kind, None if fold(name) in CATEGORIES else self.category
            )
            if entry.remark and not _FRACTIONS.fullmatch(entry.remark):
                draft.skip(f"{name} {entry.remark}")

    def _in_full(self, name: str) -> str:
        """Write a name as the rules do. Under `Languages`, `Heortling` is `Speak Heortling`."""
        name = known_names.with_speciality(name)
        if (
            self.key in _IMPLIED
            and is_a_name(name)
            and (fold(name) == "tradetalk" or not category_of(name))
        ):
            return _IMPLIED[self.key].format(name)
        return known_names.rune_in(name, among_runes=self.kind is Kind.RUNE) or name

    def _misfit(self, name: str, entry: _Entry) -> str:
        """Say why an entry fits neither the rules nor its heading, if it doesn't."""
        value, is_bare = int(entry.value), not entry.percent
        if (
            fold(name) in map(fold, Category)
            and not standard_name(name)
            and value <= HIGHEST_MODIFIER
        ):
            return "It may be a category's modifier. If it is, give it a sign."
        may_be_a_count = (self.key in ARMS or not self.kind) and weapons.is_weapon(name)
        if is_bare and (value > _HIGHEST_BARE or (may_be_a_count and value <= _HIGHEST_COUNT)):
            return "It has no % sign."
        if is_known(name):
            return ""
        if self.kind is Kind.RUNE and not name.lower().endswith(" rune"):
            return "It is no Rune that I know."
        if is_bare and (self.has_percentages or not self.kind or self.key in (*ARMS, "magic")):
            return "It is nothing that I know, and has no % sign."
        if not (self.kind or self.has_known_skills):
            return "It is nothing that I know. Put “Skills:” or “Passions:” before it."
        return ""


def _flaw(name: str, entry: _Entry) -> str:
    """Say why an entry is not plainly one name and one value, if it isn't."""
    other = re.fullmatch(r"\(([0-9]+) ?%?\)", entry.remark)
    if not is_a_name(name) or known_names.runs_together(name):
        return "I can't tell the name from what is around it."
    if other and int(other[1]) > int(entry.value):
        return "It has more than one number."
    if entry.percent and usual_kind(name) is Kind.CHARACTERISTIC:
        return "A characteristic is no percentage."
    return ""


def _joined(lines: Sequence[Line]) -> str:
    """Join a list's lines, and keep a line break only where an entry may be wrapped."""
    parts: list[str] = []
    has_percentages = any("%" in line.text for line in lines)
    for line in lines:
        above = parts[-1] if parts else ""
        ended = above[-1:] in "0123456789%." or _WEAPON_VALUE.search(above.rpartition(",")[2])
        is_open = above.rfind("(") > above.rfind(")") or re.match(r"[(0-9](?!H|-h)", line.text)
        starts_with_value = _STARTS_WITH_VALUE.match(line.text) and above[-1:].isalpha()
        apart = line.mark or (ended and not is_open) or (starts_with_value and "%" in above[:5])
        # Among percentages, a number on a line of its own may be the page's.
        parts += [
            ";" if apart else "\n",
            line.text + "?" * (has_percentages and line.text.isdigit()),
        ]
    return "".join(parts[1:])


def _plainly(text: str) -> str:
    """Write every entry as a name and then its value."""
    text = _BROKEN_WORD.sub("", text)
    text = _MIRRORED.sub(_unmirrored, text)
    text = _VALUES_OUTSIDE.sub(_unmirrored, text)
    if _STARTS_WITH_VALUE.match(text) and not re.search(r"[0-9%]\.?$", text):
        text = _VALUE_FIRST.sub(r"\2 \1, ", text)
    for pattern, plainly in _RESPELT:
        text = pattern.sub(plainly, text)
    return text


def _unmirrored(found: re.Match[str]) -> str:
    """Rewrite a mirrored pair of Runes, `Truth 70 / 30 Illusion`, with each name first."""
    if standard_name(found["left"]) and standard_name(found["right"]):
        return f"{found['left']} {found['first']}%, {found['right']} {found['second']}%"
    return found[0]


def _pieces(text: str) -> list[str]:
    """Split a list. A comma may also stand in a name, or between a weapon's values."""
    found: list[str] = []
    for run in re.split(r";(?![^()]{0,80}\))|(?<=[0-9%)])\. (?=[A-Z])", text):
        first = len(found)
        for piece in pieces(run):
            last = found[-1] if len(found) > first else ""
            tail = re.split(r" ?[(:]?(?<![^\s(:])[0-9]+(?!H)", piece)[0]
            is_armed = bool(_WEAPON_VALUE.search(last))
            more = weapon_text.is_values(piece) and (is_armed or _WEAPON_VALUE.search(piece))
            more = (
                more
                or (not tail and _WEAPON_VALUE.search(run))
                or (is_armed and piece.startswith("with "))
            )
            unrated = not re.search("[0-9](?!H)", last)
            if last and (more or (unrated and known_names.is_inverted(last, tail))):
                found[-1] += f", {piece}"
            else:
                found.append(piece)
    return found


def _entries(piece: str) -> Iterator[_Entry]:
    """Give each name with its value. What is left over comes with no value."""
    masked = known_names.masked(piece)
    if piece.islower():
        masked = re.sub(r"(?<=[0-9] )[a-z]", "X", masked)
    start = 0
    for found in _VALUE.finditer(masked):
        name = piece[start : found.start()].strip(" \n/.:=–—-").removeprefix("and ")
        remark = re.compile(r"\s?\(x*\)").match(masked, found.end())
        start = remark.end() if remark else found.end()
        yield _Entry(name, found[1], found[2] or "", piece[found.end() : start].strip())
    yield _Entry(piece[start:].strip(" \n/.†‡"))
