"""Starting a mythic combat, and taking part in it by command."""

from collections.abc import Sequence

from rules import tags
from rules.campaign.challenges import approaches, combat_rounds, common, opponents
from rules.campaign.challenges.combat_rounds import Round
from rules.campaign.challenges.combat_state import Combat, CombatPanel
from rules.campaign.characters import lookup
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, Notice, action, gm_action, pictures
from rules.campaign.quest import ability_menus, party
from rules.campaign.quest.prizes import Sequel
from rules.errors import NotAllowed, Refusal
from rules.events import Brief, Event, Topic
from rules.heroquest.endings import Ending
from rules.heroquest.opponents import Numbers, Opponent, Strength
from rules.sheets.character import Character
from rules.sheets.sheet import Vital


def begin(
    act: Act,
    quest_id: int,
    opponent_id: int,
    vital: Vital = Vital.MP,
    *,
    lead: int | None = None,
    champions: Sequence[int] = (),
    abilities: Sequence[str] = (),
    then: Sequel | None = None,
) -> None:
    """Begin a combat on a new card. If it has `champions`, nobody else may lead."""
    foe = act.update(act.get(Opponent, opponent_id), met=True)
    act.quest, combat_id, title = quest_id, act.new_id(), f"The combat with {foe.name}"
    combat = Combat(
        id=combat_id,
        quest=quest_id,
        card=act.start_card(title, panel=CombatPanel(combat=combat_id)),
        title=title,
        opponent=foe.id,
        vital=vital,
        abilities=tuple(abilities),
        lead=lead,
        champion=champions[0] if champions else None,
        allies=tuple(champions[1:]),
        then=then,
    )
    act.save(combat)
    act.edit(pictures=opponents.faces(act, foe.name))
    faces = " ".join(act.card.pictures)
    news = Event(text=f"The party faces {foe.name}.", topic=Topic.NEWS, picture=faces)
    act.tell([news.but(brief=Brief(text=""))])
    combat_rounds.open_round(act, combat)


def begin_duel(act: Act, lead: Character, rival: Character, vital: Vital, then: Sequel) -> None:
    """Begin a combat between the leads of two parties, as a challenge of the first one's quest."""
    act.quest, combat_id = party.quest_of(act, lead.id), act.new_id()
    title = f"{lead.name}'s combat with {rival.name}"
    card = act.start_card(title, panel=CombatPanel(combat=combat_id))
    combat = Combat(id=combat_id, quest=act.quest, card=card, title=title, vital=vital, then=then)
    act.save(combat.but(lead=lead.id, champion=lead.id, rival=rival.id))
    act.edit(pictures=(pictures.subject("character", rival.id),))
    act.say(f"{lead.name} and {rival.name} meet, lead against lead.", Topic.NEWS)
    act.ask(Round(challenge=combat_id))


@gm_action("challenges.combat.start")
def start(
    act: Act,
    name: str,
    vital: Vital = Vital.MP,
    strength: Strength | None = None,
    lead: Who = None,
    ability: str | None = None,
) -> None:
    """Start a combat. Given a strength or a new name, it builds the opponent too.

    A strength gives its numbers away, so the first reply, which shows what was typed, is private.
    """
    quest = party.under_way(act)
    leader = party.member(act, quest, lead) if lead else None
    if act.ids(Combat, tags.quest(quest.id)):
        raise Refusal("A combat is running here. Finish it, or use /combat end.")
    abilities = ability_menus.required(act, quest, ability)
    foe = None if strength else opponents.meant(act, quest.id, name)
    if foe and not (foe.left(vital) or foe.immune):
        raise Refusal(f"{foe.name} has no {vital} left. Give a strength to build it anew.")
    if foe is None:
        opponents.check_room(act, quest.id)
        name, numbers = (
            (name, Numbers()) if strength else opponents.from_sheet(act, name, vital, abilities)
        )
        foe = opponents.make(act, quest.id, name, strength or Strength.MIDDLING, numbers, anew=True)
    begin(act, quest.id, foe.id, vital, lead=leader.id if leader else None, abilities=abilities)
    if strength:
        act.answer_privately(Notice(f"An opponent: {foe.name}", [f"{foe}."]))


def check_between_rounds(act: Act, quest_id: int, fighter: int) -> None:
    """Refuse to let a fighter dodge a rolled blow, by walking away or by a late spell."""
    for combat in act.all(Combat, tags.quest(quest_id)):
        if fighter in (combat.lead, combat.opponent, combat.rival):
            common.waiting_turn(act, combat, Round)


def _contender(act: Act, combat: Combat, who: Who) -> Character:
    character = lookup.playable(act, who)
    if character not in combat.contenders(act):
        raise Refusal(f"{character.name} is in no state to fight here. See /quest status.")
    return character


@action("challenges.combat.fight")
def roll_as_lead(act: Act, what: str, who: Who = None, modifier: int = 0, doing: str = "") -> None:
    """Roll a round for the lead. The GM can put another in the lead's place."""
    lookup.describe(act, who, doing)
    combat = common.resume(act, Combat)
    turn = common.take_turn(act, combat, Round)
    character, lead = _contender(act, combat, who), turn.lead(act)
    if not combat.may_lead(character.id) or (lead and lead.id != character.id and not act.is_gm):
        leader = lead.name if lead else "Whoever wagered on it"
        raise NotAllowed(f"{leader} leads this combat. {character.name} can /combat help.")
    attempt = approaches.typed(act, combat, character, what, combat.abilities)
    turn.engage(act, attempt.plus("modifier", modifier))


@action("challenges.combat.assist")
def help_the_lead(act: Act, what: str, who: Who = None, modifier: int = 0) -> None:
    combat = common.resume(act, Combat)
    turn = common.take_turn(act, combat, Round)
    turn.assist(
        act, ability_menus.typed(act, _contender(act, combat, who), what).plus("modifier", modifier)
    )
    act.ask(turn)


@action("challenges.combat.concede")
def concede(act: Act) -> None:
    """Offer to yield. It works only between rounds, so that no blow can be dodged."""
    combat = common.resume(act, Combat)
    turn = common.take_turn(act, combat, Round)
    if act.caller.user not in turn.speakers(act) and not act.is_gm:
        or_gm = party.under_way(act).if_gm(", or the GM,")
        raise NotAllowed(f"Only the lead's player{or_gm} can yield.")
    act.ask(turn.but(conceding=True))


@gm_action("challenges.combat.end")
def end(act: Act, ending: Ending) -> None:
    common.finish(act, common.resume(act, Combat), ending, "The GM ends it.")
