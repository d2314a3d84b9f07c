"""A gift on offer, and the wager that has been named for it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from rules.campaign.core import Act, Subject, View
from rules.campaign.gifts.forecast import Forecast
from rules.campaign.quest.prizes import Sequel
from rules.d100.check import Term
from rules.heroquest.gifts import Gift
from rules.heroquest.wagers import Stake, Terms
from rules.model import Frozen, Name, Record
from rules.sheets.character import Character


class Stage(StrEnum):
    """How far an offer has come."""

    OPEN = "on offer"
    ACCEPTED = "being fought for"
    WON = "won"
    LOST = "lost"
    PASSED = "passed by"


class Wager(Frozen):
    """`parts` add up to the power before doubling."""

    character: int
    stakes: tuple[Stake, ...]
    lesser_rune: Name | None
    parts: tuple[Term, ...]
    power: int
    forecast: Forecast


class Prospect(Record, stored_as="gift offer"):
    """`opposition` is the top of the range at the power factor that it was offered at."""

    quest: int
    card: int
    terms: Terms
    power_factor: int
    opposition: int
    wager: Wager | None = None
    stage: Stage = Stage.OPEN
    then: Sequel | None = None

    def tags(self) -> Iterable[str]:
        return (f"quest:{self.quest}",) if self.stage is Stage.OPEN else ()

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


def on_offer(act: Act, quest_id: int) -> dict[str, Prospect]:
    return {each.terms.name: each for each in act.all(Prospect, f"quest:{quest_id}")}


@dataclass(frozen=True)
class ProspectView(View):
    """The terms, but for a contest's steps. A wager of the GM's own character is left out."""

    terms: Terms
    power_factor: int
    opposition: int
    stage: Stage
    wagerer: str
    wager: Wager | None
    rune_value: int | None
    """What the wagerer has of the Rune that its spells would be rolled with."""


class OnOffer(Subject, stored_as="gift.card"):
    """The panel of an offer's card."""

    prospect: int

    def view(self, act: Act) -> View:
        offer = act.get(Prospect, self.prospect)
        wagerer = act.find(Character, offer.wager.character) if offer.wager else None
        wager = offer.wager if wagerer and wagerer.owner else None
        rune = offer.gift(wager).rune if wager else None
        return ProspectView(
            offer.terms.but(steps=()),
            offer.power_factor,
            offer.opposition,
            offer.stage,
            wagerer.name if wagerer else "",
            wager,
            wagerer.sheet.value(rune) if wagerer and rune else None,
        )
