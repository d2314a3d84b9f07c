"""The forms of a spell's row and of its effects, which are made from their models' fields."""

from collections.abc import Sequence
from enum import Enum
from typing import Any, TypeVar, get_args, get_origin

from pydantic import ValidationError

from rules import names
from rules.campaign.core import PickList, TextBox
from rules.campaign.core.forms import Box
from rules.errors import Refusal, explain
from rules.model import NAME_LIMIT, TEXT_LIMIT, Frozen

ModelT = TypeVar("ModelT", bound=Frozen)

_YES_OR_NO = {"no": "No", "yes": "Yes"}
_LONG = ("line", "spells", "other_names")


def _listed(annotation: Any) -> type[Enum] | None:
    """Find the enum of a field that holds one member of it, or several."""
    kind = get_args(annotation)[0] if get_origin(annotation) is tuple else annotation
    return kind if isinstance(kind, type) and issubclass(kind, Enum) else None


def box(model: type[Frozen], name: str, now: Frozen | None) -> Box:
    """Make a field's box, filled in with its value `now`, or else with its default."""
    field = model.model_fields[name]
    value = getattr(now, name) if now else None if field.is_required() else field.default
    label, several = field.title or name, get_origin(field.annotation) is tuple
    held = [each for each in (value if several else [value]) or () if each is not None]
    if field.annotation is bool:
        return PickList(label, _YES_OR_NO, "yes" if value else "no")
    if options := _listed(field.annotation):
        labels = {each.name: str(each.value) for each in options}
        picked = ",".join(each.name for each in held)
        return PickList(label, labels, picked, several=several, required=not several)
    text = ", ".join(map(str, held))
    return TextBox(
        label,
        default=text,
        limit=max(len(text), TEXT_LIMIT if name in _LONG else NAME_LIMIT),
        about=field.description or "",
        required=field.is_required(),
    )


def _value(model: type[Frozen], name: str, text: str) -> Any:
    field = model.model_fields[name]
    several = get_origin(field.annotation) is tuple
    if not text.strip() and not field.is_required():
        return field.default
    picks: Sequence[Any] = names.split(text) if several else [names.tidy(text)]
    if options := _listed(field.annotation):
        picks = [options.__members__.get(each, each) for each in picks]
    return picks if several else picks[0]


def read(
    model: type[ModelT], fields: Sequence[str], texts: Sequence[str], onto: ModelT | None = None
) -> ModelT:
    """Make a model from a form's texts. What the form doesn't show is kept from `onto`."""
    given = {name: _value(model, name, text) for name, text in zip(fields, texts, strict=False)}
    try:
        return model.model_validate((onto.model_dump() if onto else {}) | given)
    except ValidationError as error:
        raise Refusal(explain(error)) from error
