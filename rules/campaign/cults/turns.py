"""The GM's turn card, the judgements that it asks for, and resolving the turn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules import tags
from rules.calendar import Date
from rules.campaign.core import (
    Act,
    Emphasis,
    Form,
    Offer,
    View,
    gm_action,
    gm_query,
    prompts,
)
from rules.campaign.cults import access, judging, ledgers, orders, petitions, quests
from rules.campaign.post import pings
from rules.campaign.world import clock
from rules.cults import order_preview, turn
from rules.cults.cult import Cult
from rules.cults.ledger import season_of
from rules.cults.orders import AGAINST_A_DIFFICULTY, Target
from rules.cults.turn import Turns, is_sacred
from rules.errors import NotFound, Refusal
from rules.events import Event
from rules.words import count, listed

_ORDERS_TOLD = 10


@dataclass(frozen=True)
class Readiness:
    """How one cult stands before the turn."""

    name: str
    owner: int | None
    actions: int
    ordered: int
    risks: Sequence[str]


@dataclass(frozen=True)
class TurnView(View):
    """What the GM needs to know before resolving. With no `next_date`, the date stays."""

    number: int
    date: Date
    next_date: Date | None
    cults: Sequence[Readiness]
    unjudged: Sequence[str]
    petitions: Sequence[str]


@gm_query("cults.turns.card")
def turn_card(act: Act, advance: bool = True) -> TurnView:
    cults, number = _living(act), act.single(Turns).resolved + 1
    readiness = [_readiness(cult, sacred=is_sacred(act.date)) for cult in cults]
    unjudged = [
        Offer.of(f"{orders.title(act, order)} ({cult.name})", judge(cult.id, order.key, advance))
        for cult, order in judging.outstanding(act, cults)
    ]
    asked = [
        Offer.of(petition.terms, prompts.private_part(card))
        for card, petition in petitions.waiting(act)
    ]
    emphasis = Emphasis.PLAIN if unjudged else Emphasis.MAIN
    offers = [Offer.of("Resolve", resolve(number, advance), emphasis)]
    if _late(readiness):
        offers.append(Offer.of("Remind them", remind()))
    offers.append(Offer.of("Refresh", refresh(advance)))
    offers += (each.but(menu="Set a difficulty or a price") for each in unjudged)
    offers += (each.but(menu="Answer a petition") for each in asked)
    idle = [
        Offer.of(cult.name, orders.listing(cult.id), menu="Give orders for a cult that you run")
        for cult, ready in zip(cults, readiness, strict=True)
        if cult.owner is None and ready.ordered < ready.actions
    ]
    offers += (*idle, *quests.starts(act))
    return TurnView(
        number,
        act.date,
        act.date.next_season() if advance else None,
        readiness,
        [each.label for each in unjudged],
        [each.label for each in asked],
        private=True,
        offers=offers,
        again=turn_card(advance),
    )


@gm_query("cults.turns.refresh")
def refresh(act: Act, advance: bool) -> View:
    return replace(turn_card(advance).run(act), in_place=True)


def _living(act: Act) -> list[Cult]:
    if cults := [act.get(Cult, each) for each in act.names(Cult, tags.ACTIVE).values()]:
        return cults
    raise NotFound("No cult is in play. Enter one with /cult add or /cult example.")


def _readiness(cult: Cult, *, sacred: bool) -> Readiness:
    ordered, risks = cult.ordered(sacred=sacred), order_preview.risks(cult, sacred=sacred)
    return Readiness(cult.name, cult.owner, cult.actions(sacred=sacred), ordered, list(risks))


def _late(cults: Sequence[Readiness]) -> list[int]:
    return list(dict.fromkeys(each.owner for each in cults if each.owner and not each.ordered))


@gm_query("cults.turns.remind")
def remind(act: Act) -> View:
    users = _late([_readiness(cult, sacred=is_sacred(act.date)) for cult in _living(act)])
    if not users:
        raise Refusal("Every player's cult has given orders by now.")
    text = f"Your cult has no orders for {season_of(act.date)}. Type /play to give them."
    return pings.reminder(act, text, users)


@gm_query("cults.turns.judge")
def judge(act: Act, cult: int, key: int, advance: bool) -> View:
    order = orders.keyed(act.get(Cult, cult), key)
    return Form(Offer.of(order.target, judged(cult, key, advance)), judging.boxes(order))


@gm_action("cults.turns.judged")
def judged(act: Act, cult: int, key: int, advance: bool, *texts: str) -> View:
    judging.apply(act, act.get(Cult, cult), key, *texts)
    return refresh(advance).run(act)


@gm_action("cults.turns.resolve")
def resolve(act: Act, number: int, advance: bool) -> View:
    """The button carries the turn's number, so a second click finds that turn resolved."""
    if number != (due := act.single(Turns).resolved + 1):
        why = "is resolved already" if number < due else "follows one that was undone"
        raise Refusal(f"Turn {number} {why}. /cult turn shows turn {due}.")
    date, title = act.date, f"Cult turn {number}: {season_of(act.date)}"
    act.heading = Event(text=title)
    news = play(act)
    act.start_card(title, keep=True)
    act.tell(news or [Event(text="Whatever the cults have done, no word of it gets out.")])
    offer_reports(act)
    if advance:
        clock.advance(act, date.next_season().day - date.day)
    report = ledgers.report(number).run(act)
    return replace(report, in_place=True, offers=[*_next_turn(act, advance), *report.offers])


def _next_turn(act: Act, advance: bool) -> Iterator[Offer]:
    """Offer the next turn's card and, if nothing about it needs the GM, to resolve it at once."""
    if act.ids(Cult, tags.ACTIVE):
        yield Offer.of("Next turn", turn_card(advance), Emphasis.MAIN)
        cults, number = _living(act), act.single(Turns).resolved + 1
        needs_gm = any(judging.outstanding(act, cults)) or any(petitions.waiting(act))
        if all(each.ordered(sacred=is_sacred(act.date)) for each in cults) and not needs_gm:
            yield Offer.of(f"Resolve {season_of(act.date)} too", resolve(number, advance))


def play(act: Act) -> list[Event]:
    """Resolve the turn that is due, tell each cult of its own part, and return the public news."""
    cults, number = _living(act), act.single(Turns).resolved + 1
    if waiting := [order.target for _, order in judging.outstanding(act, cults)]:
        raise Refusal(
            f"{count(len(waiting), 'order')} can't be rolled without you: {listed(waiting[:10])}. "
            "Open /cult turn again, and set or bar each from its menu."
        )
    result = turn.resolve(cults, _targets(act, cults), number, act.date, act.dice)
    act.save(Turns(resolved=number, last_day=act.date.day))
    for target in result.targets:
        act.save(target)
    ordered = {cult.id: cult.due(sacred=is_sacred(act.date)) for cult in cults}
    for cult, ledger in zip(result.cults, result.ledgers, strict=True):
        access.store(act, cult)
        act.add(ledger)
        deeds = listed(orders.title(act, order) for order in ordered[cult.id][:_ORDERS_TOLD])
        text, detail = f"{cult.name} ends the turn with {cult.stock}.", deeds and f"Orders: {deeds}"
        with act.aside(off_the_card=True):
            act.say(text, detail=detail, secret=True, owner=cult.owner)
    return result.news


def offer_reports(act: Act) -> None:
    """Put on the current card the ways on from the last turn."""
    act.offer("My ledger", ledgers.report(act.single(Turns).resolved), Emphasis.MAIN)
    act.offer("Give orders", orders.mine())
    quests.back_running_quests(act)
    act.edit(offers=(*act.card.offers, *quests.starts(act)))


def _targets(act: Act, cults: Sequence[Cult]) -> list[Target]:
    aimed = {o.target for cult in cults for o in cult.orders if o.deed in AGAINST_A_DIFFICULTY}
    return [found for name in sorted(aimed) if (found := act.named(Target, name))]
