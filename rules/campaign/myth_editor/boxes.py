"""One key of a myth as a box in a form: what it shows, and what its answer means."""

import json
from contextlib import suppress
from enum import StrEnum
from typing import Any, NamedTuple

from pydantic import ValidationError

from rules import names
from rules.campaign.core import PickList, TextBox
from rules.campaign.core.forms import MAX_TEXT
from rules.campaign.myth_editor.form_plans import wording
from rules.errors import Refusal
from rules.myths import reader, writer
from rules.myths.keys import Holds, Key
from rules.myths.myth import END, Myth
from rules.myths.pieces import LABEL, Entered, Spot, entered
from rules.myths.value_types import Refers

_MOST_LISTED = 24
_ONE_LINE = 200
_UNSET = "-"


class Slot(NamedTuple):
    """A key of a piece, in a `myth` as it stood when the form was opened."""

    spot: Spot
    key: Key
    myth: Myth
    label: str
    required: bool

    @property
    def value(self) -> Entered:
        return self.spot.piece.values.get(self.key.name, "")

    @property
    def picked(self) -> list[str]:
        if not self.value and isinstance(self.key.default, StrEnum):
            return [self.key.default.value]
        return list(filter(None, [self.value] if isinstance(self.value, str) else self.value))

    def options(self) -> list[str] | None:
        """List all that it can be, or give None if it is free text."""
        kind, refers = self.key.kind, self.spot.model.refers.get(self.key.name)
        if kind is bool:
            known = ["yes"]
        elif issubclass(kind, StrEnum):
            known = [each.value for each in kind]
        elif self.key.name == "expected":
            labels = (each.text(LABEL.name) for each in self.spot.piece.under("choices"))
            known = ["won", "lost", *labels]
        elif refers and refers is not Refers.CONDITION and self.key.holds is not Holds.MAPPING:
            known = self.myth.known()[refers]
        else:
            return None
        return list({names.fold(each): each for each in (*known, *self.picked)}.values())

    def box(self) -> TextBox | PickList:
        about, options = wording(self.spot.model, self.key.name).about, self.options()
        if options is None or len(options) > _MOST_LISTED:
            return self._text_box(about)
        is_way = self.spot.model.refers.get(self.key.name) is Refers.WAY
        labels = {"yes": "Yes"} if self.key.kind is bool else {END: "The end"} if is_way else {}
        listed = {str(at): labels.get(each, each) for at, each in enumerate(options)}
        picks = ",".join(str(at) for at, each in enumerate(options) if each in self.picked)
        several = self.key.holds is Holds.LIST
        if not (self.required or several or self.key.default):
            listed = {_UNSET: "No" if self.key.kind is bool else "Not set"} | listed
            picks = picks or _UNSET
        return PickList(self.label, listed, picks, several, about=about, required=self.required)

    def _text_box(self, about: str) -> TextBox:
        key, text = self.key, typed(self.key, self.value)
        usual = {Holds.ONE: key.most or _ONE_LINE, Holds.LIST: _ONE_LINE}.get(key.holds, MAX_TEXT)
        usual = MAX_TEXT if key.has_sentences else usual
        # Discord counts an emoji as two, and a list that is full must have room to grow.
        needed = len(text.encode("utf-16-le")) // 2 + (key.holds is Holds.LIST) * _ONE_LINE // 2
        if len(text) > MAX_TEXT:
            raise Refusal(f"“{self.label}” is too long for a form. Change it in the myth's file.")
        is_condition = self.spot.model.refers.get(key.name) is Refers.CONDITION
        hint = "; ".join(self.myth.facts()) if is_condition else str(key.default or "")
        limit = max(usual, needed, (_ONE_LINE + 1) * ("\n" in text))
        return TextBox(self.label, hint, text, limit, about=about, required=self.required)

    def answered(self, answer: str) -> Entered:
        """Read a box's answer. One that was left as it was shown keeps its value exactly."""
        box, options, answer = self.box(), self.options(), answer.replace("\r\n", "\n").strip()
        if self.required and not answer:
            raise Refusal("it is empty.")
        if answer == box.default.replace("\r\n", "\n"):
            return self.value
        given: Any
        if isinstance(box, PickList) and options:
            given = [each for at, each in enumerate(options) if str(at) in answer.split(",")]
            given = given if self.key.holds is Holds.LIST else "".join(given[:1])
        else:
            given = _untyped(self.key, answer)
        if isinstance(given, dict) and (refers := self.spot.model.refers.get(self.key.name)):
            known = {each: each for each in (*self.myth.known()[refers], *self.value)}
            given = {names.pick(name, known, refers.value): each for name, each in given.items()}
        if given and options and isinstance(box, TextBox):
            given = self._matched(given, options)
        try:
            return entered(self.key, self.key.read(given)) if given else ""
        except ValidationError as error:
            raise Refusal(reader.cause_of(error.errors()[0])) from error

    def _matched(self, given: Any, options: list[str]) -> Any:
        """Match what was typed, where there were too many to list."""
        known, noun = {each: each for each in options}, self.spot.model.refers[self.key.name].value
        if self.key.holds is Holds.ONE:
            return names.pick(given, known, noun.replace("way", "station"))
        return [names.pick(each, known, noun) for each in self.key.in_full(given)]


def typed(key: Key, value: Entered) -> str:
    """Write a value for a person to edit: as JSON, if nothing plainer would read back the same."""
    if isinstance(value, str):
        return value
    if isinstance(value, tuple) and key.has_sentences:
        lines = "\n".join(value)
        is_plain = "\r" not in lines and _untyped(key, lines) == list(value)
        return lines if is_plain else json.dumps(value, ensure_ascii=False)
    if isinstance(value, tuple):
        line = writer.on_one_line(key, value)
        return line if line and line.isprintable() else json.dumps(value, ensure_ascii=False)
    lines = "\n".join(f"{name}: {each}" for name, each in value.items())
    with suppress(Refusal):
        if "\r" not in lines and _untyped(key, lines) == value:
            return lines
    return json.dumps(value, ensure_ascii=False)


def _untyped(key: Key, text: str) -> Any:
    if key.holds is Holds.ONE:
        return text
    with suppress(ValueError, RecursionError):
        if text.startswith(('["', '{"')):
            return json.loads(json.dumps(json.loads(text), ensure_ascii=False).encode())
    if key.holds is Holds.LIST and key.has_sentences:
        return [line.strip() for line in text.split("\n") if line.strip()]
    if key.holds is Holds.LIST:
        return text.replace("\n", ";")
    found: dict[str, str] = {}
    for line in filter(str.strip, text.split("\n")):
        halves = line.partition(":") if key.has_sentences else line.rpartition(":")
        name, _, value = (each.strip() for each in halves)
        if not (name and value):
            raise Refusal(f"“{line[:40]}” needs a colon between its two halves.")
        if names.fold(name) in map(names.fold, found):
            raise Refusal(f"“{name[:40]}” is there twice. Keep one line.")
        found[name] = value
    return found
