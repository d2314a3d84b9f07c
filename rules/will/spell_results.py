"""What a spell does once it is cast. Only Fire is described; the others share its numbers."""

from typing import NamedTuple

from rules.dice import Dice
from rules.will.oppositions import STAR
from rules.will.wizardry import Casting, Effect, Element
from rules.words import count, listed, number

_POINTS_PER_VOLUME = 6
_FUEL = {Effect.SUBSTANCE: "kindling", Effect.DRY_WOOD: "dry wood", Effect.METAL: "metal"}


class SpellResult(NamedTuple):
    """A spell's result in words, with the `energy` of a shape or the POW of what was invoked."""

    text: str
    energy: int = 0
    invoked_pow: int = 0
    orders: int = 0


def work(casting: Casting, dice: Dice) -> SpellResult:
    """Work out a spell. Intensifying multiplies volume; retaining adds SR; a shirt doubles time."""
    spell = casting.spell
    amount, element = spell.amount * spell.intensify, spell.element
    match spell.effect:
        case Effect.SHAPE:
            energy = dice.total(amount, 6)
            return SpellResult(
                f"{amount} m³ of {element} take shape, with {energy} energy.", energy
            )
        case Effect.INVOKE:
            power, intelligence = dice.total(3, 6), dice.total(2, 3)
            text = (
                f"{element} ({spell.mode}) answers in {count(amount, 'volume')}, with "
                f"{_POINTS_PER_VOLUME * amount} points, POW {power} and INT {intelligence}."
            )
            return SpellResult(text, invoked_pow=power, orders=intelligence)
        case Effect.APPEARANCE | Effect.ATTRIBUTE | Effect.EMOTION | Effect.ANIMATE:
            return SpellResult(_rolled(casting, dice))
    return SpellResult(_unrolled(casting))


def _strike_ranks(casting: Casting) -> int:
    return casting.lasting(2 + casting.spell.retain)


def _rolled(casting: Casting, dice: Dice) -> str:
    spell, ranks = casting.spell, _strike_ranks(casting)
    fire = spell.element is Element.FIRE
    match spell.effect:
        case Effect.APPEARANCE:
            volume = dice.die(6) * casting.cha**3 * spell.intensify
            hours = count(casting.lasting(dice.die(6)), "hour")
            seen = "Light" if fire else f"The look of {spell.element}"
            return f"{seen} fills {number(volume)} m³ for {hours}."
        case Effect.ATTRIBUTE:
            harm = listed(str(dice.die(6)) for _ in range(ranks))
            where = f" in each of {spell.intensify} volumes" if spell.intensify > 1 else ""
            felt = "Heat" if fire else spell.element
            return f"{felt} does {harm} damage over {ranks} SR{where}. Armour counts each time."
        case Effect.EMOTION:
            felt = "Lust" if fire else f"The passion of {spell.element}"
            points = dice.total(spell.intensify, 6)
            return (
                f"{felt} grips the target for {ranks} SR, with {count(points, 'point')}, and then "
                f"leaves it helpless for {points * dice.die(4)} SR."
            )
    return (
        f"{spell.amount * spell.intensify} m³ of {spell.element} move {spell.speed} m every 5 SR "
        f"while the wizard concentrates. Released, they wander for {count(dice.die(3), 'round')}."
    )


def _unrolled(casting: Casting) -> str:
    spell = casting.spell
    amount, element = spell.amount * spell.intensify, spell.element
    if spell.effect in _FUEL:
        does = "lights" if element is Element.FIRE else "takes hold of"
        return (
            f"{element} {does} {_FUEL[spell.effect]}. Unfed, it lasts {_strike_ranks(casting)} SR."
        )
    overcome = STAR[(list(Element).index(element) + 1) % len(STAR)]
    quelled = 2 * spell.parts().get("Quell", 0) * spell.intensify
    return {
        Effect.FEEL: f"+{amount} APP, until it is shadowed.",
        Effect.INTUITION: f"The wizard analyses magic of up to POW {amount}.",
        Effect.TRANSPOSE: f"{amount} SIZ is converted to {element} ({spell.mode}).",
        Effect.MESH: f"{amount} SIZ can pass through {element} ({spell.mode}).",
        Effect.QUELL: f"Up to {quelled} of {overcome} is cancelled.",
    }.get(spell.effect, "It takes hold. What comes of it is narrated.")


def faded(energy: int, damage_dealt: int, dice: Dice) -> int:
    """Work out a shape's energy after a turn."""
    return max(0, energy - dice.die(6) - damage_dealt)
