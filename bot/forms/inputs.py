"""Describes a command's options for the form that asks for them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, get_args

from discord import AppCommandOptionType as Type
from discord import app_commands

from bot.cogs import every_command, gm_options
from bot.options import OneOf, Suggested
from rules import names
from rules.campaign.core import Act
from rules.campaign.core.forms import Outside
from rules.errors import Refusal
from rules.words import number, read_whole_number

OUTSIDE = {
    Type.user: Outside.MEMBER,
    Type.role: Outside.ROLE,
    Type.channel: Outside.CHANNEL,
    Type.attachment: Outside.FILE,
}
_SHORT_RANGE = 60
_LISTED_NUMBERS = 20


class _Given:
    """Gives a suggestion the options so far, and notes which of them it reads."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values = values
        self.read: list[str] = []

    def __getattr__(self, name: str) -> Any:
        self.read.append(name)
        return self._values.get(name)


@dataclass(frozen=True)
class Input:
    """Describes one option of a command: its label, its picks and its limits."""

    parameter: app_commands.Parameter
    transformer: Suggested | OneOf | None

    @property
    def name(self) -> str:
        return self.parameter.display_name

    @property
    def label(self) -> str:
        words = self.name.replace("_", " ").split()
        words = [
            each.upper() if each in ("gm", "mp", "dp", "ap", "sr", "pow") else each
            for each in words
        ]
        return " ".join(words)[0].upper() + " ".join(words)[1:]

    @property
    def for_gm(self) -> bool:
        return self.parameter.name in self.parameter.command.extras.get(gm_options, ())

    @property
    def is_flag(self) -> bool:
        """Say whether the option can be a checkbox, which can't say "leave it as it is"."""
        return self.parameter.type is Type.boolean and isinstance(self.parameter.default, bool)

    @property
    def several(self) -> bool:
        return isinstance(self.transformer, Suggested) and self.transformer.several

    @property
    def is_open(self) -> bool:
        """Say whether the option takes values beyond those listed for it."""
        if isinstance(self.transformer, Suggested):
            return self.transformer.takes_others
        return self.parameter.type is Type.integer and len(self._range) > _LISTED_NUMBERS

    def is_needed(self, values: Mapping[str, Any]) -> bool:
        """Say whether the values given so far make this optional input necessary."""
        needed_if = self.transformer.needed_if if isinstance(self.transformer, Suggested) else None
        return bool(needed_if and needed_if(_Given(values)))

    @property
    def depends_on(self) -> list[str]:
        """List the options that this one's suggestions depend on."""
        given = _Given({})
        if isinstance(self.transformer, Suggested) and callable(self.transformer.source):
            self.transformer.source(given)
        return given.read

    @property
    def _range(self) -> range:
        least, most = self.parameter.min_value, self.parameter.max_value
        if least is None or most is None or most - least > _SHORT_RANGE:
            return range(0)
        return range(int(least), int(most) + 1)

    def listed(self, act: Act, values: Mapping[str, Any]) -> dict[str, tuple[str, Any]] | None:
        """List what can be picked: a label and a value for each key. None if it is just typed."""
        if self.parameter.choices:
            return {_key(each.value): (each.name, each.value) for each in self.parameter.choices}
        if self.parameter.type is Type.boolean:
            return {"True": ("Yes", True), "False": ("No", False)}
        if self.parameter.type is Type.integer and self._range:
            return {str(each): (number(each), each) for each in self._range[:_LISTED_NUMBERS]}
        if not isinstance(self.transformer, Suggested):
            return None
        source = self.transformer.source
        known = source(_Given(values)).run(act) if callable(source) else source
        return {names.key(each): (str(each), str(each)) for each in known}

    def read(self, text: str) -> str | int | float:
        """Turn typed text into the option's value, or refuse it as Discord would."""
        if self.parameter.type is Type.string:
            return text
        least, most = self.parameter.min_value, self.parameter.max_value
        least, most = -(2**53) if least is None else least, 2**53 if most is None else most
        whole = self.parameter.type is Type.integer
        value = read_whole_number(text) if whole else _read_number(text)
        if value is None:
            kind = "a whole number" if whole else "a number"
            raise Refusal(f"{self.label} takes {kind}, and “{text}” is none.")
        if not least <= value <= most:
            raise Refusal(f"{self.label} runs from {least:,} to {most:,}, and you gave {text}.")
        return value


def _key(value: object) -> str:
    return names.key(value) if isinstance(value, str) else str(value)


def _read_number(text: str) -> float | None:
    try:
        return float(text.replace("−", "-"))
    except ValueError:
        return None


@cache
def inputs_of(command: str) -> dict[str, Input]:
    found = every_command()[command]
    hints = found.callback.__annotations__
    return {
        each.display_name: Input(each, next(_transformers(hints[each.name]), None))
        for each in found.parameters
    }


def _transformers(hint: Any) -> Iterator[Suggested | OneOf]:
    if isinstance(hint, Suggested | OneOf):
        yield hint
    for inner in get_args(hint):
        yield from _transformers(inner)
