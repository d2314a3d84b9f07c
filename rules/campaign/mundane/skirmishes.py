"""Starting a skirmish, and joining one."""

from rules import tags
from rules.campaign.characters import hero_points, lookup
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, action, command_form
from rules.campaign.core.cards import Prompt
from rules.campaign.mundane import current_skirmish, quick_foes, remedies, visibility
from rules.campaign.mundane.rounds import GMS_MENU, SkirmishTurn
from rules.campaign.mundane.turn_order import SkirmishPanel
from rules.errors import NotAllowed, Refusal
from rules.events import Topic
from rules.heroquest.quest import Quest
from rules.mundane.foes import InSight, QuickFoe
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
        _start(act)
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


def _start(act: Act) -> None:
    """Begin with the party or the players' characters, and the quick foes that are about."""
    quest = lookup.file_under_quest(act)
    if quest and quest.in_god_time:
        raise Refusal(
            "In the God Time a fight is a mythic combat.", if_gm="/combat start begins one."
        )
    skirmish = act.new_id()
    card = act.start_card("Skirmish", panel=SkirmishPanel(skirmish=skirmish))
    act.save(Skirmish(id=skirmish, channel=act.caller.channel, card=card))
    players = quest.party if quest and quest.party else sorted(act.names(Character).values())
    heroes = [each for each in players if _is_free(act, each)]
    foes = sorted({*act.ids(QuickFoe)} & {*act.ids(InSight)})
    current_skirmish.enter(act, *(heroes if quest or len(heroes) <= _WHOLE_TABLE else ()), *foes)
    act.say("A skirmish begins.", Topic.NEWS)
    act.ask(SkirmishTurn(skirmish=skirmish))
    act.offer("Cast a spell", command_form("spell cast", "target", "points"))
    act.offer("Heal", remedies.show())
    act.offer("Add quick foes", quick_foes.ask(), menu=GMS_MENU, for_gm=True)
    act.offer(
        "Bring somebody in", command_form("skirmish", "character"), menu=GMS_MENU, for_gm=True
    )


def end_in_the_god_time(act: Act, quest_id: int) -> None:
    def is_a_turn(prompt: Prompt) -> bool:
        return isinstance(prompt.question, SkirmishTurn)

    quest = act.get(Quest, quest_id)
    if quest.in_god_time and (skirmish := current_skirmish.of_quest(act, quest)):
        act.lapse(tags.card(skirmish.card), is_a_turn)
