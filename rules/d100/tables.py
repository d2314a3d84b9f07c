"""The base game's bonuses and derived values."""

from rules.d100.levels import Level
from rules.rounding import divided_up

CHARACTERISTIC_MULTIPLIER = 5

HELP_BONUS = {
    Level.CRITICAL: 50,
    Level.SPECIAL: 30,
    Level.SUCCESS: 20,
    Level.FAILURE: -20,
    Level.FUMBLE: -50,
}

RITUAL_PREPARATION = {
    "30 minutes": 30,
    "1 hour": 35,
    "5 hours": 40,
    "10 hours": 45,
    "1 day": 50,
    "2 days": 55,
    "1 week": 60,
    "2 weeks": 65,
    "4 weeks": 70,
    "1 season": 75,
    "1 year": 80,
    "2 years": 85,
    "5 years": 90,
    "10 years": 95,
    "20 years": 100,
}
"""The bonus for time spent beyond what the ritual itself takes."""

_DAMAGE = ((12, "1D3"), (24, "1D6"), (32, "1D6+1"), (40, "1D6+3"), (56, "2D6+3"))


def resistance_chance(active: int, passive: int) -> int:
    return 50 + 5 * (active - passive)


def damage(total: int) -> str:
    """Spirit damage for POW + CHA, or social damage for INT + CHA."""
    for ceiling, formula in _DAMAGE:
        if total <= ceiling:
            return formula
    further = divided_up(total - _DAMAGE[-1][0], 16)
    return f"{2 + further}D6+{3 + further}"
