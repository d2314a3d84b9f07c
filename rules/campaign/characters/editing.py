"""Making, changing and showing characters."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rules import tags
from rules.campaign.characters import lookup, spent_foes
from rules.campaign.characters.lookup import Player, Who
from rules.campaign.core import (
    Act,
    Hook,
    Poll,
    View,
    action,
    confirm,
    gm_action,
    people,
    pictures,
    query,
)
from rules.errors import NotAllowed, Refusal
from rules.heroquest.quest import Quester
from rules.sheets import body_editing, editing, entries
from rules.sheets.abilities import Kind
from rules.sheets.character import GM_RUN, Character, Status
from rules.sheets.entries import SpellList
from rules.sheets.possessions import Possessions
from rules.sheets.sheet import Sheet


@Poll
def sheet_shown(act: Act, character: Character, /) -> Iterable[tuple[str, list[str]]]:
    """Ask for the headings and lines that an optional game puts on a character's sheet."""
    return ()


@Hook
def sheet_edited(act: Act, before: Character, /) -> None:
    """Report that a person has edited a character's sheet."""


@dataclass(frozen=True)
class SheetView(View):
    """A character, with each game's part by its heading."""

    character: Character
    parts: dict[str, list[str]]


@dataclass(frozen=True)
class RosterView(View):
    """The characters that the caller may see."""

    characters: Sequence[Character]


@action("characters.create")
def create(act: Act, name: str, gm_run: bool = False) -> SheetView:
    if gm_run:
        act.require_gm()
    character = enrol(act, Character(name=name, owner=None if gm_run else act.caller.user))
    if not gm_run:
        start_playing(act, character)
    return sheet_view(act, character)


def enrol(act: Act, character: Character) -> Character:
    """Store a new character, and tell of it."""
    _check_name(act, character.name)
    character = act.add(character)
    if character.owner is None:
        act.say(f"{character.name} is made, for the GM to run.", secret=True)
    else:
        act.say(f"{character.name} enters the campaign.")
    return character


def _check_name(act: Act, name: str, own_id: int = 0) -> None:
    """Refuse a name that is taken. Only the GM is told of a clash with a hidden character."""
    if act.is_gm:
        spent_foes.free_name(act, name, own_id)
    if (rival := lookup.named(act, name, gm=act.is_gm)) and rival.id != own_id:
        raise Refusal(f"There is already a character called “{rival.name}”. Choose another name.")


def start_playing(act: Act, character: Character) -> None:
    """Make a character the one that the caller means by naming none."""
    if player := act.first(Player, tags.owner(act.caller.user)):
        act.update(player, playing=character.id)
    elif len(lookup.owned(act)) > 1:
        act.add(Player(owner=act.caller.user, playing=character.id))


@action("characters.set_value")
def set_value(act: Act, what: str, value: str, who: Who = None, kind: Kind | None = None) -> None:
    character = lookup.editable(act, who)
    owned = lookup.part(act, Possessions, character.id)
    if kind is None and owned.count(what) and not character.sheet.called(what):
        raise Refusal(
            f"{owned.spelling(what)} is one of {character.name}'s possessions. "
            "Change it with /character show, under Edit and then Possessions."
        )
    change(act, character, *editing.set_value(character.sheet, what, value, kind))


@action("characters.remove")
def remove(act: Act, what: str, who: Who = None) -> None:
    character = lookup.editable(act, who)
    change(act, character, *entries.remove(character.sheet, what))


@action("characters.set_weapon")
def set_weapon(act: Act, name: str, values: str, who: Who = None) -> None:
    """Write a weapon's line or, with no values, strike it out."""
    character = lookup.editable(act, who)
    change(act, character, *body_editing.set_weapon(character.sheet, name, values))


@action("characters.set_location")
def set_location(act: Act, name: str, values: str, who: Who = None) -> None:
    """Write a hit location's line or, with no values, strike it out."""
    character = lookup.editable(act, who)
    change(act, character, *body_editing.set_location(character.sheet, name, values))


@action("characters.by_the_rules")
def by_the_rules(act: Act, name: str, who: Who = None) -> None:
    character = lookup.editable(act, who)
    change(act, character, *editing.clear_single(character.sheet, name))


@action("characters.describe")
def describe(act: Act, text: str, who: Who = None) -> None:
    character = lookup.editable(act, who)
    change(act, character, *editing.describe(character.sheet, text))


def change(act: Act, character: Character, sheet: Sheet, *news: str) -> None:
    """Store an edited sheet, and tell of it."""
    act.update(character, sheet=sheet)
    lookup.card_about(act, character, f"{character.name}'s sheet")
    for line in news:
        act.say(line)
    sheet_edited(act, character)


@action("characters.add_to_list")
def add_to_list(act: Act, where: SpellList, name: str, who: Who = None) -> None:
    character = lookup.editable(act, who)
    change(act, character, *entries.add(character.sheet, where, name))


@action("characters.rename")
def rename(act: Act, name: str, who: Who = None) -> None:
    character = lookup.editable(act, who)
    _check_name(act, name, character.id)
    renamed = act.update(character, name=name)
    lookup.card_about(act, character, "A new name")
    act.say(f"{character.name} is now called {renamed.name}.")


@action("characters.switch")
def switch(act: Act, who: Who) -> None:
    character = lookup.playable(act, who)
    if character.owner != act.caller.user:
        raise NotAllowed(f"{character.name} is not yours. To roll for them, name them in /roll.")
    start_playing(act, character)
    act.start_card("Switched", secret=True, owner=act.caller.user)
    act.say(f"You now play {character.name}.")


@action("characters.hand_over")
def hand_over(act: Act, who: Who, owner: int | None, sure: bool = False) -> View:
    """Give a character to another member or, after asking, to the GM."""
    before = lookup.controlled(act, who)
    if before.owner and not (owner or sure):
        lines = [
            f"You named nobody in “to”. {act.if_gm('The GM would run', 'Nobody would play')} them, "
            "and their sheet would be hidden."
        ]
        step = hand_over(before.id, None, True)
        to = act.if_gm("the GM", "Godtime")
        return confirm(f"Give {before.name} to {to}?", lines, f"Give them to {to}", step)
    twin = before.owner and not owner and act.named(Character, before.name, GM_RUN)
    name = lookup.free_name(act, before.name, gm=True) if twin else before.name
    heir = people.new_owner(act, owner)
    character = act.update(before, owner=owner, name=name)
    lookup.card_about(act, character, f"{before.name} changes hands")
    act.say(f"{before.name} is now run by {heir}.")
    return RosterView([character.but(name=before.name)], private=True)


@action("characters.retire")
def retire(act: Act, who: Who = None, sure: bool = False) -> View | None:
    """Retire a character. Unless it is typed, it asks first."""
    character = lookup.playable(act, who)
    if not (sure or act.caller.typed):
        lines = ["They leave play for good. Their sheet is kept."]
        return confirm(
            f"Retire {character.name}?", lines, "Retire them", retire(character.id, True)
        )
    _set_status(act, character, Status.RETIRED)
    return None


@gm_action("characters.set_status")
def set_status(act: Act, who: Who, status: Status) -> None:
    _set_status(act, lookup.visible(act, who), status)


def _set_status(act: Act, character: Character, status: Status) -> None:
    if status is not Status.ACTIVE and act.find(Quester, character.id):
        raise Refusal(f"{character.name} is on a quest. Wait for its end, or use /quest leave.")
    act.update(character, status=status)
    lookup.card_about(act, character, f"{character.name} is {status}")
    if status is not Status.ACTIVE:
        lookup.left_play(act, character.id)
    kept = "The sheet is kept, and /character show still finds it."
    aside = "They can be played again." if status is Status.ACTIVE else kept
    act.say(f"{character.name} is {status}.", brief=aside)


@query("characters.show")
def show(act: Act, who: Who = None, public: bool = False) -> View:
    character = lookup.visible(act, who)
    return sheet_view(act, character, private=not public)


def sheet_view(act: Act, character: Character, *, private: bool = False) -> SheetView:
    private = private or character.owner is None
    parts = {
        part.heading: lines
        for part in lookup.parts(act, character.id)
        if (lines := part.summary(character, gm=private and act.is_gm))
    }
    parts.update(sheet_shown(act, character))
    image = pictures.image(act, pictures.subject("character", character.id))
    return SheetView(character, parts, private=private, again=show(character.id), image=image)


@query("characters.roster")
def roster(act: Act) -> View:
    known = [act.get(Character, each) for each in lookup.known(act).values()]
    return RosterView(known, private=True, again=roster())


@query("characters.settable")
def settable(act: Act, who: Who = None) -> list[str]:
    return editing.settable(lookup.controlled(act, who).sheet)


@query("characters.removable")
def removable(act: Act, who: Who = None) -> list[str]:
    return list(entries.removable(lookup.controlled(act, who).sheet))
