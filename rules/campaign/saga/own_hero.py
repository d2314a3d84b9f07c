"""Finds the hero of the ring whose pursuit or vow a person means."""

from collections.abc import Callable

from rules.campaign.characters import lookup
from rules.campaign.core import Act, Notice, Offer, Request, View
from rules.campaign.saga import members
from rules.errors import Refusal
from rules.saga.state import SagaState
from rules.sheets.character import Character


def find(act: Act, state: SagaState, who: int | None) -> Character:
    """Find the hero who is named, or else the caller's own, and refuse one who is not theirs."""
    hero = lookup.playable(act, who) if who else members.hero_of(act, act.caller.user)
    if hero is None:
        raise Refusal("You have no hero in play. /play makes a character.")
    if not state.hero(hero.id):
        raise Refusal(f"{hero.name} is not on the ring. A vote on the season's dilemma joins it.")
    return hero


def others(
    act: Act, state: SagaState, shown: int, show: Callable[[int], Request[View]]
) -> list[Offer]:
    """Offer the other heroes whom the caller controls: for a GM, all."""
    theirs = (each for each in state.living if act.is_gm or each.owner == act.caller.user)
    return [Offer.of(e.name, show(e.id), menu="Another hero…") for e in theirs if e.id != shown]


def is_only_the_gm(act: Act) -> bool:
    return act.is_gm and not members.hero_of(act, act.caller.user)


def gms_list(title: str, lines: list[str], offers: list[Offer]) -> View:
    return Notice(title, lines or ["No player has a hero yet."], private=True, offers=offers)
