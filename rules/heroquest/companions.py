"""A companion's sheet, made to fit the figure whose role they take."""

from rules.heroquest.figures import Figure
from rules.model import NAME_LIMIT
from rules.sheets.sheet import Sheet

NAMES = (
    "Aldrith", "Berenna", "Cadvar", "Dunnisa", "Erlend", "Fennika",
    "Gorvane", "Hestrid", "Ismarl", "Jorunna", "Keldan", "Lisbren",
)  # fmt: skip
HERO_POINTS = 3
_CHARACTERISTICS = {"STR": 12, "CON": 13, "SIZ": 13, "DEX": 12, "INT": 14, "POW": 15, "CHA": 14}
_OWN_RUNES = (80, 70, 60)
_OTHER_RUNES = {"Air": 30, "Earth": 30, "Water": 20, "Man": 50, "Beast": 50, "Mastery": 40}
_PASSIONS = {"Love (family)": 60, "Loyalty (clan)": 60, "Honor": 55}
_CULT_SKILL = 65


def sheet_for(figure: Figure | None) -> Sheet:
    """Make an initiate's sheet, about as able as a ready-made character."""
    own = dict(zip(figure.runes if figure else ("Air", "Movement"), _OWN_RUNES, strict=False))
    god = figure.name if figure and not figure.mortal else None
    of_god = f" ({god[: NAME_LIMIT - 20]})" if god else ""
    return Sheet(
        characteristics=_CHARACTERISTICS,
        runes=_OTHER_RUNES | own,
        passions=_PASSIONS | {f"Devotion{of_god}": _CULT_SKILL},
        skills=dict.fromkeys((*(figure.skills if figure else ()), f"Worship{of_god}"), _CULT_SKILL),
        cult=god,
    )
