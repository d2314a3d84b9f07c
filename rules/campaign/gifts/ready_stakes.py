"""The ready stakes on a gift's card, each with the power that it gives and the chance of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules import names
from rules.campaign.challenges import opponents
from rules.campaign.core import Act
from rules.campaign.gifts import win_chance
from rules.campaign.gifts.gift_offer import GiftOffer
from rules.heroquest import wagers
from rules.heroquest.wagers import Stake
from rules.sheets.character import Character


class ReadyStake(NamedTuple):
    """A wager that one click names."""

    hero: Character
    stake: Stake
    power: int

    @property
    def key(self) -> str:
        return f"S{self.hero.id}.{names.key(str(self.stake))}"


def of(offer: GiftOffer, heroes: Sequence[Character]) -> Iterator[ReadyStake]:
    """List three stakes for a lone hero, or two for each of several."""
    base = sum(each.value for each in wagers.power_terms(offer.power_factor, offer.terms))
    for hero in heroes:
        for stake in wagers.rising_stakes(hero.sheet, 1 - base)[: 2 if heroes[1:] else 3]:
            yield ReadyStake(hero, stake, (base + stake.worth) * offer.terms.binding.factor)


def odds(act: Act, offer: GiftOffer, hero: Character) -> str:
    """Word a hero's chance of winning, with the Hero Points at hand."""
    terms = offer.terms
    if terms.length:
        chance = win_chance.of_contest(act, hero, None, terms.length, offer.steps)
    elif foe := opponents.named(act, offer.quest, terms.guardian or terms.source):
        chance = win_chance.of_combat(act, hero, None, terms, foe, roughly=True)
    else:
        return ""
    percent = min(99, max(1, round(100 * chance.with_points)))
    return f", {'' if chance.exact else 'about '}{percent}% to win"
