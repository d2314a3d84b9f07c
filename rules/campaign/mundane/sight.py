"""Whom a person can aim at, and how much they are told of them."""

from rules import names
from rules.campaign.characters import hero_points, lookup
from rules.campaign.core import Act
from rules.errors import NotFound, Refusal
from rules.events import Tone, Topic
from rules.mundane.foes import InSight, QuickFoe
from rules.sheets.character import GM_RUN, Character, Status


def known(act: Act) -> dict[str, int]:
    """The players' characters and those of the GM's that they have met; for the GM, all."""
    found, met = lookup.known(act), set(act.ids(InSight))
    if act.is_gm:
        away = (act.get(Character, each) for each in act.ids(QuickFoe) if each not in met)
        spent = {each.id for each in away if each.status is not Status.ACTIVE}
        return {name: each for name, each in found.items() if each not in spent}
    taken = set(map(names.fold, found))
    return found | {
        f"{name} (the GM's)" if names.fold(name) in taken else name: each
        for name, each in act.names(Character, scope=GM_RUN).items()
        if each in met
    }


def meant(act: Act, typed: str, options: dict[str, int]) -> int:
    """Pick a target. Whoever has heard the whole name of one of the GM's can use it, too."""
    if not any(names.fold(each) == names.fold(typed) for each in options):
        heard_of = act.named(Character, typed, GM_RUN)
        if heard_of and heard_of.status is Status.ACTIVE:
            return heard_of.id
    return names.pick(typed, options, "target")


def target(act: Act, who: str | int) -> Character:
    """Find somebody who is alive, and in the mundane world."""
    if isinstance(who, int) and who not in known(act).values():
        raise NotFound("They are no longer here. /play shows what you can do now.")
    character = act.get(Character, who if isinstance(who, int) else meant(act, who, known(act)))
    if character.status is not Status.ACTIVE:
        raise Refusal(f"{character.name} is {character.status}.")
    if hero_points.in_god_time(act, character.id):
        raise Refusal(f"{character.name} is in the God Time, where the body's rules don't reach.")
    return character


def meet(act: Act, *characters: Character) -> None:
    """Note that a public card has named them."""
    for each in characters:
        if each.owner is None and each.status is Status.ACTIVE:
            act.save(InSight(id=each.id))


@lookup.left_play.follow
def _lose_sight(act: Act, character: int) -> None:
    act.delete(InSight(id=character))


def sees_numbers(act: Act, character: Character) -> bool:
    return character.owner is not None or act.is_gm


def tell(
    act: Act,
    character: Character,
    text: str,
    *,
    detail: str = "",
    seen: str,
    tone: Tone | None = None,
    topic: Topic | None = None,
) -> None:
    """Tell something with a character's numbers in it. Of the GM's, the channel gets `seen`."""
    hidden = character.owner is None and not act.card.secret
    if hidden and seen:
        act.say(seen, topic, tone=tone)
    act.say(text, topic, detail=detail, tone=tone, secret=hidden)
