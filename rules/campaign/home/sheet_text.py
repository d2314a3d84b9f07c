"""Editing a sheet as text, a section at a time. Only the lines that were changed apply."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

from rules import names
from rules.campaign.characters import editing, lookup
from rules.campaign.characters.editing import SpellList
from rules.campaign.core import Act, Form, Notice, Offer, Request, TextBox, View, action, query
from rules.campaign.herowars import sheets as hero_wars
from rules.campaign.setup.games import OptionalGame, plays
from rules.campaign.sheets import saved_rolls
from rules.campaign.will import runes, traits
from rules.errors import NotAllowed, NotFound, Refusal
from rules.herowars import ratings
from rules.herowars.sheet import Ratings
from rules.model import Record
from rules.sheets import body_editing, location_text, weapon_text
from rules.sheets.abilities import CHARACTERISTICS, Kind
from rules.sheets.character import Character
from rules.sheets.editing import body_values, other_values
from rules.sheets.readers.reading import written
from rules.sheets.sheet import DESCRIPTION_LIMIT, Vital
from rules.will.oppositions import Rune
from rules.will.runes import Runes
from rules.will.traits import Traits

R = TypeVar("R", bound=Record)
Lines = dict[str, str]

_SHOWN_CHARACTERS = 3_000
_BOX_CHARACTERS = 4_000
_ALWAYS = (*CHARACTERISTICS, *Vital)
"""The lines that a sheet can't be without, so that deleting one changes nothing."""
_LINE = re.compile(r"(.*\S)\s*:\s*(.+)|(.*?\S)\s+([-+−]?[0-9].*)")


class SheetSection(NamedTuple):
    """Part of a sheet: the record that holds it, its lines, and the steps that change one."""

    title: str
    example: str
    record: type[Record]
    lines: Callable[[Any], Lines]
    change: Callable[[int, str, str], Request[Any]]
    remove: Callable[[str, int], Request[Any]] | None = editing.remove
    game: OptionalGame | None = None
    is_prose: bool = False
    """Whether it is one text, and not a line for each thing."""

    @property
    def has_values(self) -> bool:
        return ":" in self.example


def _abilities(title: str, example: str, kind: Kind) -> SheetSection:
    return SheetSection(
        title,
        example,
        Character,
        lambda hero: {name: str(value) for name, value in written(hero.sheet, kind).items()},
        lambda who, name, value: editing.set_value(name, value, who, kind),
    )


def _list(where: SpellList, example: str) -> SheetSection:
    return SheetSection(
        where[0].upper() + where[1:],
        example,
        Character,
        lambda hero: dict.fromkeys(getattr(hero.sheet, where.name.lower()), ""),
        lambda who, name, _: editing.add_to_list(where, name, who),
    )


def _rating_lines(part: Ratings) -> Lines:
    edges = {each.name: f"^{each.edge}" if each.edge else "" for each in part.abilities}
    return {a.name: f"{ratings.written(a.rating)}{edges[a.name]}, {a.kind}" for a in part.abilities}


def _set_rating(who: int, name: str, value: str) -> Request[Any]:
    rating, _, typed = value.partition(",")
    kinds = {each.value: each for each in ratings.RatingKind}
    kind = names.pick(typed, kinds, "kind of rating") if typed.strip() else None
    return hero_wars.set_rating(name, rating, who, kind)


def _whole(text: str) -> int:
    if not re.fullmatch(r"[-−]?[0-9]{1,2}", text.strip()):
        raise Refusal(f"“{text.strip()}” is not a whole number of one or two digits.")
    return int(text.replace("−", "-"))


def _set_rune(who: int, name: str, value: str) -> Request[Any]:
    potential, _, factor = value.partition(",")
    return runes.set_values(name, _whole(potential), _whole(factor) if factor else None, who)


SECTIONS = (
    _abilities("Characteristics", "POW: 14", Kind.CHARACTERISTIC),
    _abilities("Runes", "Air: 80", Kind.RUNE),
    _abilities("Passions", "Loyalty (my clan): 60", Kind.PASSION),
    _abilities("Skills", "Listen: 45", Kind.SKILL),
    SheetSection(
        "Weapons",
        f"Broadsword: {weapon_text.EXAMPLE}",
        Character,
        lambda hero: body_editing.weapon_lines(hero.sheet),
        lambda who, name, values: editing.set_weapon(name, values, who),
        lambda name, who: editing.set_weapon(name, "", who),
    ),
    SheetSection(
        "Hit points and armour",
        "Worn armour: 3",
        Character,
        lambda hero: body_values(hero.sheet),
        lambda who, name, value: editing.set_value(name, value, who),
        editing.by_the_rules,
    ),
    SheetSection(
        "Hit locations",
        f"Head: {location_text.EXAMPLE}",
        Character,
        lambda hero: body_editing.location_lines(hero.sheet),
        lambda who, name, values: editing.set_location(name, values, who),
        lambda name, who: editing.set_location(name, "", who),
    ),
    _list(SpellList.RUNE_SPELLS, "Shield"),
    _list(SpellList.SPIRIT_MAGIC, "Heal 2"),
    _list(SpellList.GEASES, "Never eat eggs"),
    _list(SpellList.WOUNDS, "A limp"),
    SheetSection(
        "Cult, MP and Rune points",
        "Cult: Orlanth",
        Character,
        lambda hero: other_values(hero.sheet),
        lambda who, name, value: editing.set_value(name, value, who),
    ),
    SheetSection(
        "Description",
        "",
        Character,
        lambda hero: {hero.sheet.description: ""},
        lambda who, text, _: editing.describe(text, who),
        is_prose=True,
    ),
    SheetSection(
        "Saved rolls",
        "axe: 1D8+2",
        Character,
        lambda hero: dict(hero.sheet.saved_rolls),
        lambda who, name, dice: saved_rolls.save(name, dice, who),
        saved_rolls.forget,
    ),
    SheetSection(
        "Hero Wars ratings",
        "Brave: 5w, trait",
        Ratings,
        _rating_lines,
        _set_rating,
        hero_wars.remove,
        OptionalGame.HEROWARS,
    ),
    SheetSection(
        "Potentials and factors",
        "Air: 14, 1",
        Runes,
        lambda part: {str(each): f"{part[each].potential}, {part[each].factor}" for each in Rune},
        _set_rune,
        None,
        OptionalGame.WILL,
    ),
    SheetSection(
        "Traits",
        "Valorous: 15",
        Traits,
        lambda part: {trait: str(part[trait]) for trait in part.opposites},
        lambda who, name, value: traits.set_value(name, _whole(value), who),
        None,
        OptionalGame.WILL,
    ),
)
_BY_KEY = {names.key(each.title): each for each in SECTIONS}


def _as_it_was(act: Act, kind: type[R], character: int, entry: int | None) -> R:
    """Load a record as it is or, given an entry of the journal, as it was after that."""
    later = act.journal.first_change_after(entry, kind.stored_as, character) if entry else None
    if later and later.before:
        return kind.model_validate_json(later.before)
    return (None if later else act.find(kind, character)) or kind(id=character)


def _is_hidden(act: Act, section: SheetSection, character: int) -> bool:
    return bool(getattr(act.find(section.record, character), "hidden", False))


def _parts(
    act: Act, section: SheetSection, character: int, entry: int | None = None
) -> list[Lines]:
    """Split a section's lines into as many parts as it takes for each to fit in a box."""
    if _is_hidden(act, section, character) and not act.is_gm:
        raise NotAllowed("The GM keeps that part of the sheet hidden.")
    parts: list[Lines] = [{}]
    for name, value in section.lines(_as_it_was(act, section.record, character, entry)).items():
        if len(_written(parts[-1] | {name: value})) > _SHOWN_CHARACTERS:
            parts.append({})
        parts[-1][name] = value
    return parts


def _written(lines: Lines) -> str:
    return "\n".join(f"{name}: {value}" if value else name for name, value in lines.items())


@query("sheet.sections")
def sections(act: Act, who: lookup.Who = None) -> View:
    character, offers = lookup.editable(act, who), []
    for key, section in _BY_KEY.items():
        in_use = not section.game or plays(act, section.game)
        if in_use and (act.is_gm or not _is_hidden(act, section, character.id)):
            for part in range(len(_parts(act, section, character.id))):
                label = f"{section.title}, part {part + 1}" if part else section.title
                offers.append(Offer.of(label, open_section(character.id, key, part)))
    lines = ["Pick a part of the sheet. It opens as text, with a line for each thing."]
    again = sections(character.id)
    return Notice(f"Edit {character.name}", lines, private=True, offers=offers, again=again)


@query("sheet.open")
def open_section(act: Act, who: int, key: str, part: int) -> View:
    character, section = lookup.editable(act, who), _BY_KEY[key]
    shown = _part(_parts(act, section, character.id), part)
    about = f"One to a line, as in “{section.example}”."
    about += " Delete a line to remove it." if section.remove else ""
    about, limit = ("", DESCRIPTION_LIMIT) if section.is_prose else (about, _BOX_CHARACTERS)
    box = TextBox(section.title, "", _written(shown), limit, about=about, required=False)
    submit = save_section(who, key, part, act.journal.next_number() - 1)
    return Form(Offer.of(character.name, submit), [box])


def _part(parts: list[Lines], number: int) -> Lines:
    if number >= len(parts):
        raise NotFound("The sheet has changed since then. Click Edit on it again.")
    return parts[number]


@action("sheet.save")
def save_section(
    act: Act, who: int, key: str, part: int, opened: int, text: str = ""
) -> View | None:
    """Apply what differs from the text as it was `opened`, so that later changes stay."""
    character, section = lookup.editable(act, who), _BY_KEY[key]
    shown = _part(_parts(act, section, who, opened), part)
    if not (changes := list(_changes(section, who, shown, text))):
        return Notice("Nothing is changed", private=True)
    hidden = _is_hidden(act, section, who)
    lookup.card_about(act, character, f"{character.name}'s sheet", hidden=hidden)
    _apply(act, changes)
    act.edit(offers=())
    act.offer("Show the sheet", editing.show(who))
    return None


def fill(act: Act, character: int, title: str, text: str) -> None:
    """Write some lines into a section of a new sheet."""
    _apply(act, list(_changes(_BY_KEY[names.key(title)], character, {}, text)))


def _changes(section: SheetSection, who: int, shown: Lines, text: str) -> Iterator[Request[Any]]:
    if section.is_prose:
        if text.strip() != _written(shown):
            yield section.change(who, text.strip(), "")
        return
    typed: dict[str, tuple[str, str]] = {}
    for line in filter(None, map(str.strip, text.splitlines())):
        name, value = _read(section, line)
        if typed.setdefault(names.fold(name), (name, value))[1] != value:
            raise Refusal(f"{name} is there twice, with different values. Keep one line.")
    was = {names.fold(name): " ".join(value.split()) for name, value in shown.items()}
    if section.remove:
        gone = (name for name in shown if names.fold(name) not in typed)
        yield from (section.remove(name, who) for name in gone if name not in _ALWAYS)
    for key, (name, value) in typed.items():
        if was.get(key) != value:
            yield section.change(who, name, value)


def _read(section: SheetSection, line: str) -> tuple[str, str]:
    if not section.has_values:
        return line, ""
    if not (found := _LINE.fullmatch(line)):
        raise Refusal(f"“{line}” needs a name and a value, as in “{section.example}”.")
    return found[1] or found[3], " ".join((found[2] or found[4]).split())


def _apply(act: Act, changes: list[Request[Any]]) -> None:
    """Make the changes. One that is refused is tried again after the others, which may allow it."""
    with act.on_one_card():
        while changes:
            refused: list[tuple[Request[Any], Refusal]] = []
            for change in changes:
                try:
                    with act.savepoint():
                        change.run(act)
                except Refusal as refusal:
                    refused.append((change, refusal))
            if len(refused) == len(changes):
                raise refused[0][1]
            changes = [change for change, _ in refused]
