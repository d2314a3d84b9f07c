"""Questions that have a deadline by post even where the campaign has set none."""

from typing import ClassVar

from rules.campaign.core import Act, Question


class OwnDeadline(Question):
    """A question that no silent player may hold up. Its `way_out` is taken at the deadline."""

    hours_by_post: ClassVar[int] = 48
    bots_move: ClassVar[str]
    """What the bot says that it has done then, as in "closes the vote"."""
    pings: ClassVar[bool] = True
    """Whether the players who may answer are told so."""


def hours(act: Act, question: Question) -> int:
    """Give the hours that players have to answer a question; 0 for ever."""
    own = question.hours_by_post if isinstance(question, OwnDeadline) else 0
    return act.settings.deadline_hours or own * act.settings.by_post


def is_pinged(question: Question) -> bool:
    return not isinstance(question, OwnDeadline) or question.pings
