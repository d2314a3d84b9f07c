"""Changing one value of a sheet from what a person typed."""

import re

from rules import names
from rules.dice import parse
from rules.errors import Refusal
from rules.sheets.abilities import (
    CHARACTERISTICS,
    RUNES,
    Kind,
    ability_key,
    is_well_known,
    standard_name,
    standard_skill,
    usual_kind,
)
from rules.sheets.sheet import MAX_VALUE, Sheet, Vital

_NUMBERS = {
    "Maximum MP": "max_mp",
    "Maximum DP": "max_dp",
    "Fetch MP": "fetch_mp",
    "Rune points": "rune_points",
    "Maximum Rune points": "max_rune_points",
    "Spirit armour": "spirit_armour",
    "Social armour": "social_armour",
}
_FORMULAS = {"Spirit damage": "spirit_damage", "Social damage": "social_damage"}
_VITALS = {
    "MP": Vital.MP,
    "Magic Points": Vital.MP,
    "DP": Vital.DP,
    "Determination Points": Vital.DP,
}
_FIELDS = {**_NUMBERS, **_FORMULAS, "Cult": "cult", "Lunar": "lunar"}
_SPELT = {names.fold(name): name for name in (*_VITALS, *_FIELDS)}
_SET_ELSEWHERE = {
    "heropoint": "Hero Points are not an ability. The GM gives them with /hero set.",
    "worshipper": "Worshippers are not an ability. The GM gives them with /hero worshippers.",
}
_LISTS = ("rune_spells", "spirit_magic", "geases", "wounds")
_NUMBER = re.compile(r"\s*([-+−–]?)\s*([0-9]{1,9})\s*%?\s*")


def set_value(sheet: Sheet, what: str, value: str, kind: Kind | None = None) -> tuple[Sheet, str]:
    """The sheet with `what` set to a value, or moved by `+5` or `-5`, and the change in words.

    With a `kind`, a name is taken as typed even if it is near another.
    """
    if kind is None and (name := _SPELT.get(names.fold(what))):
        return _set_derived(sheet, name, value)
    _check_kind(what, kind)
    if kind is None:
        try:
            what = _meant(sheet, what)
        except Refusal as doubt:
            raise Refusal(f"{doubt} To add it as a new ability, give its kind too.") from doubt
    known = sheet.exactly(what)
    old = sheet.base(known.kind)[known.name] if known else sheet.rating(what).value
    new = _number(value, old)
    sheet = sheet.with_ability(what, new, kind)
    now = sheet.ability(what)
    gifts = f", and {now.value} with gifts" if now.value != new else ""
    if known is None:
        return sheet, f"New {now.kind}: {now.name} {new}"
    moved = "" if now.kind is known.kind else f". It is now a {now.kind}"
    return sheet, f"{now.name} {old} → {new}{gifts}{moved}"


def _meant(sheet: Sheet, typed: str) -> str:
    """Find the ability to overwrite, by its whole name. What is near a name is no new one."""
    if sheet.exactly(typed) or standard_name(typed):
        return typed
    on_sheet = [ability.name for ability in sheet.abilities()]
    general = [n for n in on_sheet if ability_key(n.partition("(")[0]) == ability_key(typed)]
    if len(general) == 1:
        return general[0]
    if is_well_known(typed) and not general:
        return standard.name if (standard := standard_skill(typed, 0)) else typed
    initial = typed.strip()[:1].upper()
    # Three letters are near too many words, so their first must be right: Bow is not POW.
    slips = [n for n in names.near(typed, on_sheet) if n not in CHARACTERISTICS or n[0] == initial]
    if close := general or names.matching(typed, on_sheet) or slips:
        raise names.unknown(typed, close, "ability")
    if not names.fold(typed) or names.fold(typed).removesuffix("%")[-1:].isdigit():
        raise Refusal(
            f"No ability is called “{typed}”. Give just its name, and the number as “value”."
        )
    return typed


def _check_kind(what: str, kind: Kind | None) -> None:
    standard = standard_name(what)
    if refusal := _SET_ELSEWHERE.get(names.fold(what).removesuffix("s")):
        raise Refusal(refusal)
    if kind is Kind.CHARACTERISTIC and standard not in CHARACTERISTICS:
        raise names.unknown(what, CHARACTERISTICS, "characteristic")
    if (standard in CHARACTERISTICS or standard == "Mastery") and kind not in (
        None,
        usual_kind(what),
    ):
        raise Refusal(f"{standard} is always a {usual_kind(what)}. Leave out its kind.")


def _set_derived(sheet: Sheet, name: str, value: str) -> tuple[Sheet, str]:
    if vital := _VITALS.get(name):
        old, most = sheet.current(vital), sheet.maximum(vital)
        if (points := _number(value, old)) > most:
            raise Refusal(f"{vital} can be at most {most}. Set “Maximum {vital}” first.")
        return sheet.with_current(vital, points), f"{vital} {old} → {points}"
    new: object
    if name in _NUMBERS:
        new = _number(value, _in_force(sheet, name))
    elif name in _FORMULAS:
        new = str(parse(value))
    elif name == "Lunar":
        new = names.pick(value, {"yes": True, "no": False}, "answer")
    else:
        new = value.strip()
    sheet = sheet.but(**{_FIELDS[name]: new})
    if name == "Rune points":
        sheet = sheet.but(max_rune_points=max(sheet.rune_points, sheet.max_rune_points))
    sheet = sheet.but(rune_points=min(sheet.rune_points, sheet.max_rune_points))
    return sheet, f"{name}: {('yes' if new else 'no') if name == 'Lunar' else new}"


def _in_force(sheet: Sheet, name: str) -> int:
    written: int | None = getattr(sheet, _NUMBERS[name])
    if written is None:
        return sheet.value("POW" if name == "Maximum MP" else "CHA")
    return written


def _number(value: str, old: int) -> int:
    found = _NUMBER.fullmatch(value)
    if not found:
        raise Refusal(f"“{value}” is not a whole number. Write 65, or +5 or -5 to move the value.")
    sign, amount = found[1], int(found[2])
    new = amount if not sign else old + amount if sign == "+" else old - amount
    if not 0 <= new <= MAX_VALUE:
        raise Refusal(f"That would make it {new:,}. A value runs from 0 to {MAX_VALUE:,}.")
    return new


def remove(sheet: Sheet, what: str) -> tuple[Sheet, str]:
    """Strike out an ability, a spell or a geas, or let the rules give a derived value again."""
    name = names.pick_whole(what, {each: each for each in removable(sheet)}, "entry of the sheet")
    if name in _FIELDS:
        default = Sheet.model_fields[_FIELDS[name]].default
        return sheet.but(**{_FIELDS[name]: default}), f"{name} is back to its default."
    if sheet.exactly(name):
        if any(bonus.ability == name for bonus in sheet.bonuses):
            raise Refusal(f"A gift adds to {name}. Set it to 0 instead.")
        return sheet.without(name), f"{name} is removed."
    lists = {field: tuple(e for e in getattr(sheet, field) if e != name) for field in _LISTS}
    return sheet.but(**lists), f"{name} is removed."


def other_values(sheet: Sheet) -> dict[str, str]:
    """Give what a sheet holds besides abilities and lists, as `set_value` would take it."""
    written = {name: getattr(sheet, field) for name, field in _FIELDS.items()}
    values = {
        name: "yes" if value is True else str(value) for name, value in written.items() if value
    }
    return values | {str(vital): str(sheet.current(vital)) for vital in Vital}


def settable(sheet: Sheet) -> list[str]:
    return [*(ability.name for ability in sheet.abilities()), "MP", "DP", *_FIELDS, *RUNES]


def removable(sheet: Sheet) -> list[str]:
    overridden = [name for name, field in _FIELDS.items() if getattr(sheet, field)]
    listed = [entry for field in _LISTS for entry in getattr(sheet, field)]
    return [*sheet.runes, *sheet.passions, *sheet.skills, *listed, *overridden]
