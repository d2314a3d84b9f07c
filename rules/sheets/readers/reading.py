"""What a reader found, and how it goes onto a new sheet or an old one."""

from typing import Any

from pydantic import Field

from rules.model import Frozen
from rules.sheets.abilities import Kind, ability_key
from rules.sheets.character import Hero
from rules.sheets.sheet import Sheet

ABILITY_FIELDS = ("characteristics", "runes", "passions", "skills")
"""A sheet's fields, in the order of `Kind`."""


class Reading(Frozen):
    """One character as a file has them. `sheet` holds just what the file gives."""

    name: str
    sheet: Sheet
    hero: Hero = Field(default_factory=Hero)
    parts: dict[str, dict[str, Any]] = Field(default_factory=dict)
    skipped: tuple[str, ...] = ()
    doubt: str = ""
    """What may have been read wrongly."""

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
                where, spelt = known.get(ability_key(name), (kind, name))
                merged[where][spelt] = value
        changed = new.model_dump(exclude={"bonuses"}, exclude_defaults=True)
        given = {field: getattr(new, field) for field in changed}
        given |= zip(ABILITY_FIELDS, merged.values(), strict=True)
        given["saved_rolls"] = old.saved_rolls | new.saved_rolls
        if new.max_rune_points:
            given["rune_points"] = new.rune_points
        given["geases"] = tuple(dict.fromkeys((*old.geases, *new.geases)))
        given["wounds"] = tuple(dict.fromkeys((*old.wounds, *new.wounds)))
        return old.but(**given)


def written(sheet: Sheet, kind: Kind) -> dict[str, int]:
    """The abilities that stand on a sheet, without the Mastery that the rules would give."""
    return sheet.runes if kind is Kind.RUNE else sheet.base(kind)


def differences(old: Sheet, new: Sheet) -> list[str]:
    """Write `Air 80 → 85` for each ability that has changed or is new."""
    before = {ability_key(name): v for kind in Kind for name, v in written(old, kind).items()}
    return [
        f"{name} {value} (new)" if was is None else f"{name} {was} → {value}"
        for kind in Kind
        for name, value in written(new, kind).items()
        if (was := before.get(ability_key(name))) != value
    ]
