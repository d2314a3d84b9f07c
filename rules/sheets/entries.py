"""Adding to a sheet's lists, and striking out one entry of one list."""

from collections import Counter
from collections.abc import Callable
from enum import StrEnum
from functools import partial

from rules import names
from rules.errors import Refusal
from rules.sheets import editing, spells
from rules.sheets.abilities import Kind
from rules.sheets.readers.labels import pieces
from rules.sheets.sheet import Sheet
from rules.words import listed


class SpellList(StrEnum):
    """The lists of names on a sheet."""

    RUNE_SPELLS = "Rune spells"
    SPIRIT_MAGIC = "spirit magic"
    GEASES = "geases"
    WOUNDS = "Wounds and Despair"

    def on(self, sheet: Sheet) -> tuple[str, ...]:
        entries: tuple[str, ...] = getattr(sheet, self.name.lower())
        return entries


def add(sheet: Sheet, where: SpellList, typed: str) -> tuple[Sheet, str]:
    """Add a geas, a Wound or some spells. Return the sheet and the change in words."""
    # A geas or a Wound is a sentence, and may well have a comma in it.
    given = [typed.strip()]
    if where in (SpellList.RUNE_SPELLS, SpellList.SPIRIT_MAGIC):
        rune_magic = where is SpellList.RUNE_SPELLS
        given = [spells.written(*spells.split(e), rune_magic=rune_magic) for e in pieces(typed)]
    had = set(map(names.fold, where.on(sheet)))
    if not (new := {names.fold(each): each for each in given if names.fold(each) not in had}):
        raise Refusal(
            f"The sheet already has {listed(given)}." if given else "Give a spell's name."
        )
    sheet = sheet.but(**{where.name.lower(): (*where.on(sheet), *new.values())})
    return sheet, f"Added to their {where}: {listed(new.values())}"


def remove_listed(sheet: Sheet, where: SpellList, entry: str) -> tuple[Sheet, str]:
    kept = tuple(each for each in where.on(sheet) if each != entry)
    return sheet.but(**{where.name.lower(): kept}), f"{entry} is removed from their {where}."


def remove_ability(sheet: Sheet, name: str) -> tuple[Sheet, str]:
    """Strike out the ability of just this name, and tell what that does to its weapon."""
    if any(bonus.ability == name for bonus in sheet.bonuses):
        raise Refusal(f"A gift adds to {name}. Set it to 0 instead.")
    without = sheet.without(name)
    if name == "Mastery":
        return without, f"Mastery follows POW again, and is {without.value(name)}."
    news, whole = [f"{name} is removed."], sheet.body()
    for line in sheet.weapon_lines():
        if sheet.wielding(line, whole).skill == name:
            if line not in without.weapons:
                without = without.but(weapons=(*without.weapons, line))
            chance = without.wielding(line, whole).chance
            news.append(f"The weapon {line.name} stays, at {chance}%.")
    return without, " ".join(news)


def remove(sheet: Sheet, typed: str) -> tuple[Sheet, str]:
    """Strike out the entry that a person names. A name that two lists have is refused."""
    entries = _entries(sheet)
    if len(same := [e for e in entries if names.fold(e[0]) == names.fold(typed)]) > 1:
        raise names.ambiguous(typed, [f"{name} ({where})" for name, where in same])
    if same:
        return entries[same[0]]()
    return names.pick_whole(typed, removable(sheet), "entry of the sheet")()


def removable(sheet: Sheet) -> dict[str, Callable[[], tuple[Sheet, str]]]:
    """Give each entry's removal by its name, with its list in brackets if another has the name."""
    entries = _entries(sheet)
    times = Counter(names.fold(name) for name, _ in entries)
    return {
        f"{name} ({where})" if times[names.fold(name)] > 1 else name: removal
        for (name, where), removal in entries.items()
    }


def _entries(sheet: Sheet) -> dict[tuple[str, str], Callable[[], tuple[Sheet, str]]]:
    abilities = {Kind.RUNE: sheet.runes, Kind.PASSION: sheet.passions, Kind.SKILL: sheet.skills}
    return {
        **{
            (name, kind): partial(remove_ability, sheet, name)
            for kind, written in abilities.items()
            for name in written
        },
        **{
            (entry, where): partial(remove_listed, sheet, where, entry)
            for where in SpellList
            for entry in where.on(sheet)
        },
        **{
            (name, "value"): partial(editing.clear_single, sheet, name)
            for name in editing.printed_values(sheet)
        },
    }
