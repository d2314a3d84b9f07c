"""The sections of a sheet's editor: the lines of each, and what changing one does."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from rules import names
from rules.campaign.characters import belongings, editing
from rules.campaign.core import Act, Request
from rules.campaign.herowars import sheets as hero_wars
from rules.campaign.setup.games import OptionalGame
from rules.campaign.sheets import saved_rolls
from rules.campaign.will import runes, traits
from rules.errors import Refusal
from rules.herowars import ratings
from rules.herowars.sheet import MAX_RATINGS, Ratings
from rules.model import Record
from rules.sheets import body_editing, entries, location_text, spells, weapon_text
from rules.sheets.abilities import Kind
from rules.sheets.body import D20
from rules.sheets.character import Character
from rules.sheets.editing import (
    body_values,
    clear_single,
    describe,
    other_values,
    set_ability,
    set_single,
)
from rules.sheets.entries import SpellList
from rules.sheets.possessions import MAX_POSSESSIONS, Possessions
from rules.sheets.readers.reading import written
from rules.sheets.sheet import MAX_ABILITIES, Sheet
from rules.sheets.values import MAX_SAVED_ROLLS
from rules.sheets.weapons import MAX_WEAPONS
from rules.will.oppositions import Rune
from rules.will.runes import Runes
from rules.will.traits import Traits
from rules.words import whole_number

Lines = dict[str, str]


class LineEdit(NamedTuple):
    """A line's name, and its new value or, if the line was deleted, None."""

    name: str
    value: str | None


class OnTheSheet(NamedTuple):
    """Edits that are worked out on the sheet alone, which is then stored once."""

    change: Callable[[Sheet, str, str], tuple[Sheet, str]]
    remove: Callable[[Sheet, str], tuple[Sheet, str]] | None = None

    def apply(self, act: Act, character: Character, edits: Sequence[LineEdit]) -> None:
        sheet, told = character.sheet, list[str]()

        def make(edit: LineEdit) -> None:
            nonlocal sheet
            if edit.value is not None:
                sheet, news = self.change(sheet, edit.name, edit.value)
            else:
                assert self.remove
                sheet, news = self.remove(sheet, edit.name)
            told.append(news)

        _in_any_order(edits, make)
        editing.change(act, character, sheet, *told)


class BySteps(NamedTuple):
    """Edits that are each made by the step of a command, with its own checks."""

    change: Callable[[int, str, str], Request[Any]]
    remove: Callable[[str, int], Request[Any]] | None = None

    def apply(self, act: Act, character: Character, edits: Sequence[LineEdit]) -> None:
        def make(edit: LineEdit) -> None:
            with act.savepoint():
                if edit.value is not None:
                    self.change(character.id, edit.name, edit.value).run(act)
                else:
                    assert self.remove
                    self.remove(edit.name, character.id).run(act)

        _in_any_order(edits, make)


def _in_any_order(edits: Sequence[LineEdit], make: Callable[[LineEdit], None]) -> None:
    """Make the edits. One that is refused is tried again after the others, which may allow it."""
    while edits:
        refused: dict[LineEdit, Refusal] = {}
        for edit in edits:
            try:
                make(edit)
            except Refusal as refusal:
                refused[edit] = refusal
        if len(refused) == len(edits):
            raise refused[edits[0]]
        edits = list(refused)


class SheetSection(NamedTuple):
    """Part of a sheet: its lines, how they are edited, and the record that holds them."""

    title: str
    example: str
    lines: Callable[[Any], Lines]
    edits: OnTheSheet | BySteps
    most_lines: int = MAX_ABILITIES
    record: type[Record] = Character
    game: OptionalGame | None = None
    is_prose: bool = False
    """Whether it is one text, and not a line for each thing."""
    key: Callable[[str], str] = names.fold
    """Gives the same text for every spelling of one line's name."""

    @property
    def has_values(self) -> bool:
        return ":" in self.example


def _abilities(title: str, example: str, kind: Kind) -> SheetSection:
    return SheetSection(
        title,
        example,
        lambda hero: {name: str(value) for name, value in written(hero.sheet, kind).items()},
        OnTheSheet(
            partial(set_ability, kind=kind),
            None if kind is Kind.CHARACTERISTIC else entries.remove_ability,
        ),
    )


def _list(where: SpellList, example: str) -> SheetSection:
    return SheetSection(
        where[0].upper() + where[1:],
        example,
        lambda hero: dict.fromkeys(where.on(hero.sheet), ""),
        OnTheSheet(
            lambda sheet, name, _: entries.add(sheet, where, name),
            lambda sheet, name: entries.remove_listed(sheet, where, name),
        ),
        key=partial(_entry_key, where),
    )


def _entry_key(where: SpellList, entry: str) -> str:
    if where in (SpellList.RUNE_SPELLS, SpellList.SPIRIT_MAGIC):
        entry = spells.written(*spells.split(entry), rune_magic=where is SpellList.RUNE_SPELLS)
    return names.fold(entry)


def _rating_lines(part: Ratings) -> Lines:
    edges = {each.name: f"^{each.edge}" if each.edge else "" for each in part.abilities}
    return {a.name: f"{ratings.written(a.rating)}{edges[a.name]}, {a.kind}" for a in part.abilities}


def _set_rating(who: int, name: str, value: str) -> Request[Any]:
    rating, _, typed = value.partition(",")
    kinds = {each.value: each for each in ratings.RatingKind}
    kind = names.pick(typed, kinds, "kind of rating") if typed.strip() else None
    return hero_wars.set_rating(name, rating, who, kind)


_points = partial(whole_number, least=-99, most=99)


def _set_rune(who: int, name: str, value: str) -> Request[Any]:
    potential, _, factor = map(str.strip, value.partition(","))
    return runes.set_values(name, _points(potential), _points(factor) if factor else None, who)


SECTIONS = (
    _abilities("Characteristics", "POW: 14", Kind.CHARACTERISTIC),
    _abilities("Runes", "Air: 80", Kind.RUNE),
    _abilities("Passions", "Loyalty (my clan): 60", Kind.PASSION),
    _abilities("Skills", "Listen: 45", Kind.SKILL),
    SheetSection(
        "Weapons",
        f"Broadsword: {weapon_text.EXAMPLE}",
        lambda hero: body_editing.weapon_lines(hero.sheet),
        OnTheSheet(body_editing.set_weapon, partial(body_editing.set_weapon, values="")),
        MAX_WEAPONS,
    ),
    SheetSection(
        "Hit points and armour",
        "Worn armour: 3",
        lambda hero: body_values(hero.sheet),
        OnTheSheet(partial(set_single, of_body=True), clear_single),
    ),
    SheetSection(
        "Hit locations",
        f"Head: {location_text.EXAMPLE}",
        lambda hero: body_editing.location_lines(hero.sheet),
        OnTheSheet(body_editing.set_location, partial(body_editing.set_location, values="")),
        len(D20),
    ),
    _list(SpellList.RUNE_SPELLS, "Shield"),
    _list(SpellList.SPIRIT_MAGIC, "Heal 2"),
    _list(SpellList.GEASES, "Never eat eggs"),
    _list(SpellList.WOUNDS, "A limp"),
    SheetSection(
        "Cult, MP and Rune points",
        "Cult: Orlanth",
        lambda hero: other_values(hero.sheet),
        OnTheSheet(partial(set_single, of_body=False), clear_single),
    ),
    SheetSection(
        "Possessions",
        "Cattle: 12",
        lambda part: {name: str(count) for name, count in part.counts.items()},
        BySteps(
            lambda who, name, count: belongings.set_count(name, count, who),
            lambda name, who: belongings.set_count(name, "0", who),
        ),
        MAX_POSSESSIONS,
        Possessions,
    ),
    SheetSection(
        "Description",
        "",
        lambda hero: {hero.sheet.description: ""},
        OnTheSheet(lambda sheet, text, _: describe(sheet, text)),
        is_prose=True,
    ),
    SheetSection(
        "Saved rolls",
        "axe: 1D8+2",
        lambda hero: dict(hero.sheet.saved_rolls),
        BySteps(lambda who, name, dice: saved_rolls.save(name, dice, who), saved_rolls.forget),
        MAX_SAVED_ROLLS,
    ),
    SheetSection(
        "Hero Wars ratings",
        "Brave: 5w, trait",
        _rating_lines,
        BySteps(_set_rating, hero_wars.remove),
        MAX_RATINGS,
        Ratings,
        OptionalGame.HEROWARS,
    ),
    SheetSection(
        "Potentials and factors",
        "Air: 14, 1",
        lambda part: {str(each): f"{part[each].potential}, {part[each].factor}" for each in Rune},
        BySteps(_set_rune),
        record=Runes,
        game=OptionalGame.WILL,
    ),
    SheetSection(
        "Traits",
        "Valorous: 15",
        lambda part: {trait: str(part[trait]) for trait in part.opposites},
        BySteps(lambda who, name, value: traits.set_value(name, _points(value), who)),
        record=Traits,
        game=OptionalGame.WILL,
    ),
)
