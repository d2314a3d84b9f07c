"""The GM sets a gift's terms."""

from enum import StrEnum

from rules.campaign.core import Act, Notice, View, gm_action
from rules.campaign.gifts import wagers
from rules.campaign.gifts.prospects import on_offer
from rules.campaign.quest import contests, opponents, party, picks, prizes
from rules.errors import Refusal
from rules.heroquest.contests import Length
from rules.heroquest.gifts import Binding
from rules.heroquest.quest import Pricing
from rules.heroquest.wagers import Terms
from rules.names import fold
from rules.sheets.sheet import Vital

MAX_OFFERS = 20


class Trial(StrEnum):
    """How a gift is won."""

    MP = "combat over MP"
    DP = "combat over DP"
    SHORT = "short contest"
    MEDIUM = "medium contest"
    LONG = "long contest"


@gm_action
def set_terms(
    act: Act,
    name: str,
    source: str,
    trial: Trial,
    stolen: bool = False,
    rune: str | None = None,
    binding: Binding = Binding.NONE,
    description: str | None = None,
    prize: str | None = None,
    abilities: str | None = None,
    steps: str | None = None,
    guardian: str | None = None,
) -> View | None:
    """With steps the answer is private, as Discord shows a public one with what was typed."""
    quest = party.under_way(act)
    terms = Terms(
        name=name,
        source=source,
        stolen=stolen,
        rune=rune,
        binding=binding,
        description=description or "",
        prize=prize or "",
        length=Length.__members__.get(trial.name),
        vital=Vital.DP if trial is Trial.DP else Vital.MP,
        steps=tuple(contests.read_steps(steps)),
        abilities=picks.split(abilities),
        guardian=guardian,
    )
    prizes.check_pricing(quest, Pricing.GIFT)
    opponents.check_room(act, quest.id)
    if terms.steps and not terms.length:
        raise Refusal("A combat has no steps. Pick a contest, or leave them out.")
    if fold(name) in map(fold, offered := on_offer(act, quest.id)):
        raise Refusal(f"{terms.name} is on offer already. Withdraw it on its card first.")
    if len(offered) >= MAX_OFFERS:
        raise Refusal(f"{MAX_OFFERS} gifts can be on offer at once. Withdraw one on its card.")
    wagers.offer(act, quest.id, terms)
    lines = [f"{number}. {step.text}" for number, step in enumerate(terms.steps, 1)]
    return Notice("The hidden steps", lines, private=True) if lines else None
