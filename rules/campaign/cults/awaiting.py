"""Finding the cults whose orders a turn still waits for."""

from collections.abc import Iterable

from rules import tags
from rules.campaign.core import Act, Question
from rules.campaign.core.cards import Prompt
from rules.campaign.cults import stewards
from rules.campaign.world import clock
from rules.cults.cult import Cult
from rules.cults.turn import is_sacred
from rules.tags import Tag


class AwaitsOrders(Question):
    """A wait for the players' orders."""

    turn: int
    done: tuple[int, ...] = ()
    """The cults that leave some actions unused."""

    def tags(self) -> Iterable[Tag]:
        return (tags.ORDERS,)

    def late(self, act: Act) -> list[Cult]:
        sacred = is_sacred(clock.turn_date(act))
        open_ones = (each for each in _run_by_hand(act) if each.id not in self.done)
        return [c for c in open_ones if c.ordered(sacred=sacred) < c.actions(sacred=sacred)]


def _run_by_hand(act: Act) -> list[Cult]:
    return [c for c in act.all(Cult, tags.ACTIVE) if c.owner and not stewards.of(act, c)]


def late(act: Act) -> list[Cult]:
    """List the players' cults whose orders are not in.

    With no card on which to say that there are no more, one order is enough.
    """
    for prompt in act.all(Prompt, tags.ORDERS):
        if isinstance(prompt.question, AwaitsOrders):
            return prompt.question.late(act)
    sacred = is_sacred(clock.turn_date(act))
    return [each for each in _run_by_hand(act) if not each.ordered(sacred=sacred)]
