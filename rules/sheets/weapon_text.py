"""A weapon as a line of text: `Broadsword 65%, 1D8+1+1D4, SR 7, 12 HP, slashing`."""

import re
from typing import Any, NamedTuple

from pydantic import ValidationError

from rules.errors import Refusal
from rules.names import fold
from rules.sheets import spoken, weapons
from rules.sheets.body import NO_BONUS
from rules.sheets.sheet import MAX_ABILITIES, Sheet
from rules.sheets.weapons import DamageType, Use, WeaponLine

EXAMPLE = "65%, 1D8+1+DB, SR 7, 12 HP, slashing"
PUT_AWAY = "put away"
"""What a spreadsheet has in the place of a struck-out weapon's values."""

DIE = r"(?<![^\W_])[0-9]{0,3}d[0-9]{1,3}(?!\w)"
ANY_DIE = re.compile(DIE, re.IGNORECASE)
FAR = re.compile(
    r"\b(?:(?:range|rng):? ?[1-9][0-9]{1,2} ?m?|(?<![.,])[1-9][0-9]{1,2} ?m)\b", re.IGNORECASE
)
"""A range that only a missile has."""
_BONUS = r"(?:(?:½|1/2|half) ?)?(?:db|dmg bonus|damage bonus)\b(?: ?/ ?2)?"
DAMAGE = (
    rf"{DIE}(?: ?\+ ?(?:{DIE}(?:/2)?|{_BONUS}|[0-9]{{1,3}}(?![\w%/]))"
    rf"| ?[-−–] ?{DIE}(?:/2)?|[-−–][0-9]{{1,3}}(?![\w%/])){{0,12}}"
)
_TYPES = {"imp": DamageType.IMPALING, "sla": DamageType.SLASHING, "cru": DamageType.CRUSHING}
_TYPES["cut"] = DamageType.SLASHING
_HIT_POINTS = r"(?:hp|hit points|pts|ap)\b\.?"
_RATE = r"(?:[s1-9]|1/[1-9])/m?r\b"
_VALUES = {
    "skill": r"(?<=, )with [^,]{1,80}$",
    "damage": (
        rf"(?:(?:damage|dmg|dam|for)\b[.:]? ?)?{DAMAGE}(?: (?:damage|dmg)\b(?![.:]? ?[0-9]))?"
    ),
    "strike_rank": r"(?:sr|strike rank)[.:]? ?[0-9]{1,2}(?![\w%/])",
    "hit_points": (
        rf"{_HIT_POINTS}:? ?(?:[0-9]{{1,3}}/)?[0-9]{{1,3}}(?![\w%])"
        rf"|(?:[0-9]{{1,3}}/)?[0-9]{{1,3}} ?{_HIT_POINTS}"
    ),
    "chance": r"(?:(?:attack|att|skill|chance)\b[.:]? ?)?[0-9]{1,3} ?%",
    "unkept": (
        rf"\([0-9]+ ?/ ?[0-9]+\)|(?:range|rng|enc|length)\b:? ?[0-9][0-9./]* ?m?\b"
        rf"|[0-9][0-9.]* ?m\b|(?:(?:sr|rate):? )?{_RATE}"
    ),
    "type": r"(?:type:? )?(?:impal(?:es?|ing)|(?:slash|crush)(?:ing)?|cut[ -]\S+[ -]thrust)\b",
    "use": r"(?:melee|thrown|shot)\b",
}
_VALUE = re.compile(
    "(?<![^\\W_])(?:" + "|".join(f"(?P<{name}>{each})" for name, each in _VALUES.items()) + ")",
    re.IGNORECASE,
)
_NAME = re.compile(
    r"(?:\b[12][- ]?h(?:and(?:ed)?)?\b|\((?:[12]H|[^()0-9])*\)|#[0-9]\b"
    r"|(?!\b(?:sr|hp|damage|dmg|strike rank|d(?=[0-9]))(?![a-z]))[^0-9(:%])+",
    re.IGNORECASE,
)
_BARE_CHANCE = re.compile(rf"^[\s:]*([0-9]{{2,3}})(?=,? {DIE}|\s*$)", re.IGNORECASE)
_TERM = re.compile(r"[+−]?[^+−]+")
_FILLING = " \n,;:.()[]|–—-"
_HIGHEST_RANK = 12


class Printed(NamedTuple):
    """A line as it was read. Its damage still has any damage bonus in it."""

    line: WeaponLine
    names_bonus: bool = False
    """Whether it had `+DB` in the place of the bonus's dice."""
    unread: str = ""


def is_values(text: str) -> bool:
    """Whether a text is just more about the weapon before it, as `damage 1D8` is."""
    return "%" not in text and not _VALUE.sub("", text).strip(_FILLING)


def read(text: str) -> Printed | None:
    """Read a name, then values in any order. None if it has no name, or a value twice."""
    text = " ".join(text.split())
    if not (named := _NAME.match(text)):
        return None
    name, rest = re.sub(r" (?:at|for)$", "", named[0].strip(" ,.†‡–—-")), text[named.end() :]
    if (bare := _BARE_CHANCE.match(rest)) and "%" not in rest and int(bare[1]) > _HIGHEST_RANK:
        rest = f"{bare[1]}%{rest[bare.end() :]}"
    values: dict[str, Any] = {}
    for found in _VALUE.finditer(rest):
        field = str(found.lastgroup)
        if field in values:
            return None
        if field != "unkept":
            values[field] = _value(field, found[0])
    damage, names_bonus = re.subn(rf"(?i) ?\+ ?{_BONUS}", "", values.get("damage", ""))
    try:
        line = WeaponLine.model_validate(values | {"name": name, "damage": damage or None})
    except (ValidationError, Refusal):
        return None
    return Printed(line, bool(names_bonus), " ".join(_VALUE.sub(" ", rest).split()).strip(_FILLING))


def read_values(name: str, values: str) -> Printed | None:
    """Read the values of a weapon whose name stands apart, and may be anything."""
    printed = read(f"Weapon: {values}")
    return printed and printed._replace(line=printed.line.but(name=name.strip()))


def _value(field: str, text: str) -> object:
    match field:
        case "skill":
            return text[len("with ") :]
        case "damage":
            return re.findall(DAMAGE, text, re.IGNORECASE)[0]
        case "type":
            return _TYPES.get(fold(text.split(":")[-1]).removeprefix("type")[:3])
        case "use":
            return fold(text) if fold(text) in tuple(Use) else None
    return int(re.findall("[0-9]+", text)[-1])


def write(sheet: Sheet, line: WeaponLine, *, with_chance: bool = True) -> str:
    """Write a weapon's values as they are before gifts, so that `read` takes them back."""
    sheet = sheet.without_spells().but(bonuses=())
    weapon = sheet.wielding(line, sheet.body())
    values = (
        f"{weapon.chance}%" if with_chance else "",
        weapon.full_damage,
        f"SR {weapon.strike_rank}",
        f"{weapon.hit_points} HP" if weapon.hit_points else "",
        weapon.type,
        weapon.use if line.use or weapon.use is not Use.MELEE else "",
        f"with {line.skill}" if line.skill else "",
    )
    return ", ".join(filter(None, values))


def with_weapon(sheet: Sheet, printed: Printed) -> Sheet:
    """Put a weapon on a sheet, in the place of any of its name, and tie it to its skill."""
    line = _apart_from_bonus(printed, sheet.without_spells().but(bonuses=()).body().damage_bonus)
    skill = _skill_for(line, sheet)
    related = spoken.alike(weapons.plain_name(line.name), sheet.skills)
    if skill is None and line.chance is not None and not (related or sheet.exactly(line.name)):
        skill = line.skill or line.name
        sheet = sheet.but(skills={**sheet.skills, skill: line.chance})
    line = without_the_usual(sheet, line.but(skill=None if skill == line.name else skill))
    kept = {fold(each.name): each for each in sheet.weapons} | {fold(line.name): line}
    taken_up = spoken.alike(line.name, sheet.put_away)
    put_away = tuple(name for name in sheet.put_away if name not in taken_up)
    return sheet.but(weapons=tuple(kept.values()), put_away=put_away)


def without_weapon(sheet: Sheet, name: str) -> Sheet:
    """Strike a weapon out, so that its skill doesn't bring it back. A fist can't be put away."""
    own = [each for each in sheet.weapons if fold(each.name) == fold(name)]
    whole = sheet.body()
    gone = [name, *(sheet.wielding(each, whole).skill for each in own)]
    sheet = sheet.but(weapons=tuple(each for each in sheet.weapons if each not in own))
    used = {sheet.wielding(each, whole).skill for each in sheet.weapons} - {name}
    gone = [each for each in gone if each not in used and not spoken.same(each, ["Fist"])]
    return sheet.but(put_away=tuple(dict.fromkeys((*sheet.put_away, *gone)))[-MAX_ABILITIES:])


def bonus_in(line: WeaponLine) -> str | None:
    """Find the damage bonus in a melee weapon's sum, for a sheet with no other sign of one."""
    found = re.search(r"(?:\+(1D4|[0-9]+D6)|(−1D4))$", line.damage or "")
    in_melee = (line.use or weapons.use_of(line.name)) is Use.MELEE
    return found[1] or found[2] if found and in_melee else None


def _apart_from_bonus(printed: Printed, bonus: str) -> WeaponLine:
    """Take the damage bonus out of a printed weapon's damage, which leaves the weapon's own."""
    line = printed.line
    use = line.use or weapons.use_of(line.name)
    if line.damage is None or printed.names_bonus or bonus == NO_BONUS or use is Use.SHOT:
        return line
    spellings = [bonus if bonus.startswith("−") else f"+{bonus}"]
    if use is Use.THROWN:
        halved = re.sub("(?<=D)[0-9]+$", lambda sides: str(int(sides[0]) // 2), spellings[0])
        spellings = [f"{spellings[0]}/2", halved]
    first, *terms = _TERM.findall(line.damage)
    for at in reversed(range(len(terms))):
        if terms[at] in spellings:
            return line.but(damage="".join([first, *terms[:at], *terms[at + 1 :]]))
    return line.but(adds_bonus=False)


def _skill_for(line: WeaponLine, sheet: Sheet) -> str | None:
    """Find the one skill that is called as the weapon is, or with a word more or less."""
    if len(alike := spoken.alike(line.skill or line.name, sheet.skills)) == 1:
        return alike[0]
    use, said = line.use or weapons.use_of(line.name), spoken.words(weapons.plain_name(line.name))
    fitting = [
        name
        for name in sheet.skills
        if weapons.is_weapon(name) and weapons.use_of(name) is use
        if not (own := spoken.words(weapons.plain_name(name))) | said >= spoken.HANDS
        if own - spoken.HANDS <= said or said - spoken.HANDS <= own
    ]
    return fitting[0] if len(fitting) == 1 and not line.skill else None


def without_the_usual(sheet: Sheet, line: WeaponLine) -> WeaponLine:
    """Leave out what the rules would give anyway, so that it goes on following the sheet."""
    if line.use is weapons.use_of(line.name):
        line = line.but(use=None)
    bare = WeaponLine(name=line.name, skill=line.skill, use=line.use)
    sheet = sheet.without_spells().but(bonuses=())
    usual = sheet.wielding(bare, sheet.body())
    fields = ("chance", "damage", "type", "strike_rank", "hit_points")
    return line.but(
        **{each: None for each in fields if getattr(line, each) == getattr(usual, each)}
    )
