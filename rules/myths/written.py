"""Values as a GM writes them: in any letter case, one where a list may stand, `+20%` for 20."""

import re
from collections.abc import Collection
from enum import StrEnum
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, StringConstraints, model_validator

from rules import names
from rules.dice import Dice, looks_like_dice, parse
from rules.errors import Refusal
from rules.model import NAME_LIMIT, Frozen
from rules.words import listed, number

PROSE_LIMIT = 2_000
MOST_DICE = 100
MOST_ROLLED = 1_000
MOST_ROLLS_IN_TEXT = 10

Place = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""

_DICE_IN_TEXT = re.compile(r"\[([^\[\]]{1,40})\]")
_SEPARATOR = re.compile(r"(?:,\s*or\s|,|\sor\s)(?![^(]*\))")


class Flaw(ValueError):
    """A mistake in a myth, and where it is within the part that found it."""

    def __init__(self, cause: str, *place: str | int) -> None:
        super().__init__(cause)
        self.place: Place = place


class Written(Frozen):
    """A part of a myth file. Bare text stands for its first key, and an empty key is no key."""

    synonyms: ClassVar[dict[str, str]] = {}

    @model_validator(mode="before")
    @classmethod
    def _standard_keys(cls, given: Any) -> Any:
        if isinstance(given, str):
            given = {next(iter(cls.model_fields)): given}
        if not isinstance(given, dict):
            return given
        known = {names.fold(field): field for field in cls.model_fields} | cls.synonyms
        fields = {}
        for key, value in given.items():
            field = known.get(names.fold(key))
            if field is None:
                raise Flaw(f"“{key[:40]}” is no key here. {advice(key, cls.model_fields)}", key)
            if field in fields:
                raise Flaw(f"“{field}” is given twice. Keep one.", key)
            fields[field] = value
        blank = {
            key for key, value in fields.items() if isinstance(value, str) and not value.strip()
        }
        return {key: value for key, value in fields.items() if key not in blank}


def advice(typed: str, known: Collection[str]) -> str:
    """What to write in place of a word that matches nothing."""
    if close := names.near(typed, known):
        return f"Did you mean {listed(close, 'or')}?"
    return f"Choose {listed(list(known)[:25], 'or')}." if known else "The myth has none."


def word_of(kind: type[StrEnum]) -> BeforeValidator:
    """Reads a member of `kind` by its words or its short name, or by a unique prefix."""

    def member(typed: Any) -> Any:
        if not isinstance(typed, str):
            return typed
        words = {word: each for each in kind for word in (each.value, each.name)}
        if len(found := {words[word] for word in names.matching(typed[:NAME_LIMIT], words)}) == 1:
            return found.pop()
        raise Flaw(f"“{typed[:40]}” won't do. Choose {listed(kind, 'or')}.")

    return BeforeValidator(member)


def _one_or_more(given: Any) -> Any:
    return [given] if isinstance(given, str | dict) else given


def _separated(given: Any) -> Any:
    return _SEPARATOR.split(given[:PROSE_LIMIT]) if isinstance(given, str) else given


def _plain_number(given: Any) -> Any:
    return re.sub("[−–]", "-", given).rstrip("% ") if isinstance(given, str) else given


def _formula(text: str) -> str:
    try:
        expression = parse(text.rstrip("% "))
    except Refusal as refusal:
        raise Flaw(str(refusal)) from refusal
    dice = sum(map(int, re.findall("([0-9]+)D", str(expression))))
    if dice > MOST_DICE or max(map(abs, expression.bounds())) > MOST_ROLLED:
        raise Flaw(f"a roll may have {MOST_DICE} dice, and come to {MOST_ROLLED:,} at most.")
    return str(expression)


def _with_sound_dice(text: str) -> str:
    rolls = [_formula(each) for each in _DICE_IN_TEXT.findall(text) if looks_like_dice(each)]
    if len(rolls) > MOST_ROLLS_IN_TEXT:
        raise Flaw(f"a text may have {MOST_ROLLS_IN_TEXT} rolls in square brackets at most.")
    return text


def rolled(text: str, dice: Dice) -> str:
    """The text, with a total in the place of any dice in square brackets."""

    def total(found: re.Match[str]) -> str:
        if not looks_like_dice(found[1]):
            return found[0]
        return number(parse(_formula(found[1])).roll(dice).total)

    return _DICE_IN_TEXT.sub(total, text)


OneOrMore = BeforeValidator(_one_or_more)
Separated = BeforeValidator(_separated)
"""`Air, Earth or Fire` for a list of three."""
Number = Annotated[int, BeforeValidator(_plain_number)]
Amount = Annotated[str, AfterValidator(_formula)]
"""Dice, or a number."""
Prose = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=PROSE_LIMIT),
    AfterValidator(_with_sound_dice),
]
