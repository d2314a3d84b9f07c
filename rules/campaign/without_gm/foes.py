"""Brings on foes with no GM. They come from the ready list, and Godtime plays them."""

from rules.campaign.characters import hero_points, lookup
from rules.campaign.core import Act, Form, Offer, View, action, query
from rules.campaign.mundane import current_skirmish, foe_list, skirmishes, wounding
from rules.campaign.without_gm import access
from rules.errors import Refusal
from rules.mundane.foes import is_spirit
from rules.sheets.character import Character

MOST_FOES = 6


def has_room(act: Act) -> bool:
    """Say whether this channel is free for a skirmish."""
    return not (current_skirmish.here(act) or lookup.quest_here(act))


def _challenger(act: Act) -> Character:
    access.require_player(act)
    hero = lookup.own(act)
    if not has_room(act):
        raise Refusal("A quest or a skirmish is running here. Use another channel, or wait.")
    if current_skirmish.of(act, hero.id) or not hero_points.is_in_the_world(act, hero):
        raise Refusal(f"{hero.name} is busy elsewhere.")
    wounding.check_fit(act, hero)
    return hero


@query("no_gm.ask_foes")
def ask(act: Act) -> View:
    _challenger(act)
    boxes = foe_list.boxes(foe_list.kinds(act), MOST_FOES, "Their blows are real, and can kill")
    return Form(Offer.of("Bring on foes", bring_on()), boxes)


@action("no_gm.foes")
def bring_on(
    act: Act, kind: str = "", number: str = "1", other: str = "", others: str = "1"
) -> None:
    """Bring on foes for the caller's hero alone, and start a skirmish if any has a body."""
    hero = _challenger(act)
    wanted = foe_list.picked(foe_list.kinds(act), MOST_FOES, [(kind, number), (other, others)])
    with act.acting_for(None):
        if not all(is_spirit(each.sheet) for each, _ in wanted):
            skirmishes.start(act, [hero.id])
        skirmishes.bring_on(act, wanted)
