"""How troubles come to a community, and run their course."""

from rules import names, tags
from rules.calendar import Date, Season
from rules.campaign.core import (
    Act,
    command_form,
    gm_action,
)
from rules.campaign.living_world import community_cards
from rules.campaign.quest import preparation
from rules.campaign.world import communities, current_saga
from rules.errors import Refusal
from rules.events import Tone, Topic
from rules.heroquest import troubles
from rules.heroquest.community import Community, Folk
from rules.heroquest.quest import Quest
from rules.heroquest.trouble_kinds import TroubleKind
from rules.heroquest.troubles import MAX_TROUBLES, Trouble
from rules.sheets.character import Character


@gm_action("living.trouble")
def set_trouble(
    act: Act, whose: str, name: str, severity: int, kind: TroubleKind | None = None
) -> None:
    """Give a community a trouble, or overrule one. No ward lessens it, and severity 0 ends it."""
    community, name = communities.pick(act, whose), names.tidy(name)
    had = community.troubles
    if not community.is_living:
        raise Refusal(f"{community.name} has dissolved, and is past all trouble.")
    if not names.fold(name):
        raise Refusal("That name can't be seen. Give one with a letter in it.")
    old = troubles.named(had, name)
    if not severity:
        old = names.pick(name, {each.name: each for each in had}, "trouble")
    if old is None:
        if len(had) >= MAX_TROUBLES:
            raise Refusal(f"A community can have {MAX_TROUBLES} troubles. Severity 0 ends one.")
        new = Trouble(name=name, kind=kind or TroubleKind.DISASTER, severity=severity)
        after, told = troubles.befallen(community.name, had, new, ())
    elif severity != old.severity or kind not in (None, old.kind):
        new = old.but(kind=kind or old.kind)
        had = tuple(new if each == old else each for each in had)
        after, told = troubles.shifted(community.name, had, new, severity - old.severity)
        told = told if severity != old.severity else f"{community.name} suffers from {new}."
    else:
        raise Refusal(f"That would change nothing: {community.name} has {old} already.")
    community = act.update(community, troubles=after)
    act.start_card(community.name)
    act.say(told, Topic.NEWS)
    if severity:
        _offer_the_card(act, community, new.name)


def _offer_the_card(act: Act, community: Community, name: str) -> None:
    if trouble := troubles.named(community.troubles, name):
        card = community_cards.trouble(community.id, names.key(trouble.name))
        act.offer(f"{trouble.name}: what can be done?", card)


def bring_a_trouble(act: Act, quest_id: int, character: int, kind: TroubleKind) -> None:
    """Bring a trouble on those whom the quest is for or, failing any, on the quester's people."""
    quest, hero = act.get(Quest, quest_id), act.get(Character, character)
    stricken = [each for each in communities.behind(act, quest) if each.is_living]
    if not stricken:
        everyone = communities.living(act)
        stricken = [each for each in everyone if preparation.passions_for(hero, each)][:1]
        if everyone and not stricken:
            act.offer("say whose trouble it is", command_form("community trouble"), for_gm=True)
    for community in stricken:
        new, wards = troubles.usual(kind, quest.power), community.wards.values()
        after, told = troubles.befallen(community.name, community.troubles, new, wards)
        act.say(told, Topic.LOSS, tone=Tone.BAD)
        _offer_the_card(act, act.update(community, troubles=after), new.name)


def run_their_course(act: Act, before: Date, after: Date) -> None:
    """Play each season that has ended, for the clans. A cult's troubles are a part of its turn."""
    date = before
    while date.next_season().day <= after.day and (clans := act.all(Folk, tags.TROUBLED)):
        for clan in clans:
            sacred = date.season is Season.SACRED_TIME
            regains = not sacred or current_saga.regains_people(act, clan.id)
            later, news = clan.after_season(act.dice, sacred=sacred, regains=regains)
            if news:
                act.save(later)
                act.tell(each.but(day=date.day) for each in news)
        date = date.next_season()
