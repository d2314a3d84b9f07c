"""Finding where the bot has written a character's name, and putting another in its place.

A name is a mention only in the bot's own sentences and copies, and only where it is not part of
the name of something else: a hero called Storm is not in "The Storm Tribe" or "Storm season".
"""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from pydantic import BaseModel

from rules.calendar import Season
from rules.campaign.core import Variant
from rules.campaign.core.cards import Card
from rules.model import Frozen
from rules.myths.myth import Myth

_SENTENCES = ("implied", "text", "detail", "label")
_COPIES = ("name", "rival")


def _is_sentence(model: BaseModel, field: str) -> bool:
    """Whether the bot composes a field, rather than keeping what somebody typed."""
    titled = isinstance(model, Card) or "card" in type(model).model_fields
    return field in _SENTENCES or (field == "title" and titled)


def typed_texts(value: Any, *, all_typed: bool = False) -> Iterator[str]:
    """The names and other texts in a record that somebody typed. A myth has nothing else."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, BaseModel):
        all_typed |= isinstance(value, Myth)
        for field, inner in value:
            if all_typed or not _is_sentence(value, field):
                yield from typed_texts(inner, all_typed=all_typed)
    elif isinstance(value, dict | tuple | list):
        for inner in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from typed_texts(inner, all_typed=all_typed)


class Renaming:
    """Replaces the mentions of some names. `others` are the longer names of other things."""

    def __init__(self, new_names: Mapping[str, str], others: Collection[str]) -> None:
        self._new = new_names
        longer = (each for each in (*others, *Season) if any(name in each for name in new_names))
        longest_first = sorted({*new_names, *longer}, key=len, reverse=True)
        self._pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")

    def __call__(self, model: Frozen) -> Frozen:
        """One model with its own fields renamed. `rewritten` brings it the models inside."""
        if not self._new:
            return model
        # A roll or a fighter copies its character's name. A spell of that name is no copy.
        copies = isinstance(model, Variant) or "character" in type(model).model_fields
        changes = {}
        for field, text in model:
            if isinstance(text, str) and _is_sentence(model, field):
                changes[field] = self._pattern.sub(lambda at: self._new.get(at[0], at[0]), text)
            elif isinstance(text, str) and copies and field in _COPIES:
                changes[field] = self._new.get(text, text)
        return model.but(**changes)
