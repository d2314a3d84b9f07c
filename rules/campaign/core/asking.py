"""A prompt as it stands now: its choices, who may take each, and whom play waits for."""

import logging
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from rules.campaign.core import people
from rules.campaign.core.act import Act
from rules.campaign.core.cards import Card, Choice, Prompt
from rules.campaign.core.forms import MAX_OPTIONS, TextBox
from rules.campaign.core.views import Waiting
from rules.model import COMPANIONS, TEXT_LIMIT

log = logging.getLogger(__name__)

DROP = Choice("!", "Drop it")
"""The one choice of a prompt that is broken."""
DESCRIBE = "…"
"""The key of the choice that goes on to another, with a line about what the hero does."""


class Asked(NamedTuple):
    """A prompt with its choices. `deputies` says who answers in the place of a player."""

    prompt: Prompt
    text: str
    choices: Sequence[Choice]
    deputies: Mapping[int, Sequence[int]]

    @property
    def private(self) -> bool:
        return self.prompt.question.private

    @property
    def is_awaited(self) -> bool:
        return any(choice.awaited for choice in self.choices)

    @property
    def players(self) -> list[int]:
        """List the players whose answer play waits for."""
        awaited = (choice for choice in self.choices if choice.awaited)
        users = (user for choice in awaited for user in choice.who if user not in choice.excused)
        return list(dict.fromkeys(filter(None, users)))

    @property
    def users(self) -> list[int]:
        """List the awaited players, with their deputies in their places."""
        return list(dict.fromkeys(u for p in self.players for u in self.deputies.get(p) or [p]))

    @property
    def awaits_gm(self) -> bool:
        return self.is_awaited and not self.players

    def open_to(self, choice: Choice) -> dict[int, int]:
        """Give each player who may take a choice, with the one as whom they would."""
        own = [user for user in choice.who if user]
        spoken_for = (user for user in reversed(own) if _passes_to_a_deputy(choice, user))
        for_others = {each: user for user in spoken_for for each in self.deputies.get(user, ())}
        return for_others | {user: user for user in own}

    def seat(self, act: Act, choice: Choice) -> int | None:
        """Say as whom the caller may take a choice, if they may."""
        anybodys = choice is DROP and act.settings.no_gm
        own = act.caller.user if act.is_gm or anybodys else None
        return self.open_to(choice).get(act.caller.user, own)

    def is_kept_from(self, user: int, choice: Choice) -> bool:
        """Say whether a user stands in for a choice's player, and yet may not take it."""
        stands_in = any(user in self.deputies.get(each or 0, ()) for each in choice.who)
        return stands_in and user not in self.open_to(choice)

    def deeds(self, user: int) -> list[Choice]:
        """List the choices that a player can take together with a description."""
        theirs = (each for each in self.choices if each.awaited and user in each.who)
        return [each for each in theirs if not (each.boxes or each.opens)][:MAX_OPTIONS]

    def waiting(self, act: Act, *, veiled: bool = False) -> Waiting:
        text = self.prompt.question.veil if veiled else self.text
        awaited = [people.awaited(act, user, self.prompt, text) for user in self.users]
        return Waiting(text, awaited, says_who=veiled, since=self.prompt.since)


@contextmanager
def seen_from(act: Act, channel: int) -> Iterator[None]:
    """Work out chances with a channel's scene, as its cards may be drawn from anywhere."""
    caller, act.caller = act.caller, replace(act.caller, channel=channel)
    try:
        yield
    finally:
        act.caller = caller


def as_it_stands(act: Act, prompt: Prompt, card: Card | None = None) -> Asked:
    """Ask a stored prompt. Its `card` is needed only if that may not be stored yet."""
    secret = (card or act.get(Card, prompt.card)).secret
    return act.remembered((prompt.id, secret), partial(_ask, act, prompt.id, secret=secret))


def _ask(act: Act, prompt_id: int, *, secret: bool) -> Asked:
    prompt = act.get(Prompt, prompt_id)
    question = prompt.question
    with seen_from(act, prompt.channel):
        asked = Asked(prompt, question.text(act), list(question.choices(act)), {})
    if question.may_be_described and act.settings.by_post and (doers := _doers(asked)):
        line = TextBox("What do you do?", "I call the north wind by its name", limit=TEXT_LIMIT)
        label = "Describe it first…"
        choice = Choice(DESCRIBE, label, doers, boxes=[line], awaited=False)
        asked = asked._replace(choices=[*asked.choices, choice])
    awaited = asked.players
    # Nobody stands in where that would show them a secret.
    if question.private or secret:
        return asked
    named = {
        user
        for choice in asked.choices
        for user in choice.who
        if user and _passes_to_a_deputy(choice, user) and (choice.awaited or user not in awaited)
    }
    return asked._replace(deputies={user: people.deputies(act, prompt, user) for user in named})


def _passes_to_a_deputy(choice: Choice, user: int) -> bool:
    """Say whether a deputy may take a choice: a companion's, or one with no lasting effect."""
    return choice.cautious or choice.harmless or user in COMPANIONS


def _doers(asked: Asked) -> list[int]:
    return [user for user in asked.players if asked.deeds(user)]


def forgivingly(act: Act, prompt: Prompt, card: Card | None = None) -> Asked:
    """Ask a prompt so that, if it is broken, it does not take its card down with it."""
    try:
        return as_it_stands(act, prompt, card)
    except sqlite3.Error:
        raise
    except Exception:
        log.exception("%s could not be asked", prompt.question.stored_as)
        return Asked(prompt, "This can no longer be answered.", [DROP], {})
