"""Dice: the roller, and expressions such as `2D6+3`, parsed, rolled and written apart."""

from rules.dice.expression import Expression, Rolled
from rules.dice.parser import Formula, looks_like_dice, parse, parse_labelled
from rules.dice.roller import Dice

__all__ = ["Dice", "Expression", "Formula", "Rolled", "looks_like_dice", "parse", "parse_labelled"]
