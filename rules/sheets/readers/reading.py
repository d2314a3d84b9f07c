"""What a reader found, and how it goes onto a new sheet or an old one."""

from collections.abc import Mapping
from functools import reduce
from typing import Any

from pydantic import Field

from rules.model import Frozen, Text
from rules.names import fold
from rules.sheets import editing, location_text, spells, spoken, weapon_text
from rules.sheets.abilities import Kind, ability_key
from rules.sheets.character import Hero
from rules.sheets.sheet import Sheet

ABILITY_FIELDS = ("characteristics", "runes", "passions", "skills")
"""A sheet's fields, in the order of `Kind`."""


class Doubt(Frozen):
    """A line that could not be read, or not surely, and why."""

    line: Text
    why: Text


class WrittenRating(Frozen):
    """A Hero Wars rating as a write-up has it: `Proud`, `3w`, under `Personality`."""

    name: str
    rating: str
    heading: str = ""


class Reading(Frozen):
    """One character as a file has them. `sheet` holds just what the file gives."""

    name: str
    sheet: Sheet
    hero: Hero = Field(default_factory=Hero)
    parts: dict[str, dict[str, Any]] = Field(default_factory=dict)
    ratings: tuple[WrittenRating, ...] = ()
    usual: tuple[str, ...] = ()
    """The sheet's fields that the file prints just as the rules give them."""
    skipped: tuple[str, ...] = ()
    """What was understood, and has no place on a sheet."""
    doubts: tuple[Doubt, ...] = ()
    doubt: str = ""
    """What may be wrong with the file as a whole."""

    def new_sheet(self) -> Sheet:
        """Make a sheet, without gifts. A file with no characteristics gets the usual ones."""
        usual = Sheet().characteristics
        return self.sheet.but(bonuses=(), characteristics=self.sheet.characteristics or usual)

    def onto(self, old: Sheet) -> Sheet:
        """Update `old` with what the file gives. Its gifts stay, and whatever the file lacks."""
        new, merged = self.sheet, {kind: dict(written(old, kind)) for kind in Kind}
        known = {ability_key(name): (kind, name) for kind in Kind for name in merged[kind]}
        for kind in Kind:
            for name, value in written(new, kind).items():
                said = spoken.same(name, written(old, kind))
                where, spelt = known.get(ability_key(name), (kind, said[0] if said else name))
                merged[where][spelt] = value
        changed = new.model_dump(exclude={"bonuses"}, exclude_defaults=True)
        given = {field: getattr(new, field) for field in changed}
        given |= zip(ABILITY_FIELDS, merged.values(), strict=True)
        for field in ("saved_rolls", "category_modifiers", "skill_categories", "other_names"):
            given[field] = getattr(old, field) | getattr(new, field)
        given["weapons"] = tuple({fold(e.name): e for e in (*old.weapons, *new.weapons)}.values())
        given["locations"], given["put_away"] = old.locations, old.put_away
        given |= {field: getattr(Sheet(), field) for field in self.usual}
        if new.max_rune_points:
            given["rune_points"] = new.rune_points
        given["geases"] = tuple(dict.fromkeys((*old.geases, *new.geases)))
        given["wounds"] = tuple(dict.fromkeys((*old.wounds, *new.wounds)))
        sheet = reduce(weapon_text.without_weapon, new.put_away, old.but(**given))
        return location_text.with_locations(sheet, new.locations)

    def added_to(self, old: Sheet) -> Sheet:
        """Update `old` from a few lines, whose spells and description join its own."""
        new = self.sheet
        joined: dict[str, object] = {
            field: tuple(
                {fold(spells.split(e)[0]): e for e in (*had, *getattr(new, field))}.values()
            )
            for field, had in (("rune_spells", old.rune_spells), ("spirit_magic", old.spirit_magic))
        }
        description = f"{old.description}\n{new.description}".strip()
        return self.onto(old).but(**joined, description=description)


def written(sheet: Sheet, kind: Kind) -> dict[str, int]:
    """Give the abilities that stand on a sheet, without the Mastery that the rules would give."""
    return sheet.runes if kind is Kind.RUNE else sheet.base(kind)


def differences(old: Sheet, new: Sheet) -> list[str]:
    """Write `Air 80 → 85` for each value that has changed or is new."""
    before = _values(old)
    changed = ((name, value) for name, value in _values(new).items() if before.get(name) != value)
    return [
        f"{name[1]} {before[name]} → {value}"
        if name in before
        else f"{name[1]} {value}".strip() + " (new)"
        for name, value in changed
    ]


def _values(sheet: Sheet) -> dict[tuple[str, str], object]:
    """Give a sheet's values by list and name, as a skill and a weapon may share a name."""
    lists: dict[str, Mapping[str, object]] = {kind: written(sheet, kind) for kind in Kind}
    lists |= {
        "weapon": {each.name: f"({weapon_text.write(sheet, each)})" for each in sheet.weapons},
        "location": {
            each.name: f"({location_text.write(each)})"
            for each in (sheet.body().locations if sheet.locations else ())
        },
        "spell": dict.fromkeys((*sheet.rune_spells, *sheet.spirit_magic), ""),
        "other": editing.printed_values(sheet),
    }
    return {(kind, name): value for kind, each in lists.items() for name, value in each.items()}
