"""The rule that with no GM, no prompt waits for one.

Whatever comes to wait for the GM gets its highlighted choice, with the usual values. If it has
none, or that is refused, it lapses. So a new question needs no code of its own for this.
"""

from functools import partial

from rules import tags
from rules.campaign.core import Act, asking, live_cards, prompts
from rules.campaign.core.cards import Prompt
from rules.campaign.core.settings import Settings
from rules.campaign.guided import answering
from rules.campaign.history import agreement
from rules.campaign.rolls.calls import Call
from rules.store.journal import State

_MOST_ANSWERS = 500


def answer_for_the_gm(act: Act) -> None:
    if not (act.settings.no_gm and (act.outdated or act.state is State.FINAL)):
        return
    with act.aside():
        for _ in range(_MOST_ANSWERS):
            waiting = _stirred(act)
            answered = answering.answer_one(act, waiting, as_gm=True)
            if not (answered or any(_roll_the_gms_share(act, each) for each in waiting)):
                break
    agreement.close_the_overtaken(act)


def _roll_the_gms_share(act: Act, prompt: Prompt) -> bool:
    """Roll for the heroes with no player, in a call that waits for players too."""
    choices = asking.forgivingly(act, prompt).choices if isinstance(prompt.question, Call) else ()
    theirs = next((each for each in choices if None in each.who), None)
    return theirs is not None and act.try_as(None, partial(prompts.take, act, prompt, theirs))


def _stirred(act: Act) -> list[Prompt]:
    """List the prompts that may wait for somebody else than before this action.

    Reading every prompt each time would make each action stand in the way of undoing the last.
    """
    if act.state is State.FINAL or Settings.stored_as in act.kinds_written:
        return act.all(Prompt)
    cards = live_cards.touched(act) | {card for card, draft in act.drafts.items() if draft.stored}
    return [prompt for card in sorted(cards) for prompt in act.all(Prompt, tags.card(card))]
