"""Starts a skirmish, brings fighters into it, and keeps it moving."""

from collections.abc import Sequence

from rules import tags
from rules.campaign.characters import hero_points, lookup
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, Form, Offer, View, action, command_form, gm_action, gm_query
from rules.campaign.core.cards import Prompt
from rules.campaign.mundane import (
    absences,
    current_skirmish,
    foe_list,
    quick_foes,
    remedies,
    rounds,
    visibility,
)
from rules.campaign.mundane.declarations import Declarations
from rules.campaign.mundane.old_turns import SkirmishTurn
from rules.campaign.mundane.round_choices import GMS_MENU
from rules.campaign.mundane.skirmish_panel import SkirmishPanel
from rules.errors import NotAllowed, Refusal
from rules.events import Topic
from rules.heroquest.quest import Quest
from rules.mundane.foes import FoeKind, InSight, QuickFoe, is_spirit
from rules.mundane.skirmish import Skirmish
from rules.sheets.character import Character

_WHOLE_TABLE = 10
"""With more players' characters than this, they join one by one."""


@action("mundane.skirmish")
def take_part(act: Act, who: Who = None) -> None:
    """Start this channel's skirmish or post it anew, and bring in the caller's character."""
    if skirmish := current_skirmish.here(act):
        act.resume(skirmish.card, repost=True)
    elif act.is_gm:
        start(act, _those_about(act))
    else:
        raise NotAllowed(
            "No skirmish is running here"
            + act.if_gm(", and the GM starts one.", ". Bring on foes from /play.")
            + " /attack needs none."
        )
    if who:
        current_skirmish.join(act, visibility.target(act, lookup.playable(act, who).id))
    elif (own := lookup.own_if_clear(act)) and not act.is_gm and _is_free(act, own.id):
        current_skirmish.join(act, own)


def _is_free(act: Act, character: int) -> bool:
    is_here = hero_points.is_in_the_world(act, act.get(Character, character))
    return is_here and not current_skirmish.of(act, character)


def _those_about(act: Act) -> list[int]:
    """List the party or else the players' characters, and the quick foes that are in sight."""
    quest = lookup.file_under_quest(act)
    players = quest.party if quest and quest.party else sorted(act.names(Character).values())
    heroes = [each for each in players if _is_free(act, each)]
    foes = sorted({*act.ids(QuickFoe)} & {*act.ids(InSight)})
    return [*(heroes if quest or len(heroes) <= _WHOLE_TABLE else ()), *foes]


def start(act: Act, fighters: Sequence[int]) -> None:
    """Begin a skirmish in this channel, on a new card."""
    quest = lookup.file_under_quest(act)
    if quest and quest.in_god_time:
        raise Refusal(
            "In the God Time a fight is a mythic combat.", if_gm="/combat start begins one."
        )
    skirmish = act.new_id()
    card = act.start_card("Skirmish", panel=SkirmishPanel(skirmish=skirmish))
    act.save(Skirmish(id=skirmish, channel=act.caller.channel, card=card))
    current_skirmish.enter(act, *fighters)
    act.say("A skirmish begins.", Topic.NEWS, brief="")
    act.ask(Declarations(skirmish=skirmish))
    _offer_the_rest(act)


def _offer_the_rest(act: Act) -> None:
    act.edit(offers=())
    act.offer("Heal", remedies.show())
    if act.settings.no_gm:
        act.offer("Join the skirmish", take_part())
    for label, request in (
        ("Add foes from the list", ask_for_foes()),
        ("Add quick foes", quick_foes.ask()),
        ("Bring somebody in", command_form("skirmish", "character")),
    ):
        act.offer(label, request, menu=GMS_MENU, for_gm=True)


@gm_query("mundane.ask_listed_foes")
def ask_for_foes(act: Act) -> View:
    boxes = foe_list.boxes(foe_list.kinds(act), quick_foes.MAX_AT_ONCE)
    return Form(Offer.of("Foes from the list", fight_foes()), boxes)


@gm_action("mundane.listed_foes")
def fight_foes(
    act: Act, kind: str = "", number: str = "1", other: str = "", others: str = "1"
) -> None:
    """Bring on foes from the list, and start a skirmish with those that have bodies."""
    answers = [(kind, number), (other, others)]
    wanted = foe_list.picked(foe_list.kinds(act), quick_foes.MAX_AT_ONCE, answers)
    quest = lookup.quest_here(act)
    is_mundane = not (quest and quest.in_god_time)
    has_bodies = not all(is_spirit(each.sheet) for each, _ in wanted)
    if is_mundane and has_bodies and not current_skirmish.here(act):
        start(act, _those_about(act))
    bring_on(act, wanted)


def bring_on(act: Act, wanted: Sequence[tuple[FoeKind, int]]) -> None:
    """Make some number of each kind of foe, and tell of them."""
    for kind, number in wanted:
        quick_foes.announce(act, quick_foes.make(act, kind, number), kind.manner)


def play_on(act: Act) -> None:
    """Play on this channel's skirmish, if the action has touched it, as far as needs no person."""
    panels = (draft.card.panel for draft in act.drafts.values())
    touched = {each.skirmish for each in panels if isinstance(each, SkirmishPanel)}
    if Skirmish.stored_as in act.kinds_written:
        touched |= {each.id for each in act.changes() if each.kind == Skirmish.stored_as}
    running = filter(None, (act.find(Skirmish, each) for each in sorted(touched)))
    for skirmish in [each for each in running if current_skirmish.is_played_here(act, each)]:
        with act.aside():
            act.resume(skirmish.card)
            _replace_an_old_turn(act)
            for hero in (act.get(Character, each.character) for each in skirmish.fighters):
                if hero.owner == act.caller.user:
                    absences.note_an_answer(act, hero)
            rounds.advance(act, skirmish.id)


def _replace_an_old_turn(act: Act) -> None:
    for prompt in act.all(Prompt, tags.card(act.card.id)):
        if isinstance(prompt.question, SkirmishTurn):
            act.update(prompt, question=prompt.question.successor)
    if not any(each.step == ask_for_foes().name for each in act.card.offers):
        _offer_the_rest(act)


def end_in_the_god_time(act: Act, quest_id: int) -> None:
    def is_a_round(prompt: Prompt) -> bool:
        return isinstance(prompt.question, Declarations | SkirmishTurn)

    quest = act.get(Quest, quest_id)
    if quest.in_god_time and (skirmish := current_skirmish.of_quest(act, quest)):
        act.lapse(tags.card(skirmish.card), is_a_round)
