"""Numbers and lists as they are written in a sentence."""

from collections.abc import Iterable
from fractions import Fraction


def number(value: int) -> str:
    """`1,200` or `−3`."""
    return f"{value:,}".replace("-", "−")


def signed(value: int) -> str:
    """`+20` or `−20`."""
    return number(value) if value < 0 else f"+{value:,}"


def percent(chance: Fraction) -> str:
    """`12.25%`, with halves rounded up."""
    whole, hundredths = divmod(int(chance * 10_000 + Fraction(1, 2)), 100)
    return f"{whole}.{hundredths:02}%"


def count(value: int, noun: str, plural: str | None = None) -> str:
    """`1 point` or `2 points`."""
    return f"{number(value)} {noun if value == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """`Air, Earth and Fire`."""
    *others, final = list(items) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final
