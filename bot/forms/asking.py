"""Works out what to ask next for a command: a pick from a long list, a form, or nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from bot.cards import modal
from bot.forms import present_values
from bot.forms.filling import Filling
from bot.forms.inputs import OUTSIDE, Input, inputs_of
from bot.forms.memory import Memory
from bot.play_menu import sections
from rules.campaign.core import Act, Emphasis, Form, Notice, Offer, PickList, TextBox, View, query
from rules.campaign.core.forms import MAX_OPTIONS, Box, OutsidePick
from rules.errors import NotFound, Refusal

MORE, FLAGS, OTHER = "+more", "+flags ", "*"
_OWN = ("character", "cult", "fighter")
"""The options that mean the caller's own when they are left out."""

_Listed = dict[str, tuple[str, Any]]


@dataclass(frozen=True)
class Ready:
    """Holds a command's values, by option, once nothing more needs to be asked."""

    values: dict[str, Any]


@query("forms.next")
def next_step(act: Act, filling: Filling, memory: Memory, may_open_form: bool) -> View | Ready:
    """Give a command's next question, or its values once it has all that it needs.

    Unless it `may_open_form`, a button that carries the picks so far leads on to the form.
    """
    sections.check_allowed(act, filling.command)
    return _Asking(act, filling, memory).next(may_open_form=may_open_form)


class _Asking:
    def __init__(self, act: Act, filling: Filling, memory: Memory) -> None:
        self.act, self.memory, self.filling = act, memory, filling
        self.title = filling.title or sections.entries()[filling.command].label
        inputs = inputs_of(filling.command)
        self.inputs = {n: each for n, each in inputs.items() if act.is_gm or not each.for_gm}
        self.values: dict[str, Any] = {}
        for each in sorted(self.inputs.values(), key=lambda each: bool(each.depends_on)):
            self._take(each)
        self._open_subject = self._settle_subjects()

    def _take(self, option: Input) -> None:
        """Turn an option's answer into its value."""
        if option.name in self.filling.entered:
            given = self.filling.entered[option.name]
            self.values[option.name] = option.read(given) if isinstance(given, str) else given
        elif keys := self.filling.picked.get(option.name):
            if option.parameter.type.name == "integer":
                self.values[option.name] = option.read(keys)
                return
            listed = option.listed(self.act, self.values) or {}
            if not listed.keys() >= set(keys.split(",")):
                raise NotFound(
                    f"That is not your {option.name}, or it has changed since. "
                    f"Start again with /{self.filling.command}."
                )
            picks = [listed[key][1] for key in keys.split(",")]
            self.values[option.name] = ", ".join(picks) if picks[1:] else picks[0]

    def _listed(self, option: Input) -> _Listed | None:
        """List an option's picks, or give None if its value is to be typed."""
        if option.name in self.filling.to_type:
            return None
        try:
            listed = option.listed(self.act, self.values)
        except Refusal:
            if option.parameter.required and not option.is_open:
                raise
            listed = {}
        return None if option.is_open and not listed else listed

    def _is_long(self, option: Input) -> bool:
        room = MAX_OPTIONS - option.is_open
        return not option.several and len(self._listed(option) or ()) > room

    def next(self, *, may_open_form: bool) -> View | Ready:
        filling = self.filling
        unanswered = [each for each in self.inputs.values() if not filling.has(each.name)]
        asked = {*(filling.asked or ()), *filling.to_type}
        asked |= {each.name for each in unanswered if each.is_needed(self.values)}
        needed = [
            each
            for each in unanswered
            if each.parameter.required or (each.name in asked and self._listed(each) != {})
        ]
        if first := next(self._to_pick_first(needed, unanswered), None):
            return self._pick_card(first)
        spare = [each for each in unanswered if each not in needed and self._is_worth_asking(each)]
        if not (needed or (filling.asked is None and spare)):
            if self._changes_nothing():
                return Notice("Nothing is changed", private=True)
            return Ready(self.values)
        if may_open_form:
            return self._form(needed, [] if filling.title else spare)
        go_on = Offer.of("Go on", filling.request(*self._words(filling)), Emphasis.MAIN)
        return Notice(
            self.title, ["There is a little more to fill in."], private=True, offers=[go_on]
        )

    def _to_pick_first(self, needed: list[Input], unanswered: list[Input]) -> Iterator[Input]:
        """Yield the options to pick before the form: what is edited, prerequisites, long lists."""
        subject = self._open_subject
        if subject and self.filling.asked is None and self._listed(subject):
            yield subject
        usual = unanswered if self.filling.asked is None else needed
        for option in usual:
            for other in (each for each in unanswered if each.name in option.depends_on):
                wanted = other in needed or (option in needed and self._lacks_default(option))
                if wanted and self._listed(other):
                    yield other
        yield from filter(self._is_long, needed)

    def _settle_subjects(self) -> Input | None:
        """Fill in the options that name what is edited, and return the first that needs a pick."""
        for name in present_values.subjects(self.filling.command):
            if name in self.inputs and name not in self.values:
                if self._is_a_choice(option := self.inputs[name]):
                    return option
                if only := self._only(option):
                    self.values[name] = only
        return None

    def _is_a_choice(self, option: Input) -> bool:
        if option.parameter.required:
            return self._only(option) is None
        return not self.filling.has(option.name) and self._is_worth_asking(option)

    def _only(self, option: Input) -> Any:
        """Give the one value that a required option can have, or None."""
        if not option.parameter.required or option.is_open:
            return None
        values = [value for _, value in (self._listed(option) or {}).values()]
        return None if values[1:] else next(iter(values), None)

    @cached_property
    def _present(self) -> present_values.Values:
        """Read each option's stored value, once it is known what is edited."""
        if self._open_subject:
            return {}
        return present_values.stored(self.act, self.filling.command, self.values)

    def _changes_nothing(self) -> bool:
        """Say whether an edit holds only present values, which its command may take for more."""
        subjects = present_values.subjects(self.filling.command)
        edited = {
            name: value
            for name, value in self.values.items()
            if name not in subjects and value != self.inputs[name].parameter.default
        }
        # With nothing at all, a command such as the settings shows what is stored.
        return bool(self._present and (subjects or edited)) and all(
            _written(value) == _written(self._present.get(name)) for name, value in edited.items()
        )

    def _lacks_default(self, option: Input) -> bool:
        try:
            option.listed(self.act, self.values)
        except Refusal:
            return True
        return False

    def _is_worth_asking(self, option: Input) -> bool:
        listed = self._listed(option)
        if option.name in _OWN and listed is not None and not self.act.is_gm:
            return len(listed) > 1
        return listed != {}

    def _words(self, filling: Filling) -> list[str]:
        return filling.words(self.memory, self.act.caller.user)

    def _worth_picking(self, option: Input) -> _Listed:
        """Leave out the picks that would lead to an empty list, such as a hero with no gift."""
        listed = self._listed(option) or {}
        relying = [
            each
            for each in self.inputs.values()
            if option.name in each.depends_on and each.parameter.required and not each.is_open
        ]
        useful = {
            key: pick
            for key, pick in listed.items()
            if all(each.listed(self.act, self.values | {option.name: pick[1]}) for each in relying)
        }
        if not useful:
            raise NotFound(f"No {option.name} has a {relying[0].label.lower()} to choose from.")
        return useful

    def _pick_card(self, option: Input) -> View:
        request, words, name = self.filling.request, self._words(self.filling), option.name
        listed = sorted(self._worth_picking(option).items(), key=lambda each: each[1][0].lower())
        offers = []
        for start in range(0, len(listed), MAX_OPTIONS):
            part = listed[start : start + MAX_OPTIONS]
            menu = (
                f"Pick: {part[0][1][0]} … {part[-1][1][0]}"
                if listed[MAX_OPTIONS:]
                else option.label
            )
            offers += [
                Offer.of(label, request(*words, f"{name}={key}"), menu=menu)
                for key, (label, _) in part
            ]
        offers.append(Offer.of("Type it", request(*words, f"{name}*")))
        if not option.parameter.required:
            offers.append(Offer.of("Leave it out", request(*words, f"{name}=")))
        how = "Pick one below, or type another." if option.is_open else "Pick one below."
        lines = [how, f"{option.label}: {option.parameter.description}."]
        return Notice(self.title, lines, private=True, offers=offers, again=request(*words))

    def _form(self, needed: list[Input], spare: list[Input]) -> Form:
        """Fill a form with what is needed, then the usual options, and a list of any others."""
        relied_on = {name for each in needed for name in each.depends_on}
        usual = [each for each in spare if each.name not in relied_on and not self._is_long(each)]
        usual.sort(key=lambda each: not (each.name in _OWN and self.act.is_gm))
        shown = [*needed, *(usual if self.filling.asked is None else ())]
        while (
            len(boxes := self._boxes(shown, spare if needed == shown[: len(needed)] else []))
            > modal.BOXES
        ):
            shown.pop()
        later = tuple(each.name for each in needed if each not in shown)
        words = self._words(replace(self.filling, asked=later))
        submit = Offer.of(self.title, self.filling.request(*words))
        return Form(submit, boxes)

    def _boxes(self, shown: list[Input], spare: list[Input]) -> list[Box]:
        boxes = [self._box(each) for each in shown if not each.is_flag]
        if flags := [each for each in shown if each.is_flag]:
            ticked = ",".join(each.name for each in flags if each.parameter.default)
            name = FLAGS + " ".join(each.name for each in flags)
            options = {each.name: self._described(each) for each in flags}
            boxes.append(PickList("Also", options, ticked, True, True, name=name, required=False))
        if others := {each.name: self._described(each) for each in spare if each not in shown}:
            about = "Pick any that you want to be asked for next"
            boxes.append(
                PickList("More options", others, "", True, name=MORE, about=about, required=False)
            )
        return boxes

    def _box(self, option: Input) -> Box:
        """Make an option's box. Only a required one is filled in: an empty one changes nothing."""
        parameter, listed = option.parameter, self._listed(option)
        present = self._present.get(option.name)
        common: dict[str, Any] = {
            "name": option.name,
            "about": self._about(option),
            "required": parameter.required or bool(self.filling.title),
        }
        if kind := OUTSIDE.get(parameter.type):
            return OutsidePick(option.label, kind, **common)
        is_unlisted = isinstance(present, int) and str(present) not in (listed or ())
        if listed is None or (option.is_open and is_unlisted):
            is_text = parameter.type.name == "string"
            limit = int(parameter.max_value or 100) if is_text else 15
            hint = "" if parameter.required or parameter.default is None else str(parameter.default)
            filled = _written(present) if parameter.required else ""
            return TextBox(option.label, _written(present) or hint, filled, limit, **common)
        if not listed:
            raise NotFound(
                f"There is no {option.name} to choose from. /play shows what you can do."
            )
        options = {key: label for key, (label, _) in list(listed.items())[: MAX_OPTIONS - 1]}
        if option.is_open or len(listed) > MAX_OPTIONS:
            options[OTHER] = "Something else…"
        else:
            options = {key: label for key, (label, _) in listed.items()}
        default = present if parameter.required else parameter.default
        usual = [key for key, (_, value) in listed.items() if value == default]
        only = list(listed) if parameter.required and len(listed) == 1 else []
        return PickList(option.label, options, "".join(usual or only), option.several, **common)

    def _about(self, option: Input) -> str:
        present = _written(self._present.get(option.name))
        return (f"Now: {present}. " if present else "") + option.parameter.description

    def _described(self, option: Input) -> str:
        return f"{option.label}\n{self._about(option)}"


def _written(value: Any) -> str:
    """Write a stored value as it would be typed."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(f"{name} {each}" for name, each in value.items())
    if isinstance(value, tuple):
        return ", ".join(map(str, value))
    return "" if value is None else str(value)
