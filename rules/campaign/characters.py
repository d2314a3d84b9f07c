"""Making, changing and showing characters."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from rules import names
from rules.campaign import cast
from rules.campaign.cast import Player, Who
from rules.campaign.core import Act, Hook, View, action, gm_action, query
from rules.errors import NotAllowed, Refusal
from rules.heroquest.quest import Quester
from rules.sheets import editing
from rules.sheets.abilities import Kind
from rules.sheets.character import Character, Status

sheet_shown: Hook[[Act, Character, dict[str, list[str]]]] = Hook()
"""A game may add to that sheet's parts whatever takes other records to work out."""


@dataclass(frozen=True)
class SheetView(View):
    """A character, with each game's part by its heading."""

    character: Character
    parts: dict[str, list[str]]


@dataclass(frozen=True)
class RosterView(View):
    """The characters that the caller may see."""

    characters: Sequence[Character]


class SpellList(StrEnum):
    """The lists of names on a sheet."""

    RUNE_SPELLS = "Rune spells"
    SPIRIT_MAGIC = "spirit magic"
    GEASES = "geases"


@action
def create(act: Act, name: str, gm_run: bool = False) -> View:
    if gm_run:
        act.require_gm()
    character = enrol(act, Character(name=name, owner=None if gm_run else act.caller.user))
    return sheet_view(act, character)


def enrol(act: Act, character: Character) -> Character:
    """Store a new character. If it is the caller's, it becomes the one that they play."""
    character = act.add(character)
    if character.owner is None:
        act.whisper(f"{character.name} is made, for the GM to run.")
    else:
        act.say(f"{character.name} enters the campaign.")
    if character.owner == act.caller.user:
        _play(act, character)
    return character


def _play(act: Act, character: Character) -> None:
    if player := act.first(Player, f"owner:{act.caller.user}"):
        act.update(player, playing=character.id)
    elif len(cast.owned(act)) > 1:
        act.add(Player(owner=act.caller.user, playing=character.id))


@action
def set_value(act: Act, what: str, value: str, who: Who = None, kind: Kind | None = None) -> None:
    character = cast.editable(act, who)
    sheet, news = editing.set_value(character.sheet, what, value, kind)
    act.update(character, sheet=sheet)
    cast.card_about(act, character, f"{character.name}'s sheet")
    act.say(news)


@action
def remove(act: Act, what: str, who: Who = None) -> None:
    character = cast.editable(act, who)
    sheet, news = editing.remove(character.sheet, what)
    act.update(character, sheet=sheet)
    cast.card_about(act, character, f"{character.name}'s sheet")
    act.say(news)


@action
def add_to_list(act: Act, where: SpellList, name: str, who: Who = None) -> None:
    character = cast.editable(act, who)
    field = where.name.lower()
    known = getattr(character.sheet, field)
    if names.fold(name) in map(names.fold, known):
        raise Refusal(f"{character.name} already has that.")
    act.update(character, sheet=character.sheet.but(**{field: (*known, name)}))
    cast.card_about(act, character, f"{character.name}'s sheet")
    act.say(f"Added to their {where}: {name.strip()}")


@action
def rename(act: Act, name: str, who: Who = None) -> None:
    character = cast.editable(act, who)
    renamed = act.update(character, name=name)
    cast.card_about(act, character, "A new name")
    act.say(f"{character.name} is now called {renamed.name}.")


@action
def switch(act: Act, who: Who) -> None:
    character = cast.playable(act, who)
    if character.owner != act.caller.user:
        raise NotAllowed(f"{character.name} is not yours. To roll for them, name them in /roll.")
    _play(act, character)
    act.card("Switched", secret=True, owner=act.caller.user)
    act.say(f"You now play {character.name}.")


@action
def hand_over(act: Act, who: Who, owner: int | None) -> View:
    """To another member or, with none, to the GM."""
    character = act.update(cast.controlled(act, who), owner=owner)
    cast.card_about(act, character, f"{character.name} changes hands")
    act.say(f"{character.name} is now run by {'another player' if owner else 'the GM'}.")
    return RosterView([character], private=True)


@action
def retire(act: Act, who: Who = None) -> None:
    _set_status(act, cast.playable(act, who), Status.RETIRED)


@gm_action
def set_status(act: Act, who: Who, status: Status) -> None:
    _set_status(act, cast.visible(act, who), status)


def _set_status(act: Act, character: Character, status: Status) -> None:
    if status is not Status.ACTIVE and act.find(Quester, character.id):
        raise Refusal(f"{character.name} is on a quest. Wait for its end, or use /quest leave.")
    act.update(character, status=status)
    cast.card_about(act, character, f"{character.name} is {status}")
    kept = "The sheet is kept, and /character show still finds it."
    act.say("They can be played again." if status is Status.ACTIVE else kept)


@query
def show(act: Act, who: Who = None, public: bool = False) -> View:
    character = cast.visible(act, who)
    return sheet_view(act, character, private=not public)


def sheet_view(act: Act, character: Character, *, private: bool = False) -> SheetView:
    private = private or character.owner is None
    parts = {
        part.heading: lines
        for part in cast.parts(act, character.id)
        if (lines := part.summary(character, gm=private and act.is_gm))
    }
    sheet_shown(act, character, parts)
    return SheetView(character, parts, private=private, again=show(character.id))


@query
def roster(act: Act) -> View:
    everyone = (act.get(Character, each) for each in act.names(Character).values())
    known = [each for each in everyone if each.owner is not None or act.is_gm]
    return RosterView(known, private=True, again=roster())


@query
def settable(act: Act, who: Who = None) -> list[str]:
    return editing.settable(cast.controlled(act, who).sheet)


@query
def removable(act: Act, who: Who = None) -> list[str]:
    return editing.removable(cast.controlled(act, who).sheet)
