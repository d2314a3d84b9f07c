"""Finding what is being played in the caller's channel: its quest, and its fight or contest."""

from collections.abc import Callable
from typing import TypeVar

from rules import tags
from rules.campaign.core import Act
from rules.heroquest.quest import Quest
from rules.model import ABSENT, Record
from rules.tags import Tag

GameT = TypeVar("GameT", bound=Record)


def quest_here(act: Act) -> Quest | None:
    """Find this channel's quest. A thread that has none of its own shares its channel's."""
    places = act.caller.channels if act.in_campaign else ()
    return next((q for each in places if (q := act.first(Quest, tags.channel(each)))), None)


def only_quest(act: Act) -> Quest | None:
    """Find the campaign's only running quest, for a GM, who may steer it from anywhere."""
    running = act.ids(Quest, tags.RUNNING) if act.in_campaign and act.is_gm else []
    quest = act.get(Quest, running[0]) if len(running) == 1 else None
    return quest if quest and quest.channel >= ABSENT and act.may_open(quest.channel) else None


def steered(act: Act) -> Quest | None:
    """Find the quest that the caller means. If that is elsewhere, the action is played there."""
    if not (quest := quest_here(act)) and (quest := only_quest(act)):
        act.go_to(quest.channel)
    return quest


def file_under_quest(act: Act) -> Quest | None:
    """File the action under this channel's quest, so that a new scene settles what it leaves."""
    if quest := quest_here(act):
        act.quest = quest.id
    return quest


def places(act: Act, quest: Quest | None) -> list[Tag]:
    """List the tags under which a prompt waits here: the channel's, and its quest's."""
    return [tags.channel(act.caller.channel), *([tags.quest(quest.id)] if quest else [])]


def game(
    act: Act, kind: type[GameT], of_quest: Callable[[Act, Quest], GameT | None]
) -> GameT | None:
    """Find this channel's own game of a kind, or else the one that `of_quest` finds."""
    if act.in_campaign and (own := act.first(kind, tags.channel(act.caller.channel))):
        return own
    return of_quest(act, quest) if (quest := quest_here(act)) else None
