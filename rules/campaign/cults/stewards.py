"""Appointing stewards, and asking them what they propose."""

from collections.abc import Sequence

from rules import tags
from rules.campaign.core import Act, Form, Notice, Offer, PickList, View, action, people, query
from rules.campaign.cults import access
from rules.campaign.cults.access import Which
from rules.campaign.world import clock, communities, current_saga
from rules.cults.cult import Cult, Temperament
from rules.cults.orders import Order
from rules.cults.schemes import SCHEMES
from rules.errors import Refusal
from rules.saga import year
from rules.words import listed
from rules.world import season

WAYS = {
    Temperament.STEADY: "saves, recruits, builds, and works against the cult's troubles",
    Temperament.EXPANSIONIST: "spends on recruits, missions and temples",
    Temperament.VENGEFUL: "finds out who harmed the cult, and strikes back in kind",
    Temperament.WARLIKE: "raids its foe or its weakest neighbour, and makes war once a year",
    Temperament.NONE: "actions that have no order go unused",
}


def _away(act: Act, cults: Sequence[Cult]) -> set[int]:
    owners = {cult.owner for cult in cults if cult.owner}
    return {owner for owner in owners if people.member(act, owner).away_until}


def of(act: Act, cult: Cult) -> Temperament | None:
    """Say who fills the cult's unused actions now."""
    return season.steward_of(cult, _away(act, [cult]))


def proposals(act: Act, cults: Sequence[Cult]) -> dict[int, list[Order]]:
    """List what each steward would add to its cult's orders for the coming turn."""
    looks_abroad = any(cult.steward in SCHEMES for cult in cults)
    world = communities.living(act) if looks_abroad else cults
    date, away = clock.turn_date(act), _away(act, cults)
    proposed = season.proposals(cults, world, date, away)
    if looks_abroad and (saga := current_saga.running(act)):
        allies = [each for each in cults if each.id in year.allies(saga)]
        others = [each for each in world if each.id != saga.clan]
        proposed |= season.proposals(allies, others, date, away)
    return proposed


def as_ordered(act: Act, cults: Sequence[Cult]) -> list[Cult]:
    """Give the cults with their stewards' orders after their own. These are never stored."""
    return season.with_proposals(cults, proposals(act, cults))


@query("cults.stewards.ask")
def ask(act: Act, which: Which = None) -> View:
    if which is None and (choice := access.which_of_several(act, ask, "Choose the steward of…")):
        return choice
    cult = access.playable(act, which)
    ways = {each.name: f"{each.capitalize()}\n{way.capitalize()}" for each, way in WAYS.items()}
    others = [name for name in communities.living_names(act) if name != cult.name]
    foe, about = communities.find(act, cult.foe), "It fills the actions that have no order"
    boxes = [PickList("Steward", ways, (cult.steward or Temperament.STEADY).name, about=about)]
    if others:
        label = "Foe, for a warlike steward"
        boxes.append(PickList.of_names(label, others, foe.name if foe else "", required=False))
    return Form(Offer.of(cult.name, appoint(cult.id)), boxes)


@action("cults.stewards.appoint")
def appoint(act: Act, cult_id: int, temperament: str = "", foe: str = "") -> None:
    cult = access.playable(act, cult_id)
    if temperament not in Temperament.__members__:
        raise Refusal(f"Pick a steward: {listed(Temperament, 'or')}.")
    steward = Temperament[temperament]
    enemy = communities.pick(act, foe) if foe.strip() and steward is Temperament.WARLIKE else None
    if enemy and enemy.id == cult.id:
        raise Refusal("A cult is not its own foe. Name another, or none.")
    act.update(cult, steward=steward, foe=enemy.id if enemy else 0)
    news = f"Its steward is {steward}: it {WAYS[steward]}."
    if steward is Temperament.NONE:
        news = f"It has no steward: {WAYS[steward]}."
    access.confide(act, cult, f"{news} Its foe is {enemy.name}." if enemy else news)


def unasked(act: Act) -> list[Cult]:
    """List the living cults with no player, for which nobody has decided on a steward."""
    unowned = act.all(Cult, tags.owner(None))
    return [cult for cult in unowned if cult.steward is None and not cult.ended]


@action("cults.stewards.appoint_all")
def appoint_all(act: Act) -> View:
    act.require_keeper()
    if not (cults := unasked(act)):
        raise Refusal("Each cult with no player has a steward, or has been refused one.")
    for cult in cults:
        act.update(cult, steward=Temperament.STEADY)
    news = f"Steady stewards now run {listed(cult.name for cult in cults)}."
    act.say(news, secret=act.is_gm)
    return Notice("Stewards", [news, "A cult's own card changes its steward."], private=True)
