"""What a step answers with, in order: its own view, and each card that it has written on."""

from collections.abc import Iterator
from dataclasses import replace

from rules.campaign.core import prompts
from rules.campaign.core.act import Act, CardDraft
from rules.campaign.core.views import CardView, Notice, PlayedElsewhere, View
from rules.model import BOT

_BURIED = {False: (6, 600), True: (1, 120)}
"""Live and by post: after how many of the bot's messages, or seconds, a card counts as buried.

People's own messages are not seen, so the time stands in for them.
"""


def to_query(act: Act, result: object) -> list[View]:
    """A look at another channel's game is for the caller alone."""
    views = _views(act, result)
    return [replace(each, private=True) for each in views] if act.came_from else views


def to_action(act: Act, result: object) -> list[View]:
    views = _views(act, result)
    if act.came_from and not all(view.private for view in views):
        has_answer = any(view.private and view.in_place for view in views)
        views = views if has_answer else [PlayedElsewhere(act.caller.channel, private=True), *views]
    return views


def _views(act: Act, result: object) -> list[View]:
    views: list[View] = [each for each in (act.private_answer, result) if isinstance(each, View)]
    views += [view for draft in act.drafts.values() for view in _card(act, draft)]
    views += act.last_views
    hiding = act.typed_a_secret and act.caller.typed
    views.sort(key=lambda view: (not view.in_place, hiding and not view.private))
    if hiding and views and not views[0].private:
        views.insert(0, Notice("Noted", ["The players won't see what you typed."], private=True))
    views += [
        prompts.notes(act, d.card) for d in act.drafts.values() if d.opens_notes and act.is_gm
    ]
    return [_playable(act, view) for view in views] or [Notice("Done", private=True)]


def _playable(act: Act, view: View) -> View:
    offers = prompts.playable(act, view.offers)
    return view if offers is view.offers else replace(view, offers=offers)


def _card(act: Act, draft: CardDraft) -> Iterator[View]:
    card = draft.card
    if not act.may_see(card.heading):
        return
    view = prompts.show(act, card, stored=draft.stored, forgiving=True)
    leaves_a_round = bool(draft.rounds_ended) and act.settings.by_post and not card.secret
    if leaves_a_round:
        yield CardView(card.title, draft.rounds_ended)
    if leaves_a_round or _is_buried(act, draft, view):
        yield view
    elif draft.in_place or draft.posted_anew or not (view.posted or view.private):
        yield replace(view, in_place=draft.in_place)


def _is_buried(act: Act, draft: CardDraft, view: CardView) -> bool:
    """Whether news on a card that is being played would be missed where the card stands."""
    played = draft.in_place or act.caller.user == BOT
    if not (played and draft.has_news and view.posted and not view.private):
        return False
    newest, (posts, seconds) = act.posts.of_card(draft.card.id)[-1], _BURIED[act.settings.by_post]
    is_old = act.caller.at - newest.sent_at >= seconds
    return is_old or act.posts.count_after(newest, posts) == posts
