"""Casting a spell and paying for it, and the crystals that MP are kept in."""

from collections.abc import Collection

from rules import names, tags
from rules.calendar import Date
from rules.campaign.challenges import combat_state, opponents
from rules.campaign.characters import lookup
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, Notice, View, action, gm_action, query
from rules.campaign.magic import casting
from rules.campaign.magic.casting import Aim
from rules.campaign.magic.casting_roll import Invocation
from rules.campaign.magic.paying import Fuel, full_identity
from rules.campaign.mundane import visibility
from rules.campaign.quest import party
from rules.campaign.rolls import Attempt, attempts, roll
from rules.errors import Refusal
from rules.heroquest.hero_points import resized
from rules.heroquest.quest import Quester
from rules.heroquest.spells import Crystal, Crystals, Effect, Enchanted, Magic, spell_key
from rules.mundane.spells import RunningSpells, Working
from rules.sheets.character import Character
from rules.sheets.spells import split
from rules.words import count, listed


def repertoire(act: Act, caster: Character) -> dict[str, Magic]:
    """List a caster's spells. Heal Wound is among the common Rune spells."""
    identity, own = full_identity(act, caster.id), caster.sheet.rune_spells
    common = [Working.HEAL_WOUND.value] * any("common" in names.fold(each) for each in own)
    divine = (*own, *common, *(identity.figure.spells if identity else ()))
    spirit = dict.fromkeys(caster.sheet.spirit_magic, Magic.SPIRIT)
    return spirit | dict.fromkeys(divine, Magic.RUNE)


def _entry(typed: str, known: Collection[str]) -> str | None:
    """Find the spell that a person means. `Heal` and `Heal 1` are `Heal 2`, and not Heal Wound."""
    same = [each for each in known if spell_key(each) == spell_key(typed)]
    fitting = names.matching(typed, same or known) or same
    if fitting[1:]:
        raise names.ambiguous(typed, fitting)
    return fitting[0] if fitting else None


@action("magic.spells.cast_spell")
def cast_spell(
    act: Act,
    name: str,
    points: int | None,
    aim: Aim,
    fuel: Fuel | None = None,
    extension: int = 0,
    who: Who = None,
    rune: str | None = None,
    modifier: int = 0,
) -> None:
    """Mark a spell that the sheet lacks. It is allowed, as no sheet is edited on a quest."""
    caster = lookup.playable(act, who)
    attempts.check_able(act, Attempt(character=caster.id, chance=0))
    known = repertoire(act, caster)
    entry = _entry(name, known)
    points = points or split(name)[1] or split(entry or "")[1] or 1
    name, usual = (entry, known[entry]) if entry else (name.strip(), None)
    fuel = _fuel(caster, name, known, fuel)
    if aim.mp and fuel.magic is Magic.SPIRIT:
        raise Refusal("MP are added only to Rune magic. Give spirit magic more “points”.")
    aim, (plain, written) = aim.but(may_add_mp=fuel.magic is Magic.RUNE), split(name)
    if caster.owner is None or written not in (None, points):
        name = f"{plain} {points}" if caster.owner else plain
    spell = casting.aimed(act, caster, name, fuel.magic, points, aim, extension)
    mends = spell.mundane if spell.mundane and spell.mundane.working is Working.HEAL_WOUND else None
    invocation = Invocation(
        casting=spell,
        magic=fuel.magic,
        fuel=fuel,
        cost=points + extension,
        added=mends.points if mends else aim.mp or 0,
        modifier=modifier,
    )
    invocation.check(act)
    quest = casting.quest_of(act, caster)
    act.quest = quest.id if quest else None
    act.start_card(f"{caster.name} casts {name}")
    if spell.mundane:
        visibility.meet(act, caster, act.get(Character, spell.target))
    if caster.owner is None:
        act.answer_privately()
    if usual is None:
        identity = full_identity(act, caster.id) if fuel.magic is Magic.RUNE else None
        whose = (
            f"It is cast as {identity.figure.name}'s" if identity else "It is not on their sheet"
        )
        act.say(f"{whose}" + act.if_gm(": the GM can /undo it.", "."))
    elif caster.owner and usual is Magic.SPIRIT and points > (written or points):
        act.say(f"Their sheet has only {entry}" + act.if_gm(": the GM can /undo it.", "."))
    invocation.begin(act, rune)


def _fuel(caster: Character, name: str, known: dict[str, Magic], given: Fuel | None) -> Fuel:
    usual = known.get(name)
    if not (given or usual):
        close = names.near(name, known)
        advice = f"Did you mean {listed(close, 'or')}?" if close else "Say what is to pay for it."
        raise Refusal(f"{name} is not on {caster.name}'s sheet. {advice}")
    fuel = given or (Fuel.RUNE_POINTS if usual is Magic.RUNE else Fuel.OWN_MP)
    if usual not in (None, fuel.magic):
        raise Refusal(f"{name} is {usual}, and can't be paid for with {fuel}.")
    return fuel


@gm_action("magic.spells.inflict")
def inflict(
    act: Act,
    opponent: str,
    name: str,
    magic: Magic,
    points: int | None,
    aim: Aim,
    extension: int = 0,
) -> None:
    """Roll an opponent's spell with its one ability. It costs nothing."""
    caster = act.update(opponents.pick(act, party.under_way(act).id, opponent), met=True)
    points = points or split(name)[1] or 1
    spell = casting.aimed(act, caster, name, magic, points, aim, extension)
    act.start_card(f"{caster.name} casts {spell.spell.name}")
    act.say(f"It is {count(points, 'point')} of {magic}.")
    roll(act, combat_state.opposing(act, caster), then=Invocation(casting=spell, magic=magic))


@gm_action("magic.spells.end")
def end(act: Act, target: str, name: str) -> None:
    bearer = casting.target_named(act, lookup.quest_here(act), target)
    in_force = {each: each for each in casting.in_force(act, bearer)}
    name = next((each for each in in_force if spell_key(each) == spell_key(name)), name)
    name = names.pick_whole(name, in_force, "spell in force")
    casting.lift(act, bearer, name)
    act.start_card(f"{name} ends")
    act.say(f"{bearer.name} is no longer under {name}.")


@query("magic.spells.listing")
def listing(act: Act) -> View:
    """List the spells on this channel's party and opponents, or else those of the mundane world."""
    quest = lookup.quest_here(act)
    bearers = {*act.ids(RunningSpells), *(each.id for each in lookup.owned(act))}
    known = [each for each in casting.targets(act, quest).values() if quest or each in bearers]
    lines = [
        f"{bearer.name}: {spell}"
        for bearer in filter(None, (casting.being(act, each) for each in known))
        for spell in casting.in_force(act, bearer).values()
    ]
    lines = lines or ["None. /spell cast casts one."]
    return Notice("Spells in force", lines, private=True, again=listing())


@action("magic.spells.set_crystal")
def set_crystal(act: Act, name: str, mp: int, current: int | None = None, who: Who = None) -> None:
    """Set a crystal's size. Unless its `current` MP are given, those that are drained stay so."""
    character = lookup.editable(act, who)
    held = lookup.part(act, Crystals, character.id).crystals
    old = next((each for each in held if names.fold(each.name) == names.fold(name)), None)
    if old is None and not mp:
        raise names.unknown(name, (each.name for each in held), "crystal")
    if current is None:
        current = resized(old.mp, old.maximum, mp) if old else mp
    if current > mp:
        raise Refusal("A crystal can't hold more MP than it has room for.")
    crystal = Crystal(name=name, mp=current, maximum=mp)
    act.save(lookup.part(act, Crystals, character.id).with_crystal(crystal))
    lookup.card_about(act, character, f"{character.name}'s stored MP")
    act.say(f"{crystal.name} holds {current} of {mp} MP." if mp else f"{crystal.name} is gone.")


def refill_and_fade(act: Act, before: Date, after: Date) -> None:
    for enchanted in act.all(Enchanted):
        act.update(enchanted, spells=enchanted.spells.after_roll(*Effect))
    for crystals in act.all(Crystals, tags.DRAINED):
        if not act.find(Quester, crystals.id):
            act.save(crystals.refilled())


@query("magic.spells.spell_names")
def spell_names(act: Act, who: Who = None) -> list[str]:
    return list(repertoire(act, lookup.controlled(act, who)))


@query("magic.spells.crystal_names")
def crystal_names(act: Act, who: Who = None) -> list[str]:
    held = lookup.part(act, Crystals, lookup.controlled(act, who).id)
    return [each.name for each in held.crystals]


@query("magic.spells.target_names")
def target_names(act: Act) -> list[str]:
    return list(lookup.in_play(act, casting.targets(act, lookup.quest_here(act))))


@query("magic.spells.in_force_names")
def in_force_names(act: Act, target: str | None) -> list[str]:
    return list(
        casting.in_force(act, casting.target_named(act, lookup.quest_here(act), target or ""))
    )
