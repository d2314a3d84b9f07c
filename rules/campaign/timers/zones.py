"""Asking for a time zone, which Discord doesn't tell bots."""

from collections.abc import Callable
from typing import Any

from rules import local_time
from rules.campaign.core import Act, Notice, Offer, Request, TextBox, View


def box(default: str | None) -> TextBox:
    label, hint = "Time zone: what time is it there now?", "14:30 or 2:30 pm"
    about = "You then pick from the zones that fit. A large city will do too"
    return TextBox(label, hint, default or "", about=about, required=False)


def ask_which(act: Act, typed: str, with_zone: Callable[[str], Request[Any]]) -> View | None:
    """Offer the time zones that fit, if what was typed is a time of day."""
    if not (fitting := local_time.zones_showing(typed, act.caller.at)):
        return None
    offers = [
        Offer.of(label, with_zone(zone), menu="Pick the one whose clocks change with yours").but(
            hint=f"It is {local_time.clock(act.caller.at, zone)} there"
        )
        for zone, label in fitting.items()
    ]
    line = f"It is about {typed.strip()} in these places. Nothing is changed until you pick one."
    return Notice("Which time zone?", [line], private=True, offers=offers)
