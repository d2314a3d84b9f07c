"""Showing a card with its prompts, and answering them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from rules.campaign.core.act import Act
from rules.campaign.core.episodes import Choice, Episode, Prompt
from rules.campaign.core.requests import Offer, action, query
from rules.campaign.core.views import EpisodeView, Form, Notice, View, Waiting
from rules.errors import NotAllowed, NotFound
from rules.store import posts

_GONE = "That has been answered or has passed. /quest status shows what is waiting now."


@action
def answer(act: Act, episode: int, prompt: int, key: str, *texts: str) -> View | None:
    """Take one of a prompt's choices. A second click finds it answered."""
    card, waiting = _visible(act, episode), act.find(Prompt, prompt)
    choices = waiting.question.choices(act) if waiting and waiting.episode == episode else ()
    choice = next((each for each in choices if each.key == key), None)
    if waiting is None or choice is None:
        act.resume(episode).in_place = True
        return Notice("Nothing more was done", [_GONE], private=True)
    if not _open_to_caller(act, choice):
        raise NotAllowed("That choice is someone else's. They, or the GM, can make it.")
    if choice.blanks and not texts:
        return Form(Offer.of(choice.label, answer(episode, prompt, key)), choice.blanks)

    behind_button = waiting.question.private and not card.secret
    act.resume(episode).in_place = not behind_button
    act.delete(waiting)
    if remaining := waiting.question.answer(act, key, *texts):
        act.save(waiting.but(question=remaining))
    if behind_button:
        return replace(_private_part(act, act.drafts[episode].episode), in_place=True)
    return None


@query
def private_part(act: Act, episode: int) -> View:
    """What a public card holds for the caller alone."""
    part = _private_part(act, _visible(act, episode))
    if not (part.story or part.panel or part.waiting):
        raise NotAllowed("Nothing on this card is for you alone. The rest is the GM's.")
    return part


def _visible(act: Act, episode: int) -> Episode:
    card = act.find(Episode, episode)
    if card is None or not act.may_see(card.heading):
        raise NotFound(_GONE)
    return card


def _open_to_caller(act: Act, choice: Choice) -> bool:
    return act.caller.user in choice.who or act.is_gm


def show(act: Act, card: Episode, *, stored: bool) -> EpisodeView:
    """A card as the channel sees it or, if it is secret, as the caller does."""
    prompts = act.all(Prompt, f"card:{card.id}") if stored else []
    story = [e for e in card.story if not e.secret or (card.secret and act.may_see(e))]
    asked = {p.id: list(p.question.choices(act)) for p in prompts}
    shown = [p for p in prompts if card.secret or not p.question.private]
    labels = Counter(choice.label for p in shown for choice in asked[p.id])
    offers = []
    for prompt in shown:
        clash = any(labels[choice.label] > 1 for choice in asked[prompt.id])
        offers += _offers(prompt, asked[prompt.id], prompt.question.about(act) if clash else "")
    offers += card.offers
    if stored and not card.secret and (label := _private_label(card, prompts, asked)):
        offers.append(Offer.of(label, private_part(card.id)))
    return EpisodeView(
        card.title,
        story,
        card.subject.view(act) if card.subject else None,
        [awaited(act, p, asked[p.id], veiled=p not in shown) for p in prompts],
        episode=card.id if stored else None,
        posts=posts.find(act.connection, act.campaign.id, card.id) if stored else (),
        private=card.secret,
        offers=offers,
    )


def _private_label(card: Episode, prompts: list[Prompt], asked: dict[int, list[Choice]]) -> str:
    """The button that opens a public card's private part, if it has one."""
    readers = {event.owner for event in card.story if event.secret}
    for prompt in prompts:
        if prompt.question.private:
            readers.update((None, *(user for choice in asked[prompt.id] for user in choice.who)))
    if card.subject and card.subject.has_secrets:
        readers.add(None)
    return "Mine" if any(readers) else "GM" if readers else ""


def _private_part(act: Act, card: Episode) -> EpisodeView:
    waiting, offers = [], []
    for prompt in act.all(Prompt, f"card:{card.id}"):
        choices = prompt.question.choices(act) if prompt.question.private else ()
        if mine := [choice for choice in choices if _open_to_caller(act, choice)]:
            waiting.append(awaited(act, prompt, mine))
            offers += _offers(prompt, mine)
    story = [event for event in card.story if event.secret and act.may_see(event)]
    panel = card.subject.private_view(act) if card.subject else None
    return EpisodeView(card.title, story, panel, waiting, private=True, offers=offers)


def awaited(
    act: Act, prompt: Prompt, choices: Iterable[Choice], *, veiled: bool = False
) -> Waiting:
    """Whom a prompt waits for and, unless that is veiled, for what."""
    users = dict.fromkeys(user for choice in choices for user in choice.who if user is not None)
    text = prompt.question.veil if veiled else prompt.question.text(act)
    return Waiting(text, list(users))


def _offers(prompt: Prompt, choices: Iterable[Choice], about: str = "") -> list[Offer]:
    return [
        Offer.of(
            f"{about[:45]}: {choice.label}" if about else choice.label,
            answer(prompt.episode, prompt.id, choice.key),
            choice.emphasis,
            choice.menu,
        )
        for choice in choices
    ]
