"""Payments from one cult to another."""

from enum import StrEnum

from rules import tags
from rules.calendar import YEAR_DAYS
from rules.campaign.core import Act, Form, Offer, PickList, TextBox, View, action, query
from rules.campaign.cults import access
from rules.campaign.cults.access import Which
from rules.cults import founding
from rules.cults.cult import Cult
from rules.cults.holdings import MAX_PRICE
from rules.cults.ledger import Stock
from rules.cults.tables import PRICE_OF_PEACE, THOUSAND
from rules.errors import Refusal
from rules.events import Topic
from rules.words import number, whole_number


class Due(StrEnum):
    """The kinds of payment between cults."""

    GIFT = "a gift"
    TRIBUTE = "tribute"
    RANSOM = "a ransom"


@query("cults.payments.ask")
def ask(act: Act, which: Which = None) -> View:
    if which is None and (choice := access.which_of_several(act, ask, "Pay from…")):
        return choice
    cult = access.playable(act, which)
    if not (others := [name for name in act.names(Cult, tags.ACTIVE) if name != cult.name]):
        raise Refusal("There is no other cult to pay.")
    dues = {each.name: each.capitalize() for each in Due}
    dues[Due.TRIBUTE.name] += f"\nFor {PRICE_OF_PEACE:,}, its steward leaves you alone for a year"
    boxes = [
        PickList.of_names("To", others),
        TextBox("Amount", f"At least {THOUSAND:,}", limit=15, about=f"It has {number(cult.funds)}"),
        PickList("As", dues, Due.GIFT.name, about="All hear of it, but not of the amount"),
    ]
    return Form(Offer.of(f"{cult.name} pays", pay(cult.id)), boxes)


@action("cults.payments.pay")
def pay(act: Act, cult_id: int, to: str = "", amount: str = "", due: str = "") -> None:
    payer, payee = access.playable(act, cult_id), act.pick(Cult, to, tags.ACTIVE)
    pennies, what = whole_number(amount, THOUSAND, MAX_PRICE), Due.__members__.get(due, Due.GIFT)
    if payee.id == payer.id:
        raise Refusal("A cult can't pay itself. Name another.")
    if pennies > payer.funds:
        raise Refusal(f"{payer.name} has only {number(payer.funds)}.")
    if what is Due.TRIBUTE and pennies >= PRICE_OF_PEACE:
        payee = payee.but(truces={**payee.truces, payer.id: act.date.day + YEAR_DAYS})
    news = f"{payer.name} pays {what} to {payee.name}"
    act.start_card("A payment")
    act.say(f"{news}.", Topic.NEWS)
    for cult, change in ((payer, Stock(funds=-pennies)), (payee, Stock(funds=pennies))):
        access.store(act, founding.adjusted(cult, news, change))
        act.say(f"{cult.name}: {change.as_change}.", secret=True, owner=cult.owner)
