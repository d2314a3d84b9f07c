"""A cult's mission against a trouble, ordered from the trouble's card."""

from collections.abc import Iterator

from rules import names
from rules.campaign.core import Act, Form, Offer, TextBox, View, action, query
from rules.campaign.cults import access, orders
from rules.campaign.living_world import community_cards
from rules.cults import ordering
from rules.cults.cult import Cult
from rules.cults.holdings import MAX_PRICE
from rules.cults.orders import OrderDetails, OrderKind
from rules.cults.tables import MISSION_PARTY, MISSION_STAKE
from rules.heroquest.community import MAX_PEOPLE, Community
from rules.heroquest.troubles import Trouble
from rules.words import whole_number


def offer_a_mission(act: Act, community: Community, trouble: Trouble) -> Iterator[str | Offer]:
    cults = [cult for each in access.candidates(act) if not (cult := act.get(Cult, each)).ended]
    menu = "Send a mission from…" if cults[1:] else None
    for cult in cults:
        form = ask(cult.id, community.id, names.key(trouble.name))
        yield Offer.of(cult.name if menu else "Send a mission", form, menu=menu)
    if cults:
        yield f"A cult's mission has difficulty {trouble.difficulty}, and takes off 1."


@query("cults.relief.ask")
def ask(act: Act, cult: int, whose: int, key: str) -> View:
    access.playable(act, cult)
    _, trouble = community_cards.keyed(act, whose, key)
    members = f"Each {MISSION_PARTY} after the first add 1. Some may not come back"
    boxes = [
        TextBox("Members", default=str(MISSION_PARTY * trouble.severity), limit=10, about=members),
        TextBox("Spend", "0", limit=15, required=False, about=f"Each {MISSION_STAKE:,} adds 1"),
    ]
    return Form(Offer.of(f"Against {trouble.name}", send(cult, whose, key)), boxes)


@action("cults.relief.send")
def send(act: Act, cult: int, whose: int, key: str, members: str = "", spend: str = "") -> View:
    sender, (_, trouble) = access.playable(act, cult), community_cards.keyed(act, whose, key)
    details = OrderDetails(
        target=trouble.name,
        rival=whose,
        members=whole_number(members, MISSION_PARTY, MAX_PEOPLE),
        spend=whole_number(spend.strip() or "0", 0, MAX_PRICE),
    )
    return orders.add(act, sender, ordering.of_kind(OrderKind.RELIEVE, details))
