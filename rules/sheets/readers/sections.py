"""A stat block's lines, gathered under their labels."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from rules.names import fold
from rules.sheets import location_text, spells, weapon_text
from rules.sheets.abilities import Kind, standard_name
from rules.sheets.readers import inline_values, known_names, known_spells, labels
from rules.sheets.readers.inline_values import FACT
from rules.sheets.readers.labels import ANY_LABEL, CATEGORIES, DETAILS, LISTS, pieces
from rules.sheets.readers.markup import Line

RATED = re.compile(rf"(?im)[0-9] ?%|(?<!\S)[0-9]{{1,3}}\.?$|{weapon_text.DIE}")
"""What tells a line of abilities from a line of prose."""
LOCATION = re.compile(
    rf"(?:\(?{location_text.FACES}\)?[ ,:.–—-]*)?{location_text.NAME}"
    r"(?=[ ,:(–—-]*(?:[0-9]|(?:armou?r|ap|hp|d20)\b))",
    re.IGNORECASE,
)

_NOTE = r" ?\([^()]{0,40}\)| [-+−–] ?[0-9]{1,3} ?%?"
_INLINE_LABEL = re.compile(rf"(?<!\S){ANY_LABEL}(?:{_NOTE})? ?:(?! ?[0-9]+ ?%)", re.IGNORECASE)
_HEADED = re.compile(
    rf"([^\W\d_][^:=%()]{{0,79}}?)({_NOTE}| [0-9]{{1,2}}%(?=:))?(?:( ?[:=]| [-–—] )(.*)|$)"
)
_BARE_LIST = re.compile(r"(runes|passions|skills|rune spells|spirit magic) (.*)", re.IGNORECASE)
_BARE_CATEGORY = re.compile(rf"(\w+)({_NOTE}) (.*)")
_OF_A_WEAPON = re.compile(rf"%|(?!1?d20){weapon_text.DIE}", re.IGNORECASE)
_SIGNED = re.compile(r"[-+−–] ?[0-9]{1,3} ?%?(?![\w])|0 ?%")
_VALUE = re.compile(r"[0-9]{1,4} ?%?")
_RATING_IN_BRACKETS = re.compile(r" ?\([3-9][0-9] ?%\)")
_UNFINISHED = re.compile(r"(?:^|[,;/]|\([^()]*|\b(?:and|of|the))\Z")
_FASTEST_MOVE = 15
_MOST_POINTS = 6
_WORDS_IN_A_HEADING = 5


class Matter(Enum):
    """What a section holds."""

    FACTS = auto()
    ABILITIES = auto()
    LOCATIONS = auto()
    SPELLS = auto()
    DETAIL = auto()
    PROSE = auto()
    NOT_KEPT = auto()
    COMPANION = auto()
    UNKNOWN = auto()
    """A section with no label, or with one that is not known."""


@dataclass
class Section:
    """The lines under a label, or under none. `key` is the known label that it means, folded."""

    matter: Matter
    first: Line
    label: str = ""
    key: str = ""
    note: str = ""
    """What stands after the label, in brackets or with a sign."""
    lines: list[Line] = field(default_factory=list)
    apart: bool = False
    """Whether an empty line comes before it."""

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @property
    def whole(self) -> str:
        """The whole section, on one line."""
        return f"{self.label}{': ' * bool(self.label and self.lines)}{self.text}".replace("\n", " ")

    @property
    def inline(self) -> bool:
        """Whether its text starts on the line of its label."""
        return bool(self.lines) and self.first.text.endswith(self.lines[0].text)

    @property
    def unfinished(self) -> bool:
        return bool(_UNFINISHED.search(self.lines[-1].text[-100:] if self.lines else ""))


def sections(lines: Iterable[Line]) -> list[Section]:
    found: list[Section] = []
    cut = [each for line in lines for each in _at_labels(line)]
    apart, interrupted = True, None
    for at, line in enumerate(cut):
        if not line.text:
            apart, interrupted = True, None
            continue
        last = found[-1] if found else None
        following = next((each.text for each in cut[at + 1 : at + 3] if each.text), "")
        if new := _start(line, last, following):
            if new.matter is not Matter.FACTS:
                interrupted = None
            elif last and last.matter is Matter.ABILITIES:
                interrupted = last
        elif last and _goes_on(last, line, apart=apart):
            last.lines.append(line)
        elif interrupted and RATED.search(line.text):
            new = Section(Matter.ABILITIES, line, interrupted.label, interrupted.key, lines=[line])
        else:
            new = Section(Matter.UNKNOWN, line, lines=[line])
        if new:
            new.apart = apart
            found.append(new)
        apart = False
    return found


def _at_labels(line: Line) -> Iterator[Line]:
    """Cut a line before each label that follows a number, a stop or another label's text."""
    text = line.text
    start, colon = 0, text.find(":")
    masked = "" if LOCATION.match(text) else known_names.masked(text)
    for at in (label.start() for label in _INLINE_LABEL.finditer(masked)):
        before = text[start:at]
        if labels.is_companion(before[:200].partition(":")[0]) or _ends_in_a_weapon(before):
            break
        if at > 1 and (0 <= colon < at or text[at - 2] in "0123456789%.,;)|-–—"):
            yield line._replace(text=before.rstrip(" -–—"))
            start, line = at, line._replace(mark="")
    yield line._replace(text=text[start:])


def _ends_in_a_weapon(text: str) -> bool:
    """Whether the labels that follow are a weapon's own, as in `Axe 50% 1D8 SR: 7 HP: 8`."""
    return "%" in text and bool(weapon_text.ANY_DIE.search(text[-60:])) and not FACT.match(text)


def _start(line: Line, last: Section | None, following: str) -> Section | None:
    """Make the section that a line opens, if it opens one."""
    text, among = inline_values.labels_first(line.text), last.matter if last else None
    if last and _is_entry(last, text):
        return None
    if LOCATION.match(text) and not _OF_A_WEAPON.search(text):
        return Section(Matter.LOCATIONS, line, lines=[line])
    if FACT.match(text) and not re.match(r"(?i)armou?r ?:.*[a-z]{3}", text):
        return Section(Matter.FACTS, line, lines=[line._replace(text=text)])
    headed = _HEADED.fullmatch(text)
    if known := (headed and _known(line, headed, last)) or _with_no_colon(line):
        return known
    if last and last.lines and last.unfinished and ":" not in text and not line.is_heading:
        return None
    if headed and _is_heading(line, headed, last, following):
        label = headed[1] + (headed[2] or "")
        matter = Matter.COMPANION if labels.is_companion(label) else Matter.UNKNOWN
        return Section(matter, line, label, lines=_rest(line, headed[4] or ""))
    if len(inline_values.characteristics_in(text)) > 2 and among is not Matter.COMPANION:
        return Section(Matter.FACTS, line, lines=[line])
    return None


def _with_no_colon(line: Line) -> Section | None:
    """Read a list that follows its label at once: `Runes Air 80%`, or `Agility +5% Climb 45%`."""
    if found := _BARE_LIST.fullmatch(line.text):
        return _under(line, found[1], fold(found[1]), "", found[2])
    found = _BARE_CATEGORY.fullmatch(line.text)
    if found and fold(found[1]) in CATEGORIES and _SIGNED.match(found[2].strip(" (")):
        return _under(line, found[1], fold(found[1]), found[2], found[3])
    return None


def _is_entry(last: Section, text: str) -> bool:
    """Whether a line is an entry of the list above it. Strength and Shield are spells too."""
    if last.matter is Matter.SPELLS:
        first = (pieces(text) or [""])[0]
        return known_spells.is_known(first) and (spells.split(first)[1] or 0) < _MOST_POINTS
    if last.matter is Matter.ABILITIES and last.lines and last.unfinished:
        return weapon_text.is_values(text) and bool(_OF_A_WEAPON.search(last.lines[-1].text))
    if not LOCATION.match(text) or _OF_A_WEAPON.search(text):
        return False
    in_armour = DETAILS.get(last.key) == "armour" and not re.search("[0-9]", last.first.text)
    return last.matter is Matter.LOCATIONS or (in_armour and not re.search("[0-9][-–/][0-9]", text))


def _known(line: Line, headed: re.Match[str], last: Section | None) -> Section | None:
    label, note, rest = headed[1].strip(), headed[2] or "", (headed[4] or "").strip()
    key = labels.meant_by(label)
    if fold(label) == "movement" and not (last and LISTS.get(last.key) is Kind.RUNE):
        speed = re.match(r"[0-9]*", rest)
        is_rune = "%" in rest or (speed and int(speed[0][:4] or 0) > _FASTEST_MOVE)
        key = None if is_rune else "move"
    if key is None and fold(label) in CATEGORIES:
        key = fold(CATEGORIES[fold(label)])
    if key is None or (standard_name(label) and _VALUE.match(rest) and key != "move"):
        return None
    if key in LISTS and not note and (signed := _SIGNED.match(rest)):
        note, rest = signed[0], rest[signed.end() :].strip(" :,")
    elif key in LISTS and (_VALUE.fullmatch(rest) or _RATING_IN_BRACKETS.fullmatch(note + rest)):
        return None
    return _under(line, label, key, note, rest)


def _under(line: Line, label: str, key: str, note: str, rest: str) -> Section:
    matter = Matter.DETAIL
    if LISTS.get(key) is Kind.CHARACTERISTIC:
        matter, rest = Matter.FACTS, inline_values.labels_first(rest)
    elif key in LISTS:
        matter = Matter.ABILITIES
    elif key in labels.LOCATIONS:
        matter = Matter.LOCATIONS
    elif key in labels.NOT_KEPT:
        matter = Matter.NOT_KEPT
    elif DETAILS[key] in labels.SPELL_LISTS:
        matter = Matter.SPELLS
    elif DETAILS[key] == "description":
        matter = Matter.PROSE
    return Section(matter, line, label, key, note.strip(" ()"), _rest(line, rest))


def _rest(line: Line, text: str) -> list[Line]:
    return [Line(text.strip(), "", line.indent)] if text.strip() else []


def _is_heading(line: Line, headed: re.Match[str], last: Section | None, following: str) -> bool:
    """Whether a line starts with a label that is not known, and not with an entry."""
    label, rest = headed[1], (headed[4] or "").strip()
    among = last.matter if last else None
    if known_names.is_known(label) or (
        among is Matter.SPELLS and fold(label) in ("common", "special")
    ):
        return False
    if headed[3]:
        in_prose = among in (Matter.PROSE, Matter.NOT_KEPT) and not labels.is_companion(label)
        is_dash = ":" not in headed[3] and not labels.is_companion(label)
        is_entry = _VALUE.match(rest) and not labels.is_companion(label)
        is_label = len(label.split()) <= _WORDS_IN_A_HEADING and not re.search("[0-9]", label)
        return is_label and not (is_dash or is_entry or (in_prose and rest))
    if line.is_heading:
        return not re.search("[0-9]", line.text) or labels.is_companion(line.text)
    if line.mark or len(line.text.split()) > _WORDS_IN_A_HEADING or re.search("[0-9]", line.text):
        return False
    if labels.is_companion(line.text):
        in_prose = among in (Matter.PROSE, Matter.NOT_KEPT)
        return bool(FACT.match(following)) if in_prose else not _VALUE.match(following)
    # In a list it may be the start of a name that is wrapped.
    wrapped = re.split("[0-9]", f"{line.text} {following}")[0]
    is_name = known_names.is_known(wrapped) or _VALUE.match(following) or following.startswith("(")
    return among is Matter.ABILITIES and "," not in line.text and not is_name


def _goes_on(last: Section, line: Line, *, apart: bool) -> bool:
    """Whether a line with no label of its own belongs to the section above."""
    rated = bool(RATED.search(line.text))
    if line.is_heading and not rated:
        return False
    if last.unfinished and (last.label or last.matter is Matter.FACTS):
        return not (last.matter in (Matter.NOT_KEPT, Matter.DETAIL) and _is_abilities(line.text))
    if last.matter is Matter.ABILITIES:
        is_prose = known_names.is_prose(line.text) and not _starts_as_a_list(line.text)
        return not is_prose and (rated or not apart)
    if last.matter is Matter.LOCATIONS:
        return "%" not in line.text and bool(re.search("[0-9]", line.text))
    if last.matter is Matter.PROSE:
        return not _is_abilities(line.text)
    if last.matter is Matter.SPELLS:
        return "%" not in line.text and (not apart or known_spells.is_known(line.text))
    return not apart and _follows_closely(last, line)


def _follows_closely(last: Section, line: Line) -> bool:
    """Whether a line goes on with a section that an empty line would have ended."""
    match last.matter:
        case Matter.NOT_KEPT:
            return not _is_abilities(line.text)
        case Matter.DETAIL if DETAILS[last.key] in ("geases", "armour", "cult"):
            is_wrapped = line.text[:1].islower() or line.text.startswith("(")
            return "%" not in line.text and bool(line.mark or is_wrapped or not last.inline)
        case Matter.UNKNOWN if not last.label:
            return bool(RATED.search(line.text)) == bool(RATED.search(last.lines[-1].text))
    return last.matter in (Matter.COMPANION, Matter.UNKNOWN)


def _is_abilities(text: str) -> bool:
    """Whether a line is plainly a list of abilities, and no sentence that has one in it."""
    return _starts_as_a_list(text) and not known_names.is_prose(text)


def _starts_as_a_list(text: str) -> bool:
    entry = re.match(r"(.{1,80}?):? [0-9]{1,3} ?%", text)
    return bool(entry and known_names.is_known(entry[1]))
