"""Going on with play after a user has deleted their data, wherever Godtime has the GM's part."""

from rules import tags
from rules.campaign.challenges import common
from rules.campaign.core import Act
from rules.campaign.timers import due
from rules.heroquest.quest import Quest
from rules.store.journal import State
from rules.store.timers import Timer, TimerKind


def arrange(act: Act, characters: set[int]) -> None:
    """Set the timers for the quests of some characters, and for what waits outside quests."""
    for quest in act.all(Quest, tags.RUNNING):
        if characters.intersection(quest.party):
            act.timers.put(Timer(TimerKind.LEFT, quest.id, channel=quest.channel, due=0))
    is_awaited = any(characters & {*c.heroes, c.opposed_by} for c in common.running(act, None))
    if (act.settings.no_gm or is_awaited) and (last := next(act.journal.backwards(), None)):
        act.timers.put(Timer(TimerKind.LEFT, channel=last.channel, due=0))


@due.handles(TimerKind.LEFT)
def _go_on(act: Act, timer: Timer) -> None:
    """Act on a quest without changing it, so that Godtime makes the moves that are now its own."""
    act.state = State.FINAL
    if timer.key and act.find(Quest, timer.key):
        act.quest = timer.key
        act.outdated.add((Quest.stored_as, timer.key))
    common.end_the_abandoned(act)
