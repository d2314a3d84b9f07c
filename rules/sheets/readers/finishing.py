"""From a draft to a reading: whatever can be settled only once all of a sheet is there."""

from rules.errors import Refusal
from rules.files.documents import reading
from rules.model import NAME_LIMIT
from rules.names import fold
from rules.sheets import location_text, weapon_text, weapons
from rules.sheets.readers import armour, cults
from rules.sheets.readers.draft import SheetDraft
from rules.sheets.readers.reading import ABILITY_FIELDS, Doubt, Reading
from rules.sheets.sheet import Sheet
from rules.sheets.values import DESCRIPTION_LIMIT, Vital
from rules.sheets.weapons import Use
from rules.words import count, listed

_SKIPS_LISTED = 40
_DOUBTS_LISTED = 100
_NO_BONUS_PRINTED = (
    "I kept it with no damage bonus, as printed. If it has one, add +DB to its dice."
)


def finish(draft: SheetDraft) -> Reading:
    if len(draft.name) > NAME_LIMIT:
        raise Refusal(f"The name “{draft.name[:40]}…” is over {NAME_LIMIT} characters long.")
    _describe(draft)
    _put_on_armour(draft)
    fields = {
        **dict(zip(ABILITY_FIELDS, draft.abilities.values(), strict=True)),
        **{field: tuple(dict.fromkeys(entries)) for field, entries in draft.lists.items()},
        "saved_rolls": draft.saved_rolls,
        "category_modifiers": {each: by for each, by in draft.modifiers.items() if by},
        "skill_categories": draft.categories,
        "other_names": draft.other_names,
        "put_away": tuple(draft.put_away),
    }
    with reading(draft.name or "that sheet"):
        sheet = _with_body(draft, Sheet.model_validate(fields | draft.details))
        sheet = Sheet.model_validate_json(sheet.model_dump_json(warnings=False))
    usual: tuple[str, ...] = ()
    if not draft.own:
        if gaps := listed(map(str, location_text.gaps(sheet))):
            draft.doubt("Hit locations:", f"None has {gaps} on a D20. Add the rest, a line each.")
        sheet, usual = _without_the_usual(sheet)
        usual += ("locations",) if draft.locations and not sheet.locations else ()
    skipped = list(draft.skipped)
    if more := skipped[_SKIPS_LISTED:]:
        skipped[_SKIPS_LISTED:] = [f"and {len(more):,} more"]
    doubts = [Doubt(line=line, why=why) for line, why in draft.doubts.items()]
    if unlisted := len(doubts[_DOUBTS_LISTED:]):
        skipped.append(count(unlisted, "more doubtful line"))
    owned = draft.possessions
    return Reading(
        name=draft.name,
        sheet=sheet,
        hero=draft.hero,
        parts={owned.stored_as: {"counts": owned.counts}} if owned.counts else {},
        ratings=tuple(draft.ratings.values()),
        usual=usual,
        skipped=tuple(skipped),
        doubts=tuple(doubts[:_DOUBTS_LISTED]),
    )


def _describe(draft: SheetDraft) -> None:
    text = "\n".join(draft.description)
    if len(text) > DESCRIPTION_LIMIT:
        draft.skip(f"description past {DESCRIPTION_LIMIT:,} characters")
    draft.details["description"] = text[:DESCRIPTION_LIMIT].rstrip()
    below = cults.introduced_in(text.partition("\n")[2]) if draft.has_epithet else None
    if words := draft.introduction or cults.introduced_in(text) or below:
        cult = str(draft.details.setdefault("cult", cults.without_rank(words)[:NAME_LIMIT]))
        if cult.partition(" ")[0] in words:
            draft.details.setdefault("cult_rank", cults.rank_in(words))


def _put_on_armour(draft: SheetDraft) -> None:
    """Apply armour given in words, unless a table of hit locations has summed it up."""
    if not (text := ", ".join(draft.armour)):
        return
    found, table = armour.read(text), draft.locations
    if table and all(each.armour is not None for each in table) and (table[2:] or not found):
        draft.skip("the pieces of armour")
    elif found:
        draft.details.setdefault("natural_armour", found.natural)
        draft.details.setdefault("worn_armour", found.worn)
        draft.locations = found.over(table)
    else:
        draft.doubt(f"Armour: {text}", "Give its points, as in “3” or “head 4, chest 5, arms 2”.")


def _with_body(draft: SheetDraft, sheet: Sheet) -> Sheet:
    """Add the hit locations and the weapons, whose sums depend on the rest of the sheet."""
    if not (draft.own or sheet.has("damage_bonus")):
        bonuses = (weapon_text.bonus_in(each.line) for each, _ in draft.weapons.values())
        sheet = sheet.but(damage_bonus=next(filter(None, bonuses), None))
    so_far = Reading(name="", sheet=sheet)
    bare = so_far.onto(draft.own) if draft.own else so_far.new_sheet()
    whole = before = location_text.with_locations(bare, draft.locations)
    for printed, text in draft.weapons.values():
        whole = weapon_text.with_weapon(whole, printed)
        line = next(each for each in whole.weapons if each.name == printed.line.name)
        is_as_in_the_table = line.damage is None and weapons.row_for(line.name)
        in_melee = (line.use or weapons.use_of(line.name)) is Use.MELEE
        if is_as_in_the_table and in_melee and not (line.adds_bonus or draft.trusting):
            draft.doubt(f"Weapons: {text}", _NO_BONUS_PRINTED)
    # Locations without the rest of a body may be for a sheet whose own gives other hit points.
    is_whole = not draft.own and (sheet.characteristics or sheet.hit_points)
    return sheet.but(
        skills=sheet.skills | {n: v for n, v in whole.skills.items() if n not in before.skills},
        weapons=tuple(each for each in whole.weapons if fold(each.name) in draft.weapons),
        locations=before.locations if is_whole else tuple(draft.locations),
    )


def _without_the_usual(sheet: Sheet) -> tuple[Sheet, tuple[str, ...]]:
    """Drop each printed value that the rules would give anyway, so that it follows them."""
    plain = Sheet(characteristics=sheet.characteristics)
    by_rule = {
        "max_mp": plain.maximum(Vital.MP),
        "max_dp": plain.maximum(Vital.DP),
        "spirit_damage": plain.damage(Vital.MP),
        "social_damage": plain.damage(Vital.DP),
        **plain.body()._asdict(),
    }
    same = (field for field, value in by_rule.items() if getattr(sheet, field) == value)
    given = (field for field in same if field != "locations" and plain.has(field))
    usual = tuple(given) if sheet.characteristics else ()
    sheet = sheet.but(**dict.fromkeys(usual))
    for vital in Vital:
        sheet = sheet.with_current(vital, sheet.current(vital))
    return sheet, usual
