"""The runes, and which overcomes which."""

from enum import StrEnum
from functools import cache
from itertools import pairwise

from rules import names
from rules.sheets.abilities import ability_key
from rules.will.options import Elements


class Rune(StrEnum):
    """A rune, by this game's name for it. A sheet's Darkness and Fertility are Dark and Life."""

    FIRE = "Fire"
    DARK = "Dark"
    AIR = "Air"
    EARTH = "Earth"
    WATER = "Water"
    MOON = "Moon"
    MAN = "Man"
    BEAST = "Beast"
    PLANT = "Plant"
    MASTERY = "Mastery"
    FATE = "Fate"
    LUCK = "Luck"
    LIFE = "Life"
    DEATH = "Death"
    STASIS = "Stasis"
    MOVEMENT = "Movement"
    HARMONY = "Harmony"
    DISORDER = "Disorder"
    TRUTH = "Truth"
    ILLUSION = "Illusion"
    SPIRIT = "Spirit"
    SHADOW = "Shadow"
    LAW = "Law"
    CHAOS = "Chaos"
    MAGIC = "Magic"
    CONTRARY = "Contrary"
    INFINITY = "Infinity"
    ENTROPY = "Entropy"


# In each shape a rune overcomes the next, and the last the first.
STAR = (Rune.FIRE, Rune.DARK, Rune.AIR, Rune.EARTH, Rune.WATER)
FORM = (Rune.MAN, Rune.BEAST, Rune.PLANT)
CONTROL = (Rune.MASTERY, Rune.FATE, Rune.LUCK)
PAIRS = (
    (Rune.LIFE, Rune.DEATH),
    (Rune.STASIS, Rune.MOVEMENT),
    (Rune.HARMONY, Rune.DISORDER),
    (Rune.TRUTH, Rune.ILLUSION),
    (Rune.SPIRIT, Rune.SHADOW),
    (Rune.LAW, Rune.CHAOS),
    (Rune.MAGIC, Rune.CONTRARY),
    (Rune.INFINITY, Rune.ENTROPY),
)
ELEMENT_PAIRS = ((Rune.FIRE, Rune.WATER), (Rune.EARTH, Rune.AIR), (Rune.MOON, Rune.DARK))

BLENDS = {"Steam": Rune.WATER, "Ice": Rune.DARK}

_SPELT = {**{rune.value: rune for rune in Rune}, **BLENDS}
_BY_KEY = {ability_key(name): rune for name, rune in _SPELT.items()}


@cache
def opposers(elements: Elements) -> dict[Rune, Rune]:
    """Give each rune the one that overcomes it. Under the star, none overcomes Moon."""
    shapes = (*((STAR,) if elements is Elements.STAR else ELEMENT_PAIRS), FORM, CONTROL, *PAIRS)
    return {weak: strong for shape in shapes for strong, weak in pairwise((*shape, shape[0]))}


def rune_of(name: str) -> Rune | None:
    """Find the rune of just this name, in any game's spelling. A blend is its owning parent."""
    return _BY_KEY.get(ability_key(name))


def pick_rune(typed: str) -> Rune:
    return rune_of(typed) or names.pick(typed, _SPELT, "rune")
