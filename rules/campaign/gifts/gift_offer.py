"""A gift on offer, and the wagers that have been named for it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, NamedTuple, Self

from rules import tags
from rules.campaign.core import Act, Panel, View
from rules.campaign.gifts.win_chance import WagerChance
from rules.campaign.quest.prizes import Sequel
from rules.d100.check import Term
from rules.heroquest.contests import ContestStep, filled
from rules.heroquest.gifts import Gift
from rules.heroquest.wagers import GiftTerms, Stake
from rules.model import Frozen, Name, Record, stored_field
from rules.sheets.character import Character
from rules.tags import Tag


class OfferStage(StrEnum):
    """How far an offer has come."""

    OPEN = "on offer"
    ACCEPTED = "being fought for"
    WON = "won"
    LOST = "lost"
    PASSED = "passed by"


class Wager(Frozen):
    """One quester's wager. `parts` add up to the gift's power before doubling."""

    character: int
    stakes: tuple[Stake, ...]
    lesser_rune: Name | None
    parts: tuple[Term, ...]
    power: int
    forecast: WagerChance | None = None
    accepted: bool = False


class GiftOffer(Record, stored_as="gift offer"):
    """A gift on offer. `opposition` is the top of the range at its power factor."""

    quest: int
    card: int
    terms: GiftTerms
    power_factor: int
    opposition: int
    wager: Wager | None = None
    further_wagers: tuple[Wager, ...] = ()
    stage: OfferStage = OfferStage.OPEN
    then: Sequel | None = None

    def tags(self) -> Iterable[Tag]:
        return (tags.quest(self.quest),) if self.stage is OfferStage.OPEN else ()

    @property
    def wagers(self) -> tuple[Wager, ...]:
        return (self.wager, *self.further_wagers) if self.wager else ()

    @property
    def steps(self) -> list[ContestStep]:
        """List the steps of its contest, if it has one, each with its opposition."""
        terms = self.terms
        return [
            step.but(opposition=self.opposition, abilities=step.abilities or terms.abilities)
            for step in (filled(terms.length, terms.steps) if terms.length else ())
        ]

    def with_wagers(self, wagers: Sequence[Wager]) -> Self:
        return self.but(wager=wagers[0] if wagers else None, further_wagers=tuple(wagers[1:]))

    def gift(self, wager: Wager) -> Gift:
        terms = self.terms
        return Gift(
            name=terms.name,
            power=wager.power,
            source=terms.source,
            rune=wager.lesser_rune or terms.rune,
            binding=terms.binding,
            description=terms.description,
            prize=terms.prize,
        )


def on_offer(act: Act, quest_id: int) -> dict[str, GiftOffer]:
    return {each.terms.name: each for each in act.all(GiftOffer, tags.quest(quest_id))}


class NamedWager(NamedTuple):
    """A wager, whose it is, and what they have of the Rune that its spells would be rolled with."""

    name: str
    wager: Wager
    rune_value: int


@dataclass(frozen=True)
class GiftOfferView(View):
    """The terms, but for a contest's steps. A wager of the GM's own character is left out."""

    terms: GiftTerms
    power_factor: int
    opposition: int
    stage: OfferStage
    wagers: Sequence[NamedWager]


class GiftOfferPanel(Panel, stored_as="gift.card"):
    """The panel of an offer's card."""

    offer: Annotated[int, stored_field("prospect")]

    def view(self, act: Act) -> View:
        offer = act.get(GiftOffer, self.offer)
        wagers = [
            NamedWager(hero.name, wager, hero.sheet.value(offer.gift(wager).rune or ""))
            for wager in offer.wagers
            if (hero := act.find(Character, wager.character)) and hero.owner
        ]
        terms = offer.terms.but(steps=())
        return GiftOfferView(terms, offer.power_factor, offer.opposition, offer.stage, wagers)

    def goes_on(self, act: Act) -> bool:
        return act.get(GiftOffer, self.offer).stage is OfferStage.ACCEPTED
