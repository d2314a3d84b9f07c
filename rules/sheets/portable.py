"""A character as a file: our own JSON, and rows for a spreadsheet."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, Literal

from pydantic import Field

from rules import names
from rules.errors import Refusal
from rules.files.documents import check_version, reading
from rules.model import Frozen, Name, Record
from rules.sheets import location_text, weapon_text
from rules.sheets.abilities import CHARACTERISTICS, ability_key
from rules.sheets.character import Character, Hero, SheetPart
from rules.sheets.editing import BODY_FIELDS
from rules.sheets.sheet import MAX_ABILITIES, MAX_VALUE, Sheet

VERSION = 1
MAX_BYTES = 500_000
"""The most that one character may take, as JSON without spaces."""

Row = tuple[str | int, ...]

_DETAILS = {
    "Cult": "cult",
    "Cult rank": "cult_rank",
    "Reputation": "reputation",
    **BODY_FIELDS,
    "Maximum MP": "max_mp",
    "Maximum DP": "max_dp",
    "Fetch MP": "fetch_mp",
    "Current MP": "mp",
    "Current DP": "dp",
    "Spirit damage": "spirit_damage",
    "Social damage": "social_damage",
    "Spirit armour": "spirit_armour",
    "Social armour": "social_armour",
    "Lunar": "lunar",
}


class CharacterFile(Frozen):
    """What `/character export` gives and `/character import` takes."""

    format: Literal["godtime-character"]
    version: Literal[1]
    name: Name
    sheet: Sheet
    hero: Hero = Field(default_factory=Hero)
    parts: dict[Name, dict[str, Any]] = Field(default_factory=dict)
    """What each game keeps about the character, by the kind of record."""


def write(character: Character, parts: Iterable[SheetPart]) -> CharacterFile:
    """Write a character as JSON, without what refers to other records."""
    return CharacterFile(
        format="godtime-character",
        version=1,
        name=character.name,
        sheet=character.sheet.without_spells(),
        hero=character.hero.but(congregations={}),
        parts={p.stored_as: p.model_dump(mode="json", exclude={"id"}) for p in parts if p.portable},
    )


def read(document: dict[str, Any]) -> dict[str, Any]:
    """Read a file's name, sheet, hero and parts."""
    if document["format"] == "godtime-campaign":
        raise Refusal("That is a whole campaign. Open it with /campaign import.")
    check_version(document, VERSION)
    with reading("that file"):
        file = CharacterFile.model_validate(document)
    if len(file.model_dump_json()) > MAX_BYTES:
        raise Refusal(f"A character can hold {MAX_BYTES:,} characters of text in all.")
    _check_sheet(file.sheet)
    hero = file.hero.but(congregations={}, points=min(file.hero.points, file.hero.maximum))
    return {
        "name": file.name,
        "sheet": file.sheet.without_spells(),
        "hero": hero,
        "parts": file.parts,
    }


def _check_sheet(sheet: Sheet) -> None:
    """Refuse a sheet that play could not have made, as a file edited by hand may hold."""
    listed = (*sheet.characteristics, *sheet.runes, *sheet.passions, *sheet.skills)
    for key, times in Counter(map(ability_key, listed)).items():
        if times > 1:
            raise Refusal(f"That sheet has “{key}” twice. Remove one of them.")
    for kind, lines in (("weapon", sheet.weapons), ("hit location", sheet.locations)):
        if len({names.fold(each.name) for each in lines}) < len(lines):
            raise Refusal(f"That sheet has a {kind} twice. Give each its own name.")
    if strange := sheet.characteristics.keys() - CHARACTERISTICS:
        raise names.unknown(min(strange), CHARACTERISTICS, "characteristic")
    if len(sheet.bonuses) > MAX_ABILITIES or any(
        not 0 <= bonus.amount <= MAX_VALUE for bonus in sheet.bonuses
    ):
        raise Refusal(f"A sheet can have {MAX_ABILITIES} bonuses, each from 0 to {MAX_VALUE:,}.")


def parts_of(stored: dict[str, dict[str, Any]], character: int) -> list[SheetPart]:
    """Read a file's parts as a character's own."""
    parts = []
    for name, fields in stored.items():
        kind = Record.kinds.get(name)
        if not (kind and issubclass(kind, SheetPart) and kind.portable):
            raise Refusal(f"“{name}” is not a part of a character that a file can bring.")
        with reading(f"the part “{name}”"):
            parts.append(kind.model_validate({**fields, "id": character}))
    return parts


def rows(character: Character) -> Iterator[Row]:
    """Write a sheet's rows. Values are before gifts, so that an import doesn't count them twice.

    What follows from other values is left out, or is written as the rules give it, so that it goes
    on following them after an import.
    """
    sheet, hero = character.sheet.without_spells().but(bonuses=()), character.hero
    yield ("Ability", "Value", "Kind", "With gifts")
    yield ("Name", character.name)
    for name, kind, value in character.sheet.without_spells().abilities():
        follows_pow = name == "Mastery" and name not in sheet.runes
        yield (name, "" if follows_pow else sheet.base(kind)[name], kind, value)
    for label, field in _DETAILS.items():
        if (detail := getattr(sheet, field)) != Sheet.model_fields[field].default:
            yield (label, "yes" if detail is True else detail)
    if sheet.max_rune_points:
        yield ("Rune points", f"{sheet.rune_points} of {sheet.max_rune_points}")
    if hero.maximum:
        yield ("Hero Points", f"{hero.points} of {hero.maximum}")
    yield from ((f"{each} modifier", by) for each, by in sheet.category_modifiers.items())
    for line in sheet.weapons:
        is_base = (
            line.chance is None and sheet.wielding(line, sheet.body()).skill not in sheet.skills
        )
        yield (line.name, weapon_text.write(sheet, line, with_chance=not is_base), "weapon")
    held = {each.name for each in sheet.weapons}
    yield from ((e, weapon_text.PUT_AWAY, "weapon") for e in sheet.put_away if e not in held)
    for location in sheet.body().locations if sheet.locations else ():
        yield (location.name, location_text.write(location), "hit location")
    yield from (("Description", line) for line in sheet.description.splitlines())
    yield from (("Rune spell", spell) for spell in sheet.rune_spells)
    yield from (("Spirit spell", spell) for spell in sheet.spirit_magic)
    yield from (("Geas", geas) for geas in sheet.geases)
    yield from ((name, dice, "saved roll") for name, dice in sheet.saved_rolls.items())
