"""Where a person stands, as the facts that decide what they can do now."""

from collections.abc import Iterator
from enum import Flag, auto
from functools import reduce
from operator import or_

from rules import tags
from rules.campaign.challenges import combat_actions, common
from rules.campaign.challenges.combat_state import Combat
from rules.campaign.challenges.contests import Contest
from rules.campaign.characters import hero_points, lookup, players
from rules.campaign.core import Act, query
from rules.campaign.cults import access, schedule, stewards
from rules.campaign.gifts.gift_offer import GiftOffer
from rules.campaign.herowars import current_contest
from rules.campaign.mundane import current_skirmish
from rules.campaign.myths import current_station, library
from rules.campaign.quest import stage
from rules.campaign.saga import starting
from rules.campaign.setup.games import Games
from rules.campaign.will import pulses
from rules.campaign.without_gm import access as without_gm
from rules.campaign.without_gm import clans, days, foes
from rules.campaign.world import communities, current_saga
from rules.cults.cult import Cult
from rules.heroquest.quest import Phase, Quest, Quester, QuestKind, Standing
from rules.heroquest.techniques import Repertoire, Technique
from rules.sheets.character import GM_RUN, Character


class Now(Flag):
    """What is so for the caller, here. A GM counts as playing every character and cult."""

    ANYWHERE = 0
    SERVER = auto()
    CAMPAIGN = auto()
    GM = auto()
    KEEPER = auto()
    """They look after the campaign, as its GM or because it has none."""
    MAY_START = auto()
    """They may start a quest, if only a guided one."""
    GUIDED = auto()
    HERO = auto()
    SEVERAL_HEROES = auto()
    TORN = auto()
    """Their own hero has two Passions to set against each other."""
    AT_HOME = auto()
    """They have a character whose sheet they may change."""
    NO_QUEST = auto()
    QUEST = auto()
    PREPARING = auto()
    UNDER_WAY = auto()
    MAY_JOIN = auto()
    QUESTER = auto()
    THIS_WORLD = auto()
    MYTH = auto()
    MAY_STAGE = auto()
    """A scene, a contest or a combat can start: in a quest that is under way, or outside any."""
    SCENE = auto()
    CONTENDER = auto()
    """They have a hero who can roll in a contest or a combat here."""
    COMBAT = auto()
    LEAD = auto()
    """They may roll the next round of the combat here, or yield it."""
    CONTEST = auto()
    GIFT_ON_OFFER = auto()
    MUNDANE = auto()
    """They have a character who is not in the God Time."""
    MAY_SKIRMISH = auto()
    CULTS = auto()
    OWN_CULT = auto()
    COMMUNITIES = auto()
    """There is a clan, or a cult that has not dissolved."""
    MAY_END_SEASON = auto()
    MAY_START_SAGA = auto()
    STEWARDS_ON_OFFER = auto()
    MAY_MAKE_CLAN = auto()
    """This and the next three are a player's, where there is no GM."""
    MAY_PASS_DAYS = auto()
    MAY_MEND = auto()
    MAY_BRING_FOES = auto()
    HEROWARS = auto()
    EXTENDED_CONTEST = auto()
    NO_EXTENDED_CONTEST = auto()
    WILL = auto()
    FIGHT = auto()
    NO_FIGHT = auto()
    CHANGE = auto()
    CLARIFICATION = auto()
    IDENTIFICATION = auto()
    RANGING = auto()
    REDUCE = auto()
    TAP = auto()
    REFUTE = auto()
    MUTATION = auto()


def now(act: Act) -> Now:
    return reduce(or_, (fact for fact, holds in _facts(act) if holds), Now.ANYWHERE)


@query("play.facts", outward=True)
def facts(act: Act) -> Now:
    return now(act)


def _facts(act: Act) -> Iterator[tuple[Now, object]]:
    yield Now.SERVER, act.caller.server
    if not act.in_campaign:
        return
    gm, mine, quest = act.is_gm, lookup.owned(act), lookup.quest_here(act)
    anyone = gm and (players.characters(act) or act.names(Character, scope=GM_RUN))
    at_home = [each for each in mine if not act.find(Quester, each.id)]
    known = {t for each in mine for t in lookup.part(act, Repertoire, each.id).known}
    yield from {
        Now.CAMPAIGN: True,
        Now.GM: gm,
        Now.KEEPER: act.looks_after_campaign,
        Now.MAY_START: library.may_start_guided(act),
        Now.HERO: mine or anyone,
        Now.SEVERAL_HEROES: mine[1:],
        Now.TORN: any(len(each.sheet.passions) > 1 for each in mine),
        Now.AT_HOME: at_home or anyone,
        Now.NO_QUEST: not act.ids(Quest, tags.channel(act.caller.channel)),
        Now.MAY_JOIN: quest and (anyone or (at_home and quest.phase is Phase.PREPARATION)),
        Now.MUNDANE: anyone or any(not hero_points.in_god_time(act, each.id) for each in mine),
        Now.MAY_SKIRMISH: current_skirmish.here(act)
        or (anyone and not (quest and quest.in_god_time)),
        Now.CULTS: act.ids(Cult, tags.ACTIVE),
        Now.COMMUNITIES: communities.living_names(act),
        Now.MAY_END_SEASON: schedule.players_may_end_it(act),
        Now.MAY_START_SAGA: starting.may_start(act) and not current_saga.running(act),
        Now.STEWARDS_ON_OFFER: act.looks_after_campaign and stewards.unasked(act),
        Now.OWN_CULT: access.candidates(act),
    }.items()
    if without_gm.may_stand_in(act):
        yield from _no_gm_facts(act).items()
    yield from ((Now[each.name], gm or each in known) for each in Technique)
    yield from ((Now[game.name], True) for game in act.single(Games).on)
    yield Now.EXTENDED_CONTEST if current_contest.here(act) else Now.NO_EXTENDED_CONTEST, True
    yield Now.FIGHT if pulses.here(act) else Now.NO_FIGHT, True
    yield from _stage_facts(act).items()
    if quest := quest or lookup.only_quest(act):
        yield from _quest_facts(act, quest, [each.id for each in mine]).items()


def _stage_facts(act: Act) -> dict[Now, object]:
    """Give the facts of what is played here outside any quest."""
    combat, contest = common.here(act, Combat), common.here(act, Contest)
    heroes = stage.heroes(act) if combat or contest else []
    return {
        Now.MAY_STAGE: not stage.is_a_quests(act),
        Now.SCENE: stage.scene_here(act),
        Now.CONTENDER: any(act.is_gm or each.owner == act.caller.user for each in heroes),
        Now.COMBAT: combat,
        Now.LEAD: combat and combat_actions.is_callers_to_lead(act, combat),
        Now.CONTEST: contest,
    }


def _no_gm_facts(act: Act) -> dict[Now, object]:
    return {
        Now.MAY_MAKE_CLAN: clans.has_room(act),
        Now.MAY_PASS_DAYS: True,
        Now.MAY_MEND: days.worn_weapons(act),
        Now.MAY_BRING_FOES: foes.has_room(act),
    }


def _quest_facts(act: Act, quest: Quest, mine: list[int]) -> dict[Now, object]:
    under_way, here = quest.phase is Phase.UNDER_WAY, tags.quest(quest.id)
    able = [each.id for each in act.all(Quester, here) if each.standing is Standing.ACTIVE]
    between_legs = under_way and quest.kind is QuestKind.SEQUENTIAL
    return {
        Now.PREPARING: quest.phase is Phase.PREPARATION or between_legs,
        Now.QUEST: True,
        Now.GUIDED: quest.guided,
        Now.UNDER_WAY | Now.MAY_STAGE | Now.SCENE: under_way,
        Now.QUESTER | Now.CONTENDER: able if act.is_gm else set(able) & set(mine),
        Now.THIS_WORLD: quest.kind is QuestKind.THIS_WORLD and not quest.in_god_time,
        Now.MYTH: current_station.walk(act, quest.id).telling,
        Now.COMBAT: act.ids(Combat, here),
        Now.LEAD: any(combat_actions.is_callers_to_lead(act, c) for c in act.all(Combat, here)),
        Now.CONTEST: act.ids(Contest, here),
        Now.GIFT_ON_OFFER: act.ids(GiftOffer, here),
    }
