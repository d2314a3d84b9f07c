"""Looking at powers, pricing them and using them."""

import re
from dataclasses import dataclass

from rules import names
from rules.campaign.characters import lookup
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, Notice, Offer, View, action, gm_action, query
from rules.campaign.will import actors
from rules.errors import Refusal
from rules.events import Tone, Topic
from rules.will import force
from rules.will.force import BERSERK_ON, FORCE_PER_WILL, RECOVERS_ON, PowerKind, Powers, PowerUse
from rules.will.options import Options
from rules.words import count, signed

_SHARE = re.compile(r"(.*?)[\s:=]*([0-9]{1,4})")
_FACES_SHOWN = 30


@dataclass(frozen=True)
class PowersView(View):
    """A character's powers and sites of contact."""

    name: str
    powers: Powers


@query("will.powers.show")
def show(act: Act, who: Who = None) -> View:
    character = lookup.visible(act, who)
    powers = lookup.part(act, Powers, character.id)
    whole = (each for each in powers.held if each.kind is not PowerKind.POOLED)
    offers = [Offer.of(p.name, use(p.name, None, character.id), menu="Use in full…") for p in whole]
    return PowersView(character.name, powers, private=True, offers=offers, again=show(character.id))


@query("will.powers.quote")
def quote(act: Act, kind: PowerKind, gross: int, marring: int = 0) -> View:
    rate = act.single(Options).rate
    price, full = force.price(kind, gross, marring, rate), PowerUse(gross)
    lines = [
        f"It costs {price.will} Will, and binds {count(price.factors, 'factor')}.",
        f"{price.net} force is paid for, at {FORCE_PER_WILL[rate]} a Will.",
        f"In full it gives {full.dice}D6, for {full.mp} MP.",
        act.if_gm("The GM offers it with /force buy.", "With no GM, nobody offers it."),
    ]
    return Notice(f"A {kind} power of {gross} force", lines, private=True)


@action("will.powers.use")
def use(act: Act, name: str, shares: str | None = None, who: Who = None) -> None:
    """Use a power. `shares` is `9`, or `Heal 18, Ward 9`; by default, all of it."""
    character = lookup.playable(act, who)
    power = lookup.part(act, Powers, character.id).pick(name)
    uses = power.checked([_use(each, power.force) for each in names.split(shares or "") or ("",)])
    mp = sum(each.mp for each in uses)
    actors.check_mp(act, character, mp)
    actors.make_ready(act, character.id)
    lookup.card_about(act, character, f"{character.name} uses {power.name}")
    for each in uses:
        faces = act.dice.faces(each.dice, 6)
        shown = f" {faces}" if 0 < len(faces) <= _FACES_SHOWN else ""
        working = f"{each.force} force: {each.dice}D6{shown}"
        act.say(f"{each.effect}: {sum(faces)}", Topic.ROLL, detail=working, tone=Tone.GOOD)
    actors.pay_mp(act, character.id, mp)
    for marring in power.marrings:
        act.say(f"Its marring: {marring.flaw}")


def _use(text: str, whole: int) -> PowerUse:
    found = _SHARE.fullmatch(text)
    if found and (not int(found[2]) or found[1].endswith(("-", "−", "."))):
        raise Refusal("A use takes a whole number of force, from 1 up, as in “9” or “Heal 18”.")
    return PowerUse(int(found[2]), found[1]) if found else PowerUse(whole, text)


@action("will.powers.berserk")
def berserk(act: Act, who: Who = None, recovering: bool = False) -> None:
    """Roll 3D6 for whether a character goes berserk or, if `recovering`, comes out of it."""
    character = lookup.playable(act, who)
    actors.make_ready(act, character.id)
    lookup.card_about(act, character, f"{character.name} and the fury")
    faces, most = act.dice.faces(3, 6), RECOVERS_ON if recovering else BERSERK_ON
    raging = force.berserk(sum(faces), recovering=recovering)
    act.say(
        f"{sum(faces)} → {character.name} is {'berserk' if raging else 'in their right mind'}",
        Topic.ROLL,
        detail=f"3D6 {faces}; {'recovers' if recovering else 'berserk'} on {most} or less",
        tone=Tone.BAD if raging else Tone.GOOD,
    )
    if raging:
        act.offer("Try to recover", berserk(character.id, True))


@gm_action("will.powers.award_points")
def award_points(act: Act, who: Who, points: int) -> None:
    character = lookup.visible(act, who)
    if not act.single(Options).player_points:
        raise Refusal("This campaign has no player points. /will options turns them on.")
    powers = lookup.part(act, Powers, character.id)
    powers = act.update(powers, player_points=max(0, powers.player_points + points))
    lookup.card_about(act, character, f"{character.name}'s player points")
    change = f"{signed(points)} player point{'s' * (abs(points) != 1)}"
    act.say(f"{change}: {character.name} has {powers.player_points}.")


@query("will.powers.power_names")
def power_names(act: Act, who: Who = None) -> list[str]:
    return [power.name for power in lookup.part(act, Powers, lookup.visible(act, who).id).held]
