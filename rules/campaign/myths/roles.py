"""A myth's roles, and who plays them. One quester may play several."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules import names
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, Hook, Offer, View, action, query
from rules.campaign.myths import current_station
from rules.campaign.quest import party
from rules.errors import NotAllowed, NotFound, Refusal
from rules.heroquest.quest import Quest
from rules.myths.myth import Myth, Role
from rules.sheets.character import Character

role_taken: Hook[[Act, int, str]] = Hook()
"""That character has taken the role of that name in their quest's myth."""


@dataclass(frozen=True)
class RolesView(View):
    """A myth's roles, each with its player."""

    myth: str
    roles: Sequence[tuple[Role, Character | None]]


@query("myths.roles.show")
def show(act: Act) -> View:
    quest = party.running(act)
    myth, telling = _cast_myth(act, quest), current_station.walk(act, quest.id).telling or 0
    cast = [(role, current_station.player(act, quest.id, role.name)) for role in myth.roles]
    offers = [
        Offer.of(role.name, claim(telling, at), menu="Take a role")
        for at, (role, player) in enumerate(cast)
        if player is None
    ]
    return RolesView(myth.name, cast, offers=offers, again=show())


@action("myths.roles.take")
def take(act: Act, role: str, who: Who = None) -> View:
    """Give a quester a role. Only the GM can give one that another plays."""
    quest = party.running(act)
    name, character = _pick(act, quest, role), party.member(act, quest, who)
    rival = current_station.player(act, quest.id, name)
    if rival and rival.id == character.id:
        raise Refusal(f"{character.name} already plays {name}.")
    if rival and not act.is_gm:
        raise NotAllowed(f"{rival.name} plays {name}. They can give it up with /myth release.")
    walk = current_station.walk(act, quest.id)
    act.update(walk, players={**walk.players, names.fold(name): character.id})
    act.say(f"{character.name} plays {name}.")
    role_taken(act, character.id, name)
    return show().run(act)


@action("myths.roles.claim")
def claim(act: Act, telling: int, position: int) -> View:
    """The same, from the menu of a card that may be an older myth's."""
    quest = party.running(act)
    if current_station.walk(act, quest.id).telling != telling:
        raise NotFound("Those are the roles of another myth. /myth roles shows the present ones.")
    return replace(take(_cast_myth(act, quest).roles[position].name).run(act), in_place=True)


@action("myths.roles.release")
def release(act: Act, role: str) -> View:
    quest = party.running(act)
    name = _pick(act, quest, role)
    player = current_station.player(act, quest.id, name)
    if player is None:
        raise Refusal(f"Nobody plays {name}. /myth roles shows who plays what.")
    act.require_owner(player.owner, "That role")
    walk = current_station.walk(act, quest.id)
    act.update(walk, players={k: each for k, each in walk.players.items() if k != names.fold(name)})
    act.say(f"{player.name} no longer plays {name}.")
    return show().run(act)


@query("myths.roles.role_names")
def role_names(act: Act) -> list[str]:
    return [role.name for role in _cast_myth(act, party.running(act)).roles]


def _pick(act: Act, quest: Quest, typed: str) -> str:
    return names.pick(
        typed, {role.name: role.name for role in _cast_myth(act, quest).roles}, "role"
    )


def _cast_myth(act: Act, quest: Quest) -> Myth:
    myth = current_station.myth(act, quest.id)
    if not (myth and myth.roles):
        raise Refusal(f"{quest.myth} has no set roles, so the table is free to invent them.")
    return myth
