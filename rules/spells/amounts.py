"""An effect's amount, such as `3`, `−5n`, `1.5` or `nD6`, where n is the points cast."""

import re
from fractions import Fraction
from typing import Annotated, Any

from pydantic import BeforeValidator

from rules.dice.parser import MAX_DICE

_AMOUNT = re.compile(r"(−?)([0-9]{1,3}(?:\.[0-9]{1,2})?)?(n?)(?:D([1-9][0-9]{0,2}))?")
_TYPED = str.maketrans({"-": "−", "N": "n", "d": "D", " ": None, "+": None, "×": None, "%": None})


def _tidy(typed: Any) -> str:
    """Write an amount in its standard spelling, or reject it."""
    text = re.sub(r"^(−?)D", r"\g<1>1D", str(typed).translate(_TYPED))
    found = _AMOUNT.fullmatch(text)
    if not (found and (found[2] or found[3])) or "+" in str(typed).strip()[1:]:
        raise ValueError("an amount is written as 3, −5n, 1.5, 2D6 or nD6")
    return text


Amount = Annotated[str, BeforeValidator(_tidy)]


def value(amount: str, points: int) -> Fraction:
    """Work out an amount's number for some points. Of dice, it is how many there are."""
    found = _AMOUNT.fullmatch(amount)
    assert found
    minus, times, each, _ = found.groups()
    return Fraction(times or 1) * (points if each else 1) * (-1 if minus else 1)


def whole(amount: str, points: int) -> int:
    return int(value(amount, points))


def has_dice(amount: str) -> bool:
    return "D" in amount


def formula(amount: str, points: int) -> str:
    """Write an amount for some points as dice that can be rolled."""
    number, sides = whole(amount, points), amount.partition("D")[2]
    size = f"{min(abs(number), MAX_DICE)}D{sides}" if sides and number else str(abs(number))
    return "−" * (number < 0) + size


def written(amount: str, points: int | None, *, signed: bool = False) -> str:
    """Write an amount for some points or, with None, as its row has it."""
    text = formula(amount, points) if points is not None and "n" in amount else amount
    return f"+{text}" if signed and not text.startswith("−") else text
