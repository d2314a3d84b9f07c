"""Finding where the bot has written a character's name, and putting another in its place.

A name is a mention only in the bot's own sentences and copies, and only where it is not part of
something that was typed: a hero called Storm is not in "The Storm Tribe" or "Storm season".
"""

import re
from collections.abc import Collection, Iterator, Mapping
from enum import IntEnum
from typing import Any

from pydantic import BaseModel

from rules.calendar import Season
from rules.campaign.core import Offer
from rules.campaign.core.cards import Card
from rules.campaign.core.typed_text import whole_words
from rules.campaign.herowars.simple import SimpleContestEnd
from rules.campaign.rolls.attempts import Attempt
from rules.cults.ledger import LedgerEntry
from rules.d100.boosts import Boost
from rules.d100.check import Term
from rules.events import Brief, Event, Topic
from rules.model import Frozen
from rules.myths.myth import Myth

_SENTENCES: dict[type[BaseModel], tuple[str, ...]] = {
    Event: ("text", "detail"),
    Brief: ("text", "detail", "who"),
    Card: ("title", "caption", "implied"),
    Offer: ("label", "menu", "hint"),
    Term: ("label",),
    Boost: ("label",),
    Attempt: ("label",),
    LedgerEntry: ("text", "working"),
}
_SMALL_WORDS = re.compile(
    r"an?|and|are|as|at|by|for|from|has|in|is|it|its|no|not|now|of|on|or|that|the|their|they|"
    r"this|to|with|you",
    re.IGNORECASE,
)
_SENTENCE_BEGINS = re.compile(r"(?:^(?:Undone: )?|[.!?] |\n)$")
_SUBJECT_GOES_ON = re.compile(r"[,:]|'s| (?:and|[a-z]+s|can|can't|may|must|to|will|would)(?!\w)")
_OBJECT_COMES = re.compile(r"\b(?:against|and|by|for|from|of|to|with) $")
_OBJECT_ENDS = re.compile(r"[.,]|$| alone\b")


def sentence_fields(model: BaseModel) -> tuple[str, ...]:
    """List the fields that the bot composes, rather than keeping what somebody typed."""
    if isinstance(model, Event) and model.is_typed:
        return ("detail",) if model.topic is Topic.SAID else ()
    # A challenge keeps its card's title.
    titled = ("title",) if {"card", "title"} <= vars(model).keys() else ()
    return _SENTENCES.get(type(model), titled)


def is_a_copy(model: BaseModel, field: str) -> bool:
    """Say whether a field repeats the name of a character."""
    named = vars(model).get("character") is not None or isinstance(model, SimpleContestEnd)
    return (field == "name" and named) or (field == "who" and isinstance(model, Brief))


def typed_texts(value: Any, field: str = "", *, whole: bool = False) -> Iterator[tuple[str, str]]:
    """List the names and other texts in a record that somebody typed, each after its field."""
    if isinstance(value, str):
        yield field, value
    elif isinstance(value, BaseModel) and not isinstance(value, Offer):
        whole |= isinstance(value, Myth)
        for name, inner in value:
            if whole or not (name in sentence_fields(value) or is_a_copy(value, name)):
                yield from typed_texts(inner, name, whole=whole)
    elif isinstance(value, dict | tuple | list):
        for inner in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from typed_texts(inner, field, whole=whole)


class Sharing(IntEnum):
    """What else at hand has a hero's name, and so which of its mentions can be told apart."""

    THING = 1
    """A Rune or a scene, say. A sentence's subject is the hero."""
    ACTOR = 2
    """A foe or a cult, which can be the subject too."""


class Renaming:
    """Replaces the mentions of some names. `others` are the typed texts that hold one of them."""

    def __init__(
        self, new_names: Mapping[str, str], others: Collection[str], shared: Mapping[str, Sharing]
    ) -> None:
        self._new, self._shared = new_names, shared
        longer = (each for each in (*others, *Season) if any(name in each for name in new_names))
        self._pattern = whole_words(*{*new_names, *longer})

    def __call__(self, model: Frozen) -> Frozen:
        """Rename one model's own fields. `rewritten` brings it the models inside."""
        if not self._new:
            return model
        sentences, changes = sentence_fields(model), {}
        for field, text in model:
            if not isinstance(text, str):
                continue
            is_speaker = field == "detail" and isinstance(model, Event) and model.is_typed
            if is_a_copy(model, field) or (is_speaker and field in sentences and text in self._new):
                changes[field] = self._new.get(text, text)
            elif field in sentences:
                changes[field] = self._pattern.sub(self._renamed, text)
        return model.but(**changes)

    def _renamed(self, found: re.Match[str]) -> str:
        name = found[0]
        return self._new[name] if name in self._new and self._is_a_mention(found) else name

    def _is_a_mention(self, found: re.Match[str]) -> bool:
        before, after = found.string[: found.start()], found.string[found.end() :]
        sharing = self._shared.get(found[0])
        if not (sharing or _SMALL_WORDS.fullmatch(found[0])):
            return True
        is_subject = _SENTENCE_BEGINS.search(before) and _SUBJECT_GOES_ON.match(after)
        is_object = not sharing and _OBJECT_COMES.search(before) and _OBJECT_ENDS.match(after)
        return sharing is not Sharing.ACTOR and bool(is_subject or is_object or after[:2] == "'s")
