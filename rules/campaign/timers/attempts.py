"""Trying a timer again, a few times, if it never reports that it went through.

A timer is put off before it is tried. So a crash loses nothing, and no failure has to be recorded.
"""

from rules.campaign.core import Act
from rules.store.timers import Timer, TimerKind

RETRY_SECONDS = 120
"""The wait after a first attempt. Each later one is eight times the last."""
_MOST_TRIES = 4


def begin(act: Act, timer: Timer) -> Timer | None:
    """Note an attempt at a timer, or give it up after the last. Pings then pause in its channel."""
    if timer.tries < _MOST_TRIES:
        due = act.caller.at + RETRY_SECONDS * 8**timer.tries
        act.timers.put(timer := timer._replace(due=due, tries=timer.tries + 1))
        return timer
    if timer.kind in (TimerKind.PING, TimerKind.MOVE):
        act.timers.put(timer._replace(due=None, tries=0, fired=_MOST_TRIES))
    else:
        act.timers.remove(timer)
    if timer.kind is TimerKind.TELLING:
        act.timers.pause_channel(timer.channel)
    return None
