"""Telling the GM whom play waits for, and when reminding them has come to nothing."""

from rules.campaign.core import Act, asking, people
from rules.campaign.core.cards import Card, Prompt
from rules.campaign.timers import due, pings
from rules.local_time import HOUR
from rules.store.timers import Timer, TimerKind
from rules.words import listed

_NAMES_SHOWN = 10


@due.handles(TimerKind.SILENCE)
def _tell_of_a_silence(act: Act, timer: Timer) -> None:
    """Tell the GM or, with none, the founder, once the last reminder has gone unanswered."""
    if not (prompt := act.find(Prompt, timer.key)):
        return
    asked, card = asking.forgivingly(act, prompt), act.get(Card, prompt.card)
    theirs = (act.timers.find(TimerKind.PING, prompt.id, user) for user in asked.users)
    if to_come := [each.due for each in theirs if each and each.due]:
        later = max(act.caller.at, *to_come) + act.settings.hours_between_reminders * HOUR
        act.timers.put(timer._replace(due=later, tries=0))
        return
    act.timers.put(timer._replace(due=None, fired=1, tries=0))
    keeper = pings.gm_in(act, timer.channel) or act.settings.owner
    if silent := [each for each in asked.waiting(act).players if each.user != keeper]:
        who = "a player" if card.secret or asked.private else listed(p.known_as for p in silent)
        text = f"The reminders have run out, with no answer from {who}."
        pings.tell(act, keeper, card, timer.channel, text)


def awaited_lines(act: Act) -> list[str]:
    """Tell whoever looks after the campaign which other players it waits for, in any channel."""
    if not act.looks_after_campaign:
        return []
    ran_out = {each.key for each in act.timers.of_kind(TimerKind.SILENCE) if each.fired}
    is_silent: dict[int, bool] = {}
    for timer in act.timers.of_kind(TimerKind.PING):
        prompt = act.find(Prompt, timer.key)
        is_known = prompt and act.may_see(act.get(Card, prompt.card).heading)
        if prompt and is_known and timer.user in asking.forgivingly(act, prompt).users:
            is_silent[timer.user] = is_silent.get(timer.user, False) or prompt.id in ran_out
    is_silent.pop(act.caller.user, None)
    lines = []
    for silent, line in ((False, "Play waits for {}."), (True, "Reminders have run out for {}.")):
        if users := [user for user in is_silent if is_silent[user] is silent][:_NAMES_SHOWN]:
            lines.append(line.format(listed(people.person(act, user).known_as for user in users)))
    return lines
