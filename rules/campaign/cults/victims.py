"""An assassin's target who has a sheet: who may be one, and keeping the sheet true to the news."""

from collections.abc import Sequence

from rules import names
from rules.campaign.core import Act
from rules.campaign.mundane import dying
from rules.cults.orders import Order, OrderKind, Target
from rules.errors import Refusal
from rules.sheets.character import GM_RUN, Character, Status


def hero_named(act: Act, name: str) -> Character | None:
    """Find the player's hero of that name, or whose name begins with those words."""
    if whole := act.named(Character, name):
        return whole
    words = list(map(names.fold, name.split()))
    for known, character in act.names(Character).items():
        if [names.fold(word).rstrip(",") for word in known.split()[: len(words)]] == words:
            return act.get(Character, character)
    return None


def _hero_within(act: Act, target: str) -> str | None:
    """Find a hero's name among the words of a longer one, such as "Harl the Bold"."""
    return next((each for each in act.names(Character) if _spaced(each) in _spaced(target)), None)


def _spaced(name: str) -> str:
    return f" {' '.join(names.fold(word).strip(',.') for word in name.split())} "


def aimed(act: Act, order: Order) -> Order:
    """Give an assassination its hero's whole name, or refuse it if no GM could allow it."""
    if order.kind is not OrderKind.ASSASSINATE:
        return order
    hero = hero_named(act, order.target)
    if act.settings.no_gm and (name := hero.name if hero else _hero_within(act, order.target)):
        raise Refusal(f"{name} is a player's hero, whom no cult may assassinate here.")
    if not hero:
        return order
    if hero.status is Status.DEAD:
        raise Refusal(f"That can't be ordered, as {hero.name} is already dead.")
    return order.but(target=hero.name)


def forbidden_hero(act: Act, order: Order) -> Character | None:
    """Find the player's hero whom an order would kill without a GM's leave."""
    hero = hero_named(act, order.target) if order.kind is OrderKind.ASSASSINATE else None
    target = act.named(Target, order.target)
    is_allowed = hero and target and target.hero == hero.id and not act.settings.no_gm
    return None if is_allowed else hero


def as_on_the_sheet(act: Act, target: Target) -> Target:
    """Let a hero's own sheet say whether they are dead."""
    hero = hero_named(act, target.name)
    return target.but(dead=hero.status is Status.DEAD) if hero else target


def bury(act: Act, before: Sequence[Target], after: Sequence[Target]) -> None:
    """Mark as dead the characters whom a turn's assassins have killed."""
    were_dead = {each.id for each in before if each.dead}
    for target in (each for each in after if each.dead and each.id not in were_dead):
        victim = hero_named(act, target.name) or act.named(Character, target.name, GM_RUN)
        if victim and victim.status is not Status.DEAD:
            with act.aside():
                act.start_card(victim.name, secret=victim.owner is None)
                dying.die(act, victim)
