"""The GM's say over every value that a cult has."""

from typing import TypeVar

from rules import names, tags
from rules.campaign.characters import lookup
from rules.campaign.characters.lookup import Who
from rules.campaign.core import (
    Act,
    View,
    action,
    confirm,
    gm_action,
    people,
    query,
)
from rules.campaign.cults import access, petitions, quests, roster
from rules.campaign.cults.access import Which
from rules.cults import founding, normal_actions
from rules.cults.cult import Cult, Dissolution
from rules.cults.holdings import Building, Item, rank_named
from rules.cults.ledger import Stock
from rules.cults.orders import Target
from rules.cults.tables import Action
from rules.errors import Refusal
from rules.events import Topic
from rules.heroquest.quest import Quest
from rules.model import Given
from rules.words import count, listed, signed

Holding = TypeVar("Holding", bound=Building | Item)

_ESCAPE = "Escape after an assassination"
MODIFIED = (*(each.value for each in Action), _ESCAPE)
"""What a cult can have a modifier for."""
_NOTHING = "That would change nothing. Give one of the other options too."


@gm_action("cults.overruling.adjust")
def adjust(
    act: Act, which: Which, change: Stock, reason: str | None = None, source: str | None = None
) -> None:
    """Change a cult's members, Funds or Mythic. What it gains, a `source` loses."""
    cult, why = access.any_cult(act, which), f"The GM: {reason or 'an adjustment'}"
    giver = access.any_cult(act, source) if source else None
    if change == Stock():
        raise Refusal(_NOTHING)
    if giver == cult:
        raise Refusal("A cult can't be its own source. Name another, or none.")
    cult = access.store(act, founding.adjusted(cult, why, change))
    access.confide(act, cult, f"{change.as_change}. It now has {cult.stock}.")
    if giver:
        loss = Stock().less(change)
        giver = access.store(act, founding.adjusted(giver, why, loss))
        access.confide(act, giver, f"{loss.as_change}. It now has {giver.stock}.")


class CultStats(Given):
    """The numbers and flags of a cult that the GM can set."""

    members: int | None
    funds: int | None
    mythic: int | None
    size: int | None
    wealth: int | None
    ill_fated: bool | None
    in_debt: bool | None
    fledgling: bool | None


class CultTexts(Given):
    """The words about a cult that the GM can set."""

    name: str | None
    god: str | None
    holy_place: str | None
    region: str | None


@gm_action("cults.overruling.set_stats")
def set_stats(act: Act, which: Which, dissolved: bool | None, stats: CultStats) -> View:
    """Overrule a cult's numbers. Its ledger gets any change of members, Funds or Mythic."""
    before = access.any_cult(act, which)
    cult = before.but(**stats.given())
    change = cult.stock.less(before.stock)
    if change != Stock():
        entries = founding.adjusted(before, "The GM: a correction", change).entries
        cult = cult.but(
            entries=entries, in_debt=cult.in_debt or (change.funds < 0 and cult.funds < 0)
        )
    if dissolved is not None and dissolved != bool(before.ended):
        if not dissolved:
            founding.check_viable(cult)
        cult = cult.but(ended=Dissolution.DECREE if dissolved else None, orders=())
        act.say(f"{cult.name} {'has dissolved' if dissolved else 'is in play again'}.", Topic.NEWS)
    return _overruled(act, cult, f"{cult.stock}, Size {cult.size}")


@gm_action("cults.overruling.describe")
def describe(act: Act, which: Which, texts: CultTexts) -> View:
    """Change the words about a cult. "none" clears any but its name."""
    given = texts.given()
    cult = access.any_cult(act, which)
    news = listed(f"{field.replace('_', ' ')} {text}" for field, text in given.items())
    cleared = {
        field: None for field in given.keys() - {"name"} if names.fold(given[field]) == "none"
    }
    return _overruled(act, cult.but(**given | cleared), news)


@action("cults.overruling.hand_over")
def hand_over(act: Act, which: Which, owner: int | None, sure: bool = False) -> View | None:
    """Give a cult to another member or, after asking, to the GM."""
    cult = access.controlled(act, which)
    if cult.owner and not (owner or sure):
        lines = ["You named nobody in “to”. Its player would no longer see it or give it orders."]
        step = hand_over(cult.id, None, True)
        to = act.if_gm("the GM", "Godtime")
        return confirm(f"Give {cult.name} to {to}?", lines, f"Give it to {to}", step)
    heir = people.new_owner(act, owner)
    if bool(owner) != bool(cult.owner):
        act.update(cult, steward=roster.usual_steward(owner), foe=0)
    cult = act.update(cult, owner=owner)
    act.start_card(f"{cult.name} changes hands")
    act.say(f"{cult.name} is now run by {heir}.")
    act.offer("Show the cult", roster.show(cult.id))
    return None


@gm_action("cults.overruling.set_modifier")
def set_modifier(act: Act, which: Which, what: str, modifier: int) -> View:
    cult = access.any_cult(act, which)
    chosen = names.pick(what, {each: each for each in MODIFIED}, "action with a modifier")
    if chosen == _ESCAPE:
        cult = cult.but(escape=modifier)
    else:
        cult = cult.but(modifiers={**cult.modifiers, Action(chosen): modifier})
    return _overruled(act, cult, f"{chosen} {signed(modifier)}")


@action("cults.overruling.set_special")
def set_special(act: Act, which: Which, what: str, held: bool) -> View:
    """Take a special action from a cult or, as the GM alone may, grant one for nothing."""
    cult, special = access.controlled(act, which), petitions.special_named(what)
    if held:
        act.require_gm()
    if held == (special in cult.specials):
        raise Refusal(f"{cult.name} {'already has' if held else 'does not have'} {special}.")
    cult = founding.with_special(cult, special, held=held)
    return _overruled(act, cult, f"{special} is {'granted' if held else 'given up'}")


@gm_action("cults.overruling.set_building")
def set_building(
    act: Act, which: Which, name: str, temple: str | None, seasons: int | None, owed: int | None
) -> View:
    """Add or change a building. A new one is finished unless it is given work or a cost left."""
    cult = access.any_cult(act, which)
    known = _named(cult.buildings, name)
    building = known or (Building.begun(name, owed) if owed else Building(name=name))
    building = building.but(temple=rank_named(temple)) if temple else building
    given = {"seasons": seasons, "owed": owed}
    building = building.but(**{key: value for key, value in given.items() if value is not None})
    buildings = _replaced(cult.buildings, known, building)
    return _overruled(act, cult.but(buildings=buildings), str(building))


@gm_action("cults.overruling.set_item")
def set_item(act: Act, which: Which, name: str, power: int) -> View:
    cult = access.any_cult(act, which)
    item = Item(name=name, power=power)
    items = _replaced(cult.items, _named(cult.items, name), item)
    return _overruled(act, cult.but(items=items), str(item))


@query("cults.overruling.ask_discard")
def ask_discard(act: Act, what: str, which: Which = None) -> View:
    cult = access.controlled(act, which)
    name = names.pick(what, {each: each for each in _holdings(cult)}, "building or item")
    step = discard(cult.id, names.key(name), len(cult.buildings) + len(cult.items))
    return confirm(
        f"Give up {name}?", [f"{cult.name} gets nothing back for it."], "Give it up", step
    )


@action("cults.overruling.discard")
def discard(act: Act, cult_id: int, key: str, held: int) -> View:
    """Discard an item or a building. `held` keeps a second click from taking its twin."""
    cult = access.controlled(act, cult_id)
    holding = {names.key(name): each for name, each in _holdings(cult).items()}.get(key)
    if holding is None or held != len(cult.buildings) + len(cult.items):
        raise Refusal(f"What {cult.name} holds has changed since then. See /cult show.")
    if isinstance(holding, Building):
        cult = cult.but(buildings=_replaced(cult.buildings, holding, None))
    else:
        cult = cult.but(items=_replaced(cult.items, holding, None))
    return _overruled(act, cult, f"{holding.name} is given up")


def _holdings(cult: Cult) -> dict[str, Building | Item]:
    """Name what a cult holds. Items may share a name, so each goes by its POW too."""
    return {each.name: each for each in cult.buildings} | {str(each): each for each in cult.items}


def _named(holdings: tuple[Holding, ...], name: str) -> Holding | None:
    return next((each for each in holdings if names.fold(each.name) == names.fold(name)), None)


def _replaced(
    holdings: tuple[Holding, ...], old: Holding | None, new: Holding | None
) -> tuple[Holding, ...]:
    at = holdings.index(old) if old else len(holdings)
    return (*holdings[:at], *([new] if new else []), *holdings[at + 1 :])


@gm_action("cults.overruling.set_backing")
def set_backing(
    act: Act, which: Which, myth: str, sponsored: bool | None, weeks: int | None
) -> View:
    """Set a cult's sponsorship and research for a quest that is running or yet to start."""
    cult = access.playable(act, which)
    if sponsored is not None:
        others = tuple(each for each in cult.sponsorships if names.fold(each) != names.fold(myth))
        running = {q.id for q in act.all(Quest, tags.RUNNING) if names.matching(myth, [q.myth])}
        cult = cult.but(
            sponsorships=(*others, myth) if sponsored else others,
            sponsoring=tuple(each for each in cult.sponsoring if each not in running),
        )
    if weeks is not None:
        held = {m: n for m, n in cult.research.items() if names.fold(m) != names.fold(myth)}
        cult = cult.but(research=held | {myth: weeks} if weeks else held)
    research = f", with {count(weeks, 'week')} of research" if weeks else ""
    _overruled(act, cult, f"its backing for {myth} is changed{research}")
    quests.back_running_quests(act)
    return roster.show(cult.id).run(act)


@gm_action("cults.overruling.set_knowledge")
def set_knowledge(
    act: Act, which: Which, known: bool, target: str | None, rival: str | None
) -> View:
    """Set whether a cult knows a target's difficulty, or a rival's statistics."""
    cult, subjects = access.any_cult(act, which), []
    if target:
        found = act.pick(Target, target)
        if known and not found.difficulty:
            raise Refusal(f"{found.name} has no difficulty yet. Give it one with /cult set target.")
        scouted = {*cult.scouted, found.id} if known else {*cult.scouted} - {found.id}
        cult = cult.but(scouted=tuple(sorted(scouted)))
        subjects.append(found.name)
    if rival:
        other = access.any_cult(act, rival)
        rest = {each: text for each, text in cult.dossiers.items() if each != other.id}
        learned = {other.id: normal_actions.dossier(other, act.date)} if known else {}
        counted = {each: n for each, n in cult.headcounts.items() if each != other.id}
        counted |= {other.id: other.members} if known else {}
        cult = cult.but(dossiers=rest | learned, headcounts=counted)
        subjects.append(other.name)
    return _overruled(
        act, cult, f"it {'now' if known else 'no longer'} knows of {listed(subjects)}"
    )


@gm_action("cults.overruling.set_followers")
def set_followers(act: Act, which: Which, who: Who, followers: int) -> View:
    """Set how many members follow a hero who does not lead the cult."""
    cult, hero = access.any_cult(act, which), lookup.visible(act, who)
    counts = {**cult.converts, hero.id: followers}
    cult = cult.but(converts={each: number for each, number in counts.items() if number})
    return _overruled(act, cult, f"{hero.name} has {count(followers, 'Follower')} in it")


def _overruled(act: Act, cult: Cult, news: str) -> View:
    if cult == act.get(Cult, cult.id):
        raise Refusal(_NOTHING)
    cult = access.store(act, cult)
    act.say(f"{cult.name}: {news}.", secret=True, owner=cult.owner)
    return roster.show(cult.id).run(act)


@query("cults.overruling.holding_names")
def holding_names(act: Act, which: Which = None) -> list[str]:
    return list(_holdings(access.controlled(act, which)))


@query("cults.overruling.item_names")
def item_names(act: Act, which: Which = None) -> list[str]:
    return [item.name for item in access.controlled(act, which).items]


@query("cults.overruling.building_names")
def building_names(act: Act, which: Which = None) -> list[str]:
    return [building.name for building in access.controlled(act, which).buildings]
