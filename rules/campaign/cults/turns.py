"""The GM's card for the season, the judgements that it asks for, and resolving the season."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from rules import tags
from rules.calendar import Date
from rules.campaign.characters import table_channel
from rules.campaign.core import (
    Act,
    Emphasis,
    Form,
    Notice,
    Offer,
    Panel,
    Poll,
    View,
    gm_action,
    gm_query,
    prompts,
)
from rules.campaign.cults import (
    access,
    awaiting,
    judging,
    ledgers,
    news,
    orders,
    petitions,
    quests,
    stewards,
    victims,
)
from rules.campaign.living_world import community_cards, season_events, seasonal_worship
from rules.campaign.timers import pings
from rules.campaign.world import clock, communities, season_end
from rules.cults import order_preview
from rules.cults.cult import Cult
from rules.cults.ledger import season_of
from rules.cults.orders import Target
from rules.cults.turn import Resolved, Turns, is_sacred
from rules.errors import NotFound, Refusal
from rules.events import Event
from rules.heroquest.community import Folk
from rules.words import count, listed
from rules.world import season
from rules.world.happenings import EventOutlook

_ORDERS_TOLD = 10
_FEW = 8


class Preview(NamedTuple):
    """Something besides an event that the season's end will bring, and the GM's way to it."""

    text: str
    effect: str
    offer: Offer


@Poll
def previews(act: Act, /) -> Iterable[Preview]:
    """Ask what else is coming, for the GM to see first."""
    return ()


@dataclass(frozen=True)
class Readiness:
    """How one cult stands before the turn."""

    name: str
    owner: int | None
    actions: int
    ordered: int
    late: bool
    """Whether its orders are not in."""
    risks: Sequence[str]
    proposed: Sequence[str]
    """What its steward adds. `ordered` counts that too."""


@dataclass(frozen=True)
class TurnView(View):
    """What the GM needs to know before resolving. With no `next_date`, the date stays."""

    number: int
    date: Date
    next_date: Date | None
    cults: Sequence[Readiness]
    unjudged: Sequence[str]
    petitions: Sequence[str]
    events: Sequence[tuple[str, str]]
    """The text of each event that is coming, and its effect."""
    troubles: Sequence[str]
    owed: bool
    """Whether its season is over already."""
    needs_consent: bool
    """Whether it waits for the answer to a donation that would save a cult."""
    hindrance: str
    """What else it waits for."""


@gm_query("cults.turns.card")
def turn_card(act: Act, advance: bool = True) -> TurnView:
    cults, number = _living(act), act.single(Turns).due
    readiness, events = _readiness(act, cults), season_events.coming(act)
    unjudged = [
        Offer.of(f"{orders.title(act, order)} ({cult.name})", judge(cult.id, order.key, advance))
        for cult, order in judging.outstanding(act, cults)
    ]
    asked = [
        Offer.of(petition.terms, prompts.private_part(card))
        for card, petition in petitions.waiting(act)
    ]
    owed, rescues = clock.owes_a_turn(act), petitions.rescues(act)
    emphasis = Emphasis.PLAIN if unjudged or rescues else Emphasis.MAIN
    offers = [Offer.of("Resolve", resolve(number, advance), emphasis)]
    if held := season_end.hindrance(act):
        offers = [Offer.of("Show it", prompts.fetch(held.card), emphasis)] if held.card else []
    urgent = [each for each in asked if rescues and each.args == (rescues[0].card,)]
    offers[:0] = (each.but(emphasis=Emphasis.MAIN) for each in urgent)
    if owed:
        offers.append(Offer.of("Skip what is owed", skip_owed(number)))
    if _late(readiness):
        offers.append(Offer.of("Remind them", remind()))
    offers.append(Offer.of("Refresh", refresh(advance)))
    if unasked := stewards.unasked(act):
        label = f"Give {count(len(unasked), 'cult')} of yours a steward"
        offers.append(Offer.of(label, stewards.appoint_all()))
    if not act.single(EventOutlook).on:
        offers.append(Offer.of("Events are off", season_events.show()))
    offers += (
        Offer.of(
            e.what.text, review(e.community, e.what.key, advance), menu="Reword or drop an event"
        )
        for e in events
    )
    dilemmas = previews(act)
    offers += (each.offer.but(menu="Read, reword or swap a dilemma") for each in dilemmas)
    offers += (each.but(menu="Set a difficulty or a price") for each in unjudged)
    offers += (each.but(menu="Answer a petition") for each in asked if each not in urgent)
    idle = [
        Offer.of(cult.name, orders.listing(cult.id), menu="Give orders for a cult that you run")
        for cult, ready in zip(cults, readiness, strict=True)
        if cult.owner is None and (ready.proposed or ready.ordered < ready.actions)
    ]
    offers += (*idle, *quests.starts(act))
    return TurnView(
        number,
        clock.turn_date(act),
        act.date.next_season() if advance and not owed else None,
        readiness,
        [each.label for each in unjudged],
        [each.label for each in asked],
        [*((e.what.text, e.effect) for e in events), *((e.text, e.effect) for e in dilemmas)],
        [f"{whose.name}: {worst}" for whose, worst in community_cards.worst_troubles(act, _FEW)],
        owed,
        bool(rescues),
        held.text if held else "",
        private=True,
        offers=offers,
        again=turn_card(advance),
    )


@gm_query("cults.turns.refresh")
def refresh(act: Act, advance: bool) -> View:
    return replace(turn_card(advance).run(act), in_place=True)


@gm_action("cults.turns.skip_owed")
def skip_owed(act: Act, number: int) -> None:
    """Leave unplayed the turns of the seasons that are over."""
    if number != act.single(Turns).due or not clock.owes_a_turn(act):
        raise Refusal("That turn is no longer owed. /cult turn shows the coming one.")
    since = season_of(clock.turn_date(act))
    clock.owe_turns_from(act, None)
    season_events.draw_for_this_season(act)
    table_channel.start_card(act, "The cults' turns")
    act.say(f"None is played from {since} until now. The next is that of {season_of(act.date)}.")


def _living(act: Act) -> list[Cult]:
    """List the cults that are in play. A season needs one, or else a clan."""
    if not communities.living_names(act):
        raise NotFound(
            "No cult is in play, and no community. Enter one with /cult add, /cult example or "
            "/community set."
        )
    return [act.get(Cult, each) for each in act.names(Cult, tags.ACTIVE).values()]


def _readiness(act: Act, cults: Sequence[Cult]) -> list[Readiness]:
    sacred, proposed = is_sacred(clock.turn_date(act)), stewards.proposals(act, cults)
    late = {each.id for each in awaiting.late(act)}
    return [
        Readiness(
            cult.name,
            cult.owner,
            cult.actions(sacred=sacred),
            cult.ordered(sacred=sacred),
            cult.id in late if cult.owner else not cult.ordered(sacred=sacred),
            list(order_preview.risks(cult, sacred=sacred)),
            [orders.proposal(act, order) for order in proposed.get(cult.id, ())],
        )
        for cult in season.with_proposals(cults, proposed)
    ]


def _late(cults: Sequence[Readiness]) -> list[int]:
    return list(dict.fromkeys(each.owner for each in cults if each.owner and each.late))


@gm_query("cults.turns.remind")
def remind(act: Act) -> View:
    users = _late(_readiness(act, _living(act)))
    if not users:
        raise Refusal("Every player's cult has given orders by now.")
    turn = season_of(clock.turn_date(act))
    text = f"Your cult has orders to give for {turn}. Type /play to give them."
    return pings.reminder(act, text, users)


@gm_query("cults.turns.judge")
def judge(act: Act, cult: int, key: int, advance: bool) -> View:
    order = orders.keyed(act.get(Cult, cult), key)
    return Form(Offer.of(order.target, judged(cult, key, advance)), judging.boxes(act, order))


@gm_action("cults.turns.judged")
def judged(act: Act, cult: int, key: int, advance: bool, *texts: str) -> View:
    judging.apply(act, act.get(Cult, cult), key, *texts)
    return refresh(advance).run(act)


@gm_query("cults.turns.review")
def review(act: Act, community: int, key: str, advance: bool) -> View:
    boxes = season_events.review_boxes(act, community, key)
    return Form(Offer.of("A coming event", reviewed(community, key, advance)), boxes)


@gm_action("cults.turns.reviewed")
def reviewed(act: Act, community: int, key: str, advance: bool, *texts: str) -> View:
    season_events.review(act, community, key, *texts[:4])
    return refresh(advance).run(act)


@gm_action("cults.turns.resolve")
def resolve(act: Act, number: int, advance: bool) -> View:
    """Resolve a turn. Its button carries its number, so a second click finds it resolved."""
    if number != (due := act.single(Turns).due):
        why = "is resolved already" if number < due else "follows one that was undone"
        raise Refusal(f"Turn {number} {why}. /cult turn shows turn {due}.")
    season_end.check(act)
    table_channel.go(act)
    date, has_cults, owed = clock.turn_date(act), bool(_living(act)), clock.owes_a_turn(act)
    moves = advance and not owed
    title = f"Cult turn {number}: {season_of(date)}" if has_cults else season_of(date)
    act.heading = Event(text=title)
    result = play(act)
    act.start_card(title, keep=True)
    act.tell(result.news)
    if has_cults:
        offer_reports(act)
    if moves:
        season_end.ending(act)
        clock.advance(act, date.next_season().day - date.day)
    if date.next_season().next_season() == act.date.next_season():
        seasonal_worship.offer(act, date)
    quiet = "Whatever the cults have done, no word of it gets out."
    news.tidy(act, quiet if has_cults else "The season passes quietly.", dated=moves)
    if community_cards.worst_troubles(act, 1):
        act.offer("Troubles", community_cards.listing())
    if not act.settings.no_gm and (result.scenes or season_events.coming(act)):
        act.edit(panel=SeasonBriefing(scenes=tuple(result.scenes)))
        act.drafts[act.card.id].opens_notes = True
    report: View = Notice(f"{title} is played", ["One /undo takes it back."], private=True)
    report = ledgers.report(number).run(act) if has_cults else report
    return replace(report, in_place=True, offers=[*_next_turn(act, advance), *report.offers])


@dataclass(frozen=True)
class BriefView(View):
    """What deserves a scene, and the first few coming events, each with its effect."""

    scenes: Sequence[str]
    events: Sequence[tuple[str, str]]
    more: int


class SeasonBriefing(Panel, stored_as="season.brief"):
    """What the GM alone is told, behind a season's news."""

    has_secrets: ClassVar[bool] = True

    scenes: tuple[str, ...]

    def view(self, act: Act) -> View:
        return Notice("")

    def private_view(self, act: Act) -> View | None:
        if not act.is_gm:
            return None
        events = [(each.what.text, each.effect) for each in season_events.coming(act)]
        offers = [Offer.of("The next season", turn_card(), Emphasis.MAIN)]
        return BriefView(self.scenes, events[:_FEW], len(events[_FEW:]), offers=offers)


def _next_turn(act: Act, advance: bool) -> Iterator[Offer]:
    """Offer the next turn's card and, if nothing about it needs the GM, to resolve it at once."""
    if communities.living_names(act) and not season_end.hindrance(act):
        yield Offer.of("Next turn", turn_card(advance), Emphasis.MAIN)
        cults, number = _living(act), act.single(Turns).due
        needs_gm = any(judging.outstanding(act, cults)) or any(petitions.waiting(act))
        date = clock.turn_date(act)
        sacred = is_sacred(date)
        if all(c.ordered(sacred=sacred) or stewards.of(act, c) for c in cults) and not needs_gm:
            yield Offer.of(f"Resolve {season_of(date)} too", resolve(number, advance))


def play(act: Act, *, events: bool = True) -> Resolved:
    """Resolve the season that is due, and tell each cult of its own part."""
    cults, number = _living(act), act.single(Turns).due
    date, owed = clock.turn_date(act), clock.owes_a_turn(act)
    if petitions.rescues(act):
        raise Refusal(
            "A cult would dissolve without a donation that waits for your consent. Open /cult turn "
            "again, and answer it."
        )
    if waiting := [order.target for _, order in judging.outstanding(act, cults)]:
        raise Refusal(
            f"{count(len(waiting), 'order')} can't be rolled without you: {listed(waiting[:10])}. "
            "Open /cult turn again, and set or bar each from its menu."
        )
    cults, folk, targets = stewards.as_ordered(act, cults), act.all(Folk), _targets(act, cults)
    brewing = season_events.take(act) if events else ()
    result = season.resolve(cults, folk, targets, brewing, number, date, act.dice)
    act.save(act.single(Turns).after_playing(date, act.date))
    changed = (
        after for before, after in zip(folk, result.folk, strict=True) if after is not before
    )
    for record in (*result.targets, *changed):
        act.save(record)
    ordered = {cult.id: cult.due(sacred=is_sacred(date)) for cult in cults}
    for cult, ledger in zip(result.cults, result.ledgers, strict=True):
        access.store(act, cult)
        act.add(ledger)
        titles = listed(orders.title(act, order) for order in ordered[cult.id][:_ORDERS_TOLD])
        text = f"{cult.name} ends the turn with {cult.stock}."
        detail = titles and f"Orders: {titles}"
        with act.aside(off_the_card=True):
            act.say(text, detail=detail, secret=True, owner=cult.owner)
    victims.bury(act, targets, result.targets)
    if not owed:
        return result
    season_events.draw_for_this_season(act)
    return result._replace(news=[each.but(day=date.day) for each in result.news])


def offer_reports(act: Act) -> None:
    """Put on the current card the ways on from the last turn."""
    act.offer("My ledger", ledgers.report(act.single(Turns).resolved), Emphasis.MAIN)
    act.offer("Give orders", orders.mine())
    quests.back_running_quests(act)
    act.edit(offers=(*act.card.offers, *quests.starts(act)))


def _targets(act: Act, cults: Sequence[Cult]) -> list[Target]:
    aimed = {o.target for cult in cults for o in cult.orders if o.row.judged}
    found = filter(None, (act.named(Target, name) for name in sorted(aimed)))
    return [victims.as_on_the_sheet(act, each) for each in found]
