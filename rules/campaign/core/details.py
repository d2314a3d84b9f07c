"""Shows a card's Details: all of its working, in private."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules import tags
from rules.campaign.core import asking
from rules.campaign.core.act import Act
from rules.campaign.core.cards import Card, Prompt
from rules.campaign.core.requests import query
from rules.campaign.core.views import View
from rules.errors import NotFound
from rules.events import Event

LABEL = "Details"


@dataclass(frozen=True)
class DetailsView(View):
    """A card in full. The terms in `other_words`, from its prompts, are explained too."""

    title: str
    rounds: Sequence[Sequence[Event]]
    panel: View | None
    other_words: Sequence[str]


@query("core.details")
def show(act: Act, card_id: int) -> View:
    """Show a card in full to one who can read it. Its secrets stay behind their own button."""
    card = act.find(Card, card_id)
    if card is None or not act.may_read_card(card):
        raise NotFound("That card has been undone, or is not for you to read. See /log.")
    rounds = [
        [e for e in part if e.text and (not e.secret or (card.secret and act.may_see(e)))]
        for part in card.parts(by_post=act.settings.by_post)
    ]
    return DetailsView(
        card.title,
        [part for part in rounds if part],
        _panel(act, card),
        _other_words(act, card),
        private=True,
        again=show(card_id),
    )


def _panel(act: Act, card: Card) -> View | None:
    try:
        view = card.panel.view(act) if card.panel else None
    except NotFound:
        # What the panel was about has been deleted since; the story still stands.
        return None
    return view and replace(view, in_details=True, no_gm=act.settings.no_gm)


def _other_words(act: Act, card: Card) -> list[str]:
    words = [offer.label for offer in card.offers]
    for prompt in act.all(Prompt, tags.card(card.id)):
        if card.secret or not prompt.question.private:
            asked = asking.forgivingly(act, prompt, card)
            words += [asked.text, *(each.label for each in asked.choices if not each.menu)]
    return words
