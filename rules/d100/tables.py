"""The base game's bonuses, and its resistance table."""

from rules.d100.levels import Level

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


def resistance_chance(active: int, passive: int) -> int:
    return 50 + 5 * (active - passive)
