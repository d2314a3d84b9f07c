"""The changes that quests make to a myth: noting them, and what they do once they have lasted."""

from collections.abc import Mapping

from rules import tags
from rules.campaign.characters import lookup
from rules.campaign.core import Act, Notice, Offer, View, action, gm_action, query
from rules.campaign.myths import current_station, library
from rules.campaign.quest import party
from rules.campaign.techniques import entities, story
from rules.campaign.techniques.using import altered
from rules.d100.check import Term
from rules.errors import NotFound
from rules.events import Topic
from rules.heroquest.entities import Entity
from rules.heroquest.quest import Quest
from rules.heroquest.techniques import Repertoire, Technique
from rules.myths.memory import (
    VARIANT_BONUS,
    ChangeKind,
    LastingChange,
    MadeChange,
    MythChange,
    QuestMemory,
)
from rules.myths.myth import Myth
from rules.myths.station import Station
from rules.names import fold
from rules.sheets.character import Character
from rules.words import listed


def of_myth(act: Act, myth: Myth) -> list[LastingChange]:
    """List a myth's changes, but for those whose stations it no longer has."""
    every = act.all(LastingChange, tags.myth(myth.name))
    return [each for each in every if myth.station(each.change.station)]


def at_station(act: Act, myth: Myth, station: Station) -> list[LastingChange]:
    return [each for each in of_myth(act, myth) if fold(each.change.station) == fold(station.name)]


@library.replaced.follow
def _follow_the_stations(
    act: Act, myth: Myth, stations: Mapping[str, str | None], losses: list[str]
) -> None:
    now = {fold(old): new for old, new in stations.items()}
    for each in act.all(LastingChange, tags.myth(myth.name)):
        if station := now.get(fold(each.change.station)):
            act.update(each, change=each.change.but(station=station))
        elif not myth.station(each.change.station):
            act.delete(each)
            losses.append(f"A change goes with {each.change.station}: {each.change.text}.")


def note(
    act: Act,
    quest_id: int,
    kind: ChangeKind,
    text: str,
    by: Character | None,
    *,
    target: str = "",
    words: tuple[str, ...] = (),
) -> None:
    """Remember a change for the return, if it is made at a station of a myth."""
    myth, station = current_station.myth(act, quest_id), current_station.last_station(act, quest_id)
    if not (myth and station):
        return
    change = MythChange(
        myth=myth.name, station=station.name, kind=kind, text=text, target=target, words=words
    )
    _remember(act, quest_id, myth, change, by)


def _remember(
    act: Act, quest_id: int, myth: Myth, change: MythChange, by: Character | None
) -> None:
    # A change of the whole party's goes by the name of its first member.
    first = by or act.get(Character, act.get(Quest, quest_id).party[0])
    deed = MadeChange(change=change, name=first.name, character=first.id, depth=myth.depth)
    act.save((act.find(QuestMemory, quest_id) or QuestMemory(id=quest_id)).with_deed(deed))


@altered.follow
def _note_a_technique(
    act: Act, technique: Technique, hero: Character, entity: Entity | None, words: tuple[str, ...]
) -> None:
    quest_id = party.quest_of(act, hero.id)
    if entity is None and (variant := _variant(act, quest_id, words[0])):
        myth = current_station.myth(act, quest_id)
        assert myth
        _remember(act, quest_id, myth, variant.change, hero)
        _apply(act, quest_id, variant.change)
    elif entity is None:
        note(act, quest_id, ChangeKind.DETAIL, words[0], hero)
    elif entity.character is None:
        reduced = technique is Technique.REDUCE
        text = f"{entity.name} {'has no' if reduced else 'is'} {listed(words)}{' Rune' * reduced}"
        kind = ChangeKind.RUNE if reduced else ChangeKind.TERMS
        note(act, quest_id, kind, text, hero, target=entity.name, words=words)


def _variant(act: Act, quest_id: int, detail: str) -> LastingChange | None:
    myth = current_station.myth(act, quest_id)
    variants = (each for each in (of_myth(act, myth) if myth else ()) if not each.holds)
    return next((each for each in variants if fold(each.change.text) == fold(detail)), None)


@story.clarifying.follow
def _favour_a_variant(act: Act, quest_id: int, detail: str, bonuses: list[Term]) -> None:
    if _variant(act, quest_id, detail):
        bonuses.append(Term(label="told so before", value=VARIANT_BONUS))


def _apply(act: Act, quest_id: int, change: MythChange) -> None:
    """Make a change true in this quest."""
    if change.kind is ChangeKind.FACT:
        known = act.find(QuestMemory, quest_id) or QuestMemory(id=quest_id)
        act.update(known, facts=tuple(dict.fromkeys((*known.facts, *change.words))))
    elif change.target:
        entity = entities.being(act, quest_id, change.target)
        runes = tuple(dict.fromkeys((*entity.lost_runes, *change.words)))
        is_a_rune = change.kind is ChangeKind.RUNE
        act.save(entity.but(lost_runes=runes) if is_a_rune else entity.described(change.words))


def tell_at(act: Act, quest: Quest, myth: Myth, station: Station) -> None:
    """Show on a station's card what holds there, and offer its variants to Clarification."""
    heroes = party.able(act, quest.id)
    known = (lookup.part(act, Repertoire, each.id).known for each in heroes)
    can_choose = any(Technique.CLARIFICATION in each for each in known)
    for each in at_station(act, myth, station):
        if each.holds:
            act.say(f"As it is told now: {each.change.text}.", Topic.NEWS, detail=each.credit)
            if each.change.target:
                _apply(act, quest.id, each.change)
            continue
        act.say(f"Some tell it so: {each.change.text}.", detail=each.credit)
        if can_choose:
            menu = f"Choose it by Clarification, at +{VARIANT_BONUS}…"
            act.offer(each.change.text, choose(each.id), menu=menu)


@action("myths.lasting.choose")
def choose(act: Act, variant: int) -> None:
    story.clarify(act.get(LastingChange, variant).change.text[:500]).run(act)


@query("myths.lasting.show")
def show(act: Act) -> View:
    """List how each myth now stands. Every change was made, and told, in public."""
    every = sorted(act.all(LastingChange), key=lambda each: fold(each.change.myth))
    lines = [
        f"{each.change.myth}, at {each.change.station}: {each.change.text} "
        f"({'holds' if each.holds else 'a variant'}; {each.credit})."
        for each in every
    ]
    menu = "GM: strike one out…"
    offers = [Offer.of(e.change.text, strike(e.id), menu=menu) for e in every if act.is_gm]
    lines = lines or ["No quest has changed a myth yet. Changes are picked at the return."]
    return Notice("How the myths stand", lines, private=True, offers=offers, again=show())


@gm_action("myths.lasting.strike")
def strike(act: Act, change: int) -> None:
    if not (found := act.find(LastingChange, change)):
        raise NotFound("That change is gone already.")
    act.delete(found)
    act.start_card(f"{found.change.myth} is told the old way")
    act.say(f"It is no longer told that: {found.change.text}.", Topic.NEWS)
