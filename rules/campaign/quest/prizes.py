"""What follows a challenge, and what other games need to know of a quest's prize."""

from abc import abstractmethod
from typing import ClassVar

from rules.campaign.core import Act, Hook, Variant
from rules.campaign.quest.scripts import Script
from rules.campaign.setup.games import OptionalGame, plays
from rules.errors import Refusal
from rules.heroquest.endings import Ending
from rules.heroquest.quest import Pricing, Quest


@Hook
def gift_kept(act: Act, character: int, /) -> None:
    """Report that a character has kept a gift."""


@Hook
def wager_lost(act: Act, character: int, /) -> None:
    """Report that a character has lost a wager."""


class Sequel(Variant):
    """What follows a combat, a contest or a gift's challenge. It writes on that one's card."""

    settles_a_wager: ClassVar[bool] = False
    is_shared: ClassVar[bool] = False
    """Whether its challenge is between two parties, and so ends when they part."""

    @abstractmethod
    def follow(self, act: Act, ending: Ending) -> None:
        """Go on from the challenge's end. The dice have fallen, so this must not refuse."""

    def decline(self, act: Act) -> None:
        """Go on from a gift that nobody wagered on, and whose challenge never began."""

    def script(self, act: Act) -> Script | None:
        """Give what a myth has written for the challenge, if it is a station's."""
        return None


def check_pricing(act: Act, quest: Quest, pricing: Pricing) -> None:
    if plays(act, OptionalGame.WILL) and quest.priced_as not in (None, pricing):
        raise Refusal(
            f"This quest's prize is priced as {quest.priced_as}, so it can't be {pricing} too."
        )


def price(act: Act, quest_id: int, pricing: Pricing) -> None:
    """Fix how a quest's prize is priced: as gift power or as force, never both."""
    quest = act.get(Quest, quest_id)
    check_pricing(act, quest, pricing)
    act.update(quest, priced_as=pricing)
