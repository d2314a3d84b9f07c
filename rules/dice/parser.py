"""Reads dice as people type them. Whatever looks like dice is read in full, or refused."""

import re
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator

from rules.dice.expression import Bracket, Expression, Negative, Number, Operation, Pool
from rules.errors import Refusal

MAX_DICE = 1_000
MAX_SIDES = 1_000_000
MAX_NUMBER = 1_000_000_000
MAX_LENGTH = 200

# An explicit table, one character for one: NFKC would turn 1d6² into 1d62.
_PLAIN = str.maketrans(
    "‐‑‒–—―−－﹣＋×✕✖∗·＊÷／（）％ｄＤ０１２３４５６７８９\u00a0\u2009\u202f\u3000DKHLX",
    "---------+******//()%dd0123456789    dkhlx",
)
_SYMBOLS = {"+": "+", "-": "−", "*": "×", "x": "×", "/": "/"}

_OPERAND = re.compile(r"\s*(?:([0-9]*)d([0-9]+|%)(?:k([hl]?)([0-9]*))?|([0-9]+)|([-+(]))")
_BEFORE_OPERAND = r"(?=[-+(\s]*(?:[0-9]|d[0-9%]))"
_ADDITION = re.compile(rf"\s*([-+]){_BEFORE_OPERAND}")
_PRODUCT = re.compile(rf"\s*([*x/]){_BEFORE_OPERAND}")
_CLOSE = re.compile(r"\s*\)")

_STARTS_AS_DICE = re.compile(
    r"[-+(\s]*(?:\d*\s*d\s*[\d%]|\d+\s*d\b|\d+d[fF]\b|\d[\d.,]*\s*(?:[-+*/)]|x\s*[\d(]))"
)
_NOT_A_LABEL = re.compile(
    r"""
      ^\S                                       # joined to the dice: 1d20!
    | ^\s*(?: [-+/!=^%)] | [x*]\s | \*[^*]*$ )  # an operator with no number
    | ^\s*(?: [<>]=?\s*\d | \(?\d+\b | (?:k[hl]?|d[hl]|r[ro]?|e|m[ia])\d+\b | k[hl]\b )
    | (?<![^\W\dx]) \d* d [\d%]                 # more dice
    | \b\d+\s*d\s+\d
    | [-+*/] \s* \d | \s x \s* \d               # more arithmetic
    | ^\s*[x*]\s*$
    """,
    re.VERBOSE,
)


def looks_like_dice(text: str) -> bool:
    """Tell dice, such as `2d6`, `(1D4+1)x2` or a broken `2d`, from `65` and `1H Axe`."""
    return _STARTS_AS_DICE.match(text.translate(_PLAIN)) is not None


def parse_labelled(text: str) -> tuple[Expression, str]:
    """Parse the dice at the start of `text`, and give the words after them too."""
    if len(text) > MAX_LENGTH:
        raise Refusal(f"A roll can be at most {MAX_LENGTH} characters long.")
    reader = _Reader(text)
    expression = reader.sum()
    rest = reader.plain[reader.at :]
    if rest and _NOT_A_LABEL.search(rest):
        raise reader.stuck()
    return expression, text[reader.at :].strip()


def parse(text: str) -> Expression:
    """Parse dice, or a plain number, with nothing after them."""
    expression, label = parse_labelled(text)
    if label:
        raise Refusal(f"“{label}” is not dice. Write just the dice, such as 2D6+3.")
    return expression


@lru_cache(maxsize=1024)  # A sheet is loaded anew for every roll.
def _standard(text: str) -> str:
    """Respell dice. It parses twice, as `d6` becoming `1D6` can take them past the length limit."""
    return str(parse(str(parse(text))))


Formula = Annotated[str, AfterValidator(_standard)]
"""Dice kept in a model, in their standard spelling. Roll them with `parse(formula).roll(dice)`."""


class _Reader:
    """A recursive-descent parser of dice: a sum of products of operands."""

    __slots__ = ("at", "dice", "plain", "text")

    def __init__(self, text: str) -> None:
        self.text = text
        self.plain = text.translate(_PLAIN)
        self.at = 0
        self.dice = 0

    def sum(self) -> Expression:
        left = self._product()
        while found := _ADDITION.match(self.plain, self.at):
            self.at = found.end()
            left = Operation(left, _SYMBOLS[found[1]], self._product())
        return left

    def _product(self) -> Expression:
        left = self._operand()
        while found := _PRODUCT.match(self.plain, self.at):
            self.at = found.end()
            right = self._operand()
            if found[1] == "/" and right.bounds()[0] <= 0 <= right.bounds()[1]:
                raise Refusal(f"“/{right}” could divide by zero. Change it.")
            left = Operation(left, _SYMBOLS[found[1]], right)
        return left

    def _operand(self) -> Expression:
        found = _OPERAND.match(self.plain, self.at)
        if not found:
            raise self.stuck()
        self.at = found.end()
        count, sides, end, kept, constant, prefix = found.groups()
        if sides:
            return self._pool(int(count or 1), 100 if sides == "%" else int(sides), end, kept)
        if constant:
            if int(constant) > MAX_NUMBER:
                raise Refusal(f"A number in a roll can be at most {MAX_NUMBER:,}.")
            return Number(int(constant))
        if prefix == "(":
            return self._bracket()
        return Negative(self._operand()) if prefix == "-" else self._operand()

    def _bracket(self) -> Bracket:
        inner = self.sum()
        closed = _CLOSE.match(self.plain, self.at)
        if not closed:
            raise self.stuck()
        self.at = closed.end()
        return Bracket(inner)

    def _pool(self, count: int, sides: int, end: str | None, kept: str | None) -> Pool:
        self.dice += count
        if count < 1 or self.dice > MAX_DICE:
            raise Refusal(f"Roll between 1 and {MAX_DICE:,} dice at a time.")
        if not 1 <= sides <= MAX_SIDES:
            raise Refusal(f"A die has between 1 and {MAX_SIDES:,} sides.")
        keep = count if kept is None else int(kept or 1)
        if not 1 <= keep <= count:
            raise Refusal(f"Of {count} dice you can keep between 1 and {count}.")
        return Pool(count, sides, keep, end == "l")

    def stuck(self) -> Refusal:
        rest = self.text[self.at :].strip()
        if re.match(r"(?i)[0-9]*d[0-9%]", rest) and (first := self.text[: self.at].strip()):
            return Refusal(
                f"“{self.text.strip()}” is two rolls. To add them, write {first}+{rest}."
            )
        cause = f"I can't read “{rest}” in" if rest else "Something is missing at the end of"
        return Refusal(
            f"{cause} “{self.text.strip()}”. Dice look like 2D6+3, 4d6kh3 or (1D4+1)x2, "
            "and any label comes after them, in words."
        )
