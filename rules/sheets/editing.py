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
from rules.sheets.body import MAX_POINTS, NO_BONUS
from rules.sheets.sheet import MAX_VALUE, CultRank, Sheet, Vital
from rules.sheets.skills import Category
from rules.words import signed, whole_number

BODY_FIELDS = {
    "Hit points": "hit_points",
    "Healing rate": "healing_rate",
    "Damage bonus": "damage_bonus",
    "DEX rank": "dex_rank",
    "SIZ rank": "siz_rank",
    "Natural armour": "natural_armour",
    "Worn armour": "worn_armour",
}
"""What a body's values are called in an edit and in a CSV file, each with its field."""
_MODIFIERS = {f"{each} modifier": each for each in Category}
_NUMBERS = {
    "Maximum MP": "max_mp",
    "Maximum DP": "max_dp",
    "Fetch MP": "fetch_mp",
    "Rune points": "rune_points",
    "Maximum Rune points": "max_rune_points",
    "Spirit armour": "spirit_armour",
    "Social armour": "social_armour",
    "Reputation": "reputation",
}
_FORMULAS = {"Spirit damage": "spirit_damage", "Social damage": "social_damage"}
_VITALS = {
    "MP": Vital.MP,
    "Magic Points": Vital.MP,
    "DP": Vital.DP,
    "Determination Points": Vital.DP,
}
_OTHERS = {**_NUMBERS, **_FORMULAS, "Cult": "cult", "Cult rank": "cult_rank", "Lunar": "lunar"}
_FIELDS = _OTHERS | BODY_FIELDS
_SPELT = {names.fold(name): name for name in (*_VITALS, *_FIELDS, *_MODIFIERS)}
_SPELT |= {key.replace("armour", "armor"): name for key, name in _SPELT.items()}
_SET_ELSEWHERE = {"heropoint": ("Hero Points", "set"), "worshipper": ("Worshippers", "worshippers")}
_NUMBER = re.compile(r"\s*([-+−–]?)\s*([0-9]{1,9})\s*%?\s*")


def set_value(sheet: Sheet, what: str, value: str, kind: Kind | None = None) -> tuple[Sheet, str]:
    """Set `what` to a value, or move it by `+5`. Return the sheet and the change in words.

    With a `kind`, a name is taken as typed even if it is near another.
    """
    if kind is None and (name := _SPELT.get(names.fold(what))) and not sheet.exactly(what):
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
    now = sheet.exactly(what) or sheet.ability(what)
    gifts = f", and {now.value} with gifts" if now.value != new else ""
    if known is None:
        return sheet, f"New {now.kind}: {now.name} {new}"
    moved = "" if now.kind is known.kind else f". It is now a {now.kind}"
    return sheet, f"{now.name} {old} → {new}{gifts}{moved}"


def set_ability(sheet: Sheet, name: str, value: str, kind: Kind) -> tuple[Sheet, str]:
    """Set or move an ability of one kind. Return the sheet and the change in words."""
    known = sheet.exactly(name)
    actual = known.kind if known else usual_kind(name) if standard_name(name) else kind
    if actual is not kind:
        called = known.name if known else standard_name(name)
        raise Refusal(f"“{name}” means the {actual} {called}. Change it in that part of the sheet.")
    if known and names.fold(known.name) != names.fold(name):
        raise Refusal(f"“{name}” is another name for {known.name}. Keep one line.")
    if not known and ability_key(name) == "reputation":
        raise Refusal("Reputation is changed with the cult, MP and Rune points.")
    return set_value(sheet, name, value, kind)


def set_single(sheet: Sheet, typed: str, value: str, *, of_body: bool) -> tuple[Sheet, str]:
    """Set one of the `body_values`, or else one of the `other_values`, and nothing else."""
    own = [name for name in _SPELT.values() if (name in BODY_FIELDS) == of_body]
    if (name := _SPELT.get(names.fold(typed))) not in own:
        raise names.unknown(typed, dict.fromkeys(own), "value in this part of the sheet")
    return _set_derived(sheet, str(name), value)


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
    if elsewhere := _SET_ELSEWHERE.get(names.fold(what).removesuffix("s")):
        name, command = elsewhere
        raise Refusal(
            f"{name} are not an ability.",
            if_gm=f"The GM gives them with /hero {command}.",
            no_gm="They come only from play.",
        )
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
    if category := _MODIFIERS.get(name):
        by = whole_number(value, -MAX_POINTS, MAX_POINTS)
        kept = {each: m for each, m in (sheet.category_modifiers | {category: by}).items() if m}
        return sheet.but(category_modifiers=kept), f"{name}: {signed(by)}"
    new = _read(sheet, name, value)
    sheet, also = _with_field(sheet, name, new)
    return sheet, f"{name}: {('yes' if new else 'no') if name == 'Lunar' else new}{also}"


def _with_field(sheet: Sheet, name: str, value: object) -> tuple[Sheet, str]:
    """Set a single value. Rune points stay within their maximum, and the words tell of that."""
    sheet = sheet.but(**{_FIELDS[name]: value})
    left, most = sheet.rune_points, sheet.max_rune_points
    if left <= most:
        return sheet, ""
    if name == "Rune points":
        return sheet.but(max_rune_points=left), f". Maximum Rune points: {left}"
    return sheet.but(rune_points=most), f". Rune points: {most}"


def _read(sheet: Sheet, name: str, value: str) -> object:
    if name == "Damage bonus" and names.fold(value) == "none":
        return NO_BONUS
    if name in (*_FORMULAS, "Damage bonus"):
        return str(parse(value))
    if name in BODY_FIELDS:
        return _number(value, int(body_values(sheet).get(name, 0)))
    if name in _NUMBERS:
        return _number(value, _in_force(sheet, name))
    if name == "Cult rank":
        return names.pick(value, {each.value: each for each in CultRank}, "rank")
    if name == "Lunar":
        return names.pick(value, {"yes": True, "no": False}, "answer")
    return value.strip()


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


def clear_single(sheet: Sheet, name: str) -> tuple[Sheet, str]:
    """Strike out a single value, so that the rules give it again if they can."""
    if vital := _VITALS.get(name):
        return sheet, f"{vital} stays at {sheet.current(vital)}: every sheet has it."
    if name in _MODIFIERS:
        return _set_derived(sheet, name, "0")[0], f"{name} is removed."
    sheet, also = _with_field(sheet, name, Sheet.model_fields[_FIELDS[name]].default)
    by_the_rules = body_values(sheet) | {
        "Maximum MP": str(sheet.value("POW")),
        "Maximum DP": str(sheet.value("CHA")),
        "Spirit damage": sheet.damage(Vital.MP),
        "Social damage": sheet.damage(Vital.DP),
    }
    if name in by_the_rules:
        return sheet, f"{name}: {by_the_rules[name]}, by the rules."
    return sheet, f"{name} is removed{also}."


def describe(sheet: Sheet, text: str) -> tuple[Sheet, str]:
    return sheet.but(description=text), f"The description is {'rewritten' if text else 'removed'}."


def other_values(sheet: Sheet) -> dict[str, str]:
    """Give what a sheet holds besides abilities and lists, as `set_value` would take it."""
    values = {
        name: value for name, value in printed_values(sheet).items() if name not in BODY_FIELDS
    }
    return values | {str(vital): str(sheet.current(vital)) for vital in Vital}


def body_values(sheet: Sheet) -> dict[str, str]:
    """Give hit points and the like as they are in force, whether printed or by the rules."""
    in_force = sheet.without_spells().body()._asdict()
    return {
        name: str(in_force.get(field, getattr(sheet, field)))
        for name, field in BODY_FIELDS.items()
        if sheet.has(field)
    }


def printed_values(sheet: Sheet) -> dict[str, str]:
    """Give each single value that the sheet has of its own."""
    own = (
        (name, getattr(sheet, field), Sheet.model_fields[field]) for name, field in _FIELDS.items()
    )
    values = {name: "yes" if v is True else str(v) for name, v, field in own if v != field.default}
    return values | {
        f"{each} modifier": signed(by) for each, by in sheet.category_modifiers.items()
    }


def settable(sheet: Sheet) -> list[str]:
    return [
        *(ability.name for ability in sheet.abilities()),
        "MP",
        "DP",
        *_FIELDS,
        *_MODIFIERS,
        *RUNES,
    ]
