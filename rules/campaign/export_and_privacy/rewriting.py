"""Rewriting every model inside a record, whichever game it is of."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from pydantic import BaseModel

from rules.model import Frozen

T = TypeVar("T")

_NESTED = (BaseModel, tuple, list, dict)


def rewritten(value: T, edit: Callable[[Frozen], Frozen]) -> T:
    """Apply `edit` to each model in a value, innermost first.

    It follows fields rather than JSON keys, since a skill may well be called "channel".
    """
    new: Any = value
    if isinstance(value, Frozen):
        changes = _changes(vars(value), edit)
        new = edit(value.but(**changes) if changes else value)
    elif isinstance(value, dict) and (changes := _changes(value, edit)):
        new = value | changes
    elif isinstance(value, tuple | list) and (changes := _changes(dict(enumerate(value)), edit)):
        items = [changes.get(at, item) for at, item in enumerate(value)]
        new = getattr(type(value), "_make", type(value))(items)
    return cast(T, new)


def _changes(values: dict[Any, Any], edit: Callable[[Frozen], Frozen]) -> dict[Any, Any]:
    return {
        key: new
        for key, old in values.items()
        if isinstance(old, _NESTED) and (new := rewritten(old, edit)) is not old
    }
