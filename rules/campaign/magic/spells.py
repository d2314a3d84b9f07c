"""Casting a spell and paying for it, and the crystals that MP are kept in."""

from enum import StrEnum

from rules import names
from rules.calendar import Date
from rules.campaign import cast, clock, purse
from rules.campaign.cast import Who
from rules.campaign.challenges import opponents
from rules.campaign.core import Act, Notice, View, action, gm_action, query
from rules.campaign.magic import casting
from rules.campaign.magic.casting import Aim
from rules.campaign.quest import party
from rules.campaign.rolls import Attempt, attempts
from rules.campaign.techniques.identities import identity_of
from rules.errors import Refusal
from rules.heroquest import wounds
from rules.heroquest.identification import Depth, Identity
from rules.heroquest.quest import Quest, Quester
from rules.heroquest.spells import Crystal, Crystals, Magic, written_points
from rules.sheets.character import Character
from rules.sheets.sheet import Vital
from rules.words import count


class Fuel(StrEnum):
    """What pays for a spell, and so which kind of magic it is."""

    RUNE_POINTS = "Rune points"
    HERO_POINTS = "Hero Points"
    OWN_MP = "own MP"
    CRYSTALS = "crystals"
    POOL = "the shared pool"

    @property
    def magic(self) -> Magic:
        return Magic.RUNE if self in (Fuel.RUNE_POINTS, Fuel.HERO_POINTS) else Magic.SPIRIT


def _full_identity(act: Act, character: int) -> Identity | None:
    identity = identity_of(act, character)
    return identity if identity and identity.depth is Depth.FULL else None


def _repertoire(act: Act, caster: Character) -> dict[str, Magic]:
    identity = _full_identity(act, caster.id)
    divine = (*caster.sheet.rune_spells, *(identity.figure.spells if identity else ()))
    spirit = dict.fromkeys(caster.sheet.spirit_magic, Magic.SPIRIT)
    return spirit | dict.fromkeys(divine, Magic.RUNE)


@action
def cast_spell(
    act: Act,
    name: str,
    points: int | None,
    aim: Aim,
    fuel: Fuel | None = None,
    extension: int = 0,
    who: Who = None,
) -> None:
    """A spell that the sheet lacks is not refused, as no sheet is edited on a quest, but marked."""
    caster = cast.playable(act, who)
    attempts.check_able(act, Attempt(character=caster.id, chance=0))
    repertoire = _repertoire(act, caster)
    known = names.matching(name, repertoire)
    name, usual = (known[0], repertoire[known[0]]) if len(known) == 1 else (name.strip(), None)
    if not (fuel or usual):
        raise Refusal(f"{name} is not on {caster.name}'s sheet. Say what is to pay for it.")
    fuel = fuel or (Fuel.RUNE_POINTS if usual is Magic.RUNE else Fuel.OWN_MP)
    if usual not in (None, fuel.magic):
        raise Refusal(f"{name} is {usual}, and can't be paid for with {fuel}.")
    points = points or written_points(name)
    spell = casting.aimed(act, caster, name, fuel.magic, points, aim, extension)

    quest = casting.quest_of(act, caster)
    act.quest = quest.id if quest else None
    act.card(f"{caster.name} casts {name}")
    _pay(act, caster, fuel, points + extension, name)
    if usual is None:
        identity = _full_identity(act, caster.id) if fuel.magic is Magic.RUNE else None
        whose = (
            f"It is cast as {identity.figure.name}'s" if identity else "It is not on their sheet"
        )
        act.say(f"{whose}: the GM can /undo it.")
    spell.release(act)


def _pay(act: Act, caster: Character, fuel: Fuel, cost: int, name: str) -> None:
    if fuel is Fuel.HERO_POINTS:
        if not _full_identity(act, caster.id):
            raise Refusal("Hero Points pay only for the Rune magic of a full identification.")
        purse.pay(act, caster.id, cost, f"on {name}")
        return
    left = _DRAW[fuel](act, caster, cost)
    source = "" if fuel is Fuel.OWN_MP else f", from {fuel}"
    price = count(cost, "Rune point") if fuel is Fuel.RUNE_POINTS else f"{cost} MP{source}"
    act.say(f"{name} costs {price}.", detail=f"{left} left" if caster.owner else "")


def _from_rune_points(act: Act, caster: Character, cost: int) -> int:
    if (left := caster.sheet.rune_points - cost) < 0:
        has = caster.sheet.rune_points
        raise Refusal(f"That takes {count(cost, 'Rune point')}, and {caster.name} has {has}.")
    act.update(caster, sheet=caster.sheet.but(rune_points=left))
    return left


def _from_own_mp(act: Act, caster: Character, cost: int) -> int:
    quester = act.find(Quester, caster.id)
    if cost >= (has := wounds.left(caster.sheet, quester, Vital.MP)):
        raise Refusal(f"{caster.name} has {has} MP, and a spell must leave 1. Try another source.")
    sheet, temporary, _ = wounds.lose(
        caster.sheet, quester.temporary_mp if quester else 0, Vital.MP, cost
    )
    act.update(caster, sheet=sheet)
    if quester:
        act.update(quester, temporary_mp=temporary)
    return has - cost


def _from_crystals(act: Act, caster: Character, cost: int) -> int:
    return act.save(cast.part(act, Crystals, caster.id).drained(cost)).mp


def _from_pool(act: Act, caster: Character, cost: int) -> int:
    quester = act.find(Quester, caster.id)
    if not (quester and quester.standing.present):
        raise Refusal(f"{caster.name} is on no quest, and so has no shared pool.")
    quest = act.get(Quest, quester.quest)
    if cost > quest.pool_mp:
        raise Refusal(f"That takes {cost} MP, and the shared pool holds {quest.pool_mp}.")
    return act.update(quest, pool_mp=quest.pool_mp - cost).pool_mp


_DRAW = {
    Fuel.RUNE_POINTS: _from_rune_points,
    Fuel.OWN_MP: _from_own_mp,
    Fuel.CRYSTALS: _from_crystals,
    Fuel.POOL: _from_pool,
}


@gm_action
def inflict(
    act: Act, opponent: str, name: str, magic: Magic, points: int, aim: Aim, extension: int = 0
) -> None:
    """An opponent's spell. It costs nothing."""
    caster = act.update(opponents.pick(act, party.under_way(act).id, opponent), met=True)
    spell = casting.aimed(act, caster, name, magic, points, aim, extension)
    act.card(f"{caster.name} casts {spell.spell.name}")
    act.say(f"It is {count(points, 'point')} of {magic}.")
    spell.release(act)


@gm_action
def end(act: Act, target: str, name: str) -> None:
    bearer = casting.target_named(act, cast.quest_here(act), target)
    name = names.pick(
        name, {each: each for each in casting.in_force(act, bearer)}, "spell in force"
    )
    casting.lift(act, bearer, name)
    act.card(f"{name} ends")
    act.say(f"{bearer.name} is no longer under {name}.")
    casting.redraw_combats(act, bearer)


@query
def listing(act: Act) -> View:
    """On this channel's party and opponents or, with no quest, on the caller's characters."""
    quest = cast.quest_here(act)
    known = casting.targets(act, quest).values() if quest else [c.id for c in cast.owned(act)]
    lines = [
        f"{bearer.name}: {spell}"
        for bearer in filter(None, (casting.being(act, each) for each in known))
        for spell in casting.in_force(act, bearer).values()
    ]
    lines = lines or ["None. /spell cast casts one."]
    return Notice("Spells in force", lines, private=True, again=listing())


@action
def set_crystal(act: Act, name: str, mp: int, current: int | None = None, who: Who = None) -> None:
    character, current = cast.editable(act, who), mp if current is None else current
    if current > mp:
        raise Refusal("A crystal can't hold more MP than it has room for.")
    crystal = Crystal(name=name, mp=current, maximum=mp)
    act.save(cast.part(act, Crystals, character.id).with_crystal(crystal))
    cast.card_about(act, character, f"{character.name}'s stored MP")
    act.say(f"{crystal.name} holds {current} of {mp} MP." if mp else f"{crystal.name} is gone.")


@clock.days_passed.follow
def _refill(act: Act, before: Date, after: Date) -> None:
    for crystals in act.all(Crystals, "drained"):
        if not act.find(Quester, crystals.id):
            act.save(crystals.refilled())


@query
def spell_names(act: Act, who: Who = None) -> list[str]:
    return list(_repertoire(act, cast.controlled(act, who)))


@query
def target_names(act: Act) -> list[str]:
    return list(casting.targets(act, cast.quest_here(act)))


@query
def in_force_names(act: Act, target: str | None) -> list[str]:
    return list(
        casting.in_force(act, casting.target_named(act, cast.quest_here(act), target or ""))
    )
