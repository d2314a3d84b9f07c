"""An actor from Foundry VTT as a sheet."""

import re
from collections import defaultdict
from typing import Any

from rules.errors import Refusal
from rules.files.documents import reading
from rules.names import fold
from rules.sheets import body, spoken, weapon_text, weapons
from rules.sheets.abilities import CHARACTERISTICS, TIMES_DEX, Kind, standard_name, usual_kind
from rules.sheets.body import HUMANOID, LocationLine
from rules.sheets.character import Hero
from rules.sheets.readers import cults, markup, possession_lists
from rules.sheets.readers.draft import SheetDraft
from rules.sheets.readers.finishing import finish
from rules.sheets.readers.foundry_actor import Actor, Details, Item, Usage
from rules.sheets.readers.foundry_modifiers import modifiers
from rules.sheets.readers.labelled_values import take as take_detail
from rules.sheets.readers.labels import CATEGORIES
from rules.sheets.readers.reading import Reading
from rules.sheets.skills import CATEGORIES as SKILLS
from rules.sheets.weapons import DamageType, Use

_Items = list[tuple[Item, Details]]

_READ = (
    "gear",
    "rune",
    "passion",
    "skill",
    "cult",
    "runemagic",
    "spiritmagic",
    "hitlocation",
    "armor",
    "weapon",
)
_GRIPS = {"oneHand": "1H", "twoHand": "2H", "missile": "thrown"}
_TYPES = {"slash": DamageType.SLASHING, "impale": DamageType.IMPALING, "crush": DamageType.CRUSHING}
_LINK = re.compile(r"@\w+\[[^\[\]]*\](?:\{([^{}]*)\})?")


def read(document: dict[str, Any]) -> Reading:
    system = document.get("system", document.get("data"))
    if not (isinstance(system, dict) and "characteristics" in system):
        raise Refusal("That JSON is neither Godtime's export nor a RuneQuest actor from Foundry.")
    with reading("that Foundry export"):
        actor = Actor.model_validate(document)
    draft = SheetDraft(actor.name.strip())
    for name, word in CHARACTERISTICS.items():
        if (given := actor.system.characteristics.get(word.lower())) and given.value is not None:
            draft.rate(name, given.value)
    if not actor.system.attributes.is_creature:
        draft.modifiers = modifiers(draft.abilities[Kind.CHARACTERISTIC])
    items: dict[str, _Items] = defaultdict(list)
    for item in actor.items:
        if item.type in _READ:
            with reading(f"“{item.name[:80]}”"):
                details = Details.model_validate(item.system)
            items[item.type].append((item, details))
            _take(draft, item, details)
        else:
            draft.skip(item.name)
    if draft.empty:
        raise Refusal("That actor has no characteristics or abilities that I know.")
    _take_attributes(draft, actor)
    _take_locations(draft, items["hitlocation"], items["armor"])
    skills = {item.id: _skill_name(item, details) for item, details in items["skill"] if item.id}
    for item, details in items["gear"]:
        possession_lists.keep(draft, item.name, details.quantity)
    for item, details in items["weapon"]:
        _take_weapon(draft, item, details, skills)
    return finish(draft)


def _take_attributes(draft: SheetDraft, actor: Actor) -> None:
    attributes, background = actor.system.attributes, actor.system.background
    if (left := attributes.magic_points.value) is not None:
        draft.details["mp"] = max(0, left)
        if left > (power := draft.abilities[Kind.CHARACTERISTIC].get("POW", 0)):
            draft.skip(f"{left - power} MP above the maximum of {power}")
    points = max(0, attributes.hero_points)
    draft.hero = Hero(points=points, maximum=points)
    if attributes.hit_points.max > 0:
        take_detail(draft, "Hit points", str(attributes.hit_points.max))
    take_detail(draft, "Reputation", str(background.reputation))
    possession_lists.keep(draft, "Ransom", background.ransom)
    for line in markup.plain_lines(_LINK.sub(r"\1", background.biography[:20_000])):
        draft.describe(line.text)


def _take(draft: SheetDraft, item: Item, details: Details) -> None:
    match item.type:
        case "rune" if _rune_type(details) == "technique":
            draft.skip(item.name)
        case "rune":
            own = item.name.partition(" (")[0]
            _rate(
                draft,
                standard_name(_english(item).partition(" ")[0]) or own,
                own,
                details.chance,
                Kind.RUNE,
            )
        case "passion":
            own = _special(details.passion, details.subject) or item.name
            english = _english(item).partition(" ")[0].title()
            is_translated = usual_kind(english) is Kind.PASSION and usual_kind(own) is Kind.SKILL
            name = _special(english, details.subject) if is_translated else own
            _rate(draft, name, own, details.chance, Kind.PASSION)
        case "skill":
            name = _skill_name(item, details)
            _rate(draft, name, _own_name(item, details), _total(draft, name, details), Kind.SKILL)
            if name in draft.abilities[Kind.SKILL] and details.category in CATEGORIES:
                draft.categorise(name, CATEGORIES[details.category])
        case "cult" if "cult" in draft.details:
            draft.skip(f"a second cult, {item.name}")
        case "cult":
            most = max(0, details.rune_points.max, details.rune_points.value or 0)
            take_detail(draft, "Cult", details.deity or item.name)
            take_detail(draft, "Rune points", f"{max(0, details.rune_points.value or 0)} of {most}")
            ranks = [*(each.rank for each in details.joined_cults), details.rank]
            if rank := next(filter(None, map(cults.rank_in, ranks)), None):
                draft.details["cult_rank"] = rank
        case "runemagic" | "spiritmagic":
            rune_magic = item.type == "runemagic"
            draft.learn(
                item.name, details.points if details.points > 1 else None, rune_magic=rune_magic
            )


def _rate(draft: SheetDraft, name: str, own: str, value: int, kind: Kind) -> None:
    """Keep an ability under the name that the rules know, and let its `own` name find it too."""
    draft.rate(name, value, kind)
    if fold(own) and name in draft.abilities[kind] and (standard_name(own) or own) != name:
        draft.other_names[own] = name


def _english(item: Item) -> str:
    return item.rqid.rpartition(".")[2].replace("-", " ")


def _rune_type(details: Details) -> object:
    given = details.rune_type
    return given.get("type") if isinstance(given, dict) else given


def _special(name: str, speciality: str) -> str:
    """Join a name to its speciality, unless that is `...`, which was never chosen."""
    return f"{name} ({speciality})" if name and speciality.strip(" .…") else name


def _own_name(item: Item, skill: Details) -> str:
    name = _special(skill.skill_name, skill.specialization) or re.sub(r" - \w+$", "", item.name)
    return " ".join(name.split())


def _skill_name(item: Item, skill: Details) -> str:
    """Name a skill in the rules' language, where its id tells that and its own name doesn't."""
    own, english = _own_name(item, skill), _english(item)
    if spoken.words(english) & spoken.words(own) - spoken.HANDS:
        return own
    starting = (
        name for name in (*SKILLS, "Cult Lore") if f"{english} ".startswith(f"{name.lower()} ")
    )
    if general := max(starting, key=len, default=None):
        return _special(general, skill.specialization) if skill.specialization else english.title()
    return weapons.row_for(english) or own


def _total(draft: SheetDraft, name: str, skill: Details) -> int:
    """Add up a skill, as Foundry stores no total. The older `learnedChance` includes the base."""
    base = skill.base_chance
    if name in TIMES_DEX:
        base = TIMES_DEX[name] * draft.abilities[Kind.CHARACTERISTIC].get("DEX", 0)
    trained = max(base + skill.gained_chance, skill.learned_chance)
    category = CATEGORIES.get(skill.category)
    modifier = draft.modifiers.get(category, 0) if category else 0
    return max(0, trained + modifier) if trained else 0


def _take_locations(draft: SheetDraft, locations: _Items, armour: _Items) -> None:
    """Take the hit locations, each with its own armour and that of every piece worn on it."""
    stats = draft.abilities[Kind.CHARACTERISTIC]
    total = int(str(draft.details.get("hit_points") or body.hit_points(stats)))
    humanoid = {(low, high): name for name, low, high in HUMANOID}
    is_humanoid = {(each.die_from, each.die_to) for _, each in locations} == humanoid.keys()
    worn = [(item, piece) for item, piece in armour if piece.equipped_status == "equipped"]
    for item, own in locations:
        usual = humanoid[own.die_from, own.die_to] if is_humanoid else item.name
        is_translated = own.hit_location_type == body.part_of(usual) and not spoken.same(
            usual, [item.name]
        )
        covering = (p.absorbs for _, p in worn if {item.name, item.rqid} & set(p.hit_locations))
        is_only = len(locations) == 1
        points = total if is_only else max(1, body.usual_points(total) + own.base_hp_delta)
        with reading(f"“{item.name[:80]}”"):
            line = LocationLine(
                name=usual if is_translated else item.name,
                low=min(max(1, own.die_from), 20),
                high=min(max(1, own.die_from, own.die_to), 20),
                hit_points=points if total else None,
                armour=max(0, own.natural_ap + sum(covering)),
            )
        if own.wounds:
            draft.skip(f"the wounds to {item.name}")
        faces = f"{own.die_from}–{own.die_to}"
        fits = (line.low, line.high) == (own.die_from, own.die_to)
        printed = f", {line.hit_points} HP" if line.hit_points else ""
        draft.locate([line] * fits, f"{item.name} {faces}, armour {line.armour}{printed}")
    places = {name for item, _ in locations for name in (item.name, item.rqid)}
    for item, piece in armour:
        if piece.equipped_status != "equipped":
            draft.skip(f"{item.name}, which is not worn")
        elif not places & set(piece.hit_locations):
            text = f"Armour: {item.name} {piece.absorbs}"
            draft.doubt(text, "It covers no hit location. Write it as in “Armour: head 4, arms 2”.")


def _take_weapon(draft: SheetDraft, item: Item, weapon: Details, skills: dict[str, str]) -> None:
    """Take a weapon, as one line for each way in which it is used."""
    usages = {
        grip: usage
        for key, grip in _GRIPS.items()
        if (usage := weapon.usage.get(key)) and usage.skill_id and usage.damage
    }
    for grip, usage in usages.items():
        name = f"{item.name} ({grip})" if len(usages) > 1 else item.name
        use = Use.MELEE
        if grip == "thrown":
            use = Use.SHOT if weapon.is_projectile_weapon else Use.THROWN
        printed = weapon_text.read_values(name, usage.damage)
        if not printed or printed.unread or not printed.line.damage:
            draft.doubt(f"Weapons: {name} {usage.damage}", "Its damage is not dice.")
            continue
        line = printed.line.but(
            skill=skills.get(usage.skill_id),
            type=_type(usage),
            use=use,
            strike_rank=_strike_rank(draft, usage) if use is Use.MELEE else None,
            hit_points=max(0, weapon.hit_points.max or weapon.hit_points.value or 0) or None,
        )
        draft.arm(weapon_text.Printed(line, names_bonus=True), f"{name} {usage.damage}")
    draft.skip("" if usages else item.name)


def _type(usage: Usage) -> DamageType | None:
    return next(filter(None, (_TYPES.get(e.damage_type) for e in usage.combat_maneuvers)), None)


def _strike_rank(draft: SheetDraft, usage: Usage) -> int:
    stats = draft.abilities[Kind.CHARACTERISTIC]
    own = body.dex_rank(stats.get("DEX", 0)) + body.siz_rank(stats.get("SIZ", 0))
    return own + max(0, usage.strike_rank)
