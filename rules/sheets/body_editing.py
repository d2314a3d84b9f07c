"""Changing a sheet's weapons and hit locations from what a person typed."""

from rules import names
from rules.errors import Refusal
from rules.sheets import body, location_text, weapon_text
from rules.sheets.sheet import Sheet
from rules.words import listed


def weapon_lines(sheet: Sheet) -> dict[str, str]:
    """Give each weapon's values, as `set_weapon` would take them."""
    return {line.name: weapon_text.write(sheet, line) for line in sheet.weapon_lines()}


def location_lines(sheet: Sheet) -> dict[str, str]:
    """Give each hit location's values, as `set_location` would take them."""
    return {
        each.name: location_text.write(each) for each in sheet.without_spells().body().locations
    }


def set_weapon(sheet: Sheet, name: str, values: str) -> tuple[Sheet, str]:
    """Set a weapon or, given no values, remove it. Return the sheet and the change in words."""
    if not values:
        sheet = weapon_text.without_weapon(sheet, name)
        if sheet.held(name):
            return sheet, f"{name} is as the rules give it, since everybody has one."
        return sheet, f"The weapon {name} is removed. Its skill stays."
    name, values = _at_first_colon(name, values)
    printed = weapon_text.read_values(name, values)
    if printed is None or printed.unread:
        raise Refusal(
            f"I can't read “{printed.unread if printed else values}” for {name}. "
            f"Give each value once, as in “{weapon_text.EXAMPLE}”."
        )
    armed = weapon_text.with_weapon(sheet, printed)
    line = next(each for each in armed.weapons if each.name == printed.line.name)
    learnt = (f". New skill: {n} {v}" for n, v in armed.skills.items() if n not in sheet.skills)
    return armed, f"{name}: {weapon_text.write(armed, line)}{''.join(learnt)}"


def set_location(sheet: Sheet, name: str, values: str) -> tuple[Sheet, str]:
    """Set a hit location or, given no values, remove it. Return the sheet and the change in words.

    A humanoid keeps all seven, so one that is struck out has the rules' values again.
    """
    table = body.whole_table(sheet.locations)
    own = [each for each in table if names.fold(each.name) == names.fold(name)]
    if not values:
        sheet = sheet.but(locations=tuple(each for each in table if each not in own))
        is_back = name in location_lines(sheet)
        return sheet, f"{name} is {'as the rules give it' if is_back else 'removed'}."
    name, values = _at_first_colon(name, values)
    if not (lines := location_text.read_values(name, values)):
        raise Refusal(
            f"I can't read “{values}” for {name}. Write it as in “{location_text.EXAMPLE}”."
        )
    sheet = location_text.with_locations(sheet.but(locations=tuple(table)), lines)
    now = location_lines(sheet)
    news = ". ".join(f"{each.name}: {now[each.name]}" for each in lines)
    gone = [each.name for each in table if each.name not in now and each not in own]
    return sheet, f"{news}. It takes the place of {listed(gone)}." if gone else news


def _at_first_colon(name: str, values: str) -> tuple[str, str]:
    """Part a name from its values again at the first colon, as in `Axe: 50%, SR: 7`."""
    name, _, first = name.partition(":")
    return name.strip(), f"{first} {values}".strip()
