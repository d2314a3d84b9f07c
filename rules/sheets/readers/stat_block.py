"""A stat block, as typed or as pasted from a book."""

import re
from itertools import takewhile

from rules.errors import Refusal
from rules.model import NAME_LIMIT
from rules.sheets import location_text, weapon_text
from rules.sheets.readers import (
    companions,
    cults,
    inline_values,
    known_names,
    labelled_values,
    labels,
    possession_lists,
    spell_lists,
    tables,
    write_up,
)
from rules.sheets.readers.ability_lists import AbilityList
from rules.sheets.readers.draft import SheetDraft
from rules.sheets.readers.finishing import finish
from rules.sheets.readers.markup import Line, plain_lines
from rules.sheets.readers.reading import Reading
from rules.sheets.readers.sections import LOCATION, RATED, Matter, Section, sections

MAX_LENGTH = 60_000

_AFTER_A_NAME = re.compile(r", | [-–—] | \| (?=[^|0-9]*$)| ?\(|(?<=\w{3})\.(?: |$)|; ")
_NUMBERED = re.compile(r"(?<!age )(?<!aged )(?<!born )\b[0-9]{1,3}\b", re.IGNORECASE)
_SURELY_RATED = re.compile(rf"[0-9] ?%|{weapon_text.DIE}", re.IGNORECASE)
_LOCATION_NAME = re.compile(location_text.NAME, re.IGNORECASE)
_WORDS_IN_A_NAME = 8
_INTRODUCING_LINES = 3
_SHORT_LINE = 60
"""The longest line that is surely whole. A longer may be wrapped within a god's name."""


def read(text: str) -> Reading:
    if len(text) > MAX_LENGTH:
        raise Refusal(f"A stat block can be at most {MAX_LENGTH:,} characters long.")
    draft = SheetDraft()
    lines = _after_name(draft, plain_lines(text))
    draft.introduction = _introduction(lines)
    take(draft, lines)
    if draft.empty:
        raise Refusal(
            "I found no abilities in that. A stat block has a name, then lines such as "
            "“STR 12 CON 10 POW 15” and “Runes: Air 80%, Earth 40%”."
        )
    return finish(draft)


def take(draft: SheetDraft, lines: list[Line], *, in_ratings: bool = False) -> None:
    """Read some lines of a stat block after its name. `in_ratings` says that 17 is a rating."""
    lines = _with_ranks_labelled(list(tables.written_out(lines)))
    if write_up.is_one(lines) or (in_ratings and not any("%" in line.text for line in lines)):
        write_up.read(draft, lines)
        return
    own, others = companions.set_aside(sections(lines))
    for section in own:
        _take(draft, section)
    for heading, *rest in others:
        why = f"It seems to be about another being: {heading.label or heading.text}"[:120]
        if rest or RATED.search(heading.text) or inline_values.characteristics_in(heading.text):
            for section in (heading, *rest):
                whose = f"{heading.label or 'Companion'}: " * (section is not heading)
                draft.doubt(whose + section.whole if section.lines else "", f"{why}.")
        else:
            draft.skip(heading.whole)


def _with_ranks_labelled(lines: list[Line]) -> list[Line]:
    """Label the strike ranks on the line of their heading, or on up to two below it."""
    done, at = list[Line](), 0
    while at < len(lines):
        taken = 1
        if inline_values.RANKS_HEADING.fullmatch(lines[at].text):
            taken += len(list(takewhile(_is_ranks, lines[at + 1 : at + 3])))
        text = " ".join(line.text for line in lines[at : at + taken])
        done.append(lines[at]._replace(text=inline_values.ranks_labelled(text)))
        at += taken
    return done


def _is_ranks(line: Line) -> bool:
    return bool(inline_values.RANKS_ALONE.fullmatch(line.text))


def _introduction(lines: list[Line]) -> str:
    """Find the words that give a rank and a cult, in one of the short lines just under the name."""
    under = takewhile(lambda line: not re.search("[:%]", line.text), lines)
    texts = [line.text for line in under if line.text][:_INTRODUCING_LINES]
    short = takewhile(
        lambda text: len(text) <= _SHORT_LINE and not inline_values.FACT.match(text), texts
    )
    return next(filter(None, map(cults.introduced_in, short)), "")


def _after_name(draft: SheetDraft, lines: list[Line]) -> list[Line]:
    """Take the name from the first line, unless that is something else, and give the rest."""
    at = next((at for at, line in enumerate(lines) if line.text), None)
    if at is None:
        return []
    text, rest = lines[at].text.strip("| "), lines[at + 1 :]
    if labelled := re.match(r"(?i)name ?: ?", text):
        text = text[labelled.end() :]
    label = re.split(r"[:=(|\t]| [-–—] ", text)[0].strip()
    if not labelled and (labels.meant_by(label) or tables.is_labels(text) or LOCATION.match(text)):
        return lines
    if fact := inline_values.FACT.search(text):
        text, rest = text[: fact.start()].rstrip(" ,;:.–—-"), [Line(text[fact.start() :]), *rest]
    name = _AFTER_A_NAME.split(text)[0].strip(" :")
    is_rated = re.search("[0-9]", name) and known_names.is_known(name.rstrip("0123456789"))
    if is_rated or re.search(r"[0-9] ?%|[:|\t]", name) or write_up.MASTERY.search(name):
        return lines
    if len(name.split()) > _WORDS_IN_A_NAME or len(name) > NAME_LIMIT:
        return lines
    draft.name = name
    if labelled and name:
        draft.call(name)
    more = text[len(name) :].strip(" ,;:.|()–—-")
    draft.has_epithet = bool(more)
    return [Line(more), Line(""), *rest]


def _take(draft: SheetDraft, section: Section) -> None:
    label, text = section.label, section.text
    in_ratings = write_up.MASTERY.search(text) and not _SURELY_RATED.search(text)
    if in_ratings and section.matter in (Matter.ABILITIES, Matter.UNKNOWN):
        write_up.read(draft, section.lines, label)
        return
    match section.matter:
        case Matter.FACTS:
            AbilityList(draft).read([Line(inline_values.take(draft, text))])
        case Matter.ABILITIES:
            draft.modify(section.key, section.note)
            AbilityList(draft, label, section.key).read(section.lines)
        case Matter.LOCATIONS:
            take_locations(draft, [line.text for line in section.lines])
        case Matter.SPELLS:
            spell_lists.read(draft, label, section.key, section.lines, inline=section.inline)
        case Matter.DETAIL:
            _detail(draft, section)
        case Matter.PROSE:
            draft.describe(_paragraphs(section))
        case Matter.NOT_KEPT if section.key in labels.OWNED:
            possession_lists.take(draft, label, _as_a_list(section))
        case Matter.NOT_KEPT:
            draft.skip(label)
        case _:
            _unknown(draft, section)


def _as_a_list(section: Section) -> str:
    """Join a section's lines with semicolons, except where one is wrapped."""
    text = ""
    for line in section.lines:
        is_wrapped = not line.mark and (line.text[0].islower() or line.text[0] == "(")
        text += f" {line.text}" if is_wrapped or text.endswith(",") else f"; {line.text}"
    return text.lstrip("; ")


def _detail(draft: SheetDraft, section: Section) -> None:
    field, text = labels.DETAILS[section.key], _as_a_list(section)
    if field == "geases" and len(section.lines) > 1:
        for geas in text.split("; "):
            labelled_values.take(draft, "Geas", geas)
    elif text:
        noted = section.note and field == "rune_points"
        labelled_values.take(
            draft, section.key, f"{text} ({section.note})" if noted else text, section.label
        )


def take_locations(draft: SheetDraft, lines: list[str]) -> None:
    entries = []
    for line in lines:
        pattern = _LOCATION_NAME if line[:1].isalpha() else LOCATION
        starts = [each.start() for each in pattern.finditer(line)][1:]
        cuts = zip([0, *starts], [*starts, len(line)], strict=True)
        entries += [line[start:end].strip(" ,;") for start, end in cuts]
    pairs = [re.search(r"\b([0-9]+)/([0-9]+)$", each) for each in entries]
    # If every pair is of one number twice, they are hit points now and when whole.
    whole = len(pairs) > 2 and all(pair and pair[1] == pair[2] for pair in pairs)
    for entry in entries:
        draft.locate(location_text.read(f"{entry} HP" if whole else entry), entry)


def _paragraphs(section: Section) -> str:
    return "".join(f"{chr(10) if line.mark else ' '}{line.text}" for line in section.lines).strip()


def _unknown(draft: SheetDraft, section: Section) -> None:
    """Take unlabelled text as abilities if it has their shape, and else as prose or a doubt."""
    text = section.text
    if len(inline_values.characteristics_in(text)) > 1:
        AbilityList(draft).read([Line(inline_values.take(draft, text))])
    elif known_names.is_prose(text) and _SURELY_RATED.search(text):
        draft.doubt(section.whole, "It is a sentence with a value in it.")
    elif _SURELY_RATED.search(text) or _starts_with_ability(text):
        AbilityList(draft, section.label).read(section.lines)
    elif not text:
        draft.skip(section.label)
    elif (
        section.label
        or known_names.is_known(text.partition(":")[0])
        or len(_NUMBERED.findall(text)) > draft.empty
    ):
        draft.doubt(section.whole, "I can't tell what it is.")
    else:
        draft.describe(_paragraphs(section))


def _starts_with_ability(text: str) -> bool:
    entry = re.match(r"(.{1,80}?)[ :.–-]+\(?[0-9]", text)
    return bool(entry and known_names.is_known(entry[1]) and not known_names.is_prose(text))
