"""Showing a card with its prompts, and answering them."""

import logging
import sqlite3
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rules import tags
from rules.campaign.core.act import Act
from rules.campaign.core.cards import Card, Choice, Prompt
from rules.campaign.core.forms import Form
from rules.campaign.core.people import person
from rules.campaign.core.requests import Emphasis, Offer, action, query
from rules.campaign.core.views import CardView, Notice, View, Waiting
from rules.errors import NotAllowed, NotFound

log = logging.getLogger(__name__)

_GONE = "That has been answered or has passed. /quest status shows what is waiting now."
_DROP = Choice("!", "GM: drop it")


class _Asked(NamedTuple):
    """A prompt as it stands now."""

    prompt: Prompt
    text: str
    choices: Sequence[Choice]

    @property
    def private(self) -> bool:
        return self.prompt.question.private

    @property
    def users(self) -> list[int]:
        awaited = (choice for choice in self.choices if choice.awaited)
        return list(dict.fromkeys(user for choice in awaited for user in choice.who if user))

    def waiting(self, act: Act, *, veiled: bool = False) -> Waiting:
        text = self.prompt.question.veil if veiled else self.text
        return Waiting(text, [person(act, user) for user in self.users], says_who=veiled)

    def offers(self, about: str = "") -> list[Offer]:
        return [
            Offer.of(
                f"{about}: {choice.label}" if about else choice.label,
                answer(self.prompt.card, self.prompt.id, choice.key),
                choice.emphasis,
                choice.menu,
            )
            for choice in self.choices
        ]


def _as_it_stands(act: Act, prompt: Prompt) -> _Asked:
    return _Asked(prompt, prompt.question.text(act), list(prompt.question.choices(act)))


def _asked(act: Act, prompt: Prompt) -> _Asked:
    """One that is broken must not take its card, or /quest status, down with it."""
    try:
        return _as_it_stands(act, prompt)
    except sqlite3.Error:
        raise
    except Exception:
        log.exception("%s could not be asked", prompt.question.stored_as)
        return _Asked(prompt, "This can no longer be answered.", [_DROP])


@action("core.prompts.answer")
def answer(act: Act, card_id: int, prompt: int, key: str, *texts: str) -> View | None:
    """Take one of a prompt's choices. A second click finds it answered."""
    card, waiting = _visible(act, card_id), act.find(Prompt, prompt)
    choices = _asked(act, waiting).choices if waiting and waiting.card == card_id else ()
    choice = next((each for each in choices if each.key == key), None)
    if waiting is None or choice is None:
        act.resume(card_id).in_place = True
        return Notice("Nothing more was done", [_GONE], private=True)
    if not _open_to_caller(act, choice):
        raise NotAllowed(
            "That is not waiting for you. The choice is someone else's, and the GM can make it too."
        )
    if choice.boxes and not texts:
        boxes, submit = waiting.question.form(act, choice), answer(card_id, prompt, key)
        return boxes if isinstance(boxes, View) else Form(Offer.of(choice.label, submit), boxes)

    behind_button = waiting.question.private and not card.secret
    act.resume(card_id).in_place = not behind_button
    act.delete(waiting)
    if choice is _DROP:
        waiting.question.drop(act)
    elif remaining := waiting.question.answer(act, key, *texts):
        act.save(waiting.but(question=remaining))
    if behind_button:
        return replace(notes(act, act.drafts[card_id].card), in_place=True)
    return None


@query("core.prompts.private_part")
def private_part(act: Act, card_id: int) -> View:
    """What a public card holds for the caller alone."""
    part = notes(act, _visible(act, card_id))
    if not (part.story or part.panel or part.waiting):
        raise NotAllowed("Nothing on this card is for you alone. The rest is the GM's.")
    return part


def _visible(act: Act, card_id: int) -> Card:
    card = act.find(Card, card_id)
    if card is None or not act.may_see(card.heading):
        raise NotFound(_GONE)
    return card


def _open_to_caller(act: Act, choice: Choice) -> bool:
    return act.caller.user in choice.who or act.is_gm


def show(act: Act, card: Card, *, stored: bool, forgiving: bool = False) -> CardView:
    """A card as the channel sees it or, if it is secret, as the caller does.

    If `forgiving`, it is drawn without whatever on it is broken; otherwise that raises.
    """
    ask = _asked if forgiving else _as_it_stands
    asked = [ask(act, each) for each in act.all(Prompt, tags.card(card.id))] if stored else []
    story = [e for e in card.story if not e.secret or (card.secret and act.may_see(e))]
    shown = [each for each in asked if card.secret or not each.private]
    labels = Counter(choice.label for each in shown for choice in each.choices)
    offers = []
    for each in shown:
        clash = any(labels[choice.label] > 1 and choice is not _DROP for choice in each.choices)
        offers += each.offers(each.prompt.question.about(act) if clash else "")
    offers += sorted(card.offers, key=lambda each: each.emphasis is not Emphasis.MAIN)
    if stored and not card.secret and (label := _private_label(card, asked)):
        offers.append(Offer.of(label, private_part(card.id)))
    return CardView(
        card.title,
        story,
        _panel(act, card, forgiving=forgiving),
        [each.waiting(act, veiled=each.private and not card.secret) for each in asked],
        card=card.id if stored else None,
        all_choices=list_choices(card.id, False) if stored else None,
        posted=stored and bool(act.posts.of_card(card.id)),
        private=card.secret,
        offers=offers,
    )


def _panel(act: Act, card: Card, *, forgiving: bool) -> View | None:
    try:
        return card.panel.view(act) if card.panel else None
    except NotFound:
        if not forgiving:
            raise
        log.exception("A card has lost what it is about")
        return None


def _private_label(card: Card, asked: list[_Asked]) -> str:
    """The button that opens a public card's private part, if it has one."""
    readers = {event.owner for event in card.story if event.secret}
    for each in asked:
        if each.private:
            readers.update((None, *each.users))
    if card.panel and card.panel.has_secrets:
        readers.add(None)
    return "Private" if any(readers) else "GM" if readers else ""


def notes(act: Act, card: Card) -> CardView:
    """Show the private part of a public card, as far as the caller may see it."""
    waiting, offers = [], []
    for asked in (
        _asked(act, p) for p in act.all(Prompt, tags.card(card.id)) if p.question.private
    ):
        mine = asked._replace(choices=[c for c in asked.choices if _open_to_caller(act, c)])
        if mine.choices:
            waiting.append(mine.waiting(act))
            offers += mine.offers()
    story = [event for event in card.story if event.secret and act.may_see(event)]
    panel = card.panel.private_view(act) if card.panel else None
    more = list_choices(card.id, True)
    return CardView(
        card.title, story, panel, waiting, all_choices=more, private=True, offers=offers
    )


@query("core.choices")
def list_choices(act: Act, card_id: int, behind_button: bool) -> View:
    """List a card's offers, or those of its private part, so that they can be paged through."""
    card = _visible(act, card_id)
    view = notes(act, card) if behind_button else show(act, card, stored=True)
    again = list_choices(card_id, behind_button)
    return Notice(card.title, private=True, offers=view.offers, again=again)


def open_to(act: Act, prompt: Prompt) -> tuple[str, list[Offer]] | None:
    """Give a prompt's text and the caller's choices, if they are one of those it waits for."""
    asked = _asked(act, prompt)
    user = act.caller.user
    if user in asked.users:
        asked = asked._replace(choices=[each for each in asked.choices if user in each.who])
    elif asked.users or not act.is_gm:
        return None
    return asked.text, asked.offers()


def waiting_for(act: Act, prompt: Prompt) -> Waiting:
    """Whom a prompt waits for and, as far as the channel may know, for what."""
    asked = _asked(act, prompt)
    return asked.waiting(act, veiled=asked.private)


def owed(act: Act, prompt: Prompt) -> str | None:
    """Say what would be lost if a prompt lapsed. A broken one owes nothing."""
    try:
        return prompt.question.owed(act)
    except NotFound:
        return None


@query("core.prompts.fetch")
def fetch(act: Act, card_id: int) -> View | None:
    """Bring back a card that has scrolled away: its private part, if that is where it waits."""
    waiting = act.all(Prompt, tags.card(_visible(act, card_id).id))
    if not waiting:
        raise NotFound(_GONE)
    if all(prompt.question.private for prompt in waiting):
        return private_part(card_id).run(act)
    act.resume(card_id, repost=True)
    return None
