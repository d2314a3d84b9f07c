"""The GM sets a gift's terms."""

from enum import StrEnum

from rules.campaign.challenges import contests, opponents
from rules.campaign.core import Act, Notice, gm_action
from rules.campaign.gifts import wagers
from rules.campaign.gifts.gift_offer import on_offer
from rules.campaign.quest import ability_menus, party, prizes
from rules.campaign.techniques import figures
from rules.errors import Refusal
from rules.heroquest.contests import Length
from rules.heroquest.figures import Figure
from rules.heroquest.gifts import Binding
from rules.heroquest.quest import Pricing
from rules.heroquest.wagers import GiftTerms
from rules.names import fold
from rules.sheets.sheet import Vital
from rules.words import listed

MAX_OFFERS = 20


class GiftChallenge(StrEnum):
    """How a gift is won."""

    MP = "combat over MP"
    DP = "combat over DP"
    SHORT = "short contest"
    MEDIUM = "medium contest"
    LONG = "long contest"


def _rune_of(figure: Figure | None, typed: str) -> str:
    """Read a gift's Rune, which must be its figure's. Any other victim may have any Rune."""
    rune = figures.rune(typed)
    if figure and fold(rune) not in map(fold, figure.runes):
        runes = listed(figure.runes, "or")
        raise Refusal(
            f"A gift of {figure.name}'s is of {runes}.", if_gm="/figure set gives them others."
        )
    return rune


@gm_action("gifts.offers.set_terms")
def set_terms(
    act: Act,
    name: str,
    source: str,
    trial: GiftChallenge,
    stolen: bool = False,
    rune: str | None = None,
    binding: Binding = Binding.NONE,
    description: str | None = None,
    prize: str | None = None,
    abilities: str | None = None,
    steps: str | None = None,
    guardian: str | None = None,
) -> None:
    """Offer a gift on the GM's terms."""
    quest = party.under_way(act)
    figure = figures.find(act, source) if stolen else figures.pick(act, source)
    terms = GiftTerms(
        name=name,
        source=figure.name if figure else source,
        stolen=stolen,
        rune=_rune_of(figure, rune) if rune else None,
        binding=binding,
        description=description or "",
        prize=prize or "",
        length=Length.__members__.get(trial.name),
        vital=Vital.DP if trial is GiftChallenge.DP else Vital.MP,
        steps=tuple(contests.read_steps(steps)),
        abilities=ability_menus.required(act, quest.id, abilities),
        guardian=guardian,
    )
    prizes.check_pricing(act, quest, Pricing.GIFT)
    opponents.check_room(act, quest.id)
    if terms.steps and not terms.length:
        raise Refusal("A combat has no steps. Pick a contest, or leave them out.")
    if fold(name) in map(fold, offered := on_offer(act, quest.id)):
        raise Refusal(f"{terms.name} is on offer already. Withdraw it on its card first.")
    if len(offered) >= MAX_OFFERS:
        raise Refusal(f"{MAX_OFFERS} gifts can be on offer at once. Withdraw one on its card.")
    wagers.put_on_offer(act, quest.id, terms)
    if lines := [f"{number}. {step.text}" for number, step in enumerate(terms.steps, 1)]:
        act.answer_privately(Notice("The hidden steps", lines))
