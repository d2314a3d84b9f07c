"""Lays out character sheets and the roster."""

from collections.abc import Iterable

from bot.cards import Field, Layout, Line, bar, bold, italic, joined, mention, render
from rules.campaign.characters.editing import RosterView, SheetView
from rules.campaign.core import NOTHING_MORE, Emphasis, Offer, View, command_form
from rules.campaign.sheet_editor import sheet_text
from rules.campaign.sheets import corrections
from rules.sheets.abilities import CHARACTERISTICS, Ability, Kind
from rules.sheets.body import NO_BONUS, Location
from rules.sheets.character import Character, Status
from rules.sheets.sheet import Sheet, Vital
from rules.sheets.weapons import Weapon
from rules.words import count, signed


@render.register
def _sheet(view: SheetView) -> Layout:
    character, sheet = view.character, view.character.sheet
    stats = [f"{n} {sheet.value(n)}" for n in CHARACTERISTICS if n in sheet.characteristics]
    magic = {
        "Rune points": sheet.max_rune_points and f"{sheet.rune_points} of {sheet.max_rune_points}",
        "Rune spells": ", ".join(sheet.rune_spells),
        "Spirit magic": ", ".join(sheet.spirit_magic),
    }
    lines: list[Line] = [
        joined(_player(character, view), sheet.cult or "", sheet.cult_rank or "", by=" · "),
        # Two rows, so that a phone never parts a characteristic from its value.
        *(bold(" · ".join(row)) for row in (stats[:4], stats[4:]) if row),
        *(f"{vital} {bar(sheet.current(vital), sheet.maximum(vital))}" for vital in Vital),
        f"Hero Points {character.hero.points} of {character.hero.maximum}",
        f"Spirit damage {sheet.damage(Vital.MP)}",
        f"Social damage {sheet.damage(Vital.DP)}",
    ]
    if sheet.reputation:
        lines.append(f"Reputation {sheet.reputation}")
    modifiers = ", ".join(f"{each} {signed(by)}" for each, by in sheet.category_modifiers.items())
    if (spirit_armour := sheet.armour(Vital.MP)) or sheet.social_armour:
        lines.append(f"Spirit armour {spirit_armour} · Social armour {sheet.social_armour}")
    fields = [
        Field("Runes", _rated(sheet.abilities(Kind.RUNE))),
        Field("Passions", _rated(sheet.abilities(Kind.PASSION))),
        Field("Skills", _rated(sorted(sheet.abilities(Kind.SKILL)))),
        Field("Added to skills that are not listed", [modifiers]),
        Field("Weapons", [_weapon(each) for each in sheet.arms() if sheet.lists(each.name)]),
        Field("Body", _body(sheet)),
        Field("Magic", [f"{label}: {text}" for label, text in magic.items() if text]),
        Field("Geases", sheet.geases),
        Field("Wounds and Despair", sheet.wounds),
        Field("Saved rolls", [f"{name}: {dice}" for name, dice in sheet.saved_rolls.items()]),
        *(Field(heading, part) for heading, part in view.parts.items()),
        Field("Description", sheet.description.splitlines()),
    ]
    offers = [
        Offer.of(
            "Roll", command_form("roll", NOTHING_MORE, character=character.name), Emphasis.MAIN
        ),
        Offer.of("Edit", sheet_text.sections(character.id)),
    ]
    if corrections.Unread.heading in view.parts:
        offers.append(Offer.of("Correct the import", corrections.open_lines(character.id)))
    return Layout(
        character.name, lines, fields, offers=offers * (character.status is Status.ACTIVE)
    )


def _weapon(weapon: Weapon) -> str:
    hit_points = f"{weapon.hit_points} HP" if weapon.hit_points else ""
    values = (weapon.full_damage or "no damage given", f"SR {weapon.strike_rank}", hit_points)
    return f"{weapon.name} {weapon.chance}: {', '.join(filter(None, values))}"


def _body(sheet: Sheet) -> list[str]:
    """Write the lines about a character's body: none for a spirit."""
    if not (sheet.has("hit_points") or sheet.locations):
        return []
    body = sheet.body()
    bonus = "none" if body.damage_bonus == NO_BONUS else f"+{body.damage_bonus}".replace("+−", "−")
    rows = (
        {
            "hit_points": count(body.hit_points, "hit point"),
            "healing_rate": f"Healing rate {body.healing_rate}",
        },
        {
            "damage_bonus": f"Damage bonus {bonus}",
            "dex_rank": f"DEX rank {body.dex_rank}",
            "siz_rank": f"SIZ rank {body.siz_rank}",
        },
    )
    known = (" · ".join(text for field, text in row.items() if sheet.has(field)) for row in rows)
    return [*filter(None, known), *map(_location, body.locations)]


def _location(location: Location) -> str:
    points = f"{location.hit_points} HP" if location.hit_points else ""
    armour = f"armour {location.armour}" if location.armour else ""
    values = ", ".join(filter(None, (points, armour)))
    return f"{location.name} ({location.faces}){': ' * bool(values)}{values}"


def _rated(abilities: Iterable[Ability]) -> list[str]:
    return [", ".join(f"{each.name} {each.value}" for each in abilities)]


def _player(character: Character, view: View) -> Line:
    unowned = view.if_gm("run by the GM", "run by Godtime")
    who = mention(character.owner) if character.owner else unowned
    return joined(
        who, italic(character.status) if character.status is not Status.ACTIVE else "", by=", "
    )


@render.register
def _roster(view: RosterView) -> Layout:
    lines: list[Line] = [
        joined(bold(each.name), ": ", _player(each, view)) for each in view.characters
    ]
    return Layout("Characters", lines or ["None yet. Use /character import or /character create."])
